//! What a command would print or save, where that can be known, so that code fed to a shell can be read.

use crate::bundle::schema::screen::Prints;
use crate::screen::call::{Call, Operand};
use crate::screen::paths::entry_of;
use crate::screen::value::*;
use crate::screen::walk::{Setting, Walk};
use crate::shell::{MAX_BYTES, unescape};

impl Walk<'_> {
    pub(super) fn output(&mut self, call: &Call, setting: &Setting) -> String {
        let operands: Vec<&str> = call.operand_texts().collect();
        let input = setting.input.as_deref();
        let mut uses = call.program.prints_when.iter().filter(|_| setting.output_taken);
        let used = uses.find(|each| self.is_use(call, &each.when, setting));
        let own = used.map_or(0, |each| each.when.leading_operands());
        match used.map(|each| each.prints).or(call.program.prints) {
            Some(Prints::Arguments) => {
                let is_option = |word: &&String| {
                    word.strip_prefix('-')
                        .is_some_and(|rest| !rest.is_empty() && rest.chars().all(|c| "neE".contains(c)))
                };
                let words: Vec<&str> =
                    call.arguments.iter().skip_while(is_option).map(String::as_str).collect();
                unescape(&words.join(" ")) + "\n"
            }
            Some(Prints::Format) => format(&operands),
            Some(Prints::Contents) if operands.is_empty() => input.map_or_else(|| derived([]), str::to_owned),
            Some(Prints::Contents) => {
                let mut text = String::new();
                for path in operands {
                    let more = self.contents(path, setting);
                    text += if self.afford(more.len()) { &more } else { "" };
                }
                text
            }
            Some(Prints::Download) => self.download(call, setting),
            Some(Prints::Directory) => self.state.cwd.join("\n") + "\n",
            Some(Prints::Operands) if !operands.is_empty() => operands.join("\n") + "\n",
            Some(Prints::Joined) => operands.join("/") + "\n",
            Some(Prints::Listing) => listing(call, own, "*", setting),
            Some(Prints::Tree) => listing(call, own, "**", setting),
            Some(Prints::Entries) => {
                let folders = self.resolve(operands.first().unwrap_or(&"."), setting);
                let known = folders.iter().filter(|folder| !folder.contains(UNCERTAIN));
                let entries: String = known.map(|folder| entry_of(folder) + "\n").collect();
                if entries.is_empty() { self.made_from(&call.arguments, setting) } else { entries }
            }
            // The order is unknown, so add a marker that makes the text opaque if it is run as code.
            Some(Prints::Reordered) => format!("{}\n{}", derived(input), input.unwrap_or_default()),
            Some(Prints::Processes) => PICKED.to_string(),
            Some(Prints::Temporary) => {
                let folder = self.env.get("TMPDIR").map_or("/tmp", |folder| folder.trim_end_matches('/'));
                format!("{folder}/tmp.XXXXXXXXXX\n")
            }
            Some(Prints::Parent) => operands.iter().map(|path| format!("{path}/..\n")).collect(),
            Some(Prints::Nothing) => String::new(),
            Some(Prints::Name) => format!("{NAME}\n"),
            _ => self.made_from(&call.arguments, setting),
        }
    }

    /// The unknown output of a program, which may repeat its arguments, their files or its input.
    pub(super) fn made_from(&self, arguments: &[String], setting: &Setting) -> String {
        let files: Vec<String> =
            arguments.iter().filter_map(|path| self.written(path, setting)).take(8).collect();
        derived(arguments.iter().chain(&files).map(String::as_str).chain(setting.input.as_deref()))
    }

    /// Any argument of a downloader may name the file that it saves.
    fn download(&mut self, call: &Call, setting: &Setting) -> String {
        for word in call.texts() {
            let name = if word.contains("://") { word.rsplit('/').next().unwrap_or(word) } else { word };
            for path in self.resolve(name, setting) {
                self.write(&path, &DOWNLOAD.to_string(), false);
            }
        }
        DOWNLOAD.to_string()
    }

    /// The text of a file, if this line wrote it.
    pub(super) fn written(&self, path: &str, setting: &Setting) -> Option<String> {
        if self.files.is_empty() {
            return None;
        }
        self.resolve(path, setting).iter().find_map(|path| self.files.get(path)).cloned()
    }

    pub(super) fn contents(&self, path: &str, setting: &Setting) -> String {
        match path {
            "/dev/null" => String::new(),
            "-" | "/dev/stdin" => setting.input.as_deref().unwrap_or_default().to_owned(),
            _ => self.written(path, setting).unwrap_or_else(|| derived([])),
        }
    }

    pub(super) fn write(&mut self, path: &str, text: &str, appends: bool) {
        if !path.starts_with("/dev/") && self.afford(text.len() + path.len()) {
            let file = self.files.entry(path.to_owned()).or_default();
            if !appends {
                file.clear();
            }
            file.extend(text.chars().filter(|c| *c != IMITATED));
        }
    }
}

/// `glob` under each folder in the first run of operands after the call's `own`, or else under `.`.
fn listing(call: &Call, own: usize, glob: &str, setting: &Setting) -> String {
    let operands = call.operands.get(own..).unwrap_or_default();
    let together = operands.chunk_by(|one, next| one.index + 1 == next.index).next().unwrap_or_default();
    let is_sure = together.first().is_some_and(|first| !first.doubtful || setting.is_windows());
    let is_folder = |operand: &&Operand| is_sure && !["(", "!"].contains(&operand.text.as_str());
    let folders: Vec<&str> = together.iter().take_while(is_folder).map(|it| it.text.as_str()).collect();
    let folders = if folders.is_empty() { &["."] } else { folders.as_slice() };
    folders.iter().map(|folder| format!("{folder}/{glob}{GUESSED}\n")).collect()
}

/// Imitates `printf`, which repeats its format until the arguments run out.
fn format(operands: &[&str]) -> String {
    let Some((template, arguments)) = operands.split_first() else {
        return String::new();
    };
    let (template, mut arguments, mut text) = (unescape(template), arguments.iter(), String::new());
    loop {
        let (left, mut chars) = (arguments.len(), template.chars());
        while let Some(c) = chars.next() {
            match if c == '%' { chars.find(|c| !c.is_ascii_digit() && !"-+. ".contains(*c)) } else { None } {
                None | Some('%') => text.push(c),
                Some('b') => text += &unescape(arguments.next().unwrap_or(&"")),
                Some(_) => text += arguments.next().unwrap_or(&""),
            }
        }
        if arguments.len() == 0 || arguments.len() == left || text.len() > MAX_BYTES {
            return text;
        }
    }
}

//! Follows what a wrapper, shell or interpreter runs.

use base64::prelude::*;
use regex::bytes::Captures;

use crate::bundle::builtin;
use crate::bundle::schema::screen::{Event, Form, Language, LazyRegex, Programs, Runs, Scope};
use crate::screen::call::{Call, base_name};
use crate::screen::paths::Mount;
use crate::screen::value::*;
use crate::screen::walk::expand::BLOCK;
use crate::screen::walk::scripts::Entry;
use crate::screen::walk::state::State;
use crate::screen::walk::{Setting, Walk};

/// The program name under which rules see inline Python, JavaScript and the like.
const INLINE_CODE: &str = "inline-code";

impl Walk<'_> {
    /// `call` is the wrapper's own part, and `rest` the arguments that it passes on.
    pub(super) fn run(&mut self, runs: &Runs, call: &Call, rest: &[String], setting: &Setting) -> String {
        let setting = Setting { bounded: setting.bounded || runs.bounded, ..setting.clone() };
        if runs.scope == Scope::Same {
            return self.run_here(runs, call, rest, &setting);
        }
        let work = |walk: &mut Self| {
            walk.in_its_folder(call, &setting, |walk| walk.run_here(runs, call, rest, &setting))
        };
        if (runs.scope, runs.form) == (Scope::Child, Form::Command) {
            // `sudo cd /` has no effect, but its author expects one, so keep both possible states.
            let before = self.state.clone();
            let output = work(self);
            self.merge(&before);
            return output;
        }
        self.apart(|walk| {
            walk.afford(walk.state.size());
            match runs.scope {
                Scope::Elsewhere => walk.state = State::elsewhere(walk.mounts(call, &setting)),
                _ => walk.state.inherit(walk.env),
            }
            work(walk)
        })
    }

    /// The call's writable bind mounts into a container, where their paths are known.
    fn mounts(&self, call: &Call, setting: &Setting) -> Vec<Mount> {
        let Some(format) = &call.program.mounts else {
            return Vec::new();
        };
        let mut mounts = Vec::new();
        for value in call.values_of(&format.options.0) {
            let find = |regex: &LazyRegex| regex.get()?.captures(value.as_bytes());
            let part = |regex| captured(&find(regex)?).filter(|part| !part.contains(UNCERTAIN));
            let (Some(from), Some(to), None) =
                (part(&format.from), part(&format.to), find(&format.read_only))
            else {
                continue;
            };
            let is_volume = !from.contains(['/', '\\']) && !from.starts_with(['.', '~']);
            let hosts = if is_volume { one(UNKNOWN) } else { self.resolve(&from, setting) };
            let inside = self.bearings("", setting).resolve(&to);
            mounts.extend(hosts.into_iter().map(|host| Mount { host, inside: inside.clone() }));
        }
        mounts
    }

    fn run_here(&mut self, runs: &Runs, call: &Call, rest: &[String], setting: &Setting) -> String {
        let inner = Setting { language: runs.language, ..setting.clone() };
        let values = || call.values_of(&runs.options.0);
        let (first, others) = rest.split_first().map_or(("", rest), |(first, others)| (first, others));
        match runs.form {
            Form::Nothing => derived([]),
            Form::Command => self.wrapped(rest, setting),
            Form::Entry => self.invoke(&[&one(values().last().unwrap_or_default()), rest].concat(), setting),
            Form::Each => self.each(rest, values().next(), setting),
            Form::Actions => self.actions(runs, call, setting),
            Form::Line
                if runs.scope == Scope::Same && rest.iter().any(|word| word.contains([UNSET, NAME])) =>
            {
                self.ledger.note(Event::HiddenCode);
                self.code(&rest.join(" "), &inner)
            }
            // Windows quotes an argument that has a space, and cmd strips only a leading pair of quotes.
            Form::Line if runs.language == Language::Cmd => {
                let quote = |word: &String| {
                    if word.contains(' ') { format!(" \"{word}\"") } else { format!(" {word}") }
                };
                self.code(&format!("{first}{}", others.iter().map(quote).collect::<String>()), &inner)
            }
            Form::Line => self.code(&rest.join(" "), &inner),
            Form::Launch => self.code(&call.operand_texts().collect::<Vec<_>>().join(" "), &inner),
            Form::Operand => {
                if runs.scope != Scope::Same {
                    self.state.parameters = others.get(1..).unwrap_or_default().into();
                    self.assign("0", one(others.first().map_or("sh", String::as_str)), false, &inner);
                }
                self.code(first, &inner)
            }
            Form::Option => {
                let trailing = call
                    .operand_texts()
                    .filter(|_| runs.language == Language::Posix && runs.when.steps.is_empty());
                let code = values().collect::<Vec<_>>().join("\n");
                self.code(&trailing.fold(code, |code, word| format!("{code} {word}")), &inner)
            }
            Form::Encoded => {
                self.ledger.note(Event::HiddenCode);
                values().filter_map(decode).map(|code| self.code(&code, &inner)).collect()
            }
            Form::File => {
                let is_shell = runs.language != Language::Other && !first.starts_with("/dev/");
                let entry = if runs.scope == Scope::Same { Entry::Source } else { Entry::Shell };
                // The line may only add to the file, so what is on disk is read as well.
                let on_disk = is_shell.then(|| self.script_on_disk(first, entry, others, &inner)).flatten();
                match self.written(first, setting) {
                    Some(code) if first.starts_with("/dev/fd/") => self.code(&code, &inner),
                    Some(code) => self.script_file(&code, others, &inner),
                    None => {
                        if is_shell && base_name(first).contains([UNKNOWN, PICKED, UNSET, NAME, GUESSED]) {
                            self.ledger.note(Event::HiddenProgram);
                        }
                        on_disk.unwrap_or_else(|| self.made_from(rest, setting))
                    }
                }
            }
            Form::Input => match setting.input.as_deref() {
                Some(code) => self.code(code, &Setting { input: Some("".into()), ..inner }),
                None => derived([]),
            },
        }
    }

    /// A command after any `NAME=value` that its wrapper passes to it.
    fn wrapped(&mut self, mut words: &[String], setting: &Setting) -> String {
        while let Some((first, rest)) = words.split_first() {
            match first.split_once('=') {
                Some((name, _)) if !name.contains(['/', ' ']) => self.declare(&[first], true, setting),
                _ if first == "--" || first == "-" => {}
                _ => break,
            }
            words = rest;
        }
        self.invoke(words, setting)
    }

    /// Follows a script file's text. Downloaded text counts as unknown here, not as piped into a shell.
    pub(super) fn script_file(&mut self, code: &str, arguments: &[String], setting: &Setting) -> String {
        self.state.parameters = arguments.into();
        self.code(&code.replace(DOWNLOAD, &UNKNOWN.to_string()), setting)
    }

    fn code(&mut self, code: &str, setting: &Setting) -> String {
        if !self.afford(code.len() * 4) || code == BLOCK {
            return derived([]);
        }
        let blank = code.contains([UNSET, NAME]) && code.trim().chars().all(|c| [UNSET, NAME].contains(&c));
        let foreign = setting.language == Language::Other;
        let hidden = if foreign {
            code.trim_start().starts_with([UNKNOWN, DOWNLOAD, PICKED, NAME])
        } else {
            code.contains(UNREAD)
        };
        if hidden || blank {
            self.ledger.note(if code.contains(DOWNLOAD) { Event::DownloadRun } else { Event::HiddenCode });
        }
        if !foreign {
            return self.source(&code.replace(IMITATED, ""), setting);
        }
        let call = Call::new(INLINE_CODE, &["--".to_owned(), code.to_owned()], Language::Posix);
        // Whether such code may be a probe is decided by its interpreter's entry in the allow-list.
        let refusal = self.probe.refusal.take();
        self.judge(INLINE_CODE, &call, &Setting { input: None, ..setting.clone() });
        self.probe.refusal = refusal;
        let shell = Setting { language: Language::Posix, ..setting.clone() };
        shelled_out(code).iter().for_each(|line| drop(self.source(line, &shell)));
        derived(setting.input.as_deref())
    }
}

/// The command lines that code in another language hands to a shell, as a string or a list of words.
fn shelled_out(code: &str) -> Vec<String> {
    let Some(regex) = builtin::one::<Programs>().shelling_out.get() else {
        return Vec::new();
    };
    let line = |found: Captures| {
        let text = captured(&found)?;
        Some(if found.name("words").is_some() { text.replace([',', '[', ']', '\n'], " ") } else { text })
    };
    regex.captures_iter(code.as_bytes()).filter_map(line).collect()
}

/// The first group that took part in a match.
fn captured(found: &Captures) -> Option<String> {
    Some(String::from_utf8_lossy(found.iter().skip(1).flatten().next()?.as_bytes()).into_owned())
}

/// Reads base64 of UTF-16, as PowerShell's encoded commands are.
fn decode(encoded: &str) -> Option<String> {
    let bytes = BASE64_STANDARD_NO_PAD.decode(encoded.trim_end_matches('=')).ok()?;
    Some(encoding_rs::UTF_16LE.decode(&bytes).0.into_owned())
}

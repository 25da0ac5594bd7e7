//! Follows a shell script on disk as if its lines had been typed.

use crate::bundle::builtin;
use crate::bundle::schema::screen::{Language, ReadOnly};
use crate::screen::call::Call;
use crate::screen::value::{GUESSED, UNCERTAIN, one};
use crate::screen::walk::{Setting, Walk};
use crate::screen::writes::Target;
use crate::sys::text;

/// How a line gets to a script.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// `./script`: its shebang decides the language.
    Program,
    /// `sh script`: a new shell runs it.
    Shell,
    /// `source script`: the current shell runs it.
    Source,
}

impl Walk<'_> {
    /// Returns what the script prints, if there is one at `path`.
    pub(super) fn script_on_disk(
        &mut self,
        path: &str,
        entry: Entry,
        arguments: &[String],
        setting: &Setting,
    ) -> Option<String> {
        if self.state.elsewhere || path.contains(UNCERTAIN) {
            return None;
        }
        let mut output = None;
        for path in self.candidates(path, entry, setting) {
            let call = [std::slice::from_ref(&path), arguments].concat();
            let bytes = self.ledger.disk.read(&path).filter(|_| !self.scripts.contains(&call));
            let Some((code, language)) = bytes.and_then(|bytes| code_of(&path, &bytes, entry, setting))
            else {
                continue;
            };
            let setting = Setting { language, ..setting.clone() };
            let follow = |walk: &mut Self| walk.follow(call, &code, entry, &setting);
            output = Some(if entry == Entry::Source { follow(self) } else { self.apart(follow) });
        }
        output
    }

    /// The files that `path` may mean, among them one that the line copies there.
    fn candidates(&mut self, path: &str, entry: Entry, setting: &Setting) -> Vec<String> {
        let mut paths = Vec::new();
        let is_bare = !path.contains(['/', '\\']);
        // Many installed programs are shell scripts. Judge them by their arguments, like any program.
        if is_bare && entry == Entry::Program && !path.ends_with(".sh") && !path.ends_with(".ps1") {
            return paths;
        }
        paths.extend(self.resolve(path, setting));
        if is_bare {
            let folders = self.lookup("PATH", setting).join(":");
            paths.extend(
                folders.split(':').take(64).flat_map(|it| self.resolve(&format!("{it}/{path}"), setting)),
            );
        }
        let globs = paths.iter().filter(|path| path.contains(['*', '?', '[']));
        paths.extend(
            globs.flat_map(|glob| self.ledger.disk.expand(&glob.replace(GUESSED, ""))).collect::<Vec<_>>(),
        );
        self.afford(self.traffic.writes.len() + paths.iter().map(String::len).sum::<usize>());
        for write in &self.traffic.writes {
            if let Target::Into { sources, destination, .. } = &write.target
                && paths.contains(destination)
            {
                paths.extend(sources.iter().cloned());
            }
        }
        let installed = &builtin::one::<ReadOnly>().folders;
        paths.retain(|path| {
            entry != Entry::Program || !path.rsplit_once('/').is_some_and(|it| installed.has(it.0))
        });
        paths.sort();
        paths.dedup();
        paths
    }

    /// `call` is the script's path and its arguments.
    fn follow(&mut self, call: Vec<String>, code: &str, entry: Entry, setting: &Setting) -> String {
        let (path, arguments) = call.split_first().map_or(("", &[][..]), |(path, rest)| (path, rest));
        let (folder, name) = path.rsplit_once('/').unwrap_or_default();
        let outer = self.ledger.script.replace(name.to_owned());
        // Scripts have a separate budget, so that a long one cannot use up the line's.
        if outer.is_none() {
            std::mem::swap(&mut self.spent, &mut self.spent_aside);
        }
        match entry {
            _ if setting.is_windows() => self.assign("PSScriptRoot", one(folder), false, setting),
            Entry::Source => self.assign("BASH_SOURCE", one(path), false, setting),
            _ => {
                self.state.inherit(self.env);
                ["0", "BASH_SOURCE"].iter().for_each(|name| self.assign(name, one(path), false, setting));
            }
        }
        self.scripts.push(call.clone());
        let output = self.deeper(|walk| walk.script_file(code, arguments, setting));
        self.scripts.pop();
        if outer.is_none() {
            std::mem::swap(&mut self.spent, &mut self.spent_aside);
        }
        self.ledger.script = outer;
        output
    }
}

/// The text of a file and its language, if it would be run as a shell script.
fn code_of(path: &str, bytes: &[u8], entry: Entry, setting: &Setting) -> Option<(String, Language)> {
    // A POSIX shell reads the raw bytes, so keep any byte order mark and carriage returns.
    let raw = String::from_utf8_lossy(bytes);
    let language = if entry == Entry::Program { language_of(path, &raw) } else { setting.language };
    match language {
        Language::Posix => Some((raw.into_owned(), language)),
        Language::Powershell => Some((text::lossy(bytes).into_owned(), language)),
        _ => None,
    }
}

/// The language that a file is run in when it is the program.
pub(super) fn language_of(path: &str, code: &str) -> Language {
    let first = code.split('\n').next().unwrap_or_default();
    let is_run_by = |shell: &str| {
        first.split([' ', '\t']).take(8).any(|word| Call::new(word, &[], Language::Posix).name == shell)
    };
    match first.starts_with("#!") {
        _ if path.to_lowercase().ends_with(".ps1") => Language::Powershell,
        true if is_run_by("sh") => Language::Posix,
        true if is_run_by("powershell") => Language::Powershell,
        false if !first.contains('\0') => Language::Posix,
        _ => Language::Other,
    }
}

//! What a shell says of itself after a line, on a channel of its own.
//!
//! A report is a run of fields. Each starts with a letter that names it and ends in NUL, from `B` to `E`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::run::Env;
use crate::run::listing::{self, Declared};
use crate::run::variables::{self, Change};
use crate::screen::Memory;

/// Variables that a shell keeps for itself.
const SHELLS_OWN: [&str; 3] = ["_", "PWD", "SHLVL"];

pub struct Report<'a>(Vec<(u8, &'a [u8])>);

impl<'a> Report<'a> {
    /// The last report in `bytes`, if it is whole and answers this turn.
    pub fn read(bytes: &'a [u8], turn: u64) -> Option<Self> {
        let mut fields = Vec::new();
        for field in bytes.strip_suffix(b"\0E\0")?.rsplit(|byte| *byte == 0) {
            match field.split_first() {
                Some((b'B', number)) => {
                    fields.reverse();
                    return (number == turn.to_string().as_bytes()).then_some(Self(fields));
                }
                Some((tag, rest)) => fields.push((*tag, rest)),
                None => {}
            }
        }
        None
    }

    fn bytes(&self, tag: u8) -> &[u8] {
        self.0.iter().find(|field| field.0 == tag).map_or(&[], |field| field.1)
    }

    pub fn text(&self, tag: u8) -> String {
        String::from_utf8_lossy(self.bytes(tag)).into_owned()
    }

    fn all(&self, tag: u8) -> impl Iterator<Item = String> {
        self.0
            .iter()
            .filter(move |field| field.0 == tag)
            .map(|field| String::from_utf8_lossy(field.1).into_owned())
    }

    /// PowerShell's fields, each `NAME=value` or `NAME`.
    fn pairs(&self, tag: u8) -> impl Iterator<Item = Change> {
        self.all(tag).map(|field| match field.split_once('=') {
            Some((name, value)) => (name.to_owned(), Some(value.to_owned())),
            None => (field, None),
        })
    }

    #[cfg(unix)]
    pub fn status(&self) -> Option<i32> {
        self.text(b'S').parse().ok()
    }

    pub fn cwd(&self) -> Option<PathBuf> {
        Some(PathBuf::from(self.text(b'D').strip_suffix('\n')?)).filter(|path| path.is_absolute())
    }

    /// The process group of each job.
    pub fn jobs(&self) -> Vec<i32> {
        self.text(b'J').lines().filter_map(|line| line.parse().ok()).collect()
    }

    /// A POSIX shell's variables, but for those that miyagi and the shell keep for themselves.
    pub fn declared(&self) -> Vec<Declared> {
        let mut all = listing::assignments(self.bytes(b'V'));
        all.retain(|it| !SHELLS_OWN.contains(&it.name.as_str()) && !it.name.starts_with("__miyagi"));
        all
    }

    /// How the environment differs from the one that the line was `given`.
    pub fn changes(&self, declared: &[Declared], given: &Env) -> Vec<Change> {
        if self.bytes(b'V').is_empty() {
            let named = self.pairs(b'x').filter(|(name, _)| !name.is_empty());
            return named.map(|(name, value)| (variables::key(&name), value)).collect();
        }
        let exported = declared.iter().filter(|it| is_exported(it));
        let mut changes =
            variables::changes(given, &exported.map(|it| (it.name.clone(), it.values.concat())).collect());
        changes.retain(|(name, _)| variables::is_name(name) && !SHELLS_OWN.contains(&name.as_str()));
        changes
    }

    /// What the screen needs beyond the environment. `own` are the variables that lines have set.
    pub fn memory(&self, own: &[Declared]) -> Memory {
        let known = |it: &Declared| (it.name.clone(), (!it.flags.contains('n')).then(|| it.values.clone()));
        let plain =
            self.pairs(b'v').map(|(name, value)| (name.to_lowercase(), value.map(|value| vec![value])));
        let named = |tag| self.pairs(tag).map(|(name, text)| (name.to_lowercase(), text.unwrap_or_default()));
        let aliases =
            listing::assignments(self.bytes(b'A')).into_iter().map(|it| (it.name, it.values.concat()));
        Memory {
            variables: own.iter().map(known).chain(plain).collect(),
            functions: self.functions().into_iter().chain(named(b'f')).collect(),
            aliases: aliases.chain(named(b'a')).collect(),
            traps: listing::traps(self.bytes(b'T')),
            parameters: self.all(b'P').collect(),
            widens_globs: !self.bytes(b'G').is_empty(),
            ends_on_failure: self.text(b'O').contains(['e', 't']),
        }
    }

    /// `declare -F` names the functions in the order in which `declare -f` prints them.
    fn functions(&self) -> BTreeMap<String, String> {
        let (names, mut text) = (self.text(b'N'), format!("\n{}", self.text(b'F')));
        let names = names.lines().rev().filter_map(|line| line.rsplit(' ').next());
        let cut = |name: &str| {
            let start = text.rfind(&format!("\n{name} () \n")).unwrap_or(0);
            (name.to_owned(), text.split_off(start))
        };
        names.map(cut).filter(|(name, _)| !name.starts_with("__miyagi")).collect()
    }
}

pub fn is_exported(variable: &Declared) -> bool {
    variable.flags.contains('x') && !variable.flags.contains(['a', 'A', 'n'])
}

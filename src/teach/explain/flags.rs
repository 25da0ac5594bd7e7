//! Cuts a word into flags and values.

use regex::Regex;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::lesson::{Flag, FlagStyle};
use crate::teach::explain::reading::{Origin, Reader, Role, syntax};
use crate::teach::explain::scope::Scope;

/// A lesson's name for a flag that is a count, as in `head -5`.
pub const COUNT: &str = "-NUM";
/// The shortest abbreviation of a PowerShell parameter that we match. A shorter one could be ambiguous.
const SHORTEST_PREFIX: usize = 4;
/// A shorter option is always read as bundled flags, even if its letters are unknown.
const SHORTEST_WORD: usize = 4;

impl Reader<'_> {
    pub fn known(&self, scope: &Scope, name: &str) -> Option<Flag> {
        let taught = |name: &str| {
            let listed = scope.lessons.iter().enumerate().rev().find_map(|(n, lesson)| {
                lesson
                    .flag_after(name, &scope.subcommands)
                    .filter(|flag| n >= scope.spent || !flag.after.is_empty())
            });
            listed
                .or_else(|| {
                    scope.manner.flags.iter().find(|flag| flag.names.iter().any(|known| known == name))
                })
                .cloned()
        };
        let glossed = scope.entries.iter().rev().find_map(|entry| entry.flag(name));
        let by_other_name = || {
            glossed.as_ref().filter(|flag| flag.means.is_empty())?.names.iter().find_map(|name| taught(name))
        };
        let flag = match (taught(name).or_else(by_other_name), glossed) {
            (Some(taught), Some(glossed)) => Some(completed(taught, glossed)),
            (taught, glossed) => taught.or(glossed.filter(|flag| !flag.means.is_empty())),
        };
        flag.or_else(|| self.parameter(scope, name)).or_else(|| scope.page.as_ref()?.flag(name).cloned())
    }

    /// Cuts a word by the manual too, but only if that accounts for all of it.
    fn cut_by_manual(&self, scope: &mut Scope, word: &str) -> Option<(Vec<Cut>, String)> {
        let page = self.page_of(scope)?;
        scope.page = Some(page.clone());
        let is_long = self.known(scope, &format!("-{word}")).is_some();
        let cuts = self.cut(scope, word);
        scope.page = None;
        let cuts = cuts?;
        let is_sure = |(_, flag, attached): &Cut| {
            flag.as_ref().is_some_and(|it| attached.is_none() || it.value.is_some())
        };
        // `-verbose` may be seven letters, or a word for this program as `--verbose` is.
        let is_bundle =
            !word.starts_with("--") && cuts.first().is_some_and(|(name, ..)| name.len() == 2 && name != word);
        let is_doubtful = is_bundle && (is_long || page.has_word_flags());
        (cuts.iter().all(is_sure) && !is_doubtful).then(|| (cuts, page.title.clone()))
    }

    fn is_cmdlet(&self, scope: &Scope) -> bool {
        match scope.lessons.last() {
            Some(lesson) => lesson.shell == Shell::Powershell,
            None => self.shell == Shell::Powershell && scope.name.contains('-'),
        }
    }

    fn parameter(&self, scope: &Scope, name: &str) -> Option<Flag> {
        if !self.is_cmdlet(scope) {
            return None;
        }
        let name = name.to_lowercase();
        let fits = |known: &String| {
            known.eq_ignore_ascii_case(&name)
                || (name.len() >= SHORTEST_PREFIX && known.to_lowercase().starts_with(&name))
        };
        let all = scope.lessons.iter().flat_map(|lesson| &lesson.flags).chain(&syntax().powershell_flags);
        let mut fitting = all.filter(|flag| flag.names.iter().any(fits));
        let first = fitting.next()?;
        fitting.all(|other| other.names.first() == first.names.first()).then(|| first.clone())
    }

    /// Reads `word` and any value after it, unless it is not a flag.
    pub fn flags(&mut self, scope: &mut Scope, word: &str) -> bool {
        let own = self.cut(scope, word);
        let has_gap =
            own.as_ref().map_or(is_count(word), |cuts| cuts.iter().any(|(_, flag, _)| flag.is_none()));
        let (cuts, title) = match (has_gap.then(|| self.cut_by_manual(scope, word)).flatten(), own) {
            (Some((cuts, title)), _) => (cuts, Some(title)),
            (None, Some(cuts)) => (cuts, None),
            (None, None) => return false,
        };
        let mut waiting = Vec::new();
        for (name, flag, attached) in cuts {
            let placeholder = flag.as_ref().and_then(|flag| flag.value.clone());
            let is_foreign = self.known(scope, &name).is_none() && flag.is_some();
            let is_count = is_foreign && title.is_none();
            self.push(scope, &name, Role::Flag(flag));
            self.credit(Origin { manual: title.clone().filter(|_| is_foreign), ..Origin::default() });
            match (attached, placeholder) {
                (Some(value), placeholder) => {
                    let placeholder = placeholder.map(|it| it.trim_matches(['[', ']']).to_owned());
                    self.push(scope, &value, Role::Value { flag: name, placeholder })
                }
                (None, Some(placeholder)) if !is_count && !placeholder.starts_with('[') => {
                    waiting.extend(placeholder.split(' ').map(|each| (name.clone(), each.to_owned())));
                }
                (None, _) => {}
            }
        }
        for (flag, placeholder) in waiting {
            let words = self.words;
            match words.get(self.at + 1).filter(|_| self.at + 1 < scope.end) {
                Some(value) => {
                    self.at += 1;
                    self.push(scope, value, Role::Value { flag, placeholder: Some(placeholder) });
                }
                None => self.push(scope, &flag, Role::MissingValue { placeholder }),
            }
        }
        self.at += 1;
        true
    }

    fn cut(&self, scope: &Scope, word: &str) -> Option<Vec<Cut>> {
        if let Some(flag) =
            self.known(scope, word).filter(|_| word.len() > 1 || !word.starts_with(char::is_alphabetic))
        {
            return Some(vec![(word.to_owned(), Some(flag), None)]);
        }
        let Some(rest) = word.strip_prefix('-') else {
            return self.cut_undashed(scope, word);
        };
        if rest.is_empty() || (rest.starts_with([' ', '\n']) || rest.chars().all(|c| c == '-')) {
            return None;
        }
        if is_count(word) {
            let count = self.known(scope, COUNT).map(|count| vec![(word.to_owned(), Some(count), None)]);
            // `comm -12`
            let is_bundle = scope.style() != FlagStyle::Whole && self.known(scope, &word[..2]).is_some();
            return count.or_else(|| is_bundle.then(|| self.cut_bundle(scope, '-', rest)));
        }
        let has_table = !scope.lessons.is_empty()
            || !scope.manner.flags.is_empty()
            || !scope.entries.is_empty()
            || scope.page.is_some();
        if rest.starts_with('-') || scope.style() == FlagStyle::Whole || !has_table {
            let split = word.split_once(if self.is_cmdlet(scope) { ':' } else { '=' });
            let (name, value) = split.map_or((word, None), |(name, value)| (name, Some(value.to_owned())));
            return Some(vec![(name.to_owned(), self.known(scope, name), value)]);
        }
        let is_word = |pattern: &String| Regex::new(pattern).is_ok_and(|regex| regex.is_match(word));
        if scope.manner.word_flags.as_ref().is_some_and(is_word) {
            let (name, value) =
                word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value.to_owned())));
            return Some(vec![(name.to_owned(), self.known(scope, &format!("-{name}")), value)]);
        }
        // `lsof -iTCP:80`
        let before_colon = word.split_once(':').filter(|(name, _)| name.len() > 2);
        let whole = before_colon.and_then(|(name, value)| {
            Some((name.to_owned(), Some(self.known(scope, name)?), Some(value.to_owned())))
        });
        let cuts = whole.map_or_else(|| self.cut_bundle(scope, '-', rest), |cut| vec![cut]);
        // If half its letters are unknown it is probably one long option, so do not explain each letter.
        let unknown = cuts.iter().filter(|(_, flag, _)| flag.is_none()).count();
        let is_word = rest.len() >= SHORTEST_WORD && unknown > 1 && unknown * 2 >= cuts.len();
        Some(if is_word { vec![(word.to_owned(), None, None)] } else { cuts })
    }

    /// `set +eu`, `tar czf`, `ps aux`.
    fn cut_undashed(&self, scope: &Scope, word: &str) -> Option<Vec<Cut>> {
        if let Some(rest) = word.strip_prefix('+') {
            let first = rest.chars().next()?;
            return self.known(scope, &format!("+{first}")).map(|_| self.cut_bundle(scope, '+', rest));
        }
        let is_first = matches!(self.tokens.last()?.role, Role::Program { .. });
        if scope.style() != FlagStyle::Dashless || !is_first || !word.chars().all(|c| c.is_ascii_alphabetic())
        {
            return None;
        }
        let letter = |c: char| {
            let names = [c.to_string(), format!("-{c}")];
            let known = names
                .into_iter()
                .find_map(|name| Some((name.clone(), Some(self.known(scope, &name)?), None)));
            known.unwrap_or_else(|| (c.to_string(), None, None))
        };
        Some(word.chars().map(letter).collect()).filter(|cuts: &Vec<Cut>| !cuts.is_empty())
    }

    fn cut_bundle(&self, scope: &Scope, sign: char, letters: &str) -> Vec<Cut> {
        let mut cuts = Vec::new();
        let mut letters = letters.chars();
        while let Some(letter) = letters.next() {
            let name = format!("{sign}{letter}");
            let (flag, rest) = (self.known(scope, &name), letters.as_str());
            let takes_value = flag.as_ref().is_some_and(|flag| flag.value.is_some());
            // What cannot be a flag is an optional value, as in `sed -i.bak`.
            let is_flag =
                |c: char| c.is_ascii_alphabetic() || self.known(scope, &format!("{sign}{c}")).is_some();
            if !rest.is_empty() && (takes_value || !rest.starts_with(is_flag)) {
                cuts.push((name, flag, Some(rest.to_owned())));
                break;
            }
            cuts.push((name, flag, None));
        }
        cuts
    }
}

fn is_count(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|rest| !rest.is_empty() && rest.chars().all(|c| c.is_ascii_digit()))
}

/// A lesson's flag, with the other names and the optional or second value that the glossary knows of.
fn completed(mut taught: Flag, glossed: Flag) -> Flag {
    taught.names.extend(glossed.names);
    taught.value = glossed.value.filter(|value| value.contains(['[', ' '])).or(taught.value);
    taught
}

/// A flag as typed, its entry in a lesson, and any value joined to it.
type Cut = (String, Option<Flag>, Option<String>);

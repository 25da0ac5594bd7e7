//! What every rule may know about a failure, before it looks for evidence.

use std::collections::BTreeSet;

use minijinja::Value;

use crate::bundle::schema::common::{Named, Shell};
use crate::bundle::schema::diagnosis::Sighting;
use crate::bundle::schema::diagnosis::messages::Messages;
use crate::bundle::{Library, builtin};
use crate::screen;
use crate::sys::escapes;
use regex::Regex;
use regex::RegexBuilder;
use std::collections::BTreeMap;
use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::Mutex;
use std::sync::PoisonError;

pub type Facts = BTreeMap<String, Value>;
/// Characters read from each end of an output: causes come first, and tracebacks end with theirs.
const EDGE: usize = 12_000;
const MOST_FOUND: usize = 2000;

/// Normalises output for the rules: no colours or noise, plain quotes and line ends, and a long middle cut.
pub fn readable(output: &str) -> String {
    let head = output.char_indices().nth(EDGE).map_or(output.len(), |(at, _)| at);
    let tail = output.char_indices().nth_back(EDGE).map_or(0, |(at, _)| at);
    let kept = match (output.get(..head), output.get(tail..)) {
        (Some(start), Some(end)) if head < tail => format!("{start}\n{end}"),
        _ => output.to_owned(),
    };
    // A stray carriage return is evidence, so the rules see it as a terminal would show it.
    let marked = kept.replace("\r\n", "\n").replace('\r', "^M").replace('\t', "    ");
    let mut plain = escapes::strip(&marked).replace(['‘', '’'], "'");
    for noise in builtin::one::<Messages>().noise.iter().filter_map(|pattern| compiled(pattern)) {
        plain = noise.replace_all(&plain, "").into_owned();
    }
    plain.lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim().to_owned()
}

/// A program's name without its folder, `.exe` or letter case.
pub fn program_name(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).to_lowercase();
    name.strip_suffix(".exe").unwrap_or(&name).to_owned()
}

pub fn of(library: &Library, failure: &Failure, commands: &[Vec<String>], stderr: &str) -> Facts {
    let list = |words: &mut dyn Iterator<Item = &String>| words.map(Value::from).collect::<Value>();
    let first = commands.first().map(Vec::as_slice).unwrap_or_default();
    let lessons: Vec<_> = commands.iter().filter_map(|words| library.lesson_for(words)).collect();
    let flags = &mut lessons.iter().flat_map(|lesson| &lesson.flags).flat_map(|flag| &flag.names);
    let messages = builtin::one::<Messages>();
    let suggested =
        messages.suggestions.iter().find_map(|pattern| find_all(stderr, pattern).into_iter().next());
    let facts = [
        ("command", failure.command.trim().into()),
        ("shell", failure.shell.name().into()),
        ("program", first.first().map_or("", String::as_str).into()),
        ("tool", screen::bin(failure.command).into()),
        ("words", list(&mut commands.iter().flatten())),
        ("operands", list(&mut first.iter().skip(1).filter(|word| !word.starts_with('-')))),
        ("flags", list(flags)),
        ("subcommands", list(&mut subcommands(library, commands).iter())),
        ("output", stderr.into()),
        ("suggested", suggested.into()),
        ("listed", find_all(stderr, &messages.listing).into()),
        ("unseen", failure.is_unseen().into()),
        ("exit_code", failure.exit_code.into()),
        ("signal", failure.signal.into()),
        ("timed_out", failure.timed_out.into()),
        ("truncated", failure.truncated.into()),
        ("confined", failure.confined.into()),
    ];
    facts.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// The names of the built-in lessons, which need no parsing.
pub fn taught() -> impl Iterator<Item = &'static String> {
    builtin::names().get("lesson").into_iter().flatten()
}

fn subcommands(library: &Library, commands: &[Vec<String>]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for program in commands.iter().filter_map(|words| words.first()).map(|word| program_name(word)) {
        found.extend(library.lesson(&program).iter().flat_map(|lesson| lesson.subcommands.keys().cloned()));
        let prefix = format!("{program} ");
        found.extend(taught().filter_map(|name| name.strip_prefix(&prefix)).map(str::to_owned));
    }
    found
}

/// A command that did not succeed.
#[derive(Clone, Debug, Default)]
pub struct Failure<'a> {
    pub command: &'a str,
    pub shell: Shell,
    pub stderr: &'a str,
    pub stdout: &'a str,
    pub exit_code: Option<i32>,
    pub signal: Option<i32>,
    pub timed_out: bool,
    /// Whether the output reached its cap.
    pub truncated: bool,
    /// Whether practice was confining its writes.
    pub confined: bool,
    /// Whether its output was recorded. If not, an empty `stderr` means only that nobody saw the text.
    pub captured: bool,
}

impl<'a> Failure<'a> {
    /// A rule's example, with its output as it reads in the folder where it is tried.
    pub fn recorded(seen: &'a Sighting, stderr: &'a str) -> Self {
        let with = |name: &str| seen.with.iter().any(|held| held == name);
        Self {
            command: &seen.command,
            shell: if seen.under.as_deref() == Some("pwsh") { Shell::Powershell } else { Shell::Posix },
            stderr,
            exit_code: seen.exit,
            timed_out: with("timed_out"),
            truncated: with("truncated"),
            confined: with("confined"),
            captured: with("captured"),
            ..Self::default()
        }
    }
}

impl Failure<'_> {
    pub(super) fn is_unseen(&self) -> bool {
        !self.captured && readable(self.stderr).is_empty() && self.stdout.trim().is_empty()
    }
}

pub fn compiled(pattern: &str) -> Option<Regex> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Regex>>> = LazyLock::new(Mutex::default);
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(regex) = known().get(pattern) {
        return Some(regex.clone());
    }
    let regex = RegexBuilder::new(pattern).multi_line(true).build().ok()?;
    known().insert(pattern.to_owned(), regex.clone());
    Some(regex)
}

/// The first group of every match, or the whole match where the regex has no group.
pub fn find_all(text: &str, pattern: &str) -> Vec<String> {
    let Some(regex) = compiled(pattern) else {
        return Vec::new();
    };
    let groups = regex.captures_iter(text).filter_map(|groups| groups.get(1).or(groups.get(0)));
    groups.take(MOST_FOUND).map(|group| group.as_str().to_owned()).collect()
}

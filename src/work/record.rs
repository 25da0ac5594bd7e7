//! What has been noted of real work: small private files that are bounded by count and by age.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result};
use crate::screen::{mask_mistyped, mask_prose, mask_secrets};
use crate::store::Lock;
use crate::sys::clock::{Now, Time};
use crate::sys::paths::shown;
use crate::sys::{files, text};
use crate::work::pane::Mark;
use crate::work::shells;

pub const FOLDER: &str = "work";
const PAUSED: &str = "paused";
const FAILURES: &str = "failures.json";
const COMMANDS: &str = "agent.json";
const COUNTS: &str = "history.json";

const KEPT: usize = 200;
const KEPT_DAYS: i64 = 30;
/// In bytes. A longer line is mostly data, such as a file in a here-document.
const LONGEST_LINE: usize = 2000;
const LARGEST_FILE: u64 = 8 << 20;

/// A line that can be stored, as its secrets are masked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line(String);

impl Line {
    /// `None` for a line that is not to be noted.
    pub fn of(typed: &str) -> Option<Self> {
        let is_fit = !typed.starts_with(' ') && !typed.trim().is_empty() && typed.len() <= LONGEST_LINE;
        is_fit.then(|| Self(mask_secrets(typed.trim())))
    }

    /// With 127, or with no code at all, the shell may not have known the program.
    pub fn of_failure(typed: &str, exit_code: Option<i32>) -> Option<Self> {
        let (line, word) = (Self::of(typed)?, typed.trim());
        let is_program = || shells::known().lone_words.get().is_some_and(|it| it.is_match(word.as_bytes()));
        if !word.contains(char::is_whitespace) && !is_program() {
            return None;
        }
        Some(if exit_code.is_none_or(|code| code == 127) { Self(mask_mistyped(word)) } else { line })
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failed {
    pub at: Time,
    pub session: String,
    pub line: Line,
    pub exit_code: Option<i32>,
    pub cwd: String,
    pub mark: Option<Mark>,
    /// Its exit code answered a question, as when `grep` finds nothing.
    pub is_answer: bool,
    /// The error rule of its cause, while it counts towards the line at the prompt.
    pub slip: Option<String>,
    /// Its skills have been brought forward.
    pub is_followed_up: bool,
}

impl Failed {
    pub fn new(at: Time, session: &str, line: Line, exit_code: Option<i32>, cwd: &Path) -> Self {
        let (session, cwd) = (session.to_owned(), mask_prose(&shown(cwd)));
        Self {
            at,
            session,
            line,
            exit_code,
            cwd,
            mark: None,
            is_answer: false,
            slip: None,
            is_followed_up: false,
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Failures {
    /// The last day with a line at the prompt.
    pub spoke_on: Option<NaiveDate>,
    /// Oldest first.
    pub all: Vec<Failed>,
}

/// A command that a coding agent ran.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ran {
    pub at: Time,
    pub line: Line,
}

/// All that is kept of a shell's history.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Counts {
    pub lines: usize,
    pub skills: BTreeMap<String, usize>,
    pub habits: BTreeMap<String, usize>,
}

#[derive(Debug, Serialize)]
pub struct Status {
    pub folder: String,
    pub paused: bool,
    pub failures: usize,
    pub agent_commands: usize,
    pub history_lines_counted: usize,
}

pub struct Record(PathBuf);

fn trim<T>(entries: &mut Vec<T>, at: fn(&T) -> Time, now: Now) {
    entries.retain(|entry| at(entry).plus_minutes(KEPT_DAYS * 24 * 60) > now.at);
    entries.drain(..entries.len().saturating_sub(KEPT));
}

impl Record {
    pub fn of(home: &Path) -> Self {
        Self(home.join(FOLDER))
    }

    /// A file that cannot be read counts as empty: nothing here is worth stopping a prompt for.
    fn read<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        let text = text::read(&self.0.join(name), LARGEST_FILE).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    fn write(&self, _: &Lock, name: &str, value: &impl Serialize) -> Result<()> {
        Ok(files::replace(&self.0.join(name), &serde_json::to_vec(value).unwrap_or_default())?)
    }

    pub fn is_paused(&self) -> bool {
        self.0.join(PAUSED).exists()
    }

    pub fn failures(&self, now: Now) -> Failures {
        let mut failures: Failures = self.read(FAILURES);
        trim(&mut failures.all, |it| it.at, now);
        failures
    }

    pub fn change_failures<T>(&self, now: Now, change: impl FnOnce(&mut Failures) -> T) -> Result<T> {
        let lock = Lock::take(&self.0)?;
        let mut failures = self.failures(now);
        let outcome = change(&mut failures);
        trim(&mut failures.all, |it| it.at, now);
        self.write(&lock, FAILURES, &failures).map(|()| outcome)
    }

    /// Oldest first.
    pub fn commands(&self, now: Now) -> Vec<Ran> {
        let mut commands = self.read(COMMANDS);
        trim(&mut commands, |it: &Ran| it.at, now);
        commands
    }

    pub fn add_command(&self, typed: &str, now: Now) -> Result<()> {
        let Some(line) = Line::of(typed).filter(|_| !self.is_paused()) else { return Ok(()) };
        let lock = Lock::take(&self.0)?;
        let mut commands = self.commands(now);
        commands.retain(|it| it.line.text() != line.text());
        commands.push(Ran { at: now.at, line });
        trim(&mut commands, |it| it.at, now);
        self.write(&lock, COMMANDS, &commands)
    }

    pub fn counts(&self) -> Counts {
        self.read(COUNTS)
    }

    pub fn save_counts(&self, counts: &Counts) -> Result<()> {
        self.write(&Lock::take(&self.0)?, COUNTS, counts)
    }

    pub fn pause(&self) -> Result<()> {
        self.write(&Lock::take(&self.0)?, PAUSED, &true)
    }

    pub fn resume(&self) -> Result<()> {
        remove(&self.0.join(PAUSED))
    }

    /// A pause stays as it is.
    pub fn erase(&self) -> Result<()> {
        let _lock = self.0.exists().then(|| Lock::take(&self.0)).transpose()?;
        let paths = [FAILURES, COMMANDS, COUNTS].map(|name| self.0.join(name));
        paths.iter().try_for_each(|path| remove(path).and(remove(&path.with_extension("tmp"))))
    }

    pub fn status(&self, now: Now) -> Status {
        Status {
            folder: shown(&self.0),
            paused: self.is_paused(),
            failures: self.failures(now).all.len(),
            agent_commands: self.commands(now).len(),
            history_lines_counted: self.counts().lines,
        }
    }
}

fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Fault::writing(path, &error)),
        _ => Ok(()),
    }
}

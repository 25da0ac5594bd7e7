//! The coach: lessons from a developer's own work, what they know, and when each lesson comes back.

mod briefing;
pub mod cues;
mod db;
pub mod editing;
mod git;
pub mod knowledge;
pub mod lessons;
mod machine;
mod notebook;
pub mod onboarding;
mod practice;
pub mod rate;
pub mod reviews;
pub mod settings;
#[cfg(test)]
mod tests;
mod time;
pub mod transfer;

use std::path::{Path, PathBuf};

pub use briefing::Briefing;
use machine::Machine;
pub use machine::full_path;

use crate::bundle::builtin;
use crate::bundle::schema::coach::Instructions;
use crate::fault::{Result, fault};

/// The coach's use cases. It holds no connection, so it is cheap to make and never stale.
#[derive(Clone, Debug)]
pub struct Coach {
    home: PathBuf,
    machine: Machine,
}

impl Coach {
    /// The coach of `home`, on this process's machine. Nothing is read or written yet.
    pub fn new(home: impl AsRef<Path>) -> Self {
        Self { home: home.as_ref().to_owned(), machine: Machine::current() }
    }

    pub fn database_path(&self) -> PathBuf {
        self.home.join(db::FILE)
    }

    /// A value that differs after any change to lessons, knowledge, settings, reviews or the notebook.
    pub fn change_stamp(&self) -> Result<String> {
        let revision = self.peek(db::revision)?;
        let notebook = self.notebook_path().metadata().ok();
        Ok(format!("{revision}-{:?}", notebook.map(|file| (file.len(), file.modified().ok()))))
    }
}

/// What the model is told to do, as the MCP prompt gives it.
pub fn instructions() -> &'static Instructions {
    builtin::one()
}

/// The instructions as a `SKILL.md`, for a folder called `instructions().name`.
pub fn skill() -> Result<String> {
    crate::cards::render("coach/skill.txt", instructions())
}

/// Characters in an id, topic, tag or group name.
const LONGEST_NAME: usize = 300;

/// A name without its surrounding space. `what` is the argument that it came in.
fn name<'a>(what: &str, text: &'a str) -> Result<&'a str> {
    within(what, text, LONGEST_NAME)?;
    filled(what, text).map(str::trim)
}

fn filled<'a>(what: &str, text: &'a str) -> Result<&'a str> {
    if text.trim().is_empty() { Err(fault!("coach.blank", what = what)) } else { Ok(text) }
}

fn within(what: &str, text: &str, limit: usize) -> Result<()> {
    match text.chars().nth(limit) {
        Some(_) => Err(fault!("coach.too_long", what = what, limit = limit)),
        None => Ok(()),
    }
}

fn in_range(what: &str, value: i64, least: i64, most: i64) -> Result<i64> {
    match (least..=most).contains(&value) {
        true => Ok(value),
        false => Err(fault!("coach.range", what = what, value = value, least = least, most = most)),
    }
}

//! The coach: lessons from a developer's own work, what they know, and when each lesson comes back.

mod briefing;
mod courses;
pub mod cues;
mod db;
mod git;
pub mod lessons;
pub mod limits;
mod machine;
pub mod notebook;
pub mod onboarding;
mod practice;
pub mod rate;
pub mod reviews;
pub mod settings;
pub mod sharing;
#[cfg(test)]
mod tests;
mod time;
pub mod topics;
pub mod transfer;

use std::path::Path;
use std::sync::Arc;

pub use briefing::Briefing;
use db::Database;
use machine::Machine;

use crate::bundle::builtin;
use crate::bundle::schema::coach::Instructions;
use crate::fault::Result;

/// The coach's use cases, over one database.
pub struct Coach {
    pub db: Arc<Database>,
    pub summaries: briefing::Summaries,
    pub cues: cues::Cues,
    pub topics: topics::Topics,
    pub lessons: lessons::Lessons,
    pub onboarder: onboarding::Onboarder,
    pub reviews: reviews::Reviews,
    pub preferences: settings::Preferences,
    pub sharing: sharing::Sharing,
    pub transfer: transfer::Transfer,
}

impl Coach {
    /// The coach of `home`, on this process's machine. Nothing is read or written yet.
    pub fn new(home: impl AsRef<Path>) -> Self {
        Self::on(home.as_ref(), Machine::current())
    }

    fn on(home: &Path, machine: Machine) -> Self {
        let db = Arc::new(Database::new(home, machine));
        Self {
            summaries: briefing::Summaries { db: db.clone() },
            cues: cues::Cues { db: db.clone() },
            topics: topics::Topics { db: db.clone() },
            lessons: lessons::Lessons { db: db.clone() },
            onboarder: onboarding::Onboarder { db: db.clone() },
            reviews: reviews::Reviews { db: db.clone() },
            preferences: settings::Preferences { db: db.clone() },
            sharing: sharing::Sharing { db: db.clone() },
            transfer: transfer::Transfer { db: db.clone() },
            db,
        }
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

//! Decides when a hook asks the model for a lesson. It runs twice a turn, on prompt and on stop.

pub mod first_use;
pub(super) mod tally;

use rusqlite::Connection;
use serde::Serialize;
use std::sync::Arc;

use crate::coach::cues::tally::resolve;
use crate::coach::db::{self, Database};
use crate::coach::limits::filled;
use crate::coach::settings::{self, NudgeScope, Settings};
use crate::coach::time::{self, Time};
use crate::coach::{lessons, rate, topics};
use crate::fault::Result;
use tally::Tally;

/// Stops to wait before repeating a cue that got no answer.
const RETRY_AFTER: u32 = 3;
/// Every this many lessons, the cue also asks the model to look back over earlier ones.
const LOOK_BACK_EVERY: u32 = 10;
const LONGEST_REASON: usize = 2000;

/// What a hook asks the model to do. `coach/cue.txt` has the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Cue {
    Onboarding,
    Lesson { look_back: bool },
}

/// Where the counters stand, for `doctor`.
#[derive(Debug, Serialize)]
pub struct CueStatus {
    pub has_topics: bool,
    pub settings: Settings,
    pub sessions: Vec<tally::Session>,
    pub pending: bool,
    pub last_cue_at: Option<String>,
    pub last_skip_reason: Option<String>,
    pub rate_limit: rate::RateLimit,
    /// For the session that stopped last.
    pub stops_to_go: u32,
    pub next_stop_cues: bool,
}

/// Decides when a hook asks for a lesson.
pub struct Cues {
    pub(super) db: Arc<Database>,
}

impl Cues {
    /// Counts a finished turn.
    pub fn on_stop(&self, session: &str) -> Result<Option<Cue>> {
        let now = time::now();
        if !self.db.exists() {
            return self.stop_before_first_use(session, now);
        }
        let mut db = self.db.open_for_hook()?;
        let db = db::begin(&mut db)?;
        if !topics::has_topics(&db)? {
            return Ok(None);
        }
        let settings = settings::load(&db)?;
        let cue = next(&db, &settings, &Tally::load(&db)?, session, now)?;
        match cue {
            Some(_) => tally::cued(&db, now)?,
            None if settings.nudge_every > 0 => tally::count(&db, session, now)?,
            None => {}
        }
        db.commit()?;
        Ok(cue)
    }

    /// The cue that the next stop would give. It writes nothing.
    pub fn on_prompt(&self, session: &str) -> Result<Option<Cue>> {
        let now = time::now();
        if !self.db.exists() {
            return self.prompt_before_first_use(session, now);
        }
        let mut db = self.db.open_for_reading_hook()?;
        let db = db.transaction()?;
        if !topics::has_topics(&db)? {
            return Ok(None);
        }
        next(&db, &settings::load(&db)?, &Tally::load(&db)?, session, now)
    }

    /// Whether there is no profile yet. It creates and imports nothing.
    pub fn needs_onboarding(&self) -> Result<bool> {
        match self.db.exists() {
            true => Ok(!topics::has_topics(&self.db.open_for_reading_hook()?)?),
            false => Ok(self.devcoach_with_topics()?.is_none()),
        }
    }

    /// Answers a cue without a lesson.
    pub fn skip_lesson(&self, reason: &str) -> Result<()> {
        let reason: String = filled("reason", reason)?.chars().take(LONGEST_REASON).collect();
        self.db.write(|db| resolve(db, Some(&reason)))
    }

    pub fn status(&self) -> Result<CueStatus> {
        self.db.read(|db| {
            let (settings, tally, rate_limit) = (settings::load(db)?, Tally::load(db)?, rate::status(db)?);
            let has_topics = topics::has_topics(db)?;
            let latest = tally.sessions.first().map_or("", |session| &session.id);
            let stops_to_go = stops_to_go(&settings, &tally, latest);
            Ok(CueStatus {
                next_stop_cues: has_topics && stops_to_go == 1 && rate_limit.allowed,
                last_cue_at: db::first(db, "SELECT last_cue_at FROM cue_state", [])?,
                last_skip_reason: db::first(db, "SELECT last_skip_reason FROM cue_state", [])?,
                pending: tally.pending,
                sessions: tally.sessions,
                has_topics,
                settings,
                rate_limit,
                stops_to_go,
            })
        })
    }
}

/// The cue for one more stop in `session`.
fn next(
    db: &Connection,
    settings: &Settings,
    tally: &Tally,
    session: &str,
    now: Time,
) -> Result<Option<Cue>> {
    if stops_to_go(settings, tally, session) > 1 || rate::refusal(db, settings, now)?.is_some() {
        return Ok(None);
    }
    Ok(Some(Cue::Lesson { look_back: (lessons::total(db)? + 1).is_multiple_of(LOOK_BACK_EVERY) }))
}

/// Stops until a cue, counting the one that gives it.
fn stops_to_go(settings: &Settings, tally: &Tally, session: &str) -> u32 {
    let every = if tally.pending { settings.nudge_every.min(RETRY_AFTER) } else { settings.nudge_every };
    let counted =
        tally.sessions.iter().filter(|each| settings.nudge_scope == NudgeScope::Global || each.id == session);
    counted.fold(every, |left, each| left.saturating_sub(each.stops)).max(1)
}

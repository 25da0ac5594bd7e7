//! When a hook asks the model for a lesson. This runs twice in every turn of someone's work.

mod tally;
mod waiting_room;

use rusqlite::Connection;
use serde::Serialize;

use self::tally::Tally;
use crate::coach::settings::{self, NudgeScope, Settings};
use crate::coach::time::{self, Time};
use crate::coach::{Coach, db, filled, knowledge, lessons, rate};
use crate::fault::Result;
use crate::screen::mask_prose;

/// Stops to wait before repeating a cue that got no answer.
const RETRY_AFTER: u32 = 3;
/// The model looks back over its lessons this often.
const LOOK_BACK_EVERY: u32 = 10;
const LONGEST_REASON: usize = 2000;

/// What a hook has to ask of the model. `coach/cue.txt` words it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Cue {
    Onboarding,
    Lesson { look_back: bool },
}

/// What a stop hook may ask for. The old hooks each did one half.
#[derive(Clone, Copy, Debug)]
pub struct Duties {
    pub onboarding: bool,
    pub lessons: bool,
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

impl Coach {
    /// Counts a finished turn.
    pub fn on_stop(&self, session: &str, duties: Duties) -> Result<Option<Cue>> {
        let now = time::now();
        if !self.has_database() {
            return self.stop_before_first_use(session, duties, now);
        }
        let mut db = self.open_for_hook()?;
        let db = db::begin(&mut db)?;
        if duties.onboarding && !knowledge::has_topics(&db)? {
            return self.ask_for_onboarding(now);
        }
        if !duties.lessons {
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
        if !self.has_database() {
            return self.prompt_before_first_use(session, now);
        }
        let mut db = self.open_to_glance()?;
        let db = db.transaction()?;
        if !knowledge::has_topics(&db)? {
            return Ok(None);
        }
        next(&db, &settings::load(&db)?, &Tally::load(&db)?, session, now)
    }

    /// Answers a cue without a lesson.
    pub fn skip_lesson(&self, reason: &str) -> Result<()> {
        let reason: String = filled("reason", reason)?.chars().take(LONGEST_REASON).collect();
        self.write(|db| resolve(db, Some(&reason)))
    }

    pub fn cue_status(&self) -> Result<CueStatus> {
        self.read(|db| {
            let (settings, tally, rate_limit) = (settings::load(db)?, Tally::load(db)?, rate::status(db)?);
            let has_topics = knowledge::has_topics(db)?;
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

/// The model has answered, with a lesson or with a reason to skip.
pub(super) fn resolve(db: &Connection, skipped_because: Option<&str>) -> Result<()> {
    db::change(db, "DELETE FROM nudge_state", [])?;
    let sql = "INSERT INTO cue_state (id, pending, last_skip_reason) VALUES (1, 0, ?1)
               ON CONFLICT DO UPDATE SET pending = 0, last_skip_reason = ifnull(?1, last_skip_reason)";
    db::change(db, sql, [skipped_because.map(mask_prose)]).map(drop)
}

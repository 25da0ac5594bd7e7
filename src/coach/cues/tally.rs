//! Counts stops (finished turns of the model) since the last cue.

use chrono::SecondsFormat;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::coach::db;
use crate::coach::time::{self, Time};
use crate::fault::Result;
use crate::screen::mask_prose;

const SESSIONS_KEPT: u32 = 50;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// The latest first.
    pub sessions: Vec<Session>,
    /// The last cue has had no answer.
    pub pending: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Session {
    pub id: String,
    pub stops: u32,
}

impl Tally {
    pub fn load(db: &Connection) -> Result<Self> {
        let sql = "SELECT session_id, interactions FROM nudge_state ORDER BY updated_at DESC, rowid DESC";
        Ok(Self {
            sessions: db::rows(db, sql, [], |row| Ok(Session { id: row.get(0)?, stops: row.get(1)? }))?,
            pending: db::first(db, "SELECT pending FROM cue_state", [])?.unwrap_or(false),
        })
    }

    /// [`count`], for a tally that is not in a database.
    pub fn add(&mut self, id: &str) {
        let known = self.sessions.iter().position(|session| session.id == id);
        let stops = known.map_or(0, |at| self.sessions.remove(at).stops);
        self.sessions.insert(0, Session { id: id.to_owned(), stops: stops.saturating_add(1) });
        self.sessions.truncate(SESSIONS_KEPT as usize);
    }
}

pub fn count(db: &Connection, session: &str, now: Time) -> Result<()> {
    let values = [session, &now.to_rfc3339_opts(SecondsFormat::Millis, true)];
    // Clear future timestamps from a wrong clock, or those rows would always sort as the latest.
    db::change(db, "UPDATE nudge_state SET updated_at = '' WHERE updated_at > ?", [values[1]])?;
    let sql = "UPDATE nudge_state SET interactions = interactions + 1, updated_at = ?2 WHERE session_id = ?1";
    if !db::change(db, sql, values)? {
        let sql = "DELETE FROM nudge_state WHERE rowid IN
                   (SELECT rowid FROM nudge_state ORDER BY updated_at DESC, rowid DESC LIMIT -1 OFFSET ?)";
        db::change(db, sql, [SESSIONS_KEPT - 1])?;
        db::change(
            db,
            "INSERT INTO nudge_state (session_id, interactions, updated_at) VALUES (?, 1, ?)",
            values,
        )?;
    }
    Ok(())
}

pub fn cued(db: &Connection, now: Time) -> Result<()> {
    db::change(db, "DELETE FROM nudge_state", [])?;
    let sql = "INSERT INTO cue_state (id, pending, last_cue_at) VALUES (1, 1, ?1)
               ON CONFLICT DO UPDATE SET pending = 1, last_cue_at = ?1";
    db::change(db, sql, [time::stamp(now)]).map(drop)
}

/// The model has answered, with a lesson or with a reason to skip.
pub fn resolve(db: &Connection, skipped_because: Option<&str>) -> Result<()> {
    db::change(db, "DELETE FROM nudge_state", [])?;
    let sql = "INSERT INTO cue_state (id, pending, last_skip_reason) VALUES (1, 0, ?1)
               ON CONFLICT DO UPDATE SET pending = 0, last_skip_reason = ifnull(?1, last_skip_reason)";
    db::change(db, sql, [skipped_because.map(mask_prose)]).map(drop)
}

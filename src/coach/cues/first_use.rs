//! Hooks before the database exists. They must not create it, so they keep their state in `hooks.json`.
//!
//! For a devcoach user, cues are paced from its database, read-only. The first cue makes the model call the
//! server, which imports that database.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use chrono::TimeDelta;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::coach::cues::tally::Tally;
use crate::coach::cues::{Cue, Cues, next};
use crate::coach::time::Time;
use crate::coach::{db, settings, topics};
use crate::fault::{Fault, Result};
use crate::sys::files;

const ASK_AGAIN_AFTER: TimeDelta = TimeDelta::hours(24);
const LOCK_TRIES: u32 = 200;
const MAX_BYTES: u64 = 1 << 20;

#[derive(Default, Serialize, Deserialize)]
struct Memo {
    onboarding_asked_at: Option<Time>,
    tally: Option<Tally>,
}

impl Cues {
    pub(super) fn stop_before_first_use(&self, session: &str, now: Time) -> Result<Option<Cue>> {
        match self.devcoach_with_topics()? {
            Some(db) => self.with_memo(|memo| {
                let mut tally = memo.tally.take().unwrap_or_else(|| inherited(&db));
                let cue = next(&db, &settings::load(&db)?, &tally, session, now)?;
                match cue {
                    Some(_) => tally.sessions.clear(),
                    None => tally.add(session),
                }
                memo.tally = Some(tally);
                Ok(cue)
            }),
            None => Ok(None),
        }
    }

    pub(super) fn prompt_before_first_use(&self, session: &str, now: Time) -> Result<Option<Cue>> {
        let Some(db) = self.devcoach_with_topics()? else {
            return Ok(None);
        };
        let saved = crate::sys::text::read(&self.memo_path(), MAX_BYTES).unwrap_or_default();
        let memo: Memo = serde_json::from_str(&saved).unwrap_or_default();
        next(&db, &settings::load(&db)?, &memo.tally.unwrap_or_else(|| inherited(&db)), session, now)
    }

    /// Asks for onboarding at most once a day, however often the hook runs.
    pub fn ask_for_onboarding(&self) -> Result<Option<Cue>> {
        let now = crate::coach::time::now();
        self.with_memo(|memo| {
            if memo.onboarding_asked_at.is_some_and(|asked| (now - asked).abs() < ASK_AGAIN_AFTER) {
                return Ok(None);
            }
            memo.onboarding_asked_at = Some(now);
            Ok(Some(Cue::Onboarding))
        })
    }

    pub(super) fn devcoach_with_topics(&self) -> Result<Option<Connection>> {
        let file =
            self.db.devcoach_folder().map(|folder| folder.join(db::FILE)).filter(|file| file.is_file());
        let Some(db) = file.as_deref().map(db::open_untouched).transpose()? else {
            return Ok(None);
        };
        Ok(topics::has_topics(&db)?.then_some(db))
    }

    fn memo_path(&self) -> PathBuf {
        self.db.home.join("hooks.json")
    }

    /// Runs `work` on the locked `hooks.json`. A cue is returned only once it is saved; otherwise a read-only
    /// home would repeat it on every stop.
    fn with_memo(&self, work: impl FnOnce(&mut Memo) -> Result<Option<Cue>>) -> Result<Option<Cue>> {
        let path = self.memo_path();
        let failed = |error: io::Error| Fault::writing(&path, &error);
        files::private_dir(&self.db.home)?;
        let mut file = db::private_file(&path).map_err(failed)?;
        let pause = || thread::sleep(Duration::from_millis(2));
        if !(0..LOCK_TRIES).any(|_| file.try_lock().inspect_err(|_| pause()).is_ok()) {
            return Ok(None);
        }
        let mut before = Vec::new();
        (&file).take(MAX_BYTES).read_to_end(&mut before).map_err(failed)?;
        let mut memo = serde_json::from_slice(&before).unwrap_or_default();
        let cue = work(&mut memo)?;
        let after = serde_json::to_vec(&memo).unwrap_or_default();
        if after != before {
            file.rewind().and_then(|()| file.write_all(&after)).map_err(failed)?;
            file.set_len(after.len() as u64).map_err(failed)?;
        }
        Ok(cue)
    }
}

/// devcoach's counts. Its pending cue is dropped, as only devcoach's own server could resolve it.
fn inherited(db: &Connection) -> Tally {
    Tally { pending: false, ..Tally::load(db).unwrap_or_default() }
}

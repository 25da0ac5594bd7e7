//! Joins another home's log to this one. It is the one time that a log is rewritten.

use std::fs;
use std::path::Path;

use crate::fault::{Fault, Result};
use crate::learner;
use crate::store::log::Log;
use crate::store::{HISTORY, Lock, Memory, PROFILE, Store};
use crate::sys::clock::Now;
use crate::sys::{files, locked};

impl Store {
    /// Says how many events were new. If any were, the log and the snapshot as they were go into `kept`.
    pub fn merge(&self, other: &Self, kept: &Path, now: Now) -> Result<usize> {
        let _lock = Lock::take(&self.home)?;
        let (ours, theirs) = (self.accounted_log(now)?, other.accounted_log(now)?);
        let Some((joined, gained)) = learner::merge(&ours, &theirs)? else { return Ok(0) };
        let snapshot = self.home.join(PROFILE);
        if !ours.is_empty() {
            files::private_dir(kept)?;
            files::write_atomic(&kept.join(HISTORY), &ours)?;
        }
        // The snapshot goes first. Left beside the new log, it would be taken to cover the new events.
        if snapshot.exists() {
            files::private_dir(kept)?;
            fs::rename(&snapshot, kept.join(PROFILE)).map_err(|error| Fault::writing(kept, &error))?;
        }
        files::write_atomic(&self.home.join(HISTORY), &joined)?;
        self.settle(&mut Memory::default(), now)?;
        Ok(gained)
    }

    /// The log, once it accounts for all that the snapshot holds.
    fn accounted_log(&self, now: Now) -> Result<Vec<u8>> {
        self.settle(&mut locked(&self.memory), now)?.whole()
    }

    fn settle(&self, memory: &mut Memory, now: Now) -> Result<Log> {
        let (mut state, mut log) = self.load(memory, now)?;
        let events = state.prepare(&self.home, now, &mut memory.notices)?;
        state.commit(&self.home, &mut log, &events, &mut memory.notices).map(|()| log)
    }
}

//! Joins another home's log to this one. It is the one time that a log is rewritten.

use std::fs;
use std::path::Path;

use regex::bytes::{Captures, Regex};

use crate::fault::{Fault, Result};
use crate::learner;
use crate::store::log::Log;
use crate::store::{HISTORY, Lock, Memory, PROFILE, Store};
use crate::sys::clock::Now;
use crate::sys::{files, locked};

impl Store {
    /// Says how many events were new, if the log changed. The log and the snapshot as they were then go into `kept`.
    /// `renames` has tracks' keys, each with the one that replaces it.
    pub fn merge(
        &self,
        other: &Self,
        renames: &[(String, String)],
        kept: &Path,
        now: Now,
    ) -> Result<Option<usize>> {
        let _lock = Lock::take(&self.home)?;
        let (ours, theirs) = (self.accounted_log(now)?, other.accounted_log(now)?);
        let [renamed, theirs] = [ours.clone(), theirs].map(|log| renames.iter().fold(log, rename));
        let (joined, gained) = learner::merge(&renamed, &theirs)?.unwrap_or((renamed, 0));
        if joined == ours {
            return Ok(None);
        }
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
        Ok(Some(gained))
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

/// A key is a whole string in the log, or the start of one that goes on to a step.
fn rename(log: Vec<u8>, (old, new): &(String, String)) -> Vec<u8> {
    let [old, new] = [old, new].map(|key| serde_json::Value::from(key.as_str()).to_string());
    let [old, new] = [&old, &new].map(|quoted| quoted.strip_suffix('"').unwrap_or(quoted));
    let Ok(pattern) = Regex::new(&format!("{}([\"#])", regex::escape(old))) else { return log };
    pattern.replace_all(&log, |found: &Captures| [new.as_bytes(), &found[1]].concat()).into_owned()
}

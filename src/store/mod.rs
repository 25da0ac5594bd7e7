//! The learner's files. `history.jsonl` is the record and `profile.json` is a snapshot of it.
//!
//! Every operation takes the home's lock and first reads what others wrote, so any number of
//! processes may share a home.

mod adjusted;
mod earlier;
pub mod lock;
mod log;
mod merge;
mod snapshot;
mod state;
mod summary;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

pub use earlier::is_earlier_profile;
pub use lock::Lock;
pub use log::HISTORY;
use log::Log;
pub use snapshot::PROFILE;
pub use snapshot::inspect;
use state::State;

use crate::bundle::Library;
use crate::fault::{Fault, Result, fault};
use crate::learner::{self, Action, Entry, Event, Profile, Receipt, Summary};
use crate::sys::clock::{Now, now};

pub const SUMMARY: &str = "summary.json";

/// How many entries the log has, and how many unreadable lines. Nothing is cached or repaired.
pub fn count_events(home: &Path) -> Result<(u64, u64)> {
    let mut events = 0;
    let scanned = Log::open(home)?.scan(0, |event| events += u64::from(!event.bookkeeping))?;
    Ok((events, scanned.unreadable))
}

pub struct Store {
    home: PathBuf,
    memory: Mutex<Memory>,
}

/// What this process last saw. It is checked against the files before each use.
#[derive(Default)]
struct Memory {
    state: Option<State>,
    summary: Option<summary::Cache>,
    notices: Vec<Fault>,
}

impl Store {
    /// Touches nothing.
    pub fn new(home: impl Into<PathBuf>) -> Self {
        Self { home: home.into(), memory: Mutex::default() }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Nothing has ever been saved here.
    pub fn is_fresh(&self) -> bool {
        let absent = |name| matches!(self.home.join(name).try_exists(), Ok(false));
        absent(PROFILE) && absent(HISTORY)
    }

    pub fn profile(&self) -> Result<Arc<Profile>> {
        self.read(|_, state, _| Ok(Arc::clone(&state.profile).as_of(now())))
    }

    /// Lifetime totals, at the cost of only the events since they were last cached.
    pub fn summary(&self) -> Result<Arc<Summary>> {
        self.read(|memory, _, log| summary::current(&self.home, &mut memory.summary, log))
    }

    /// The last `count` entries, oldest first.
    pub fn recent(&self, count: usize) -> Result<Vec<Entry>> {
        self.read(|_, _, log| log.recent(count))
    }

    /// Streams every entry, oldest first, without holding the lock.
    pub fn each_entry(&self, mut visit: impl FnMut(Entry)) -> Result<()> {
        self.each_event(|event| {
            if !event.bookkeeping {
                visit(event.entry);
            }
        })
    }

    /// The same, with the bookkeeping.
    pub fn each_event(&self, visit: impl FnMut(Event)) -> Result<()> {
        self.read(|_, _, _| Log::open(&self.home))?.scan(0, visit).map(drop)
    }

    /// Repairs and problems that the learner has not yet been told of. Each displays as its message.
    pub fn take_notices(&self) -> Vec<Fault> {
        std::mem::take(&mut self.memory.lock().unwrap_or_else(PoisonError::into_inner).notices)
    }

    /// Decides `actions` from the latest profile and saves them with one synced append.
    /// After an error none of them has been saved.
    pub fn record(&self, library: &Library, now: Now, actions: &[Action]) -> Result<Receipt> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        let not_saved =
            |fault: Fault| fault!("store.not_saved", cause = fault.cause(), remedy = fault.remedy());
        let _lock = Lock::take(&self.home).map_err(not_saved)?;
        let (mut state, mut log) = self.load(&mut memory, now)?;
        let (start, adopting) = (log.len(), state.is_unaccounted());
        let mut events = state.prepare(&self.home, now, &mut memory.notices).map_err(not_saved)?;
        let clears = actions.iter().any(|action| matches!(action, Action::Reset)) && (start > 0 || adopting);
        let kept = clears.then(|| earlier::keep(&self.home, &state.profile, "reset", now));
        let kept = kept.transpose().map_err(not_saved)?;
        let (decided, receipt) = learner::decide(library, state.profile, now, actions, log::new_id)?;
        state.profile = Arc::clone(&receipt.profile);
        events.extend(decided);
        state.commit(&self.home, &mut log, &events, &mut memory.notices).map_err(not_saved)?;
        tracing::debug!(events = events.len(), xp = receipt.xp(), "saved");
        memory.state = Some(state);
        memory.notices.extend(kept.map(|kept| fault!("store.reset_kept", kept = kept.to_string_lossy())));
        if adopting || summary::is_overdue(start, log.len()) {
            summary::current(&self.home, &mut memory.summary, &log).ok();
        }
        Ok(receipt)
    }

    fn load(&self, memory: &mut Memory, now: Now) -> Result<(State, Log)> {
        State::load(&self.home, memory.state.take(), now, &mut memory.notices)
    }

    /// Reads, and saves any repairs if it can. It also works in a read-only home.
    fn read<T>(&self, view: impl FnOnce(&mut Memory, &State, &Log) -> Result<T>) -> Result<T> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if self.is_fresh() {
            return view(&mut memory, &State::fresh()?, &Log::empty(&self.home));
        }
        let lock = Lock::take(&self.home);
        let now = now();
        let (mut state, mut log) = self.load(&mut memory, now)?;
        if lock.is_ok() && state.is_ahead_of_its_file() {
            let adopting = state.is_unaccounted();
            let notices = &mut memory.notices;
            let events = state.prepare(&self.home, now, notices);
            // Ignore an error here: the next save will meet it too, and report it.
            if events.and_then(|events| state.commit(&self.home, &mut log, &events, notices)).is_ok()
                && adopting
            {
                summary::current(&self.home, &mut memory.summary, &log).ok();
            }
        }
        state.tell_of_damage(None, &mut memory.notices);
        let viewed = view(&mut memory, &state, &log);
        memory.state = Some(state);
        viewed
    }
}

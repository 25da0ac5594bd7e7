//! Progress that a reset cleared, kept beside the profile until it is brought back or deleted.
//! The log needs no copy, since a reset only adds to it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use crate::fault::{Fault, Result, fault};
use crate::learner::{Event, Profile};
use crate::store::snapshot::{self, Snapshot};
use crate::store::{Lock, PROFILE, Store, log};
use crate::sys::clock::Now;
use crate::sys::{files, text};

/// Writes `profile.json.before-WHAT-TIME`, synced.
pub(super) fn keep(home: &Path, profile: &Profile, what: &str, now: Now) -> Result<PathBuf> {
    let kept = files::spare_name(&home.join(PROFILE), &format!("before-{what}"), now);
    files::write_atomic(&kept, &serde_json::to_vec_pretty(profile).unwrap_or_default())?;
    Ok(kept)
}

pub fn is_earlier_profile(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&format!("{PROFILE}.before-")))
}

impl Store {
    /// Restores the progress in a saved profile. Returns that profile, and the path where the progress that
    /// it replaces was saved.
    pub fn bring_back(&self, file: &Path, now: Now) -> Result<(Profile, PathBuf)> {
        let saved = text::read(file, snapshot::MAX_BYTES).map_err(|error| Fault::reading(file, &error))?;
        let Snapshot::Read(saved) = snapshot::parse(&self.home, Some(saved.as_bytes()), now)? else {
            return Err(fault!("store.not_kept", path = file.to_string_lossy()));
        };
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        let _lock = Lock::take(&self.home)?;
        let (mut state, mut log) = self.load(&mut memory, now)?;
        let mut events = state.prepare(&self.home, now, &mut memory.notices)?;
        let kept = keep(&self.home, &state.profile, "restore", now)?;
        let profile = saved.profile.in_place_of(&state.profile);
        let mut baseline = Event::baseline(now, &profile, None);
        baseline.id = Some(log::new_id());
        events.push(baseline);
        state.profile = Arc::new(profile.clone());
        state.commit(&self.home, &mut log, &events, &mut memory.notices)?;
        Ok((profile, kept))
    }
}

//! Reconciles the snapshot with the log, and saves both.

use std::path::Path;
use std::sync::Arc;

use crate::fault::{Fault, Result, fault};
use crate::learner::{Event, Profile, fingerprint};
use crate::store::log::{self, Log};
use crate::store::snapshot::{self, Saved, Snapshot, Stamp};
use crate::store::{HISTORY, PROFILE};
use crate::sys::clock::Now;
use crate::sys::files;

/// The current profile, and whether the files on disk match it.
pub struct State {
    pub profile: Arc<Profile>,
    stamp: Stamp,
    /// `profile.json` as it was last read or written.
    file: Option<Vec<u8>>,
    /// The file is behind `profile`.
    stale: bool,
    /// Replaying the log would not give `profile`, so the next save must write a baseline event.
    unaccounted: bool,
    /// The fingerprint of the profile file that this baseline will be taken from.
    source: Option<String>,
    /// The file must be set aside before it is replaced.
    damaged: bool,
    /// The cause of the damage, until the learner has been told.
    untold_damage: Option<String>,
    /// The files' permissions have been restricted to their owner.
    private: bool,
}

impl State {
    pub fn fresh() -> Result<Self> {
        Ok(Self::of(Profile::fresh()?))
    }

    fn of(profile: Profile) -> Self {
        Self {
            profile: Arc::new(profile),
            stamp: Stamp::default(),
            file: None,
            stale: false,
            unaccounted: false,
            source: None,
            damaged: false,
            untold_damage: None,
            private: false,
        }
    }

    /// Reuses `known` if nobody has changed the snapshot or rewritten the log since.
    pub fn load(home: &Path, known: Option<Self>, now: Now, notices: &mut Vec<Fault>) -> Result<(Self, Log)> {
        let (file, mut log) = (snapshot::bytes(home)?, Log::open(home)?);
        let (mut state, start) = match known.filter(|it| it.file == file && log.holds(&it.stamp.mark)) {
            Some(known) if known.stamp.mark.offset == log.len() => return Ok((known, log)),
            Some(known) => {
                let start = known.stamp.mark.offset;
                (known, start)
            }
            None => Self::from_files(home, file, &mut log, now, notices)?,
        };
        state.catch_up(home, &log, start, notices)?;
        Ok((state, log))
    }

    /// The state that the snapshot gives, and where in the log to go on from.
    fn from_files(
        home: &Path,
        file: Option<Vec<u8>>,
        log: &mut Log,
        now: Now,
        notices: &mut Vec<Fault>,
    ) -> Result<(Self, u64)> {
        let snapshot = snapshot::parse(home, file.as_deref(), now)?;
        if let Some(kept) = log.recode(now)? {
            notices.push(fault!("store.recoded", path = home.join(HISTORY), kept = kept));
        }
        let (state, start) = match snapshot {
            Snapshot::Read(saved) => Self::resume(home, *saved, file.as_deref(), log, now, notices)?,
            Snapshot::Damaged(cause) => {
                (Self { damaged: true, stale: true, untold_damage: Some(cause), ..Self::fresh()? }, 0)
            }
            Snapshot::Missing => {
                notices.extend((log.len() > 0).then(|| fault!("store.rebuilt", path = home.join(PROFILE))));
                (Self::fresh()?, 0)
            }
        };
        Ok((Self { file, ..state }, start))
    }

    fn resume(
        home: &Path,
        mut saved: Saved,
        file: Option<&[u8]>,
        log: &Log,
        now: Now,
        notices: &mut Vec<Fault>,
    ) -> Result<(Self, u64)> {
        let start = match &saved.stamp {
            Some(stamp) if log.holds(&stamp.mark) => Some(stamp.mark.offset),
            Some(Stamp { last_id: Some(id), .. }) => log.find(id)?.map(|line| line.end),
            _ => None,
        };
        if start.is_none() && saved.stamp.is_some() {
            notices.push(fault!("store.log_changed", path = home.join(HISTORY)));
        }
        if let Some(start) = start.filter(|_| !saved.edited) {
            let stamp = saved.stamp.unwrap_or_default();
            return Ok((Self { stale: start != stamp.mark.offset, stamp, ..Self::of(saved.profile) }, start));
        }
        // The log may already have a baseline from this same file, with later events after it.
        let source = identity(home, file.unwrap_or_default(), saved.dated);
        let start = match start {
            Some(start) => start,
            None => log.find(&source)?.map_or(log.len(), |line| line.start),
        };
        notices.extend(saved.mend(home, start, now)?);
        let state = Self { stamp: saved.stamp.unwrap_or_default(), ..Self::of(saved.profile) };
        Ok((Self { unaccounted: true, stale: true, source: Some(source), ..state }, start))
    }

    fn catch_up(&mut self, home: &Path, log: &Log, start: u64, notices: &mut Vec<Fault>) -> Result<()> {
        let scanned = log.scan(start, |event| self.replay(&event))?;
        if start < log.len() {
            Arc::make_mut(&mut self.profile).rerank()?;
            self.stale = true;
        }
        if scanned.unreadable > 0 {
            let (path, count, torn) = (home.join(HISTORY), scanned.unreadable, scanned.torn);
            notices.push(fault!("store.unreadable_lines", path = path, count = count, torn = torn));
        }
        self.stamp.mark = log.end()?;
        Ok(())
    }

    fn replay(&mut self, event: &Event) {
        match &event.id {
            Some(id) => self.stamp.last_id = Some(id.clone()),
            None => self.unaccounted = true,
        }
        if event.is_baseline() {
            // Skip the baseline of an earlier edit, which would undo the current one.
            if self.source.is_some() && self.source != event.source {
                return;
            }
            (self.unaccounted, self.source) = (false, None);
        }
        Arc::make_mut(&mut self.profile).apply(event);
    }

    pub fn is_ahead_of_its_file(&self) -> bool {
        self.stale || self.unaccounted
    }

    pub fn is_unaccounted(&self) -> bool {
        self.unaccounted
    }

    pub fn tell_of_damage(&mut self, kept: Option<&Path>, notices: &mut Vec<Fault>) {
        let notice = |cause: String| fault!("store.set_aside", cause = cause, kept = kept);
        notices.extend(self.untold_damage.take().map(notice));
    }

    /// Prepares the home for a save, and returns the baseline event to write first, if one is needed.
    pub fn prepare(&mut self, home: &Path, now: Now, notices: &mut Vec<Fault>) -> Result<Vec<Event>> {
        if !std::mem::replace(&mut self.private, true) {
            [home, &home.join(HISTORY), &home.join(PROFILE)].into_iter().for_each(files::restrict);
        }
        if self.damaged {
            let path = home.join(PROFILE);
            let kept = files::spare_name(&path, "damaged", now);
            std::fs::rename(&path, &kept).map_err(|error| Fault::writing(&path, &error))?;
            (self.damaged, self.file) = (false, None);
            self.tell_of_damage(Some(&kept), notices);
        }
        let baseline = self.unaccounted.then(|| {
            let mut event = Event::baseline(now, &self.profile, self.source.clone());
            event.id = Some(log::new_id());
            event
        });
        Ok(baseline.into_iter().collect())
    }

    /// Appends the events, then writes the snapshot. A failed snapshot is only a notice: the log has them.
    pub fn commit(
        &mut self,
        home: &Path,
        log: &mut Log,
        events: &[Event],
        notices: &mut Vec<Fault>,
    ) -> Result<()> {
        if let Some(last) = events.last() {
            log.append(events)?;
            (self.unaccounted, self.source, self.stale) = (false, None, true);
            self.stamp.last_id.clone_from(&last.id);
        }
        if std::mem::take(&mut self.stale)
            && let Err(fault) = self.write_snapshot(home, log)
        {
            let behind = fault!("store.snapshot_behind", cause = fault.cause(), remedy = fault.remedy());
            notices.retain(|notice| !notice.is_like(&behind));
            notices.push(behind);
        }
        Ok(())
    }

    fn write_snapshot(&mut self, home: &Path, log: &Log) -> Result<()> {
        // Invalidate the mark first, so that if `log.end()` fails the next use reloads this state.
        self.stamp.mark.offset = u64::MAX;
        self.stamp.mark = log.end()?;
        let bytes = snapshot::sealed(&self.profile, &self.stamp);
        files::replace(&home.join(PROFILE), &bytes)?;
        self.file = Some(bytes);
        Ok(())
    }
}

/// Identifies one save of the profile. With no `updatedAt` it uses the mtime, so a re-save is a new edit.
fn identity(home: &Path, file: &[u8], dated: bool) -> String {
    let modified = home.join(PROFILE).metadata().and_then(|metadata| metadata.modified());
    let when = modified.ok().filter(|_| !dated).map(|time| format!("{time:?}")).unwrap_or_default();
    fingerprint(&[file, when.as_bytes()].concat())
}

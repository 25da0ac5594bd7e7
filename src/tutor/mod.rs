//! The tutor's use cases. They return plain views, and know no front end.

mod advice;
pub mod browse;
mod command;
pub mod diagnose;
pub mod disk;
pub mod explain;
pub mod grading;
mod host;
pub mod lesson;
mod narration;
mod notes;
mod place;
mod player;
mod position;
pub mod previews;
mod quiz;
mod review;
mod roadmap;
mod settings;
#[cfg(test)]
mod snapshots;
mod stats;
mod step;
pub mod today;
pub mod tracks;
mod trial;
mod verify;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

pub use advice::DiagnoseRequest;
pub use command::{RunRequest, RunView};
pub use host::{Confirmation, Consent, Console, Host, Unattended};
pub use notes::{NotesRequest, NotesView, Scope};
pub use quiz::{AnswerRequest, AnswerView, QuestionView};
pub use review::{ReviewRequest, ReviewView};
pub use roadmap::RoadmapList;
use serde::Serialize;
pub use settings::{SettingsRequest, SettingsView};
pub use stats::StatsView;
pub use step::{Choice, StepRequest, StepView};
pub use verify::{VerifyRequest, VerifyView};

use crate::bundle::Library;
use crate::coach::Coach;
use crate::fault::Result;
use crate::learner::{Action, Now, Receipt, Time};
use crate::store::{self, Store};

/// One learner's home, as one process sees it. Progress is on disk and shared with other processes;
/// the current directory and the open questions belong to this one.
pub struct Tutor {
    store: Store,
    /// The client's directory.
    project: PathBuf,
    started: Time,
    /// With the time at which the installed packs last changed.
    library: Mutex<Option<(Option<SystemTime>, Arc<Library>)>>,
    place: Mutex<place::Place>,
    questions: Mutex<quiz::OpenQuestions>,
    preface: Mutex<Preface>,
    dry_runs: command::DryRuns,
    greeted: AtomicBool,
    saves: AtomicU64,
    shuffles: Mutex<fastrand::Rng>,
}

/// What the learner has yet to be told, whatever they ask next.
#[derive(Debug, Default, Serialize)]
pub struct Preface {
    pub orientation: bool,
    pub notices: Vec<String>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every command and all speech. A front end calls it before the process exits.
pub fn wind_down() {
    crate::run::end_all();
    crate::voice::silence();
}

impl Tutor {
    /// Reads and writes nothing.
    pub fn new(home: PathBuf, project: PathBuf) -> Self {
        let seed = std::env::var("MIYAGI_SEED").ok().and_then(|seed| seed.parse().ok());
        Self {
            store: Store::new(home),
            project,
            started: store::now().at,
            library: Mutex::default(),
            place: Mutex::default(),
            questions: Mutex::default(),
            preface: Mutex::default(),
            dry_runs: command::DryRuns::default(),
            greeted: AtomicBool::new(false),
            saves: AtomicU64::new(0),
            shuffles: Mutex::new(seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed)),
        }
    }

    pub fn home(&self) -> &Path {
        self.store.home()
    }

    /// The built-in content with the packs that are installed now.
    pub fn library(&self) -> Arc<Library> {
        let changed = self.home().join("packs").metadata().and_then(|packs| packs.modified()).ok();
        let mut kept = locked(&self.library);
        kept.take_if(|(seen, _)| *seen != changed);
        Arc::clone(&kept.get_or_insert_with(|| (changed, Arc::new(Library::of_home(self.home())))).1)
    }

    fn coach(&self) -> Coach {
        Coach::new(self.home())
    }

    fn questions(&self) -> MutexGuard<'_, quiz::OpenQuestions> {
        locked(&self.questions)
    }

    fn seed(&self) -> u64 {
        locked(&self.shuffles).u64(..)
    }

    fn record(&self, library: &Library, now: Now, actions: &[Action]) -> Result<Receipt> {
        let receipt = self.store.record(library, now, actions)?;
        self.saves.fetch_add(1, Ordering::Relaxed);
        Ok(receipt)
    }

    /// How many times this process has saved progress.
    pub fn saves(&self) -> u64 {
        self.saves.load(Ordering::Relaxed)
    }

    /// For a failure that must not stop the use case: the learner is told, and it goes on without.
    fn despite<T: Default>(&self, result: Result<T>) -> T {
        result.unwrap_or_else(|fault| {
            self.tell(fault.to_string());
            T::default()
        })
    }

    fn tell(&self, notice: String) {
        let notices = &mut locked(&self.preface).notices;
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    /// Notes whether this is a new learner. Call it before a use case, which may save a profile.
    pub fn greet(&self) {
        if !self.greeted.swap(true, Ordering::Relaxed) {
            locked(&self.preface).orientation = self.store.is_fresh();
        }
    }

    pub fn take_preface(&self) -> Option<Preface> {
        let mut preface = std::mem::take(&mut *locked(&self.preface));
        preface.notices.splice(..0, self.store.take_notices().iter().map(ToString::to_string));
        (preface.orientation || !preface.notices.is_empty()).then_some(preface)
    }
}

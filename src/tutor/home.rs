//! What every use case of the tutor shares: the learner's progress, the content, and what to tell them.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use serde::Serialize;

use crate::bundle::Library;
use crate::coach::Coach;
use crate::fault::Result;
use crate::learner::{Action, Profile, Receipt, fingerprint};
use crate::practice::Catalog;
use crate::store::{HISTORY, PROFILE, Store};
use crate::sys::clock::{self, Now};
use crate::sys::locked;
use crate::tutor::current_step::CurrentStep;
use crate::{cards, voice};

/// One learner's home, as one process sees it. Other processes may share it.
pub struct Home {
    pub(super) store: Store,
    pub(super) coach: Coach,
    /// With the time at which the installed packs last changed.
    library: Mutex<Option<(Option<SystemTime>, Arc<Library>)>>,
    preface: Mutex<Preface>,
    greeted: AtomicBool,
    saves: AtomicU64,
}

/// What the learner has yet to be told, whatever they ask next.
#[derive(Debug, Default, Serialize)]
pub struct Preface {
    pub orientation: bool,
    pub notices: Vec<String>,
}

impl Home {
    pub(super) fn new(path: PathBuf) -> Self {
        Self {
            coach: Coach::new(&path),
            store: Store::new(path),
            library: Mutex::default(),
            preface: Mutex::default(),
            greeted: AtomicBool::new(false),
            saves: AtomicU64::new(0),
        }
    }

    pub fn path(&self) -> &Path {
        self.store.home()
    }

    pub(super) fn forget_library(&self) {
        locked(&self.library).take();
    }

    /// The built-in content with the packs that are installed now.
    pub fn library(&self) -> Arc<Library> {
        let changed = self.path().join("packs").metadata().and_then(|packs| packs.modified()).ok();
        let mut kept = locked(&self.library);
        kept.take_if(|(seen, _)| *seen != changed);
        Arc::clone(&kept.get_or_insert_with(|| (changed, Arc::new(Library::of_home(self.path())))).1)
    }

    /// How the learner's track restyles cards and scoring, if it does.
    pub fn style(&self) -> Option<Arc<crate::bundle::style::Style>> {
        let library = Some(self.library()).filter(|library| library.has_packs())?;
        library.style_of_track(&self.store.profile().ok()?.roadmap.roadmap_name)
    }

    pub(super) fn record(&self, library: &Library, now: Now, actions: &[Action]) -> Result<Receipt> {
        let receipt = self.store.record(library, now, actions)?;
        self.saves.fetch_add(1, Ordering::Relaxed);
        Ok(receipt)
    }

    /// How many times this process has saved progress.
    pub fn saves(&self) -> u64 {
        self.saves.load(Ordering::Relaxed)
    }

    /// For a failure that must not stop the use case: the learner is told, and it goes on without.
    pub(super) fn despite<T: Default>(&self, result: Result<T>) -> T {
        result.unwrap_or_else(|fault| {
            self.tell(fault.to_string());
            T::default()
        })
    }

    pub(super) fn tell(&self, notice: String) {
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

    pub fn profile(&self) -> Result<Arc<Profile>> {
        self.store.profile()
    }

    pub(super) fn current(&self, library: &Library, profile: &Profile) -> Result<CurrentStep> {
        let saved = &profile.roadmap;
        let start =
            CurrentStep::named(&Catalog::load(library, self.path()), &saved.roadmap_name, &saved.category)?;
        Ok(start.at_id(saved.step_id.as_deref(), (saved.step_index as usize).saturating_sub(1)))
    }

    pub(super) fn narrate(&self, template: &str, view: &impl Serialize) {
        let Some(profile) = self.store.profile().ok().filter(|profile| profile.settings.is_audible()) else {
            return;
        };
        voice::say(&self.despite(cards::render(template, view)), profile.settings.words_per_minute);
    }

    /// Brings in devcoach's lessons on first use, and says so.
    pub(super) fn import_lessons(&self) {
        self.despite(self.coach.db.import_if_first_use());
        self.coach.db.take_import_notice().into_iter().for_each(|notice| self.tell(notice));
    }

    /// Does now the upkeep that a first read would do: devcoach's import, and the log's totals.
    pub fn catch_up(&self) {
        self.import_lessons();
        // Whatever needs these reports their faults.
        let _ = (self.store.profile(), self.store.summary());
    }

    /// A value that differs after any process has saved anything, and each minute, as reviews fall due.
    pub fn change_stamp(&self) -> String {
        let files = [PROFILE, HISTORY].map(|name| {
            self.path().join(name).metadata().ok().map(|file| (file.len(), file.modified().ok()))
        });
        let minute = clock::now().at.0.timestamp() / 60;
        fingerprint(format!("{files:?} {:?} {minute}", self.coach.db.change_stamp().ok()).as_bytes())
    }
}

//! Where commands run: the project or a practice folder, each with its own directory and environment.
//!
//! An exercise must never land on a real repository, so only this process's own `practice: false`,
//! end of a track, or opening of a step that runs in the project takes it out of practice. What
//! another process saves can move it to another step, but never out.

use std::path::{Path, PathBuf};

use crate::bundle::Library;
use crate::fault::{Result, fault};
use crate::learner::{Action, OpenPractice, Profile};
use crate::run::{self, Confinement, Outcome};
use crate::screen::Surroundings;
use crate::store;
use crate::tutor::position::Here;
use crate::tutor::tracks::{Catalog, Practice};
use crate::tutor::{Tutor, locked};

#[derive(Default)]
pub struct Place {
    /// The step whose folder commands run in. The outer `None` stands until the profile is first read.
    open: Option<Option<OpenPractice>>,
    /// The caller has said `practice: false`, so it knows that it is in the project.
    chose_project: bool,
    project: Option<Surroundings>,
    practice: Option<(OpenPractice, Surroundings)>,
}

/// Where one command is about to run.
pub struct Seat {
    pub practice: Option<Practice>,
    /// The step that the practice folder is laid out for.
    pub key: Option<OpenPractice>,
    pub surroundings: Surroundings,
}

impl Seat {
    pub fn confinement(&self) -> Confinement {
        self.practice.as_ref().map_or(Confinement::None, |practice| practice.confinement.clone())
    }

    /// Whether what happens here counts toward the step.
    pub fn serves(&self, here: &Here) -> bool {
        self.key == here.track.has_practice().then(|| here.key())
    }

    pub fn is_outside(&self, path: &Path) -> bool {
        self.practice.as_ref().is_some_and(|practice| !practice.contains(path))
    }

    /// Takes a `cwd` argument, for this command alone.
    pub fn visit(&mut self, cwd: &str) -> Result<()> {
        let path = self.surroundings.cwd.join(expand_home(cwd));
        self.surroundings.cwd = match dunce::canonicalize(&path).ok().filter(|path| path.is_dir()) {
            Some(real) => real,
            None => return Err(fault!("tutor.no_directory", path = path.to_string_lossy())),
        };
        Ok(())
    }
}

pub fn expand_home(path: &str) -> PathBuf {
    let expanded = Path::new(path).strip_prefix("~").ok().zip(std::env::home_dir());
    expanded.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

/// What to do with a practice folder on the way in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Keep the learner's directory.
    Stay,
    /// Go to the step's own folder.
    Start,
    /// Lay its files out again.
    Reset,
}

impl Tutor {
    pub(super) fn open_step(&self, profile: &Profile) -> Option<OpenPractice> {
        locked(&self.place).open.get_or_insert_with(|| profile.practice.clone()).clone()
    }

    /// The place that commands run in now. `practice` leaves practice or returns to it first.
    pub(super) fn seat(
        &self,
        library: &Library,
        profile: &Profile,
        here: &Here,
        practice: Option<bool>,
    ) -> Result<Seat> {
        match (practice, self.open_step(profile)) {
            (None, None) => Ok(self.project_seat()),
            (Some(false), _) => {
                locked(&self.place).chose_project = true;
                self.set_open(library, profile, None);
                Ok(self.project_seat())
            }
            _ if here.track.has_practice() => self.enter(library, profile, here, Entry::Stay),
            (_, Some(open)) => {
                let track = Catalog::load(library, self.home()).require(&open.track)?;
                self.enter(library, profile, &Here::new(track, 0)?.at_id(Some(&open.step_id), 0), Entry::Stay)
            }
            (Some(true), None) => Err(fault!("tutor.no_practice", track = here.track.name)),
        }
    }

    /// Whether a line is the exercise of a practice step that was never opened, as when a model takes
    /// it from a resource or from notes.
    pub(super) fn is_stray_exercise(&self, seat: &Seat, here: &Here, line: &str) -> bool {
        let is_unopened = seat.practice.is_none() && here.track.has_practice();
        is_unopened && !locked(&self.place).chose_project && here.is_own_command(line)
    }

    /// Makes a step's place the one that commands run in.
    pub(super) fn enter(
        &self,
        library: &Library,
        profile: &Profile,
        here: &Here,
        entry: Entry,
    ) -> Result<Seat> {
        // Set first: if the step cannot be laid out, its command must not run in the project instead.
        self.set_open(library, profile, here.track.has_practice().then(|| here.key()));
        self.seat_of(library, here, entry)
    }

    /// A step's place, without changing where commands run.
    pub(super) fn seat_of(&self, library: &Library, here: &Here, entry: Entry) -> Result<Seat> {
        if !here.track.has_practice() {
            return Ok(self.project_seat());
        }
        let practice =
            Practice::open(library, self.home(), &here.track, here.index(), entry == Entry::Reset)?;
        let (key, mut place) = (here.key(), locked(&self.place));
        place.practice.take_if(|(kept, _)| *kept != key || practice.is_fresh);
        let fresh = || (key.clone(), Surroundings { cwd: practice.cwd.clone(), env: practice.env.clone() });
        let (_, surroundings) = place.practice.get_or_insert_with(fresh);
        if entry != Entry::Stay {
            surroundings.cwd.clone_from(&practice.cwd);
        }
        Ok(Seat { surroundings: surroundings.clone(), key: Some(key), practice: Some(practice) })
    }

    pub(super) fn project_seat(&self) -> Seat {
        let cwd = || dunce::canonicalize(&self.project).unwrap_or_else(|_| self.project.clone());
        let fresh = || Surroundings { cwd: cwd(), env: run::startup_env().clone() };
        Seat {
            practice: None,
            key: None,
            surroundings: locked(&self.place).project.get_or_insert_with(fresh).clone(),
        }
    }

    /// The current directory and environment, for a use case that only looks.
    pub(super) fn surroundings(&self) -> Surroundings {
        let place = locked(&self.place);
        let practice = place.practice.as_ref().filter(|_| matches!(place.open, Some(Some(_))));
        let practice = practice.map(|(_, surroundings)| surroundings.clone());
        drop(place);
        practice.unwrap_or_else(|| self.project_seat().surroundings)
    }

    /// Has commands run in the project, until a step is opened.
    pub fn leave_practice(&self) -> Result<()> {
        self.set_open(&self.library(), &*self.store.profile()?, None);
        Ok(())
    }

    /// At the end of a track.
    pub(super) fn end_practice(&self, library: &Library, profile: &Profile) {
        Practice::leave(self.home());
        self.set_open(library, profile, None);
    }

    pub fn current_dir(&self) -> PathBuf {
        self.surroundings().cwd
    }

    pub(super) fn set_open(&self, library: &Library, profile: &Profile, open: Option<OpenPractice>) {
        let was = locked(&self.place).open.replace(open.clone());
        // A process that was not in practice leaves another's record of it alone.
        if profile.practice != open && (open.is_some() || was != Some(None)) {
            self.despite(self.record(library, store::now(), &[Action::Practice(open)]).map(drop));
        }
    }

    /// Refuses to run in a directory that has been deleted, and goes back to where the place starts.
    pub(super) fn require_directory(&self, seat: &Seat) -> Result<()> {
        if seat.surroundings.cwd.is_dir() {
            return Ok(());
        }
        let start = seat.practice.as_ref().map_or(&self.project, |practice| &practice.cwd);
        self.change(seat, |current| current.cwd.clone_from(start));
        Err(fault!(
            "tutor.directory_gone",
            path = seat.surroundings.cwd.to_string_lossy(),
            now = start.to_string_lossy()
        ))
    }

    /// Keeps what a command changed, and nothing else, as another may have run beside it.
    pub(super) fn carry(&self, seat: &Seat, outcome: &Outcome) {
        let before = &seat.surroundings;
        self.change(seat, |current| {
            if outcome.cwd != before.cwd {
                current.cwd.clone_from(&outcome.cwd);
            }
            current.env.retain(|name, _| outcome.env.contains_key(name) || !before.env.contains_key(name));
            let set = outcome.env.iter().filter(|(name, value)| before.env.get(*name) != Some(value));
            current.env.extend(set.map(|(name, value)| (name.clone(), value.clone())));
        });
    }

    fn change(&self, seat: &Seat, change: impl FnOnce(&mut Surroundings)) {
        let place = &mut *locked(&self.place);
        let current = match &seat.key {
            None => place.project.as_mut(),
            Some(key) => place.practice.as_mut().filter(|(kept, _)| kept == key).map(|(_, current)| current),
        };
        current.map(change);
    }
}

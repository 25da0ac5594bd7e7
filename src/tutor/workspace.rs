//! Where commands run: the project or a practice folder, each with its own directory and environment.
//!
//! An exercise must never land on a real repository, so only this process's own `practice: false`,
//! end of a track, or opening of a step that runs in the project takes it out of practice. What
//! another process saves can move it to another step, but never out.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::bundle::Library;
use crate::fault::{Result, fault};
use crate::learner::{Action, OpenPractice, Profile};
use crate::practice::{Catalog, Practice, drill};
use crate::run::{self, Confinement, Env, Lasting, Outcome, variables};
use crate::screen::{Memory, Surroundings};
use crate::sys::paths::expand_home;
use crate::sys::{clock, locked};
use crate::tutor::current_step::CurrentStep;
use crate::tutor::drills::open::OpenDrill;
use crate::tutor::home::Home;
use crate::tutor::timeline::Timeline;

#[derive(Default)]
pub struct Dirs {
    /// The step whose folder commands run in. The outer `None` stands until the profile is first read.
    open: Option<Option<OpenPractice>>,
    /// The caller has said `practice: false`, so it knows that it is in the project.
    chose_project: bool,
    project: Option<Seat>,
    practice: Option<(Opened, Seat)>,
    drill: Option<(Opened, Seat)>,
}

impl Dirs {
    /// A drill has a seat of its own, so that the track's shell is still there after it.
    fn seat_of(&mut self, key: &OpenPractice) -> &mut Option<(Opened, Seat)> {
        if key.track == drill::TRACK { &mut self.drill } else { &mut self.practice }
    }
}

/// One place's shell, and where it stands. Confinement is set when a shell starts, so each place has its own.
#[derive(Clone)]
struct Seat {
    surroundings: Surroundings,
    shell: Arc<Mutex<Lasting>>,
    timeline: Arc<Mutex<Timeline>>,
}

impl Seat {
    fn new(cwd: PathBuf, env: Env) -> Self {
        Self { surroundings: Surroundings::new(cwd, env), shell: Arc::default(), timeline: Arc::default() }
    }

    fn dir(&self, practice: Option<Practice>, key: Option<OpenPractice>) -> WorkingDir {
        let Self { surroundings, shell, timeline } = self.clone();
        WorkingDir { practice, key, surroundings, shell, timeline }
    }
}

/// A step as it was when it opened.
struct Opened {
    key: OpenPractice,
    index: usize,
    env: Env,
}

/// Where one command is about to run.
pub struct WorkingDir {
    pub practice: Option<Practice>,
    /// The step that the practice folder is laid out for.
    pub key: Option<OpenPractice>,
    pub surroundings: Surroundings,
    pub shell: Arc<Mutex<Lasting>>,
    pub timeline: Arc<Mutex<Timeline>>,
}

impl WorkingDir {
    pub fn confinement(&self) -> Confinement {
        self.practice.as_ref().map_or(Confinement::None, |practice| practice.confinement.clone())
    }

    /// Whether what happens here counts toward the step.
    pub fn serves(&self, current: &CurrentStep) -> bool {
        self.key == current.track.has_practice().then(|| current.key())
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

/// Where this process runs commands.
pub struct Workspace {
    pub(super) home: Arc<Home>,
    /// The client's directory.
    pub(super) project: PathBuf,
    pub(super) place: Mutex<Dirs>,
    /// While there is one, commands run in its folder.
    pub(super) drill: Mutex<Option<OpenDrill>>,
}

impl Workspace {
    pub(super) fn drill_step(&self) -> Option<CurrentStep> {
        locked(&self.drill).as_ref().and_then(|open| CurrentStep::new(open.exercise.track.clone(), 0).ok())
    }

    pub(super) fn close_drill(&self) -> Option<OpenDrill> {
        if locked(&self.place).drill.take().is_some() {
            Practice::leave_track(self.home.path(), drill::TRACK);
        }
        locked(&self.drill).take()
    }

    /// The step or drill that a line is for, and where it runs.
    pub(super) fn situation(
        &self,
        library: &Library,
        profile: &Profile,
        practice: Option<bool>,
    ) -> Result<(CurrentStep, WorkingDir)> {
        if let Some(drill) = self.drill_step() {
            return self.dir_of(library, &drill, Entry::Stay).map(|dir| (drill, dir));
        }
        let current = self.home.current(library, profile)?;
        self.dir(library, profile, &current, practice).map(|dir| (current, dir))
    }

    pub(super) fn open_step(&self, profile: &Profile) -> Option<OpenPractice> {
        locked(&self.place).open.get_or_insert_with(|| profile.practice.clone()).clone()
    }

    /// The place that commands run in now. `practice` leaves practice or returns to it first.
    fn dir(
        &self,
        library: &Library,
        profile: &Profile,
        current: &CurrentStep,
        practice: Option<bool>,
    ) -> Result<WorkingDir> {
        match (practice, self.open_step(profile)) {
            (None, None) => Ok(self.project_dir()),
            (Some(false), _) => {
                locked(&self.place).chose_project = true;
                self.set_open(library, profile, None);
                Ok(self.project_dir())
            }
            _ if current.track.has_practice() => self.enter(library, profile, current, Entry::Stay),
            (_, Some(open)) => {
                let track = Catalog::load(library, self.home.path()).require(&open.track)?;
                self.enter(
                    library,
                    profile,
                    &CurrentStep::new(track, 0)?.at_id(Some(&open.step_id), 0),
                    Entry::Stay,
                )
            }
            (Some(true), None) => Err(fault!("tutor.no_practice", track = current.track.name)),
        }
    }

    /// Whether a line is the exercise of a practice step that was never opened, as when a model takes
    /// it from a resource or from notes.
    pub(super) fn is_stray_exercise(&self, dir: &WorkingDir, current: &CurrentStep, line: &str) -> bool {
        let is_unopened = dir.practice.is_none() && current.track.has_practice();
        is_unopened && !locked(&self.place).chose_project && current.is_own_command(line)
    }

    /// Makes a step's place the one that commands run in.
    pub(super) fn enter(
        &self,
        library: &Library,
        profile: &Profile,
        current: &CurrentStep,
        entry: Entry,
    ) -> Result<WorkingDir> {
        // Set first: if the step cannot be laid out, its command must not run in the project instead.
        self.set_open(library, profile, current.track.has_practice().then(|| current.key()));
        self.dir_of(library, current, entry)
    }

    /// A step's place, without changing where commands run.
    pub(super) fn dir_of(
        &self,
        library: &Library,
        current: &CurrentStep,
        entry: Entry,
    ) -> Result<WorkingDir> {
        if !current.track.has_practice() {
            return Ok(self.project_dir());
        }
        let practice = Practice::open(
            library,
            self.home.path(),
            &current.track,
            current.index(),
            entry == Entry::Reset,
        )?;
        let (key, mut place) = (current.key(), locked(&self.place));
        let opened = || Opened { key: key.clone(), index: current.index(), env: practice.env.clone() };
        let slot = place.seat_of(&key);
        let (_, seat) = match slot.take() {
            Some((was, seat)) if was.key == key && !practice.is_fresh => slot.insert((was, seat)),
            // The shell goes on to a later step. At an earlier one, what it holds might pass the checkpoint.
            Some((was, mut seat))
                if was.key.track == key.track && was.index < current.index() && entry != Entry::Reset =>
            {
                variables::apply(&variables::changes(&was.env, &practice.env), &mut seat.surroundings.env);
                seat.surroundings.cwd.clone_from(&practice.cwd);
                locked(&seat.timeline).begin_step();
                slot.insert((opened(), seat))
            }
            _ => slot.insert((opened(), Seat::new(practice.cwd.clone(), practice.env.clone()))),
        };
        if entry != Entry::Stay {
            seat.surroundings.cwd.clone_from(&practice.cwd);
        }
        Ok(seat.dir(Some(practice), Some(key)))
    }

    pub(super) fn project_dir(&self) -> WorkingDir {
        let cwd = || dunce::canonicalize(&self.project).unwrap_or_else(|_| self.project.clone());
        let fresh = || Seat::new(cwd(), run::startup_env().clone());
        locked(&self.place).project.get_or_insert_with(fresh).dir(None, None)
    }

    /// The current directory and environment, for a use case that only looks.
    pub fn surroundings(&self) -> Surroundings {
        let place = locked(&self.place);
        let practice = place.practice.as_ref().filter(|_| matches!(place.open, Some(Some(_))));
        let practice = place.drill.as_ref().or(practice).map(|(_, seat)| seat.surroundings.clone());
        drop(place);
        practice.unwrap_or_else(|| self.project_dir().surroundings)
    }

    /// Has commands run in the project, until a step is opened.
    pub fn leave_practice(&self) -> Result<()> {
        self.set_open(&self.home.library(), &*self.home.store.profile()?, None);
        Ok(())
    }

    /// At the end of a track.
    pub(super) fn end_practice(&self, library: &Library, profile: &Profile) {
        Practice::leave(self.home.path());
        self.set_open(library, profile, None);
    }

    pub fn current_dir(&self) -> PathBuf {
        self.surroundings().cwd
    }

    pub(super) fn set_open(&self, library: &Library, profile: &Profile, open: Option<OpenPractice>) {
        let was = locked(&self.place).open.replace(open.clone());
        // A process that was not in practice leaves another's record of it alone.
        if profile.practice != open && (open.is_some() || was != Some(None)) {
            self.home.despite(self.home.record(library, clock::now(), &[Action::Practice(open)]).map(drop));
        }
    }

    /// Refuses to run in a directory that has been deleted, and goes back to where the place starts.
    pub(super) fn require_directory(&self, dir: &WorkingDir) -> Result<()> {
        if dir.surroundings.cwd.is_dir() {
            return Ok(());
        }
        let start = dir.practice.as_ref().map_or(&self.project, |practice| &practice.cwd);
        self.change(dir, |current| current.cwd.clone_from(start));
        Err(fault!(
            "tutor.directory_gone",
            path = dir.surroundings.cwd.to_string_lossy(),
            now = start.to_string_lossy()
        ))
    }

    /// Keeps what a command changed, and nothing else, as another may have run beside it.
    pub(super) fn carry(&self, dir: &WorkingDir, outcome: &Outcome, memory: Memory) {
        let before = &dir.surroundings;
        self.change(dir, |current| {
            if outcome.cwd != before.cwd {
                current.cwd.clone_from(&outcome.cwd);
            }
            variables::apply(&variables::changes(&before.env, &outcome.env), &mut current.env);
            current.memory = memory;
        });
    }

    /// The place as it stands now, which another line may have changed while this one waited for the shell.
    pub(super) fn refresh(&self, dir: &mut WorkingDir) {
        let mut now = None;
        self.change(dir, |current| now = Some(current.clone()));
        dir.surroundings = now.unwrap_or_else(|| dir.surroundings.clone());
    }

    fn change(&self, dir: &WorkingDir, change: impl FnOnce(&mut Surroundings)) {
        let place = &mut *locked(&self.place);
        let seat = match &dir.key {
            None => place.project.as_mut(),
            Some(key) => place.seat_of(key).as_mut().filter(|(was, _)| was.key == *key).map(|(_, seat)| seat),
        };
        seat.map(|seat| &mut seat.surroundings).map(change);
    }
}

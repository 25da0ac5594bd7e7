//! A track's practice folder, laid out for one step.

mod background;
mod exports;
pub mod isolation;
mod layout;
mod marker;
mod mend;
pub mod relocate;
mod snapshot;

use std::path::{Path, PathBuf};

pub use isolation::Isolation;
pub(super) use marker::kept_seed;
pub use mend::{Mended, mend};
pub use snapshot::Snapshot;

use crate::bundle::Library;
use crate::bundle::schema::track::Step;
use crate::fault::{Fault, Result, fault};
use crate::practice::{LoadedTrack, Source, consent, tree};
use crate::run::{Confinement, Env};
use exports::Exports;
use layout::Layout;
use marker::{Marker, Places};

#[derive(Clone, Debug)]
pub struct Practice {
    /// The top of the practice folder, without symbolic links.
    pub root: PathBuf,
    /// The folder that the step opens in.
    pub cwd: PathBuf,
    /// The environment that the step opens with.
    pub env: Env,
    pub confinement: Confinement,
    /// The step was laid out just now, so the learner's directory and environment start afresh.
    pub is_fresh: bool,
    /// Where the learner's earlier files went, if laying out just now replaced them.
    pub set_aside: Option<PathBuf>,
    pub(super) isolation: Isolation,
    places: Places,
    marker: Marker,
    track: LoadedTrack,
}

impl Practice {
    /// Opens a step. The current step is left as it is, unless `reset`. The step after a finished one is
    /// added on top of the learner's files. Any other is laid out from scratch.
    pub fn open(
        library: &Library,
        home: &Path,
        track: &LoadedTrack,
        index: usize,
        reset: bool,
    ) -> Result<Self> {
        let step =
            track.steps.get(index).ok_or_else(|| fault!("track.no_step", steps = track.steps.len()))?;
        if let Source::Pack(pack) = &track.source
            && !consent::is_given(home, &track.source, track.written())
        {
            return Err(fault!("pack.no_consent", track = track.name, folder = pack.to_string_lossy()));
        }
        let places = Places::of(home, track.key())?;
        let _lock = places.lock()?;
        relocate::follow(&places);
        let layout = Layout { library, track, places: &places };
        let found = places.marker().filter(|marker| !reset && marker.is_of(track));
        let (mut marker, is_fresh, set_aside) = match found {
            Some(marker) if marker.step == step.id && (marker.prepared || !layout.can_prepare(step)) => {
                (marker, false, None)
            }
            found => {
                let (marker, set_aside) = layout.lay_out(index, found)?;
                (marker, true, set_aside)
            }
        };
        let started = layout.ensure_running(step, &mut marker)?;
        if let Some(seed) = track.seed().filter(|_| is_fresh) {
            places.keep_seed(seed)?;
        }
        if is_fresh || started {
            places.save(&marker)?;
        }
        let isolation = layout.isolation(&marker);
        isolation.write_private_files()?;
        Ok(Self {
            root: places.root.clone(),
            cwd: tree::real_path(&places.root, layout::dir_of(step))
                .filter(|dir| dir.is_dir())
                .unwrap_or_else(|| places.root.clone()),
            env: marker.exports.apply(isolation.env()),
            confinement: isolation.confinement(),
            is_fresh,
            set_aside,
            isolation,
            places,
            marker,
            track: track.clone(),
        })
    }

    /// Records that the step was passed, so that the next one keeps the learner's files. A `replay`
    /// track also keeps what they have exported in `env`.
    pub fn mark_done(&self, env: &Env) -> Result<()> {
        let _lock = self.places.lock()?;
        // Another process may have moved on meanwhile.
        let Some(mut marker) = self.places.marker().filter(|marker| marker.step == self.marker.step) else {
            return Ok(());
        };
        background::stop(&self.root);
        marker.done = true;
        marker.exports = Exports::between(&self.isolation.env(), env, &self.track);
        self.places.save(&marker)
    }

    /// Forces a fresh layout on the next open if the folder holds `step` solved, or with `None` any solved
    /// step. Otherwise that step's checkpoint would pass on old work.
    pub fn unsolve(home: &Path, track: &LoadedTrack, step: Option<&Step>) -> Result<()> {
        let Some(places) = Places::existing(home, track.key())? else {
            return Ok(());
        };
        let _lock = places.lock()?;
        let is_solved = |marker: &Marker| marker.done && step.is_none_or(|step| step.id == marker.step);
        let solved = places.marker().filter(is_solved);
        solved.map_or(Ok(()), |marker| places.save(&Marker { step: String::new(), done: false, ..marker }))
    }

    /// Whether a path is the practice folder or inside it, once links are followed.
    pub fn contains(&self, path: &Path) -> bool {
        dunce::canonicalize(path).is_ok_and(|path| path.starts_with(&self.root))
    }

    /// Ends the background command of any step in `home`, for a learner who has left practice for good.
    pub fn leave(home: &Path) {
        if let Ok(home) = dunce::canonicalize(home) {
            background::stop(&home);
        }
    }

    /// The same for one track.
    pub fn leave_track(home: &Path, track: &str) {
        Places::existing(home, track).into_iter().flatten().for_each(|places| background::stop(&places.root));
    }

    /// When the step was laid out. A file that is newer is the learner's work.
    pub fn opened_at(&self) -> Option<std::time::SystemTime> {
        self.places.marked_at()
    }

    /// The port of the step's background command.
    pub fn port(&self) -> Option<u16> {
        self.marker.port
    }

    /// Whether this process owns the step's background command, and the step still needs it.
    pub fn needs_keeping(&self) -> bool {
        let is_same = |now: Marker| !now.done && now.background == self.marker.background;
        background::is_ours(&self.root) && self.places.marker().is_some_and(is_same)
    }

    /// Whether the step's background command was started and has been ended.
    pub(super) fn has_stopped(&self) -> bool {
        self.marker.background.is_some_and(background::has_stopped)
    }

    /// The top of the folder that this is, or is a copy of.
    pub(super) fn original(&self) -> &Path {
        &self.places.root
    }

    /// The same step in a throwaway copy of its folder.
    pub(super) fn copied(&self) -> Result<(tree::Scratch, Self)> {
        self.elsewhere(|root| tree::copy(&self.root, root))
    }

    /// The same step in a throwaway folder, which `fill` lays out.
    pub(super) fn elsewhere(
        &self,
        fill: impl FnOnce(&Path) -> std::io::Result<()>,
    ) -> Result<(tree::Scratch, Self)> {
        let made = tree::Scratch::within(self.scratch()).and_then(|scratch| {
            let root =
                tree::make_folders(scratch.path(), Path::new(self.root.file_name().unwrap_or_default()))?;
            fill(&root).map(|()| (scratch, root))
        });
        let (scratch, root) = made.map_err(|error| Fault::writing(self.scratch(), &error))?;
        let isolation = Isolation {
            root: root.clone(),
            private: scratch.path().join(".private"),
            ..self.isolation.clone()
        };
        isolation.write_private_files()?;
        let cwd = root.iter().chain(self.cwd.strip_prefix(&self.root).into_iter().flatten()).collect();
        let (env, confinement) = (self.marker.exports.apply(isolation.env()), isolation.confinement());
        Ok((scratch, Self { root, cwd, env, confinement, isolation, ..self.clone() }))
    }

    /// A folder for throwaway copies, which no command in practice can write to.
    pub fn scratch(&self) -> &Path {
        &self.places.state
    }
}

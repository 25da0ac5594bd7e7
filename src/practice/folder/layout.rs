//! Lays out a step's files, modes and setup. A cold start first lays out every earlier step.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::track::Step;
use crate::fault::{Fault, Result, fault};
use crate::practice::folder::exports::Exports;
use crate::practice::folder::marker::{Marker, Places};
use crate::practice::folder::{Isolation, background};
use crate::practice::{LoadedTrack, tree};
use crate::run::{self, Lasting, Options};
use crate::screen::{self, Clearance, Cleared, Surroundings};

const SETUP_LIMIT: Duration = Duration::from_secs(120);
const STRICT_POSIX: &str = "set -e; ";
const STRICT_POWERSHELL: &str =
    "$ErrorActionPreference = 'Stop'; $PSNativeCommandUseErrorActionPreference = $true\n";

pub fn dir_of(step: &Step) -> &Path {
    Path::new(step.dir.as_deref().unwrap_or_default())
}

pub struct Layout<'a> {
    pub library: &'a Library,
    pub track: &'a LoadedTrack,
    pub places: &'a Places,
}

impl Layout<'_> {
    pub fn isolation(&self, marker: &Marker) -> Isolation {
        let step = self.track.steps.iter().find(|step| step.id == marker.step);
        let variables = self.track.env.iter().chain(step.iter().flat_map(|step| &step.env));
        Isolation {
            root: self.places.root.clone(),
            private: self.places.private.clone(),
            port: marker.port,
            variables: variables.map(|(name, value)| (name.clone(), value.clone())).collect(),
            path: step.iter().flat_map(|step| &step.path).chain(&self.track.path).cloned().collect(),
        }
    }

    pub fn ensure_running(&self, step: &Step, marker: &mut Marker) -> Result<bool> {
        let start = |command: &str, marker: &Marker| {
            let (root, inside) = (&self.places.root, self.places.root.join(dir_of(step)));
            let (line, options) =
                self.clear(step, command, if inside.is_dir() { &inside } else { root }, marker)?;
            run::start(&line, &options)
        };
        let failed = fault!("practice.background_failed", track = self.track.name, step = step.id);
        background::ensure_running(self.places, step, marker, start, failed)
    }

    /// Whether the step's commands can run here. If not, it gets its files alone, and can be skipped.
    pub fn can_prepare(&self, step: &Step) -> bool {
        let has_own_setup = step.setup.is_some() && step.windows_setup.is_some();
        let is_foreign = || !has_own_setup && self.track.line(step).shell_warning.is_some();
        let runs_something = step.setup.is_some() || step.background.is_some();
        self.track.missing(step).is_empty() && !(runs_something && is_foreign())
    }

    /// Lays out the step, given the existing marker. Also returns where the learner's files were moved.
    pub fn lay_out(&self, index: usize, found: Option<Marker>) -> Result<(Marker, Option<PathBuf>)> {
        let steps = self.track.steps.get(..=index).and_then(<[Step]>::split_last);
        let (step, earlier) = steps.ok_or_else(|| fault!("track.no_step", steps = self.track.steps.len()))?;
        let untouched = self.places.marker().and_then(|marker| marker.untouched);
        background::stop(&self.places.root);
        self.places.forget()?;
        let follows =
            |marker: &Marker| marker.done && earlier.last().is_some_and(|last| last.id == marker.step);
        if let Some(mut marker) = found.filter(follows) {
            marker.untouched = None;
            // The learner's changes may make the setup fail. If so, fall back to a cold start.
            if self.add(step, &mut marker).is_ok() {
                return Ok((marker, None));
            }
        }
        let is_untouched = untouched.is_some_and(|digest| digest == self.places.digest());
        let set_aside = if is_untouched { None } else { self.writing(self.places.set_aside())? };
        match self.cold(earlier, step) {
            Ok(marker) => Ok((marker, set_aside)),
            Err(fault) => {
                // Clear the partial layout, or each retry would set it aside and evict the learner's.
                self.writing(tree::clear(&self.places.root))?;
                Err(fault)
            }
        }
    }

    fn cold(&self, earlier: &[Step], step: &Step) -> Result<Marker> {
        let root = &self.places.root;
        self.writing(tree::clear(root).and_then(|()| tree::clear(&self.places.private)))?;
        self.writing(tree::write_files(root, &self.track.files))?;
        let mut marker = Marker::new(self.track);
        let mut is_whole = true;
        for step in earlier {
            match self.add(step, &mut marker) {
                Ok(()) if self.track.replay && marker.prepared => self.replay(step, &mut marker)?,
                Ok(()) => is_whole &= marker.prepared,
                // Ignore the failure: an earlier step was not set up, because a program is missing.
                Err(_) if !is_whole => {}
                Err(fault) => return Err(fault),
            }
        }
        self.add(step, &mut marker)?;
        marker.untouched = Some(self.places.digest());
        Ok(marker)
    }

    /// Adds one step's layer to the folder.
    fn add(&self, step: &Step, marker: &mut Marker) -> Result<()> {
        let root = &self.places.root;
        (marker.step, marker.done, marker.prepared) = (step.id.clone(), false, self.can_prepare(step));
        (marker.port, marker.background) =
            (step.background.as_ref().and_then(|_| background::free_port(0)), None);
        if !self.track.replay {
            marker.exports = Exports::default();
        }
        self.isolation(marker).write_private_files()?;
        self.writing(tree::make_folder(root).and_then(|()| tree::write_files(root, &step.files)))?;
        for tool in self.track.tools(step).filter_map(|(path, _)| tree::real_path(root, Path::new(path))) {
            self.writing(tree::set_mode(&tool, 0o755))?;
        }
        // Set children's modes first, since a folder's mode may lock us out of it.
        for (path, mode) in step.modes.iter().rev() {
            if let Some((path, mode)) =
                tree::real_path(root, Path::new(path)).zip(u32::from_str_radix(mode, 8).ok())
            {
                self.writing(tree::set_mode(&path, mode & 0o1777))?;
            }
        }
        let setup = self.track.variant(step.setup.as_ref(), step.windows_setup.as_ref());
        if let Some(setup) = setup.filter(|_| marker.prepared) {
            self.set_up(step, setup, marker)?;
        }
        if !tree::real_path(root, dir_of(step)).is_some_and(|dir| dir.is_dir()) {
            self.writing(tree::make_folders(root, dir_of(step)))?;
        }
        Ok(())
    }

    fn set_up(&self, step: &Step, setup: &str, marker: &Marker) -> Result<()> {
        let strict = if self.track.language() == Shell::Posix { STRICT_POSIX } else { STRICT_POWERSHELL };
        let (line, options) = self.clear(step, &format!("{strict}{setup}"), &self.places.root, marker)?;
        let outcome = run::execute(&line, &options)?;
        if outcome.succeeded() {
            return Ok(());
        }
        let said = if outcome.stderr.trim().is_empty() { &outcome.stdout } else { &outcome.stderr };
        Err(fault!(
            "practice.setup_failed",
            track = self.track.name,
            step = step.id,
            timed_out = outcome.timed_out,
            said = run::excerpt(said.trim(), 600).text,
        ))
    }

    /// Runs an earlier step's solution. Its exit code is ignored, as a merge conflict may be the point.
    fn replay(&self, step: &Step, marker: &mut Marker) -> Result<()> {
        let cwd = self.places.root.join(dir_of(step));
        let (line, _) = self.clear(step, &self.track.line(step).command, &cwd, marker)?;
        self.ensure_running(step, marker)?;
        let outcome =
            Lasting::default().run(&line, &self.options(marker).pressing(step.keys_for(&step.command)));
        background::stop(&self.places.root);
        marker.exports = Exports::between(&self.isolation(marker).env(), &outcome?.env, self.track);
        Ok(())
    }

    fn options(&self, marker: &Marker) -> Options<'static> {
        let isolation = self.isolation(marker);
        Options {
            confinement: isolation.confinement(),
            timeout: SETUP_LIMIT,
            ..Options::new(marker.exports.apply(isolation.env()))
        }
    }

    /// Screens a track's own command. Choosing the track, or consenting to its pack, counts as confirmation.
    pub fn clear(
        &self,
        step: &Step,
        line: &str,
        cwd: &Path,
        marker: &Marker,
    ) -> Result<(Cleared, Options<'static>)> {
        let options = self.options(marker);
        let surroundings = Surroundings::new(cwd.to_owned(), options.env.clone());
        let screening = screen::screen(self.library, line, self.track.language(), &surroundings);
        // A server counts as interactive, as it never ends.
        let cleared =
            screening.clear(Clearance { confirmed: true, may_interact: true }).ok_or_else(|| {
                let why = screening.findings.first().map(|finding| &finding.why);
                fault!("practice.refused", track = self.track.name, step = step.id, why = why)
            })?;
        Ok((cleared, options))
    }

    fn writing<T>(&self, result: io::Result<T>) -> Result<T> {
        result.map_err(|error| Fault::writing(&self.places.root, &error))
    }
}

//! A track, with where it came from and the platform that it is followed on.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use crate::bundle::schema::checkpoint::{Check, Checkpoint};
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::track::{Step, Track, TrackShell};
use crate::bundle::{Library, Loaded};
use crate::run::{self, Platform};
use crate::screen::{self, Surroundings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Builtin,
    /// An installed pack's folder. Its setup commands need consent.
    Pack(PathBuf),
    /// A file in `roadmaps/`.
    Roadmap(PathBuf),
    /// A folder that its author has asked to check.
    Draft,
}

/// It dereferences to the track, and is cheap to clone. Steps are counted from 0.
#[derive(Clone, Debug)]
pub struct LoadedTrack {
    track: Loaded<Track>,
    /// For a generated track: its templates, and the seed that filled them in.
    made_from: Option<(Loaded<Track>, u64)>,
    pub source: Source,
    pub platform: Platform,
}

impl Deref for LoadedTrack {
    type Target = Track;

    fn deref(&self) -> &Track {
        &self.track
    }
}

/// A probe that the screen does not find read-only.
pub struct RefusedProbe {
    pub step: usize,
    pub probe: String,
    pub why: String,
}

impl LoadedTrack {
    pub fn new(track: Track, source: Source, platform: Platform) -> Self {
        Self { track: Loaded::Pack(Arc::new(track), PathBuf::new()), made_from: None, source, platform }
    }

    pub(super) fn held(track: Loaded<Track>, platform: Platform) -> Self {
        let source = match &track {
            Loaded::Builtin(_) => Source::Builtin,
            Loaded::Pack(_, folder) => Source::Pack(folder.clone()),
        };
        Self { track, made_from: None, source, platform }
    }

    /// The same track with other steps or texts.
    pub(super) fn changed(&self, track: Track) -> Self {
        Self { track: Loaded::Pack(Arc::new(track), PathBuf::new()), ..self.clone() }
    }

    pub(super) fn generated(&self, track: Track, seed: u64) -> Self {
        Self { made_from: Some((self.track.clone(), seed)), ..self.changed(track) }
    }

    /// As its author wrote it, which is what a user agrees to.
    pub fn written(&self) -> &Track {
        self.made_from.as_ref().map_or(&self.track, |(written, _)| written)
    }

    pub fn seed(&self) -> Option<u64> {
        self.made_from.as_ref().map(|(_, seed)| *seed)
    }

    pub fn is_builtin(&self) -> bool {
        self.source == Source::Builtin
    }

    /// Whether it runs in a practice folder, and not in the project.
    pub fn has_practice(&self) -> bool {
        let lays_out = |step: &Step| {
            let commands = [&step.setup, &step.windows_setup, &step.background, &step.dir];
            !step.files.is_empty()
                || commands.into_iter().any(Option::is_some)
                || checks(step).iter().any(|check| check.script.is_some() || check.again)
                || self.has_own_shell(step)
        };
        self.is_builtin()
            || self.written().is_generated()
            || self.replay
            || !self.files.is_empty()
            || self.steps.iter().any(lays_out)
    }

    /// Whether the step's checkpoint looks at what the learner's command prints.
    pub fn judges_output(&self, index: usize) -> bool {
        self.steps.get(index).is_some_and(|step| checks(step).iter().any(|check| check.output))
    }

    fn has_own_shell(&self, step: &Step) -> bool {
        !(self.env.is_empty() && self.path.is_empty() && step.env.is_empty() && step.path.is_empty())
    }

    /// Whether miyagi must run the learner's line, to see it or to give it the track's variables.
    pub fn needs_the_line(&self, step: &Step) -> bool {
        self.has_own_shell(step) || checks(step).iter().any(|check| check.output || check.again)
    }

    /// The language of its commands, setup and probes on this platform.
    pub fn language(&self) -> Shell {
        if self.shell == TrackShell::Powershell { Shell::Powershell } else { self.platform.shell }
    }

    /// The Windows form of a line, where that is the platform and there is one.
    pub(super) fn variant<'a>(
        &self,
        line: Option<&'a String>,
        windows: Option<&'a String>,
    ) -> Option<&'a str> {
        windows.filter(|_| self.platform.shell == Shell::Powershell).or(line).map(String::as_str)
    }

    /// A check's `probe` or `script`, and its `equals_probe`. On Windows, `windows` replaces the first.
    pub(super) fn commands_of<'a>(&self, check: &'a Check) -> (Option<&'a str>, Option<&'a str>) {
        let (subject, equals) = (check.probe.as_ref().or(check.script.as_ref()), check.equals_probe.as_ref());
        match (subject, equals) {
            (Some(_), _) => (self.variant(subject, check.windows.as_ref()), equals.map(String::as_str)),
            (None, Some(_)) => (None, self.variant(equals, check.windows.as_ref())),
            (None, None) => (None, None),
        }
    }

    /// The step's commands for this platform, except probes, each with its YAML key.
    pub fn own_commands<'a>(&self, step: &'a Step) -> Vec<(&'static str, &'a str)> {
        let scripts = checks(step).into_iter().filter(|check| check.script.is_some());
        let commands = [
            ("command", self.variant(Some(&step.command), step.windows.as_ref())),
            ("setup", self.variant(step.setup.as_ref(), step.windows_setup.as_ref())),
            ("background", step.background.as_deref()),
        ];
        let all = commands.into_iter().chain(scripts.map(|check| ("check", self.commands_of(check).0)));
        all.filter_map(|(key, line)| Some((key, line?))).collect()
    }

    /// This platform's probes that the screen refuses as not read-only.
    pub fn refused_probes(&self, library: &Library) -> Vec<RefusedProbe> {
        // A refusal quotes the expanded command, so set each variable to `$NAME` to keep its value private.
        let mut env = run::startup_env().clone();
        for (name, value) in
            env.iter_mut().filter(|(name, _)| !["HOME", "USERPROFILE"].contains(&name.as_str()))
        {
            *value = format!("${name}");
        }
        let surroundings = Surroundings::new(std::env::temp_dir(), env);
        let mut refused = Vec::new();
        for (step, check) in self
            .steps
            .iter()
            .enumerate()
            .flat_map(|(n, step)| checks(step).into_iter().map(move |check| (n, check)))
        {
            let (subject, equals) = self.commands_of(check);
            for probe in subject.filter(|_| check.probe.is_some()).into_iter().chain(equals) {
                let screening = screen::screen(library, probe, self.language(), &surroundings);
                if !screening.read_only {
                    let why = screening.why_not_read_only.unwrap_or_default();
                    refused.push(RefusedProbe { step, probe: probe.to_owned(), why });
                }
            }
        }
        refused
    }

    /// Drops each checkpoint that has a refused probe, since its other checks alone could pass wrongly.
    pub(super) fn without(self, refused: &[RefusedProbe]) -> Self {
        if refused.is_empty() {
            return self;
        }
        let mut track = Track::clone(&self);
        for probe in refused {
            if let Some(step) = track.steps.get_mut(probe.step) {
                (step.check, step.challenge) = (None, None);
            }
        }
        self.changed(track)
    }
}

/// Every check of a step, those under `then` included.
pub(super) fn checks(step: &Step) -> Vec<&Check> {
    let mut found: Vec<&Check> =
        step.check.iter().flat_map(|checkpoint: &Checkpoint| &checkpoint.all).collect();
    let mut next = 0;
    while let Some(&check) = found.get(next) {
        found.extend(&check.then);
        next += 1;
    }
    found
}

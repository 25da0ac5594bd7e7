//! Plays one track.

use std::path::Path;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::track::{Step, TrackShell};
use crate::fault::{Fault, Result, fault};
use crate::practice::checkpoint::{self, Attempt, Judgement, Scene};
use crate::practice::folder::Snapshot;
use crate::practice::proof::empty_files::EmptyFiles;
use crate::practice::proof::{Failure, StepProof, Trial};
use crate::practice::rehearsal::{Played, Rehearsal};
use crate::practice::solution::Solution;
use crate::practice::tree::{self, Scratch};
use crate::practice::{LoadedTrack, Practice};
use crate::run::variables::{self, Change};
use crate::run::{self, Env, Lasting};

/// Plays the track in order with every trial or, if `cold`, each step without the work of those before.
pub fn walk_track(
    library: &Library,
    track: &LoadedTrack,
    cold: bool,
    on_step: &dyn Fn(&StepProof),
) -> Vec<StepProof> {
    let mut proofs = unproved(track);
    let temporary = std::env::temp_dir();
    let home = Scratch::within(&temporary).map_err(|error| Fault::writing(&temporary, &error));
    let sitting = &mut Sitting::default();
    let last = proofs.iter().rposition(|proof| proof.missing.is_empty());
    for ((index, step), proof) in track.steps.iter().enumerate().zip(&mut proofs) {
        // A replay track's last cold start runs every earlier step, so it covers the rest. The first step,
        // and a track with no practice folder, have no separate cold start.
        let is_covered =
            cold && if track.replay { Some(index) != last } else { index == 0 || !track.has_practice() };
        match &home {
            _ if is_covered || !proof.missing.is_empty() => {}
            Ok(home) => Player {
                library,
                home: home.path(),
                track,
                index,
                step,
                cold,
                has_played: false,
                proof,
                sitting,
            }
            .walk(),
            Err(fault) => proof.failures.push(Failure::trouble(Trial::Open, cold, fault)),
        }
        if !cold {
            on_step(proof);
        }
    }
    home.iter().for_each(|home| Practice::leave(home.path()));
    proofs
}

fn unproved(track: &LoadedTrack) -> Vec<StepProof> {
    let mut missing: Vec<String> = Vec::new();
    let proof = |(index, step): (usize, &Step)| {
        // Where steps build on each other, one that cannot be played stops the rest.
        if !track.replay || missing.is_empty() {
            missing = track.missing(step).into_iter().map(|missing| missing.program).collect();
        }
        StepProof {
            track: track.name.clone(),
            step: index + 1,
            id: step.id.clone(),
            has_checkpoint: step.check.is_some(),
            needs_confirmation: false,
            missing: missing.clone(),
            failures: Vec::new(),
        }
    };
    track.steps.iter().enumerate().map(proof).collect()
}

impl Failure {
    pub fn new(trial: Trial, cold: bool) -> Self {
        Self { trial, cold, command: None, said: None, miss: None, trouble: None }
    }

    pub fn trouble(trial: Trial, cold: bool, fault: &Fault) -> Self {
        Self { trouble: Some(fault.to_string()), ..Self::new(trial, cold) }
    }
}

struct Player<'a> {
    library: &'a Library,
    home: &'a Path,
    track: &'a LoadedTrack,
    index: usize,
    step: &'a Step,
    cold: bool,
    /// An answer has been run since the step opened.
    has_played: bool,
    proof: &'a mut StepProof,
    sitting: &'a mut Sitting,
}

/// What a learner's shell would bring from one step to the next.
#[derive(Default)]
struct Sitting {
    exports: Vec<Change>,
    shell: Lasting,
}

impl Player<'_> {
    fn walk(mut self) {
        if let Err(fault) = self.trials() {
            self.proof.failures.push(Failure::trouble(Trial::Open, self.cold, &fault));
        }
    }

    fn open(&self) -> Result<Practice> {
        let mut practice = Practice::open(self.library, self.home, self.track, self.index, false)?;
        variables::apply(&self.sitting.exports, &mut practice.env);
        Ok(practice)
    }

    fn trials(&mut self) -> Result<()> {
        let practice = self.open()?;
        if practice.set_aside.is_some() && !self.cold && self.follows_on() {
            return Err(fault!("walk.setup_cannot_follow"));
        }
        let mut snapshot = Snapshot::take(&practice)?;
        self.expect_miss(Trial::Untouched, &practice);
        if !self.cold && self.step.check.is_some() {
            self.answers(&mut snapshot)?;
        }
        let solution = match self.track.line(self.step) {
            Solution { keys: Some(_), .. } => self.step.command.clone(),
            Solution { command, .. } => command,
        };
        let (practice, env) = self.play(Trial::Solution, &solution, &mut snapshot)?;
        let empty_files = EmptyFiles::between(snapshot.path(), &practice.root)
            .filter(|_| !self.cold && self.step.check.is_some());
        if let Some(empty_files) = empty_files {
            let mut solved = Snapshot::take(&practice)?;
            snapshot.restore()?;
            empty_files.apply(&practice.root).map_err(|error| Fault::writing(&practice.root, &error))?;
            self.expect_miss(Trial::EmptyFiles, &self.open()?);
            solved.restore()?;
        }
        if self.cold {
            // Undo the solution, so that the next step's layer is added as in a cold start.
            snapshot.restore()?;
        } else {
            self.sitting.exports.extend(variables::changes(&practice.env, &env));
        }
        practice.mark_done(&env)
    }

    /// Whether the step before was played, so that this one should have been added to its files.
    fn follows_on(&self) -> bool {
        let before = self.index.checked_sub(1).and_then(|before| self.track.steps.get(before));
        before.is_some_and(|step| self.track.missing(step).is_empty())
    }

    fn answers(&mut self, snapshot: &mut Snapshot) -> Result<()> {
        // `wrong` and `right` lines have no Windows form, so skip a POSIX track's under PowerShell.
        if self.track.shell == TrackShell::Posix && self.track.language() == Shell::Powershell {
            return Ok(());
        }
        let step = self.step;
        let wrong = step.wrong.iter().map(|wrong| (Trial::Wrong, wrong.line()));
        for (trial, line) in wrong.chain(step.right.iter().map(|line| (Trial::Right, line.trim_end()))) {
            self.play(trial, line, snapshot)?;
        }
        Ok(())
    }

    fn judge(&self, practice: &Practice, cwd: &Path, env: &Env, last: Option<Attempt>) -> Option<Judgement> {
        checkpoint::judge(
            self.library,
            self.track,
            self.step,
            &Scene { practice: Some(practice), cwd, env, last },
        )
    }

    /// Judges the folder as it is, after a command that printed nothing.
    fn expect_miss(&mut self, trial: Trial, practice: &Practice) {
        let last = Some(Attempt::printed(""));
        if self.judge(practice, &practice.cwd, &practice.env, last).is_some_and(|judgement| judgement.passed)
        {
            self.proof.failures.push(Failure::new(trial, self.cold));
        }
    }

    /// Runs one answer from the step's initial state, and returns the environment that it left.
    fn play(&mut self, trial: Trial, line: &str, snapshot: &mut Snapshot) -> Result<(Practice, Env)> {
        if std::mem::replace(&mut self.has_played, true) {
            snapshot.restore()?;
        }
        let practice = self.open()?;
        let failure = Failure { command: Some(line.to_owned()), ..Failure::new(trial, self.cold) };
        let rehearsal = Rehearsal { library: self.library, track: self.track, step: self.step };
        let start = |root: &Path| tree::copy(snapshot.path(), root);
        let Played { outcome, judgement, needed_confirmation, shell } =
            match rehearsal.play(&practice, line, &start) {
                Ok(played) => played,
                Err(fault) => {
                    self.proof.failures.push(Failure { trouble: Some(fault.to_string()), ..failure });
                    return Ok((practice.clone(), practice.env));
                }
            };
        let passed = judgement.as_ref().map_or(outcome.succeeded(), |judgement| judgement.passed);
        if passed == (trial == Trial::Wrong) {
            let said = Some(run::excerpt(outcome.stderr.trim(), 600).text).filter(|said| !said.is_empty());
            self.proof.failures.push(Failure {
                said,
                miss: judgement.and_then(|judgement| judgement.miss),
                ..failure
            });
        }
        if trial == Trial::Solution {
            self.proof.needs_confirmation = needed_confirmation;
            self.sitting.shell = shell;
        }
        Ok((practice, outcome.env))
    }
}

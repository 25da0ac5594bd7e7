//! Proves checkpoints by playing their tracks in a temporary folder, as a learner would.

pub mod empty_files;
pub mod player;

use std::collections::BTreeSet;
use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use serde::Serialize;

use crate::bundle::Library;
use crate::practice::LoadedTrack;
use crate::practice::checkpoint::Miss;

/// One way in which a step is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Trial {
    /// It must open.
    Open,
    /// It must fail before anything is done.
    Untouched,
    /// It must pass after the solution, or without a checkpoint the solution must succeed.
    Solution,
    /// It must fail if the files that the solution writes are left empty.
    EmptyFiles,
    Wrong,
    Right,
    /// A drill must have other answers on other seeds, and on its unseen data.
    Varies,
}

#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    pub trial: Trial,
    /// The step was opened without doing the ones before it.
    pub cold: bool,
    pub command: Option<String>,
    /// What the command wrote to stderr.
    pub said: Option<String>,
    pub miss: Option<Miss>,
    /// Why the trial could not be made.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct StepProof {
    /// Empty for a drill, whose `step` is a seed.
    pub track: String,
    /// From 1.
    pub step: usize,
    pub id: String,
    pub has_checkpoint: bool,
    /// The learner will be asked to confirm the solution.
    pub needs_confirmation: bool,
    /// The step was skipped for want of these programs.
    pub missing: Vec<String>,
    pub failures: Vec<Failure>,
}

#[derive(Debug, Default, Serialize)]
pub struct Proof {
    /// Checkpoints that passed every trial.
    pub proved: usize,
    /// Steps that did not, with a checkpoint or without.
    pub failed: usize,
    pub skipped: usize,
    pub missing_programs: BTreeSet<String>,
    pub steps: Vec<StepProof>,
}

/// Walks the tracks, several at a time. `on_step` is told of each step once it has been played in order.
pub fn walk(library: &Library, tracks: &[LoadedTrack], on_step: &(dyn Fn(&StepProof) + Sync)) -> Proof {
    let passes: Vec<(&LoadedTrack, bool)> =
        tracks.iter().flat_map(|track| [(track, false), (track, true)]).collect();
    let mut walked =
        in_parallel(&passes, |(track, cold)| player::walk_track(library, track, *cold, on_step)).into_iter();
    let mut proof = Proof::default();
    while let Some((in_order, cold)) = walked.next().zip(walked.next()) {
        for (mut step, cold) in in_order.into_iter().zip(cold) {
            // Report cold-start failures only if the in-order run passed, to avoid duplicates.
            if step.failures.is_empty() {
                step.failures = cold.failures;
            }
            proof.add(step);
        }
    }
    proof
}

impl Proof {
    pub fn add(&mut self, step: StepProof) {
        self.missing_programs.extend(step.missing.iter().cloned());
        if !step.failures.is_empty() {
            self.failed += 1;
        } else if !step.missing.is_empty() {
            self.skipped += 1;
        } else if step.has_checkpoint {
            self.proved += 1;
        }
        self.steps.push(step);
    }
}

/// The result of each job, in their order.
pub fn in_parallel<J: Sync, R: Send + Sync>(jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    let (next, results) = (AtomicUsize::new(0), jobs.iter().map(|_| OnceLock::new()).collect::<Vec<_>>());
    // Use more workers than cores, since tracks spend time waiting for servers and timers.
    let workers = (thread::available_parallelism().map_or(1, NonZero::get) + 2).min(8);
    thread::scope(|scope| {
        for _ in 0..workers.min(jobs.len()) {
            scope.spawn(|| {
                while let Some((job, result)) =
                    jobs.iter().zip(&results).nth(next.fetch_add(1, Ordering::Relaxed))
                {
                    result.get_or_init(|| work(job));
                }
            });
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

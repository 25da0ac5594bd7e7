//! What one line comes to in a drill.

use crate::bundle::Library;
use crate::bundle::schema::keys;
use crate::fault::Result;
use crate::learner::skills::Typist;
use crate::practice::Practice;
use crate::sys::locked;
use crate::tutor::current_step::HINTS;
use crate::tutor::drills::Drills;
use crate::tutor::drills::open::{DrillResult, OpenDrill};
use crate::tutor::trail::Line;
use crate::tutor::trial::TrialView;

impl Drills {
    /// Takes `trial`, which is of the learner's own data, further. `None` once the drill is over.
    pub(in crate::tutor) fn judge(
        &self,
        library: &Library,
        practice: &Practice,
        line: &Line,
        trial: &mut TrialView,
    ) -> Result<Option<DrillResult>> {
        let mut slot = locked(&self.workspace.drill);
        let Some(open) = slot.as_mut().filter(|open| !open.is_over) else { return Ok(None) };
        open.is_begun = true;
        if line.typed_by == Typist::Model {
            open.attempt.typed_by = Typist::Model;
        }
        if line.looks_up {
            open.attempt.hints = HINTS;
        }
        let (exercise, moves) = (open.exercise.clone(), open.trail.add(line, line.moves(practice)));
        let mut result = DrillResult::default();
        if exercise.has_afterwards() {
            (trial.passed, trial.is_a_look, trial.miss) = (!trial.is_a_look && !line.only_looks, true, None);
        } else if trial.passed
            && line.screening.read_only
            && open.attempt.misses > 0
            && !exercise.track.judges_output(0)
        {
            // The files are as they were when the method last failed.
            (trial.passed, trial.is_a_look) = (false, true);
        }
        if trial.passed && exercise.drill.method {
            let unseen = exercise.unseen(library, practice.scratch(), open.attempt.misses.into());
            match unseen.and_then(|unseen| unseen.breaks(library, &moves)) {
                Ok(broken) => result.broken = broken,
                Err(fault) => result.trouble = Some(fault.to_string()),
            }
            trial.passed = result.broken.is_none() && result.trouble.is_none();
            trial.is_a_look = true;
        }
        let is_a_guess = trial.miss.as_ref().is_some_and(|miss| miss.subject == "output")
            || !line.worked
            || trial.is_dead_end;
        if result.broken.is_some() || (!trial.passed && !trial.is_a_look && is_a_guess && !line.only_looks) {
            open.attempt.misses = open.attempt.misses.saturating_add(1);
        }
        if !trial.passed {
            return Ok(Some(DrillResult { attempt: open.attempt.clone(), counts: open.counts, ..result }));
        }
        open.attempt.passed = true;
        Ok(Some(DrillResult { other_way: other_way(open, line.text), ..self.end(open)? }))
    }
}

/// Of the drill's first answers, the one least like the learner's.
fn other_way(open: &OpenDrill, typed: &str) -> Option<String> {
    let step = open.exercise.step();
    let likeness = |line: &&String| (strsim::sorensen_dice(line, typed) * 1e3) as u32;
    let others = [&step.command].into_iter().chain(&step.right).filter(|line| line.trim() != typed.trim());
    others.take(2).min_by_key(likeness).map(|line| keys::shown(line))
}

//! What follows from trying a step: what is saved, and what the card says.

use serde::Serialize;

use crate::bundle::Library;
use crate::fault::Result;
use crate::learner::{Action, Award, Profile, Receipt, StoredCommand, Trial};
use crate::practice::checkpoint::{Judgement, Miss};
use crate::run::Env;
use crate::screen;
use crate::sys::clock::Now;
use crate::tutor::current_step::CurrentStep;
use crate::tutor::workspace::{WorkingDir, Workspace};

#[derive(Clone, Debug, Serialize)]
pub struct TrialView {
    /// `None` for a step with no checkpoint, which its own command passes.
    pub criterion: Option<String>,
    pub passed: bool,
    pub miss: Option<Miss>,
    /// The line was a look around, and no try at the step, so its miss goes unmentioned.
    pub is_a_look: bool,
    /// The author's words on the mistake that was made.
    pub misunderstanding: Option<String>,
    /// The step's solution no longer works.
    pub is_dead_end: bool,
    pub saved: bool,
    pub award: Award,
    pub track: String,
    pub step_index: usize,
    pub total_steps: usize,
    /// The step that follows, if one does.
    pub next_topic: Option<String>,
    pub left_practice: bool,
}

impl TrialView {
    pub(super) fn new(current: &CurrentStep, judgement: Judgement) -> Self {
        Self {
            criterion: current.step().check.as_ref().map(|check| check.describe.clone()),
            passed: judgement.passed,
            miss: judgement.miss,
            is_a_look: false,
            misunderstanding: None,
            is_dead_end: false,
            saved: false,
            award: Award::default(),
            track: current.track.name.clone(),
            step_index: current.index() + 1,
            total_steps: current.total(),
            next_topic: current.next().map(|next| next.step().topic.clone()),
            left_practice: false,
        }
    }

    pub fn advanced(&self) -> bool {
        self.passed && self.saved && self.next_topic.is_some()
    }

    /// The checkpoint's action, if it has one, comes first.
    pub(super) fn actions(&self, profile: &Profile, current: &CurrentStep, logs_miss: bool) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(criterion) = self.criterion.clone().filter(|_| self.passed || logs_miss) {
            let is_secret = !self.passed && current.is_secret(profile);
            let line = if is_secret { String::new() } else { current.track.line(current.step()).command };
            let bin = screen::bin(&line);
            actions.push(Action::Checkpoint(Trial {
                track: current.track.key().to_owned(),
                step_id: current.step().id.clone(),
                step_index: u32::try_from(self.step_index).unwrap_or(u32::MAX),
                criterion,
                queue: (!is_secret).then(|| StoredCommand { line, bin: bin.clone() }),
                bin,
                passed: self.passed,
            }));
        }
        if !self.passed && !self.is_a_look && !current.is_drill() && !current.is_passed(profile) {
            actions.push(Action::Miss { key: current.step_key() });
        }
        if self.passed && !current.is_passed(profile) && current.hints_used(profile) > 0 {
            actions.push(Action::BringBack { skills: current.step().skills.clone() });
        }
        if self.passed {
            actions.extend(self.criterion.is_none().then(|| Action::Done { key: current.step_key() }));
            let to = current.next().unwrap_or_else(|| current.clone()).position(None);
            actions.push(Action::Advance { from: profile.roadmap.clone(), to });
        }
        actions
    }
}

/// A step that was tried, and where.
pub(super) struct Tried<'a> {
    pub view: &'a mut TrialView,
    pub current: &'a CurrentStep,
    pub dir: &'a WorkingDir,
    /// The environment that the learner was left with.
    pub env: &'a Env,
    pub logs_miss: bool,
}

impl Workspace {
    /// Saves a trial together with `others`, whose awards are the last in the receipt.
    pub(super) fn settle(
        &self,
        library: &Library,
        profile: &Profile,
        now: Now,
        tried: Tried,
        others: Vec<Action>,
    ) -> Result<Receipt> {
        let Tried { view, current, dir, env, logs_miss } = tried;
        let mut actions = view.actions(profile, current, logs_miss);
        let has_award = matches!(actions.first(), Some(Action::Checkpoint(_)));
        actions.extend(others);
        let receipt = self.home.record(library, now, &actions)?;
        view.saved = true;
        view.award = receipt.awards.first().filter(|_| has_award).cloned().unwrap_or_default();
        if let Some(practice) = dir.practice.as_ref().filter(|_| view.passed) {
            self.home.despite(practice.mark_done(env));
            // Another call may have opened some other step while this one's command ran.
            let is_still_here = receipt.profile.roadmap.step_id.as_ref() == Some(&current.step().id)
                && self.open_step(&receipt.profile).is_none_or(|open| open.track == current.track.key());
            if view.next_topic.is_none() && is_still_here {
                view.left_practice = true;
                self.end_practice(library, &receipt.profile);
            }
        }
        Ok(receipt)
    }
}

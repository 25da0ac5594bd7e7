//! One command: it takes the tutor's one path, and the dojo says what came of it.

use serde_json::json;

use crate::dojo::line::{self, meant_verb, was_stopped};
use crate::dojo::questions::{self, Outcome};
use crate::dojo::show::{gap, remark, show};
use crate::dojo::{Dojo, Target};
use crate::fault::Result;
use crate::tutor::{QuestionView, RunView, StepRequest, StepView};

impl Dojo<'_> {
    pub(super) fn command(&mut self, line: &str) -> Result<()> {
        let (meant_for, track) = (self.place(), self.bookmark.0.clone());
        self.catch_up()?;
        if self.place().is_none() {
            return remark(if self.is_over() { "over" } else { "no_step" });
        }
        if self.place() == Some(Target::Project) && meant_for != self.place() {
            return remark("left_practice");
        }
        if track != self.bookmark.0 {
            return remark("other_track");
        }
        let before = self.tutor.home.profile()?;
        let view = line::run(self.tutor, &self.input, line)?;
        let is_known = before.mastery.get(&view.detail.bin).is_some_and(|mastery| mastery.successes > 0);
        self.report(&view, is_known)?;
        let passed = view.detail.trial.as_ref().filter(|trial| trial.passed && trial.saved);
        let (passed, is_last) = (passed.is_some(), passed.is_some_and(|trial| trial.next_topic.is_none()));
        let question = view.detail.question.clone();
        self.remember(view);
        let asked = question.map_or(Ok(()), |question| self.put(&question));
        let next = self.step.as_ref().map_or(0, |step| step.step_index + 1);
        if passed && self.only_challenges && !is_last {
            self.go_to_challenge(next)?;
        } else if passed {
            // Someone who plays a track in the project again has yet to do its last step again.
            self.open_with(|tutor| {
                let step = tutor.steps.open(&StepRequest::default())?;
                let finished = is_last || (step.finished && step.command.is_empty());
                Ok(StepView { finished, ..step })
            })?;
        }
        asked
    }

    /// Follows another client, if it has moved to another step.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        if self.in_project || self.step.is_none() || self.saved_bookmark()? == self.bookmark {
            return Ok(());
        }
        remark("moved")?;
        self.open(&StepRequest::default())
    }

    /// A lesson is taught when its command first works. Progress is kept by program, so a subcommand's
    /// lesson comes once in each sitting.
    fn report(&mut self, view: &RunView, program_is_known: bool) -> Result<()> {
        let lesson = view.detail.lesson.as_ref().filter(|_| view.worked());
        let teaches = lesson.is_some_and(|lesson| {
            let is_known = program_is_known && lesson.command.eq_ignore_ascii_case(&view.detail.bin);
            self.taught.insert(lesson.command.clone()) && !is_known
        });
        let step = self.step.as_ref().filter(|step| !self.in_project && !step.finished);
        let facts = json!({
            "run": view,
            "teaches": teaches,
            "stopped": was_stopped(view),
            "verb": meant_verb(view),
            "awaited": step.filter(|step| step.criterion.is_none()).map(|step| &step.command),
        });
        if teaches || view.detail.trial.as_ref().is_some_and(|trial| trial.passed) {
            gap();
        }
        show("terminal/ran.md", &facts)
    }

    fn remember(&mut self, view: RunView) {
        // Someone who types `why` for `:why` still wants to hear of the failure before.
        if meant_verb(&view).is_some() && view.executed {
            return;
        }
        let failure = view.detail.diagnosis.as_ref().filter(|_| !view.worked() && !was_stopped(&view));
        self.last.failure_is_old = failure.is_none();
        if let Some(diagnosis) = failure {
            self.last.failure = Some(diagnosis.clone());
        }
        self.last.command = Some(view.command.clone());
        self.last.run = Some(view);
    }

    /// On a pipe the question is only shown, as the next line is a command and not its answer.
    pub(super) fn put(&mut self, question: &QuestionView) -> Result<()> {
        self.quiz_id.clone_from(&question.quiz_id);
        if !self.input.is_terminal() {
            return show(
                "terminal/question.md",
                &json!({"question": question, "place": null, "by_verb": true}),
            );
        }
        if let Outcome::Left(reply) = questions::ask(self.tutor, &self.input, question, None)? {
            self.pending = Some(reply);
        }
        Ok(())
    }
}

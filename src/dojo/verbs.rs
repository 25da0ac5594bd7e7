//! What each verb does.

use serde_json::json;

use crate::bundle::schema::common::Named;
use crate::dojo::input::Verb;
use crate::dojo::show::{next_track, remark, show, stats};
use crate::dojo::{Dojo, questions};
use crate::fault::{Result, fault};
use crate::tutor::{SettingsRequest, StepRequest};

impl Dojo<'_> {
    pub(super) fn obey(&mut self, verb: Verb, rest: &str) -> Result<()> {
        match verb {
            Verb::Hint => self.hint(),
            Verb::Explain | Verb::Lesson => self.explain(verb, rest),
            Verb::Why => self.why(),
            Verb::Quiz => self.quiz(rest),
            Verb::Review if self.input.is_terminal() => {
                self.pending = questions::review(self.tutor, &self.input, questions::SITTING)?;
                Ok(())
            }
            Verb::Review => remark("review_elsewhere"),
            Verb::Answer if self.quiz_id.is_empty() || rest.is_empty() => remark("no_answer"),
            Verb::Answer => questions::grade(self.tutor, &self.quiz_id, rest).map(drop),
            Verb::Step if rest.is_empty() => self.open(&StepRequest::default()),
            Verb::Step => self.go_to(self.step_called(rest)?),
            Verb::Steps => show("terminal/steps.md", &self.tutor.tracks.roadmap()?),
            Verb::Undo => self.undo(),
            Verb::Tree => show("terminal/tree.md", &self.tutor.steps.tree()?),
            Verb::Graph => show("terminal/graph.md", &json!({"graph": self.tutor.steps.graph()?})),
            Verb::Skip => self.skip(),
            Verb::Reset => self.reset(),
            Verb::Tracks if rest.is_empty() => self.list_tracks(false).map(drop),
            Verb::Tracks => self.switch(self.track_called(rest.trim_matches(['"', '\'']))?),
            Verb::Project => {
                self.tutor.workspace.leave_practice()?;
                self.in_project = true;
                show(
                    "terminal/remark.md",
                    &json!({"what": "project", "cwd": self.tutor.workspace.current_dir().to_string_lossy()}),
                )
            }
            Verb::Stats => show("terminal/stats.md", &stats(self.tutor)?),
            Verb::Help => show("terminal/help.md", &json!({})),
            Verb::Quit => Ok(()),
        }
    }

    /// The step with this number or id, or the one whose title holds these words.
    fn step_called(&self, name: &str) -> Result<u64> {
        let (steps, wanted) =
            (self.tutor.tracks.roadmap()?.steps, name.trim_matches(['"', '\'']).to_lowercase());
        let numbered = || (1..).zip(&steps);
        let whole = numbered().find(|(_, step)| step.id == wanted || step.topic.to_lowercase() == wanted);
        let partly: Vec<u64> = numbered()
            .filter(|(_, step)| step.topic.to_lowercase().contains(&wanted))
            .map(|it| it.0)
            .collect();
        match (name.parse().ok().or(whole.map(|(number, _)| number)), &partly[..]) {
            (Some(number), _) | (None, &[number]) => Ok(number),
            _ => Err(fault!("terminal.unknown_step", name = name, numbers = partly)),
        }
    }

    fn undo(&mut self) -> Result<()> {
        let undone = self.tutor.steps.undo()?;
        (self.last.run, self.last.failure) = (None, None);
        show("cards/undo.md", &undone)
    }

    fn hint(&mut self) -> Result<()> {
        self.catch_up()?;
        if self.in_project {
            return remark("no_step");
        }
        let step = self.tutor.steps.open(&StepRequest { hint: true, ..StepRequest::default() })?;
        show("terminal/hint.md", self.enter(|_| Ok(step))?)
    }

    /// Empty while a challenge keeps its secret.
    fn steps_command(&self) -> &str {
        self.step.as_ref().map_or("", |step| &step.command)
    }

    /// The line that was named, or else the last one typed, or else the step's own.
    fn subject<'a>(&'a self, named: &'a str) -> Option<&'a str> {
        let lines = [named, self.last.command.as_deref().unwrap_or_default(), self.steps_command()];
        let skipped = if Verb::parse(named) == Some(Verb::Step) { 2 } else { 0 };
        lines.into_iter().skip(skipped).find(|line| !line.is_empty())
    }

    fn explain(&self, verb: Verb, named: &str) -> Result<()> {
        let Some(line) = self.subject(named) else {
            return remark("no_subject");
        };
        let facts = json!({
            "explanation": self.tutor.explainer.explain(line),
            "lesson": self.tutor.explainer.lesson_for(line)?,
            "offers_step": named.is_empty() && !["", line].contains(&self.steps_command()),
        });
        show(if verb == Verb::Lesson { "terminal/lesson.md" } else { "terminal/explain.md" }, &facts)
    }

    fn why(&self) -> Result<()> {
        let run = self.last.run.as_ref().map(|run| &run.detail);
        let trial = run.and_then(|run| run.trial.as_ref()).filter(|trial| !trial.passed);
        let findings = run.filter(|run| run.held.is_some()).map(|run| &run.findings);
        let is_eclipsed = findings.is_some() || (self.last.failure_is_old && trial.is_some());
        let diagnosis = self.last.failure.as_ref().filter(|_| !is_eclipsed);
        show("terminal/why.md", &json!({"diagnosis": diagnosis, "trial": trial, "findings": findings}))
    }

    fn quiz(&mut self, named: &str) -> Result<()> {
        match self.tutor.quiz.ask_about(self.subject(named).unwrap_or_default())? {
            Some(question) => self.put(&question),
            None => remark("no_question"),
        }
    }

    pub(super) fn skip(&mut self) -> Result<()> {
        self.catch_up()?;
        match &self.step {
            Some(step) if step.finished => match next_track(self.tutor)? {
                Some(name) => self.switch(name),
                None => self.list_tracks(false).map(drop),
            },
            Some(step) if step.step_index == step.total_steps && step.criterion.is_some() => {
                remark("last_step")
            }
            Some(step) if self.only_challenges => self.go_to_challenge(step.step_index + 1),
            _ => self.open(&StepRequest { advance: true, ..StepRequest::default() }),
        }
    }

    fn reset(&mut self) -> Result<()> {
        self.open(&StepRequest { reset: true, ..StepRequest::default() })?;
        if self.step.as_ref().is_some_and(|step| step.detail.was_reset) { Ok(()) } else { remark("no_reset") }
    }

    fn switch(&mut self, name: String) -> Result<()> {
        self.tutor
            .preferences
            .configure(&SettingsRequest { roadmap_name: Some(name), ..SettingsRequest::default() })?;
        self.open(&StepRequest::default())
    }
}

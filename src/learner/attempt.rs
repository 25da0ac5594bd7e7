//! Judges attempts: a command that ran or was held back, and a checkpoint that was tried.

use serde_json::json;

use super::decide::{Decision, Turn};
use super::event::{Charge, Ending, MAX_TEXT, clip};
use super::rules::{self, Pay};
use super::{CommandRun, Event, Outcome, Profile, Reason, ReviewKind, StoredCommand, Trial, fingerprint};
use crate::fault::Result;

const NOT_FOUND: i32 = 127;

impl Turn<'_> {
    pub(super) fn run(&self, run: &CommandRun) -> Result<Decision> {
        let (ending, facts) = match &run.outcome {
            Outcome::Succeeded { exit_code, duration_ms } => {
                (Ending::Succeeded, json!([exit_code, duration_ms]))
            }
            Outcome::Failed { exit_code } => (Ending::Failed, json!(exit_code)),
            Outcome::HeldBack { why } => (Ending::Held, json!(why)),
        };
        let mut decision =
            Decision::from(Event::worded(self.now, "command", &json!({"what": ending, "it": facts})));
        (decision.event.entry.label, decision.event.entry.ending) = (clip(&run.command.line), Some(ending));
        // A command that was not found must not get a mastery entry.
        let is_program = !matches!(run.outcome, Outcome::Failed { exit_code: Some(NOT_FOUND) });
        decision.event.entry.bin = is_program.then(|| clip(&run.command.bin));
        if matches!(run.outcome, Outcome::HeldBack { .. }) {
            self.pay(&mut decision, Pay::nothing(Reason::NotRun));
        } else {
            self.mark_day(&mut decision);
            self.pay_attempt(&mut decision, run)?;
            self.review_use(&mut decision, run)?;
        }
        if let Some(question) = &run.question {
            self.enqueue(&mut decision, ReviewKind::Quiz, &question.id, &question.text)?;
        }
        Ok(decision)
    }

    fn pay_attempt(&self, decision: &mut Decision, run: &CommandRun) -> Result<()> {
        let words: Vec<&str> = run.command.line.split_whitespace().collect();
        let line = fingerprint(words.join(" ").as_bytes());
        let ledger = self.today();
        let pay = rules::attempt(run.mode, ledger.lines.contains(&line), ledger.attempt_xp)?;
        self.pay(decision, pay);
        self.charge(decision, Charge::Line(line));
        Ok(())
    }

    /// A successful run of a program that is due counts as a correct review. A failed line is not queued.
    fn review_use(&self, decision: &mut Decision, run: &CommandRun) -> Result<()> {
        let StoredCommand { line, bin } = &run.command;
        if !matches!(run.outcome, Outcome::Succeeded { .. }) {
            return Ok(());
        }
        let known = self.profile.review_item(ReviewKind::Command, bin);
        let mut item = self.item(ReviewKind::Command, bin, line)?;
        let is_fit = run.queue_line && line.len() <= MAX_TEXT;
        // A line that succeeded replaces a queued line that has never run.
        let is_replaced = is_fit && !item.ran;
        if is_replaced {
            (item.label, item.ran) = (clip(line), true);
        }
        if known.is_some_and(|known| known.is_due(self.now)) {
            return self.move_item(decision, &item, true, 0);
        }
        if is_replaced || (is_fit && !self.profile.review.iter().any(|queued| queued.id == item.id)) {
            decision.event.effects.review.push(item);
        }
        Ok(())
    }

    pub(super) fn checkpoint(&self, trial: &Trial) -> Result<Decision> {
        let first_pass = trial.passed && !self.profile.has_passed(&trial.track, &trial.step_id);
        let pay = match trial.passed {
            true if first_pass => rules::first_pass(self.profile.hints_used(&trial.track, &trial.step_id))?,
            true => Pay::nothing(Reason::AlreadyPassed),
            false => Pay::nothing(Reason::NotPassed),
        };
        let facts = json!([trial.track, trial.step_index, trial.criterion, trial.passed, first_pass]);
        let event = Event::worded(self.now, "checkpoint", &json!({"what": "checkpoint", "it": facts}));
        let mut decision = Decision::from(event);
        decision.event.entry.bin = Some(clip(&trial.bin)).filter(|bin| !bin.is_empty());
        decision.event.entry.correct = Some(trial.passed);
        decision.award.first_pass = first_pass;
        self.pay(&mut decision, pay);
        if first_pass {
            decision.event.effects.verified = Some(Profile::step_key(&trial.track, &trial.step_id));
            self.mark_day(&mut decision);
        } else if let Some(command) = trial.queue.as_ref().filter(|_| !trial.passed) {
            self.enqueue_command(&mut decision, command)?;
        }
        Ok(decision)
    }

    /// Skips a line that storing would truncate, since it could never be recalled.
    fn enqueue_command(&self, decision: &mut Decision, command: &StoredCommand) -> Result<()> {
        if command.line.len() > MAX_TEXT {
            return Ok(());
        }
        self.enqueue(decision, ReviewKind::Command, &command.bin, &command.line)
    }

    /// Queues an item unless it is queued already. One evicted from a full queue keeps its schedule.
    fn enqueue(&self, decision: &mut Decision, kind: ReviewKind, reference: &str, label: &str) -> Result<()> {
        if !self.profile.review.iter().any(|item| item.kind == kind && item.reference == reference) {
            decision.event.effects.review.push(self.item(kind, reference, label)?);
        }
        Ok(())
    }
}

//! Judges attempts: a command that ran or was held back, and a checkpoint that was tried.

use super::decide::{Decision, Turn};
use super::event::{Charge, MAX_TEXT, NOT_EXECUTED, SUCCEEDED, clip};
use super::rules::{self, Pay};
use super::{CommandRun, Event, Outcome, Profile, Reason, ReviewKind, StoredCommand, Trial, fingerprint};
use crate::fault::Result;

impl Turn<'_> {
    pub(super) fn run(&self, run: &CommandRun) -> Result<Decision> {
        let detail = match &run.outcome {
            Outcome::Succeeded { exit_code, duration_ms } => {
                format!("{SUCCEEDED} (exit {exit_code}, {duration_ms} ms)")
            }
            Outcome::Failed { exit_code: Some(code) } => format!("failed (exit {code})"),
            Outcome::Failed { exit_code: None } => "failed (exit none)".to_owned(),
            Outcome::HeldBack { why } => format!("{NOT_EXECUTED} ({why})"),
        };
        let mut decision = Decision::from(Event::new(self.now, "command", &run.command.line, &detail));
        decision.event.entry.bin = Some(clip(&run.command.bin));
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

    /// Using a program successfully when it is due is as good as recalling it. A line that failed is not queued.
    fn review_use(&self, decision: &mut Decision, run: &CommandRun) -> Result<()> {
        let StoredCommand { line, bin } = &run.command;
        if !matches!(run.outcome, Outcome::Succeeded { .. }) {
            return Ok(());
        }
        let known = self.profile.review_item(ReviewKind::Command, bin);
        let mut item = self.item(ReviewKind::Command, bin, line)?;
        let is_fit = run.queue_line && line.len() <= MAX_TEXT;
        // A line that worked takes the place of one that is not known to have.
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
        let (detail, pay) = if first_pass {
            let hints = self.profile.hints_used(&trial.track, &trial.step_id);
            ("passed for the first time".to_owned(), rules::first_pass(hints)?)
        } else if trial.passed {
            ("passed again".to_owned(), Pay::nothing(Reason::AlreadyPassed))
        } else {
            (format!("did not pass: {}", trial.criterion), Pay::nothing(Reason::NotPassed))
        };
        let label = format!("{} step {}: {}", trial.track, trial.step_index, trial.criterion);
        let mut decision = Decision::from(Event::new(self.now, "checkpoint", &label, &detail));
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

    /// A line too long to keep whole could never be recalled.
    fn enqueue_command(&self, decision: &mut Decision, command: &StoredCommand) -> Result<()> {
        if command.line.len() > MAX_TEXT {
            return Ok(());
        }
        self.enqueue(decision, ReviewKind::Command, &command.bin, &command.line)
    }

    /// Seeing an item again changes nothing, but one that was crowded out comes back as it was.
    fn enqueue(&self, decision: &mut Decision, kind: ReviewKind, reference: &str, label: &str) -> Result<()> {
        if !self.profile.review.iter().any(|item| item.kind == kind && item.reference == reference) {
            decision.event.effects.review.push(self.item(kind, reference, label)?);
        }
        Ok(())
    }
}

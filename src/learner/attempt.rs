//! Judges attempts: a command that ran or was held back, a checkpoint that was tried, and a drill.

use serde_json::json;

use super::decide::{Decision, Turn};
use super::event::{Charge, Effects, Ending, MAX_TEXT, clip};
use super::rules::Pay;
use super::scale::Scale;
use super::skills::SkillRecord;
use super::{
    CommandRun, Drilled, Event, Outcome, Profile, Reason, ReviewKind, StoredCommand, Trial, fingerprint,
};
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
        decision.event.effects.typed_by = run.typed_by;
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
        let pay = Scale::of(self.library, self.profile).attempt(
            run.mode,
            ledger.lines.contains(&line),
            ledger.attempt_xp,
        )?;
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
            true if first_pass => Scale::of_track(self.library, &trial.track)
                .first_pass(self.profile.hints_used(&trial.track, &trial.step_id))?,
            true => Pay::nothing(Reason::AlreadyPassed),
            false => Pay::nothing(Reason::NotPassed),
        };
        let facts = json!([
            self.library.track_name(&trial.track),
            trial.step_index,
            trial.criterion,
            trial.passed,
            first_pass
        ]);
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

    pub(super) fn drill(&self, Drilled { attempt, skills, programs }: &Drilled) -> Result<Decision> {
        let mut decision =
            Decision::from(Event::worded(self.now, "drill", &json!({"what": "drill", "it": attempt})));
        let record = |id: &String| self.profile.skills.get(id).cloned().unwrap_or_default();
        let main = skills.first().map(record).unwrap_or_default();
        let pay = match attempt.passed {
            true if !main.is_due(self.now) || main.paid_day >= Some(self.now.day) => {
                Pay::nothing(Reason::NotDue)
            }
            true => {
                let origin =
                    || self.library.drills(Some(&attempt.drill)).into_iter().next().map(|(_, origin)| origin);
                Scale::of_item(self.library, self.profile, origin).drill_pass(attempt.hints)?
            }
            false => Pay::nothing(Reason::NotPassed),
        };
        self.pay(&mut decision, pay);
        for id in skills {
            let after = record(id).after(attempt, self.now)?;
            let paid_day = if decision.award.xp > 0 { Some(self.now.day) } else { after.paid_day };
            decision.event.effects.skills.insert(id.clone(), SkillRecord { paid_day, ..after });
        }
        let recalls = programs.iter().filter_map(|bin| self.profile.review_item(ReviewKind::Command, bin));
        for item in
            recalls.filter(|item| attempt.is_unaided_pass() && (item.is_due(self.now) || item.is_new()))
        {
            self.move_item(&mut decision, item, true, 0)?;
        }
        decision.award.next_review_at = decision.event.effects.skills.values().map(|it| it.due_at).min();
        decision.event.entry.correct = Some(attempt.passed);
        decision.event.effects.measured =
            Some(self.profile.measured.unwrap_or_default().with(attempt, &main, self.now));
        decision.event.effects.drill = Some(attempt.clone());
        self.mark_day(&mut decision);
        Ok(decision)
    }

    pub(super) fn bring_back(&self, skills: &[String]) -> Option<Event> {
        let due_now = |id: &String| {
            let record = self.profile.skills.get(id).cloned().unwrap_or_default();
            (id.clone(), SkillRecord { due_at: self.now.at, ..record })
        };
        let effects = Effects { skills: skills.iter().map(due_now).collect(), ..Effects::default() };
        (!skills.is_empty()).then(|| Event::bookkeeping(self.now, "skills", effects))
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

//! Judges answers: to a question, to the recall of a command, and to a coach's lesson.

use super::decide::{Decision, Turn};
use super::event::{Charge, clip};
use super::rules::{self, Pay, Reply};
use super::scale::Scale;
use super::{Answer, CoachReview, Event, Reason, Recall, ReviewItem, ReviewKind};
use crate::fault::Result;

/// An answer of any kind.
struct Given<'a> {
    label: &'a str,
    bin: Option<&'a str>,
    review: bool,
    correct: bool,
    missed_before: bool,
    /// Why this answer earns no XP and does not extend the streak.
    barred: Option<Reason>,
}

impl Turn<'_> {
    /// A question earns XP at most once a day, because the first Leitner box is due again within minutes.
    pub(super) fn answer(&self, answer: &Answer) -> Result<Decision> {
        let item = self.item(ReviewKind::Quiz, &answer.question.id, &answer.question.text)?;
        let counts = item.is_new() || item.is_due(self.now);
        let paid = answer.correct && self.today().questions.contains(&answer.question.id);
        let origin = || self.library.question(&answer.question.id).map(|(_, lesson)| lesson.origin());
        let scale = Scale::of_item(self.library, self.profile, origin);
        let mut decision = self.graded(
            &scale,
            &Given {
                label: &answer.question.text,
                bin: Some(&answer.bin),
                review: answer.review,
                correct: answer.correct,
                missed_before: item.lapses > 0,
                barred: if counts { paid.then_some(Reason::QuestionPaidToday) } else { Some(Reason::NotDue) },
            },
        )?;
        if answer.correct {
            self.charge(&mut decision, Charge::Question(answer.question.id.clone()));
        }
        decision.award.next_review_at = Some(item.due_at);
        if counts || !answer.correct {
            self.move_item(&mut decision, &item, answer.correct, answer.seconds)?;
        }
        Ok(decision)
    }

    /// Recall XP is capped each day, because a learner can add to the queue just by running commands.
    pub(super) fn recall(&self, recall: &Recall) -> Result<Decision> {
        let item = self.profile.review_item(ReviewKind::Command, &recall.bin);
        let due = item.is_some_and(|item| item.is_due(self.now));
        let scale = Scale::of(self.library, self.profile);
        let spent = self.today().recalls >= scale.numbers().answers.recalls_per_day;
        let mut decision = self.graded(
            &scale,
            &Given {
                label: &format!("Recall: {}", recall.bin),
                bin: Some(&recall.bin),
                review: true,
                correct: recall.correct,
                missed_before: item.is_some_and(|item| item.lapses > 0),
                barred: if due { spent.then_some(Reason::RecallLimit) } else { Some(Reason::NotDue) },
            },
        )?;
        self.charge(&mut decision, Charge::Recall);
        decision.award.next_review_at = item.map(|item| item.due_at);
        if let Some(item) = item.filter(|_| due || !recall.correct) {
            self.move_item(&mut decision, item, recall.correct, recall.seconds)?;
        }
        Ok(decision)
    }

    pub(super) fn coach_review(&self, review: &CoachReview) -> Result<Decision> {
        let barred = if review.self_graded {
            Some(Reason::SelfGraded)
        } else if !review.due {
            Some(Reason::NotDue)
        } else {
            (self.today().coach_reviews >= review.max_per_day).then_some(Reason::CoachLimit)
        };
        let mut decision = self.graded(
            &Scale::of(self.library, self.profile),
            &Given {
                label: &review.label,
                bin: None,
                review: true,
                correct: review.correct,
                missed_before: review.missed_before,
                barred,
            },
        )?;
        self.charge(&mut decision, Charge::Coach);
        Ok(decision)
    }

    /// The log line never includes the answer, since the question will be asked again.
    fn graded(&self, scale: &Scale, given: &Given) -> Result<Decision> {
        let before = self.profile.player.quiz_streak;
        let streak = match given.barred {
            // A self-graded miss keeps the streak, so that honesty is not penalised.
            Some(Reason::SelfGraded) => before,
            _ if !given.correct => 0,
            Some(_) => before,
            None => before.saturating_add(1),
        };
        let Given { review, correct, missed_before, .. } = *given;
        let pay = match given.barred {
            Some(reason) => Pay::nothing(reason),
            None => scale.answer(&Reply { review, correct, missed_before, streak })?,
        };
        let kind = if review { "review" } else { "quiz" };
        let mut decision = Decision::from(Event::worded(
            self.now,
            kind,
            &serde_json::json!({"what": "answer", "it": [correct, streak]}),
        ));
        decision.event.entry.label = clip(given.label);
        decision.event.entry.bin = given.bin.map(clip);
        decision.event.entry.correct = Some(correct);
        decision.event.effects.quiz_streak = Some(streak);
        self.mark_day(&mut decision);
        self.pay(&mut decision, pay);
        Ok(decision)
    }

    pub(super) fn move_item(
        &self,
        decision: &mut Decision,
        item: &ReviewItem,
        correct: bool,
        seconds: u64,
    ) -> Result<()> {
        let next = rules::reschedule(item.leitner_box, correct.into(), seconds, self.now)?;
        decision.award.promoted = next.leitner_box > item.leitner_box;
        decision.award.next_review_at = Some(next.due_at);
        decision.event.effects.review.push(ReviewItem {
            leitner_box: next.leitner_box,
            due_at: next.due_at,
            reps: item.reps.saturating_add(1),
            lapses: item.lapses.saturating_add((!correct).into()),
            last_at: Some(self.now.at),
            ..item.clone()
        });
        Ok(())
    }
}

//! An event's outcome, worked out again for a profile that has more behind it than the event's own had.

use serde_json::json;

use crate::fault::Result;
use crate::learner::ledger::DailyLimits;
use crate::learner::skills::SkillRecord;
use crate::learner::{Event, Profile, ReviewItem, rules};
use crate::sys::clock::Now;

impl Profile {
    /// `own` is the profile that the event was decided on. Whatever is the same here keeps its outcome.
    pub(super) fn restate(&self, event: &Event, own: &Profile) -> Result<Event> {
        let (mut joined, entry, was) = (event.clone(), &event.entry, &event.effects);
        let at = entry.time().unwrap_or(self.updated_at);
        if let Some(baseline) = &event.baseline {
            if let Some(after) = Self::from_value(baseline.clone(), at).ok().filter(|_| self != own) {
                joined.baseline = Some(json!(self.with_change(own, after)?));
            }
            return Ok(joined);
        }
        let passed =
            if event.id.is_some() { was.verified.clone() } else { self.inferred(entry, at).verified };
        if passed.as_ref().is_some_and(|key| self.verified.contains_key(key)) {
            joined.entry.xp_awarded = 0;
        }
        if event.id.is_none() {
            return Ok(joined);
        }
        let utc_offset = was.streak.as_ref().unwrap_or(&own.streak).utc_offset.unwrap_or(0);
        let now = Now { at, day: entry.local_day().unwrap_or(at.0.date_naive()), utc_offset };
        let effects = &mut joined.effects;
        let is_active =
            passed.is_some() || was.drill.is_some() || entry.is_answer() || entry.run_succeeded().is_some();
        if self.streak != own.streak {
            effects.streak = is_active.then(|| self.streak.marked(now)).flatten();
        }
        if self.today != own.today && (was.today.is_some() || was.charge.is_some()) {
            effects.today = DailyLimits::turned(self.today.as_ref(), now);
        }
        effects.mastery = was.mastery.as_ref().and_then(|_| self.mastery_after(entry, at));
        effects.quiz_streak =
            was.quiz_streak.map(|streak| match streak.checked_sub(own.player.quiz_streak) {
                Some(gain) if streak > 0 || entry.correct == Some(true) => {
                    self.player.quiz_streak.saturating_add(gain)
                }
                _ => streak,
            });
        if let Some((key, used)) = &mut effects.hints {
            *used = self.hints.get(key).map_or(*used, |known| *known.max(used));
        }
        effects.review =
            was.review.iter().map(|item| self.reschedule(item, own, now)).collect::<Result<_>>()?;
        let skill = |id: &String| self.skills.get(id).cloned().unwrap_or_default();
        for (id, record) in
            effects.skills.iter_mut().filter(|(id, _)| self.skills.get(*id) != own.skills.get(*id))
        {
            let known = skill(id);
            *record = match &was.drill {
                Some(attempt) => SkillRecord {
                    paid_day: known.paid_day.max(record.paid_day),
                    ..known.after(attempt, now)?
                },
                None => SkillRecord { due_at: record.due_at, ..known },
            };
        }
        if let Some(attempt) = was.drill.as_ref().filter(|_| self.measured != own.measured) {
            let main = was.skills.keys().next().map(skill).unwrap_or_default();
            effects.measured = Some(self.measured.unwrap_or_default().with(attempt, &main, now));
        }
        Ok(joined)
    }

    /// A right answer moves an item only if it was due here too, so two machines do not promote it twice in a day.
    fn reschedule(&self, item: &ReviewItem, own: &Profile, now: Now) -> Result<ReviewItem> {
        let [known, before] = [self, own].map(|profile| profile.review_item(item.kind, &item.reference));
        let Some(known) = known.filter(|_| known != before) else { return Ok(item.clone()) };
        let (reps, lapses, leitner_box) = before.map_or((0, 0, 0), |it| (it.reps, it.lapses, it.leitner_box));
        let mut known = known.clone();
        if item.ran && !known.ran {
            (known.label, known.ran) = (item.label.clone(), true);
        }
        let correct = item.lapses <= lapses;
        if item.reps <= reps || (correct && !known.is_new() && !known.is_due(now)) {
            return Ok(known);
        }
        // The log has no timing, but only a slow answer leaves an item in its box.
        let was_slow = item.leitner_box <= leitner_box && leitner_box < rules::top_box();
        let next =
            rules::reschedule(known.leitner_box, correct.into(), if was_slow { u64::MAX } else { 0 }, now)?;
        Ok(ReviewItem {
            leitner_box: next.leitner_box,
            due_at: next.due_at,
            reps: known.reps.saturating_add(1),
            lapses: known.lapses.saturating_add((!correct).into()),
            last_at: Some(now.at),
            ..known
        })
    }
}

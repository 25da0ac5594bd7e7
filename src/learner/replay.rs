//! Folds events into a profile. No scoring rule is consulted, so a log always replays the same way.

use crate::learner::event::{Charge, Effects};
use crate::learner::ledger::DailyLimits;
use crate::learner::profile::{MAX_BADGES, MAX_MASTERY, MAX_RECENT, MAX_VERIFIED, MAX_XP};
use crate::learner::{Entry, Event, Mastery, Player, Profile, Streak};
use crate::sys::clock::{Now, Time};

impl Profile {
    /// Call [`Profile::rerank`] after the last event.
    pub fn apply(&mut self, event: &Event) {
        let at = event.entry.time().unwrap_or(self.updated_at);
        if let Some(baseline) = &event.baseline {
            if let Ok(profile) = Self::from_value(baseline.clone(), at) {
                *self = profile;
            }
            return;
        }
        self.updated_at = at;
        self.player.xp = self.player.xp.saturating_add(event.entry.xp_awarded).min(MAX_XP);
        match event.id {
            Some(_) => self.take_effect(&event.entry, event.effects.clone(), at),
            None => self.take_effect(&event.entry, self.inferred(&event.entry, at), at),
        }
    }

    pub(super) fn take_effect(&mut self, entry: &Entry, effects: Effects, at: Time) {
        if effects.reset {
            self.clear();
        }
        replace(&mut self.settings, effects.settings);
        replace(&mut self.roadmap, effects.roadmap);
        replace(&mut self.streak, effects.streak);
        replace(&mut self.today, effects.today.map(Some));
        replace(&mut self.player.quiz_streak, effects.quiz_streak);
        self.player.best_streak = self.player.best_streak.max(self.player.quiz_streak);
        if effects.leave_practice || effects.enter_practice.is_some() {
            self.practice = effects.enter_practice;
        }
        if let Some((bin, mastery)) = entry.bin.clone().zip(effects.mastery) {
            self.put_mastery(bin, mastery);
        }
        effects.review.into_iter().for_each(|item| self.put_item(item));
        self.done.extend(effects.done);
        self.hints.extend(effects.hints);
        self.skills.extend(effects.skills);
        replace(&mut self.measured, effects.measured.map(Some));
        if let Some(id) = effects.asked {
            self.recent_quiz_ids.retain(|recent| *recent != id);
            self.recent_quiz_ids.push(id);
            self.recent_quiz_ids.drain(..self.recent_quiz_ids.len().saturating_sub(MAX_RECENT));
        }
        if let Some(key) = effects.verified {
            self.verified.entry(key).or_insert(at);
            self.verified.drain(..self.verified.len().saturating_sub(MAX_VERIFIED));
        }
        if let Some((ledger, charge)) = self.today.as_mut().zip(effects.charge) {
            charge_to(ledger, charge, entry.xp_awarded);
        }
        effects.badges.into_iter().for_each(|badge| self.pin(badge));
    }

    pub(super) fn pin(&mut self, badge: String) {
        if self.player.badges.len() < MAX_BADGES && !self.player.badges.contains(&badge) {
            self.player.badges.push(badge);
        }
    }

    /// This profile, with the fields that a reset preserves taken from `current`.
    pub fn in_place_of(self, current: &Self) -> Self {
        let Self { settings, practice, today, .. } = current.clone();
        Self { settings, practice, today, ..self }
    }

    fn clear(&mut self) {
        self.player = Player { extra: std::mem::take(&mut self.player.extra), ..Player::default() };
        self.streak = Streak { extra: std::mem::take(&mut self.streak.extra), ..Streak::default() };
        self.mastery.clear();
        self.review.clear();
        self.resting.clear();
        self.recent_quiz_ids.clear();
        self.verified.clear();
        self.done.clear();
        self.hints.clear();
        self.skills.clear();
        self.measured = None;
    }

    fn put_mastery(&mut self, bin: String, mastery: Mastery) {
        if self.mastery.len() >= MAX_MASTERY && !self.mastery.contains_key(&bin) {
            let least = self.mastery.values().enumerate().min_by_key(|(_, it)| (it.tries(), it.last_at));
            if let Some((index, _)) = least {
                self.mastery.shift_remove_index(index);
            }
        }
        self.mastery.insert(bin, mastery);
    }

    /// A program's mastery after the run or answer that `entry` records.
    pub(super) fn mastery_after(&self, entry: &Entry, at: Time) -> Option<Mastery> {
        let mut mastery = self.mastery.get(entry.bin.as_ref()?).cloned().unwrap_or_default();
        let (tries, right, was_right) = match entry.run_succeeded() {
            Some(succeeded) => (&mut mastery.attempts, &mut mastery.successes, succeeded),
            None if entry.is_answer() => {
                (&mut mastery.quiz_attempts, &mut mastery.quiz_correct, entry.correct?)
            }
            None => return None,
        };
        *tries = tries.saturating_add(1);
        *right = right.saturating_add(was_right.into());
        Some(Mastery { last_at: Some(at), ..mastery })
    }

    /// Infers the effects of an old-format line. It has no question id, so reviews cannot be rebuilt.
    pub(super) fn inferred(&self, entry: &Entry, at: Time) -> Effects {
        let first_pass = entry.kind == "checkpoint" && entry.correct == Some(true) && entry.xp_awarded > 0;
        let active = first_pass || entry.is_answer() || entry.run_succeeded().is_some();
        let day = entry.local_day().filter(|_| active);
        let streak = day.and_then(|day| self.streak.marked(Now { at, day, utc_offset: 0 }));
        let run_on = |correct| if correct { self.player.quiz_streak.saturating_add(1) } else { 0 };
        Effects {
            streak: streak.map(|streak| Streak { utc_offset: None, ..streak }),
            mastery: self.mastery_after(entry, at),
            quiz_streak: entry.correct.filter(|_| entry.is_answer()).map(run_on),
            verified: old_step_key(&entry.label).filter(|_| first_pass),
            ..Effects::default()
        }
    }
}

fn replace<T>(slot: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *slot = value;
    }
}

fn charge_to(ledger: &mut DailyLimits, charge: Charge, xp: u64) {
    match charge {
        Charge::Line(line) => {
            ledger.attempt_xp = ledger.attempt_xp.saturating_add(xp);
            ledger.lines.push(line);
        }
        Charge::Question(id) => ledger.questions.push(id),
        Charge::Recall => ledger.recalls = ledger.recalls.saturating_add(1),
        Charge::Coach => ledger.coach_reviews = ledger.coach_reviews.saturating_add(1),
    }
}

/// `Git step 4: criterion` was saved as `Git#4`.
fn old_step_key(label: &str) -> Option<String> {
    label.match_indices(" step ").find_map(|(start, found)| {
        let number: u32 = label.get(start + found.len()..)?.split_once(':')?.0.parse().ok()?;
        Some(Profile::step_key(label.get(..start)?, &number.to_string()))
    })
}

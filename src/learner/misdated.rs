//! Views of progress that correct for dates from a wrong clock. They are never saved, because the current
//! clock may be the wrong one.

use std::sync::Arc;

use chrono::{Days, NaiveDate, NaiveTime};

use crate::learner::{Profile, Summary};
use crate::sys::clock::{Now, Time};

/// A gap this long before the log's first entry marks the days before it as misdated.
const LONG_SILENCE_DAYS: i64 = 30;

impl Profile {
    pub fn as_of(mut self: Arc<Self>, now: Now) -> Arc<Self> {
        if let Some(streak) = self.streak.corrected(now) {
            Arc::make_mut(&mut self).streak = streak;
        }
        if self.review.iter().any(|item| item.is_misdated(now)) {
            let items = Arc::make_mut(&mut self).review.iter_mut();
            items.filter(|item| item.is_misdated(now)).for_each(|item| item.due_at = now.at);
        }
        self
    }
}

impl Summary {
    /// Leaves days that are yet to come, or from before the log began, out of the calendar. Their
    /// entries stay in the totals. `began` and `ended` are the times on the log's first and last entry.
    pub fn as_of(mut self: Arc<Self>, now: Now, began: Time, ended: Time) -> Arc<Self> {
        // Time zones put one instant on dates up to two days apart.
        let latest = now.day.checked_add_days(Days::new(2)).unwrap_or(now.day);
        let start = began.0.date_naive().pred_opt().unwrap_or_default();
        let before = self.days.range(..start).next_back();
        let has_early =
            began <= now.at && before.is_some_and(|(day, _)| (start - *day).num_days() > LONG_SILENCE_DAYS);
        let has_late = self.days.keys().next_back().is_some_and(|day| *day > latest);
        let is_true = |day: &NaiveDate| *day <= latest && (!has_early || *day >= start);
        let last = self.days.keys().rev().copied().find(is_true);
        let Some(last) = last.filter(|_| has_early || has_late) else { return self };
        let summary = Arc::make_mut(&mut self);
        summary.days.retain(|day, _| is_true(day));
        summary.stats.days = summary.stats.days.min(summary.days.len() as u64);
        if has_early {
            summary.stats.first_at = Some(began);
        }
        if has_late {
            let last_day = Time(last.and_time(NaiveTime::MIN).and_utc());
            summary.stats.last_at = Some(if ended <= now.at { ended } else { last_day.min(now.at) });
        }
        self
    }
}

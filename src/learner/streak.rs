//! The day streak. A jump in the date may be an absence or a wrong clock, and only later dates tell which. So
//! a streak that a jump ends is remembered, and resumes if the date jumps back.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::sys::clock::Now;
use serde_json::Map;
use serde_json::Value;

pub type Extra = Map<String, Value>;
const RUNS_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    pub last_active_day: Option<NaiveDate>,
    pub day_streak: u32,
    pub best_day_streak: u32,
    pub total_days: u32,
    /// The zone that `last_active_day` was counted in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) utc_offset: Option<i32>,
    /// Activity while the clock is slightly behind `last_active_day`: the latest date, and how many days.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) repeated: Option<(NaiveDate, u32)>,
    /// Streaks that a jump in the date ended, in the order that they ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) earlier_runs: Vec<Run>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// A streak as it stood when the date jumped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Run {
    last: NaiveDate,
    days: u32,
    total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StreakState {
    None,
    Fresh,
    AtRisk,
    Broken,
}

impl Streak {
    pub fn state(&self, now: Now) -> StreakState {
        match self.last_active_day {
            None => StreakState::None,
            Some(last) if now.day <= last => StreakState::Fresh,
            Some(last) if now.days_since(last, self.utc_offset) <= 1 => StreakState::AtRisk,
            Some(_) => StreakState::Broken,
        }
    }

    /// The streak after activity at `now`, if that changes it.
    pub(super) fn marked(&self, now: Now) -> Option<Self> {
        let mut next = self.corrected(now).unwrap_or_else(|| self.clone());
        match (next.state(now), next.last_active_day) {
            (StreakState::Fresh, Some(last)) if now.is_far_behind(last) => {
                // Either date may be the wrong one, so keep the streak and move it to the new date.
                next.remember(next.run());
                next.count_day(now, next.day_streak);
            }
            (StreakState::Fresh, Some(last)) => {
                let is_new =
                    next.repeated.map_or(now.is_before(last, next.utc_offset), |(day, _)| day < now.day);
                if is_new {
                    next.repeated =
                        Some((now.day, next.repeated.map_or(1, |(_, days)| days.saturating_add(1))));
                }
            }
            (StreakState::AtRisk, Some(last)) => {
                next.earlier_runs.retain(|run| run.last <= last || run.last > now.day);
                next.count_day(now, next.day_streak.saturating_add(1));
            }
            _ => {
                next.remember(next.run());
                next.count_day(now, 1);
            }
        }
        (next != *self).then_some(next)
    }

    /// The repaired streak, if `now` shows that the clock was wrong. Days practised under the wrong date
    /// count towards the gap that they left. Activity at `now` is not counted.
    pub(super) fn corrected(&self, now: Now) -> Option<Self> {
        let current = self.run()?;
        let first = current.last.checked_sub_days(Days::new(current.days.saturating_sub(1).into()))?;
        let is_back = now.is_before(first, self.utc_offset);
        if !is_back && self.state(now) != StreakState::Broken {
            return None;
        }
        let gap = |run: &Run| u32::try_from((now.day - run.last).num_days() - 1).unwrap_or(0);
        if !is_back && self.repeated.is_some_and(|(_, days)| gap(&current) <= days) {
            return Some(self.clone().continuing(current, gap(&current)));
        }
        let earlier =
            *self.earlier_runs.iter().filter(|run| run.last <= now.day).max_by_key(|run| run.last)?;
        let mut next = self.clone();
        next.earlier_runs.retain(|run| *run != earlier);
        next.remember(Some(current));
        if gap(&earlier) <= self.total_days.saturating_sub(earlier.total) {
            return Some(next.continuing(earlier, gap(&earlier)));
        }
        let lapsed = Run { total: self.total_days, ..earlier };
        (is_back && now.is_far_behind(current.last)).then(|| next.continuing(lapsed, 0))
    }

    fn run(&self) -> Option<Run> {
        Some(Run { last: self.last_active_day?, days: self.day_streak, total: self.total_days })
    }

    fn remember(&mut self, run: Option<Run>) {
        self.earlier_runs.extend(run);
        self.earlier_runs.drain(..self.earlier_runs.len().saturating_sub(RUNS_KEPT));
    }

    fn continuing(self, run: Run, days: u32) -> Self {
        let day_streak = run.days.saturating_add(days);
        Self {
            last_active_day: run.last.checked_add_days(Days::new(days.into())),
            day_streak,
            best_day_streak: self.best_day_streak.max(day_streak),
            total_days: run.total.saturating_add(days),
            repeated: None,
            ..self
        }
    }

    fn count_day(&mut self, now: Now, day_streak: u32) {
        (self.last_active_day, self.utc_offset, self.repeated) = (Some(now.day), Some(now.utc_offset), None);
        self.day_streak = day_streak;
        self.best_day_streak = self.best_day_streak.max(day_streak);
        self.total_days = self.total_days.saturating_add(1);
    }
}

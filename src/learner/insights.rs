//! Whether practice is working, judged from the history.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use crate::learner::skills::Measured;
use crate::learner::summary::{Row, Tally, add_row};
use crate::learner::{Activity, Summary, rules};
use crate::sys::clock::{Now, Time, monday};

const TOP_COMMANDS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Insights {
    pub total_days: u64,
    /// Active weeks in a row, ending this week or last.
    pub active_streak_weeks: usize,
    pub first_at: Option<Time>,
    pub last_at: Option<Time>,
    /// Active weeks, oldest first.
    pub weeks: Vec<Week>,
    pub fresh_accuracy: Option<f64>,
    pub review_accuracy: Option<f64>,
    pub checkpoint_pass_rate: Option<f64>,
    pub top_commands: Vec<TopCommand>,
    /// From the first active day to the last, counting both.
    pub span_days: i64,
    pub verdict: Retention,
    /// The share of drills passed unaided: of a skill's first, and of those after a week or more.
    pub drills_first_try: Option<f64>,
    pub drills_after_a_week: Option<f64>,
}

impl Insights {
    pub fn with_drills(self, measured: Measured) -> Self {
        let rate = |(right, tries)| Tally { tries, right }.rate();
        Self {
            drills_first_try: rate(measured.first_tries),
            drills_after_a_week: rate(measured.after_a_week),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Week {
    /// Its Monday.
    pub week: NaiveDate,
    pub days: u32,
    #[serde(flatten)]
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TopCommand {
    pub bin: String,
    pub runs: u64,
    pub rate: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Retention {
    TooEarly,
    NotMeasurable,
    Retained,
    Partly,
    NotRetained,
}

impl Summary {
    pub fn insights(&self, now: Now) -> Insights {
        let weeks = self.weeks();
        let span = self.days.keys().next().zip(self.days.keys().next_back());
        let checkpoints = Tally { tries: self.stats.checkpoints, right: self.stats.checkpoints_passed };
        Insights {
            total_days: self.stats.days,
            active_streak_weeks: weeks_running(&weeks, now),
            first_at: self.stats.first_at,
            last_at: self.stats.last_at,
            weeks,
            fresh_accuracy: self.fresh.rate(),
            review_accuracy: self.reviewed.rate(),
            checkpoint_pass_rate: checkpoints.rate(),
            top_commands: self.top_commands(),
            span_days: span.map_or(0, |(first, last)| (*last - *first).num_days() + 1),
            verdict: self.verdict(),
            drills_first_try: None,
            drills_after_a_week: None,
        }
    }

    fn weeks(&self) -> Vec<Week> {
        let mut weeks: BTreeMap<NaiveDate, (u32, Row)> = BTreeMap::new();
        for (day, row) in &self.days {
            let (days, sum) = weeks.entry(monday(*day, 0)).or_default();
            *days += 1;
            add_row(sum, *row);
        }
        weeks.into_iter().map(|(week, (days, sum))| Week { week, days, activity: sum.into() }).collect()
    }

    fn top_commands(&self) -> Vec<TopCommand> {
        let mut runs: Vec<(&String, &Tally)> = self.runs.iter().collect();
        runs.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.tries));
        let top = runs.into_iter().take(TOP_COMMANDS);
        top.filter_map(|(bin, it)| Some(TopCommand { bin: bin.clone(), runs: it.tries, rate: it.rate()? }))
            .collect()
    }

    pub fn verdict(&self) -> Retention {
        let limits = &rules::numbers().retention;
        match self.reviewed_later.rate().unwrap_or(0.0) {
            _ if self.stats.days < limits.min_days => Retention::TooEarly,
            _ if self.reviewed_later.tries < limits.min_reviews => Retention::NotMeasurable,
            rate if rate >= limits.retained_from => Retention::Retained,
            rate if rate >= limits.partly_from => Retention::Partly,
            _ => Retention::NotRetained,
        }
    }
}

fn weeks_running(weeks: &[Week], now: Now) -> usize {
    let mut later = weeks.last().map_or(now.day, |last| last.week.max(monday(now.day, 0)));
    let unbroken = |week: &&Week| (std::mem::replace(&mut later, week.week) - week.week).num_days() <= 7;
    weeks.iter().rev().take_while(unbroken).count()
}

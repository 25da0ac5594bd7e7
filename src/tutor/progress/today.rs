//! Where the learner stands today, for a front page. It opens no step and saves nothing.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use crate::fault::Result;
use crate::learner::{self, Activity, BadgeStanding, Profile, Spot, StreakState};
use crate::sys::clock;
use crate::tutor::progress::Progress;
use crate::tutor::{StatsView, StepView};

#[derive(Debug, Serialize)]
pub struct Today {
    /// Nothing has been saved yet.
    pub is_new: bool,
    pub stats: StatsView,
    /// The current step. Its `cwd` is not the step's, as the step has not been opened.
    pub step: StepView,
    pub badges: Vec<BadgeStanding>,
    /// Weeks from Monday, oldest first. The last ends today.
    pub calendar: Vec<Vec<Day>>,
}

#[derive(Debug, Serialize)]
pub struct Day {
    pub date: NaiveDate,
    #[serde(flatten)]
    pub activity: Activity,
    /// From 0 for no practice to 4 for the most.
    pub heat: usize,
}

/// The commands, answers and checkpoints at which a day reaches each heat.
const HEAT: [u64; 4] = [1, 5, 15, 30];

impl Progress {
    /// Every program whose questions have been answered, the most asked first. Running one proves nothing.
    pub fn mastery(&self) -> Result<Vec<Spot>> {
        let profile = self.home.store.profile()?;
        let asked = profile.mastery.iter().filter(|(_, it)| it.quiz_attempts > 0);
        let spots = asked.map(|(bin, it)| {
            let rate = f64::from(it.quiz_correct) / f64::from(it.quiz_attempts);
            Spot { bin: bin.clone(), rate, attempts: it.quiz_attempts.into() }
        });
        let mut spots: Vec<Spot> = spots.collect();
        spots.sort_by_key(|spot| std::cmp::Reverse(spot.attempts));
        Ok(spots)
    }

    pub fn today(&self, weeks: u64) -> Result<Today> {
        let (library, profile, today) = (self.home.library(), self.home.store.profile()?, clock::now().day);
        let current = self.home.current(&library, &profile)?;
        let mut step = StepView::new(&library, &profile, &current, &self.workspace.surroundings())?;
        step.finished = current.is_finished(&profile);

        let first = clock::monday(today, weeks.saturating_sub(1));
        let active: BTreeMap<_, _> =
            self.home.store.summary()?.calendar().rev().take_while(|(date, _)| *date >= first).collect();
        let day = |date| {
            let activity: Activity = active.get(&date).copied().unwrap_or_default();
            let done = activity.commands + activity.quizzes + activity.checkpoints;
            Day { date, activity, heat: HEAT.iter().filter(|least| done >= **least).count() }
        };
        let week =
            |monday: NaiveDate| monday.iter_days().take(7).filter(|date| *date <= today).map(day).collect();
        let calendar = first.iter_weeks().take_while(|monday| *monday <= today).map(week).collect();
        let (stats, mut standing) = (self.stats(true)?, Profile::clone(&profile));
        // A profile keeps its last streak until the next practice, however long ago that lapsed.
        if stats.streak.state == StreakState::Broken {
            standing.streak.day_streak = 0;
        }
        let badges = learner::badges(&library, &standing);
        Ok(Today { is_new: self.home.store.is_fresh(), stats, step, badges, calendar })
    }
}

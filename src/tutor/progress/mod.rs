//! How the learner is doing.

pub mod evidence;
mod report;
pub mod today;

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use crate::fault::Result;
use crate::learner::{self, Entry, Insights, Rank, Retention, Spot, Stats, StreakState};
use crate::sys::clock;
use crate::tutor::current_step::RoadmapView;
use crate::tutor::home::Home;
use crate::tutor::player::Player;
use crate::tutor::quiz::minutes_until;
use crate::tutor::reviews::Reviews;
use crate::tutor::skills::{self, Standing};
use crate::tutor::workspace::Workspace;

const RECENT_ENTRIES: usize = 200;

#[derive(Debug, Serialize, JsonSchema)]
pub struct StatsView {
    pub player: Player,
    pub roadmap: RoadmapView,
    pub streak: StreakView,
    pub review: ReviewSummary,
    pub weak_spots: Vec<SpotView>,
    pub belt: String,
    pub solid_skills: Vec<String>,
    pub lifetime: Lifetime,
    #[schemars(skip)]
    pub detail: StatsDetail,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct StreakView {
    pub day_streak: u32,
    pub best_day_streak: u32,
    pub total_days: u32,
    #[schemars(with = "String")]
    pub state: StreakState,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct ReviewSummary {
    pub total: usize,
    pub due: usize,
    pub next_due_at: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct SpotView {
    pub bin: String,
    pub rate: f64,
    pub attempts: u64,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Lifetime {
    pub commands: u64,
    pub quizzes: u64,
    pub quizzes_correct: u64,
    pub days: u64,
}

#[derive(Debug, Serialize)]
pub struct StatsDetail {
    pub rank: Rank,
    pub steps_passed: usize,
    /// The last step is done, and every checkpoint has passed.
    pub track_finished: bool,
    pub due_lessons: usize,
    pub minutes_to_next_review: Option<i64>,
    pub shows_mastery: bool,
    pub skills: Standing,
    pub due_drills: usize,
    pub verdict: Retention,
}

#[derive(Debug, Serialize)]
pub struct HistoryView {
    pub stats: Stats,
    pub entries: Vec<Entry>,
}

/// Reports on the learner, and saves nothing.
pub struct Progress {
    pub(super) home: Arc<Home>,
    pub(super) workspace: Arc<Workspace>,
    pub(super) reviews: Arc<Reviews>,
}

impl Progress {
    pub fn stats(&self, include_mastery: bool) -> Result<StatsView> {
        let (profile, summary, now) = (self.home.store.profile()?, self.home.store.summary()?, clock::now());
        let library = self.home.library();
        let current = self.home.current(&library, &profile)?;
        let backlog = self.reviews.backlog(&library, &profile, now);
        let (streak, totals) = (&profile.streak, &summary.stats);
        let standing = skills::standing(&library, &skills::map(&library, &profile, now), &profile)?;
        let weak = profile.weak_spots().into_iter();
        Ok(StatsView {
            player: Player::of(&library, &profile),
            roadmap: current.view(&profile),
            streak: StreakView {
                day_streak: streak.day_streak,
                best_day_streak: streak.best_day_streak,
                total_days: streak.total_days,
                state: streak.state(now),
            },
            review: ReviewSummary {
                total: backlog.counts.total,
                due: backlog.counts.due,
                next_due_at: backlog.next_due_at.map(|time| time.to_string()),
            },
            weak_spots: weak.map(|Spot { bin, rate, attempts }| SpotView { bin, rate, attempts }).collect(),
            belt: standing.belt.name.clone(),
            solid_skills: standing.solid.clone(),
            lifetime: Lifetime {
                commands: totals.commands,
                quizzes: totals.quizzes,
                quizzes_correct: totals.quizzes_correct,
                days: totals.days,
            },
            detail: StatsDetail {
                rank: learner::Scale::of(&library, &profile).rank(profile.player.xp)?,
                steps_passed: current.steps_passed(&profile),
                track_finished: current.is_finished(&profile) && current.steps_left(&profile).is_empty(),
                due_lessons: backlog.due_lessons,
                minutes_to_next_review: backlog.next_due_at.map(|time| minutes_until(time, now)),
                shows_mastery: include_mastery,
                due_drills: backlog.counts.due_drill,
                skills: standing,
                verdict: summary.verdict(),
            },
        })
    }

    pub fn stats_aloud(&self, include_mastery: bool) -> Result<StatsView> {
        self.stats(include_mastery).inspect(|view| self.home.narrate("speech/stats.md", view))
    }

    pub fn history(&self) -> Result<HistoryView> {
        let entries = self.home.store.recent(RECENT_ENTRIES)?;
        Ok(HistoryView { stats: Stats::of(&entries), entries })
    }

    pub fn insights(&self) -> Result<Insights> {
        Ok(self
            .home
            .store
            .summary()?
            .insights(clock::now())
            .with_drills(self.home.store.profile()?.measured.unwrap_or_default()))
    }
}

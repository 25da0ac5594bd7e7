//! The snapshot, shaped as `profile.json`. Each `extra` keeps fields that this version does not know.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::queue::{MAX_ITEMS, ReviewKind};
use crate::bundle::schema::common::{Category, Level, Mode};
use crate::fault::Result;
use crate::learner::ledger::DailyLimits;
use crate::learner::skills::{Measured, SkillRecords};
use crate::learner::streak::Extra;
use crate::learner::{ReviewItem, Streak, rules};
use crate::sys::clock::{Now, Time};

pub const VERSION: u64 = 3;
pub const MAX_XP: u64 = 100_000_000;
pub const MAX_BADGES: usize = 100;
pub const MAX_MASTERY: usize = 300;
pub const MAX_RECENT: usize = 40;
pub const MAX_VERIFIED: usize = 2000;
pub const WORDS_PER_MINUTE: (u32, u32) = (80, 400);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub version: u64,
    pub updated_at: Time,
    pub player: Player,
    pub settings: Settings,
    pub roadmap: Position,
    pub streak: Streak,
    pub mastery: IndexMap<String, Mastery>,
    pub review: Vec<ReviewItem>,
    /// Oldest first.
    pub recent_quiz_ids: Vec<String>,
    /// The time of each first pass, by [`Profile::step_key`].
    pub verified: IndexMap<String, Time>,
    /// The steps with no checkpoint that were done, by [`Profile::step_key`].
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub done: BTreeSet<String>,
    /// Hints revealed, by [`Profile::step_key`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub hints: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub skills: SkillRecords,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<OpenPractice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) today: Option<DailyLimits>,
    /// Answered items evicted from the full queue. They keep their schedule for when they return.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) resting: Vec<ReviewItem>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub xp: u64,
    pub level: u64,
    pub title: String,
    pub quiz_streak: u32,
    pub best_streak: u32,
    pub badges: Vec<String>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub skill_level: Level,
    pub voice_enabled: bool,
    pub words_per_minute: u32,
    pub mode: Mode,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Default for Settings {
    fn default() -> Self {
        let (skill_level, mode, extra) = Default::default();
        Self { skill_level, voice_enabled: true, words_per_minute: 180, mode, extra }
    }
}

/// Build one with `..Position::default()`; moving keeps the stored `extra`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub category: Category,
    pub roadmap_name: String,
    pub current_topic: String,
    /// From 1.
    pub step_index: u32,
    pub total_steps: u32,
    /// Wins over `step_index` while the track has such a step. Old profiles have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step_id: Option<String>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Default for Position {
    fn default() -> Self {
        let start = &rules::numbers().start;
        Self {
            category: start.category.clone(),
            roadmap_name: start.track.clone(),
            current_topic: String::new(),
            step_index: 1,
            total_steps: start.total_steps,
            step_id: None,
            extra: Extra::new(),
        }
    }
}

/// The step whose practice folder commands run in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OpenPractice {
    pub track: String,
    pub step_id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mastery {
    pub attempts: u32,
    pub successes: u32,
    pub quiz_attempts: u32,
    pub quiz_correct: u32,
    pub last_at: Option<Time>,
    #[serde(flatten)]
    pub extra: Extra,
}

impl Mastery {
    pub fn tries(&self) -> u64 {
        u64::from(self.attempts) + u64::from(self.quiz_attempts)
    }

    pub fn rate(&self) -> Option<f64> {
        let right = f64::from(self.successes) + f64::from(self.quiz_correct);
        (self.tries() > 0).then(|| right / self.tries() as f64)
    }
}

/// A program with enough tries to be called weak.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spot {
    pub bin: String,
    pub rate: f64,
    /// Runs and answers together.
    pub attempts: u64,
}

impl Profile {
    /// A new learner.
    pub fn fresh() -> Result<Self> {
        let mut profile = Self::unranked();
        profile.rerank()?;
        Ok(profile)
    }

    pub(super) fn unranked() -> Self {
        Self {
            version: VERSION,
            updated_at: Time::default(),
            player: Player::default(),
            settings: Settings::default(),
            roadmap: Position::default(),
            streak: Streak::default(),
            mastery: IndexMap::new(),
            review: Vec::new(),
            recent_quiz_ids: Vec::new(),
            verified: IndexMap::new(),
            done: BTreeSet::new(),
            hints: BTreeMap::new(),
            skills: BTreeMap::new(),
            measured: None,
            practice: None,
            today: None,
            resting: Vec::new(),
            extra: Extra::new(),
        }
    }

    /// Level and title are never trusted: they follow from XP.
    pub fn rerank(&mut self) -> Result<()> {
        let rank = rules::rank(self.player.xp)?;
        (self.player.level, self.player.title) = (rank.level, rank.title);
        Ok(())
    }

    pub fn step_key(track: &str, step_id: &str) -> String {
        format!("{track}#{step_id}")
    }

    pub fn has_passed(&self, track: &str, step_id: &str) -> bool {
        self.verified.contains_key(&Self::step_key(track, step_id))
    }

    pub fn hints_used(&self, track: &str, step_id: &str) -> u32 {
        self.hints.get(&Self::step_key(track, step_id)).copied().unwrap_or(0)
    }

    /// The programs whose runs and answers most often went wrong, the worst first.
    pub fn weak_spots(&self) -> Vec<Spot> {
        let limits = &rules::numbers().mastery;
        let judged = self.mastery.iter().filter(|(_, mastery)| mastery.tries() >= limits.min_tries);
        let mut spots: Vec<Spot> = judged
            .filter_map(|(bin, it)| Some(Spot { bin: bin.clone(), rate: it.rate()?, attempts: it.tries() }))
            .filter(|spot| spot.rate < limits.strong_from)
            .collect();
        spots.sort_by(|a, b| {
            a.rate.total_cmp(&b.rate).then(b.attempts.cmp(&a.attempts)).then(a.bin.cmp(&b.bin))
        });
        spots.into_iter().take(limits.shown).collect()
    }

    /// The programs whose questions are answered well. Running one counts for nothing here.
    pub(super) fn well_answered(&self) -> usize {
        let limits = &rules::numbers().mastery;
        let is_strong =
            |it: &&Mastery| f64::from(it.quiz_correct) >= limits.strong_from * f64::from(it.quiz_attempts);
        self.mastery
            .values()
            .filter(|it| u64::from(it.quiz_attempts) >= limits.min_tries)
            .filter(is_strong)
            .count()
    }
}

impl Settings {
    /// Only drill mode speaks, even with voice enabled.
    pub fn is_audible(&self) -> bool {
        self.voice_enabled && self.mode == Mode::Drill
    }
}

impl Profile {
    /// Most overdue first.
    pub fn due(&self, now: Now) -> Vec<&ReviewItem> {
        let mut due: Vec<&ReviewItem> = self.review.iter().filter(|item| item.is_due(now)).collect();
        due.sort_by_key(|item| item.due_at);
        due
    }

    /// How many questions and recalls have had their first review today.
    pub fn first_reviews_today(&self, now: Now) -> usize {
        let is_today = |at: Time| at.plus_minutes(now.utc_offset.into()).0.date_naive() == now.day;
        self.review.iter().filter(|item| item.reps == 1 && item.last_at.is_some_and(is_today)).count()
    }

    /// When the next item that is not yet due will be.
    pub fn next_due_at(&self, now: Now) -> Option<Time> {
        self.review.iter().filter(|item| !item.is_due(now)).map(|item| item.due_at).min()
    }

    /// An item's schedule, whether it is in the queue or was crowded out of it.
    pub fn review_item(&self, kind: ReviewKind, reference: &str) -> Option<&ReviewItem> {
        self.review.iter().chain(&self.resting).find(|item| item.kind == kind && item.reference == reference)
    }

    pub(super) fn put_item(&mut self, item: ReviewItem) {
        if let Some(slot) = self.review.iter_mut().find(|queued| queued.id == item.id) {
            *slot = item;
            return;
        }
        self.resting.retain(|resting| resting.id != item.id);
        if self.review.len() >= MAX_ITEMS {
            self.make_room();
        }
        self.review.push(item);
    }

    /// Drops the oldest unanswered item, or else moves the one that is due last to `resting`.
    fn make_room(&mut self) {
        if let Some(unanswered) = self.review.iter().position(ReviewItem::is_new) {
            self.review.remove(unanswered);
        } else if let Some((last, _)) = self.review.iter().enumerate().max_by_key(|(_, item)| item.due_at) {
            self.resting.push(self.review.remove(last));
        }
    }
}

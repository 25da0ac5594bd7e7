//! The learner's standing, and what an action added to it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::Library;
use crate::learner::{Profile, Receipt, Scale, StreakState};
use crate::sys::clock::Now;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Player {
    pub xp: u64,
    pub level: u64,
    pub title: String,
    pub quiz_streak: u32,
    pub best_quiz_streak: u32,
    pub day_streak: u32,
    pub badges: Vec<String>,
}

impl Player {
    pub fn of(library: &Library, profile: &Profile) -> Self {
        let player = &profile.player;
        let rank = Scale::of(library, profile).own_rank(player.xp);
        Self {
            xp: player.xp,
            level: rank.as_ref().map_or(player.level, |it| it.level),
            title: rank.map_or_else(|| player.title.clone(), |it| it.title),
            quiz_streak: player.quiz_streak,
            best_quiz_streak: player.best_streak,
            day_streak: profile.streak.day_streak,
            badges: player.badges.clone(),
        }
    }
}

/// What is worth a mention beside the XP.
#[derive(Clone, Debug, Default, Serialize)]
pub struct News {
    pub badges: Vec<String>,
    pub level: Option<u64>,
    pub title: Option<String>,
    pub streak_milestone: Option<u32>,
    /// The day streak ends unless something is practised today.
    pub streak_at_risk: bool,
}

impl News {
    pub fn of(receipt: &Receipt, now: Now) -> Self {
        Self {
            badges: receipt.new_badges.clone(),
            level: receipt.new_level,
            title: receipt.new_title.clone(),
            streak_milestone: receipt.streak_milestone,
            streak_at_risk: receipt.profile.streak.state(now) == StreakState::AtRisk,
        }
    }
}

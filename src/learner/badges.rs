//! Judges the badges that content declares.

use std::collections::HashSet;

use rhai::{Dynamic, Scope};
use serde::Serialize;

use super::profile::MAX_BADGES;
use super::{Profile, script};
use crate::bundle::Library;
use crate::bundle::schema::scoring::{Badge, Badges, Facts};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BadgeStanding {
    pub name: String,
    /// Empty for an earned badge that no content declares any more.
    pub description: String,
    pub earned: bool,
    /// Out of `goal`.
    pub progress: u32,
    pub goal: u32,
}

/// Every badge: the earned ones first, then the nearest.
pub fn badges(library: &Library, profile: &Profile) -> Vec<BadgeStanding> {
    let files = library.all::<Badges>();
    let declared = distinct(files.iter().flat_map(|file| &file.0));
    let mut scope = facts(library, profile, &declared).scope();
    let earned = profile.player.badges.iter().map(|name| {
        let badge = declared.iter().find(|badge| badge.name == *name);
        let (description, goal) = badge.map_or((String::new(), 1), |it| (it.description.clone(), it.goal));
        BadgeStanding { name: name.clone(), description, earned: true, progress: goal, goal }
    });
    let open = declared.iter().filter(|badge| !profile.player.badges.contains(&badge.name));
    let mut open: Vec<BadgeStanding> = open.map(|badge| standing(badge, &mut scope)).collect();
    let share = |badge: &BadgeStanding| f64::from(badge.progress) / f64::from(badge.goal);
    open.sort_by(|a, b| share(b).total_cmp(&share(a)).then(a.goal.cmp(&b.goal)));
    earned.chain(open).collect()
}

fn standing(badge: &Badge, scope: &mut Scope) -> BadgeStanding {
    let value = badge.progress.as_ref().and_then(|source| evaluate(badge, source, scope)?.as_int().ok());
    BadgeStanding {
        name: badge.name.clone(),
        description: badge.description.clone(),
        earned: false,
        progress: value.unwrap_or(0).clamp(0, badge.goal.into()) as u32,
        goal: badge.goal,
    }
}

/// A condition that errors counts as unmet, so that a pack's bad badge cannot stop a save.
pub(super) fn newly_earned(library: &Library, profile: &Profile) -> Vec<String> {
    let files = library.all::<Badges>();
    let mut open = distinct(files.iter().flat_map(|file| &file.0));
    open.retain(|badge| !profile.player.badges.contains(&badge.name));
    let mut scope = facts(library, profile, &open).scope();
    open.retain(|badge| {
        evaluate(badge, &badge.when, &mut scope).is_some_and(|met| met.as_bool() == Ok(true))
    });
    let room = MAX_BADGES.saturating_sub(profile.player.badges.len());
    open.into_iter().take(room).map(|badge| badge.name.clone()).collect()
}

fn distinct<'a>(badges: impl Iterator<Item = &'a Badge>) -> Vec<&'a Badge> {
    let mut seen = HashSet::new();
    badges.filter(|badge| seen.insert(&badge.name)).collect()
}

fn evaluate(badge: &Badge, source: &str, scope: &mut Scope) -> Option<Dynamic> {
    scope.push_constant("goal", i64::from(badge.goal));
    let value = script::evaluate(source, scope);
    scope.pop();
    value
}

/// This runs on every save, so the costly facts are computed only if a badge mentions them.
fn facts(library: &Library, profile: &Profile, badges: &[&Badge]) -> Facts {
    let named = |fact: &str| {
        badges.iter().flat_map(|badge| badge.progress.iter().chain([&badge.when])).any(|it| it.contains(fact))
    };
    let (player, streak) = (&profile.player, &profile.streak);
    let mut facts = Facts {
        xp: player.xp,
        level: player.level,
        quiz_streak: player.quiz_streak,
        best_quiz_streak: player.best_streak,
        day_streak: streak.day_streak,
        best_day_streak: streak.best_day_streak,
        total_days: streak.total_days,
        checkpoints: profile.verified.len(),
        commands: profile.mastery.values().map(|mastery| u64::from(mastery.attempts)).sum(),
        correct_answers: profile.mastery.values().map(|mastery| u64::from(mastery.quiz_correct)).sum(),
        ..Facts::default()
    };
    if named("mastered") {
        facts.mastered = profile.well_answered();
    }
    if named("successes") {
        facts.successes = profile.mastery.iter().map(|(bin, it)| (bin.clone(), it.successes)).collect();
    }
    if named("passed") {
        for (track, _) in profile.verified.keys().filter_map(|key| key.rsplit_once('#')) {
            *facts.passed.entry(track.to_owned()).or_default() += 1;
        }
        for (key, count) in facts.passed.clone() {
            let track = library.pack_track(&key);
            facts.passed.extend(
                track.iter().flat_map(|it| it.id.iter().chain([&it.name])).map(|name| (name.clone(), count)),
            );
        }
    }
    facts
}

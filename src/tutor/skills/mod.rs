//! Where the learner stands on each skill, and which to drill next. All of it follows from the profile.

pub mod placement;
#[cfg(test)]
mod simulation;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::bundle::Library;
use crate::bundle::schema::skill::{self, Skill};
use crate::bundle::schema::track::Track;
use crate::fault::Result;
use crate::learner::skills::{Belt, Measured, SkillState};
use crate::learner::{self, Profile};
use crate::sys::clock::{Now, Time};

/// A skill that a step has taught is first drilled on the next day.
const FIRST_WAIT_MINUTES: i64 = 12 * 60;

#[derive(Clone, Debug, Serialize)]
pub struct SkillView {
    #[serde(flatten)]
    pub skill: Skill,
    pub area: String,
    pub state: SkillState,
    /// How long the longest chain of prerequisites before it is.
    pub depth: usize,
    pub due_at: Option<Time>,
    pub is_due: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    pub belt: Belt,
    pub solid: Vec<String>,
    pub learning: usize,
    pub fading: usize,
    pub total: usize,
    pub measured: Measured,
}

/// When a step first taught each skill.
pub fn taught(library: &Library, profile: &Profile) -> BTreeMap<String, Time> {
    let keys = || profile.verified.keys().chain(&profile.done);
    let names: BTreeSet<String> =
        keys().filter_map(|key| Some(key.rsplit_once('#')?.0.to_lowercase())).collect();
    let mut taught = BTreeMap::new();
    for track in names.iter().filter_map(|name| library.find::<Track>(name).into_iter().next()) {
        for step in track.steps.iter().filter(|step| !step.skills.is_empty()) {
            let key = Profile::step_key(track.key(), &step.id);
            // A step with no checkpoint has no date, so it waits for a later one that has.
            let at = profile
                .verified
                .get(&key)
                .copied()
                .or(profile.done.contains(&key).then_some(profile.updated_at));
            for (id, at) in step.skills.iter().zip(at.into_iter().cycle()) {
                taught.entry(id.clone()).and_modify(|first: &mut Time| *first = at.min(*first)).or_insert(at);
            }
        }
    }
    taught
}

/// Whether each of these skills has been met, in a step or a drill.
pub fn has_met(skills: &[String], profile: &Profile, taught: &BTreeMap<String, Time>) -> bool {
    skills.iter().all(|id| taught.contains_key(id) || profile.skills.contains_key(id))
}

/// Every skill, by area and then by depth.
pub fn map(library: &Library, profile: &Profile, now: Now) -> Vec<SkillView> {
    let (all, taught) = (library.skills(), taught(library, profile));
    let depths = depths(all.iter().map(|(_, skill)| skill));
    let view = |(area, skill): &(String, Skill)| {
        let (record, taught) = (profile.skills.get(&skill.id), taught.get(&skill.id));
        let due_at = record.map(|it| it.due_at).or(taught.map(|at| at.plus_minutes(FIRST_WAIT_MINUTES)));
        SkillView {
            state: record
                .map_or(if taught.is_some() { SkillState::Learning } else { SkillState::New }, |it| {
                    it.state(now)
                }),
            is_due: record.map_or(due_at.is_some_and(|at| at <= now.at), |it| it.is_due(now)),
            depth: depths.get(skill.id.as_str()).copied().unwrap_or(0),
            area: area.clone(),
            skill: skill.clone(),
            due_at,
        }
    };
    let mut views: Vec<SkillView> = all.iter().map(view).collect();
    views.chunk_by_mut(|a, b| a.area == b.area).for_each(|area| area.sort_by_key(|it| it.depth));
    views
}

/// Each pass settles one more level. Two packs could close a cycle between them, so the passes are bounded.
fn depths<'s>(skills: impl Iterator<Item = &'s Skill> + Clone) -> BTreeMap<&'s str, usize> {
    let mut depths = BTreeMap::new();
    for _ in 0..50 {
        let mut has_changed = false;
        for skill in skills.clone() {
            let depth = skill
                .after
                .iter()
                .filter_map(|id| depths.get(id.as_str()))
                .map(|it| it + 1)
                .max()
                .unwrap_or(0);
            has_changed |= depths.insert(skill.id.as_str(), depth) != Some(depth);
        }
        if !has_changed {
            break;
        }
    }
    depths
}

pub fn ancestors(map: &[SkillView]) -> Vec<BTreeSet<&str>> {
    let after = map.iter().map(|it| (it.skill.id.as_str(), &it.skill.after[..])).collect();
    map.iter().map(|it| skill::ancestors(&it.skill.id, &after)).collect()
}

/// The skills to drill today: what was drilled or brought back before, the most overdue first, and then a few
/// that are new to drills, if a session has room. Neighbours are from different areas where they can be.
pub fn due(library: &Library, profile: &Profile, now: Now) -> Vec<SkillView> {
    if profile.skills.is_empty() && profile.verified.is_empty() && profile.done.is_empty() {
        return Vec::new();
    }
    let mut due = map(library, profile, now);
    due.retain(|it| it.is_due);
    let (mut known, mut new): (Vec<_>, Vec<_>) =
        due.into_iter().partition(|it| profile.skills.contains_key(&it.skill.id));
    known.sort_by_key(|it| it.due_at);
    new.sort_by_key(|it| (it.due_at, it.depth));
    let begun_today = profile.skills.values().filter(|it| it.first_day == Some(now.day)).count();
    let limits = &learner::numbers().skills;
    let room =
        limits.new_per_day.saturating_sub(begun_today).min(limits.session_drills.saturating_sub(known.len()));
    known.extend(new.into_iter().take(room));
    for at in 1..known.len() {
        let other = known[at..].iter().take(3).position(|it| it.area != known[at - 1].area);
        known[at..=at + other.unwrap_or(0)].rotate_right(1);
    }
    known
}

pub fn standing(library: &Library, map: &[SkillView], profile: &Profile) -> Result<Standing> {
    let having = |state| map.iter().filter(move |it| it.state == state);
    let solid: Vec<String> = having(SkillState::Solid).map(|it| it.skill.id.clone()).collect();
    Ok(Standing {
        belt: learner::Scale::of(library, profile).belt(solid.len())?,
        solid,
        learning: having(SkillState::Learning).count(),
        fading: having(SkillState::Fading).count(),
        total: map.len(),
        measured: profile.measured.unwrap_or_default(),
    })
}

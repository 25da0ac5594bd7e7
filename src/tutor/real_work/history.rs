//! Counts the skills and habits in a shell's history. A count suggests what to test, and proves nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use crate::bundle::schema::common::Shell;
use crate::fault::{Result, fault};
use crate::learner::skills::SkillState;
use crate::screen::Shape;
use crate::sys::paths::{from_home, shown};
use crate::tutor::real_work::{Offer, RealWork};
use crate::tutor::skills::{SkillView, ancestors};
use crate::work::history;
use crate::work::record::Counts;
use crate::work::signs::{self, SkillFinder};

const MOST_SKILLS: usize = 5;
const MOST_HABITS: usize = 5;
/// Once may have been a paste.
const OFTEN: usize = 2;

#[derive(Debug, Serialize)]
pub struct Survey {
    pub files: Vec<String>,
    #[serde(flatten)]
    pub counts: Counts,
    pub test_first: Vec<Offer>,
    pub better_ways: Vec<BetterWay>,
}

/// Its examples are ours, and never the learner's lines.
#[derive(Debug, Serialize)]
pub struct BetterWay {
    pub id: &'static str,
    pub times: usize,
    pub like: &'static str,
    pub better: &'static str,
    pub why: &'static str,
    pub skills: &'static [String],
}

impl RealWork {
    /// With no file, reads the usual ones.
    pub fn survey(&self, files: &[PathBuf]) -> Result<Survey> {
        let files = if files.is_empty() { history::usual_files() } else { files.to_vec() };
        if files.is_empty() {
            return Err(fault!("work.no_history"));
        }
        let mut lines: BTreeMap<String, usize> = BTreeMap::new();
        for file in &files {
            history::read(file)?.into_iter().for_each(|line| *lines.entry(line).or_default() += 1);
        }
        let (library, mut counts) = (self.home.library(), Counts::default());
        let finder = SkillFinder::new(&library);
        for (line, times) in lines {
            let shape = Shape::of(&line, Shell::Posix);
            counts.lines += times;
            finder
                .skills(&shape)
                .into_iter()
                .for_each(|id| *counts.skills.entry(id.into()).or_default() += times);
            signs::habits(&shape)
                .for_each(|habit| *counts.habits.entry(habit.id.clone()).or_default() += times);
        }
        self.home.despite(self.record.save_counts(&counts));
        let ways = signs::all_habits().iter().filter_map(|habit| {
            let (times, like) = (*counts.habits.get(&habit.id)?, habit.sign.seen.first()?);
            Some(BetterWay {
                id: &habit.id,
                times,
                like,
                better: &habit.better,
                why: &habit.why,
                skills: &habit.skills,
            })
        });
        let mut better_ways: Vec<BetterWay> = ways.collect();
        better_ways.sort_by_key(|it| Reverse(it.times));
        better_ways.truncate(MOST_HABITS);
        let files = files.iter().map(|file| shown(from_home(file))).collect();
        Ok(Survey { files, test_first: test_first(&self.skills()?, &counts), counts, better_ways })
    }

    /// For a placement, from the last survey.
    pub fn to_test_first(&self) -> Result<Vec<String>> {
        Ok(test_first(&self.skills()?, &self.record.counts()).into_iter().map(|it| it.id).collect())
    }
}

/// The advanced skills that are used often, and none that another of them builds on: a pass speaks for those too.
fn test_first(map: &[SkillView], counts: &Counts) -> Vec<Offer> {
    let uses = |at: usize| counts.skills.get(&map[at].skill.id).copied().unwrap_or(0);
    let mut used: Vec<usize> =
        (0..map.len()).filter(|at| uses(*at) > 0 && map[*at].state != SkillState::Solid).collect();
    used.sort_by_key(|at| {
        Reverse((uses(*at) >= OFTEN, (map[*at].depth + 1) * uses(*at).ilog2() as usize, map[*at].depth))
    });
    let (before, mut chosen) = (ancestors(map), Vec::<usize>::new());
    let builds_on = |later: usize, earlier: usize| before[later].contains(map[earlier].skill.id.as_str());
    for at in used {
        if chosen.len() < MOST_SKILLS && !chosen.iter().any(|other| builds_on(*other, at)) {
            chosen.retain(|other| uses(at) < OFTEN || !builds_on(at, *other));
            chosen.push(at);
        }
    }
    chosen.into_iter().map(|at| Offer::from(&map[at])).collect()
}

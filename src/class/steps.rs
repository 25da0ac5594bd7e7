//! A class, step by step. Learners may have different versions of a track, so a step goes by its id.

use std::cmp::Reverse;
use std::collections::HashMap;

use indexmap::IndexMap;
use serde::Serialize;

use crate::class::learner::{Learner, is_stuck};
use crate::class::report::{StepReport, StepState};

/// The most steps that a grid shows.
const WIDEST: usize = 120;

#[derive(Debug, Serialize)]
pub struct Trouble {
    pub track: String,
    pub number: usize,
    pub id: String,
    pub topic: String,
    /// How many learners have reached it, passed it, and are stuck on it.
    pub reached: usize,
    pub passed: usize,
    pub stuck: usize,
    pub misses: u64,
    pub hints: u64,
    pub median_seconds: u32,
}

/// One track's learners by its steps.
#[derive(Debug, Serialize)]
pub struct Grid<'c> {
    pub track: &'c str,
    pub topics: Vec<&'c str>,
    /// Each begins with the learner's name.
    pub rows: Vec<(&'c str, Vec<Cell<'c>>)>,
}

/// The step, if the learner's version has it, and whether they are stuck on it.
type Cell<'c> = Option<(&'c StepReport, bool)>;

pub fn troubles(learners: &[Learner]) -> Vec<Trouble> {
    let mut reached = IndexMap::<_, (usize, Vec<&StepReport>)>::new();
    for track in learners.iter().flat_map(|learner| &learner.report.tracks) {
        for (number, step) in (1..).zip(&track.steps).filter(|(_, step)| step.state != StepState::New) {
            reached.entry((&track.name, &step.id)).or_insert((number, Vec::new())).1.push(step);
        }
    }
    let trouble = |((track, id), (number, mut tries)): ((&String, &String), (usize, Vec<&StepReport>))| {
        tries.sort_by_key(|it| it.seconds);
        Trouble {
            track: track.clone(),
            number,
            id: id.clone(),
            topic: tries[0].topic.clone(),
            reached: tries.len(),
            passed: tries.iter().filter(|it| it.state == StepState::Passed).count(),
            stuck: tries.iter().filter(|it| is_stuck(it)).count(),
            misses: tries.iter().map(|it| u64::from(it.misses)).sum(),
            hints: tries.iter().map(|it| u64::from(it.hints)).sum(),
            median_seconds: tries[(tries.len() - 1) / 2].seconds.midpoint(tries[tries.len() / 2].seconds),
        }
    };
    let mut troubles = Vec::from_iter(reached.into_iter().map(trouble).filter(|it| it.misses + it.hints > 0));
    troubles.sort_by_key(|it| Reverse((it.misses + it.hints, it.stuck)));
    troubles
}

/// Each track with how many have begun it, the commonest first.
pub fn tracks(learners: &[Learner]) -> Vec<(&str, usize)> {
    let mut counts = IndexMap::<&str, usize>::new();
    for track in learners.iter().flat_map(|learner| &learner.report.tracks) {
        *counts.entry(&track.name).or_default() += 1;
    }
    counts.sorted_by(|_, a, _, b| b.cmp(a)).collect()
}

pub fn grid<'c>(learners: &'c [Learner], track: &'c str) -> Grid<'c> {
    let steps =
        |it: &'c Learner| Some((&*it.name, &it.report.tracks.iter().find(|it| it.name == track)?.steps));
    let begun = Vec::from_iter(learners.iter().filter_map(steps));
    // The longest version of the track gives the order.
    let longest = begun.iter().max_by_key(|(_, steps)| steps.len());
    let mut topics = IndexMap::new();
    for step in longest.into_iter().chain(&begun).flat_map(|(_, steps)| *steps) {
        topics.entry(&step.id).or_insert(step.topic.as_str());
    }
    topics.truncate(WIDEST);
    let row = |&(name, steps): &(&'c str, &'c Vec<StepReport>)| {
        let by_id: HashMap<_, _> = steps.iter().map(|step| (&step.id, (step, is_stuck(step)))).collect();
        (name, topics.keys().map(|id| by_id.get(id).copied()).collect())
    };
    Grid { track, rows: begun.iter().map(row).collect(), topics: topics.values().copied().collect() }
}

//! What each step took, counted from the log.

use std::collections::HashMap;

use crate::learner::Event;
use crate::sys::clock::Time;

/// A longer pause between two events is a break, and is not counted.
const LONGEST_PAUSE_SECONDS: i64 = 10 * 60;

/// Up to the step's first pass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub misses: u32,
    pub seconds: u32,
    is_over: bool,
}

#[derive(Debug, Default)]
pub struct Tally {
    /// By [`super::Profile::step_key`].
    pub steps: HashMap<String, Effort>,
    /// The first event of the log and of each that was joined to it, by id or by the profile that it adopted.
    pub beginnings: Vec<String>,
    pub last_at: Option<Time>,
    /// Time since the last event that named a step. It goes to the next one, unless other work comes between.
    seconds: u32,
}

impl Tally {
    pub fn add(&mut self, Event { entry, effects, id, source, .. }: Event) {
        self.beginnings.extend(source.or(id).filter(|_| effects.began || self.beginnings.is_empty()));
        let at = entry.time();
        let pause = at.zip(self.last_at).map_or(0, |(at, last)| (at.0 - last.0).num_seconds());
        self.last_at = at.or(self.last_at);
        if (0..=LONGEST_PAUSE_SECONDS).contains(&pause) {
            self.seconds = self.seconds.saturating_add(pause as u32);
        }
        if effects.reset {
            self.steps.clear();
        }
        if effects.roadmap.is_some() || effects.drill.is_some() || entry.is_answer() {
            self.seconds = 0;
        }
        let (is_miss, passed) = (effects.missed.is_some(), effects.verified.or(effects.done));
        let is_over = passed.is_some();
        let Some(key) = passed.or(effects.missed).or(effects.hints.map(|(key, _)| key)) else { return };
        let (effort, seconds) = (self.steps.entry(key).or_default(), std::mem::take(&mut self.seconds));
        if !effort.is_over {
            let misses = effort.misses.saturating_add(is_miss.into());
            *effort = Effort { misses, seconds: effort.seconds.saturating_add(seconds), is_over };
        }
    }
}

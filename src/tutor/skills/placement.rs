//! Finds a newcomer's level with a few drills.
//!
//! It keeps a chance for each level that the learner may have reached in each area, and asks about the skill
//! that it is least sure of. A level is a depth: the learner is taken to know the area's skills below it.

use std::collections::{BTreeMap, BTreeSet};

use crate::tutor::skills::{SkillView, ancestors};

/// How often someone misses what they know, or passes what they do not.
const SLIP: f64 = 0.08;

pub struct Placement {
    map: Vec<SkillView>,
    /// By index into `map`.
    results: BTreeMap<usize, bool>,
    /// Skills that cannot be drilled on this machine.
    left_out: BTreeSet<usize>,
    /// Skills to ask about before any other, while they are in doubt.
    first: Vec<String>,
}

impl Placement {
    pub fn new(map: Vec<SkillView>) -> Self {
        Self { map, results: BTreeMap::new(), left_out: BTreeSet::new(), first: Vec::new() }
    }

    pub fn starting_with(self, first: Vec<String>) -> Self {
        Self { first, ..self }
    }

    pub fn asked(&self) -> usize {
        self.results.len()
    }

    /// `None` for a skill that could not be tried.
    pub fn note(&mut self, id: &str, passed: Option<bool>) {
        let Some(index) = self.map.iter().position(|it| it.skill.id == id) else { return };
        match passed {
            Some(passed) => drop(self.results.insert(index, passed)),
            None => drop(self.left_out.insert(index)),
        }
    }

    /// The chance that each skill is known. A pass speaks for its prerequisites, and a miss against what builds on it.
    fn chances(&self) -> Vec<f64> {
        let (map, before) = (&self.map, ancestors(&self.map));
        let mut evidence = self.results.clone();
        for (&asked, &passed) in &self.results {
            let follows = |other: &usize| match passed {
                true => before[asked].contains(map[*other].skill.id.as_str()),
                false => before[*other].contains(map[asked].skill.id.as_str()),
            };
            (0..map.len()).filter(follows).for_each(|other| _ = evidence.entry(other).or_insert(passed));
        }
        let chance = |(index, view): (usize, &SkillView)| {
            if let Some(passed) = evidence.get(&index) {
                return f64::from(*passed);
            }
            let in_area = || evidence.iter().filter(|(other, _)| map[**other].area == view.area);
            let fit = |level: &usize| -> f64 {
                in_area()
                    .map(
                        |(other, passed)| {
                            if (map[*other].depth < *level) == *passed { 1.0 - SLIP } else { SLIP }
                        },
                    )
                    .product()
            };
            let mut levels: BTreeSet<usize> =
                map.iter().filter(|it| it.area == view.area).map(|it| it.depth).collect();
            levels.insert(usize::MAX);
            levels.range(view.depth + 1..).map(fit).sum::<f64>() / levels.iter().map(fit).sum::<f64>()
        };
        map.iter().enumerate().map(chance).collect()
    }

    /// The skill whose result would settle the most, if any is still in doubt. The first is an early one.
    pub fn next(&self) -> Option<&str> {
        let chances = self.chances();
        let doubt = |index: usize| chances[index].min(1.0 - chances[index]);
        let of_area =
            |area: &str| (0..self.map.len()).filter(|it| self.map[*it].area == area).map(doubt).sum::<f64>();
        let is_open = |index: &usize| !self.left_out.contains(index) && doubt(*index) > 2.0 * SLIP;
        let is_early = |index: &usize| {
            !self.results.is_empty() || self.map.first().is_some_and(|it| it.area == self.map[*index].area)
        };
        let worth = |index: &usize| doubt(*index) * of_area(&self.map[*index].area).sqrt();
        let best = (0..self.map.len())
            .rev()
            .filter(is_open)
            .filter(is_early)
            .max_by(|a, b| worth(a).total_cmp(&worth(b)));
        let mut named = self.first.iter().filter_map(|id| self.map.iter().position(|it| it.skill.id == *id));
        named.find(is_open).or(best).map(|index| self.map[index].skill.id.as_str())
    }

    pub fn known(&self) -> BTreeSet<&str> {
        self.map
            .iter()
            .zip(self.chances())
            .filter(|(_, chance)| *chance > 0.5)
            .map(|(it, _)| it.skill.id.as_str())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::Library;
    use crate::learner::Profile;
    use crate::sys::clock::Now;

    /// Each learner has a level in each area, and knows a skill below it if they know its prerequisites too.
    #[test]
    fn simulated_learners_are_placed_near_what_they_know() {
        let map = crate::tutor::skills::map(
            &Library::builtin(),
            &Profile::fresh().unwrap(),
            Now::parse("2027-01-01T09:00:00Z").unwrap(),
        );
        let before = ancestors(&map);
        let mut shares = Vec::new();
        for seed in 0..22 {
            let mut random = fastrand::Rng::with_seed(seed);
            let general = random.usize(0..9);
            let mut level = || [0, 99].get(seed as usize).copied().unwrap_or(general + random.usize(0..3));
            let levels: BTreeMap<&str, usize> = map.iter().map(|it| (it.area.as_str(), level())).collect();
            let reached: BTreeSet<&str> =
                map.iter().filter(|it| it.depth < levels[&*it.area]).map(|it| &*it.skill.id).collect();
            let knows =
                |index: usize| reached.contains(&*map[index].skill.id) && before[index].is_subset(&reached);
            let mut placement = Placement::new(map.clone());
            while let Some(id) = placement.next().filter(|_| placement.asked() < 12).map(str::to_owned) {
                placement.note(&id, Some(knows(map.iter().position(|it| it.skill.id == id).unwrap())));
            }
            let known = placement.known();
            let right = (0..map.len())
                .filter(|index| known.contains(&*map[*index].skill.id) == knows(*index))
                .count();
            shares.push(right as f64 / map.len() as f64);
        }
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        eprintln!("placed rightly: {mean:.3} of skills on average, {shares:.2?}");
        assert!(mean > 0.88 && shares.iter().all(|share| *share > 0.7), "{shares:.2?}");
    }
}

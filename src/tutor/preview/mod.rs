//! Shows what a held command would destroy, by a bounded look that changes nothing.

mod files;
mod repository;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::screen::Loses;
use crate::screen::{Screening, Surroundings};

const MAX_ENTRIES: usize = 20_000;
const MAX_TIME: Duration = Duration::from_secs(2);
const EXAMPLES: usize = 5;

/// One kind of thing that would be lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Loss {
    pub kind: Loses,
    pub count: usize,
    /// The size of the files, where whole files would go.
    pub bytes: Option<u64>,
    /// The first few, by name.
    pub examples: Vec<String>,
    /// The look reached its limit or could not see everything, so there may be more than this.
    pub partial: bool,
}

/// What has been seen of one kind. A set, so that overlapping paths count once.
#[derive(Default)]
struct Tally {
    seen: BTreeSet<PathBuf>,
    partial: bool,
}

/// How much more looking the preview may do.
struct Budget {
    entries: usize,
    deadline: Instant,
}

impl Budget {
    fn spend(&mut self, tally: &mut Tally) -> bool {
        let left = self.entries > 0 && Instant::now() < self.deadline;
        self.entries -= usize::from(left);
        tally.partial |= !left;
        left
    }
}

/// A line that never runs gets no preview, so nothing walks a whole disk.
pub fn losses(screening: &Screening, surroundings: &Surroundings) -> Vec<Loss> {
    look(screening, surroundings, Budget { entries: MAX_ENTRIES, deadline: Instant::now() + MAX_TIME })
}

fn look(screening: &Screening, surroundings: &Surroundings, mut budget: Budget) -> Vec<Loss> {
    let mut tallies: BTreeMap<Loses, Tally> = BTreeMap::new();
    for stake in screening.stakes().iter().filter(|_| !screening.never_runs()) {
        let tally = tallies.entry(stake.loses).or_default();
        tally.partial |= !stake.complete;
        match stake.loses {
            Loses::Files if stake.guessed => tally.partial = true,
            Loses::Files => {
                stake.paths.iter().for_each(|path| files::count(path, stake.shallow, tally, &mut budget))
            }
            _ => repository::count(stake, surroundings, tally, &mut budget),
        }
    }
    tallies.retain(|_, tally| !tally.seen.is_empty());
    tallies.into_iter().map(|(kind, tally)| loss(kind, &tally, &surroundings.cwd)).collect()
}

fn loss(kind: Loses, tally: &Tally, cwd: &Path) -> Loss {
    let whole_files = !matches!(kind, Loses::Uncommitted | Loses::Unstaged | Loses::Stashes);
    let size = |path: &PathBuf| path.symlink_metadata().map_or(0, |metadata| metadata.len());
    let name = |path: &PathBuf| {
        path.strip_prefix(cwd).unwrap_or(path).to_string_lossy().replace(char::is_control, "?")
    };
    Loss {
        kind,
        count: tally.seen.len(),
        bytes: whole_files.then(|| tally.seen.iter().map(size).fold(0, u64::saturating_add)),
        examples: tally.seen.iter().take(EXAMPLES).map(name).collect(),
        partial: tally.partial,
    }
}

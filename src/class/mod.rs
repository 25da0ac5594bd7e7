//! A teacher's view of a folder of learners' reports.

mod learner;
pub mod report;
mod sheet;
mod steps;

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use walkdir::WalkDir;

use crate::fault::{Fault, Result, fault};
use crate::learner::skills::SkillState;
use learner::Learner;
use report::Report;
use steps::Trouble;
pub use steps::{grid, tracks};

const MOST_FILES: usize = 5000;
/// A course's download often has a folder for each learner.
const DEEPEST: usize = 3;

#[derive(Debug, Serialize)]
pub struct Class {
    /// The stuck first, and then by name.
    pub learners: Vec<Learner>,
    /// The steps that cost anyone a miss or a hint, the worst first.
    pub steps: Vec<Trouble>,
    /// Those that anyone has met, the most often solid first.
    pub skills: Vec<SkillCount>,
    pub skipped: Vec<Skipped>,
    /// Files whose learner has a later report.
    pub superseded: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct SkillCount {
    pub id: String,
    pub solid: usize,
    pub learning: usize,
    pub fading: usize,
}

#[derive(Debug, Serialize)]
pub struct Skipped {
    pub file: String,
    pub cause: String,
}

impl Class {
    pub fn read(folder: &Path) -> Result<Self> {
        folder.read_dir().map_err(|error| Fault::reading(folder, &error))?;
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let walk =
            WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter().filter_entry(is_shown);
        let files = walk.filter_map(|entry| match entry {
            Ok(entry) => (!entry.path().is_dir()).then(|| entry.into_path()),
            Err(error) => error.path().map(Path::to_owned),
        });
        let files = Vec::from_iter(files.take(MOST_FILES + 1));
        if files.len() > MOST_FILES {
            return Err(fault!("class.too_many", path = folder.to_string_lossy(), limit = MOST_FILES));
        }
        let (mut latest, mut skipped, mut superseded) =
            (BTreeMap::<_, Vec<Learner>>::new(), Vec::new(), Vec::new());
        for path in files {
            let file = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned();
            let mut learner = match Report::read(&path) {
                Ok(report) => Learner::of(file, report),
                Err(fault) => {
                    skipped.push(Skipped { file, cause: fault.cause() });
                    continue;
                }
            };
            let namesakes = latest.entry(learner.name.to_lowercase()).or_default();
            let same =
                Vec::from_iter(namesakes.extract_if(.., |it| it.report.is_by_learner_of(&learner.report)));
            for mut other in same {
                if other.written > learner.written {
                    std::mem::swap(&mut other, &mut learner);
                }
                superseded.push(other.file);
            }
            namesakes.push(learner);
        }
        let mut learners = Vec::from_iter(latest.into_values().flatten());
        learners.sort_by_key(|learner| !learner.stuck);
        Ok(Self {
            steps: steps::troubles(&learners),
            skills: skills(&learners),
            learners,
            skipped,
            superseded,
        })
    }
}

fn skills(learners: &[Learner]) -> Vec<SkillCount> {
    let mut counts = BTreeMap::<&String, SkillCount>::new();
    for (id, state) in learners.iter().flat_map(|learner| &learner.report.skills) {
        let count =
            counts.entry(id).or_insert_with(|| SkillCount { id: id.clone(), ..SkillCount::default() });
        match state {
            SkillState::Solid => count.solid += 1,
            SkillState::Learning => count.learning += 1,
            SkillState::Fading => count.fading += 1,
            SkillState::New => {}
        }
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|count| std::cmp::Reverse((count.solid, count.learning)));
    counts
}

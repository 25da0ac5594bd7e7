//! A learner's report: the file that goes to a teacher. It has names and counts, and no command line or path.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bundle::schema::common::named;
use crate::fault::{Fault, Result, fault};
use crate::learner::skills::SkillState;
use crate::sys::clock::Time;
use crate::sys::{files, text};

pub const FORMAT: &str = "miyagi.report";
pub const VERSION: u32 = 1;
const MAX_BYTES: u64 = 2 << 20;
const LONGEST_NAME: usize = 100;

named! {
    /// `Tried` was left without a pass.
    #[derive(Default)]
    StepState { #[default] New = "new", Tried = "tried", Current = "current", Passed = "passed" }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub format: String,
    pub version: u32,
    pub name: String,
    /// Tells a later report of one learner from that of a namesake. Joined homes have one for each.
    #[serde(default)]
    pub learner: Vec<String>,
    pub written: Time,
    pub last_active: Option<Time>,
    /// Those that the learner has begun.
    pub tracks: Vec<TrackReport>,
    /// Those that are not new.
    pub skills: BTreeMap<String, SkillState>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TrackReport {
    pub name: String,
    pub steps: Vec<StepReport>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StepReport {
    pub id: String,
    pub topic: String,
    pub state: StepState,
    pub misses: u32,
    pub hints: u32,
    pub seconds: u32,
}

/// On one line, with nothing that a terminal would act on.
pub fn checked_name(name: &str) -> Result<String> {
    let name = text::visible(&Vec::from_iter(name.split_whitespace()).join(" "));
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    if fits { Ok(name) } else { Err(fault!("class.name", limit = LONGEST_NAME)) }
}

impl Report {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(
            &text::read(path, MAX_BYTES)
                .map_err(|error| fault!("class.unread", cause = error.to_string()))?,
        )
    }

    pub fn parse(json: &str) -> Result<Self> {
        let unread =
            |cause: String| fault!("class.unread", cause = cause.chars().take(160).collect::<String>());
        #[derive(Deserialize)]
        struct Heading {
            #[serde(default)]
            format: Value,
            #[serde(default)]
            version: Value,
        }
        if !json.trim_start().starts_with('{') {
            return Err(fault!("class.not_a_report"));
        }
        let heading: Heading = serde_json::from_str(json).map_err(|error| unread(error.to_string()))?;
        if heading.format != FORMAT {
            return Err(fault!("class.not_a_report"));
        }
        if heading.version.as_u64() > Some(VERSION.into()) {
            return Err(fault!("class.newer"));
        }
        let report: Self = serde_json::from_str(json).map_err(|error| unread(error.to_string()))?;
        Ok(Self { name: checked_name(&report.name)?, ..report })
    }

    /// For two reports with one name. A learner who had done nothing had no number yet.
    pub fn is_by_learner_of(&self, other: &Self) -> bool {
        let theirs = HashSet::<_>::from_iter(&other.learner);
        self.learner.is_empty() || theirs.is_empty() || self.learner.iter().any(|it| theirs.contains(it))
    }

    /// Replaces only an earlier report.
    pub fn write(&self, path: &Path) -> Result<()> {
        if path.symlink_metadata().is_ok() && Self::read(path).is_err() {
            return Err(fault!("class.exists", path = path.to_string_lossy()));
        }
        let path = std::path::absolute(path).map_err(|error| Fault::writing(path, &error))?;
        path.parent()
            .map(std::fs::create_dir_all)
            .transpose()
            .map_err(|error| Fault::writing(&path, &error))?;
        Ok(files::write_atomic(&path, format!("{:#}\n", serde_json::json!(self)).as_bytes())?)
    }
}

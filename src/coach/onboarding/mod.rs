//! Onboarding: suggests topics from a new learner's projects, and saves the profile that they choose.

mod history;
mod stack;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::builtin;
use crate::bundle::schema::coach::Stack;
use crate::coach::db::{self, Database};
use crate::coach::git::GitContext;
use crate::coach::limits::{in_range, name};
use crate::coach::topics::{self, Cause, HIGHEST, Profile, UNGROUPED};
use crate::coach::{notebook, time};
use crate::fault::Result;
use history::{History, Project};

const PROJECTS_SCANNED: usize = 15;
const CANDIDATES_SHOWN: usize = 50;
/// More projects than this make a deep scan slow and expensive.
const SOFT_LIMIT: usize = 8;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Readiness {
    pub knowledge_ready: bool,
    pub notebook_ready: bool,
    pub needs_onboarding: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Onboarding {
    #[serde(flatten)]
    pub readiness: Readiness,
    pub detected_stack: BTreeMap<String, u8>,
    pub detected_projects: Vec<Detected>,
    pub scanned_projects: usize,
    pub default_topics: IndexMap<String, u8>,
    pub context_ready: bool,
    pub notebook_path: String,
    /// Given once, after devcoach's data has been imported.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Detected {
    #[serde(flatten)]
    pub project: Project,
    pub topics: Vec<String>,
    pub memory: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct DeepScan {
    pub window_months: i64,
    pub cutoff: String,
    pub candidate_count: usize,
    pub over_soft_limit: bool,
    pub candidates: Vec<Project>,
}

impl Readiness {
    pub(super) fn new(knowledge_ready: bool, notebook: &str) -> Self {
        let notebook_ready = !notebook.trim().is_empty();
        Self { knowledge_ready, notebook_ready, needs_onboarding: !(knowledge_ready && notebook_ready) }
    }
}

/// Makes a first profile.
pub struct Onboarder {
    pub(super) db: Arc<Database>,
}

impl Onboarder {
    pub fn survey(&self) -> Result<Onboarding> {
        let readiness = Readiness::new(self.db.read(topics::has_topics)?, &self.db.notes()?);
        let (history, here) = (History::of(&self.db.machine), self.db.machine.project.as_deref());
        let mut scans = BTreeMap::new();
        if let Some(here) = here {
            scans.insert(here.to_owned(), stack::scan(here, &self.db.machine));
        }
        let mut projects = history.projects();
        projects.retain(|project| !stack::is_temporary(Path::new(&project.path), &self.db.machine));
        let existing = projects.into_iter().filter(|project| Path::new(&project.path).is_dir());
        let detect = |project: Project| {
            let folder = Path::new(&project.path);
            let found =
                scans.entry(folder.to_owned()).or_insert_with(|| stack::scan(folder, &self.db.machine));
            Detected { topics: found.keys().cloned().collect(), memory: history.memory(&project), project }
        };
        let detected_projects: Vec<Detected> = existing.take(PROJECTS_SCANNED).map(detect).collect();
        Ok(Onboarding {
            readiness,
            detected_stack: stack::combine(scans.into_values()),
            scanned_projects: detected_projects.len(),
            detected_projects,
            default_topics: builtin::one::<Stack>().default_topics.clone(),
            context_ready: GitContext::of(here).branch.is_some(),
            notebook_path: self.db.notebook.path.to_string_lossy().into_owned(),
            notice: self.db.take_import_notice(),
        })
    }

    /// The projects that a deep scan would cover. It reads paths and times, and no transcript.
    pub fn preview_deep_scan(&self, months: i64) -> Result<DeepScan> {
        let cutoff = time::days_before(time::now(), 30 * in_range("months", months, 1, 24)?);
        let mut candidates = History::of(&self.db.machine).projects();
        candidates.retain(|project| project.last_activity.as_ref().is_some_and(|last| *last >= cutoff));
        let candidate_count = candidates.len();
        candidates.truncate(CANDIDATES_SHOWN);
        let over_soft_limit = candidate_count > SOFT_LIMIT;
        Ok(DeepScan { window_months: months, cutoff, candidate_count, over_soft_limit, candidates })
    }

    /// Replaces every topic and group. Members that are not topics are ignored, as are empty groups.
    pub fn complete(
        &self,
        topics: &IndexMap<String, i64>,
        groups: &IndexMap<String, Vec<String>>,
    ) -> Result<Profile> {
        let check = |(topic, confidence): (_, &i64)| {
            let topic = name("topics", String::as_str(topic))?;
            Ok((topic, in_range(topic, *confidence, 0, HIGHEST)?))
        };
        let topics: BTreeMap<&str, i64> = topics.iter().map(check).collect::<Result<_>>()?;
        let mut members = BTreeMap::new();
        for (group, listed) in groups.iter().filter(|(group, _)| group.trim() != UNGROUPED) {
            for topic in listed.iter().map(|topic| topic.trim()).filter(|topic| topics.contains_key(topic)) {
                members.insert(topic, name("groups", group)?);
            }
        }
        self.db.write(|db| {
            for old in topics::profile(db)?.knowledge {
                if !topics.contains_key(old.topic.as_str()) {
                    topics::remove(db, &old.topic, Cause::Onboarding)?;
                }
            }
            db::change(db, "DELETE FROM knowledge_groups", [])?;
            db::change(db, "DELETE FROM knowledge_group_names", [])?;
            for (topic, confidence) in &topics {
                topics::set(db, topic, *confidence, Cause::Onboarding, None)?;
            }
            members.iter().try_for_each(|(topic, group)| topics::assign(db, topic, group))?;
            if notebook::is_blank(&self.db.notebook.path)? {
                self.db
                    .notebook
                    .put(builtin::source("templates/coach/notebook.md").unwrap_or_default().as_bytes())?;
            }
            topics::profile(db)
        })
    }
}

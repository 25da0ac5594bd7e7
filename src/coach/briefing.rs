//! The summaries that the model reads before it teaches.

use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

use crate::coach::db::{self, Database};
use crate::coach::git::GitContext;
use crate::coach::onboarding::Readiness;
use crate::coach::practice::{self, Practice};
use crate::coach::rate::{self, RateLimit};
use crate::coach::topics::{self, Profile, Topic};
use crate::coach::{lessons, notebook, time};
use crate::fault::Result;

const LESSONS_SHOWN: u32 = 60;
const TOPICS_SHOWN: usize = 5;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Briefing {
    pub onboarding: Readiness,
    pub rate_limit: RateLimit,
    /// Those that have had a lesson, but for weak ones, which need more.
    pub taught_topics: Vec<String>,
    /// The titles of the newest lessons, each after its topic.
    pub taught_lessons: Vec<String>,
    pub profile: Profile,
    pub notebook: String,
    pub notebook_version: String,
    pub notebook_path: String,
    pub practice: Practice,
    /// Given once, after devcoach's data has been imported.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Stats {
    pub total_lessons: u32,
    pub lessons_today: u32,
    pub lessons_this_week: u32,
    pub imported_lessons: u32,
    pub weakest_topics: Vec<Topic>,
    pub strongest_topics: Vec<Topic>,
}

#[derive(Debug, Serialize)]
pub struct Context {
    pub git: GitContext,
    pub usage_defaults: Usage,
}

/// The most common stored values. They are for display, and are never a new lesson's defaults.
#[derive(Debug, Serialize)]
pub struct Usage {
    pub project: Option<String>,
    pub repository: Option<String>,
    pub branch: Option<String>,
    pub repository_platform: Option<String>,
}

/// The briefing and the counts.
pub struct Summaries {
    pub(super) db: Arc<Database>,
}

impl Summaries {
    pub fn rate_limit(&self) -> Result<RateLimit> {
        self.db.read(rate::status)
    }

    pub fn briefing(&self) -> Result<Briefing> {
        let notebook = self.db.notes()?;
        let briefing = self.db.read(|db| {
            let profile = topics::profile(db)?;
            let mut taught_topics = lessons::taught_topics(db)?;
            let is_weak = |topic: &Topic| topic.confidence <= practice::WEAK_UP_TO;
            taught_topics.retain(|taught| !profile.knowledge.iter().any(|topic| topic.topic == *taught && is_weak(topic)));
            let titles = "SELECT topic_id || ': ' || substr(title, 1, 100) FROM lessons ORDER BY timestamp DESC LIMIT ?";
            Ok(Briefing {
                onboarding: Readiness::new(!profile.knowledge.is_empty(), &notebook),
                rate_limit: rate::status(db)?,
                taught_topics,
                taught_lessons: db::column::<Option<String>>(db, titles, [LESSONS_SHOWN])?.into_iter().flatten().collect(),
                notebook_version: notebook::version(&notebook),
                practice: practice::suggest(db, &profile)?,
                profile,
                notebook,
                notebook_path: self.db.notebook.path.to_string_lossy().into_owned(),
                notice: None,
            })
        })?;
        Ok(Briefing { notice: self.db.take_import_notice(), ..briefing })
    }

    pub fn stats(&self) -> Result<Stats> {
        self.db.read(|db| {
            let now = time::now();
            let sql = "SELECT count(*) FROM lessons WHERE timestamp > ? AND NOT imported";
            let topics = topics::profile(db)?.knowledge;
            let extreme = |sign: i64| {
                let mut topics = topics.clone();
                topics.sort_by_key(|topic| sign * topic.confidence);
                topics.into_iter().take(TOPICS_SHOWN).collect()
            };
            Ok(Stats {
                total_lessons: lessons::total(db)?,
                lessons_today: db::count(db, sql, [time::days_before(now, 1)])?,
                lessons_this_week: db::count(db, sql, [time::days_before(now, 7)])?,
                imported_lessons: db::count(db, "SELECT count(*) FROM lessons WHERE imported", [])?,
                weakest_topics: extreme(1),
                strongest_topics: extreme(-1),
            })
        })
    }

    pub fn context(&self) -> Result<Context> {
        let usage_defaults = self.db.read(|db| {
            let commonest = |column: &str| {
                let sql = format!(
                    "SELECT {column} FROM lessons WHERE {column} IS NOT NULL
                     GROUP BY 1 ORDER BY count(*) DESC, max(timestamp) DESC LIMIT 1"
                );
                db::first(db, &sql, [])
            };
            Ok(Usage {
                project: commonest("project")?,
                repository: commonest("repository")?,
                branch: commonest("branch")?,
                repository_platform: commonest("repository_platform")?,
            })
        })?;
        Ok(Context { git: GitContext::of(self.db.machine.project.as_deref()), usage_defaults })
    }
}

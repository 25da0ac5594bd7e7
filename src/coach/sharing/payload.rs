//! What every form of a shared lesson holds.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bundle::schema::common::{Level, Named};
use crate::coach::git::{GitContext, without_credentials};
use crate::coach::lessons::{Lesson, NewLesson};
use crate::coach::settings::LONGEST_SENDER;
use crate::coach::time;
use crate::fault::{Result, fault};

pub const FORMAT: &str = "devcoach.lesson";
pub const VERSION: u64 = 1;
/// A repository anywhere else may be a path or a private host, and is not sent.
const PUBLIC_PLATFORMS: [&str; 3] = ["github", "gitlab", "bitbucket"];

#[derive(Serialize, Deserialize)]
pub struct Payload {
    pub format: String,
    pub version: u64,
    pub lesson: Content,
    pub origin: Origin,
    pub shared_by: Option<String>,
    pub shared_at: Option<String>,
    pub app_version: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Content {
    pub title: String,
    pub topic_id: String,
    pub summary: String,
    pub body: Option<String>,
    #[serde(default)]
    pub categories: Vec<String>,
    pub level: String,
    #[serde(flatten)]
    pub context: Context,
}

/// Where the lesson arose. It has no folder.
#[derive(Default, Serialize, Deserialize)]
pub struct Context {
    #[serde(skip_serializing_if = "Option::is_none")]
    task_context: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    project: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    branch: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    commit_hash: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repository: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repository_platform: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Origin {
    pub id: String,
    pub timestamp: Option<String>,
}

/// A sender's name on one line, or nobody.
pub fn sender(name: Option<String>) -> Option<String> {
    let name = Vec::from_iter(name?.split_whitespace()).join(" ");
    Some(name.chars().take(LONGEST_SENDER).collect()).filter(|name: &String| !name.is_empty())
}

impl Context {
    fn tidy(self) -> Self {
        let platform = self.repository_platform.filter(|it| PUBLIC_PLATFORMS.contains(&it.as_str()));
        let repository = platform.as_ref().and(self.repository.as_deref()).map(without_credentials);
        Self { repository_platform: repository.as_ref().and(platform), repository, ..self }
    }
}

impl Payload {
    pub fn of(lesson: Lesson, with_context: bool, shared_by: Option<String>) -> Self {
        let Lesson {
            id,
            timestamp,
            topic_id,
            categories,
            title,
            level,
            summary,
            body,
            task_context,
            git,
            ..
        } = lesson.masked();
        let GitContext { project, repository, branch, commit_hash, repository_platform, .. } = git;
        let context = Context { task_context, project, branch, commit_hash, repository, repository_platform };
        let context = if with_context { context.tidy() } else { Context::default() };
        let level = Level::parse(&level).unwrap_or(Level::Mid).name().to_lowercase();
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            lesson: Content { title, topic_id, summary, body, categories, level, context },
            origin: Origin { id, timestamp: Some(timestamp) },
            shared_by,
            shared_at: Some(time::stamp(time::now())),
            app_version: Some(env!("CARGO_PKG_VERSION").to_owned()),
        }
    }

    /// The lesson as it is stored on arrival, within the limits of any other.
    pub fn lesson_in(value: Value) -> Result<Lesson> {
        let wrong =
            |cause: String| fault!("share.shape", cause = cause.chars().take(160).collect::<String>());
        if value["format"] != FORMAT {
            return Err(wrong(format!("`format` is not {FORMAT}")));
        }
        if value["version"].as_u64().is_some_and(|version| version != VERSION) {
            return Err(fault!("share.version", version = value["version"]));
        }
        let Self { lesson, origin, shared_by, .. } =
            serde_path_to_error::deserialize(value).map_err(|error| wrong(error.to_string()))?;
        let Context { task_context, project, branch, commit_hash, repository, repository_platform } =
            lesson.context.tidy();
        let new = NewLesson {
            id: origin.id.trim().to_owned(),
            level: Level::parse(&lesson.level)
                .ok_or_else(|| wrong("`level` is not junior, mid or senior".into()))?,
            // A shared lesson may have no summary, and ours always has one.
            summary: if lesson.summary.trim().is_empty() { lesson.title.clone() } else { lesson.summary },
            topic_id: lesson.topic_id,
            categories: lesson.categories,
            title: lesson.title,
            body: lesson.body,
            task_context,
            git: GitContext { project, repository, branch, commit_hash, folder: None, repository_platform },
            feedback: None,
            question: None,
        };
        new.check().map_err(|fault| wrong(fault.cause().trim_end_matches('.').to_owned()))?;
        Ok(Lesson { imported: true, shared_by: sender(shared_by), ..new.taught_at(time::now()).masked() })
    }
}

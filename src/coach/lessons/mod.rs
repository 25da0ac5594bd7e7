//! Lessons: logging, starring and deleting them.

mod feedback;
pub(super) mod ids;
mod query;

use rusqlite::{Connection, Row, params};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use crate::bundle::schema::common::{Level, Named};
use crate::bundle::schema::rubric::Written;
use crate::coach::cues::tally::resolve;
use crate::coach::db::{self, Database, search};
pub use crate::coach::git::GitContext;
use crate::coach::limits::{LONGEST_NAME, filled, name, within};
use crate::coach::{reviews, time};
use crate::fault::{Result, fault};
use crate::screen::mask_prose;
pub use feedback::Feedback;
pub use query::{FeedbackFilter, Filter, Listing, Order, Period, Sort};

const LONGEST_LINE: usize = 10_000;
const LONGEST_BODY: usize = 200_000;
const MOST_CATEGORIES: usize = 100;

/// In the order of [`Lesson::from_row`].
pub(super) const COLUMNS: &str = "id, timestamp, topic_id, categories, title, level, summary, body, \
    task_context, project, repository, branch, commit_hash, folder, repository_platform, starred, feedback, \
    imported, shared_by";

/// `level` and `feedback` are text because other versions of devcoach have values of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Lesson {
    pub id: String,
    pub timestamp: String,
    pub topic_id: String,
    #[serde(default)]
    pub categories: Vec<String>,
    pub title: String,
    pub level: String,
    pub summary: String,
    pub body: Option<String>,
    pub task_context: Option<String>,
    #[serde(flatten)]
    pub git: GitContext,
    #[serde(default)]
    pub starred: bool,
    pub feedback: Option<String>,
    /// Someone shared it.
    #[serde(default)]
    pub imported: bool,
    pub shared_by: Option<String>,
}

/// A lesson as the model hands it over.
#[derive(Clone, Debug, Deserialize)]
pub struct NewLesson {
    pub id: String,
    pub topic_id: String,
    pub categories: Vec<String>,
    pub title: String,
    pub level: Level,
    pub summary: String,
    pub body: Option<String>,
    pub task_context: Option<String>,
    #[serde(flatten)]
    pub git: GitContext,
    pub feedback: Option<Feedback>,
    #[serde(skip)]
    pub question: Option<Written>,
}

impl NewLesson {
    /// Validates as `log_lesson` does, so that a caller can fail before it asks the user anything.
    pub fn check(&self) -> Result<()> {
        name("id", &self.id)?;
        name("topic_id", &self.topic_id)?;
        for (what, text) in [("title", &self.title), ("summary", &self.summary)] {
            within(what, filled(what, text)?, LONGEST_LINE)?;
        }
        within("body", self.body.as_deref().unwrap_or_default(), LONGEST_BODY)?;
        let GitContext { project, repository, branch, commit_hash, folder, .. } = &self.git;
        for (what, text) in [
            ("task_context", &self.task_context),
            ("project", project),
            ("repository", repository),
            ("branch", branch),
            ("commit_hash", commit_hash),
            ("folder", folder),
        ] {
            within(what, text.as_deref().unwrap_or_default(), LONGEST_LINE)?;
        }
        if self.categories.len() > MOST_CATEGORIES {
            return Err(fault!("coach.too_many", what = "categories", limit = MOST_CATEGORIES));
        }
        self.categories.iter().try_for_each(|tag| within("categories", tag, LONGEST_NAME))?;
        match self.question.as_ref().map(|written| written.validate(&self.id, self.level)) {
            Some(Err(flaw)) => Err(fault!("coach.question", flaw = flaw)),
            _ => Ok(()),
        }
    }

    pub(super) fn taught_at(self, now: time::Time) -> Lesson {
        Lesson {
            id: self.id,
            timestamp: time::stamp(now),
            topic_id: self.topic_id.trim().to_owned(),
            categories: self.categories,
            title: self.title,
            level: self.level.name().to_lowercase(),
            summary: self.summary,
            body: self.body.filter(|body| !body.trim().is_empty()),
            task_context: self.task_context,
            git: self.git,
            starred: false,
            feedback: None,
            imported: false,
            shared_by: None,
        }
    }
}

impl Lesson {
    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            timestamp: row.get(1)?,
            topic_id: row.get(2)?,
            categories: search::tags(row.get_ref(3)?.as_str().unwrap_or_default()),
            title: row.get(4)?,
            level: row.get(5)?,
            summary: row.get(6)?,
            body: row.get(7)?,
            task_context: row.get(8)?,
            git: GitContext {
                project: row.get(9)?,
                repository: row.get(10)?,
                branch: row.get(11)?,
                commit_hash: row.get(12)?,
                folder: row.get(13)?,
                repository_platform: row.get(14)?,
            },
            starred: row.get::<_, Option<bool>>(15)?.unwrap_or_default(),
            feedback: row.get(16)?,
            imported: row.get::<_, Option<bool>>(17)?.unwrap_or_default(),
            shared_by: row.get(18)?,
        })
    }

    /// With its secrets masked, as it is saved and shared.
    pub(super) fn masked(mut self) -> Self {
        let optional =
            [&mut self.body, &mut self.task_context, &mut self.git.repository].into_iter().flatten();
        optional.chain([&mut self.title, &mut self.summary]).for_each(|text| *text = mask_prose(text));
        self
    }

    /// What the lesson says, as it would be saved. Two lessons with the same words are the same lesson.
    pub(super) fn words(&self) -> [String; 4] {
        let body = self.body.as_deref().unwrap_or(&self.summary);
        [&self.topic_id, &self.title, &self.summary, body]
            .map(|text| mask_prose(text.replace("\r\n", "\n").trim()))
    }

    /// Inserts the lesson, or updates the one with its id and keeps its star and feedback. Masks secrets.
    pub(super) fn save(&self, db: &Connection) -> Result<()> {
        let sql = format!(
            "INSERT INTO lessons ({COLUMNS})
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19)
             ON CONFLICT (id) DO UPDATE SET timestamp = ?2, topic_id = ?3, categories = ?4, title = ?5,
                 level = ?6, summary = ?7, body = ?8, task_context = ?9, project = ?10, repository = ?11,
                 branch = ?12, commit_hash = ?13, folder = ?14, repository_platform = ?15"
        );
        let it = self.clone().masked();
        let values = params![
            it.id,
            it.timestamp,
            it.topic_id,
            serde_json::to_string(&it.categories).unwrap_or_default(),
            it.title,
            it.level,
            it.summary,
            it.body,
            it.task_context,
            it.git.project,
            it.git.repository,
            it.git.branch,
            it.git.commit_hash,
            it.git.folder,
            it.git.repository_platform,
            it.starred,
            it.feedback,
            it.imported,
            it.shared_by,
        ];
        db::change(db, &sql, values).map(drop)
    }
}

/// The lessons that have been taught.
pub struct Lessons {
    pub(super) db: Arc<Database>,
}

impl Lessons {
    /// Saves a lesson, queues its review and resolves the cue. Reusing an id on the same topic updates that
    /// lesson, keeping its star, feedback and schedule. On another topic the id gets a numeric suffix.
    pub fn log(&self, mut new: NewLesson) -> Result<Lesson> {
        new.check()?;
        let (now, wait) = (time::now(), reviews::first_wait()?);
        let (feedback, question) = (new.feedback, new.question.take());
        new.git = new.git.or(GitContext::of(self.db.machine.project.as_deref()));
        let mut lesson = new.taught_at(now);
        self.db.write(|db| {
            lesson.id = ids::place(&lesson, |id| ids::own_topic_of(db, id))?.id;
            if let Some(earlier) = find(db, &lesson.id)? {
                ids::keep_if_reworded(&self.db.home, &earlier, &lesson)?;
            }
            feedback::pin_step(db, &lesson.id)?;
            lesson.save(db)?;
            reviews::enqueue(db, &lesson.id, now + wait, false)?;
            reviews::set_question(db, &lesson.id, question.as_ref())?;
            if feedback.is_some() {
                feedback::give(db, &lesson.id, feedback)?;
            }
            resolve(db, None)?;
            Ok(find(db, &lesson.id)?.unwrap_or(lesson))
        })
    }

    pub fn get(&self, id: &str) -> Result<Option<Lesson>> {
        self.db.read(|db| find(db, id))
    }

    /// False if there is no such lesson.
    pub fn star(&self, id: &str, starred: bool) -> Result<bool> {
        self.db
            .write(|db| db::change(db, "UPDATE lessons SET starred = ? WHERE id = ?", params![starred, id]))
    }

    /// Deletes a lesson with its review. False if there is no such lesson.
    pub fn delete(&self, id: &str) -> Result<bool> {
        self.db.write(|db| db::change(db, "DELETE FROM lessons WHERE id = ?", [id]))
    }

    pub fn taught_topics(&self) -> Result<Vec<String>> {
        self.db.read(taught_topics)
    }
}

pub(super) fn find(db: &Connection, id: &str) -> Result<Option<Lesson>> {
    Ok(db::rows(db, &format!("SELECT {COLUMNS} FROM lessons WHERE id = ?"), [id], Lesson::from_row)?.pop())
}

pub(super) fn total(db: &Connection) -> Result<u32> {
    db::count(db, "SELECT count(*) FROM lessons", [])
}

pub(super) fn taught_topics(db: &Connection) -> Result<Vec<String>> {
    db::column(db, "SELECT DISTINCT topic_id FROM lessons ORDER BY 1", [])
}

//! Topics, their groups, and every change in confidence with its time and cause.

pub mod editing;

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::{Connection, params};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::schema::common::{Named, named};
use crate::coach::db::{self, Database};
use crate::coach::limits::{in_range, name};
use crate::coach::time;
use crate::fault::Result;

/// Where a topic starts when nothing is known of it.
pub const STARTING: i64 = 5;
pub const HIGHEST: i64 = 10;
/// The name that stands for no group.
pub const UNGROUPED: &str = "Other";

named! {
    Cause {
        Onboarding = "onboarding",
        Set = "set",
        Adjusted = "adjusted",
        Feedback = "feedback",
        FeedbackUndone = "feedback_undone",
        Review = "review",
        Recall = "recall",
        Restore = "restore",
        Removed = "removed",
    }
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Profile {
    pub knowledge: Vec<Topic>,
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Topic {
    pub topic: String,
    pub confidence: i64,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Group {
    pub name: String,
    pub topics: Vec<String>,
}

/// One point on a topic's trend.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Change {
    pub at: String,
    pub topic: String,
    /// `None` where the topic starts.
    pub previous: Option<i64>,
    /// `None` where it is removed.
    pub confidence: Option<i64>,
    /// A [`Cause`], or `import`.
    pub cause: String,
    pub lesson_id: Option<String>,
}

impl Profile {
    pub fn group_of(&self, topic: &str) -> Option<&str> {
        let group = self.groups.iter().find(|group| group.topics.iter().any(|member| member == topic))?;
        Some(&group.name)
    }
}

/// What the developer knows: topics, their groups and the confidence in each.
pub struct Topics {
    pub(super) db: Arc<Database>,
}

impl Topics {
    pub fn profile(&self) -> Result<Profile> {
        self.db.read(profile)
    }

    /// Moves a topic by `delta`, and gives its new confidence.
    pub fn update_knowledge(&self, topic: &str, delta: i64) -> Result<i64> {
        let topic = name("topic", topic)?;
        self.db.write(|db| {
            let moved = confidence(db, topic)?.unwrap_or(STARTING).saturating_add(delta);
            set(db, topic, moved, Cause::Adjusted, None)
        })
    }

    /// Tracks a topic or sets its confidence. With no `group` it stays where it is.
    pub fn add(&self, topic: &str, given: Option<i64>, group: Option<&str>) -> Result<i64> {
        let topic = name("topic", topic)?;
        given.map(|given| in_range("confidence", given, 0, HIGHEST)).transpose()?;
        let group = group.filter(|group| !group.trim().is_empty()).map(|group| name("group", group));
        let group = group.transpose()?;
        self.db.write(|db| {
            let value = given.or(confidence(db, topic)?).unwrap_or(STARTING);
            set(db, topic, value, Cause::Set, None)?;
            group.map_or(Ok(()), |group| assign(db, topic, group)).map(|()| value)
        })
    }

    pub fn remove(&self, topic: &str) -> Result<bool> {
        self.db
            .write(|db| Ok(remove(db, topic, Cause::Removed)? || remove(db, topic.trim(), Cause::Removed)?))
    }

    pub fn add_group(&self, group: &str) -> Result<()> {
        let group = name("name", group)?;
        self.db.write(|db| add_group(db, group))
    }

    /// Its topics stay, with no group.
    pub fn remove_group(&self, group: &str) -> Result<bool> {
        self.db.write(|db| {
            let names = [group, group.trim()];
            db::change(db, "DELETE FROM knowledge_groups WHERE group_name IN (?, ?)", names)?;
            db::change(db, "DELETE FROM knowledge_group_names WHERE group_name IN (?, ?)", names)
        })
    }

    /// Moves a topic to a group, or to none for [`UNGROUPED`]. False if the topic is not tracked.
    pub fn assign_group(&self, topic: &str, group: &str) -> Result<bool> {
        let (topic, group) = (name("topic", topic)?, name("group", group)?);
        self.db.write(|db| match confidence(db, topic)? {
            Some(_) => assign(db, topic, group).map(|()| true),
            None => Ok(false),
        })
    }

    /// The latest `limit` changes, of one topic or all, oldest first.
    pub fn confidence_history(&self, topic: Option<&str>, limit: u32) -> Result<Vec<Change>> {
        self.db.read(|db| history(db, topic, limit))
    }
}

pub(super) fn profile(db: &Connection) -> Result<Profile> {
    let sql = "SELECT topic, max(0, min(10, CAST(confidence AS INTEGER))) FROM knowledge ORDER BY topic";
    let knowledge = db::rows(db, sql, [], |row| Ok(Topic { topic: row.get(0)?, confidence: row.get(1)? }))?;
    let sql = "SELECT names.group_name, members.topic FROM knowledge_group_names names
               LEFT JOIN knowledge_groups members USING (group_name) WHERE names.group_name != ? ORDER BY 2";
    let mut groups = BTreeMap::<String, Vec<String>>::new();
    for (group, topic) in db::rows(db, sql, [UNGROUPED], |row| <(String, Option<String>)>::try_from(row))? {
        groups.entry(group).or_default().extend(topic);
    }
    let groups = groups.into_iter().map(|(name, topics)| Group { name, topics }).collect();
    Ok(Profile { knowledge, groups })
}

pub(super) fn has_topics(db: &Connection) -> Result<bool> {
    Ok(db::count(db, "SELECT EXISTS (SELECT 1 FROM knowledge)", [])? > 0)
}

pub(super) fn confidence(db: &Connection, topic: &str) -> Result<Option<i64>> {
    let sql = "SELECT CAST(confidence AS INTEGER) FROM knowledge WHERE topic = ?";
    Ok(db::first::<i64>(db, sql, [topic])?.map(|stored| stored.clamp(0, HIGHEST)))
}

/// Clamps and sets a confidence. All writes go through here, so that every change is recorded.
pub(super) fn set(db: &Connection, topic: &str, to: i64, cause: Cause, lesson: Option<&str>) -> Result<i64> {
    let (previous, to) = (confidence(db, topic)?, to.clamp(0, HIGHEST));
    if previous != Some(to) {
        let sql = "INSERT INTO knowledge (topic, confidence, updated_at) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET confidence = ?2, updated_at = ?3";
        db::change(db, sql, params![topic, to, time::stamp(time::now())])?;
        note(db, topic, (previous, Some(to)), cause, lesson)?;
    }
    Ok(to)
}

pub(super) fn remove(db: &Connection, topic: &str, cause: Cause) -> Result<bool> {
    let Some(previous) = confidence(db, topic)? else {
        return Ok(false);
    };
    db::change(db, "DELETE FROM knowledge_groups WHERE topic = ?", [topic])?;
    db::change(db, "DELETE FROM knowledge WHERE topic = ?", [topic])?;
    note(db, topic, (Some(previous), None), cause, None).map(|()| true)
}

fn note(
    db: &Connection,
    topic: &str,
    (previous, confidence): (Option<i64>, Option<i64>),
    cause: Cause,
    lesson: Option<&str>,
) -> Result<()> {
    let (at, topic, cause) = (time::stamp(time::now()), topic.to_owned(), cause.name().to_owned());
    remember(db, &Change { at, topic, previous, confidence, cause, lesson_id: lesson.map(str::to_owned) })
}

pub(super) fn remember(db: &Connection, change: &Change) -> Result<()> {
    let Change { at, topic, previous, confidence, cause, lesson_id } = change;
    let sql = "INSERT INTO confidence_changes VALUES (?, ?, ?, ?, ?, ?)";
    db::change(db, sql, params![at, topic, previous, confidence, cause, lesson_id]).map(drop)
}

pub(super) fn history(db: &Connection, topic: Option<&str>, limit: u32) -> Result<Vec<Change>> {
    let sql = "SELECT at, topic, previous, confidence, cause, lesson_id FROM confidence_changes
               WHERE ?1 IS NULL OR topic = ?1 ORDER BY at DESC, rowid DESC LIMIT ?2";
    let mut changes = db::rows(db, sql, params![topic, limit], |row| {
        let (at, topic, previous, confidence, cause, lesson_id) = row.try_into()?;
        Ok(Change { at, topic, previous, confidence, cause, lesson_id })
    })?;
    changes.reverse();
    Ok(changes)
}

pub(super) fn add_group(db: &Connection, group: &str) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO knowledge_group_names (group_name) SELECT ?1 WHERE ?1 != ?2";
    db::change(db, sql, [group, UNGROUPED]).map(drop)
}

pub(super) fn assign(db: &Connection, topic: &str, group: &str) -> Result<()> {
    add_group(db, group)?;
    db::change(db, "DELETE FROM knowledge_groups WHERE topic = ?", [topic])?;
    let sql = "INSERT INTO knowledge_groups (group_name, topic) SELECT ?1, ?2 WHERE ?1 != ?3";
    db::change(db, sql, [group, topic, UNGROUPED]).map(drop)
}

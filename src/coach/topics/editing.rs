//! Edits from the dashboard. A form may be stale or sent twice, so none creates or resets by accident.

use rusqlite::Connection;

use crate::coach::db;
use crate::coach::limits::{in_range, name};
use crate::coach::topics::{self, Cause, HIGHEST, Topics, UNGROUPED};
use crate::fault::{Result, fault};

/// Every column that names a topic. A rename takes its lessons and its history along.
const TOPIC_COLUMNS: [(&str, &str); 5] = [
    ("knowledge", "topic"),
    ("knowledge_groups", "topic"),
    ("lessons", "topic_id"),
    ("feedback_steps", "topic"),
    ("confidence_changes", "topic"),
];

/// What is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct TopicEdit<'a> {
    pub name: Option<&'a str>,
    pub confidence: Option<i64>,
    /// Added to the confidence.
    pub step: Option<i64>,
    /// Blank for none.
    pub group: Option<&'a str>,
}

impl Topics {
    /// Tracks a new topic. One that is tracked already is left alone, and its confidence is given.
    pub fn start(&self, topic: &str, confidence: i64, group: &str) -> Result<Option<i64>> {
        let (topic, group) = (name("topic", topic)?, group_name(group)?);
        in_range("confidence", confidence, 0, HIGHEST)?;
        self.db.write(|db| {
            let known = topics::confidence(db, topic)?;
            if known.is_none() {
                topics::set(db, topic, confidence, Cause::Set, None)?;
                topics::assign(db, topic, group)?;
            }
            Ok(known)
        })
    }

    /// Gives the topic's confidence afterwards, or `None` if it is not tracked.
    pub fn edit(&self, topic: &str, edit: TopicEdit) -> Result<Option<i64>> {
        let new_name = edit.name.map(|new| name("name", new)).transpose()?.unwrap_or(topic);
        let group = edit.group.map(group_name).transpose()?;
        edit.confidence.map(|value| in_range("confidence", value, 0, HIGHEST)).transpose()?;
        self.db.write(|db| {
            let Some(before) = topics::confidence(db, topic)? else {
                // A repeated rename finds the topic under its new name, and succeeds.
                return topics::confidence(db, new_name);
            };
            if new_name != topic {
                rename_topic(db, topic, new_name)?;
            }
            group.map(|group| topics::assign(db, new_name, group)).transpose()?;
            let cause = if edit.step.is_some() { Cause::Adjusted } else { Cause::Set };
            let after = edit.confidence.unwrap_or(before).saturating_add(edit.step.unwrap_or(0));
            topics::set(db, new_name, after, cause, None).map(Some)
        })
    }

    /// False if there is no group of either name.
    pub fn rename_group(&self, group: &str, new_name: &str) -> Result<bool> {
        let new_name = name("name", new_name)?;
        self.db.write(|db| {
            let sql = "SELECT count(*) FROM knowledge_group_names WHERE group_name = ?";
            let (has_old, has_new) = (db::count(db, sql, [group])? > 0, db::count(db, sql, [new_name])? > 0);
            if !has_old || new_name == group {
                return Ok(has_new);
            }
            if has_new || new_name == UNGROUPED {
                return Err(fault!("dashboard.taken", what = "group", name = new_name));
            }
            for table in ["knowledge_group_names", "knowledge_groups"] {
                let sql = format!("UPDATE {table} SET group_name = ? WHERE group_name = ?");
                db::change(db, &sql, [new_name, group])?;
            }
            Ok(true)
        })
    }
}

fn group_name(group: &str) -> Result<&str> {
    if group.trim().is_empty() { Ok(UNGROUPED) } else { name("group", group) }
}

fn rename_topic(db: &Connection, topic: &str, new_name: &str) -> Result<()> {
    if topics::confidence(db, new_name)?.is_some() {
        return Err(fault!("dashboard.taken", what = "topic", name = new_name));
    }
    TOPIC_COLUMNS.iter().try_for_each(|(table, column)| {
        let sql = format!("UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?");
        db::change(db, &sql, [new_name, topic]).map(drop)
    })
}

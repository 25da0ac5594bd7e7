//! Resolves id collisions. Models and other machines choose lesson ids without seeing the existing ones.

use std::io::Write;
use std::path::Path;

use rusqlite::Connection;

use crate::coach::db::{self, search};
use crate::coach::lessons::Lesson;
use crate::fault::{Fault, Result};
use crate::sys::files;

pub const REWRITTEN: &str = "rewritten-lessons.jsonl";

pub struct Slot {
    pub id: String,
    /// A lesson with this id and topic already exists.
    pub is_taken: bool,
}

pub fn topic_of(db: &Connection, id: &str) -> Result<Option<String>> {
    db::first(db, "SELECT topic_id FROM lessons WHERE id = ?", [id])
}

/// A shared lesson has no topic here, so that a new one with its id never rewrites it.
pub fn own_topic_of(db: &Connection, id: &str) -> Result<Option<String>> {
    db::first(db, "SELECT iif(imported, '', topic_id) FROM lessons WHERE id = ?", [id])
}

/// The first of `id`, `id-2`, `id-3`… not used by a lesson on another topic. A retry gets the same one.
pub fn place(lesson: &Lesson, topic_of: impl Fn(&str) -> Result<Option<String>>) -> Result<Slot> {
    let (mut id, mut count) = (lesson.id.clone(), 1u64);
    loop {
        match topic_of(&id)? {
            Some(topic) if search::fold(topic.trim()) != search::fold(lesson.topic_id.trim()) => count += 1,
            topic => return Ok(Slot { id, is_taken: topic.is_some() }),
        }
        id = format!("{}-{count}", lesson.id);
    }
}

/// Adds `earlier` to the file of rewritten lessons, unless `later` has the same text.
pub fn keep_if_reworded(home: &Path, earlier: &Lesson, later: &Lesson) -> Result<()> {
    if (&earlier.title, &earlier.summary, &earlier.body) == (&later.title, &later.summary, &later.body) {
        return Ok(());
    }
    let (path, line) = (home.join(REWRITTEN), format!("{}\n", serde_json::json!(earlier)));
    let file = files::private_options().append(true).open(&path);
    file.and_then(|mut file| file.write_all(line.as_bytes()).and_then(|()| file.sync_data()))
        .map_err(|error| Fault::writing(&path, &error))
}

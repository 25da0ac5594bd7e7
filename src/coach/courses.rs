//! devcoach's courses. They are not served, only kept: their rows in the database, and their documents.

use std::collections::BTreeSet;
use std::path::Path;

use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use walkdir::WalkDir;

use crate::coach::{db, notebook};
use crate::fault::Result;
use crate::sys::files;
use crate::sys::paths::is_plain_name;

pub const FOLDER: &str = "courses";
pub const LARGEST_DOCUMENT: u64 = 32 << 20;

type Row = Map<String, Value>;
/// A path from the home, with `/` separators, and the file's content.
pub type Document = (String, Vec<u8>);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Courses {
    courses: Vec<Row>,
    steps: Vec<Row>,
}

impl Courses {
    pub fn of(db: &Connection) -> Result<Self> {
        Ok(Self { courses: db::json_rows(db, "courses")?, steps: db::json_rows(db, "course_steps")? })
    }

    pub fn is_empty(&self) -> bool {
        self.courses.is_empty() && self.steps.is_empty()
    }

    /// Adds the courses that are missing, with their steps, and says how many.
    pub fn restore(&self, db: &Connection) -> Result<usize> {
        let id = |row: &Row, key: &str| row.get(key).map(Value::to_string);
        let known: BTreeSet<_> = Self::of(db)?.courses.iter().map(|row| id(row, "id")).collect();
        let mut new = BTreeSet::new();
        for course in &self.courses {
            if !known.contains(&id(course, "id")) && new.insert(id(course, "id")) {
                insert(db, "courses", course)?;
            }
        }
        for step in self.steps.iter().filter(|step| new.contains(&id(step, "course_id"))) {
            insert(db, "course_steps", step)?;
        }
        Ok(new.len())
    }
}

/// The columns are devcoach's to choose, so a table takes those that its rows have.
fn insert(db: &Connection, table: &str, row: &Row) -> Result<()> {
    let names: Vec<String> = row.keys().map(|name| db::quoted(name)).collect();
    let Some(first) = names.first() else { return Ok(()) };
    db.execute_batch(&format!("CREATE TABLE IF NOT EXISTS main.{table} ({first})"))?;
    db::add_columns(db, table, row.keys().map(|name| (name.as_str(), "")))?;
    let values = vec!["? ->> '$'"; names.len()].join(", ");
    let sql = format!("INSERT INTO main.{table} ({}) VALUES ({values})", names.join(", "));
    db::change(db, &sql, params_from_iter(row.values().map(Value::to_string))).map(drop)
}

/// Whether a path from a zip is that of a file in a course's folder.
pub fn is_document(path: &str) -> bool {
    let mut names = path.split('/');
    names.next() == Some(FOLDER) && names.clone().count() >= 2 && names.all(is_plain_name)
}

pub fn documents(home: &Path) -> Result<Vec<Document>> {
    let entries = WalkDir::new(home.join(FOLDER)).min_depth(2).sort_by_file_name().into_iter().flatten();
    let read = |path: &Path| {
        let names = path.strip_prefix(home).unwrap_or(path).iter().map(|name| name.to_string_lossy());
        Ok((Vec::from_iter(names).join("/"), notebook::read_within(path, LARGEST_DOCUMENT)?))
    };
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| read(entry.path())).collect()
}

/// Overwrites none. False if all were there.
pub fn put_documents(home: &Path, documents: &[Document]) -> Result<bool> {
    let mut is_new = false;
    for (name, content) in documents {
        let path = home.join(name);
        if path.symlink_metadata().is_err() {
            path.parent().map(files::private_dir).transpose()?;
            files::write_atomic(&path, content)?;
            is_new = true;
        }
    }
    Ok(is_new)
}

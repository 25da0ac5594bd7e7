//! Backups in devcoach's zip format, and lessons as JSON.

mod archive;
mod compare;
mod lessons;
pub mod members;
mod merge;
mod parts;
mod restore;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;
use serde::Serialize;

use crate::coach::courses::{self, Courses};
use crate::coach::db::Database;
use crate::coach::notebook;
use crate::coach::transfer::members::{COURSES, KNOWLEDGE, LESSONS, PROGRESS, SETTINGS, decode, pretty};
use crate::fault::{Result, fault};
use crate::sys::{clock, files};
pub use archive::MAX_ZIP_BYTES;
pub use lessons::Added;
pub use merge::Joined;
use parts::{Knowledge, Progress, SavedSettings};

/// The members that we read, and the most that each may hold unpacked.
const MEMBERS: [(&str, u64); 6] = [
    (SETTINGS, 1 << 20),
    (LESSONS, 256 << 20),
    (KNOWLEDGE, 2 << 20),
    (notebook::FILE, notebook::MAX_BYTES),
    (PROGRESS, 64 << 20),
    (COURSES, 64 << 20),
];

type Member = (String, Vec<u8>);

#[derive(Debug, Serialize)]
pub struct Restored {
    pub lessons: Added,
    pub topics: usize,
    /// Topics that were here already, and keep their own confidence.
    pub topics_left: usize,
    pub settings: bool,
    pub notebook: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub courses: Option<usize>,
    /// Members that this version has no use for.
    pub ignored: Vec<String>,
    /// The files that hold what was replaced.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<String>,
}

/// Backups, exports and restores.
pub struct Transfer {
    pub(super) db: Arc<Database>,
}

impl Transfer {
    /// A zip of a consistent snapshot.
    pub fn backup(&self) -> Result<Vec<u8>> {
        archive::pack(&self.members()?)
    }

    fn members(&self) -> Result<Vec<Member>> {
        let mut members = self.db.read(stored)?;
        // A notebook that is not text could not be restored.
        let notes = self.db.notebook.read().and_then(|_| notebook::bytes(&self.db.notebook.path))?;
        members.extend((!notes.is_empty()).then_some((notebook::FILE.to_owned(), notes)));
        members.extend(courses::documents(&self.db.home)?);
        Ok(members)
    }

    /// Writes a backup. An existing file must itself be a coach backup. If it holds anything that the new one
    /// lacks, it is kept under another name, which is returned.
    pub fn backup_to(&self, path: &Path) -> Result<Option<PathBuf>> {
        let read = || -> Result<_> {
            let zip = notebook::read_within(path, MAX_ZIP_BYTES)?;
            Ok((archive::unpack(&zip)?, zip))
        };
        let earlier = path.exists().then(read).transpose();
        let earlier = earlier.map_err(|_| fault!("backup.exists", path = path.to_string_lossy()))?;
        let members = self.members()?;
        let (zip, mut kept) = (archive::pack(&members)?, None);
        if let Some((earlier, old_zip)) = earlier
            && !(earlier.ignored.is_empty() && compare::covers(&members, &Vec::from_iter(earlier.found)))
        {
            files::write_atomic(
                kept.insert(files::spare_name(path, "earlier", clock::now())).as_path(),
                &old_zip,
            )?;
        }
        files::write_atomic(path, &zip)?;
        Ok(kept)
    }

    /// Whether this coach's database holds all that the other's does.
    pub fn holds_all_of(&self, other: &Self) -> Result<bool> {
        Ok(compare::covers(&self.db.peek(stored)?, &other.db.peek(stored)?))
    }

    /// Every lesson as a JSON array, newest first.
    pub fn export_lessons(&self) -> Result<Vec<u8>> {
        self.db.read(lessons::export)
    }

    /// Adds the lessons of a JSON array that are new.
    pub fn import_lessons(&self, json: &[u8]) -> Result<Added> {
        archive::check_size(LESSONS, json.len() as u64)?;
        let json = decode(LESSONS, json)?;
        let listed = lessons::split(&json)?;
        self.db.write(|db| Ok(lessons::add(db, &listed)?.0))
    }
}

fn stored(db: &Connection) -> Result<Vec<Member>> {
    let courses = Some(Courses::of(db)?).filter(|it| !it.is_empty()).map(|it| (COURSES, pretty(&it)));
    let members = [
        (SETTINGS, pretty(&SavedSettings::of(db)?)),
        (LESSONS, lessons::export(db)?),
        (KNOWLEDGE, pretty(&Knowledge::of(db)?)),
        (PROGRESS, pretty(&Progress::of(db)?)),
    ];
    Ok(members.into_iter().chain(courses).map(|(name, content)| (name.to_owned(), content)).collect())
}

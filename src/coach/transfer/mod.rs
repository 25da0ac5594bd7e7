//! Backups in devcoach's zip format, and lessons as JSON.

mod archive;
mod lessons;
mod parts;

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

pub use self::archive::MAX_ZIP_BYTES;
use self::archive::Members;
pub use self::lessons::Added;
use self::parts::{Knowledge, Progress, SavedSettings};
use crate::bundle::text;
use crate::coach::{Coach, notebook};
use crate::fault::{Result, fault};
use crate::store;

const SETTINGS: &str = "settings.json";
const LESSONS: &str = "lessons.json";
const KNOWLEDGE: &str = "knowledge.json";
/// Ours alone: questions, schedules and the history of confidence. devcoach passes over it.
const PROGRESS: &str = "reviews.json";
/// Where a restore leaves the notebook that it replaces.
const OLD_NOTEBOOK: &str = "learning-state.before-restore.md";

/// The members that we read, and the most that each may hold unpacked.
const MEMBERS: [(&str, u64); 5] = [
    (SETTINGS, 1 << 20),
    (LESSONS, 256 << 20),
    (KNOWLEDGE, 2 << 20),
    (notebook::FILE, notebook::MAX_BYTES),
    (PROGRESS, 64 << 20),
];

#[derive(Debug, Serialize)]
pub struct Restored {
    pub lessons: Added,
    pub topics: usize,
    pub settings: bool,
    pub notebook: bool,
    /// Members that this version has no use for.
    pub ignored: Vec<String>,
}

impl Coach {
    /// A zip of one consistent moment.
    pub fn backup(&self) -> Result<Vec<u8>> {
        let mut members = self.read(|db| {
            Ok(vec![
                (SETTINGS, pretty(&SavedSettings::of(db)?)),
                (LESSONS, lessons::export(db)?),
                (KNOWLEDGE, pretty(&Knowledge::of(db)?)),
                (PROGRESS, pretty(&Progress::of(db)?)),
            ])
        })?;
        // A notebook that is not text could not be restored.
        let notes = self.saved_notebook().and_then(|_| notebook::bytes(&self.notebook_path()))?;
        members.extend((!notes.is_empty()).then_some((notebook::FILE, notes)));
        archive::pack(&members)
    }

    /// Replaces a file only if it is an earlier backup of the coach.
    pub fn backup_to(&self, path: &Path) -> Result<()> {
        let earlier = || archive::unpack(&notebook::read_within(path, MAX_ZIP_BYTES)?);
        if path.exists() && earlier().is_err() {
            return Err(fault!("backup.exists", path = path.to_string_lossy()));
        }
        store::write_atomic(path, &self.backup()?)
    }

    /// Restores whichever parts the zip has, all or nothing. Lessons that are here already stay as they are.
    pub fn restore(&self, zip: &[u8]) -> Result<Restored> {
        let Members { mut found, ignored } = archive::unpack(zip)?;
        let notes = found.remove(notebook::FILE);
        notes.as_deref().map(|bytes| decode(notebook::FILE, bytes)).transpose()?;
        let source = |name: &str| found.get(name).map(|bytes| decode(name, bytes)).transpose();
        let settings = source(SETTINGS)?.as_deref().map(SavedSettings::parse).transpose()?;
        let knowledge = source(KNOWLEDGE)?.as_deref().map(Knowledge::parse).transpose()?;
        let progress = source(PROGRESS)?.as_deref().map(Progress::parse).transpose()?.unwrap_or_default();
        let listed = source(LESSONS)?;
        let listed = lessons::split(listed.as_deref().unwrap_or("[]"))?;
        let mut replaced = None;
        let restored = self.write(|db| {
            let (lessons, new_ids) = lessons::add(db, &listed)?;
            progress.restore(db, &new_ids)?;
            settings.as_ref().map(|settings| settings.restore(db)).transpose()?;
            let topics = knowledge.as_ref().map_or(Ok(0), |knowledge| knowledge.restore(db))?;
            replaced = notes.as_deref().map(|notes| self.replace_notebook(notes)).transpose()?;
            Ok(Restored { lessons, topics, settings: settings.is_some(), notebook: notes.is_some(), ignored })
        });
        if let (Err(_), Some(old)) = (&restored, replaced) {
            self.put_notebook(&old)?;
        }
        restored
    }

    pub fn restore_from(&self, path: &Path) -> Result<Restored> {
        self.restore(&notebook::read_within(path, MAX_ZIP_BYTES)?)
    }

    /// Every lesson as a JSON array, newest first.
    pub fn export_lessons(&self) -> Result<Vec<u8>> {
        self.read(lessons::export)
    }

    /// Adds the lessons of a JSON array whose ids are new.
    pub fn import_lessons(&self, json: &[u8]) -> Result<Added> {
        archive::check_size(LESSONS, json.len() as u64)?;
        let json = decode(LESSONS, json)?;
        let listed = lessons::split(&json)?;
        self.write(|db| Ok(lessons::add(db, &listed)?.0))
    }

    /// Gives back what the notebook held.
    fn replace_notebook(&self, notes: &[u8]) -> Result<Vec<u8>> {
        let old = notebook::bytes(&self.notebook_path())?;
        if !old.is_empty() && old != notes {
            let usual = self.home.join(OLD_NOTEBOOK);
            let kept = if usual.exists() { store::spare_name(&usual, "later", store::now()) } else { usual };
            store::write_atomic(&kept, &old)?;
        }
        self.put_notebook(notes).map(|()| old)
    }
}

fn pretty(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec_pretty(value).unwrap_or_default()
}

/// Plain UTF-8 is not copied, as a member can be very large.
fn decode<'a>(member: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    match str::from_utf8(bytes) {
        Ok(plain) if !plain.contains('\0') => Ok(plain.trim_start_matches('\u{FEFF}').into()),
        _ => text::decode(bytes).map(Cow::from).map_err(|error| malformed(member, &error)),
    }
}

fn malformed(member: &str, cause: &dyn ToString) -> crate::fault::Fault {
    fault!("coach.malformed", what = member, cause = cause.to_string().chars().take(300).collect::<String>())
}

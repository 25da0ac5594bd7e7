//! Brings a backup in, all or nothing. Lessons that are here already always stay as they are.

use std::path::{Path, PathBuf};

use crate::coach::courses::{self, Courses};
use crate::coach::transfer::archive::{self, MAX_ZIP_BYTES, Members};
use crate::coach::transfer::members::{COURSES, KNOWLEDGE, LESSONS, PROGRESS, SETTINGS, decode, pretty};
use crate::coach::transfer::parts::{self, Knowledge, Progress, SavedSettings};
use crate::coach::transfer::{Restored, Transfer, lessons};
use crate::coach::{notebook, settings};
use crate::fault::Result;
use crate::sys::{clock, files};

/// Where a restore leaves the notebook that it replaces.
const OLD_NOTEBOOK: &str = "learning-state.before-restore.md";
/// Where it leaves the topics and settings, as a backup of those alone.
const OLD_SCORES: &str = "coach.before-restore.zip";

/// What wins where both have a topic, a setting or a notebook.
#[derive(Clone, Copy, PartialEq)]
enum Winner {
    Home,
    Backup,
}

impl Transfer {
    /// Adds what the zip has and the home lacks. Nothing that is here changes.
    pub fn restore(&self, zip: &[u8]) -> Result<Restored> {
        self.take_in(zip, Winner::Home)
    }

    /// As [`Self::restore`], from a file.
    pub fn restore_from(&self, path: &Path) -> Result<Restored> {
        self.restore(&notebook::read_within(path, MAX_ZIP_BYTES)?)
    }

    /// Overwrites topics, settings and the notebook with the zip's, and saves a copy of those replaced.
    pub fn replace_from(&self, path: &Path) -> Result<Restored> {
        self.take_in(&notebook::read_within(path, MAX_ZIP_BYTES)?, Winner::Backup)
    }

    fn take_in(&self, zip: &[u8], winner: Winner) -> Result<Restored> {
        let Members { mut found, ignored } = archive::unpack(zip)?;
        let notes = found.remove(notebook::FILE);
        notes.as_deref().map(|bytes| decode(notebook::FILE, bytes)).transpose()?;
        let documents = Vec::from_iter(found.extract_if(.., |name, _| courses::is_document(name)));
        let source = |name: &str| found.get(name).map(|bytes| decode(name, bytes)).transpose();
        let mut saved = source(SETTINGS)?.as_deref().map(SavedSettings::parse).transpose()?;
        let mut knowledge = source(KNOWLEDGE)?.as_deref().map(Knowledge::parse).transpose()?;
        let mut progress = source(PROGRESS)?.as_deref().map(Progress::parse).transpose()?.unwrap_or_default();
        let saved_courses =
            source(COURSES)?.map(|json| parts::parse::<Courses>(COURSES, &json)).transpose()?;
        let listed = source(LESSONS)?;
        let listed = lessons::split(listed.as_deref().unwrap_or("[]"))?;
        let mut old_notes = None;
        let restored = self.db.write(|db| {
            let (old_settings, old_topics) = (SavedSettings::of(db)?, Knowledge::of(db)?);
            let had_settings = !settings::stored(db)?.is_empty();
            let mut topics_left = 0;
            if winner == Winner::Home {
                let tracked = old_topics.names();
                topics_left = knowledge.as_mut().map_or(0, |knowledge| knowledge.leave_out(&tracked));
                progress.leave_out(&tracked);
                if !saved.as_mut().map_or(Ok(false), |saved| saved.keep_only_new(db))? {
                    saved = None;
                }
            }
            let (lessons, new_ids) = lessons::add(db, &listed)?;
            progress.restore(db, &new_ids)?;
            saved.as_ref().map(|saved| saved.restore(db)).transpose()?;
            let topics = knowledge.as_ref().map_or(Ok(0), |knowledge| knowledge.restore(db))?;
            let courses = saved_courses.map(|saved| saved.restore(db)).transpose()?;
            courses::put_documents(&self.db.home, &documents)?;
            let mut kept = Vec::new();
            let lost_settings = had_settings && SavedSettings::of(db)? != old_settings;
            if winner == Winner::Backup && (lost_settings || !Knowledge::of(db)?.keeps(&old_topics)) {
                let zip =
                    archive::pack(&[(SETTINGS, pretty(&old_settings)), (KNOWLEDGE, pretty(&old_topics))])?;
                kept.push(self.keep(OLD_SCORES, &zip)?);
            }
            let mut notebook = notes.is_some();
            if let Some(notes) = notes.as_deref() {
                let old = notebook::bytes(&self.db.notebook.path)?;
                if winner == Winner::Home {
                    notebook = self.add_notes(&old, notes)?;
                } else {
                    if !old.is_empty() && old != notes {
                        kept.push(self.keep(OLD_NOTEBOOK, &old)?);
                    }
                    self.db.notebook.put(notes)?;
                }
                old_notes = Some(old);
            }
            let kept = kept.iter().map(|path| path.to_string_lossy().into_owned()).collect();
            Ok(Restored {
                lessons,
                topics,
                topics_left,
                settings: saved.is_some(),
                notebook,
                courses,
                ignored,
                kept,
            })
        });
        if let (Err(_), Some(old)) = (&restored, old_notes) {
            self.db.notebook.put(&old)?;
        }
        restored
    }

    /// Puts the lines that the notebook lacks at its end. False if there are none.
    fn add_notes(&self, old: &[u8], notes: &[u8]) -> Result<bool> {
        let (ours, theirs) = (decode(notebook::FILE, old)?, decode(notebook::FILE, notes)?);
        if ours.trim().is_empty() {
            return self.db.notebook.put(notes).map(|()| true);
        }
        let Some(merged) = notebook::extended(&ours, &theirs) else { return Ok(false) };
        archive::check_size(notebook::FILE, merged.len() as u64)?;
        self.db.notebook.put(merged.as_bytes()).map(|()| true)
    }

    fn keep(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let usual = self.db.home.join(name);
        let kept = if usual.exists() { files::spare_name(&usual, "later", clock::now()) } else { usual };
        files::write_atomic(&kept, content)?;
        Ok(kept)
    }
}

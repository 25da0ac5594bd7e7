//! Imports devcoach's folder. SQLite only ever opens a copy, as opening a database can write to it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::coach::db::{self, Database, FILE, PATIENCE, beside, schema};
use crate::coach::{courses, notebook};
use crate::fault::{Fault, Result, fault};

/// Suffixes of the database file and its journals, which must be copied together.
const PARTS: [&str; 3] = ["", "-journal", "-wal"];
const COPY_ATTEMPTS: u32 = 20;

/// What was imported from devcoach. `coach/imported.txt` has the text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imported {
    pub from: String,
    pub lessons: u32,
    pub topics: u32,
    pub notebook: bool,
}

impl Database {
    /// Imports devcoach's folder if there is one and nothing has been saved here yet.
    pub fn import_if_first_use(&self) -> Result<()> {
        if !self.exists() && self.devcoach_folder().is_some() { self.create() } else { Ok(()) }
    }

    /// What the first use would import, found by importing it into a temporary folder.
    pub fn rehearse_import(&self) -> Result<Option<Imported>> {
        if self.exists() || self.devcoach_folder().is_none() {
            return Ok(None);
        }
        let folder = tempfile::tempdir().map_err(|error| Fault::writing(&std::env::temp_dir(), &error))?;
        let rehearsal = Self::new(folder.path(), self.machine.clone());
        rehearsal.create().and_then(|()| rehearsal.imported())
    }

    /// What was imported, if anything ever was.
    pub fn imported(&self) -> Result<Option<Imported>> {
        let sql = "SELECT value FROM coach_facts WHERE key = 'imported'";
        let stored: Option<String> = self.peek(|db| db::first(db, sql, []))?;
        Ok(stored.and_then(|json| serde_json::from_str(&json).ok()))
    }

    /// The notice about the import. Only the first caller gets it.
    pub fn take_import_notice(&self) -> Option<String> {
        let untold = "FROM coach_facts WHERE key = 'import_untold'";
        self.peek(|db| db::first::<i64>(db, &format!("SELECT 1 {untold}"), [])).ok()??;
        let notice = crate::cards::render("coach/imported.txt", &self.imported().ok()??).ok()?;
        let is_first = self.write(|db| db::change(db, &format!("DELETE {untold}"), [])).ok()?;
        is_first.then(|| notice.trim_end().to_owned())
    }

    /// devcoach's folder, if it holds anything to import.
    pub(in crate::coach) fn devcoach_folder(&self) -> Option<&Path> {
        let folder = self.machine.devcoach.as_deref().filter(|folder| *folder != self.home)?;
        [FILE, notebook::FILE].iter().any(|name| folder.join(name).is_file()).then_some(folder)
    }

    pub(super) fn import(&self, folder: &Path, draft: &Path) -> Result<()> {
        let original = folder.join(FILE);
        if original.is_file() {
            copy_at_rest(&original, draft)?;
        }
        let notes = notebook::bytes(&folder.join(notebook::FILE))?;
        convert(draft, folder, !notes.is_empty()).map_err(|error| {
            fault!("coach.import", path = original.to_string_lossy(), cause = error.cause())
        })?;
        courses::put_documents(&self.home, &courses::documents(folder)?)?;
        self.notebook.merge(&notes)
    }
}

fn convert(draft: &Path, folder: &Path, notebook: bool) -> Result<()> {
    let mut db = db::open(draft, PATIENCE)?;
    let verdict: String = db::first(&db, "PRAGMA quick_check(1)", [])?.unwrap_or_default();
    if verdict != "ok" {
        return Err(fault!("coach.database", path = FILE, kind = "damaged", cause = verdict));
    }
    schema::migrate(&mut db)?;
    let imported = Imported {
        from: folder.to_string_lossy().into_owned(),
        lessons: db::count(&db, "SELECT count(*) FROM lessons", [])?,
        topics: db::count(&db, "SELECT count(*) FROM knowledge", [])?,
        notebook,
    };
    let sql = "REPLACE INTO coach_facts VALUES ('imported', ?), ('import_untold', 1)";
    db::change(&db, sql, [serde_json::to_string(&imported).unwrap_or_default()])?;
    // Checkpoint the WAL, because only the main file is moved into place.
    Ok(db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
}

/// Copies a database with its journals, and retries if devcoach wrote during the copy.
fn copy_at_rest(original: &Path, draft: &Path) -> Result<()> {
    let state = || -> [Option<(u64, SystemTime)>; 3] {
        PARTS.map(|part| {
            let file = beside(original, part).metadata().ok()?;
            Some((file.len(), file.modified().ok()?))
        })
    };
    for _ in 0..COPY_ATTEMPTS {
        let before = state();
        for part in PARTS {
            copy(beside(original, part), &beside(draft, part))?;
        }
        if state() == before {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(50));
    }
    Err(fault!("coach.import_busy", path = original.to_string_lossy()))
}

fn copy(from: PathBuf, to: &Path) -> Result<()> {
    let _ = fs::remove_file(to);
    let mut source = match File::open(&from) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        opened => opened.map_err(|error| Fault::reading(&from, &error))?,
    };
    let copied = db::private_file(to).and_then(|mut file| {
        io::copy(&mut source, &mut file)?;
        file.sync_all()
    });
    copied.map_err(|error| Fault::writing(to, &error))
}

//! Checks and copies the database while others may be using it.

use std::time::{Duration, Instant};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use crate::coach::db::{Database, PATIENCE, column, open_to_read, prepared, refuse_newer};
use crate::coach::notebook;
use crate::fault::{Result, fault};

impl Database {
    /// What SQLite's integrity check finds wrong. A sound or missing database gives nothing.
    pub fn integrity_problems(&self) -> Result<Vec<String>> {
        let mut found: Vec<String> = self.peek(|db| column(db, "PRAGMA integrity_check(5)", []))?;
        found.retain(|line| line != "ok");
        Ok(found)
    }

    /// Fails unless the database, if there is one, is sound.
    pub fn check_integrity(&self) -> Result<()> {
        match self.integrity_problems()?.first() {
            Some(cause) => {
                self.at_database(|_| Err(fault!("coach.database", kind = "damaged", cause = cause)))
            }
            None => Ok(()),
        }
    }

    /// Fails if the database is of a format that this version may read but not change.
    pub fn check_format(&self) -> Result<()> {
        self.peek(|db| refuse_newer(db, &self.path()))
    }

    /// Copies whichever of the database and the notebook there are.
    pub fn copy_with_notes(&self, other: &Self) -> Result<()> {
        let notes = notebook::bytes(&self.notebook.path)?;
        if !notes.is_empty() {
            other.notebook.put(&notes)?;
        }
        if self.exists() { self.copy_to(other) } else { Ok(()) }
    }

    /// Copies in one transaction on each side, so the copy is consistent and appears atomically.
    pub fn copy_to(&self, other: &Self) -> Result<()> {
        let source = self.at_database(|path| open_to_read(path, PATIENCE))?;
        other.at_database(|path| {
            let mut target = prepared(Connection::open(path)?, PATIENCE)?;
            let (backup, start) = (Backup::new(&source, &mut target)?, Instant::now());
            while backup.step(-1)? != StepResult::Done {
                if start.elapsed() > Duration::from_millis(PATIENCE.unsigned_abs().into()) {
                    return Err(fault!("coach.database", kind = "busy", cause = "database is locked"));
                }
                std::thread::sleep(Duration::from_millis(5));
            }
            Ok(())
        })
    }
}

//! `coaching.db`: each use case opens it, runs one transaction and closes it.

pub mod legacy;
mod query;
mod schema;
pub mod search;
mod upkeep;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use crate::coach::machine::Machine;
use crate::coach::notebook::{self, Notebook};
use crate::fault::{Fault, Kind, Result, fault};
use crate::sys::files;

pub use query::{add_columns, change, column, columns, count, first, json_rows, json_value, quoted, rows};

pub const FILE: &str = "coaching.db";
/// Milliseconds to wait for another writer: long enough to outlast a large restore.
const PATIENCE: i32 = 30_000;
const HOOK_PATIENCE: i32 = 600;
/// Hooks skip the checkpoint while the WAL is under this many bytes. Each later open has to read it.
const HOOK_LOG: u64 = 128 * 1024;

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let kind = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => "busy",
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => "disk",
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => "access",
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => "damaged",
            _ => "other",
        };
        fault!("coach.database", path = FILE, kind = kind, cause = error.to_string())
    }
}

/// It holds no connection, so it is cheap to make and never stale.
pub struct Database {
    pub(super) home: PathBuf,
    pub(super) machine: Machine,
    pub notebook: Notebook,
}

impl Database {
    pub(super) fn new(home: &Path, machine: Machine) -> Self {
        Self { home: home.to_owned(), machine, notebook: Notebook { path: home.join(notebook::FILE) } }
    }

    pub fn path(&self) -> PathBuf {
        self.home.join(FILE)
    }

    /// The notebook's text, with devcoach's if this is the first use. Empty if there is none.
    pub fn notes(&self) -> Result<String> {
        self.import_if_first_use().and_then(|()| self.notebook.read())
    }

    /// The model and the user edit the same file, so an edit of an older `version` is refused.
    /// Gives the new version.
    pub fn write_notes(&self, markdown: &str, version: &str) -> Result<String> {
        self.import_if_first_use()?;
        files::private_dir(&self.home)?;
        let path = self.home.join("coaching.lock");
        let lock = private_file(&path).and_then(|lock| lock.lock().map(|()| lock));
        let (_lock, saved) = (lock.map_err(|error| Fault::writing(&path, &error))?, self.notebook.read()?);
        if markdown.replace("\r\n", "\n") != saved {
            if version != notebook::version(&saved) {
                return Err(fault!("coach.notebook_changed"));
            }
            self.notebook.write(markdown)?;
        }
        Ok(notebook::version(&self.notebook.read()?))
    }

    /// A value that differs after any change to lessons, knowledge, settings, reviews or the notebook.
    pub fn change_stamp(&self) -> Result<String> {
        let notebook = self.notebook.path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        Ok(format!("{}-{notebook:?}", self.peek(revision)?))
    }

    /// Reads, after importing devcoach's data if this is the first use. With no data at all it reads an empty
    /// in-memory database, so that a read never creates an empty file.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.import_if_first_use()?;
        if self.exists() {
            return self.read_file(work);
        }
        let mut empty = prepared(Connection::open_in_memory()?, PATIENCE)?;
        schema::migrate(&mut empty)?;
        work(&empty)
    }

    /// Reads what is saved, and neither imports nor creates anything.
    pub(super) fn peek<T: Default>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if self.exists() { self.read_file(work) } else { Ok(T::default()) }
    }

    /// Runs `work` as one transaction, which is on disk when this returns.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if !self.exists() {
            self.create()?;
        }
        self.at_database(|path| {
            let mut db = open(path, PATIENCE)?;
            upgrade(&mut db)?;
            let transaction = begin(&mut db)?;
            refuse_newer(&transaction, path)?;
            let result = work(&transaction)?;
            commit(transaction)?;
            Ok(result)
        })
    }

    /// A hook's connection, with a short lock timeout and few syncs. A power cut loses only recent counts.
    pub(super) fn open_for_hook(&self) -> Result<Connection> {
        self.at_database(|path| {
            let db = open(path, HOOK_PATIENCE)?;
            refuse_newer(&db, path)?;
            let is_short = size(&beside(path, "-wal")) < HOOK_LOG;
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, is_short)?;
            db.execute_batch("PRAGMA synchronous = NORMAL")?;
            Ok(db)
        })
    }

    /// A connection for a hook that only reads.
    pub(super) fn open_for_reading_hook(&self) -> Result<Connection> {
        self.at_database(|path| open_to_read(path, HOOK_PATIENCE))
    }

    pub fn exists(&self) -> bool {
        // An inaccessible file counts as existing, so that opening it reports the error.
        !matches!(self.path().try_exists(), Ok(false))
    }

    fn read_file<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.at_database(|path| {
            let mut db = open_to_read(path, PATIENCE)?;
            upgrade(&mut db)?;
            let snapshot = db.transaction()?;
            work(&snapshot)
        })
    }

    fn at_database<T>(&self, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let path = self.path();
        // SQLite would treat a truncated file as a new database. Ours is never this short.
        if path.metadata().is_ok_and(|file| file.is_file() && file.len() <= 1) {
            return Err(fault!("coach.emptied", path = path.to_string_lossy()));
        }
        work(&path).map_err(|fault| match fault.kind() {
            Kind::Database => fault.with("path", &path.to_string_lossy()),
            _ => fault,
        })
    }

    /// Builds the database in a temporary folder and renames it, so that no process sees a partial one.
    fn create(&self) -> Result<()> {
        let path = self.path();
        let failed = |error: io::Error| Fault::writing(&path, &error);
        files::private_dir(&self.home)?;
        let lock = private_file(&self.home.join("coaching.lock")).map_err(failed)?;
        lock.lock().map_err(failed)?;
        if self.exists() {
            return Ok(());
        }
        let staging = self.home.join("coaching.new");
        // An attempt that was killed may have left one.
        let _ = fs::remove_dir_all(&staging);
        files::private_dir(&staging)?;
        let draft = staging.join(FILE);
        let built = private_file(&draft).map_err(failed).and_then(|_| self.build(&draft)).and_then(|()| {
            // The log of a database that was moved away must not be replayed into this one.
            for suffix in ["-wal", "-shm", "-journal"] {
                let _ = fs::remove_file(beside(&path, suffix));
            }
            fs::rename(&draft, &path).map_err(failed)
        });
        let _ = fs::remove_dir_all(&staging);
        built
    }

    fn build(&self, draft: &Path) -> Result<()> {
        match self.devcoach_folder() {
            Some(folder) => self.import(folder, draft),
            None => schema::migrate(&mut open(draft, PATIENCE)?),
        }
    }
}

fn upgrade(db: &mut Connection) -> Result<()> {
    if schema::version(db)? < schema::CURRENT { schema::migrate(db) } else { Ok(()) }
}

fn refuse_newer(db: &Connection, path: &Path) -> Result<()> {
    match schema::version(db)? > schema::CURRENT {
        true => Err(fault!("coach.newer", path = path.to_string_lossy())),
        false => Ok(()),
    }
}

fn open(path: &Path, patience: i32) -> Result<Connection> {
    files::survive_size_limits();
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    prepared(Connection::open_with_flags(path, flags)?, patience)
}

/// Opens for reading, even on a full or read-only disk, where SQLite cannot create its `-shm` file.
fn open_to_read(path: &Path, patience: i32) -> Result<Connection> {
    use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
    let reader = || -> Result<Connection> {
        let db = open(path, patience)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        Ok(db)
    };
    let db = reader()?;
    let code = db.pragma_query_value(None, "schema_version", |_| Ok(())).err();
    match code.and_then(|error| error.sqlite_error_code()) {
        Some(CannotOpen | ReadOnly | DiskFull | SystemIoFailure) if size(&beside(path, "-wal")) == 0 => {
            open_untouched(path)
        }
        // The WAL holds changes. In exclusive mode SQLite indexes it in memory, with no `-shm` file.
        Some(CannotOpen | DiskFull | SystemIoFailure) if !db.is_readonly(rusqlite::MAIN_DB)? => {
            drop(db);
            let alone = reader()?;
            alone.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
            Ok(alone)
        }
        _ => Ok(db),
    }
}

/// Reads the main file alone, with no lock, no recovery and no file made beside it.
pub fn open_untouched(path: &Path) -> Result<Connection> {
    let name = path.as_os_str().as_encoded_bytes();
    let name = percent_encoding::percent_encode(name, percent_encoding::NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    prepared(Connection::open_with_flags(format!("file:{name}?immutable=1"), flags)?, 0)
}

fn prepared(mut db: Connection, patience: i32) -> Result<Connection> {
    // Poll at a fixed rate. SQLite's own handler backs off, so new arrivals starve the longest waiter.
    db.busy_handler(Some(move |tries| {
        thread::sleep(Duration::from_millis(2));
        tries < patience / 2
    }))?;
    // Foreign keys in tables imported from a newer devcoach must not block or cascade a delete.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, false)?;
    // On macOS a plain sync leaves the data in the drive's cache. Elsewhere this does nothing.
    db.pragma_update(None, "fullfsync", true)?;
    search::add_functions(&db)?;
    Ok(db)
}

/// Takes the write lock up front, because upgrading a read transaction fails instead of waiting.
pub fn begin(db: &mut Connection) -> Result<Transaction<'_>> {
    Ok(db.transaction_with_behavior(TransactionBehavior::Immediate)?)
}

fn commit(transaction: Transaction) -> Result<()> {
    search::catch_up(&transaction)?;
    transaction.execute_batch(
        "INSERT INTO coach_facts VALUES ('revision', 1) ON CONFLICT DO UPDATE SET value = value + 1",
    )?;
    Ok(transaction.commit()?)
}

pub fn revision(db: &Connection) -> Result<i64> {
    Ok(first(db, "SELECT value FROM coach_facts WHERE key = 'revision'", [])?.unwrap_or(0))
}

/// Opens a file that only its owner can read, creating it if need be.
pub fn private_file(path: &Path) -> io::Result<File> {
    files::survive_size_limits();
    files::private_options().read(true).write(true).open(path)
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

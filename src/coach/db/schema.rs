//! Versioned migrations. They start from an empty file, or from any version of devcoach's.

use rusqlite::Connection;

use crate::coach::{db, git, reviews, time};
use crate::fault::Result;
use rusqlite::params;

/// Marks a file as ours ("MYGI"). Without it, `user_version` is devcoach's number and not ours.
const APPLICATION_ID: i64 = 0x4D59_4749;

const MIGRATIONS: [fn(&Connection) -> Result<()>; 5] = [
    devcoach_tables,
    |db| Ok(db.execute_batch(include_str!("migrations/2-search.sql"))?),
    |db| Ok(db.execute_batch(include_str!("migrations/3-reviews.sql"))?),
    convert_devcoach_rows,
    shared_lessons,
];
pub const CURRENT: usize = MIGRATIONS.len();

/// The columns of `lessons` that an old file may lack.
const LATER_COLUMNS: [(&str, &str); 10] = [
    ("body", "TEXT"),
    ("task_context", "TEXT"),
    ("project", "TEXT"),
    ("repository", "TEXT"),
    ("branch", "TEXT"),
    ("commit_hash", "TEXT"),
    ("folder", "TEXT"),
    ("repository_platform", "TEXT"),
    ("starred", "INTEGER NOT NULL DEFAULT 0"),
    ("feedback", "TEXT"),
];

/// How many of our migrations the file has had.
pub fn version(db: &Connection) -> Result<usize> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if pragma("application_id")? != APPLICATION_ID {
        return Ok(0);
    }
    Ok(usize::try_from(pragma("user_version")?).unwrap_or(usize::MAX))
}

/// Applies what is missing, all or nothing.
pub fn migrate(db: &mut Connection) -> Result<()> {
    let transaction = db::begin(db)?;
    let done = version(&transaction)?;
    if done >= CURRENT {
        return Ok(());
    }
    for migration in MIGRATIONS.iter().skip(done) {
        migration(&transaction)?;
    }
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {CURRENT}"
    ))?;
    db::commit(transaction)?;
    Ok(db.pragma_update(None, "journal_mode", "WAL")?)
}

fn devcoach_tables(db: &Connection) -> Result<()> {
    db.execute_batch(include_str!("migrations/1-devcoach.sql"))?;
    db::add_columns(db, "lessons", LATER_COLUMNS)
}

/// Also records what each feedback has cost. devcoach 2, whose files start at version 4, charges nothing for
/// `dont_know`.
fn shared_lessons(db: &Connection) -> Result<()> {
    let is_new_import = version(db)? == 0 && db::count(db, "PRAGMA user_version", [])? >= 4;
    let is_free = is_new_import || db::columns(db, "lessons")?.iter().any(|name| name == "imported");
    db::add_columns(db, "lessons", [("imported", "INTEGER NOT NULL DEFAULT 0"), ("shared_by", "TEXT")])?;
    let sql = "INSERT OR IGNORE INTO feedback_steps
               SELECT id, topic_id, iif(? OR id IN (
                   SELECT lesson_id FROM lesson_extras WHERE fields -> 'imported' IS NOT NULL
               ), 0, -1) FROM lessons WHERE feedback = 'dont_know' AND id IS NOT NULL";
    db::change(db, sql, [is_free])?;
    Ok(db.execute_batch(include_str!("migrations/5-sharing.sql"))?)
}

/// Normalises imported devcoach rows: rewrites timestamps, strips credentials from remotes, queues each
/// lesson for review and records each topic's starting confidence.
pub fn convert_devcoach_rows(db: &Connection) -> Result<()> {
    let now = time::now();
    db.pragma_update(None, "secure_delete", true)?;
    let sql = "SELECT id, timestamp, repository, feedback IS 'dont_know' FROM lessons WHERE id IS NOT NULL";
    let lessons: Vec<(String, String, Option<String>, bool)> = db::rows(db, sql, [], |row| row.try_into())?;
    let wait = if lessons.is_empty() { Default::default() } else { reviews::first_wait()? };
    for (id, timestamp, repository, priority) in lessons {
        let taught = time::parse(&timestamp);
        let tidy = taught.map_or_else(|| timestamp.clone(), time::stamp);
        let safe = repository.as_deref().map(git::without_credentials);
        if tidy != timestamp || safe != repository {
            let sql = "UPDATE lessons SET timestamp = ?, repository = ? WHERE id = ?";
            db::change(db, sql, params![tidy, safe, id])?;
        }
        reviews::enqueue(db, &id, taught.unwrap_or(now).min(now) + wait, priority)?;
    }
    let sql = "INSERT INTO confidence_changes (at, topic, confidence, cause)
               SELECT ?, topic, confidence, 'import' FROM knowledge WHERE topic IS NOT NULL";
    db::change(db, sql, [time::stamp(now)]).map(drop)
}

//! Case-insensitive substring matching, and the trigram index that makes it fast.

use caseless::Caseless;
use rusqlite::Connection;
use rusqlite::functions::{Context, FunctionFlags};

use crate::coach::db;
use crate::fault::Result;

/// The form in which text is compared: Unicode's full case folding, with `İ` as a plain `i`.
pub fn fold(text: &str) -> String {
    if text.is_ascii() && !text.contains('\0') {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            // SQLite would read a NUL as the end of the text.
            '\0' => folded.push('\u{FFFD}'),
            'İ' => folded.push('i'),
            _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
            _ => folded.extend(std::iter::once(c).default_case_fold()),
        }
    }
    folded
}

/// Quotes folded text as a literal FTS5 phrase. `None` if it is too short for a trigram.
pub fn phrase(folded: &str) -> Option<String> {
    folded.chars().nth(2).map(|_| format!("\"{}\"", folded.replace('"', "\"\"")))
}

/// Adds `fold(text)`, `holds(text, folded)`, `holds_words(folded, texts…)` and `tagged(categories, folded)`.
pub fn add_functions(db: &Connection) -> rusqlite::Result<()> {
    fn text<'a>(call: &'a Context, at: usize) -> &'a str {
        call.get_raw(at).as_str().unwrap_or_default()
    }
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    db.create_scalar_function("fold", 1, flags, |call| Ok(fold(text(call, 0))))?;
    db.create_scalar_function("holds", 2, flags, |call| Ok(fold(text(call, 0)).contains(text(call, 1))))?;
    db.create_scalar_function("holds_words", -1, flags, |call| {
        let texts: Vec<String> = (1..call.len()).map(|at| fold(text(call, at))).collect();
        Ok(text(call, 0).split_whitespace().all(|word| texts.iter().any(|it| it.contains(word))))
    })?;
    db.create_scalar_function("tagged", 2, flags, |call| {
        Ok(tags(text(call, 0)).iter().any(|tag| fold(tag) == text(call, 1)))
    })
}

/// The `categories` column as a list.
pub fn tags(stored: &str) -> Vec<String> {
    serde_json::from_str(stored).unwrap_or_default()
}

/// Whether another program has edited lessons since our last write.
pub fn is_behind(db: &Connection) -> Result<bool> {
    Ok(db::count(db, "SELECT EXISTS (SELECT 1 FROM unindexed)", [])? > 0)
}

pub fn catch_up(db: &Connection) -> Result<()> {
    if is_behind(db)? {
        db.execute_batch(
            "DELETE FROM lesson_search WHERE rowid IN (SELECT lesson FROM unindexed);
             INSERT INTO lesson_search (rowid, title, topic_id, summary, body)
                 SELECT rowid, fold(title), fold(topic_id), fold(summary), fold(body) FROM lessons
                 WHERE rowid IN (SELECT lesson FROM unindexed);
             DELETE FROM unindexed",
        )?;
    }
    Ok(())
}

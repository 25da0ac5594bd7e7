//! Ranked search of the lessons, by SQLite's FTS5. The index is made for each search, so it is never stale.

use rusqlite::{Connection, params};
use serde::Serialize;

use crate::bundle::schema::common::{Level, Named, Shell};
use crate::bundle::schema::lesson::Lesson;
use crate::fault::{Result, fault};
use crate::tutor::explainer::Explainer;

/// Words of a search after this many are ignored.
const MOST_WORDS: usize = 20;
/// A lesson that scores under this share of the best is left out.
const WEAKEST: f64 = 0.4;
/// A shorter word must match whole, so that `ls` does not find `lsof`.
const SHORTEST_PREFIX: usize = 3;
/// FTS5 has no stop words, and would rank "how do I list files" by its first three.
const FILLERS: [&str; 14] =
    ["a", "an", "and", "can", "do", "how", "i", "in", "is", "my", "of", "the", "to", "what"];
/// The share of its score that a PowerShell lesson keeps where that is not the usual shell.
const FOREIGN: f64 = if cfg!(windows) { 1.0 } else { 0.7 };

const INDEX: &str = "CREATE VIRTUAL TABLE lessons USING fts5 (
    names, purpose, usage, teaching, content = '', tokenize = 'porter unicode61'); BEGIN";
/// The weights are those of the columns, in order.
const RANKED: &str = "SELECT rowid, -bm25(lessons, 30, 10, 1, 0.5) FROM lessons(?)";

#[derive(Debug, Serialize)]
pub struct Listed {
    pub command: String,
    pub summary: String,
}

impl Explainer {
    /// The best match first. With no words, every lesson by name.
    pub fn search_lessons(&self, search: &str) -> Result<Vec<Listed>> {
        let library = self.home.library();
        let lessons = library.lessons();
        let lessons: Vec<&Lesson> = lessons.iter().map(|lesson| &**lesson).collect();
        let words: Vec<&str> = search.split_whitespace().take(MOST_WORDS).collect();
        let mut found = match words.is_empty() {
            true => lessons,
            false => rank(&lessons, &words)
                .map_err(|error| fault!("dashboard.search", cause = error.to_string()))?,
        };
        // Only a flag tells a command line from a phrase such as "make a folder".
        let has_flag = words.iter().any(|word| word.starts_with('-'));
        let named = if has_flag { library.lesson_for(&words) } else { library.lesson(&words.join(" ")) };
        if let Some(named) = named.as_deref() {
            found.retain(|lesson| lesson.command != named.command);
            found.insert(0, named);
        }
        Ok(found
            .iter()
            .map(|it| Listed { command: it.command.clone(), summary: it.summary.clone() })
            .collect())
    }
}

fn rank<'a>(lessons: &[&'a Lesson], words: &[&str]) -> rusqlite::Result<Vec<&'a Lesson>> {
    let db = Connection::open_in_memory()?;
    db.execute_batch(INDEX)?;
    let mut add =
        db.prepare("INSERT INTO lessons (rowid, names, purpose, usage, teaching) VALUES (?, ?, ?, ?, ?)")?;
    for (row, lesson) in (0_u32..).zip(lessons) {
        let [names, purpose, usage, teaching] = columns(lesson);
        add.execute(params![row, names, purpose, usage, teaching])?;
    }
    let is_filler = |word: &&str| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    let telling = words.iter().filter(|word| !is_filler(word) || words.iter().all(is_filler));
    let query = telling.map(|word| phrase(word)).collect::<Vec<_>>().join(" OR ");
    let mut ranked = db.prepare(RANKED)?;
    let scores: Vec<(u32, f64)> =
        ranked.query_map([query], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let weigh = |(row, score): (u32, f64)| {
        let lesson = *lessons.get(row as usize)?;
        Some((lesson, if lesson.shell == Shell::Powershell { score * FOREIGN } else { score }))
    };
    let mut scores: Vec<_> = scores.into_iter().filter_map(weigh).collect();
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    let least = scores.first().map_or(0.0, |(_, best)| best * WEAKEST);
    Ok(scores.into_iter().take_while(|(_, score)| *score >= least).map(|(lesson, _)| lesson).collect())
}

/// A word as an FTS5 phrase, in which nothing is an operator.
fn phrase(word: &str) -> String {
    let plain = word.replace(|c: char| !c.is_alphanumeric(), " ");
    let is_prefix = plain.trim().chars().count() >= SHORTEST_PREFIX;
    format!("\"{plain}\"{}", if is_prefix { "*" } else { "" })
}

fn columns(lesson: &Lesson) -> [String; 4] {
    let flags = lesson.flags.iter().flat_map(|flag| flag.names.iter().chain([&flag.means]));
    let examples = lesson.examples.iter().flat_map(|example| [&example.command, &example.does]);
    let subcommands = lesson.subcommands.iter().flat_map(|(name, does)| [name, does]);
    let levels = Level::ALL.iter().map(|level| lesson.at(*level));
    let parts: [Vec<&String>; 4] = [
        lesson.aliases.iter().chain([&lesson.command]).collect(),
        vec![&lesson.summary, &lesson.recall, &lesson.levels.junior.what],
        flags.chain(examples).chain(subcommands).collect(),
        levels.flat_map(|it| [&it.what, &it.how, &it.tradeoffs]).chain(&lesson.pitfalls).collect(),
    ];
    parts.map(|texts| texts.into_iter().map(String::as_str).collect::<Vec<_>>().join("\n"))
}

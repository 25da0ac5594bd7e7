//! `lessons.json`. A lesson's unknown keys are kept through import and export.

use std::collections::HashMap;
use std::fmt;

use rusqlite::Connection;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::bundle::schema::common::{Level, Named};
use crate::coach::lessons::{COLUMNS, Feedback, Lesson, ids};
use crate::coach::transfer::members::{LESSONS, malformed};
use crate::coach::{db, git, reviews, time};
use crate::fault::{Result, fault};

const MOST_LESSONS: usize = 500_000;
const LARGEST_LESSON: usize = 2 << 20;
const PROBLEMS_SHOWN: usize = 5;

#[derive(Debug, Default, Serialize)]
pub struct Added {
    pub added: u32,
    pub duplicates: u32,
    pub invalid: u32,
    /// What is wrong with the first few that are invalid.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<String>,
}

#[derive(Serialize)]
struct Whole {
    #[serde(flatten)]
    lesson: Lesson,
    #[serde(flatten)]
    extras: Map<String, Value>,
    /// What its `dont_know` took from its topic. It took nothing in a record that is devcoach 2's or later.
    #[serde(skip)]
    cost: i8,
}

fn is_ours(key: &str) -> bool {
    COLUMNS.split(", ").any(|column| column == key)
}

pub fn export(db: &Connection) -> Result<Vec<u8>> {
    let mut others = db::columns(db, "lessons")?;
    others.retain(|name| !is_ours(name));
    let quoted: String = others.iter().map(|name| format!(", lessons.{}", db::quoted(name))).collect();
    let mut statement = db.prepare(&format!(
        "SELECT {COLUMNS}, (SELECT fields FROM lesson_extras WHERE lesson_extras.lesson_id = id){quoted}
         FROM lessons ORDER BY timestamp DESC, rowid DESC"
    ))?;
    let (mut rows, mut json, known) = (statement.query([])?, b"[".to_vec(), COLUMNS.split(", ").count());
    while let Some(row) = rows.next()? {
        let mut extras = Map::new();
        for (at, name) in (known + 1..).zip(&others) {
            extras.insert(name.clone(), db::json_value(row.get_ref(at)?));
        }
        extras.extend(
            serde_json::from_str::<Map<_, _>>(row.get_ref(known)?.as_str().unwrap_or("")).unwrap_or_default(),
        );
        json.extend(if json.len() == 1 { "\n" } else { ",\n" }.as_bytes());
        let whole = Whole { lesson: Lesson::from_row(row)?, extras, cost: 0 };
        serde_json::to_writer(&mut json, &whole).map_err(|error| malformed(LESSONS, &error))?;
    }
    json.extend(b"\n]\n");
    Ok(json)
}

/// The entries of a JSON array, unparsed, so that memory is bounded by one lesson and not by all.
pub fn split(json: &str) -> Result<Vec<&RawValue>> {
    struct Entries;
    impl<'a> Visitor<'a> for Entries {
        type Value = Vec<&'a RawValue>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "an array of at most {MOST_LESSONS} lessons")
        }

        fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
            let mut entries = Vec::new();
            while let Some(entry) = array.next_element()? {
                entries.push(entry);
                if entries.len() > MOST_LESSONS {
                    return Err(A::Error::invalid_length(entries.len(), &self));
                }
            }
            Ok(entries)
        }
    }
    let mut reader = serde_json::Deserializer::from_str(json);
    let entries = reader.deserialize_seq(Entries).and_then(|entries| reader.end().map(|()| entries));
    entries.map_err(|error| malformed(LESSONS, &error))
}

/// Adds the lessons that are new. It gives the id that each was saved under, by its id in the file.
pub fn add(db: &Connection, entries: &[&RawValue]) -> Result<(Added, HashMap<String, String>)> {
    let (now, wait) = (time::now(), reviews::first_wait()?);
    let (mut counts, mut new_ids) = (Added::default(), HashMap::new());
    // The file is newest first and insertion order breaks timestamp ties, so insert in reverse. Resolve
    // duplicate ids in a forward pass first, so that the first in the file wins.
    let (mut wanted, mut topics) = (Vec::new(), HashMap::<String, String>::new());
    for (entry, position) in entries.iter().zip(1..) {
        let lesson = match parse(entry) {
            Ok(whole) => whole.lesson,
            Err(fault) => {
                counts.invalid += 1;
                if counts.problems.len() < PROBLEMS_SHOWN {
                    counts.problems.push(fault.with::<u32>("position", &position).cause());
                }
                continue;
            }
        };
        let place = ids::place(&lesson, |id| Ok(ids::topic_of(db, id)?.or_else(|| topics.get(id).cloned())))?;
        if place.is_taken {
            counts.duplicates += 1;
        } else {
            topics.insert(place.id.clone(), lesson.topic_id);
            new_ids.entry(lesson.id).or_insert_with(|| place.id.clone());
            wanted.push((entry, place.id));
        }
    }
    for (entry, id) in wanted.into_iter().rev() {
        let Whole { mut lesson, extras, cost } = parse(entry)?;
        lesson.id = id;
        lesson.save(db)?;
        let taught = time::parse(&lesson.timestamp).unwrap_or(now).min(now);
        let priority = lesson.feedback.as_deref() == Some(Feedback::DontKnow.name());
        reviews::enqueue(db, &lesson.id, taught + wait, priority)?;
        if priority {
            db::change(
                db,
                "REPLACE INTO feedback_steps VALUES (?, ?, ?)",
                (&lesson.id, &lesson.topic_id, -cost),
            )?;
        }
        if !extras.is_empty() {
            db::change(
                db,
                "REPLACE INTO lesson_extras VALUES (?, ?)",
                [lesson.id, Value::from(extras).to_string()],
            )?;
        }
        counts.added += 1;
    }
    Ok((counts, new_ids))
}

fn parse(entry: &RawValue) -> Result<Whole> {
    let unread = |error: serde_json::Error| {
        fault!("coach.lesson_unread", cause = error.to_string().chars().take(120).collect::<String>())
    };
    let wrong = |field: &str| fault!("coach.lesson_field", field = field);
    if entry.get().len() > LARGEST_LESSON {
        return Err(fault!("coach.lesson_too_large", limit = LARGEST_LESSON >> 20));
    }
    let fields =
        serde_json::from_str(entry.get()).and_then(serde_json::from_value::<Map<_, _>>).map_err(unread)?;
    let (mut ours, extras): (Map<_, _>, Map<_, _>) = fields.into_iter().partition(|(key, _)| is_ours(key));
    ours.retain(|_, value| !value.is_null());
    let cost = i8::from(!ours.contains_key("imported"));
    // Older versions exported flags and categories as the database holds them.
    for flag in ["starred", "imported"] {
        if let Some(number) = ours.get(flag).and_then(Value::as_i64) {
            ours.insert(flag.to_owned(), (number != 0).into());
        }
    }
    if let Some(stored) = ours.get("categories").and_then(Value::as_str) {
        ours.insert("categories".to_owned(), serde_json::from_str(stored).map_err(|_| wrong("categories"))?);
    }
    let mut lesson: Lesson = serde_json::from_value(ours.into()).map_err(unread)?;
    lesson.timestamp = time::stamp(time::parse(&lesson.timestamp).ok_or_else(|| wrong("timestamp"))?);
    lesson.level = Level::parse(&lesson.level).ok_or_else(|| wrong("level"))?.name().to_lowercase();
    lesson.git.repository = lesson.git.repository.as_deref().map(git::without_credentials);
    if lesson.id.trim().is_empty() { Err(wrong("id")) } else { Ok(Whole { lesson, extras, cost }) }
}

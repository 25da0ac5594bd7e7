//! A backup's settings, knowledge and review progress.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::{Connection, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::bundle::schema::rubric::Written;
use crate::coach::limits::name;
use crate::coach::time::{self, Time};
use crate::coach::topics::{self, Cause, Change, UNGROUPED};
use crate::coach::transfer::members::{KNOWLEDGE, PROGRESS, SETTINGS, malformed};
use crate::coach::{db, reviews, settings};
use crate::fault::Result;

const OLD_GAP: &str = "min_hours_between";

pub fn parse<T: DeserializeOwned>(member: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| malformed(member, &error))
}

/// Settings as they are stored, including keys that this version does not know.
pub struct SavedSettings(BTreeMap<String, String>);

impl SavedSettings {
    pub fn of(db: &Connection) -> Result<Value> {
        let mut all = serde_json::to_value(settings::load(db)?).unwrap_or_default();
        for (key, value) in settings::stored(db)? {
            if key != OLD_GAP && !settings::KEYS.contains(&key.as_str()) {
                all[key] = serde_json::from_str(&value).unwrap_or(Value::String(value));
            }
        }
        Ok(all)
    }

    pub fn parse(json: &str) -> Result<Self> {
        let mut saved = BTreeMap::new();
        for (key, value) in parse::<Map<String, Value>>(SETTINGS, json)? {
            let mut text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            if value.is_null() {
                continue;
            } else if settings::KEYS.contains(&key.as_str()) {
                text = settings::stored_form(&key, &text)
                    .map_err(|fault| malformed(SETTINGS, &fault.cause()))?;
            }
            saved.insert(key, text);
        }
        if let Some(minutes) = saved.remove(OLD_GAP).and_then(|hours| settings::minutes_in(&hours)) {
            saved.entry("min_gap_minutes".to_owned()).or_insert(minutes.to_string());
        }
        Ok(Self(saved))
    }

    /// Drops the settings that are already set here or would change nothing. Returns whether any remain.
    pub fn keep_only_new(&mut self, db: &Connection) -> Result<bool> {
        let (stored, present) = (settings::stored(db)?, Self::parse(&Self::of(db)?.to_string())?.0);
        self.0.retain(|key, value| !stored.contains_key(key) && present.get(key) != Some(value));
        Ok(!self.0.is_empty())
    }

    pub fn restore(&self, db: &Connection) -> Result<()> {
        self.0.iter().try_for_each(|(key, value)| settings::put(db, key, value))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Knowledge {
    #[serde(default)]
    groups: Vec<String>,
    #[serde(default)]
    topics: Vec<SavedTopic>,
}

#[derive(PartialEq, Eq, Hash, Serialize, Deserialize)]
struct SavedTopic {
    topic: String,
    confidence: i64,
    group: Option<String>,
}

impl Knowledge {
    pub fn of(db: &Connection) -> Result<Self> {
        let profile = topics::profile(db)?;
        let topics = profile.knowledge.iter().map(|each| SavedTopic {
            topic: each.topic.clone(),
            confidence: each.confidence,
            group: profile.group_of(&each.topic).map(str::to_owned),
        });
        let groups = profile.groups.iter().map(|group| group.name.clone()).collect();
        Ok(Self { groups, topics: topics.collect() })
    }

    pub fn parse(json: &str) -> Result<Self> {
        let fields: Map<String, Value> = parse(KNOWLEDGE, json)?;
        let saved = if ["topics", "groups"].iter().any(|key| fields.get(*key).is_some_and(Value::is_array)) {
            parse(KNOWLEDGE, json)?
        } else {
            // The oldest form: a topic's name, and its confidence.
            let scores = parse::<BTreeMap<String, i64>>(KNOWLEDGE, json)?.into_iter();
            let topics = scores.map(|(topic, confidence)| SavedTopic { topic, confidence, group: None });
            Self { groups: Vec::new(), topics: topics.collect() }
        };
        let mut names = saved.groups.iter().chain(saved.topics.iter().map(|each| &each.topic));
        names
            .try_for_each(|text| name("name", text).map(drop))
            .map_err(|fault| malformed(KNOWLEDGE, &fault.cause()))?;
        Ok(saved)
    }

    pub fn names(&self) -> HashSet<&str> {
        self.topics.iter().map(|each| each.topic.as_str()).collect()
    }

    /// Drops the topics in `tracked`, and returns how many.
    pub fn leave_out(&mut self, tracked: &HashSet<&str>) -> usize {
        self.topics.extract_if(.., |each| tracked.contains(each.topic.trim())).count()
    }

    /// Whether every topic of `earlier` still has its confidence and its group.
    pub fn keeps(&self, earlier: &Self) -> bool {
        let topics: HashSet<&SavedTopic> = self.topics.iter().collect();
        earlier.topics.iter().all(|topic| topics.contains(topic))
    }

    pub fn restore(&self, db: &Connection) -> Result<usize> {
        self.groups.iter().try_for_each(|group| topics::add_group(db, group.trim()))?;
        for SavedTopic { topic, confidence, group } in &self.topics {
            topics::set(db, topic.trim(), *confidence, Cause::Restore, None)?;
            if let Some(group) =
                group.as_deref().map(str::trim).filter(|group| ![UNGROUPED, ""].contains(group))
            {
                topics::assign(db, topic.trim(), group)?;
            }
        }
        Ok(self.topics.len())
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    reviews: Vec<SavedReview>,
    /// A lesson, a topic, and how far the lesson's feedback moved it.
    feedback_steps: Vec<(String, String, i8)>,
    confidence_changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
struct SavedReview {
    lesson_id: String,
    due_at: Time,
    #[serde(rename = "box")]
    leitner_box: u8,
    priority: bool,
    reps: u16,
    lapses: u16,
    question: Option<Written>,
}

impl Progress {
    pub fn of(db: &Connection) -> Result<Self> {
        // Other queue entries can be rebuilt from the lessons.
        let sql = "SELECT lesson_id, due_at, box, priority, reps, lapses, question FROM lesson_reviews
                   WHERE reps > 0 OR question IS NOT NULL";
        let reviews = db::rows(db, sql, [], |row| {
            Ok(SavedReview {
                lesson_id: row.get(0)?,
                due_at: time::parse(&row.get::<_, String>(1)?).unwrap_or_default(),
                leitner_box: row.get(2)?,
                priority: row.get(3)?,
                reps: row.get(4)?,
                lapses: row.get(5)?,
                question: serde_json::from_str(row.get_ref(6)?.as_str().unwrap_or_default()).ok(),
            })
        })?;
        Ok(Self {
            reviews,
            feedback_steps: db::rows(db, "SELECT * FROM feedback_steps", [], |row| row.try_into())?,
            confidence_changes: topics::history(db, None, u32::MAX)?,
        })
    }

    pub fn parse(json: &str) -> Result<Self> {
        parse(PROGRESS, json)
    }

    /// Drops the changes of `tracked` topics. They keep their local confidence, and a trend must end at it.
    pub fn leave_out(&mut self, tracked: &HashSet<&str>) {
        self.confidence_changes.retain(|change| !tracked.contains(change.topic.as_str()));
    }

    /// Lessons that were here already keep their own progress.
    pub fn restore(&self, db: &Connection, new_ids: &HashMap<String, String>) -> Result<()> {
        for SavedReview { lesson_id, due_at, leitner_box, priority, reps, lapses, question } in &self.reviews
        {
            let Some(lesson_id) = new_ids.get(lesson_id) else { continue };
            let sql = "UPDATE lesson_reviews SET due_at = ?, box = ?, priority = ?, reps = ?, lapses = ?
                       WHERE lesson_id = ?";
            db::change(
                db,
                sql,
                params![time::stamp(*due_at), leitner_box, priority, reps, lapses, lesson_id],
            )?;
            reviews::set_question(db, lesson_id, question.as_ref())?;
        }
        for (lesson_id, topic, step) in &self.feedback_steps {
            let Some(lesson_id) = new_ids.get(lesson_id) else { continue };
            db::change(
                db,
                "REPLACE INTO feedback_steps VALUES (?, ?, ?)",
                (lesson_id, topic, step.signum()),
            )?;
        }
        let known: HashSet<Change> = topics::history(db, None, u32::MAX)?.into_iter().collect();
        let mut new = self.confidence_changes.iter().filter(|change| !known.contains(change));
        new.try_for_each(|change| topics::remember(db, change))
    }
}

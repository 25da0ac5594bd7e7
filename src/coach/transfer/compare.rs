//! Whether one backup contains all of another. When unsure it says no, which only keeps an extra file.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Map, Value};

use crate::coach::transfer::members::{COURSES, KNOWLEDGE, LESSONS, PROGRESS, SETTINGS, decode};
use crate::coach::transfer::{Member, lessons};
use crate::coach::{courses, notebook};

pub fn covers(later: &[Member], earlier: &[Member]) -> bool {
    Facts::of(later).zip(Facts::of(earlier)).is_some_and(|(later, earlier)| later.0.is_superset(&earlier.0))
}

/// A hash of each fact in a backup. Normal use only adds facts, so a later backup is a superset.
#[derive(Default)]
struct Facts(HashSet<u64>);

impl Facts {
    fn of(members: &[Member]) -> Option<Self> {
        let mut facts = Self::default();
        for (name, bytes) in members {
            if courses::is_document(name) {
                facts.add((name, bytes));
                continue;
            }
            let text = decode(name, bytes).ok()?;
            let json = || serde_json::from_str::<Map<String, Value>>(&text).ok();
            match name.as_str() {
                notebook::FILE => text
                    .lines()
                    .map(str::trim)
                    .filter(|line| !line.is_empty())
                    .for_each(|line| facts.add(line)),
                LESSONS => facts.lessons(&text)?,
                KNOWLEDGE => facts.knowledge(&json()?)?,
                PROGRESS => facts.progress(&json()?)?,
                COURSES => {
                    json()?.values().filter_map(Value::as_array).flatten().for_each(|row| facts.add(row))
                }
                _ => json()?.iter().for_each(|setting| facts.add((SETTINGS, setting))),
            }
        }
        Some(facts)
    }

    fn add(&mut self, fact: impl Hash) {
        let mut hasher = DefaultHasher::new();
        fact.hash(&mut hasher);
        self.0.insert(hasher.finish());
    }

    fn lessons(&mut self, json: &str) -> Option<()> {
        for entry in lessons::split(json).ok()? {
            let lesson: Map<String, Value> = serde_json::from_str(entry.get()).ok()?;
            let filled =
                lesson.iter().filter(|(_, value)| !matches!(value, Value::Null | Value::Bool(false)));
            filled.for_each(|field| self.add((LESSONS, lesson.get("id"), field)));
        }
        Some(())
    }

    fn knowledge(&mut self, saved: &Map<String, Value>) -> Option<()> {
        saved.get("groups")?.as_array()?.iter().for_each(|group| self.add(("group", group)));
        for each in saved.get("topics")?.as_array()? {
            self.add(("topic", &each["topic"]));
            self.add(("confidence", &each["topic"], &each["confidence"]));
            if !each["group"].is_null() {
                self.add(("member", &each["topic"], &each["group"]));
            }
        }
        Some(())
    }

    fn progress(&mut self, saved: &Map<String, Value>) -> Option<()> {
        for change in saved.get("confidence_changes")?.as_array()? {
            self.add(("change", change));
            // Count past confidences too, so that a changed one does not look like lost data.
            self.add(("confidence", &change["topic"], &change["confidence"]));
        }
        for review in saved.get("reviews")?.as_array()? {
            let reps = review["reps"].as_u64()?.min(u16::MAX.into());
            (0..reps).for_each(|count| self.add(("review", &review["lesson_id"], count)));
            if !review["question"].is_null() {
                self.add(("question", &review["lesson_id"], &review["question"]));
            }
        }
        Some(())
    }
}

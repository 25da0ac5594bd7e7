//! Reads a profile of any known version, however it was edited: numbers are floored and clamped,
//! wrong types take their defaults, and unknown fields are kept.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::calendar::parse_day;
use super::profile::{
    Extra, MAX_BADGES, MAX_MASTERY, MAX_RECENT, MAX_VERIFIED, MAX_XP, VERSION, WORDS_PER_MINUTE,
};
use super::queue::MAX_ITEMS;
use super::{Mastery, Player, Position, Profile, ReviewItem, ReviewKind, Settings, Streak, Time, rules};
use crate::bundle::schema::common::Mode;

#[derive(Clone, Debug, PartialEq)]
pub enum Unusable {
    NotAProfile,
    Newer { version: String },
}

/// An object whose fields are taken one by one, leaving the unknown ones.
struct Fields(Extra);

impl Fields {
    fn of(value: Value) -> Self {
        Self(if let Value::Object(fields) = value { fields } else { Extra::new() })
    }

    fn take(&mut self, key: &str) -> Value {
        self.0.shift_remove(key).unwrap_or_default()
    }

    fn object(&mut self, key: &str) -> Self {
        Self::of(self.take(key))
    }

    fn typed<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        serde_json::from_value(self.take(key)).ok()
    }

    fn text(&mut self, key: &str) -> Option<String> {
        self.typed(key).filter(|text: &String| !text.trim().is_empty())
    }

    /// The cast floors, and clamps at both ends.
    fn number(&mut self, key: &str) -> Option<u32> {
        self.take(key).as_f64().map(|number| number as u32)
    }

    fn count(&mut self, key: &str) -> u32 {
        self.number(key).unwrap_or(0)
    }

    fn list(&mut self, key: &str) -> Vec<Value> {
        if let Value::Array(items) = self.take(key) { items } else { Vec::new() }
    }

    fn distinct_texts(&mut self, key: &str) -> Vec<String> {
        let mut seen = HashSet::new();
        let texts = self.list(key).into_iter().filter_map(|item| item.as_str().map(str::to_owned));
        texts.filter(|text| seen.insert(text.clone())).collect()
    }
}

impl Profile {
    /// Call [`Profile::rerank`] afterwards. An item with no usable date is due at `now`.
    pub fn from_value(value: Value, now: Time) -> Result<Self, Unusable> {
        let mut fields = Fields::of(value);
        check_version(&mut fields)?;
        let mut recent = fields.distinct_texts("recentQuizIds");
        recent.drain(..recent.len().saturating_sub(MAX_RECENT));
        let (review, resting) = queue(&mut fields, now);
        let hints = fields.object("hints").0.into_iter();
        Ok(Self {
            version: VERSION,
            updated_at: fields.typed("updatedAt").unwrap_or(now),
            player: player(fields.object("player")),
            settings: settings(fields.object("settings")),
            roadmap: position(fields.object("roadmap")),
            streak: streak(fields.object("streak")),
            mastery: masteries(fields.object("mastery")),
            review,
            recent_quiz_ids: recent,
            verified: verified(fields.object("verified")),
            done: fields.distinct_texts("done").into_iter().collect(),
            hints: hints.filter_map(|(key, count)| Some((key, count.as_f64()? as u32))).collect(),
            practice: fields.typed("practice"),
            today: fields.typed("today"),
            resting,
            extra: fields.0,
        })
    }
}

fn check_version(fields: &mut Fields) -> Result<(), Unusable> {
    let version = fields.take("version");
    let major = version.as_str().and_then(|text| text.split('.').next()?.trim().parse().ok());
    match version.as_f64().or(major) {
        Some(number) if number > VERSION as f64 => Err(Unusable::Newer { version: number.to_string() }),
        Some(number) if number >= 1.0 => Ok(()),
        None if fields.0.get("player").is_some_and(Value::is_object) => Ok(()),
        _ => Err(Unusable::NotAProfile),
    }
}

fn player(mut fields: Fields) -> Player {
    let quiz_streak = fields.count("quizStreak");
    Player {
        xp: u64::from(fields.count("xp")).min(MAX_XP),
        level: fields.count("level").into(),
        title: fields.text("title").unwrap_or_default(),
        quiz_streak,
        best_streak: fields.count("bestStreak").max(quiz_streak),
        badges: fields.distinct_texts("badges").into_iter().take(MAX_BADGES).collect(),
        extra: fields.0,
    }
}

fn settings(mut fields: Fields) -> Settings {
    let usual = Settings::default();
    let (slowest, fastest) = WORDS_PER_MINUTE;
    Settings {
        skill_level: fields.typed("skillLevel").unwrap_or(usual.skill_level),
        voice_enabled: fields.typed("voiceEnabled").unwrap_or(usual.voice_enabled),
        words_per_minute: fields
            .number("wordsPerMinute")
            .unwrap_or(usual.words_per_minute)
            .clamp(slowest, fastest),
        mode: fields.text("mode").and_then(|name| Mode::from_alias(&name)).unwrap_or(usual.mode),
        extra: fields.0,
    }
}

fn position(mut fields: Fields) -> Position {
    let start = Position::default();
    Position {
        category: fields.typed("category").unwrap_or(start.category),
        roadmap_name: fields.text("roadmap_name").unwrap_or(start.roadmap_name),
        current_topic: fields.typed("current_topic").unwrap_or_default(),
        step_index: fields.count("step_index").max(1),
        total_steps: fields.number("total_steps").unwrap_or(start.total_steps).max(1),
        step_id: fields.text("step_id"),
        extra: fields.0,
    }
}

fn streak(mut fields: Fields) -> Streak {
    let last_active_day = fields.text("lastActiveDay").and_then(|day| parse_day(&day));
    let day_streak = Some(fields.count("dayStreak")).filter(|_| last_active_day.is_some()).unwrap_or(0);
    Streak {
        last_active_day,
        day_streak,
        best_day_streak: fields.count("bestDayStreak").max(day_streak),
        total_days: fields.count("totalDays"),
        utc_offset: fields.typed("utcOffset").filter(|minutes: &i32| minutes.unsigned_abs() < 24 * 60),
        behind: fields.typed("behind"),
        extra: fields.0,
    }
}

fn masteries(fields: Fields) -> IndexMap<String, Mastery> {
    let entries = fields.0.into_iter().filter(|(_, value)| value.is_object()).take(MAX_MASTERY);
    entries.map(|(bin, value)| (bin, mastery(Fields::of(value)))).collect()
}

fn mastery(mut fields: Fields) -> Mastery {
    let (attempts, quiz_attempts) = (fields.count("attempts"), fields.count("quizAttempts"));
    Mastery {
        attempts,
        successes: fields.count("successes").min(attempts),
        quiz_attempts,
        quiz_correct: fields.count("quizCorrect").min(quiz_attempts),
        last_at: fields.typed("lastAt"),
        extra: fields.0,
    }
}

fn verified(fields: Fields) -> IndexMap<String, Time> {
    let dated = fields.0.into_iter().filter_map(|(key, at)| Some((key, Time::parse(at.as_str()?)?)));
    dated.take(MAX_VERIFIED).collect()
}

/// The queue, and the answered items that it has no room for.
fn queue(fields: &mut Fields, now: Time) -> (Vec<ReviewItem>, Vec<ReviewItem>) {
    let mut seen = HashSet::new();
    let mut read = |key| -> Vec<ReviewItem> {
        let items = fields.list(key).into_iter().filter_map(|value| item(Fields::of(value), now));
        items.filter(|item| seen.insert(item.id.clone())).collect()
    };
    let (mut queue, mut resting) = (read("review"), read("resting"));
    resting.extend(queue.drain(queue.len().min(MAX_ITEMS)..).filter(|item| !item.is_new()));
    (queue, resting)
}

fn item(mut fields: Fields, now: Time) -> Option<ReviewItem> {
    let id = fields.text("id").unwrap_or_default();
    let (id_kind, id_reference) = id.split_once(':').unzip();
    let kind: ReviewKind = fields.typed("kind").or_else(|| serde_json::from_value(id_kind?.into()).ok())?;
    let reference = fields.text("ref").or(id_reference.map(str::to_owned))?;
    Some(ReviewItem {
        id: kind.id(&reference),
        kind,
        label: fields.typed("label").unwrap_or_else(|| reference.clone()),
        ran: fields.typed("ran").unwrap_or(false),
        reference,
        leitner_box: fields.count("box").min(rules::top_box()),
        due_at: fields.typed("dueAt").unwrap_or(now),
        reps: fields.count("reps"),
        lapses: fields.count("lapses"),
        last_at: fields.typed("lastAt"),
        extra: fields.0,
    })
}

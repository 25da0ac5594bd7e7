//! Reads a profile of any known version, however it was edited: numbers are floored and clamped,
//! what is missing or unreadable comes from a known profile, and unknown fields are kept.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::bundle::schema::common::Mode;
use crate::learner::profile::{
    MAX_BADGES, MAX_MASTERY, MAX_RECENT, MAX_VERIFIED, MAX_XP, VERSION, WORDS_PER_MINUTE,
};
use crate::learner::queue::MAX_ITEMS;
use crate::learner::skills::SkillRecords;
use crate::learner::streak::Extra;
use crate::learner::{Mastery, Player, Position, Profile, ReviewItem, ReviewKind, Settings, Streak, rules};
use crate::sys::clock::{Time, parse_day};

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

    fn object(&mut self, key: &str) -> Option<Self> {
        Some(self.take(key)).filter(Value::is_object).map(Self::of)
    }

    fn section<T: Clone>(&mut self, key: &str, known: &T, read: impl FnOnce(Self, &T) -> T) -> T {
        self.object(key).map_or_else(|| known.clone(), |fields| read(fields, known))
    }

    fn typed<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        serde_json::from_value(self.take(key)).ok()
    }

    fn text(&mut self, key: &str) -> Option<String> {
        self.typed(key).filter(|text: &String| !text.trim().is_empty())
    }

    /// The cast floors, and clamps what is too large.
    fn number(&mut self, key: &str) -> Option<u32> {
        number(&self.take(key))
    }

    /// Reads a list. If any item is unreadable the `known` items are added; otherwise it is taken as is.
    fn list<T: Clone>(&mut self, key: &str, known: &[T], read: impl Fn(Value) -> Option<T>) -> Vec<T> {
        let Value::Array(written) = self.take(key) else { return known.to_vec() };
        let count = written.len();
        let mut items: Vec<T> = written.into_iter().filter_map(read).collect();
        if items.len() < count {
            items.extend_from_slice(known);
        }
        items
    }

    fn distinct_texts(&mut self, key: &str, known: &[String]) -> Vec<String> {
        let (mut texts, mut seen) =
            (self.list(key, known, |item| serde_json::from_value(item).ok()), HashSet::new());
        texts.retain(|text| seen.insert(text.clone()));
        texts
    }
}

fn number(value: &Value) -> Option<u32> {
    value.as_f64().filter(|number| *number >= 0.0).map(|number| number as u32)
}

impl Profile {
    /// Call [`Profile::rerank`] afterwards. An item with no usable date is due at `now`.
    pub fn from_value(value: Value, now: Time) -> Result<Self, Unusable> {
        Self::unranked().overlaid(value, now)
    }

    /// The profile in `value`, with this one's values wherever it has none that can be read.
    pub fn overlaid(&self, value: Value, now: Time) -> Result<Self, Unusable> {
        let mut fields = Fields::of(value);
        check_version(&mut fields)?;
        let mut recent = fields.distinct_texts("recentQuizIds", &self.recent_quiz_ids);
        recent.drain(..recent.len().saturating_sub(MAX_RECENT));
        let (review, resting) = queue(&mut fields, self, now);
        Ok(Self {
            version: VERSION,
            updated_at: fields.typed("updatedAt").unwrap_or(now),
            player: fields.section("player", &self.player, player),
            settings: fields.section("settings", &self.settings, settings),
            roadmap: fields.section("roadmap", &self.roadmap, position),
            streak: fields.section("streak", &self.streak, streak),
            mastery: fields.section("mastery", &self.mastery, masteries),
            review,
            recent_quiz_ids: recent,
            verified: fields.section("verified", &self.verified, verified),
            done: fields.distinct_texts("done", &Vec::from_iter(self.done.clone())).into_iter().collect(),
            hints: fields.section("hints", &self.hints, hints),
            skills: fields.section("skills", &self.skills, skills),
            measured: fields.typed("measured").or(self.measured),
            practice: fields.typed("practice").or_else(|| self.practice.clone()),
            today: fields.typed("today").or_else(|| self.today.clone()),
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

fn player(mut fields: Fields, known: &Player) -> Player {
    let quiz_streak = fields.number("quizStreak").unwrap_or(known.quiz_streak);
    Player {
        xp: fields.number("xp").map_or(known.xp, u64::from).min(MAX_XP),
        level: fields.number("level").map_or(known.level, u64::from),
        title: fields.text("title").unwrap_or_default(),
        quiz_streak,
        best_streak: fields.number("bestStreak").unwrap_or(known.best_streak).max(quiz_streak),
        badges: fields.distinct_texts("badges", &known.badges).into_iter().take(MAX_BADGES).collect(),
        extra: fields.0,
    }
}

fn settings(mut fields: Fields, known: &Settings) -> Settings {
    let (slowest, fastest) = WORDS_PER_MINUTE;
    Settings {
        skill_level: fields.typed("skillLevel").unwrap_or(known.skill_level),
        voice_enabled: fields.typed("voiceEnabled").unwrap_or(known.voice_enabled),
        words_per_minute: fields
            .number("wordsPerMinute")
            .unwrap_or(known.words_per_minute)
            .clamp(slowest, fastest),
        mode: fields.text("mode").and_then(|name| Mode::from_alias(&name)).unwrap_or(known.mode),
        extra: fields.0,
    }
}

fn position(mut fields: Fields, known: &Position) -> Position {
    let roadmap_name = fields.text("roadmap_name").unwrap_or_else(|| known.roadmap_name.clone());
    let step_index = fields.number("step_index").unwrap_or(known.step_index).max(1);
    // Reuse the known step's id and topic only if the track and step number still match.
    let same =
        Some(known).filter(|known| known.roadmap_name == roadmap_name && known.step_index == step_index);
    Position {
        category: fields.typed("category").unwrap_or_else(|| known.category.clone()),
        roadmap_name,
        current_topic: fields
            .typed("current_topic")
            .or_else(|| Some(same?.current_topic.clone()))
            .unwrap_or_default(),
        step_index,
        total_steps: fields.number("total_steps").unwrap_or(known.total_steps).max(1),
        step_id: fields.text("step_id").or_else(|| same?.step_id.clone()),
        extra: fields.0,
    }
}

fn streak(mut fields: Fields, known: &Streak) -> Streak {
    let last_active_day =
        fields.text("lastActiveDay").and_then(|day| parse_day(&day)).or(known.last_active_day);
    let day_streak = fields.number("dayStreak").unwrap_or(known.day_streak);
    let day_streak = last_active_day.map_or(0, |_| day_streak);
    let utc_offset = fields.typed("utcOffset").filter(|minutes: &i32| minutes.unsigned_abs() < 24 * 60);
    Streak {
        last_active_day,
        day_streak,
        best_day_streak: fields.number("bestDayStreak").unwrap_or(known.best_day_streak).max(day_streak),
        total_days: fields.number("totalDays").unwrap_or(known.total_days),
        utc_offset: utc_offset.or(known.utc_offset),
        repeated: fields.typed("repeated").or(known.repeated),
        earlier_runs: fields.typed("earlierRuns").unwrap_or_else(|| known.earlier_runs.clone()),
        extra: fields.0,
    }
}

fn masteries(fields: Fields, known: &IndexMap<String, Mastery>) -> IndexMap<String, Mastery> {
    let read = |(bin, value): (String, Value)| {
        let known = known.get(&bin).cloned().or_else(|| value.is_object().then(Mastery::default))?;
        Some((bin, mastery(Fields::of(value), &known)))
    };
    fields.0.into_iter().filter_map(read).take(MAX_MASTERY).collect()
}

fn mastery(mut fields: Fields, known: &Mastery) -> Mastery {
    let attempts = fields.number("attempts").unwrap_or(known.attempts);
    let quiz_attempts = fields.number("quizAttempts").unwrap_or(known.quiz_attempts);
    Mastery {
        attempts,
        successes: fields.number("successes").unwrap_or(known.successes).min(attempts),
        quiz_attempts,
        quiz_correct: fields.number("quizCorrect").unwrap_or(known.quiz_correct).min(quiz_attempts),
        last_at: fields.typed("lastAt").or(known.last_at),
        extra: fields.0,
    }
}

fn verified(fields: Fields, known: &IndexMap<String, Time>) -> IndexMap<String, Time> {
    let read = |(key, at): (String, Value)| {
        at.as_str().and_then(Time::parse).or(known.get(&key).copied()).map(|at| (key, at))
    };
    fields.0.into_iter().filter_map(read).take(MAX_VERIFIED).collect()
}

fn hints(fields: Fields, known: &BTreeMap<String, u32>) -> BTreeMap<String, u32> {
    let read =
        |(key, count): (String, Value)| number(&count).or(known.get(&key).copied()).map(|count| (key, count));
    fields.0.into_iter().filter_map(read).collect()
}

fn skills(fields: Fields, known: &SkillRecords) -> SkillRecords {
    let read = |(id, value): (String, Value)| {
        serde_json::from_value(value).ok().or_else(|| known.get(&id).cloned()).map(|record| (id, record))
    };
    fields.0.into_iter().filter_map(read).collect()
}

/// The queue, and the answered items that it has no room for.
fn queue(fields: &mut Fields, known: &Profile, now: Time) -> (Vec<ReviewItem>, Vec<ReviewItem>) {
    let mut seen = HashSet::new();
    let mut read = |key, listed: &[ReviewItem]| {
        let mut items = fields.list(key, listed, |value| item(Fields::of(value), known, now));
        items.retain(|item| seen.insert(item.id.clone()));
        items
    };
    let (mut queue, mut resting) = (read("review", &known.review), read("resting", &known.resting));
    resting.extend(queue.drain(queue.len().min(MAX_ITEMS)..).filter(|item| !item.is_new()));
    (queue, resting)
}

fn item(mut fields: Fields, known: &Profile, now: Time) -> Option<ReviewItem> {
    let id = fields.text("id").unwrap_or_default();
    let (id_kind, id_reference) = id.split_once(':').unzip();
    let kind: ReviewKind = fields.typed("kind").or_else(|| serde_json::from_value(id_kind?.into()).ok())?;
    let reference = fields.text("ref").or(id_reference.map(str::to_owned))?;
    let known = known.review_item(kind, &reference);
    let mut count = |key, of: fn(&ReviewItem) -> u32| fields.number(key).or(known.map(of)).unwrap_or(0);
    Some(ReviewItem {
        id: kind.id(&reference),
        kind,
        leitner_box: count("box", |it| it.leitner_box).min(rules::top_box()),
        reps: count("reps", |it| it.reps),
        lapses: count("lapses", |it| it.lapses),
        label: fields.typed("label").unwrap_or_else(|| known.map_or(&reference, |it| &it.label).clone()),
        ran: fields.typed("ran").or(known.map(|it| it.ran)).unwrap_or(false),
        reference,
        due_at: fields.typed("dueAt").or(known.map(|it| it.due_at)).unwrap_or(now),
        last_at: fields.typed("lastAt").or(known.and_then(|it| it.last_at)),
        extra: fields.0,
    })
}

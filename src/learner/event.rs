//! One line of `history.jsonl`.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bundle::schema::common::{Named, named};
use crate::cards;
use crate::learner::ledger::DailyLimits;
use crate::learner::profile::MAX_XP;
use crate::learner::skills::{DrillAttempt, Measured, SkillRecords, Typist};
use crate::learner::{Mastery, OpenPractice, Position, Profile, ReviewItem, Settings, Streak};
use crate::sys::clock::{Now, Time, parse_day};

/// The most characters of a label or a detail that are logged.
pub const MAX_TEXT: usize = 2000;

named! {
    /// How a command ended.
    Ending { Succeeded = "succeeded", Failed = "failed", Held = "held" }
}

/// What a line says happened. These are the fields that every version writes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub at: String,
    pub day: String,
    /// `command`, `concept`, `config`, `quiz`, `review`, `checkpoint` or `drill`.
    pub kind: String,
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bin: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correct: Option<bool>,
    /// For people to read. Nothing is decided by it.
    pub detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    pub xp_awarded: u64,
}

impl Ending {
    /// Infers the ending from `detail`, for a line that has no `ending` field.
    fn of_old_detail(detail: &str) -> Self {
        match () {
            () if detail.starts_with("executed successfully") => Self::Succeeded,
            () if detail.starts_with("not executed") => Self::Held,
            () => Self::Failed,
        }
    }
}

impl Entry {
    pub fn time(&self) -> Option<Time> {
        Time::parse(&self.at)
    }

    pub fn local_day(&self) -> Option<NaiveDate> {
        parse_day(&self.day)
    }

    /// An answer to a question or a recall, as opposed to the start of a review.
    pub fn is_answer(&self) -> bool {
        self.kind == "quiz" || (self.kind == "review" && self.correct.is_some())
    }

    /// For a command that ran, whether it succeeded.
    pub fn run_succeeded(&self) -> Option<bool> {
        self.ending.filter(|ending| *ending != Ending::Held).map(|ending| ending == Ending::Succeeded)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Event {
    #[serde(flatten)]
    pub entry: Entry,
    /// It only keeps the log complete, and is left out of all history and statistics.
    #[serde(skip_serializing_if = "is_default")]
    pub bookkeeping: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) baseline: Option<Value>,
    /// For a baseline, the fingerprint of the profile file that it was taken from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) effects: Effects,
    /// Absent from old lines. It is the last field, so that a log's final bytes identify it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}

/// What an event changed besides XP. It stores results, so that replay never runs a scoring rule.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Effects {
    #[serde(skip_serializing_if = "is_default")]
    pub reset: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub settings: Option<Settings>,
    #[serde(skip_serializing_if = "is_default")]
    pub roadmap: Option<Position>,
    #[serde(skip_serializing_if = "is_default")]
    pub enter_practice: Option<OpenPractice>,
    #[serde(skip_serializing_if = "is_default")]
    pub leave_practice: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub quiz_streak: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub streak: Option<Streak>,
    #[serde(skip_serializing_if = "is_default")]
    pub mastery: Option<Mastery>,
    #[serde(skip_serializing_if = "is_default")]
    pub review: Vec<ReviewItem>,
    #[serde(skip_serializing_if = "is_default")]
    pub asked: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub verified: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub done: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: Option<(String, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub today: Option<DailyLimits>,
    #[serde(skip_serializing_if = "is_default")]
    pub charge: Option<Charge>,
    #[serde(skip_serializing_if = "is_default")]
    pub badges: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub skills: SkillRecords,
    #[serde(skip_serializing_if = "is_default")]
    pub measured: Option<Measured>,
    /// These four are for the record, and change nothing. `began` marks the first event of a log that was joined.
    #[serde(skip_serializing_if = "is_default")]
    pub began: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub missed: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub drill: Option<DrillAttempt>,
    #[serde(skip_serializing_if = "is_default")]
    pub typed_by: Typist,
}

/// The daily limit that an event's XP counts against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Charge {
    Line(String),
    Question(String),
    Recall,
    Coach,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn clip(text: &str) -> String {
    match text.char_indices().nth(MAX_TEXT).and_then(|(end, _)| text.get(..end)) {
        Some(start) => format!("{start}…"),
        None => text.to_owned(),
    }
}

impl Event {
    /// The store gives it its id.
    pub(super) fn new(now: Now, kind: &str, label: &str, detail: &str) -> Self {
        let entry = Entry {
            at: now.at.to_string(),
            day: now.day.to_string(),
            kind: kind.to_owned(),
            label: clip(label),
            bin: None,
            correct: None,
            detail: clip(detail),
            ending: None,
            xp_awarded: 0,
        };
        Self {
            entry,
            bookkeeping: false,
            baseline: None,
            source: None,
            effects: Effects::default(),
            id: None,
        }
    }

    /// An event whose label and detail are the two lines that `cards/log.txt` gives for `facts`.
    pub(super) fn worded(now: Now, kind: &str, facts: &Value) -> Self {
        let words = cards::render("cards/log.txt", facts).unwrap_or_default();
        let (label, detail) = words.trim_end().split_once('\n').unwrap_or((words.trim_end(), ""));
        Self::new(now, kind, label, detail)
    }

    pub(super) fn bookkeeping(now: Now, label: &str, effects: Effects) -> Self {
        Self { bookkeeping: true, effects, ..Self::new(now, "config", label, "") }
    }

    /// An event that holds a whole profile, for when replay cannot reproduce it, as after a hand edit.
    pub fn baseline(now: Now, profile: &Profile, source: Option<String>) -> Self {
        let baseline = serde_json::to_value(profile).ok();
        Self { baseline, source, ..Self::bookkeeping(now, "baseline", Effects::default()) }
    }

    pub fn is_baseline(&self) -> bool {
        self.baseline.is_some()
    }

    /// Reads a line of any version. Only `at` and `kind` must be there.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
        let Ok(Value::Object(mut fields)) = serde_json::from_slice(line) else { return None };
        let mut take = |key: &str| fields.get_mut(key).map(Value::take).unwrap_or_default();
        let text = |value| if let Value::String(text) = value { Some(text) } else { None };
        let at = text(take("at"))?;
        let mut entry = Entry {
            ending: take("ending").as_str().and_then(Ending::parse),
            day: text(take("day")).unwrap_or_else(|| at.chars().take(10).collect()),
            at,
            kind: text(take("kind"))?,
            label: text(take("label")).unwrap_or_default(),
            bin: text(take("bin")),
            correct: take("correct").as_bool(),
            detail: text(take("detail")).unwrap_or_default(),
            xp_awarded: take("xpAwarded").as_f64().map_or(0, |xp| (xp as u64).min(MAX_XP)),
        };
        if entry.kind == "command" {
            entry.ending.get_or_insert_with(|| Ending::of_old_detail(&entry.detail));
        }
        let effects = Some(take("effects")).filter(Value::is_object);
        Some(Self {
            entry,
            bookkeeping: take("bookkeeping") == true,
            baseline: Some(take("baseline")).filter(Value::is_object),
            source: text(take("source")),
            effects: effects.and_then(|effects| serde_json::from_value(effects).ok()).unwrap_or_default(),
            id: text(take("id")),
        })
    }
}

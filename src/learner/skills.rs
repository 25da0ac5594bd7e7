//! What drills have shown of each skill, and when it comes back.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::bundle::schema::common::named;
use crate::fault::Result;
use crate::learner::{rules, script};
use crate::sys::clock::{Now, Time};

/// A drill after a gap of this many days tests what was kept.
const LONG_GAP: i64 = 7;
const DAY: i64 = 24 * 60;

named! {
    SkillState { New = "new", Learning = "learning", Solid = "solid", Fading = "fading" }
}

/// Who typed a drill's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Typist {
    #[default]
    Learner,
    Model,
}

/// One drill, from its opening to a pass or to giving up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct DrillAttempt {
    pub drill: String,
    pub seed: u64,
    pub passed: bool,
    pub hints: u32,
    pub misses: u32,
    pub seconds: u64,
    pub typed_by: Typist,
}

impl DrillAttempt {
    pub fn is_unaided_pass(&self) -> bool {
        self.passed && self.hints == 0 && self.typed_by == Typist::Learner
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct SkillRecord {
    /// FSRS's, in thousandths, which a file keeps exactly. 0 until the learner's own first drill.
    pub stability: u64,
    pub difficulty: u64,
    pub due_at: Time,
    pub fades_at: Time,
    /// The days of the first drill, and of the learner's own last.
    pub first_day: Option<NaiveDate>,
    pub last_day: Option<NaiveDate>,
    /// The days with an unaided pass since the last miss: how many, and the latest.
    pub unaided_days: u32,
    pub last_unaided_day: Option<NaiveDate>,
    pub attempts: u32,
    pub last_drill: String,
    /// The last day on which a drill of it paid.
    pub paid_day: Option<NaiveDate>,
}

pub type SkillRecords = BTreeMap<String, SkillRecord>;

/// Drills passed unaided, each as a count of passes and then of tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Measured {
    pub first_tries: (u64, u64),
    pub after_a_week: (u64, u64),
}

#[derive(Debug, Deserialize)]
pub struct Remembered {
    pub stability: f64,
    pub difficulty: f64,
    due_minutes: i64,
    fading_minutes: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Belt {
    pub name: String,
    pub next: Option<String>,
    /// The solid skills that earn the next.
    pub next_at: Option<u32>,
}

pub fn remember(stability: f64, difficulty: f64, days: i64, grade: i64) -> Result<Remembered> {
    let review = json!({"stability": stability, "difficulty": difficulty, "days": days, "grade": grade});
    script::call("skills.rhai#remember", &rules::numbers().skills, &review)
}

impl SkillRecord {
    pub fn state(&self, now: Now) -> SkillState {
        match self.unaided_days >= rules::numbers().skills.solid_days {
            false => SkillState::Learning,
            true if self.fades_at <= now.at => SkillState::Fading,
            true => SkillState::Solid,
        }
    }

    /// A date that only a wrong clock could have given counts as due.
    pub fn is_due(&self, now: Now) -> bool {
        let latest = now.at.plus_minutes(i64::from(rules::numbers().skills.longest_days + 2) * DAY);
        self.due_at <= now.at || self.due_at > latest
    }

    /// A model's answer says nothing of the learner's memory, so it only puts the skill off for a day.
    pub(super) fn after(&self, attempt: &DrillAttempt, now: Now) -> Result<Self> {
        let (attempts, first_day) = (self.attempts.saturating_add(1), self.first_day.or(Some(now.day)));
        let mut record = Self { attempts, first_day, last_drill: attempt.drill.clone(), ..self.clone() };
        if attempt.typed_by == Typist::Model {
            record.due_at = self.due_at.max(now.at.plus_minutes(DAY * 3 / 4));
            return Ok(record);
        }
        let grade = script::call(
            "skills.rhai#grade",
            &rules::numbers().skills,
            &DrillAttempt { seed: 0, ..attempt.clone() },
        )?;
        let memory = remember(
            self.stability as f64 / 1e3,
            self.difficulty as f64 / 1e3,
            self.gap(now).unwrap_or(0),
            grade,
        )?;
        [record.stability, record.difficulty] =
            [memory.stability, memory.difficulty].map(|it| (it * 1e3).round() as u64);
        [record.due_at, record.fades_at] =
            [memory.due_minutes, memory.fading_minutes].map(|it| now.at.plus_minutes(it));
        record.last_day = Some(now.day);
        if grade == 1 {
            record.unaided_days = 0;
        } else if attempt.is_unaided_pass()
            && (self.unaided_days == 0 || self.last_unaided_day < Some(now.day))
        {
            (record.unaided_days, record.last_unaided_day) =
                (self.unaided_days.saturating_add(1), Some(now.day));
        } else if !attempt.is_unaided_pass() {
            // A hinted pass must not make a fading skill solid again.
            record.fades_at = self.fades_at.min(record.fades_at);
        }
        Ok(record)
    }

    fn gap(&self, now: Now) -> Option<i64> {
        self.last_day.map(|day| (now.day - day).num_days().max(0))
    }
}

impl Measured {
    /// With one more attempt, of a skill that stood as `before`.
    pub(super) fn with(mut self, attempt: &DrillAttempt, before: &SkillRecord, now: Now) -> Self {
        let counted = match before.gap(now) {
            _ if attempt.typed_by == Typist::Model => None,
            None => Some(&mut self.first_tries),
            Some(gap) => (gap >= LONG_GAP).then_some(&mut self.after_a_week),
        };
        if let Some((passes, tries)) = counted {
            (*passes, *tries) =
                (passes.saturating_add(attempt.is_unaided_pass().into()), tries.saturating_add(1));
        }
        self
    }
}

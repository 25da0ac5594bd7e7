//! The scoring scripts, as typed functions.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::bundle::builtin;
use crate::bundle::schema::scoring::Scoring;
use crate::fault::Result;
use crate::learner::script;
use crate::sys::clock::{Now, Time};

const MINUTES_A_DAY: u32 = 24 * 60;

pub fn numbers() -> &'static Scoring {
    builtin::one()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub level: u64,
    pub title: String,
    /// The XP at which this level began.
    pub level_from: u64,
    pub next_level_at: u64,
}

/// By the built-in scale, which is the one that a profile stores.
pub fn rank(xp: u64) -> Result<Rank> {
    script::call("level.rhai#rank", &numbers().levels, &json!({ "xp": xp }))
}

#[derive(Debug, Default, Deserialize)]
pub struct Pay {
    pub xp: u64,
    #[serde(default)]
    pub reason: Option<Reason>,
    #[serde(default)]
    pub multiplier: Option<f64>,
}

impl Pay {
    pub fn nothing(reason: Reason) -> Self {
        Self { reason: Some(reason), ..Self::default() }
    }
}

/// An answer to something that is new or due.
#[derive(Debug, Serialize)]
pub struct Reply {
    pub review: bool,
    pub correct: bool,
    pub missed_before: bool,
    /// Including this answer.
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    Correct,
    Wrong,
}

impl From<bool> for Answered {
    fn from(correct: bool) -> Self {
        if correct { Self::Correct } else { Self::Wrong }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheduled {
    pub leitner_box: u32,
    pub due_at: Time,
}

#[derive(Deserialize)]
struct Wait {
    #[serde(rename = "box")]
    leitner_box: u32,
    minutes: i64,
}

fn schedule(function: &str, facts: &impl Serialize, now: Now) -> Result<Scheduled> {
    let wait: Wait = script::call(function, &numbers().review, facts)?;
    Ok(Scheduled { leitner_box: wait.leitner_box, due_at: now.at.plus_minutes(wait.minutes) })
}

pub fn first_schedule(now: Now) -> Result<Scheduled> {
    schedule("review.rhai#enter", &(), now)
}

/// Where an item goes after an answer that took `seconds`.
pub fn reschedule(leitner_box: u32, answered: Answered, seconds: u64, now: Now) -> Result<Scheduled> {
    let (correct, seconds) = (answered == Answered::Correct, seconds.min(u32::MAX.into()));
    schedule(
        "review.rhai#reschedule",
        &json!({ "box": leitner_box, "correct": correct, "seconds": seconds }),
        now,
    )
}

pub fn top_box() -> u32 {
    numbers().review.wait_minutes.len().saturating_sub(1) as u32
}

/// Each box's wait, in whole days.
pub fn intervals_days() -> Vec<u32> {
    numbers().review.wait_minutes.iter().map(|minutes| minutes / MINUTES_A_DAY).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NotRun,
    /// The mode pays nothing for a run.
    Mode,
    LinePaidToday,
    /// Attempts have reached the day's limit. The award may be a part payment.
    DailyLimit,
    NotPassed,
    AlreadyPassed,
    Hints,
    /// Answered before, and not yet due.
    NotDue,
    WrongBefore,
    /// It already earned XP today, and is due again only because of a slow or wrong answer.
    QuestionPaidToday,
    RecallLimit,
    SelfGraded,
    CoachLimit,
    /// XP is at the most that a profile holds.
    Ceiling,
}

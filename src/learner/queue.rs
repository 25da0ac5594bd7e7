//! The review queue.

use serde::{Deserialize, Serialize};

use crate::learner::rules;
use crate::learner::streak::Extra;
use crate::sys::clock::{Now, PLAUSIBLY_AHEAD_DAYS, Time};

pub const MAX_ITEMS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReviewKind {
    Quiz,
    Command,
}

impl ReviewKind {
    pub fn id(self, reference: &str) -> String {
        match self {
            Self::Quiz => format!("quiz:{reference}"),
            Self::Command => format!("command:{reference}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewItem {
    pub id: String,
    pub kind: ReviewKind,
    /// A question's id, or a program's name.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The question, or the command line.
    pub label: String,
    /// The learner ran that line, and it worked. The command of a missed step is queued without having run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ran: bool,
    #[serde(rename = "box")]
    pub leitner_box: u32,
    pub due_at: Time,
    pub reps: u32,
    pub lapses: u32,
    pub last_at: Option<Time>,
    #[serde(flatten)]
    pub extra: Extra,
}

/// The latest plausible due time for this box. A later one came from a wrong clock, and counts as due now.
pub fn latest_due(leitner_box: u32, now: Time) -> Time {
    let wait = rules::numbers().review.wait_minutes.get(leitner_box.min(rules::top_box()) as usize);
    now.plus_minutes(i64::from(wait.copied().unwrap_or(0)) + PLAUSIBLY_AHEAD_DAYS * 24 * 60)
}

impl ReviewItem {
    pub fn is_due(&self, now: Now) -> bool {
        self.due_at <= now.at || self.is_misdated(now)
    }

    pub(super) fn is_misdated(&self, now: Now) -> bool {
        self.due_at > latest_due(self.leitner_box, now.at)
    }

    /// Queued, but never answered.
    pub fn is_new(&self) -> bool {
        self.reps == 0 && self.lapses == 0 && self.leitner_box == 0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewCounts {
    pub total: usize,
    pub due: usize,
    pub due_quiz: usize,
    pub due_command: usize,
    pub due_drill: usize,
}

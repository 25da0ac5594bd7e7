//! What has been paid today.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::sys::clock::Now;

/// What has been paid today, against the daily limits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Ledger {
    pub day: NaiveDate,
    pub utc_offset: i32,
    /// The day on which a clock behind `day` was first seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub behind: Option<NaiveDate>,
    pub attempt_xp: u64,
    /// Fingerprints of the command lines that paid.
    pub lines: Vec<String>,
    /// Ids of the questions whose correct answer paid.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<String>,
    pub recalls: u32,
    pub coach_reviews: u32,
    /// The ledger that the date jumped away from, in case the jump was the clock's mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Box<Ledger>>,
}

impl Ledger {
    /// The ledger to charge at `now`, if it is not `kept` as it stands. A day ends only when it has
    /// ended both here and where it began, so neither travel nor a clock set back opens a new one.
    pub fn turned(kept: Option<&Self>, now: Now) -> Option<Self> {
        let blank = Self { day: now.day, utc_offset: now.utc_offset, ..Self::default() };
        let Some(kept) = kept else { return Some(blank) };
        let passed = now.days_since(kept.day, Some(kept.utc_offset));
        let is_behind = now.is_before(kept.day, Some(kept.utc_offset));
        let left = kept.left.as_deref();
        let is_back = is_behind && left.is_some_and(|left| left.day <= now.day);
        if passed > 0 || is_back {
            let resumed = left.filter(|left| left.day == now.day).cloned().unwrap_or(blank);
            let left = (passed != 1).then(|| Box::new(Self { left: None, ..kept.clone() }));
            return Some(Self { left, ..resumed });
        }
        match kept.behind {
            _ if !is_behind => None,
            None => Some(Self { behind: Some(now.day), ..kept.clone() }),
            Some(since) => (now.day > since).then_some(blank),
        }
    }
}

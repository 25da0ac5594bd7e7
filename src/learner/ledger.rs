//! What has been paid today.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::sys::clock::Now;

/// What has been paid today, against the daily limits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct DailyLimits {
    pub day: NaiveDate,
    pub utc_offset: i32,
    /// The date on which the clock was first seen to be earlier than `day`.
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
    /// The ledger from before a jump in the date, to resume if the clock jumps back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Box<DailyLimits>>,
}

impl DailyLimits {
    /// The ledger to use at `now`, or `None` to go on with `kept`. A day must end in both the current time
    /// zone and the one where it began, so neither travel nor setting the clock back resets the limits.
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

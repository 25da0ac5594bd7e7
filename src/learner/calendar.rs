//! Instants, local days, the day streak and the day's limits.

use std::fmt;

use chrono::{DateTime, Datelike, Days, FixedOffset, NaiveDate, SecondsFormat, SubsecRound, TimeDelta, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::profile::Extra;

/// A recorded day that is further ahead than this is taken for a clock's mistake.
const PLAUSIBLY_AHEAD_DAYS: i64 = 7;

/// An instant, written like `2026-03-01T09:30:00.000Z`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub DateTime<Utc>);

impl Time {
    pub fn parse(text: &str) -> Option<Self> {
        let time = DateTime::parse_from_rfc3339(text.trim()).ok().map(|time| time.to_utc());
        let time = time.or_else(|| Some(parse_day(text)?.and_hms_opt(0, 0, 0)?.and_utc()))?;
        (1..=9999).contains(&time.year()).then(|| Self(time.trunc_subsecs(3)))
    }

    pub fn plus_minutes(self, minutes: i64) -> Self {
        TimeDelta::try_minutes(minutes).and_then(|delta| self.0.checked_add_signed(delta)).map_or(self, Self)
    }
}

pub fn parse_day(text: &str) -> Option<NaiveDate> {
    text.trim().parse().ok().filter(|day: &NaiveDate| (1..=9999).contains(&day.year()))
}

/// The Monday of the week that is `weeks_back` before that of `day`.
pub fn monday(day: NaiveDate, weeks_back: u64) -> NaiveDate {
    let back = u64::from(day.weekday().num_days_from_monday()) + 7 * weeks_back;
    day.checked_sub_days(Days::new(back)).unwrap_or(day)
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("not a time"))
    }
}

/// The present instant and the learner's local day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub at: Time,
    pub day: NaiveDate,
    /// Minutes east of UTC.
    pub utc_offset: i32,
}

impl From<DateTime<FixedOffset>> for Now {
    fn from(local: DateTime<FixedOffset>) -> Self {
        let utc_offset = local.offset().local_minus_utc() / 60;
        Self { at: Time(local.to_utc().trunc_subsecs(3)), day: local.date_naive(), utc_offset }
    }
}

impl Now {
    /// Reads an RFC 3339 time, whose offset gives the local day.
    pub fn parse(text: &str) -> Option<Self> {
        DateTime::parse_from_rfc3339(text.trim()).ok().map(Self::from)
    }

    /// Days since `day`, by the calendar here or by the one where `day` was recorded, whichever says fewer.
    fn days_since(self, day: NaiveDate, utc_offset: Option<i32>) -> i64 {
        let there = utc_offset.map(|offset| self.at.plus_minutes(offset.into()).0.date_naive());
        (there.map_or(self.day, |there| there.min(self.day)) - day).num_days()
    }

    /// Whether `day` lies so far ahead that the clock was, or is, plainly wrong.
    fn is_far_behind(self, day: NaiveDate) -> bool {
        (day - self.day).num_days() > PLAUSIBLY_AHEAD_DAYS
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    pub last_active_day: Option<NaiveDate>,
    pub day_streak: u32,
    pub best_day_streak: u32,
    pub total_days: u32,
    /// The zone that `last_active_day` was counted in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) utc_offset: Option<i32>,
    /// The last active day by a clock that is far behind `last_active_day`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) behind: Option<NaiveDate>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StreakState {
    None,
    Fresh,
    AtRisk,
    Broken,
}

impl Streak {
    pub fn state(&self, now: Now) -> StreakState {
        match self.last_active_day {
            None => StreakState::None,
            Some(last) if now.day <= last => StreakState::Fresh,
            Some(last) if now.days_since(last, self.utc_offset) <= 1 => StreakState::AtRisk,
            Some(_) => StreakState::Broken,
        }
    }

    /// The streak after activity at `now`, if that changes it. The last active day never moves back.
    pub(super) fn marked(&self, now: Now) -> Option<Self> {
        let mut next = self.clone();
        match self.state(now) {
            StreakState::Fresh => return self.marked_while_behind(now),
            StreakState::AtRisk => next.count_day(self.day_streak),
            StreakState::None | StreakState::Broken => next.count_day(0),
        }
        Some(Self { last_active_day: Some(now.day), utc_offset: Some(now.utc_offset), behind: None, ..next })
    }

    /// One visit with the clock set years ahead must not freeze the streak for years.
    fn marked_while_behind(&self, now: Now) -> Option<Self> {
        if !now.is_far_behind(self.last_active_day?) || self.behind >= Some(now.day) {
            return None;
        }
        let mut next = Self { behind: Some(now.day), ..self.clone() };
        if self.behind == now.day.pred_opt() {
            next.count_day(self.day_streak);
        }
        Some(next)
    }

    fn count_day(&mut self, after: u32) {
        self.day_streak = after.saturating_add(1);
        self.best_day_streak = self.best_day_streak.max(self.day_streak);
        self.total_days = self.total_days.saturating_add(1);
    }
}

/// What has been paid today, against the daily limits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Ledger {
    pub day: NaiveDate,
    pub utc_offset: i32,
    /// The day on which a clock far behind `day` was first seen.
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
}

impl Ledger {
    /// The ledger to charge at `now`, if it is not `kept` as it stands. A day ends only when it has
    /// ended both here and where it began, so neither travel nor a clock set back opens a new one.
    pub fn turned(kept: Option<&Self>, now: Now) -> Option<Self> {
        let blank = Self { day: now.day, utc_offset: now.utc_offset, ..Self::default() };
        let Some(kept) = kept else { return Some(blank) };
        if now.days_since(kept.day, Some(kept.utc_offset)) > 0 {
            return Some(blank);
        }
        match kept.behind {
            _ if !now.is_far_behind(kept.day) => None,
            None => Some(Self { behind: Some(now.day), ..kept.clone() }),
            Some(since) => (now.day > since).then_some(blank),
        }
    }
}

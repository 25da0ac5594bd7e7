//! The clock, instants and local days.

use std::fmt;

use chrono::{DateTime, Datelike, Days, FixedOffset, NaiveDate, SecondsFormat, SubsecRound, TimeDelta, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A recorded day that is further ahead than this is taken for a clock's mistake.
pub const PLAUSIBLY_AHEAD_DAYS: i64 = 7;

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

    /// Days since `day`, in the current time zone or the one that it was recorded in, whichever is fewer.
    pub fn days_since(self, day: NaiveDate, utc_offset: Option<i32>) -> i64 {
        let there = utc_offset.map(|offset| self.at.plus_minutes(offset.into()).0.date_naive());
        (there.map_or(self.day, |there| there.min(self.day)) - day).num_days()
    }

    /// Whether `day` is in the future in both the current time zone and the one that it was recorded in.
    pub fn is_before(self, day: NaiveDate, utc_offset: Option<i32>) -> bool {
        self.day < day
            && utc_offset.is_none_or(|offset| self.at.plus_minutes(offset.into()).0.date_naive() < day)
    }

    /// Whether `day` lies so far ahead that the clock was, or is, plainly wrong.
    pub fn is_far_behind(self, day: NaiveDate) -> bool {
        (day - self.day).num_days() > PLAUSIBLY_AHEAD_DAYS
    }
}

/// The real clock, or for tests the RFC 3339 time in the file that `MIYAGI_CLOCK` names.
pub fn now() -> Now {
    let pinned = std::env::var_os("MIYAGI_CLOCK").and_then(|path| std::fs::read_to_string(path).ok());
    pinned.and_then(|text| Now::parse(&text)).unwrap_or_else(|| chrono::Local::now().fixed_offset().into())
}

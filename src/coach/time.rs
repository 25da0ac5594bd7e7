//! Times as the database holds them: UTC to the second, in a form that sorts as text.

use crate::sys::clock;
use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveDateTime, NaiveTime, SecondsFormat, TimeDelta, Utc};

pub type Time = DateTime<Utc>;

pub fn now() -> Time {
    clock::now().at.0
}

pub fn stamp(time: Time) -> String {
    time.to_rfc3339_opts(SecondsFormat::Secs, true)
}

pub fn days_before(time: Time, days: i64) -> String {
    stamp(time - TimeDelta::days(days))
}

/// The start of a local day. Where daylight saving skips midnight, that is 01:00.
pub fn local_start(day: NaiveDate) -> Option<Time> {
    let at = |hour| day.and_hms_opt(hour, 0, 0)?.and_local_timezone(Local).earliest();
    (1000..=9999).contains(&day.year()).then(|| at(0).or_else(|| at(1)))?.map(|start| start.to_utc())
}

/// An ISO 8601 time, in UTC unless it names a zone. A bare date takes `time_of_day`.
pub fn parse_on(text: &str, time_of_day: NaiveTime) -> Option<Time> {
    let text = text.trim().to_uppercase().replacen(' ', "T", 1);
    let zoned = |form| Some(DateTime::parse_from_str(&text, form).ok()?.to_utc());
    let plain = |form| Some(NaiveDateTime::parse_from_str(&text, form).ok()?.and_utc());
    let time = ["%Y-%m-%dT%H:%M:%S%.f%#z", "%Y-%m-%dT%H:%M%#z"].into_iter().find_map(zoned);
    let time = time.or_else(|| ["%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%dT%H:%M"].into_iter().find_map(plain));
    let time = time.or_else(|| Some(text.parse::<NaiveDate>().ok()?.and_time(time_of_day).and_utc()));
    time.filter(|time| (1000..=9999).contains(&time.year()))
}

pub fn parse(text: &str) -> Option<Time> {
    // Refuse year 9999, so that adding a review interval keeps the year at four digits.
    parse_on(text, NaiveTime::MIN).filter(|time| time.year() < 9999)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_iso_form_becomes_the_stored_one() {
        for text in [
            "2026-03-01T10:30:00Z",
            "2026-03-01T10:30:00.123456+00:00",
            "2026-03-01t12:30+02",
            "2026-03-01 05:30:00-0500",
            "2026-03-01T10:30",
        ] {
            assert_eq!(parse(text).map(stamp).as_deref(), Some("2026-03-01T10:30:00Z"), "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_or_impossible_is_not_a_time() {
        for text in ["01/02/2026", "01-02-26", "2026-02-30", "yesterday", "+262000-01-01", ""] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}

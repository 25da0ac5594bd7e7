//! Validates callers' arguments.

use crate::fault::{Result, fault};

/// Characters in an id, topic, tag or group name.
pub const LONGEST_NAME: usize = 300;

/// A checked, trimmed name. `what` names the argument in an error.
pub fn name<'a>(what: &str, text: &'a str) -> Result<&'a str> {
    within(what, text, LONGEST_NAME)?;
    filled(what, text).map(str::trim)
}

pub fn filled<'a>(what: &str, text: &'a str) -> Result<&'a str> {
    if text.trim().is_empty() { Err(fault!("coach.blank", what = what)) } else { Ok(text) }
}

pub fn within(what: &str, text: &str, limit: usize) -> Result<()> {
    match text.chars().nth(limit) {
        Some(_) => Err(fault!("coach.too_long", what = what, limit = limit)),
        None => Ok(()),
    }
}

pub fn in_range(what: &str, value: i64, least: i64, most: i64) -> Result<i64> {
    match (least..=most).contains(&value) {
        true => Ok(value),
        false => Err(fault!("coach.range", what = what, value = value, least = least, most = most)),
    }
}

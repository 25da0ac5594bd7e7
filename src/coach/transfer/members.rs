//! The members of a backup, and their text.

use crate::fault::{Result, fault};
use crate::sys::text;
use serde::Serialize;

pub const KNOWLEDGE: &str = "knowledge.json";

/// Questions, schedules and confidence changes. Only miyagi reads this member; devcoach ignores it.
pub const PROGRESS: &str = "reviews.json";

pub const SETTINGS: &str = "settings.json";

pub const COURSES: &str = "courses.json";

pub const LESSONS: &str = "lessons.json";

pub fn malformed(member: &str, cause: &dyn ToString) -> crate::fault::Fault {
    fault!("coach.malformed", what = member, cause = cause.to_string().chars().take(300).collect::<String>())
}

pub fn decode(member: &str, bytes: &[u8]) -> Result<String> {
    text::decode(bytes).map_err(|error| malformed(member, &error))
}

pub fn pretty(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec_pretty(value).unwrap_or_default()
}

//! The limit on lessons that nobody asked for.

use rusqlite::Connection;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cards;
use crate::coach::settings::{self, MOST_PER_DAY, Settings};
use crate::coach::time::{self, Time};
use crate::coach::{db, lessons};
use crate::fault::Result;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RateLimit {
    pub allowed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    pub total_lessons: u32,
}

#[derive(Debug, Serialize)]
#[serde(tag = "limit", rename_all = "snake_case")]
pub(super) enum Refusal {
    Daily { max_per_day: u32 },
    Gap { min_gap_minutes: u32, minutes_left: i64 },
}

pub(super) fn status(db: &Connection) -> Result<RateLimit> {
    let refusal = refusal(db, &settings::load(db)?, time::now())?;
    let reason = refusal.map(|refusal| cards::render("coach/rate-limit.txt", &refusal)).transpose()?;
    Ok(RateLimit {
        allowed: reason.is_none(),
        reason: reason.map(|text| text.trim().to_owned()),
        total_lessons: lessons::total(db)?,
    })
}

pub(super) fn refusal(db: &Connection, settings: &Settings, now: Time) -> Result<Option<Refusal>> {
    // A hook may be reading a file that has not been migrated yet.
    let own =
        if db::columns(db, "lessons")?.iter().any(|it| it == "imported") { "NOT imported" } else { "1" };
    // Ignore lessons dated over a day ahead, or a wrong clock would silence the coach until that date.
    let sql = format!(
        "SELECT timestamp FROM lessons WHERE timestamp > ? AND timestamp < ? AND {own} ORDER BY 1 DESC LIMIT ?"
    );
    let window = (time::days_before(now, 1), time::days_before(now, -1), MOST_PER_DAY);
    let recent: Vec<String> = db::column(db, &sql, window)?;
    let &Settings { max_per_day, min_gap_minutes, .. } = settings;
    if recent.len() >= max_per_day as usize {
        return Ok(Some(Refusal::Daily { max_per_day }));
    }
    // Likewise, the gap ignores a lesson dated further ahead than the gap itself.
    let mut ages = recent.iter().filter_map(|stamp| time::parse(stamp)).map(|taught| now - taught);
    let age = ages.find(|age| -age.num_minutes() <= i64::from(min_gap_minutes));
    let left = age.map_or(0, |age| i64::from(min_gap_minutes) - age.num_minutes().max(0));
    Ok((left > 0).then_some(Refusal::Gap { min_gap_minutes, minutes_left: left }))
}

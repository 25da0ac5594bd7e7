//! The coach's settings.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::Connection;
use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::common::{Named, named};
use crate::coach::db;
use crate::coach::db::Database;
use crate::coach::limits::within;
use crate::fault::{Result, fault};

pub const KEYS: [&str; 7] = [
    "max_per_day",
    "min_gap_minutes",
    "nudge_every",
    "nudge_scope",
    "inline_feedback",
    "ui_theme",
    "share_name",
];
pub const MOST_PER_DAY: u32 = 20;
const MOST_GAP: u32 = 1440;
pub(super) const LONGEST_SENDER: usize = 80;

named! {
    #[derive(Default)]
    NudgeScope { #[default] Session = "session", Global = "global" }
}

named! {
    #[derive(Default)]
    Theme { #[default] System = "system", Dark = "dark", Light = "light" }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Settings {
    pub max_per_day: u32,
    pub min_gap_minutes: u32,
    pub ui_theme: Theme,
    pub nudge_every: u32,
    pub nudge_scope: NudgeScope,
    /// Off, and left out, until it is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inline_feedback: Option<bool>,
    /// The sender that a shared lesson names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share_name: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_per_day: 2,
            min_gap_minutes: 240,
            ui_theme: Theme::default(),
            nudge_every: 10,
            nudge_scope: NudgeScope::default(),
            inline_feedback: None,
            share_name: None,
        }
    }
}

impl Settings {
    /// Validates and sets one value, and returns its stored form.
    fn apply(&mut self, key: &str, value: &str) -> Result<String> {
        let number = |field: &mut u32, least: u32, most: u32| {
            let read = value.trim().parse().ok().filter(|number| (least..=most).contains(number));
            let wrong =
                || fault!("coach.range", what = key, value = shown(value), least = least, most = most);
            *field = read.ok_or_else(wrong)?;
            Ok(field.to_string())
        };
        match key {
            "max_per_day" => number(&mut self.max_per_day, 1, MOST_PER_DAY),
            "min_gap_minutes" => number(&mut self.min_gap_minutes, 0, MOST_GAP),
            "nudge_every" => number(&mut self.nudge_every, 0, 1000),
            "nudge_scope" => choose(&mut self.nudge_scope, key, value),
            "ui_theme" => choose(&mut self.ui_theme, key, value),
            "inline_feedback" => {
                let on = match value.trim().to_lowercase().as_str() {
                    "true" | "on" | "yes" | "1" => true,
                    "false" | "off" | "no" | "0" => false,
                    _ => return Err(not_among(key, value, &["true", "false"])),
                };
                self.inline_feedback = Some(on);
                Ok(on.to_string())
            }
            "share_name" => {
                within(key, value.trim(), LONGEST_SENDER)?;
                self.share_name = Some(value.trim().to_owned()).filter(|name| !name.is_empty());
                Ok(value.trim().to_owned())
            }
            _ => Err(not_among("key", key, &KEYS)),
        }
    }
}

fn choose<T: Named>(field: &mut T, key: &str, value: &str) -> Result<String> {
    *field = T::parse(value).ok_or_else(|| not_among(key, value, &T::names()))?;
    Ok(field.name().to_owned())
}

fn not_among(what: &str, value: &str, choices: &[&str]) -> crate::fault::Fault {
    fault!("coach.choice", what = what, value = shown(value), choices = choices)
}

fn shown(value: &str) -> String {
    value.chars().take(60).collect()
}

/// Reads and changes the settings.
pub struct Preferences {
    pub(super) db: Arc<Database>,
}

impl Preferences {
    pub fn get(&self) -> Result<Settings> {
        self.db.read(load)
    }

    /// Sets any of [`KEYS`], all or none.
    pub fn update(&self, changes: &[(&str, &str)]) -> Result<Settings> {
        let checked = changes.iter().map(|(key, value)| Ok((*key, stored_form(key, value)?)));
        let checked: Vec<(&str, String)> = checked.collect::<Result<_>>()?;
        self.db.write(|db| {
            checked.iter().try_for_each(|(key, value)| put(db, key, value))?;
            load(db)
        })
    }
}

/// A value as it would be stored, if the setting can take it.
pub fn stored_form(key: &str, value: &str) -> Result<String> {
    Settings::default().apply(key, value)
}

/// The gap that an old file's `min_hours_between` stands for.
pub(super) fn minutes_in(hours: &str) -> Option<u32> {
    let hours = hours.trim().parse::<f64>().ok().filter(|hours| *hours >= 0.0)?;
    Some(((hours * 60.0).round() as u32).min(MOST_GAP))
}

pub(super) fn put(db: &Connection, key: &str, value: &str) -> Result<()> {
    let sql = "INSERT INTO settings (key, value) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2";
    db::change(db, sql, [key, value]).map(drop)
}

/// Every row, including keys that this version does not know.
pub(super) fn stored(db: &Connection) -> Result<BTreeMap<String, String>> {
    let sql = "SELECT key, CAST(value AS TEXT) FROM settings WHERE key IS NOT NULL AND value IS NOT NULL";
    Ok(db::rows(db, sql, [], |row| row.try_into())?.into_iter().collect())
}

pub(super) fn load(db: &Connection) -> Result<Settings> {
    let stored = stored(db)?;
    let mut settings = Settings::default();
    if let Some(minutes) = stored.get("min_hours_between").and_then(|hours| minutes_in(hours)) {
        settings.min_gap_minutes = minutes;
    }
    for (key, value) in &stored {
        // A key or value from another version leaves the default.
        let _ = settings.apply(key, value);
    }
    Ok(settings)
}

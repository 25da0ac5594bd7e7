//! The short form of a track. Anything unreadable is reported, never silently dropped or truncated.

use serde_json::{Value, json};

use crate::bundle::report::Report;
use crate::bundle::schema::checkpoint::{Check, Checkpoint};
use crate::bundle::schema::common::{Named, fold};
use crate::bundle::schema::track::{Step, Track, TrackShell};
use crate::cards;
use crate::fault::{Fault, fault};

const TRACK_KEYS: &[&str] = &["name", "category", "description", "shell", "steps"];
const STEP_KEYS: &[&str] = &["command", "topic", "note", "windows", "verify"];
const VERIFY_KEYS: &[&str] = &["command", "contains", "describe", "windows"];
/// The longest track name that a profile stores.
const MAX_NAME: usize = 120;
/// Stop after this many problems, so that a file that is not a track fails fast.
const MAX_PROBLEMS: usize = 50;

/// The returned track is valid only if no problem was added to `report`.
pub fn read(value: &Value, stem: &str, report: &mut Report) -> Track {
    let mut reader = Reader { report };
    reader.only(value, "", TRACK_KEYS);
    let name = reader.field(value, "", "name").unwrap_or_else(|| stem.to_owned());
    if name.chars().count() > MAX_NAME {
        reader.refuse("name", &fault!("short.long_name", limit = MAX_NAME));
    }
    let listed = value.get("steps").and_then(Value::as_array).into_iter().flatten();
    let steps = listed.enumerate().filter_map(|(n, step)| reader.step(step, &format!("steps.{n}"), &name));
    // Passes are saved as `Name#2`, so a step's position is its id.
    let steps =
        (1_usize..).zip(steps).map(|(position, step)| Step { id: position.to_string(), ..step }).collect();
    let shell = reader.field(value, "", "shell").map(|shell| match fold(&shell).as_str() {
        "sh" | "bash" | "zsh" => TrackShell::Posix.name().to_owned(),
        "pwsh" => TrackShell::Powershell.name().to_owned(),
        _ => shell,
    });
    let category = reader.field(value, "", "category");
    Track {
        category: category.unwrap_or_default().into(),
        description: reader.field(value, "", "description").unwrap_or_default(),
        shell: reader.named("shell", shell),
        name,
        steps,
        ..Track::default()
    }
}

fn join(at: &str, key: &str) -> String {
    if at.is_empty() { key.to_owned() } else { format!("{at}.{key}") }
}

struct Reader<'r> {
    report: &'r mut Report,
}

impl Reader<'_> {
    fn refuse(&mut self, at: &str, fault: &Fault) {
        if self.report.problems.len() < MAX_PROBLEMS {
            self.report.problem(at, fault.cause(), fault.remedy());
        }
    }

    /// Reports keys that are not in `keys`. `$schema` is allowed, for editors.
    fn only(&mut self, value: &Value, at: &str, keys: &[&str]) {
        let found = value.as_object().into_iter().flat_map(|entries| entries.keys());
        for key in found.filter(|key| !keys.contains(&key.as_str()) && *key != "$schema") {
            self.refuse(&join(at, key), &fault!("short.unknown_key", key = key, keys = keys));
        }
    }

    /// Text, if there is any.
    fn field(&mut self, value: &Value, at: &str, key: &str) -> Option<String> {
        let found = value.get(key).filter(|found| !found.is_null())?;
        if !found.is_string() {
            self.refuse(&join(at, key), &fault!("short.not_text", key = key));
        }
        found.as_str().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
    }

    fn command(&mut self, value: &Value, at: &str) -> Option<String> {
        let command = self.field(value, at, "command");
        if command.is_none() && value.get("command").is_none_or(|found| found.is_null() || found.is_string())
        {
            self.refuse(at, &fault!("short.no_command"));
        }
        command
    }

    fn named<T: Named + Default>(&mut self, key: &str, text: Option<String>) -> T {
        let parsed = text.as_deref().and_then(T::parse);
        if text.is_some() && parsed.is_none() {
            self.refuse(key, &fault!("short.unknown_value", key = key, value = text, names = T::names()));
        }
        parsed.unwrap_or_default()
    }

    fn step(&mut self, value: &Value, at: &str, track: &str) -> Option<Step> {
        let is_split = |key: &String| key.contains(char::is_whitespace);
        let command = match value {
            // An empty item says nothing, like a blank line.
            Value::Null => return None,
            Value::String(line) => Some(line.trim().to_owned()).filter(|line| !line.is_empty())?,
            Value::Object(entries) if !entries.keys().any(is_split) => {
                self.only(value, at, STEP_KEYS);
                self.command(value, at)?
            }
            _ => {
                self.refuse(at, &fault!("short.not_a_step"));
                return None;
            }
        };
        Some(Step {
            command,
            topic: self.field(value, at, "topic").unwrap_or_else(|| track.to_owned()),
            note: self.field(value, at, "note"),
            windows: self.field(value, at, "windows"),
            check: value.get("verify").and_then(|verify| self.checkpoint(verify, &join(at, "verify"))),
            ..Step::default()
        })
    }

    fn checkpoint(&mut self, verify: &Value, at: &str) -> Option<Checkpoint> {
        // `null` means no check. A YAML body that lost its indent is still reported, as unknown keys.
        if verify.is_null() {
            return None;
        }
        self.only(verify, at, VERIFY_KEYS);
        let contains = verify.get("contains").map(|wanted| self.wanted(wanted, &join(at, "contains")));
        let (probe, contains) = (self.command(verify, at)?, contains.unwrap_or_default());
        let view = json!({ "probe": probe, "contains": contains });
        let words = |name: &str| cards::render(name, &view).unwrap_or_default().trim().to_owned();
        let describe =
            self.field(verify, at, "describe").unwrap_or_else(|| words("cards/parts/probe-criterion.md"));
        let check = Check {
            expected: words("cards/parts/probe-expected.md"),
            probe: Some(probe),
            windows: self.field(verify, at, "windows"),
            contains,
            ..Check::default()
        };
        Some(Checkpoint { describe, all: vec![check] })
    }

    /// One text or a list of them. None may be blank, as any output contains that.
    fn wanted(&mut self, value: &Value, at: &str) -> Vec<String> {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let texts = items.iter().filter_map(Value::as_str).filter(|text| !text.trim().is_empty());
        let texts: Vec<String> = texts.map(|text| text.trim_end_matches('\n').to_owned()).collect();
        if texts.is_empty() || texts.len() < items.len() {
            self.refuse(at, &fault!("short.contains"));
        }
        texts
    }
}

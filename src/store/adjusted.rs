//! Finds the values of a hand-edited profile that could not be taken as written.

use serde_json::Value;

use crate::sys::clock::Time;

const SHOWN: usize = 5;
const LONGEST: usize = 60;
/// These always follow from other values.
const DERIVED: [&str; 6] =
    ["version", "streak.earlierRuns", "player.level", "player.title", "logStamp", "roadmap.step_id"];

/// The first few, each as its dotted path and what was written there.
pub fn values(written: &Value, kept: &Value) -> Vec<(String, String)> {
    let mut found = Vec::new();
    compare("", written, kept, &mut found);
    found
}

fn compare(path: &str, written: &Value, kept: &Value, found: &mut Vec<(String, String)>) {
    if found.len() == SHOWN || DERIVED.contains(&path) {
        return;
    }
    let below = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
    match (written, kept) {
        (Value::Object(fields), Value::Object(_) | Value::Null) => {
            fields.iter().for_each(|(key, value)| compare(&below(key), value, &kept[key], found));
        }
        (Value::Array(items), Value::Array(same)) if items.len() == same.len() => {
            let pairs = items.iter().zip(same).enumerate();
            pairs.for_each(|(index, (item, same))| compare(&below(&index.to_string()), item, same, found));
        }
        _ if mean_the_same(written, kept) => {}
        _ => found.push((path.to_owned(), written.to_string().chars().take(LONGEST).collect())),
    }
}

fn mean_the_same(written: &Value, kept: &Value) -> bool {
    match (written, kept) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::String(a), Value::String(b)) => {
            a.eq_ignore_ascii_case(b) || Time::parse(a).is_some_and(|time| Some(time) == Time::parse(b))
        }
        (Value::Null, Value::String(text)) => text.is_empty(),
        (Value::Array(items), Value::Null) => items.is_empty(),
        _ => written == kept,
    }
}

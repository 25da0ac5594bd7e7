//! The change that a dry run shows. Other servers' keys are in these files, so it has no context,
//! and what shares a line with the change is masked.

use std::collections::HashSet;

use regex::{Captures, Regex};
use serde_json::Value;

use crate::screen;
use crate::setup::config::Config;
use crate::setup::file::File;

/// A string of JSON or TOML, and TOML's string without escapes.
const STRINGS: [&str; 2] = [r#""(?:[^"\\\n]|\\.)*""#, r"'[^'\n]*'"];

pub fn masked(file: &File, after: Option<&str>) -> String {
    let before = file.text.as_deref().unwrap_or_default();
    let diff = similar::TextDiff::from_lines(before, after.unwrap_or_default());
    let mut text = diff.unified_diff().context_radius(0).missing_newline_hint(false).to_string();
    let settings = Config::parse(&file.path, before).map(|config| config.get(&[])).unwrap_or_default();
    let private: HashSet<&str> = private_values("", &settings, false).into_iter().collect();
    let hide = |found: &Captures| {
        let written = found.get_match().as_str();
        let value = serde_json::from_str(written).unwrap_or_else(|_| written.trim_matches('\'').to_owned());
        if private.contains(value.as_str()) { "\"***\"".to_owned() } else { written.to_owned() }
    };
    for strings in STRINGS.into_iter().flat_map(Regex::new) {
        text = strings.replace_all(&text, hide).into_owned();
    }
    text.lines().map(|line| screen::mask_secrets(line) + "\n").collect()
}

/// The text of every variable, header and address, but for the data directory, and of each argument that may be a secret.
fn private_values<'v>(key: &str, value: &'v Value, is_private: bool) -> Vec<&'v str> {
    let is_private = is_private
        || key.starts_with("env")
        || key.ends_with("headers")
        || key.to_lowercase().ends_with("url");
    match value {
        _ if key == super::servers::HOME => Vec::new(),
        Value::String(text) if is_private && !text.is_empty() => vec![text],
        Value::Array(items) if key == "args" || key == "command" => {
            let words = items.iter().skip(usize::from(key == "command")).filter_map(Value::as_str);
            screen::secret_arguments(&words.collect::<Vec<_>>())
        }
        Value::Array(items) => items.iter().flat_map(|item| private_values("", item, is_private)).collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, inner)| private_values(key, inner, is_private)).collect()
        }
        _ => Vec::new(),
    }
}

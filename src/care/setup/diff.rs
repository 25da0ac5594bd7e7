//! The change that a dry run shows. Other servers' keys are in these files, so it has no context,
//! and what shares a line with the change is masked.

use serde_json::Value;

use super::config::Config;
use super::file::File;
use crate::screen;

pub fn masked(file: &File, after: Option<&str>) -> String {
    let before = file.text.as_deref().unwrap_or_default();
    let diff = similar::TextDiff::from_lines(before, after.unwrap_or_default());
    let mut text = diff.unified_diff().context_radius(0).missing_newline_hint(false).to_string();
    let settings = Config::parse(&file.path, before).map(|config| config.get(&[])).unwrap_or_default();
    for value in private_values(&settings, false) {
        text = text.replace(&value.to_string(), "\"***\"");
    }
    text.lines().map(|line| screen::mask_secrets(line) + "\n").collect()
}

/// The text of every variable and header, but for the data directory.
fn private_values(value: &Value, is_private: bool) -> Vec<&Value> {
    let holds_them = |key: &str| key.starts_with("env") || key.ends_with("headers");
    match value {
        Value::String(text) if is_private && !text.is_empty() => vec![value],
        Value::Object(fields) => {
            let others = fields.iter().filter(|(key, _)| *key != super::servers::HOME);
            others.flat_map(|(key, inner)| private_values(inner, is_private || holds_them(key))).collect()
        }
        _ => Vec::new(),
    }
}

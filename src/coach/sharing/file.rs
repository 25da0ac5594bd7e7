//! A payload as Markdown with front matter. That looks like YAML and is not: a bare value is always text.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value, json};

use crate::coach::sharing::payload::{FORMAT, Payload};

const LONGEST_SLUG: usize = 60;

pub fn name(id: &str) -> String {
    let id = id.to_lowercase();
    let words = id.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = Vec::from_iter(words).join("-").chars().take(LONGEST_SLUG).collect();
    format!("{}.devcoach.md", if slug.is_empty() { "lesson" } else { &slug })
}

/// Bare if it is one plain word.
fn word(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if is_plain && !["", "null"].contains(&text) { text.to_owned() } else { json!(text).to_string() }
}

pub fn write(payload: &Payload) -> String {
    let Payload { lesson, origin, .. } = payload;
    let categories = Vec::from_iter(lesson.categories.iter().map(|it| word(it))).join(", ");
    let fields = [
        ("format", payload.format.clone()),
        ("version", payload.version.to_string()),
        ("title", json!(lesson.title).to_string()),
        ("topic_id", word(&lesson.topic_id)),
        ("level", lesson.level.clone()),
        ("categories", format!("[{categories}]")),
        ("summary", json!(lesson.summary).to_string()),
        ("origin_id", word(&origin.id)),
        ("origin_timestamp", origin.timestamp.clone().unwrap_or_default()),
        ("shared_by", json!(payload.shared_by).to_string()),
        ("shared_at", payload.shared_at.clone().unwrap_or_default()),
        ("app_version", payload.app_version.clone().unwrap_or_default()),
    ];
    let mut lines = fields.map(|(key, value)| format!("{key}: {value}\n")).concat();
    for (key, value) in json!(lesson.context).as_object().into_iter().flatten() {
        lines += &format!("{key}: {value}\n");
    }
    format!("---\n{lines}---\n\n{}\n", lesson.body.as_deref().unwrap_or(&lesson.summary).trim_end())
}

fn scalar(text: &str) -> Value {
    serde_json::from_str::<Option<String>>(text).map_or_else(|_| text.into(), Value::from)
}

/// The payload, if `text` is in this form.
pub fn read(text: &str) -> Option<Value> {
    static ITEM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""(?:[^"\\]|\\.)*"|[^,\s][^,]*"#).expect("a valid pattern"));
    let mut lines = text.lines();
    lines.next().filter(|first| first.trim() == "---")?;
    let mut lesson = Map::new();
    for line in lines.by_ref().map(str::trim).take_while(|line| *line != "---") {
        let Some((key, value)) = line.split_once(':').filter(|_| !line.starts_with('#')) else { continue };
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        let list =
            value.strip_prefix('[').and_then(|it| it.strip_suffix(']')).filter(|_| key == "categories");
        let items = |list| ITEM.find_iter(list).map(|item| scalar(item.as_str().trim())).collect();
        lesson.insert(key, list.map_or_else(|| scalar(value), items));
    }
    let mut take = |key: &str| lesson.remove(key).unwrap_or_default();
    let version = take("version").as_str().and_then(|it| it.parse::<u64>().ok());
    let origin = json!({"id": take("origin_id"), "timestamp": take("origin_timestamp")});
    let (format, shared_by) = (take("format"), take("shared_by"));
    let body = Vec::from_iter(lines).join("\n");
    let body = body.trim_start_matches('\n').trim_end();
    if lesson.get("summary").and_then(Value::as_str).map(str::trim) != Some(body) {
        lesson.insert("body".to_owned(), body.into());
    }
    (format == FORMAT)
        .then(|| json!({"format": format, "version": version, "lesson": lesson, "origin": origin, "shared_by": shared_by}))
}

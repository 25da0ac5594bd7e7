//! Reads YAML or JSON with every value as the text that was typed, so that `1.10` is not `1.1`.

use std::collections::HashMap;

use jsonc_parser::ast;
use saphyr_parser::{Event, Parser, ScalarStyle};
use serde_json::{Map, Value};

use crate::bundle::report::Report;
use crate::fault::{Fault, fault};

fn note(report: &mut Report, line: usize, fault: &Fault) {
    report.problem_on(line, fault.cause(), fault.remedy());
}

/// `source` has passed `yaml::parse`, which bounds its depth and its aliases.
pub fn yaml(source: &str, report: &mut Report) -> Value {
    let comments: HashMap<usize, (&str, &str)> =
        (1..).zip(source.lines()).filter_map(|(n, line)| Some((n, line.split_once(" #")?))).collect();
    // Each open list or mapping: its anchor, whether it is a mapping, and its children so far.
    let mut open: Vec<(usize, bool, Vec<Value>)> = Vec::new();
    let mut anchors: HashMap<usize, Value> = HashMap::new();
    for (event, span) in Parser::new_from_str(source).map_while(Result::ok) {
        let line = span.start.line();
        let (anchor, value) = match event {
            Event::Scalar(text, style, anchor, tag) => {
                let is_plain = style == ScalarStyle::Plain;
                if tag.is_some_and(|tag| tag.suffix != "str") {
                    note(report, line, &fault!("short.tag"));
                }
                if is_plain && comments.get(&line).is_some_and(|halves| is_cut(&text, *halves)) {
                    note(report, line, &fault!("short.comment"));
                }
                let is_null = is_plain && ["", "~", "null"].contains(&&*text);
                (anchor, if is_null { Value::Null } else { Value::String(text.into_owned()) })
            }
            Event::Alias(anchor) => (0, anchors.get(&anchor).cloned().unwrap_or_default()),
            Event::SequenceStart(anchor, _) => {
                open.push((anchor, false, Vec::new()));
                continue;
            }
            Event::MappingStart(anchor, _) => {
                open.push((anchor, true, Vec::new()));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => match open.pop() {
                Some((anchor, true, children)) => (anchor, mapping(&children)),
                Some((anchor, false, children)) => (anchor, Value::Array(children)),
                None => break,
            },
            _ => continue,
        };
        if anchor != 0 {
            anchors.insert(anchor, value.clone());
        }
        match open.last_mut() {
            Some((_, _, children)) => children.push(value),
            None => return value,
        }
    }
    Value::Null
}

/// Whether what YAML took for a comment looks like the rest of `text`: `#12`, or the end of a quotation.
fn is_cut(text: &str, (before, comment): (&str, &str)) -> bool {
    let is_open = |quote: char| text.matches(quote).count() % 2 == 1 && comment.contains(quote);
    !text.is_empty()
        && before.trim_end().ends_with(text)
        && (comment.starts_with(|c: char| !c.is_whitespace() && c != '#') || is_open('"') || is_open('\''))
}

/// `children` alternate keys and values. An explicit key wins over one merged in with `<<`.
fn mapping(children: &[Value]) -> Value {
    let mut entries = Map::new();
    for [key, value] in children.as_chunks::<2>().0 {
        if key != "<<" {
            entries.insert(key.as_str().map_or_else(|| key.to_string(), str::to_owned), value.clone());
            continue;
        }
        let merged = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        for (key, value) in merged.iter().filter_map(Value::as_object).flatten() {
            entries.entry(key).or_insert_with(|| value.clone());
        }
    }
    Value::Object(entries)
}

/// `source` must be valid JSON. This also records in `report` the line of every path in it.
pub fn json(source: &str, report: &mut Report) -> Value {
    let breaks: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
    let parsed = jsonc_parser::parse_to_ast(source, &Default::default(), &Default::default());
    parsed.ok().and_then(|parsed| parsed.value).map_or(Value::Null, |top| convert(&top, "", &breaks, report))
}

fn convert(value: &ast::Value, at: &str, breaks: &[usize], report: &mut Report) -> Value {
    use jsonc_parser::common::Ranged;

    let mut child = |key: &str, start: usize, value: &ast::Value| {
        let key: String = key.chars().take(200).collect();
        let path = if at.is_empty() { key.clone() } else { format!("{at}.{key}") };
        let line = breaks.partition_point(|end| *end < start) + 1;
        if report.lines.insert(path.clone(), line).is_some() && report.problems.is_empty() {
            note(report, line, &fault!("short.repeated", key = key));
        }
        convert(value, &path, breaks, report)
    };
    match value {
        ast::Value::StringLit(text) => Value::String(text.value.to_string()),
        ast::Value::NumberLit(number) => Value::String(number.value.to_owned()),
        ast::Value::BooleanLit(flag) => Value::String(flag.value.to_string()),
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::Array(list) => list
            .elements
            .iter()
            .enumerate()
            .map(|(n, item)| child(&n.to_string(), item.start(), item))
            .collect(),
        ast::Value::Object(object) => {
            let entries = object.properties.iter().map(|entry| {
                let key = entry.name.as_str();
                (key.to_owned(), child(key, entry.range.start, &entry.value))
            });
            Value::Object(entries.collect())
        }
    }
}

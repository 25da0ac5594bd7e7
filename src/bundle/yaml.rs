//! Reads YAML within limits, and turns its mistakes into problems with a line.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser};
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use serde_yaml::Value;

use crate::bundle::report::Report;

/// The largest content file, in bytes.
pub const MAX_BYTES: u64 = 1 << 20;
const MAX_DEPTH: usize = 32;
/// The most that a file may hold once its aliases are expanded: text, plus a charge for each node.
const MAX_WEIGHT: usize = 8 << 20;
const NODE_WEIGHT: usize = 64;
/// Each repair parses the document again, so their number is bounded.
const MAX_REPAIRS: usize = 200;

const SYNTAX_REMEDY: &str =
    "check the indentation, and put text that holds `: ` or ` #`, or starts with punctuation, in quotes";

/// Parses `text`, and records in `report` the line of every path in it.
pub fn parse(text: &str, report: &mut Report) -> Option<Value> {
    outline(text, report)?;
    let parsed = serde_yaml::from_str::<Value>(text).and_then(|mut value| {
        value.apply_merge()?;
        Ok(value)
    });
    parsed
        .map_err(|error| {
            let line = error.location().map_or(1, |place| place.line());
            invalid(text, line, &error.to_string(), report);
        })
        .ok()
}

/// Reports a syntax error, and the last no-break space up to that line where YAML needs a real space.
fn invalid(text: &str, line: usize, cause: &str, report: &mut Report) {
    report.problem_on(line, format!("this is not valid YAML: {cause}"), SYNTAX_REMEDY);
    let is_spoilt = |written: &str| {
        written.trim_start_matches([' ', '-']).starts_with('\u{A0}') || written.contains(":\u{A0}")
    };
    if let Some((at, _)) = (1..=line).zip(text.lines()).filter(|(_, written)| is_spoilt(written)).last() {
        report.problem_on(
            at,
            "there is a no-break space (U+00A0) here",
            "type an ordinary space in its place",
        );
    }
}

/// An open list or mapping.
struct Frame {
    path: String,
    is_mapping: bool,
    children: usize,
    key: String,
    anchor: usize,
    weight_before: usize,
}

/// Records lines, and refuses deep nesting and alias bombs before anything is expanded.
fn outline(text: &str, report: &mut Report) -> Option<()> {
    let mut open: Vec<Frame> = Vec::new();
    let mut anchors: HashMap<usize, usize> = HashMap::new();
    let mut weight = 0;
    for parsed in Parser::new_from_str(text) {
        let (event, span) =
            parsed.map_err(|error| invalid(text, error.marker().line(), error.info(), report)).ok()?;
        let line = span.start.line();
        match &event {
            Event::Scalar(value, _, anchor, _) => {
                enter(open.last_mut(), value, line, report);
                anchors.insert(*anchor, NODE_WEIGHT + value.len());
                weight += NODE_WEIGHT + value.len();
            }
            Event::Alias(anchor) => {
                enter(open.last_mut(), "", line, report);
                weight += anchors.get(anchor).copied().unwrap_or(MAX_WEIGHT);
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let path = enter(open.last_mut(), "", line, report);
                let is_mapping = matches!(event, Event::MappingStart(..));
                let (key, anchor) = (String::new(), *anchor);
                open.push(Frame { path, is_mapping, children: 0, key, anchor, weight_before: weight });
                weight += NODE_WEIGHT;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let frame = open.pop()?;
                anchors.insert(frame.anchor, weight - frame.weight_before);
            }
            _ => {}
        }
        if open.len() > MAX_DEPTH {
            report.problem_on(line, format!("the YAML nests deeper than {MAX_DEPTH} levels"), "flatten it");
            return None;
        }
        if weight > MAX_WEIGHT {
            let message = format!("with its aliases expanded, the YAML is over {} MiB", MAX_WEIGHT >> 20);
            report.problem_on(line, message, "use fewer aliases, or split the file");
            return None;
        }
    }
    Some(())
}

/// Counts a node as its parent's next child, and returns the node's path.
fn enter(parent: Option<&mut Frame>, text: &str, line: usize, report: &mut Report) -> String {
    let Some(parent) = parent else {
        return String::new();
    };
    if !parent.is_mapping {
        parent.key = parent.children.to_string();
    } else if parent.children % 2 == 0 {
        parent.key = text.chars().take(200).collect();
    }
    parent.children += 1;
    let path = join(&parent.path, &parent.key);
    report.lines.entry(path.clone()).or_insert(line);
    path
}

fn join(parent: &str, child: &str) -> String {
    if parent.is_empty() { child.to_owned() } else { format!("{parent}.{child}") }
}

/// What is tried in place of a missing key, until its type takes one.
const STAND_INS: [&str; 5] = ["''", "[]", "{}", "0", "false"];

/// Deserialises `value`. Before each retry a bad node is removed, or a missing one is stood in for, so one run
/// finds them all.
pub fn typed<T: DeserializeOwned>(mut value: Value, report: &mut Report) -> Option<T> {
    let mut cut: Vec<String> = Vec::new();
    let mut stood_in: HashMap<String, usize> = HashMap::new();
    let mut whole = true;
    for _ in 0..MAX_REPAIRS {
        let error = match serde_path_to_error::deserialize::<_, T>(&value) {
            Ok(document) => return whole.then_some(document),
            Err(error) => error,
        };
        let path: Vec<Segment> = error.path().iter().cloned().collect();
        let cause = error.inner().to_string();
        if cause.contains("expected a string") && quote(&mut value, &path) {
            continue;
        }
        let at = original_path(&path, &cut);
        let missing = cause.strip_prefix("missing field `").map(|rest| rest.trim_end_matches('`'));
        let place = missing.map_or_else(|| at.clone(), |key| join(&at, key));
        let is_ours = |ours: &String| place == *ours || place.starts_with(&format!("{ours}."));
        if !cut.contains(&place) && !stood_in.keys().any(is_ours) {
            let (message, remedy) = describe(&cause, &at);
            report.problem(&at, message, remedy);
        }
        // Removing an unknown key keeps the document usable. Any other repair changes its meaning.
        whole &= cause.starts_with("unknown field");
        if let Some(key) = missing {
            let tried = stood_in.entry(place).or_default();
            if let Some((Value::Mapping(entries), text)) =
                descend(&mut value, &path).zip(STAND_INS.get(*tried))
            {
                entries.insert(key.into(), serde_yaml::from_str(text).ok()?);
                *tried += 1;
                continue;
            }
        }
        remove(&mut value, &path)?;
        cut.push(at);
    }
    None
}

/// The path as the author wrote it, before earlier list items were cut.
fn original_path(path: &[Segment], cut: &[String]) -> String {
    path.iter().fold(String::new(), |parent, segment| match segment {
        Segment::Seq { index } => (0usize..)
            .map(|n| join(&parent, &n.to_string()))
            .filter(|item| !cut.contains(item))
            .nth(*index)
            .unwrap_or_default(),
        other => join(&parent, &other.to_string()),
    })
}

fn describe(cause: &str, at: &str) -> (String, String) {
    let (found, wanted) = cause.split_once(", expected ").unwrap_or((cause, ""));
    if let Some(key) = found.strip_prefix("unknown field ") {
        (format!("unknown key {key}"), format!("remove it, or use {wanted}"))
    } else if let Some(key) = found.strip_prefix("missing field ") {
        (format!("the key {key} is missing"), "add it".to_owned())
    } else if wanted == "a string" {
        (format!("`{at}` must be text"), "put it in quotes".to_owned())
    } else if wanted.is_empty() {
        (format!("`{at}`: {cause}"), "correct the value".to_owned())
    } else if at.is_empty() {
        ("the file holds no keys".to_owned(), "write it as `key: value` lines, or delete it".to_owned())
    } else {
        (format!("`{at}`: {found}"), format!("write {wanted}"))
    }
}

fn descend<'v>(value: &'v mut Value, path: &[Segment]) -> Option<&'v mut Value> {
    path.iter().try_fold(value, |value, segment| match segment {
        Segment::Seq { index } => value.get_mut(*index),
        other => value.get_mut(other.to_string()),
    })
}

/// Turns a bare whole number or boolean into text, as in `answer: 3` or `names: [-1]`.
fn quote(value: &mut Value, path: &[Segment]) -> bool {
    let Some(node) = descend(value, path) else {
        return false;
    };
    match node {
        Value::Bool(flag) => *node = Value::String(flag.to_string()),
        // `-0` and `1.10` would lose their spelling, so the author must quote those.
        Value::Number(number) if number.as_i64().is_some_and(|n| n != 0) => {
            *node = Value::String(number.to_string());
        }
        _ => return false,
    }
    true
}

fn remove(value: &mut Value, path: &[Segment]) -> Option<Value> {
    let (last, parents) = path.split_last()?;
    match (descend(value, parents)?, last) {
        (Value::Sequence(items), Segment::Seq { index }) if *index < items.len() => {
            Some(items.remove(*index))
        }
        (Value::Mapping(entries), key) => entries.shift_remove(key.to_string()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_missing_key_is_named_once_at_every_depth() {
        let mut report = Report::new("a.yaml");
        let text = "steps:\n  - note: x\n    challenge: {goal: g}\n  - {id: b, topic: [], check: {}}\n";
        let value = parse(text, &mut report).unwrap();
        assert!(typed::<crate::bundle::schema::track::Track>(value, &mut report).is_none());
        report.problems.sort();
        let said =
            report.problems.iter().map(|it| format!("{} {}", it.line, it.message.split('`').nth(1).unwrap()));
        assert_eq!(
            said.collect::<Vec<_>>().join(", "),
            "1 description, 1 name, 2 command, 2 id, 2 topic, 3 nudge, 3 tool, 4 steps.1.topic, 4 all, 4 command, 4 describe"
        );
    }

    #[test]
    fn a_pasted_no_break_space_is_named_on_its_own_line() {
        let mut report = Report::new("a.yaml");
        assert!(parse("name:\u{A0}x\nsteps: []\n", &mut report).is_none());
        assert!(report.problems.iter().any(|found| found.line == 1 && found.message.contains("U+00A0")));
    }
}

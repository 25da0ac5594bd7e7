//! Reads a file in `roadmaps/`: a full track, or the short form.

mod short;
mod written;

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::track::Track;
use crate::bundle::yaml;
use crate::fault::{Fault, Result, fault};
use crate::practice::consent;
use crate::sys::text;

/// Keys that only the full format has.
const TRACK_KEYS: [&str; 6] = ["files", "replay", "needs", "trains", "order", "category_default"];
const STEP_KEYS: [&str; 8] =
    ["id", "check", "challenge", "files", "setup", "windows_setup", "background", "dir"];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The roadmaps in a folder, by name.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.retain(|path| ["json", "yaml", "yml"].contains(&extension(path).as_str()));
    paths.sort();
    paths
}

pub fn read(path: &Path) -> Result<Track> {
    let source = text::read(path, yaml::MAX_BYTES).map_err(|error| Fault::reading(path, &error))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut report = Report::new(&name);
    let (parsed, written) = if extension(path) == "json" {
        let value: Value =
            serde_json::from_str(&source).map_err(|error| fault!("track.json", cause = error.to_string()))?;
        (serde_yaml::to_value(value).unwrap_or_default(), written::json(&source, &mut report))
    } else {
        let parsed = yaml::parse(&source, &mut report).ok_or_else(|| invalid(&report))?;
        (parsed, written::yaml(&source, &mut report))
    };
    let has_any = |value: &Value, keys: &[&str]| keys.iter().any(|key| value.get(key).is_some());
    let steps = written.get("steps").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let is_short = steps.iter().any(|step| step.is_string() || has_any(step, &["verify"]));
    if !is_short && (has_any(&written, &TRACK_KEYS) || steps.iter().any(|step| has_any(step, &STEP_KEYS))) {
        return full(parsed, &mut report);
    }
    let track = short::read(&written, &stem, &mut report);
    report.problems.sort();
    if !report.problems.is_empty() {
        return Err(invalid(&report));
    }
    if track.steps.is_empty() { Err(fault!("track.no_steps")) } else { Ok(track) }
}

fn invalid(report: &Report) -> Fault {
    fault!("track.invalid", problems = report.problems.iter().map(ToString::to_string).collect::<Vec<_>>())
}

fn full(parsed: serde_yaml::Value, report: &mut Report) -> Result<Track> {
    let track: Option<Track> = yaml::typed(parsed, report);
    track.iter().for_each(|track| track.check(report));
    let track = track.filter(|_| report.problems.is_empty()).ok_or_else(|| invalid(report))?;
    if !consent::setup_of(&track).is_empty() {
        return Err(fault!("track.needs_pack"));
    }
    Ok(track)
}

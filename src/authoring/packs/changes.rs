//! What differs between two versions of a pack.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use crate::authoring::packs::installed::Installed;
use crate::authoring::packs::{lineage, source};
use crate::bundle::document::Document;
use crate::bundle::schema::pack::Manifest;
use crate::bundle::schema::track::Track;

#[derive(Serialize)]
pub struct Changes {
    /// The installed version's id, version and source.
    pub name: String,
    pub version: Option<String>,
    pub source: Option<String>,
    /// Nothing differs.
    pub is_none: bool,
    pub tracks: Vec<TrackChanges>,
    pub removed_tracks: Vec<String>,
    /// Those that are not tracks.
    pub files: Vec<Change>,
}

#[derive(Serialize)]
pub struct TrackChanges {
    pub name: String,
    /// Its earlier name. A new track has none.
    pub was: Option<String>,
    /// Keys of the track itself.
    pub keys: Vec<String>,
    pub steps: Vec<Change>,
    pub files: Vec<Change>,
}

#[derive(Serialize)]
pub struct Change {
    pub name: String,
    /// `added`, `removed` or `changed`.
    pub how: &'static str,
    /// For a changed step, the keys that differ.
    pub keys: Vec<String>,
}

fn differing_keys(old: &Value, new: &Value) -> Vec<String> {
    let keys: BTreeSet<&String> =
        [old, new].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys()).collect();
    keys.into_iter().filter(|key| old[key] != new[key]).cloned().collect()
}

fn compare(old: &BTreeMap<String, Value>, new: &BTreeMap<String, Value>) -> Vec<Change> {
    let change = |name: &String| {
        let (how, keys) = match (old.get(name), new.get(name)) {
            (old, new) if old == new => return None,
            (Some(old), Some(new)) => ("changed", differing_keys(old, new)),
            (None, _) => ("added", Vec::new()),
            (_, None) => ("removed", Vec::new()),
        };
        Some(Change { name: name.clone(), how, keys })
    };
    old.keys().chain(new.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(change).collect()
}

fn of_track(old: Option<&Track>, new: &Track) -> Option<TrackChanges> {
    let steps = |track: &Track| track.steps.iter().map(|step| (step.id.clone(), json!(step))).collect();
    let files = |track: &Track| track.files.iter().map(|(path, text)| (path.clone(), json!(text))).collect();
    let (was, name) = (old.map(|it| it.name.clone()), new.name.clone());
    let base = old.unwrap_or(new);
    let (mut keys, steps) = (differing_keys(&json!(base), &json!(new)), compare(&steps(base), &steps(new)));
    let has_changed = old.is_none() || !keys.is_empty();
    // `steps` stays where only their order differs.
    keys.retain(|key| key != "name" && key != "files" && (key != "steps" || steps.is_empty()));
    has_changed.then(|| TrackChanges { name, was, keys, steps, files: compare(&files(base), &files(new)) })
}

pub fn between(old: &Installed, new: &Installed) -> Changes {
    let pairs = lineage::pairs(Some(old), new);
    let is_kept =
        |track: &Track| pairs.iter().any(|(was, _)| was.as_ref().is_some_and(|it| it.name == track.name));
    let others = |pack: &Installed| {
        let is_other = |path: &str| !path.starts_with(Track::PLACE) && path != Manifest::PLACE;
        pack.compiled
            .files
            .iter()
            .filter(|(path, _)| is_other(path))
            .map(|(path, it)| (path.clone(), json!(it)))
            .collect()
    };
    Changes {
        name: old.id.clone(),
        version: old.compiled.manifest().map(|it| it.version),
        source: old.record.source.as_deref().map(source::shown),
        is_none: old.compiled.files == new.compiled.files && old.compiled.problems.is_empty(),
        tracks: pairs.iter().filter_map(|(old, new)| of_track(old.as_ref(), new)).collect(),
        removed_tracks: old
            .tracks()
            .into_iter()
            .filter(|(_, it)| !is_kept(it))
            .map(|(_, it)| it.name)
            .collect(),
        files: compare(&others(old), &others(new)),
    }
}

//! JSON Schemas of the files that a pack may hold, for completion in an editor.

use std::path::Path;

use crate::bundle::document::Document;
use crate::bundle::schema::pack::Restyling;
use crate::bundle::schema::scoring::Scoring;
use crate::bundle::{builtin, schema};
use crate::fault::{Fault, Result, fault};

/// Each schema's name, which is that of its folder in a pack, and its text.
pub fn all() -> Vec<(&'static str, String)> {
    let kinds = schema::kinds().into_iter().filter(|kind| kind.in_packs);
    let mut schemas: Vec<(&str, String)> = kinds
        .map(|kind| {
            let name = kind.place.trim_end_matches(".yaml").rsplit('/').find(|part| !part.is_empty());
            let mut schema = (kind.json_schema)().to_value();
            if kind.place == Scoring::PLACE {
                as_overlay(&mut schema);
            }
            let text = serde_json::to_string_pretty(&schema).unwrap_or_default();
            (name.unwrap_or(kind.place), text + "\n")
        })
        .collect();
    schemas.sort();
    schemas
}

/// A pack gives only the scoring numbers that it changes, and only in some sections.
fn as_overlay(schema: &mut serde_json::Value) {
    let open = &builtin::one::<Restyling>().numbers;
    schema["properties"]
        .as_object_mut()
        .into_iter()
        .for_each(|keys| keys.retain(|key, _| open.contains(key)));
    schema.as_object_mut().map(|keys| keys.shift_remove("required"));
    for section in ["Attempts", "Checkpoints", "Answers", "Levels"] {
        schema["$defs"][section].as_object_mut().map(|keys| keys.shift_remove("required"));
    }
}

/// The schema with this name, in the singular or the plural.
pub fn one(name: &str) -> Result<String> {
    let (schemas, wanted) = (all(), name.to_lowercase());
    let found = schemas.iter().find(|(known, _)| known.trim_end_matches('s') == wanted.trim_end_matches('s'));
    let names: Vec<&str> = schemas.iter().map(|(name, _)| *name).collect();
    found.map(|(_, text)| text.clone()).ok_or_else(|| fault!("schema.unknown", name = name, names = names))
}

pub fn write(folder: &Path) -> Result<()> {
    let written = std::fs::create_dir_all(folder).and_then(|()| {
        all()
            .into_iter()
            .try_for_each(|(name, text)| std::fs::write(folder.join(format!("{name}.json")), text))
    });
    written.map_err(|error| Fault::writing(folder, &error))
}

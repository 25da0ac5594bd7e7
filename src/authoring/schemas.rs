//! JSON Schemas of the files that a pack may hold, for completion in an editor.

use std::path::Path;

use crate::bundle::schema;
use crate::fault::{Fault, Result, fault};

/// Each schema's name, which is that of its folder in a pack, and its text.
pub fn all() -> Vec<(&'static str, String)> {
    let kinds = schema::kinds().into_iter().filter(|kind| kind.in_packs);
    let mut schemas: Vec<(&str, String)> = kinds
        .map(|kind| {
            let name = kind.place.trim_end_matches(".yaml").rsplit('/').find(|part| !part.is_empty());
            let text = serde_json::to_string_pretty(&(kind.json_schema)()).unwrap_or_default();
            (name.unwrap_or(kind.place), text + "\n")
        })
        .collect();
    schemas.sort();
    schemas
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

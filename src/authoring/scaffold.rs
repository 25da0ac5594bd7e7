//! Starts a pack that already works.

use std::path::Path;

use serde::Serialize;

use crate::authoring::schemas;
use crate::bundle::builtin;
use crate::fault::{Fault, Result, fault};
use crate::practice::tree;

const SCAFFOLD: &str = "templates/scaffold/";

#[derive(Serialize)]
pub struct Scaffolded {
    pub folder: String,
    pub files: Vec<&'static str>,
}

/// Writes the pack into a folder that is new, or empty but for hidden files such as `.git`.
pub fn create(folder: &Path) -> Result<Scaffolded> {
    let shown = folder.to_string_lossy().into_owned();
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    if folder.is_file() || entries.any(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        return Err(fault!("new.not_empty", folder = shown));
    }
    std::fs::create_dir_all(folder).map_err(|error| Fault::writing(folder, &error))?;
    let mut files = Vec::new();
    for path in builtin::paths_under(SCAFFOLD) {
        let (name, text) = (path.trim_start_matches(SCAFFOLD), builtin::source(path).unwrap_or_default());
        tree::write(folder, Path::new(name), text.as_bytes())
            .map_err(|error| Fault::writing(folder, &error))?;
        files.push(name);
    }
    schemas::write(&folder.join("schemas"))?;
    Ok(Scaffolded { folder: shown, files })
}

//! Starts a pack that already works.

use std::path::Path;

use serde::Serialize;

use crate::authoring::schemas;
use crate::bundle::builtin;
use crate::bundle::installed::folder_name;
use crate::fault::{Fault, Result, fault};
use crate::practice::tree;

const SCAFFOLD: &str = "templates/scaffold/";

#[derive(Serialize)]
pub struct Scaffolded {
    pub folder: String,
    pub files: Vec<&'static str>,
}

fn id_from(name: &str) -> String {
    let name = name.to_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let lead = words.first().is_none_or(|it| it.starts_with(char::is_numeric)).then_some("pack");
    lead.into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(40).collect()
}

/// Writes the pack into a folder that is new, or empty but for hidden files such as `.git`.
pub fn create(folder: &Path) -> Result<Scaffolded> {
    let shown = folder.to_string_lossy().into_owned();
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    if folder.is_file() || entries.any(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        return Err(fault!("new.not_empty", folder = shown));
    }
    std::fs::create_dir_all(folder).map_err(|error| Fault::writing(folder, &error))?;
    let id = id_from(&folder_name(&dunce::canonicalize(folder).unwrap_or_default()));
    let mut files = Vec::new();
    for path in builtin::paths_under(SCAFFOLD) {
        let (name, text) = (path.trim_start_matches(SCAFFOLD), builtin::source(path).unwrap_or_default());
        let text = text.replace("PACK-ID", &id);
        tree::write(folder, Path::new(name), text.as_bytes())
            .map_err(|error| Fault::writing(folder, &error))?;
        files.push(name);
    }
    schemas::write(&folder.join("schemas"))?;
    Ok(Scaffolded { folder: shown, files })
}

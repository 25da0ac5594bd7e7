//! The bundle that `build.rs` compiled. Nothing is parsed until it is asked for.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use include_dir::{Dir, DirEntry, File, include_dir};
use serde::de::DeserializeOwned;

use crate::bundle::compile::{self, Index, Names};
use crate::bundle::document::Document;
use crate::bundle::needs::Need;

static BUNDLE: Dir<'static> = include_dir!("$OUT_DIR/bundle");

/// A template, script or static file, by its path in the repository.
pub fn source(path: &str) -> Option<&'static str> {
    file(path)?.contents_utf8()
}

fn file(path: &str) -> Option<&'static File<'static>> {
    // Binary search, because `Dir::get_file` scans every entry and so pages in the whole bundle.
    let mut dir = &BUNDLE;
    for (end, _) in path.match_indices('/') {
        dir = child(dir, &path[..end])?.as_dir()?;
    }
    child(dir, path)?.as_file()
}

/// A folder's entries are in the order of their paths.
fn child(dir: &'static Dir, path: &str) -> Option<&'static DirEntry<'static>> {
    let found = dir.entries().binary_search_by(|entry| entry.path().as_os_str().cmp(path.as_ref())).ok()?;
    dir.entries().get(found)
}

/// The paths of all files under `folder`, at any depth.
pub fn paths_under(folder: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    let mut pending: Vec<&Dir<'static>> = BUNDLE.get_dir(folder.trim_end_matches('/')).into_iter().collect();
    while let Some(dir) = pending.pop() {
        found.extend(dir.files().filter_map(|file| file.path().to_str()));
        pending.extend(dir.dirs());
    }
    found.sort_unstable();
    found
}

/// Parses a compiled file once, and keeps it for the life of the process.
fn parsed<T: DeserializeOwned + Send + Sync + 'static>(path: &str) -> Option<&'static T> {
    static PARSED: Mutex<BTreeMap<String, &'static (dyn Any + Send + Sync)>> = Mutex::new(BTreeMap::new());
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = parsed.get(path) {
        return known.downcast_ref();
    }
    let value: &'static T = Box::leak(Box::new(serde_json::from_str::<T>(source(path)?).ok()?));
    parsed.insert(path.to_owned(), value);
    Some(value)
}

pub(super) fn index<T: Document>() -> Option<&'static Index> {
    parsed(&compile::index_path(T::PLACE))
}

/// The document whose `PLACE` is a single file.
pub fn one<T: Document>() -> &'static T {
    parsed(T::PLACE).expect("the build compiled this file from the same type")
}

/// Every built-in document of a kind, in the order of their paths.
pub fn all<T: Document>() -> impl Iterator<Item = &'static T> {
    index::<T>().into_iter().flat_map(|index| &index.paths).filter_map(|path| parsed(path))
}

/// The built-in documents of a kind that list `key`.
pub fn find<T: Document>(key: &str) -> impl Iterator<Item = &'static T> + use<T> {
    let found = index::<T>().and_then(|index| Some((index, index.keys.get(key)?)));
    found.into_iter().flat_map(|(index, hits)| hits.iter().filter_map(|hit| parsed(index.paths.get(*hit)?)))
}

/// Every id that built-in content defines.
pub fn names() -> &'static Names {
    parsed(compile::NAMES_PATH).expect("the build always writes the names")
}

/// Validates and compiles a pack, against the built-in content.
pub fn compile_pack(folder: &std::path::Path) -> compile::Compiled {
    compile::folder(folder, compile::Scope::Pack(names(), source))
}

/// The templates, script functions and error messages that this build's source names.
pub fn needs() -> &'static [Need] {
    parsed::<Vec<Need>>(compile::NEEDS_PATH).expect("the build always writes the needs")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_found_by_its_path_and_nothing_else_is() {
        let paths: Vec<&str> = compile::FOLDERS.into_iter().flat_map(paths_under).collect();
        assert!(paths.contains(&"templates/cards/run.md"));
        for path in paths {
            assert_eq!(file(path), BUNDLE.get_file(path));
        }
        for path in
            ["", "templates", "templates/", "templates//cards/run.md", "templates/../templates/cards/run.md"]
        {
            assert_eq!(source(path), None, "{path}");
        }
    }
}

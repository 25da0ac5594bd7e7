//! Puts a pack's folder in place, and sets earlier ones aside.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::practice::tree::{self, Scratch};

/// Where removed and replaced packs go. Its dot keeps it from being read as a pack.
const SHELF: &str = ".earlier";

/// Writes to a scratch folder and renames it, so that a failure leaves the installed version in place.
/// Returns where `replaced` was moved.
pub fn put(
    target: &Path,
    replaced: Option<&Path>,
    files: &BTreeMap<String, String>,
) -> io::Result<Option<PathBuf>> {
    if holds_just(target, files) {
        return Ok(None);
    }
    let scratch = Scratch::within(&tree::make_folders(target.parent().unwrap_or(target), Path::new(SHELF))?)?;
    let new = tree::make_folders(scratch.path(), Path::new("new"))?;
    tree::write_files(&new, files)?;
    let replaced = replaced.unwrap_or(target);
    let earlier = replaced.symlink_metadata().is_ok().then(|| set_aside(replaced)).transpose()?;
    fs::rename(&new, target).inspect_err(|_| {
        let _ = earlier.as_ref().map(|earlier| fs::rename(earlier, replaced));
    })?;
    Ok(earlier)
}

/// Whether the folder has these files and no others.
fn holds_just(folder: &Path, files: &BTreeMap<String, String>) -> bool {
    let is_same = |(path, text): (&String, &String)| {
        fs::read(folder.join(path)).is_ok_and(|found| found == text.as_bytes())
    };
    files.iter().all(is_same)
        && tree::list(folder).values().filter(|entry| !entry.is_dir).count() == files.len()
}

/// Moves an installed pack to a new numbered folder in `SHELF`. Nothing there is ever deleted, because it may
/// be the author's only copy.
pub fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let shelf = folder.with_file_name(SHELF);
    fs::create_dir_all(&shelf)?;
    let taken =
        shelf.read_dir()?.flatten().filter_map(|entry| entry.file_name().to_str()?.parse::<u64>().ok());
    let slot = shelf.join(taken.max().unwrap_or(0).saturating_add(1).to_string());
    fs::create_dir(&slot)?;
    let aside = slot.join(folder.file_name().unwrap_or_default());
    // Moving a relative symlink breaks it, so report its target instead.
    let linked = folder.is_symlink().then(|| dunce::canonicalize(folder).ok()).flatten();
    fs::rename(folder, &aside)?;
    Ok(linked.unwrap_or(aside))
}

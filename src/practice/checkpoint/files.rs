//! Checks whose subject is a path.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::io;
use std::path::Path;

use crate::bundle::schema::checkpoint::Check;
use crate::practice::checkpoint::Found;
use crate::practice::{consent, tree};

const MAX_BYTES: u64 = 16 << 20;

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn inspect(path: &Path, is_right_kind: fn(&Metadata) -> bool, check: &Check) -> Result<(), Found> {
    let metadata = path
        .metadata()
        .map_err(|error| if is_absence(&error) { Found::Missing } else { Found::trouble(&error) })?;
    if !is_right_kind(&metadata) {
        return Err(Found::OtherKind);
    }
    let Some(mode) = tree::mode(&metadata) else {
        return Ok(());
    };
    // Folders inherit the setgid bit, so compare the special bits only if the check gives four digits.
    let is_mode = |wanted: &String| {
        u32::from_str_radix(wanted, 8) == Ok(if wanted.len() > 3 { mode } else { mode & 0o777 })
    };
    let is_right = check.mode.as_ref().is_none_or(is_mode)
        && check.executable.is_none_or(|wanted| wanted == (mode & 0o100 != 0));
    if is_right { Ok(()) } else { Err(Found::Mode { mode: format!("{mode:03o}") }) }
}

pub fn file(path: &Path, check: &Check) -> Result<String, Found> {
    inspect(path, Metadata::is_file, check)?;
    if !check.is_read() {
        return Ok(String::new());
    }
    let read = crate::sys::text::read(path, MAX_BYTES).or_else(|error| match error.kind() {
        io::ErrorKind::InvalidData => {
            fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        }
        _ => Err(error),
    });
    read.map_err(|error| Found::trouble(&error))
}

pub fn folder(path: &Path, check: &Check) -> Result<String, Found> {
    inspect(path, Metadata::is_dir, check)?;
    if !check.is_read() {
        return Ok(String::new());
    }
    let entries = path.read_dir().map_err(|error| Found::trouble(&error))?.flatten();
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    // The Finder leaves this in any folder that it shows.
    names.retain(|name| name != ".DS_Store");
    names.sort_unstable();
    Ok(names.join("\n"))
}

/// A line for each entry at any depth: its path, a tab, and what it holds. Git's own files are left out.
pub fn whole_tree(folder: &Path) -> Result<String, Found> {
    let mut listing = folder.is_dir().then(|| tree::list(folder)).ok_or(Found::Missing)?;
    listing.retain(|path, _| !path.iter().any(|part| part == ".git" || part == ".DS_Store"));
    let line = |(path, entry): (&std::path::PathBuf, &tree::Entry)| {
        let whole = folder.join(path);
        let content = match whole.read_link() {
            Ok(target) => format!("link {}", target.display()),
            Err(_) if entry.is_file && entry.len <= MAX_BYTES => {
                consent::digest(&fs::read(&whole).unwrap_or_default())
            }
            Err(_) => format!("other {}", if entry.is_file { entry.len } else { 0 }),
        };
        format!("{}\t{content}\n", path.to_string_lossy().replace(['\n', '\t'], "?"))
    };
    Ok(listing.iter().map(line).collect())
}

/// The first way in which one `whole_tree` differs from another.
pub fn difference(wanted: &str, found: &str) -> Option<Found> {
    let [wanted, found]: [BTreeMap<&str, &str>; 2] =
        [wanted, found].map(|text| text.lines().filter_map(|line| line.split_once('\t')).collect());
    let path = found.keys().chain(wanted.keys()).find(|path| wanted.get(*path) != found.get(*path))?;
    let (is_wanted, is_there) = (wanted.contains_key(path), found.contains_key(path));
    Some(Found::Differs { path: (*path).to_owned(), is_wanted, is_there })
}

pub fn absent(path: &Path) -> Result<String, Found> {
    match path.symlink_metadata() {
        Ok(_) => Err(Found::Present),
        Err(error) if is_absence(&error) => Ok(String::new()),
        Err(error) => Err(Found::trouble(&error)),
    }
}

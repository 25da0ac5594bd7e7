//! Checks whose subject is a path.

use std::fs::{self, Metadata};
use std::io;
use std::path::Path;

use crate::bundle::schema::checkpoint::Check;
use crate::practice::checkpoint::{Found, text};
use crate::practice::tree;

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
    if !text::is_read(check) {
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
    if !text::is_read(check) {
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

pub fn absent(path: &Path) -> Result<String, Found> {
    match path.symlink_metadata() {
        Ok(_) => Err(Found::Present),
        Err(error) if is_absence(&error) => Ok(String::new()),
        Err(error) => Err(Found::trouble(&error)),
    }
}

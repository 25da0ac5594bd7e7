//! Mends practice whose home has moved. Virtual environments, git remotes and exported variables hold full paths.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};

use walkdir::WalkDir;

use crate::practice::folder::isolation;
use crate::practice::folder::marker::Places;
use crate::sys::text;

/// A larger file is data, and not a script or a setting.
const LARGEST: u64 = 2 << 20;

/// Mends every track's folder in a home.
pub fn all(home: &Path) {
    let Ok(practice) = dunce::canonicalize(home.join("practice")) else { return };
    for entry in practice.join(".state").read_dir().into_iter().flatten().flatten() {
        let places = Places::within(&practice, entry.file_name().as_ref());
        if let Ok(_lock) = places.lock() {
            follow(&places);
        }
    }
}

/// The private git configuration names the place where it was written, so it is mended last. A file that cannot be
/// mended is left, as a reset lays the step out afresh.
pub(super) fn follow(places: &Places) {
    let config = places.private.join("gitconfig");
    let Some((old, new)) = written_under(&config).zip(places.root.parent().and_then(Path::to_str)) else {
        return;
    };
    let plain = [&old, new].map(|folder| format!("{folder}{MAIN_SEPARATOR}"));
    if plain[0] == plain[1] {
        return;
    }
    let folders = [&places.root, &places.private].into_iter().filter(|folder| !folder.is_symlink());
    for entry in folders.flat_map(WalkDir::new).flatten().filter(|entry| entry.path() != config) {
        let _ = if entry.path_is_symlink() {
            relink(entry.path(), &plain)
        } else {
            rewrite(entry.path(), &plain)
        };
    }
    let quoted = plain.map(isolation::quoted);
    for file in [places.marker_path(), config] {
        let _ = rewrite(&file, &quoted);
    }
}

/// The `practice` folder that the configuration's own paths are under.
fn written_under(config: &Path) -> Option<String> {
    let config = text::read(config, LARGEST).ok()?;
    let value = config.lines().find_map(|line| line.trim().strip_prefix("attributesFile = "))?;
    let path = value.trim_matches('"').replace("\\\"", "\"").replace("\\\\", "\\");
    Some(path.rsplit_once(&format!("{MAIN_SEPARATOR}.state{MAIN_SEPARATOR}"))?.0.to_owned())
}

/// Keeps the file's time, which `make` and the checks go by.
fn rewrite(path: &Path, [old, new]: &[String; 2]) -> io::Result<()> {
    let metadata = path.symlink_metadata()?;
    if !metadata.is_file() || metadata.len() > LARGEST {
        return Ok(());
    }
    let content = fs::read_to_string(path)?;
    if !content.contains(old) || content.contains('\0') {
        return Ok(());
    }
    let mut content = content.replace(old, new);
    // The kernel ends an interpreter's path at a space.
    if let Some(rest) = content.strip_prefix(&format!("#!{new}")).filter(|_| new.contains(' ')) {
        let (program, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        content = format!("#!/usr/bin/env -S \"{new}{program}\"{rest}");
    }
    let mut file = File::create(path)?;
    file.write_all(content.as_bytes()).and_then(|()| file.set_modified(metadata.modified()?))
}

#[cfg(unix)]
fn relink(link: &Path, [old, new]: &[String; 2]) -> io::Result<()> {
    let target = fs::read_link(link)?;
    let Ok(rest) = target.strip_prefix(old) else { return Ok(()) };
    fs::remove_file(link).and_then(|()| std::os::unix::fs::symlink(Path::new(new).join(rest), link))
}

/// A backup restores no links here.
#[cfg(not(unix))]
fn relink(_: &Path, _: &[String; 2]) -> io::Result<()> {
    Ok(())
}

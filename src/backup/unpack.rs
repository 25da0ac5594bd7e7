//! Reads a backup, trusting nothing in it.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use serde_json::Value;
use zip::ZipArchive;

use crate::backup::{FORMAT, Item, Kind, MANIFEST, MAX_BYTES, MAX_ITEMS, Manifest, stays_behind};
use crate::fault::{Fault, Result, fault};
use crate::sys::files;
use crate::sys::paths::{is_plain_name, shown};

const MAX_MANIFEST: u64 = 64 << 20;

pub struct Archive {
    pub zip: ZipArchive<BufReader<File>>,
    pub manifest: Manifest,
}

pub fn too_large() -> Fault {
    fault!("backup.too_large", gibibytes = MAX_BYTES >> 30, items = MAX_ITEMS)
}

pub fn open(path: &Path) -> Result<Archive> {
    let invalid = |cause: String| fault!("backup.invalid", path = shown(path), cause = cause);
    let unreadable = |error: io::Error| Fault::reading(path, &error);
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(fault!("backup.foreign", path = shown(path)));
    }
    let file = BufReader::new(File::open(path).map_err(unreadable)?);
    let mut zip = ZipArchive::new(file).map_err(|error| invalid(error.to_string()))?;
    let listing = zip.by_name(MANIFEST).map_err(|_| fault!("backup.foreign", path = shown(path)))?;
    let listing: Value = serde_json::from_reader(BufReader::new(listing.take(MAX_MANIFEST)))
        .map_err(|error| invalid(error.to_string()))?;
    if listing["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return Err(fault!("backup.newer", path = shown(path)));
    }
    let manifest: Manifest = serde_json::from_value(listing).map_err(|error| invalid(error.to_string()))?;
    check(&manifest.items).map_err(|fault| invalid(fault.cause()))?;
    Ok(Archive { zip, manifest })
}

/// Each path must be unique, and its parent must be a folder listed earlier. That stops an item from escaping
/// the home through `..` or a symlink.
fn check(items: &[Item]) -> Result<()> {
    let (mut folders, mut seen, mut bytes) = (HashSet::new(), HashSet::new(), 0u64);
    for item in items {
        let (parent, name) =
            item.path.rsplit_once('/').map_or((None, &*item.path), |(it, name)| (Some(it), name));
        let at_top = || !stays_behind(name) && !matches!(item.kind, Kind::Link { .. });
        if !is_plain_name(name)
            || !parent.map_or_else(at_top, |parent| folders.contains(parent))
            || !seen.insert(&item.path)
        {
            return Err(fault!("backup.bad_path", name = item.path));
        }
        match item.kind {
            Kind::Folder => _ = folders.insert(item.path.as_str()),
            Kind::File { size, .. } => bytes = bytes.saturating_add(size),
            Kind::Link { .. } => {}
        }
    }
    if items.len() > MAX_ITEMS || bytes > MAX_BYTES { Err(too_large()) } else { Ok(()) }
}

impl Archive {
    /// Symlinks are created last, so that no file is written through one on a case-insensitive file system.
    pub fn extract(&mut self, path: &Path, into: &Path) -> Result<()> {
        for item in &self.manifest.items {
            let target = into.join(&item.path);
            match item.kind {
                Kind::Folder => files::private_dir(&target)?,
                Kind::File { size, mode, modified } => {
                    let mode = if item.path.contains('/') { mode } else { 0o600 };
                    let file =
                        extract_file(&mut self.zip, item, size, &target).map_err(|error| match error {
                            Trouble::Archive(cause) => {
                                fault!("backup.invalid", path = shown(path), cause = cause)
                            }
                            Trouble::Disk(error) => Fault::writing(&target, &error),
                        })?;
                    let stamped = file.set_modified(modified.0.into()).and_then(|()| set_mode(&file, mode));
                    stamped.map_err(|error| Fault::writing(&target, &error))?;
                }
                Kind::Link { .. } => {}
            }
        }
        #[cfg(unix)]
        for item in &self.manifest.items {
            if let Kind::Link { target } = &item.kind {
                let link = into.join(&item.path);
                std::os::unix::fs::symlink(target, &link).map_err(|error| Fault::writing(&link, &error))?;
            }
        }
        Ok(())
    }
}

pub enum Trouble {
    Archive(String),
    Disk(io::Error),
}

/// Reading to the end checks the entry's CRC.
pub fn extract_file(
    zip: &mut ZipArchive<BufReader<File>>,
    item: &Item,
    size: u64,
    target: &Path,
) -> Result<File, Trouble> {
    let spoilt = || Trouble::Archive(fault!("backup.bad_file", name = item.path).cause());
    let mut entry = zip.by_name(&item.name_in_zip()).map_err(|_| spoilt())?.take(size + 1);
    let mut file = File::create_new(target).map_err(Trouble::Disk)?;
    match io::copy(&mut entry, &mut file) {
        Ok(copied) if copied == size => {}
        Err(error) if error.raw_os_error().is_some() => return Err(Trouble::Disk(error)),
        _ => return Err(spoilt()),
    }
    // Skip the sync for practice files: there can be thousands, and they can be recreated.
    if !item.path.starts_with("practice/") {
        file.sync_all().map_err(Trouble::Disk)?;
    }
    Ok(file)
}

#[cfg(unix)]
fn set_mode(file: &File, mode: u32) -> io::Result<()> {
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(mode & 0o777))
}

#[cfg(not(unix))]
fn set_mode(_: &File, _: u32) -> io::Result<()> {
    Ok(())
}

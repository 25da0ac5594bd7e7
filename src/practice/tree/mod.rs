//! Writes, lists, copies and clears a folder, and never follows a link out of it.

mod copies;
mod differences;
mod states;

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

pub use copies::{Entry, Listing, copy, list, revert};
pub use differences::{Difference, What, differences};
pub use states::{Shelf, State};

use crate::bundle::schema::common::Files;

const OWNER_ALL: u32 = 0o700;

/// Unix permissions, or `None` where there are none.
pub fn mode(metadata: &Metadata) -> Option<u32> {
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::mode(metadata) & 0o7777);
    #[cfg(not(unix))]
    return Some(metadata).and(None);
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
    Ok(())
}

/// Removes a file, link or folder, if there is one.
pub fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Ok(metadata) if metadata.is_dir() => fs::remove_dir_all(path).or_else(|_| {
            clear(path)?;
            fs::remove_dir(path)
        }),
        // Windows removes a link to a folder as a folder.
        _ => fs::remove_file(path).or_else(|error| fs::remove_dir(path).map_err(|_| error)),
    }
}

/// Makes `path` a real folder that its owner can use, replacing whatever else is there.
pub fn make_folder(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(metadata) if metadata.is_dir() => match mode(&metadata) {
            Some(mode) if mode & OWNER_ALL != OWNER_ALL => set_mode(path, mode | OWNER_ALL),
            _ => Ok(()),
        },
        _ => remove(path).and_then(|()| fs::create_dir(path)),
    }
}

/// Empties or creates a folder. An existing one is kept, so that a shell inside it keeps a valid cwd.
pub fn clear(folder: &Path) -> io::Result<()> {
    make_folder(folder)?;
    folder.read_dir()?.try_for_each(|entry| remove(&entry?.path()))
}

/// Moves everything in one folder to another.
pub fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    for entry in from.read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            // Renaming a folder needs write permission on it.
            make_folder(&entry.path())?;
        }
        fs::rename(entry.path(), to.join(entry.file_name()))?;
    }
    Ok(())
}

fn parts(relative: &Path) -> io::Result<Vec<&std::ffi::OsStr>> {
    let named = relative.components().filter(|part| *part != Component::CurDir);
    named
        .map(|part| match part {
            Component::Normal(name) => Ok(name),
            _ => Err(io::Error::new(io::ErrorKind::InvalidInput, "the path leads out of its folder")),
        })
        .collect()
}

/// Makes each part of `relative` a real folder under `root`.
pub fn make_folders(root: &Path, relative: &Path) -> io::Result<PathBuf> {
    parts(relative)?.into_iter().try_fold(root.to_owned(), |parent, name| {
        let folder = parent.join(name);
        make_folder(&folder).map(|()| folder)
    })
}

/// The path under `root`, if it exists and no part of it is a link.
pub fn real_path(root: &Path, relative: &Path) -> Option<PathBuf> {
    parts(relative).ok()?.into_iter().try_fold(root.to_owned(), |parent, name| {
        Some(parent.join(name)).filter(|path| path.symlink_metadata().is_ok_and(|found| !found.is_symlink()))
    })
}

/// Writes a new file under `root`. What was there is unlinked first, so no link is written through.
pub fn write(root: &Path, relative: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = relative.file_name().ok_or(io::ErrorKind::InvalidInput)?;
    let path = make_folders(root, relative.parent().unwrap_or(relative))?.join(name);
    remove(&path)?;
    File::create_new(&path)?.write_all(bytes)?;
    Ok(path)
}

pub fn write_files(root: &Path, files: &Files) -> io::Result<()> {
    files.iter().try_for_each(|(path, text)| match path.ends_with('/') {
        true => make_folders(root, Path::new(path)).map(drop),
        false => write(root, Path::new(path), text.as_bytes()).map(drop),
    })
}

/// A temporary folder that is removed whatever has been done to the permissions in it.
pub struct Scratch {
    path: PathBuf,
}

impl Scratch {
    pub fn within(parent: &Path) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("miyagi-").tempdir_in(parent)?.keep();
        set_mode(&folder, OWNER_ALL)?;
        Ok(Self { path: dunce::canonicalize(folder)? })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = remove(&self.path);
    }
}

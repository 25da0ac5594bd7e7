//! Lists a folder, copies it, and puts it back as it was.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::fault::fault;
use crate::practice::tree::{OWNER_ALL, clear, mode, remove, set_mode};

pub(super) const MAX_ENTRIES: usize = 50_000;
const MAX_BYTES: u64 = 512 << 20;

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has inodes"))]
fn inode(metadata: &Metadata) -> u64 {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::ino(metadata);
    #[cfg(not(unix))]
    0
}

/// Restores the owner's permissions while `work` runs, since a learner may have removed them.
fn with_access<T>(path: &Path, metadata: &Metadata, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let needed = if metadata.is_dir() { OWNER_ALL } else { 0o400 };
    let Some(mode) = mode(metadata).filter(|mode| mode & needed != needed) else {
        return work();
    };
    set_mode(path, mode | needed)?;
    let result = work();
    set_mode(path, mode).and(result)
}

/// Enough about an entry to tell that it has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub is_file: bool,
    pub is_dir: bool,
    pub len: u64,
    pub mode: Option<u32>,
    pub(super) modified: Option<SystemTime>,
    /// Tells apart two files of one size and date that have swapped names.
    pub(super) inode: u64,
}

pub type Listing = BTreeMap<PathBuf, Entry>;

/// Everything that can be read under a folder, by relative path. It stops just past the limit.
pub fn list(root: &Path) -> Listing {
    let entries = walkdir::WalkDir::new(root).min_depth(1).into_iter().take(MAX_ENTRIES + 1).flatten();
    entries
        .filter_map(|entry| {
            let found = entry.path().symlink_metadata().ok()?;
            let (is_file, is_dir, modified) = (found.is_file(), found.is_dir(), found.modified().ok());
            let listed = Entry {
                is_file,
                is_dir,
                len: found.len(),
                mode: mode(&found),
                modified,
                inode: inode(&found),
            };
            Some((entry.path().strip_prefix(root).ok()?.to_owned(), listed))
        })
        .collect()
}

/// Copies what is in one folder into another, with modes, times and links. Pipes and sockets are left out.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    Budget { entries: MAX_ENTRIES, bytes: MAX_BYTES }.copy_contents(from, to)
}

/// Undoes what has changed in `folder` since it was listed as `was`, from a `copy` of it then.
pub fn revert(folder: &Path, was: &Listing, copy: &Path) -> io::Result<()> {
    let now = list(folder);
    let is_shut =
        |entry: &Entry| entry.is_dir && entry.mode.is_some_and(|mode| mode & OWNER_ALL != OWNER_ALL);
    if now.values().chain(was.values()).any(is_shut) {
        return clear(folder).and_then(|()| self::copy(copy, folder));
    }
    let is_kept = |old: &Entry, new: &Entry| old == new || (old.is_dir && new.is_dir && old.mode == new.mode);
    let mut changed =
        now.iter().rev().filter(|(path, new)| !was.get(*path).is_some_and(|old| is_kept(old, new)));
    changed.try_for_each(|(path, _)| remove(&folder.join(path)))?;
    // A parent comes before its children, and is copied with them.
    let mut gone = was.keys().filter(|path| folder.join(path).symlink_metadata().is_err());
    let mut budget = Budget { entries: MAX_ENTRIES, bytes: MAX_BYTES };
    gone.try_for_each(|path| match budget.copy_entry(&copy.join(path), &folder.join(path)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    })
}

struct Budget {
    entries: usize,
    bytes: u64,
}

impl Budget {
    fn copy_contents(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        for entry in from.read_dir()? {
            let entry = entry?;
            match self.copy_entry(&entry.path(), &to.join(entry.file_name())) {
                // A background command may remove a file meanwhile.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                result => result?,
            }
        }
        Ok(())
    }

    fn copy_entry(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let metadata = from.symlink_metadata()?;
        let left = self.entries.checked_sub(1).zip(self.bytes.checked_sub(metadata.len()));
        let cause =
            || fault!("practice.too_large", files = MAX_ENTRIES, mebibytes = MAX_BYTES >> 20).to_string();
        (self.entries, self.bytes) =
            left.ok_or_else(|| io::Error::new(io::ErrorKind::FileTooLarge, cause()))?;
        if metadata.is_symlink() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(from.read_link()?, to)?;
            return Ok(());
        } else if metadata.is_dir() {
            fs::create_dir(to)?;
            with_access(from, &metadata, || self.copy_contents(from, to))?;
            // Best effort: not every system can open a folder to set its modification time.
            let _ = File::open(to).and_then(|folder| folder.set_modified(metadata.modified()?));
        } else if metadata.is_file() {
            let mut copy = File::create_new(to)?;
            with_access(from, &metadata, || io::copy(&mut File::open(from)?, &mut copy))?;
            copy.set_modified(metadata.modified()?)?;
        } else {
            return Ok(());
        }
        mode(&metadata).map_or(Ok(()), |mode| set_mode(to, mode))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::{Scratch, make_folders, write_files};
    use super::*;

    #[test]
    fn reverting_undoes_every_kind_of_change() {
        let scratch = Scratch::within(&std::env::temp_dir()).unwrap();
        let [folder, kept] =
            ["folder", "kept"].map(|name| make_folders(scratch.path(), Path::new(name)).unwrap());
        let files = [("a", "1"), ("b", "2"), ("in/c", "3"), ("gone/d", "4")];
        write_files(&folder, &files.map(|(path, text)| (path.to_owned(), text.to_owned())).into()).unwrap();
        copy(&folder, &kept).unwrap();
        for change in [
            "mv a t; mv b a; mv t b; chmod 600 in/c; mkdir -p new/er",
            "mv gone in; ln -s in gone",
            "chmod 0 in",
        ] {
            let was = list(&folder);
            assert!(
                std::process::Command::new("sh")
                    .args(["-ec", change])
                    .current_dir(&folder)
                    .status()
                    .unwrap()
                    .success()
            );
            revert(&folder, &was, &kept).unwrap();
            let shape = |listing: Listing| {
                listing.into_iter().map(|(path, entry)| (path, entry.mode)).collect::<Vec<_>>()
            };
            assert_eq!(shape(list(&folder)), shape(was), "{change}");
            assert!(files.iter().all(|(path, text)| fs::read_to_string(folder.join(path)).unwrap() == *text));
        }
    }
}

//! A solution's changes to the practice files, without their content. A checkpoint must reject that.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::practice::tree::{self, Entry, Listing};

pub struct EmptyFiles {
    written: Vec<(PathBuf, Entry)>,
    removed: Vec<PathBuf>,
}

/// Lists the folder without git's own files, which a learner would not create by hand.
fn visible(root: &Path) -> Listing {
    let mut listing = tree::list(root);
    listing.retain(|path, _| !path.iter().any(|part| part.to_string_lossy().ends_with(".git")));
    listing
}

impl EmptyFiles {
    /// `None` if the solution put nothing into any file.
    pub fn between(before: &Path, after: &Path) -> Option<Self> {
        let (old, new) = (visible(before), visible(after));
        let is_written = |path: &PathBuf, entry: &Entry| match old.get(path) {
            Some(was) if entry.is_file && was != entry => {
                fs::read(before.join(path)).ok() != fs::read(after.join(path)).ok()
            }
            Some(_) => false,
            None => entry.is_file || entry.is_dir,
        };
        let removed = old.keys().filter(|path| !new.contains_key(*path)).cloned().collect();
        let written: Vec<_> = new.into_iter().filter(|(path, entry)| is_written(path, entry)).collect();
        written.iter().any(|(_, entry)| entry.is_file && entry.len > 0).then_some(Self { written, removed })
    }

    pub fn apply(&self, root: &Path) -> io::Result<()> {
        self.removed
            .iter()
            .filter_map(|path| tree::real_path(root, path))
            .try_for_each(|path| tree::remove(&path))?;
        self.written.iter().try_for_each(|(path, entry)| {
            if entry.is_dir {
                return tree::make_folders(root, path).map(drop);
            }
            let file = tree::write(root, path, b"")?;
            entry.mode.map_or(Ok(()), |mode| tree::set_mode(&file, mode))
        })
    }
}

//! Keeps states of a folder, each file's content once, and puts one back.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::practice::tree::copies::MAX_ENTRIES;
use crate::practice::tree::{Entry, list, make_folder, remove, set_mode};

const LARGEST_STATE: u64 = 128 << 20;
const LARGEST_SHELF: u64 = 512 << 20;
/// The largest file whose content is compared.
const LARGEST_READ: u64 = 1 << 20;
/// A file this new could change again and keep its size and date.
const CLOCK_GRAIN: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Folder,
    /// Where it is on the shelf, and its length.
    File(u64, u64),
    Link(PathBuf),
    /// A pipe, a socket, or a file that cannot be read.
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Kept {
    pub entry: Entry,
    pub content: Content,
    is_settled: bool,
}

#[derive(Clone, Debug, Default)]
pub struct State(pub(super) BTreeMap<PathBuf, Kept>);

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        let [these, those] =
            [self, other].map(|state| state.0.iter().map(|(path, it)| (path, &it.content, it.entry.mode)));
        these.eq(those)
    }
}

/// The contents of files. It has no name on disk, so it goes when the process does.
pub struct Shelf(File);

impl Shelf {
    pub fn within(folder: &Path) -> io::Result<Self> {
        tempfile::tempfile_in(folder).map(Self)
    }

    /// The folder as it is now. Only what has changed since `last` is read.
    pub fn take(&self, root: &Path, last: &State) -> io::Result<State> {
        let (listing, now) = (list(root), SystemTime::now());
        let size: u64 = listing.values().map(|entry| entry.len).sum();
        if listing.len() > MAX_ENTRIES || size > LARGEST_STATE || self.0.metadata()?.len() > LARGEST_SHELF {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut state = BTreeMap::new();
        for (path, entry) in listing {
            let (whole, old) = (root.join(&path), last.0.get(&path));
            let content = match old {
                Some(old) if old.is_settled && old.entry == entry => old.content.clone(),
                _ if entry.is_dir => Content::Folder,
                _ if entry.is_file => self.keep(&whole, &entry, old)?,
                _ => whole.read_link().map_or(Content::Other, Content::Link),
            };
            if entry.is_dir && entry.mode.is_some_and(|mode| mode & 0o500 != 0o500) {
                // What can no longer be listed has not been deleted.
                let hidden = last.0.iter().filter(|(inner, _)| inner.starts_with(&path));
                state.extend(hidden.map(|(inner, kept)| (inner.clone(), kept.clone())));
            }
            let is_settled = entry.modified.is_some_and(|modified| modified + CLOCK_GRAIN < now);
            state.insert(path, Kept { entry, content, is_settled });
        }
        Ok(State(state))
    }

    fn keep(&self, path: &Path, entry: &Entry, old: Option<&Kept>) -> io::Result<Content> {
        let old = old.filter(|old| old.entry.is_file && old.entry.len == entry.len);
        let Ok(mut file) = File::open(path) else {
            return Ok(old.map_or(Content::Other, |old| old.content.clone()));
        };
        let is_same = |old: &&Kept| match self.bytes(&old.content) {
            Some(bytes) => fs::read(path).is_ok_and(|now| now == bytes),
            None => old.entry.modified == entry.modified && old.content != Content::Other,
        };
        if let Some(old) = old.filter(is_same) {
            return Ok(old.content.clone());
        }
        let start = (&self.0).seek(SeekFrom::End(0))?;
        Ok(Content::File(start, io::copy(&mut (&mut file).take(entry.len), &mut &self.0)?))
    }

    /// A small file's content.
    pub(super) fn bytes(&self, content: &Content) -> Option<Vec<u8>> {
        let (&Content::File(start, length @ ..=LARGEST_READ), mut bytes) = (content, Vec::new()) else {
            return None;
        };
        (&self.0)
            .seek(SeekFrom::Start(start))
            .and_then(|_| (&self.0).take(length).read_to_end(&mut bytes))
            .ok()?;
        Some(bytes)
    }

    /// Whether any small file or link holds this path, and so would lead out of a copy of the folder.
    pub fn mentions(&self, state: &State, path: &Path) -> bool {
        state.0.values().any(|kept| match &kept.content {
            Content::Link(target) => target.starts_with(path),
            other => self
                .bytes(other)
                .is_some_and(|it| String::from_utf8_lossy(&it).contains(&*path.to_string_lossy())),
        })
    }

    /// Makes a folder that is as `now` be as `wanted`.
    pub fn put_back(&self, root: &Path, now: &State, wanted: &State) -> io::Result<()> {
        let is_in =
            |state: &State, path, kept: &Kept| state.0.get(path).is_some_and(|it| it.content == kept.content);
        for (path, kept) in &now.0 {
            match kept.content {
                _ if !is_in(wanted, path, kept) && is_real(root, path) => remove(&root.join(path))?,
                Content::Folder if is_real(root, path) => make_folder(&root.join(path))?,
                _ => {}
            }
        }
        for (path, kept) in
            wanted.0.iter().filter(|(path, kept)| !is_in(now, path, kept) && is_real(root, path))
        {
            let path = root.join(path);
            match &kept.content {
                Content::Folder => fs::create_dir(path)?,
                &Content::File(start, length) => {
                    let mut file = File::create_new(path)?;
                    (&self.0).seek(SeekFrom::Start(start))?;
                    io::copy(&mut (&self.0).take(length), &mut file)?;
                    kept.entry.modified.map_or(Ok(()), |modified| file.set_modified(modified))?;
                }
                #[cfg(unix)]
                Content::Link(target) => std::os::unix::fs::symlink(target, path)?,
                _ => {}
            }
        }
        // A folder's mode may shut us out of it, so its entries come first.
        let with_modes = wanted
            .0
            .iter()
            .rev()
            .filter(|(_, kept)| matches!(kept.content, Content::Folder | Content::File(..)));
        with_modes
            .filter_map(|(path, kept)| super::real_path(root, path).zip(kept.entry.mode))
            .try_for_each(|(path, mode)| set_mode(&path, mode))
    }
}

/// Whether the way to a path is all folders, and has no link that could lead out of `root`.
fn is_real(root: &Path, path: &Path) -> bool {
    path.parent().and_then(|parent| super::real_path(root, parent)).is_some_and(|parent| parent.is_dir())
}

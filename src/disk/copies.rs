//! Plain copies of what a line replaces, in `MIYAGI_HOME/kept/`, a folder for each line.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use serde::Serialize;
use tempfile::TempDir;

use crate::disk::AtRisk;
use crate::disk::at_risk::Risk;
use crate::fault::{Result, fault};
use crate::sys::{clock, files};

const FOLDER: &str = "kept";
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const MAX_BYTES: u64 = 1 << 30;
/// Each followed file holds a descriptor open. Past this many, a moved file's copy is always kept.
const MAX_FOLLOWED: usize = 128;
const EXAMPLES: usize = 5;

/// Copies made before a line runs. Dropping this without calling `settle` deletes them.
#[derive(Default)]
pub struct Copies {
    folder: Option<TempDir>,
    files: Vec<Copy>,
}

struct Copy {
    original: PathBuf,
    copy: PathBuf,
    risk: Risk,
    /// An open handle on the original, which follows it through a rename.
    followed: Option<fs::File>,
}

/// What the card says of the copies that are left.
#[derive(Debug, Serialize)]
pub struct Kept {
    /// The path of the copy or, if there are several, of their folder.
    pub place: String,
    pub count: usize,
    /// The first few, by name.
    pub examples: Vec<String>,
}

impl Copies {
    /// Fails if a file that needs a copy cannot have one, unless a person has `agreed` to go without.
    pub fn make(at_risk: &AtRisk, home: &Path, cwd: &Path, agreed: bool) -> Result<Self> {
        let mut copies = Self::default();
        let holds_all = |folder: &&Path| at_risk.files.keys().all(|file| file.starts_with(folder));
        let base = cwd.ancestors().find(holds_all).unwrap_or(Path::new(""));
        for (original, risk) in &at_risk.files {
            match copies.add(original, base, home) {
                Ok(copy) => {
                    let follows = cfg!(unix) && risk.is_followed && copies.files.len() < MAX_FOLLOWED;
                    let followed = follows.then(|| fs::File::open(original).ok()).flatten();
                    copies.files.push(Copy { original: original.clone(), copy, risk: *risk, followed });
                }
                Err(error) if risk.needs_copy && !agreed => {
                    return Err(fault!(
                        "keep.failed",
                        path = original.to_string_lossy(),
                        cause = error.to_string()
                    ));
                }
                Err(_) => {}
            }
        }
        Ok(copies)
    }

    fn add(&mut self, original: &Path, base: &Path, home: &Path) -> io::Result<PathBuf> {
        let private_dir = |path: &Path| files::private_dir(path).map_err(|failed| failed.1);
        let folder = match &self.folder {
            Some(folder) => folder,
            None => {
                files::survive_size_limits();
                private_dir(&home.join(FOLDER))?;
                let time = clock::now().at.0.format("%Y%m%dT%H%M%S-").to_string();
                self.folder.insert(tempfile::Builder::new().prefix(&time).tempdir_in(home.join(FOLDER))?)
            }
        };
        // On Windows a file on another drive has no common ancestor, so its drive becomes a folder name.
        let parts = original.strip_prefix(base).unwrap_or(original).components();
        let names = parts.map(|part| match part {
            std::path::Component::Normal(name) => name.to_owned(),
            other => other.as_os_str().to_string_lossy().replace([':', '\\', '/', '?'], "").into(),
        });
        let copy = folder.path().join(names.collect::<PathBuf>());
        private_dir(folder.path())?;
        private_dir(copy.parent().unwrap_or(folder.path()))?;
        duplicate(original, &copy).inspect_err(|_| drop(fs::remove_file(&copy)))?;
        Ok(copy)
    }

    /// After the line has run: drops the copy of each file that is as it was, and keeps the rest.
    pub fn settle(self, cwd: &Path) -> Option<Kept> {
        let (kept, needless): (Vec<Copy>, _) = self.files.into_iter().partition(Copy::is_needed);
        let first = kept.first()?;
        let folder = self.folder?.keep();
        for Copy { copy, .. } in needless {
            fs::remove_file(&copy).ok();
            // Remove the parent folders that are now empty.
            copy.ancestors().skip(1).try_for_each(fs::remove_dir).ok();
        }
        drop_the_oldest(&folder);
        let name = |file: &Copy| {
            let path = file.original.strip_prefix(cwd).unwrap_or(&file.original);
            path.to_string_lossy().replace(char::is_control, "?")
        };
        Some(Kept {
            place: if kept.len() == 1 { &first.copy } else { &folder }.display().to_string(),
            count: kept.len(),
            examples: kept.iter().take(EXAMPLES).map(name).collect(),
        })
    }
}

impl Copy {
    /// Whether the followed file is still linked somewhere, with its content unchanged.
    fn has_survived(&self) -> bool {
        let Some(mut file) = self.followed.as_ref() else { return false };
        #[cfg(unix)]
        if !file.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::nlink(&file) > 0) {
            return false;
        }
        let mut now = Vec::new();
        io::Read::read_to_end(&mut file, &mut now).is_ok()
            && fs::read(&self.copy).is_ok_and(|then| then == now)
    }

    fn is_needed(&self) -> bool {
        if self.risk.is_followed {
            return self.risk.in_background || !self.has_survived();
        }
        let (Ok(now), Ok(then)) = (self.original.symlink_metadata(), self.copy.symlink_metadata()) else {
            return self.risk.may_be_deleted || self.risk.in_background;
        };
        let is_same = match then.is_symlink() {
            true => self.original.read_link().ok() == self.copy.read_link().ok(),
            false => {
                now.is_file()
                    && now.len() == then.len()
                    && fs::read(&self.original).ok() == fs::read(&self.copy).ok()
            }
        };
        !is_same || self.risk.in_background
    }
}

/// Copies a file or a symlink. Only the owner can read a copied file.
fn duplicate(original: &Path, copy: &Path) -> io::Result<()> {
    let metadata = original.symlink_metadata()?;
    #[cfg(unix)]
    if metadata.is_symlink() {
        return std::os::unix::fs::symlink(original.read_link()?, copy);
    }
    if !metadata.is_file() {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let mut options = files::private_options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
        options.mode(0o600 | metadata.mode() & 0o100);
    }
    io::copy(&mut fs::File::open(original)?, &mut options.write(true).open(copy)?).map(drop)
}

/// Deletes the folders beside `newest` that are too old, or over the size limit when summed newest first.
fn drop_the_oldest(newest: &Path) {
    let entries = newest.parent().into_iter().flat_map(Path::read_dir).flatten().flatten();
    let mut folders: Vec<_> =
        entries.filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.path()))).collect();
    folders.sort();
    let mut bytes = 0;
    for (made, folder) in folders.iter().rev() {
        let files = walkdir::WalkDir::new(folder).into_iter().flatten();
        bytes += files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum::<u64>();
        if folder != newest && (bytes > MAX_BYTES || made.elapsed().is_ok_and(|age| age > MAX_AGE)) {
            fs::remove_dir_all(folder).ok();
        }
    }
}

//! `learning-state.md`: the model's notes on the learner, which it edits as a file.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::fault::{Fault, Result, fault};
use crate::sys::{files, text};

pub const FILE: &str = "learning-state.md";
pub const MAX_BYTES: u64 = 4 << 20;

pub struct Notebook {
    pub path: PathBuf,
}

impl Notebook {
    pub fn read(&self) -> Result<String> {
        text::decode(&bytes(&self.path)?).map_err(|error| Fault::reading(&self.path, &error))
    }

    pub(super) fn write(&self, markdown: &str) -> Result<()> {
        if markdown.len() as u64 > MAX_BYTES {
            return Err(fault!("coach.too_large", what = FILE, limit = MAX_BYTES >> 20));
        }
        self.put(markdown.replace("\r\n", "\n").as_bytes())
    }

    pub(super) fn put(&self, content: &[u8]) -> Result<()> {
        self.path.parent().map(files::private_dir).transpose()?;
        Ok(files::write_atomic(&self.path, content)?)
    }

    /// Adds notes to the notebook, after any that it has.
    pub(super) fn merge(&self, notes: &[u8]) -> Result<()> {
        let ours = bytes(&self.path)?;
        if notes.is_empty() || ours == notes {
            return Ok(());
        }
        if ours.is_empty() {
            return self.put(notes);
        }
        let decode = |bytes| text::decode(bytes).map_err(|error| Fault::reading(&self.path, &error));
        let (ours, notes) = (decode(&ours)?, decode(notes)?);
        if ours.contains(&notes) { Ok(()) } else { self.put(format!("{ours}\n{notes}").as_bytes()) }
    }
}

/// `notes`, and then the lines of `other` that it lacks. `None` if there are none.
pub fn extended(notes: &str, other: &str) -> Option<String> {
    let known: HashSet<&str> = notes.lines().map(str::trim_end).collect();
    let new = other.lines().filter(|line| line.trim().is_empty() || !known.contains(line.trim_end()));
    let new = Vec::from_iter(new).join("\n");
    (!new.trim().is_empty()).then(|| format!("{}\n\n{}\n", notes.trim_end(), new.trim_matches('\n')))
}

pub fn version(notes: &str) -> String {
    crate::learner::fingerprint(notes.as_bytes())
}

pub fn is_blank(path: &Path) -> Result<bool> {
    Ok(text::decode(&bytes(path)?).is_ok_and(|notes| notes.trim().is_empty()))
}

/// A notebook exactly as it was saved. A missing one is empty.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        _ => read_within(path, MAX_BYTES),
    }
}

/// The bytes of a regular file that is no larger than `limit`.
pub fn read_within(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |error| Fault::reading(path, &error);
    let file = path.metadata().map_err(failed)?;
    if !file.is_file() {
        return Err(fault!("coach.not_a_file", path = path.to_string_lossy()));
    }
    if file.len() > limit {
        return Err(fault!("coach.too_large", what = path.to_string_lossy(), limit = limit >> 20));
    }
    fs::read(path).map_err(failed)
}

//! One of a client's files: read however it was saved, and written back the same way.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use similar::{ChangeTag, TextDiff};

use crate::fault::{Fault, Result, fault};
use crate::sys::paths::shown;
use crate::sys::{clock, files, text};

/// Claude Code keeps its history among its settings.
const MAX_BYTES: u64 = 64 << 20;
const MARK: &str = "\u{FEFF}";
const BACKUP: &str = "miyagi-backup";
const BACKUPS_SEARCHED: usize = 20;

pub struct File {
    pub path: PathBuf,
    bytes: Vec<u8>,
    /// With `\n` line ends. `None` if there is no file.
    pub text: Option<String>,
}

impl File {
    pub fn read(path: PathBuf) -> Result<Self> {
        let read = || -> io::Result<_> { Ok((text::read(&path, MAX_BYTES)?, fs::read(&path)?)) };
        match read() {
            Ok((text, bytes)) => Ok(Self { path, bytes, text: Some(text) }),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(Self { path, bytes: Vec::new(), text: None })
            }
            Err(error) => Err(Fault::reading(&path, &error)),
        }
    }

    /// The text of its latest backups, newest first.
    pub fn backups(&self) -> impl Iterator<Item = String> {
        let start = format!("{}.{BACKUP}-", self.path.file_name().unwrap_or_default().to_string_lossy());
        let siblings = self.path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
        let named =
            siblings.flatten().filter(|entry| entry.file_name().to_string_lossy().starts_with(&start));
        let mut paths: Vec<PathBuf> = named.map(|entry| entry.path()).collect();
        paths.sort();
        paths.into_iter().rev().take(BACKUPS_SEARCHED).filter_map(|path| text::read(&path, MAX_BYTES).ok())
    }

    /// Fails if the file is write-protected, or its client has saved it since it was read.
    pub fn check_unchanged(&self) -> Result<()> {
        if self.path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(Fault::writing(&self.path, &ErrorKind::PermissionDenied.into()));
        }
        match fs::read(&self.path).unwrap_or_default() == self.bytes {
            true => Ok(()),
            false => Err(fault!("setup.changed", path = shown(&self.path))),
        }
    }

    pub fn back_up(&self) -> Result<PathBuf> {
        let backup = files::spare_name(&self.path, BACKUP, clock::now());
        files::write_atomic(&backup, &self.bytes)?;
        Ok(backup)
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let failed = |error: io::Error| Fault::writing(&self.path, &error);
        let before = self.path.metadata().ok();
        self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        files::write_atomic(&followed(self.path.clone()), &self.encode(text))?;
        before.map_or(Ok(()), |before| take_after(&self.path, &before)).map_err(failed)
    }

    pub fn delete(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(|error| Fault::writing(&self.path, &error))
    }

    /// With the file's own encoding and mark. Each line keeps its ending, and a new one takes its neighbour's.
    fn encode(&self, text: &str) -> Vec<u8> {
        let bytes = |text: &str| -> Vec<u8> {
            match Encoding::for_bom(&self.bytes) {
                Some((wide, _)) if wide == UTF_16LE => {
                    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
                }
                Some((wide, _)) if wide == UTF_16BE => {
                    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
                }
                _ => text.into(),
            }
        };
        let mut rest = self.bytes.as_slice();
        let mut take =
            |text: &str| rest.strip_prefix(bytes(text).as_slice()).inspect(|left| rest = left).is_some();
        let (mut written, mut end) = (String::from(if take(MARK) { MARK } else { "" }), "\n");
        for line in TextDiff::from_lines(self.text.as_deref().unwrap_or_default(), text).iter_all_changes() {
            if line.tag() != ChangeTag::Insert {
                take(line.value().trim_end_matches('\n'));
                end = ["\r\n", "\r", "\n"].into_iter().find(|end| take(end)).unwrap_or(end);
            }
            if line.tag() != ChangeTag::Delete {
                written += &line.value().replace('\n', end);
            }
        }
        bytes(&written)
    }
}

/// Where a link leads, even to a file that does not exist yet. Reading has ruled out a loop.
fn followed(path: PathBuf) -> PathBuf {
    match path.read_link() {
        Ok(target) => followed(path.with_file_name(target)),
        Err(_) => path,
    }
}

fn take_after(path: &Path, before: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        // Only root may give a file away, and only root needs to.
        std::os::unix::fs::chown(path, Some(before.uid()), Some(before.gid())).ok();
    }
    fs::set_permissions(path, before.permissions())
}

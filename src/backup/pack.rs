//! Writes a backup.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use chrono::DateTime;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::backup::{
    Backup, FORMAT, Item, Kind, MANIFEST, MAX_BYTES, MAX_ITEMS, Manifest, WORKSHOP, compare, stays_behind,
    unpack,
};
use crate::coach::Coach;
use crate::fault::{Fault, Result, fault};
use crate::store::{HISTORY, Lock, PROFILE, SUMMARY, Store};
use crate::sys::clock::{self, Time};
use crate::sys::files;
use crate::sys::paths::shown;

/// Writes a backup atomically. An existing `file` must itself be a backup, and is kept under another name if
/// it holds anything that the new one lacks.
pub fn back_up(home: &Path, file: &Path) -> Result<Backup> {
    let failed = |error: io::Error| Fault::writing(file, &error);
    let notices = bring_up_to_date(home);
    let names = top_names(home, file)?;
    if file.exists() && unpack::open(file).is_err() {
        return Err(fault!("backup.exists", path = shown(file)));
    }
    let folder = std::path::absolute(file).map_err(failed)?.parent().map(Path::to_owned).unwrap_or_default();
    fs::create_dir_all(&folder).map_err(failed)?;
    let staging = tempfile::Builder::new().prefix(WORKSHOP).tempdir_in(&folder).map_err(failed)?;
    files::private_dir(staging.path())?;
    let draft = tempfile::NamedTempFile::new_in(staging.path()).map_err(failed)?;
    let zip = ZipWriter::new(BufWriter::new(draft.reopen().map_err(failed)?));
    let mut packer = Packer { zip, items: Vec::new(), skipped: Vec::new(), bytes: 0 };
    let still = hold_still(home, staging.path(), &mut packer.skipped)?;
    for name in &names {
        packer.add_tree(if still.contains(name) { staging.path() } else { home }, name).map_err(failed)?;
    }
    let Packer { zip, items, skipped, .. } = packer;
    // A partial backup gets a new name, as the existing one may have the only copy of the skipped files.
    let spare =
        (!skipped.is_empty() && file.exists()).then(|| files::spare_name(file, "partial", clock::now()));
    let file = spare.as_deref().unwrap_or(file);
    let version = env!("CARGO_PKG_VERSION").to_owned();
    let manifest = Manifest { format: FORMAT, version, created: clock::now().at, items };
    finish(zip, &manifest).map_err(failed)?;
    draft.as_file().sync_all().map_err(failed)?;
    let holds_more = file.exists() && !compare::covers(draft.path(), file, staging.path());
    let kept = holds_more.then(|| files::spare_name(file, "earlier", clock::now()));
    kept.iter().try_for_each(|kept| fs::rename(file, kept)).map_err(failed)?;
    if let Err(refused) = draft.persist(file) {
        kept.iter().for_each(|kept| _ = fs::rename(kept, file));
        return Err(failed(refused.error));
    }
    Ok(Backup {
        skipped,
        notices,
        kept: kept.map(shown),
        ..Backup::of(file, home, &manifest, staging.path())
    })
}

/// Updates or rebuilds the profile snapshot, and imports devcoach's data on first use. Errors become notices,
/// and the files are then backed up as they are.
fn bring_up_to_date(home: &Path) -> Vec<String> {
    let (store, coach) = (Store::new(home), Coach::new(home));
    let faults = store.profile().err().into_iter().chain(store.take_notices());
    let faults = faults.chain(coach.db.import_if_first_use().err());
    faults.map(|fault| fault.to_string()).chain(coach.db.take_import_notice()).collect()
}

fn top_names(home: &Path, file: &Path) -> Result<Vec<PathBuf>> {
    let entries = match home.read_dir() {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(Fault::reading(home, &error)),
        entries => entries.into_iter().flatten().flatten(),
    };
    let earlier = file.canonicalize().ok();
    let others = entries.filter(|entry| earlier.is_none() || entry.path().canonicalize().ok() != earlier);
    let mut names: Vec<PathBuf> = others.map(|entry| entry.file_name().into()).collect();
    names.retain(|name| !stays_behind(&name.to_string_lossy()) && name != SUMMARY);
    names.sort();
    if names.is_empty() { Err(fault!("backup.nothing", home = shown(home))) } else { Ok(names) }
}

/// Takes a consistent copy of the files that a running server may write, and returns their names.
fn hold_still(home: &Path, staging: &Path, skipped: &mut Vec<String>) -> Result<Vec<PathBuf>> {
    // If the lock cannot be created, no other process can be writing either.
    let _lock = match Lock::take(home) {
        Err(fault) if fault.kind() == crate::fault::Kind::Busy => return Err(fault),
        lock => lock.ok(),
    };
    for name in [PROFILE, HISTORY].into_iter().filter(|name| home.join(name).is_file()) {
        let mut source =
            File::open(home.join(name)).map_err(|error| Fault::reading(&home.join(name), &error))?;
        let copied = File::create(staging.join(name)).and_then(|mut copy| io::copy(&mut source, &mut copy));
        copied.map_err(|error| Fault::writing(staging, &error))?;
    }
    let coach = Coach::new(home);
    match coach.db.check_integrity() {
        Err(fault) => skipped.push(fault.cause()),
        Ok(()) if coach.db.exists() => coach.db.copy_to(&Coach::new(staging).db)?,
        Ok(()) => {}
    }
    Ok(vec![PROFILE.into(), HISTORY.into(), coach.db.path().file_name().unwrap_or_default().into()])
}

struct Packer<W: Write + Seek> {
    zip: ZipWriter<W>,
    items: Vec<Item>,
    skipped: Vec<String>,
    bytes: u64,
}

impl<W: Write + Seek> Packer<W> {
    /// Follows symlinks, since users link tracks and packs in from elsewhere. Under `practice/` they are
    /// stored as links, because they are part of the exercise.
    fn add_tree(&mut self, root: &Path, name: &Path) -> io::Result<()> {
        let walk = WalkDir::new(root.join(name)).follow_links(name != "practice").sort_by_file_name();
        let is_workshop =
            |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with(WORKSHOP);
        for entry in walk.into_iter().filter_entry(|entry| !is_workshop(entry)) {
            match entry {
                Ok(entry) => self.add(root, &entry)?,
                Err(error) => self.skip(error.path().unwrap_or(name), error.io_error()),
            }
            if self.items.len() > MAX_ITEMS || self.bytes > MAX_BYTES {
                return Err(io::Error::other(unpack::too_large().cause()));
            }
        }
        Ok(())
    }

    /// Records an unreadable path, unless it was simply deleted after being listed.
    fn skip(&mut self, path: &Path, error: Option<&io::Error>) {
        let unusable = io::ErrorKind::InvalidFilename.into();
        let error = error.unwrap_or(&unusable);
        if error.kind() != io::ErrorKind::NotFound {
            self.skipped.push(Fault::reading(path, error).cause());
        }
    }

    /// Sockets and pipes hold no data, and are passed over.
    fn add(&mut self, root: &Path, entry: &walkdir::DirEntry) -> io::Result<()> {
        let parts = entry.path().strip_prefix(root).unwrap_or(entry.path()).iter().map(|part| part.to_str());
        let Some(path) = parts.collect::<Option<Vec<_>>>().map(|parts| parts.join("/")) else {
            self.skip(entry.path(), None);
            return Ok(());
        };
        if entry.path().is_dir() && (entry.depth() == 0 || entry.file_type().is_dir()) {
            self.items.push(Item { path, kind: Kind::Folder });
        } else if entry.file_type().is_symlink() {
            let target = fs::read_link(entry.path())?.to_string_lossy().into_owned();
            self.items.push(Item { path, kind: Kind::Link { target } });
        } else if entry.file_type().is_file() {
            match File::open(entry.path()) {
                Ok(file) => self.add_file(path, file)?,
                Err(error) => self.skip(entry.path(), Some(&error)),
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: String, file: File) -> io::Result<()> {
        let metadata = file.metadata()?;
        #[cfg(unix)]
        let mode = std::os::unix::fs::MetadataExt::mode(&metadata) & 0o777;
        #[cfg(not(unix))]
        let mode = 0o600;
        let modified = Time(DateTime::from(metadata.modified()?));
        let mut item = Item { path, kind: Kind::Folder };
        self.zip.start_file(item.name_in_zip(), SimpleFileOptions::default().unix_permissions(0o600))?;
        let size = io::copy(&mut file.take(MAX_BYTES + 1), &mut self.zip)?;
        item.kind = Kind::File { size, mode, modified };
        self.bytes += size;
        self.items.push(item);
        Ok(())
    }
}

fn finish(mut zip: ZipWriter<impl Write + Seek>, manifest: &Manifest) -> io::Result<()> {
    zip.start_file(MANIFEST, SimpleFileOptions::default())?;
    zip.write_all(&serde_json::to_vec_pretty(manifest)?)?;
    zip.finish()?.flush()
}

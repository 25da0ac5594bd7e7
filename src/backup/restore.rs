//! Replaces a home with a backup that has been unpacked and checked beside it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::backup::{Backup, KEPT, WORKSHOP, stays_behind, unpack};
use crate::coach::Coach;
use crate::fault::{Fault, Kind, Result, fault};
use crate::practice::folder::relocate;
use crate::store::{self, Lock, Store};
use crate::sys::paths::shown;
use crate::sys::{clock, files};

pub fn restore(home: &Path, file: &Path) -> Result<Backup> {
    if store::is_earlier_profile(file) {
        return undo_reset(home, file);
    }
    let (staging, backup) = stage(home, file)?;
    let incoming = staging.path();
    let _lock = Lock::take(home)?;
    let kept = files::spare_name(&home.join(KEPT.0), KEPT.1, clock::now());
    files::private_dir(&kept)?;
    let mut moved = Vec::new();
    let swapped = swap(home, incoming, &kept, file, &mut moved);
    if swapped.is_err() {
        moved.iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
    }
    // `remove_dir` succeeds only on an empty folder, so `kept` survives if anything was moved there.
    let kept = fs::remove_dir(&kept).is_err().then(|| shown(kept));
    swapped?;
    relocate::all(home);
    Ok(Backup { kept, ..backup })
}

/// Unpacks and checks a backup in a temporary folder of the home.
pub(super) fn stage(home: &Path, file: &Path) -> Result<(TempDir, Backup)> {
    if std::env::home_dir().is_some_and(|user_home| user_home.starts_with(home)) {
        return Err(fault!("backup.whole_home", home = shown(home)));
    }
    let mut archive = unpack::open(file)?;
    files::private_dir(home)?;
    let staging = tempfile::Builder::new()
        .prefix(WORKSHOP)
        .tempdir_in(home)
        .map_err(|error| Fault::writing(home, &error))?;
    let incoming = staging.path();
    archive.extract(file, incoming)?;
    validate(incoming).map_err(|fault| {
        if fault.kind() == Kind::Newer {
            return fault!("backup.newer", path = shown(file));
        }
        let inside = format!("{}{}", incoming.display(), std::path::MAIN_SEPARATOR);
        fault!("backup.invalid", path = shown(file), cause = fault.cause().replace(&inside, ""))
    })?;
    let backup = Backup::of(file, home, &archive.manifest, incoming);
    Ok((staging, backup))
}

fn undo_reset(home: &Path, file: &Path) -> Result<Backup> {
    let (profile, kept) = Store::new(home).bring_back(file, clock::now())?;
    Ok(Backup {
        file: shown(file),
        home: shown(home),
        created: profile.updated_at,
        files: 1,
        xp: Some(profile.player.xp),
        has_coach: false,
        skipped: Vec::new(),
        notices: Vec::new(),
        kept: Some(shown(kept)),
    })
}

fn validate(incoming: &Path) -> Result<()> {
    let coach = Coach::new(incoming);
    store::inspect(incoming, clock::now())?;
    coach.db.check_integrity().and_then(|()| coach.db.check_format())
}

fn names(folder: &Path) -> Result<Vec<OsString>> {
    let entries = folder.read_dir().map_err(|error| Fault::reading(folder, &error))?.flatten();
    Ok(entries.map(|entry| entry.file_name()).filter(|name| !stays_behind(&name.to_string_lossy())).collect())
}

/// Notes each move in `moved`, so that a failure can be undone.
fn swap(
    home: &Path,
    incoming: &Path,
    kept: &Path,
    file: &Path,
    moved: &mut Vec<(PathBuf, PathBuf)>,
) -> Result<()> {
    let [current, new, old] = [home, incoming, kept].map(Coach::new);
    let live = current.db.path();
    // A server may have the database open, so overwrite an intact one through SQLite instead of moving it.
    let in_place = current.db.exists() && new.db.exists() && current.db.check_integrity().is_ok();
    let mut outgoing = names(home)?;
    for suffix in ["-wal", "-shm", "-journal"].into_iter().filter(|_| !in_place) {
        let mut name = live.file_name().unwrap_or_default().to_owned();
        name.push(suffix);
        outgoing.extend(home.join(&name).exists().then_some(name));
    }
    let file = file.canonicalize().ok();
    outgoing.retain(|name| home.join(name).canonicalize().ok() != file || incoming.join(name).exists());
    let going = outgoing.iter().map(|name| (home.join(name), kept.join(name)));
    let coming = names(incoming)?.into_iter().map(|name| (incoming.join(&name), home.join(&name)));
    for (from, to) in going.chain(coming).filter(|(from, to)| !in_place || (*from != live && *to != live)) {
        fs::rename(&from, &to).map_err(|error| Fault::writing(&to, &error))?;
        moved.push((from, to));
    }
    if in_place {
        current.db.copy_to(&old.db)?;
        new.db.copy_to(&current.db)?;
    }
    Ok(())
}

//! Joins another home's backup to this one. Each part can be joined again, so a merge that stops is run again.

use std::fs;
use std::path::Path;

use serde::Serialize;
use serde_json::Value;

use crate::authoring::packs::joining::Joining;
use crate::backup::KEPT;
use crate::backup::restore::stage;
use crate::bundle::installed::Record;
use crate::coach::Coach;
use crate::coach::transfer::Joined;
use crate::fault::{Fault, Result};
use crate::practice::folder::relocate;
use crate::practice::tree;
use crate::store::{Lock, Store};
use crate::sys::paths::shown;
use crate::sys::{clock, files, text};

/// Each entry of these is taken whole, if this home has none of its name. Consent is not among them, as it is
/// given for one machine.
const COLLECTIONS: [&str; 2] = ["roadmaps", "packs"];
const QUESTIONS: &str = "generated-quizzes.json";

#[derive(Debug, Default, Serialize)]
pub struct Merged {
    pub file: String,
    pub home: String,
    pub changed: bool,
    pub events: usize,
    pub xp_before: u64,
    pub xp: u64,
    pub checkpoints_before: usize,
    pub checkpoints: usize,
    pub coach: Joined,
    /// Tracks, packs and practice folders that this home lacked.
    pub added: Vec<String>,
    /// Tracks and packs that differ in the two. This home's stay.
    pub differing: Vec<String>,
    /// Where the log, the profile and the coach's data are kept as they were.
    pub kept: Option<String>,
}

pub fn merge(home: &Path, file: &Path) -> Result<Merged> {
    let (staging, _) = stage(home, file)?;
    let (incoming, now) = (staging.path(), clock::now());
    let (store, coach) = (Store::new(home), Coach::new(home));
    coach.db.import_if_first_use()?;
    coach.db.check_integrity().and_then(|()| coach.db.check_format())?;
    let (before, kept) = (store.profile()?, files::spare_name(&home.join(KEPT.0), KEPT.1, now));
    files::private_dir(&kept)?;
    coach.db.copy_with_notes(&Coach::new(&kept).db)?;
    let mut packs = Joining::of(home, incoming);
    let events = store.merge(&Store::new(incoming), &packs.settle_keys(), &kept, now)?;
    packs.save_keys()?;
    let mut merged = Merged {
        events: events.unwrap_or(0),
        coach: coach.transfer.merge(&Coach::new(incoming).transfer)?,
        ..Merged::default()
    };
    let has_questions = merged.take_files(home, incoming, &packs)?;
    relocate::all(home);
    let is_rewritten = events.is_some() || merged.coach.changed;
    if !is_rewritten {
        tree::remove(&kept).map_err(|error| Fault::writing(&kept, &error))?;
    }
    let after = store.profile()?;
    Ok(Merged {
        file: shown(file),
        home: shown(home),
        changed: is_rewritten || has_questions || !merged.added.is_empty(),
        xp_before: before.player.xp,
        xp: after.player.xp,
        checkpoints_before: before.verified.len(),
        checkpoints: after.verified.len(),
        kept: (is_rewritten && fs::remove_dir(&kept).is_err()).then(|| shown(kept)),
        ..merged
    })
}

impl Merged {
    /// True if there were new questions.
    fn take_files(&mut self, home: &Path, incoming: &Path, packs: &Joining) -> Result<bool> {
        let _lock = Lock::take(home)?;
        let entries = |folder: &str| {
            let mut names = Vec::from_iter(incoming.join(folder).read_dir().into_iter().flatten().flatten());
            names.sort_by_key(fs::DirEntry::file_name);
            Vec::from_iter(
                names.iter().map(|entry| format!("{folder}/{}", entry.file_name().to_string_lossy())),
            )
        };
        for name in COLLECTIONS.into_iter().flat_map(entries).filter(|name| !name.contains("/.")) {
            if !packs.is_rival(&incoming.join(&name)) && take(home, incoming, &name)? {
                let record = Record::path(name.as_ref());
                if incoming.join(&record).exists() {
                    take(home, incoming, &record.to_string_lossy())?;
                }
                self.added.push(name);
            } else if contents(&home.join(&name)) != contents(&incoming.join(&name)) {
                self.differing.push(name);
            }
        }
        // A practice folder is of no use without the record of what is laid out in it.
        for state in entries("practice/.state") {
            let name = state.replacen(".state/", "", 1);
            if incoming.join(&name).is_dir() && !home.join(&name).exists() && take(home, incoming, &state)? {
                take(home, incoming, &name)?;
                self.added.push(name);
            }
        }
        join_questions(&home.join(QUESTIONS), &incoming.join(QUESTIONS))
    }
}

/// Moves an entry into the home, unless it has one of that name.
fn take(home: &Path, incoming: &Path, name: &str) -> Result<bool> {
    let target = home.join(name);
    if target.symlink_metadata().is_ok() {
        return Ok(false);
    }
    target.parent().map(files::private_dir).transpose()?;
    fs::rename(incoming.join(name), &target).map(|()| true).map_err(|error| Fault::writing(&target, &error))
}

fn contents(root: &Path) -> Vec<Option<Vec<u8>>> {
    let entries = walkdir::WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| fs::read(entry.path()).ok()).collect()
}

/// Reviews refer to these questions by id. A file that cannot be read is left as it is.
fn join_questions(ours: &Path, theirs: &Path) -> Result<bool> {
    let read = |path: &Path| match path.exists() {
        true => serde_json::from_str::<Vec<Value>>(&text::read(path, 4 << 20).ok()?).ok(),
        false => Some(Vec::new()),
    };
    let Some((mut all, mut new)) = read(ours).zip(read(theirs)) else { return Ok(false) };
    new.retain(|question| all.iter().all(|known| known["id"] != question["id"]));
    if new.is_empty() {
        return Ok(false);
    }
    all.extend(new);
    files::write_atomic(ours, Value::from(all).to_string().as_bytes())?;
    Ok(true)
}

//! A whole home as one zip file: a manifest, and each file under `home/`.

mod compare;
mod merge;
mod pack;
mod restore;
mod unpack;

use std::path::Path;

pub use merge::merge;
pub use pack::back_up;
pub use restore::restore;
use serde::{Deserialize, Serialize};

use crate::coach::Coach;
use crate::store;
use crate::sys::clock;
use crate::sys::clock::Time;
use crate::sys::paths::shown;

const MANIFEST: &str = "miyagi-backup.json";
const FORMAT: u32 = 1;
const MAX_ITEMS: usize = 200_000;
const MAX_BYTES: u64 = 4 << 30;
/// A restore moves the data that it replaces to a folder named `before.restore-TIME`.
const KEPT: (&str, &str) = ("before", "restore");
/// The folder of copies of files that commands replaced. They belong to this machine, so backups skip it.
const COPIES: &str = "kept";
const WORKSHOP: &str = ".staging-";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    version: String,
    created: Time,
    /// A folder comes before what it holds.
    items: Vec<Item>,
}

#[derive(Serialize, Deserialize)]
struct Item {
    /// Relative to the home, with `/` separators.
    path: String,
    #[serde(flatten)]
    kind: Kind,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Kind {
    Folder,
    /// Exercises on permissions and on `make` depend on the mode and the time.
    File {
        size: u64,
        mode: u32,
        modified: Time,
    },
    Link {
        target: String,
    },
}

impl Item {
    fn name_in_zip(&self) -> String {
        format!("home/{}", self.path)
    }
}

#[derive(Debug, Serialize)]
pub struct Backup {
    pub file: String,
    pub home: String,
    pub created: Time,
    pub files: usize,
    /// The XP in its profile.
    pub xp: Option<u64>,
    pub has_coach: bool,
    /// What could not be read, and so is not in the backup.
    pub skipped: Vec<String>,
    /// Repairs and imports that opening the home led to.
    pub notices: Vec<String>,
    /// Where what it replaced is kept: the earlier data after a restore, or the earlier backup.
    pub kept: Option<String>,
}

impl Backup {
    /// `copy` is a folder that holds the backup's own profile and database.
    fn of(file: &Path, home: &Path, manifest: &Manifest, copy: &Path) -> Self {
        Self {
            file: shown(file),
            home: shown(home),
            created: manifest.created,
            files: manifest.items.iter().filter(|item| matches!(item.kind, Kind::File { .. })).count(),
            xp: store::inspect(copy, clock::now()).ok().flatten().map(|profile| profile.player.xp),
            has_coach: Coach::new(copy).db.exists(),
            skipped: Vec::new(),
            notices: Vec::new(),
            kept: None,
        }
    }
}

/// Whether backup and restore both skip this top-level name, because it belongs to a running process, an
/// earlier restore or this machine.
fn stays_behind(name: &str) -> bool {
    let endings = [".lock", ".tmp", ".db-wal", ".db-shm", ".db-journal"];
    let starts = [WORKSHOP, ".tmp", "dashboard.", "coaching.new", &format!("{}.{}-", KEPT.0, KEPT.1)];
    name == COPIES
        || name == crate::work::record::FOLDER
        || endings.iter().any(|end| name.ends_with(end))
        || starts.iter().any(|start| name.starts_with(start))
}

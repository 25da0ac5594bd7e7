//! Where a track's practice lives, and the record of what is laid out there.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result};
use crate::practice::folder::exports::Exports;
use crate::practice::{LoadedTrack, consent, tree};
use crate::sys::{files, text};

/// How many earlier folders of a track are kept.
const KEPT_ASIDE: usize = 10;
const SEED: &str = "seed";

/// What is laid out in a practice folder. It is stored outside it, where practice commands cannot write.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Marker {
    /// Distinguishes the track from another of the same name.
    pub origin: String,
    /// What a generated track's files were made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    pub step: String,
    /// The step's setup has run. False while a program that it needs is missing.
    pub prepared: bool,
    pub done: bool,
    /// The folder's digest after a cold start. While it matches, the learner has changed nothing.
    pub untouched: Option<String>,
    /// What replayed steps exported, or unset.
    #[serde(flatten)]
    pub exports: Exports,
    pub port: Option<u16>,
    pub background: Option<u32>,
}

impl Marker {
    pub fn new(track: &LoadedTrack) -> Self {
        let origin = if track.is_builtin() { "builtin" } else { "user" };
        Self { origin: origin.to_owned(), seed: track.seed(), ..Self::default() }
    }

    pub fn is_of(&self, track: &LoadedTrack) -> bool {
        self.origin == Self::new(track).origin && self.seed == track.seed()
    }
}

#[derive(Clone, Debug)]
pub struct Places {
    pub root: PathBuf,
    /// Configuration, caches and temporary files.
    pub private: PathBuf,
    /// The marker, locks and folders set aside.
    pub state: PathBuf,
}

impl Places {
    pub fn of(home: &Path, track: &str) -> Result<Self> {
        let (practice, name) = (home.join("practice"), folder_name(track));
        files::private_dir(home)?;
        files::private_dir(&practice.join(".state").join(&name))?;
        let practice = dunce::canonicalize(&practice).map_err(|error| Fault::reading(&practice, &error))?;
        Ok(Self::within(&practice, name.as_ref()))
    }

    /// `practice` must have no symbolic links in it.
    pub fn within(practice: &Path, folder: &Path) -> Self {
        let state = practice.join(".state").join(folder);
        Self { root: practice.join(folder), private: state.join("private"), state }
    }

    /// `None`, with nothing created, for a track that has no folder.
    pub fn existing(home: &Path, track: &str) -> Result<Option<Self>> {
        home.join("practice").join(folder_name(track)).is_dir().then(|| Self::of(home, track)).transpose()
    }

    /// Held while the folder or its marker changes, so that two processes take turns.
    pub fn lock(&self) -> Result<File> {
        let path = self.state.join("lock");
        let locked = File::create(&path).and_then(|file| file.lock().map(|()| file));
        locked.map_err(|error| Fault::writing(&path, &error))
    }

    pub fn marker_path(&self) -> PathBuf {
        self.state.join("marker.json")
    }

    /// What is laid out, if the folder is still there.
    pub fn marker(&self) -> Option<Marker> {
        self.root.symlink_metadata().ok().filter(fs::Metadata::is_dir)?;
        serde_json::from_str(&text::read(&self.marker_path(), 8 << 20).ok()?).ok()
    }

    pub fn marked_at(&self) -> Option<std::time::SystemTime> {
        self.marker_path().metadata().and_then(|found| found.modified()).ok()
    }

    pub fn keep_seed(&self, seed: u64) -> Result<()> {
        Ok(files::write_atomic(&self.state.join(SEED), seed.to_string().as_bytes())?)
    }

    pub fn save(&self, marker: &Marker) -> Result<()> {
        let (path, draft) = (self.marker_path(), self.state.join("marker.new"));
        let saved = fs::write(&draft, serde_json::to_vec(marker).unwrap_or_default());
        saved.and_then(|()| fs::rename(&draft, &path)).map_err(|error| Fault::writing(&path, &error))
    }

    /// Deletes the marker. Call it before changing the folder, so an interrupted layout never looks whole.
    pub fn forget(&self) -> Result<()> {
        tree::remove(&self.marker_path()).map_err(|error| Fault::writing(&self.state, &error))
    }

    pub fn digest(&self) -> String {
        consent::digest(format!("{:?}", tree::list(&self.root)).as_bytes())
    }

    /// Moves the folder's contents, if any, to a new numbered folder, and deletes the oldest of those.
    pub fn set_aside(&self) -> io::Result<Option<PathBuf>> {
        tree::make_folder(&self.root)?;
        if self.root.read_dir()?.next().is_none() {
            return Ok(None);
        }
        let shelf = tree::make_folders(&self.state, Path::new("earlier"))?;
        let mut numbers: Vec<u32> = shelf
            .read_dir()?
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .collect();
        numbers.sort_unstable();
        let aside = shelf.join(numbers.last().map_or(1, |last| last.saturating_add(1)).to_string());
        fs::create_dir(&aside)?;
        tree::move_contents(&self.root, &aside)?;
        numbers
            .iter()
            .rev()
            .skip(KEPT_ASIDE - 1)
            .try_for_each(|old| tree::remove(&shelf.join(old.to_string())))?;
        Ok(Some(aside))
    }
}

/// The seed that a generated track was first laid out with.
pub fn kept_seed(home: &Path, track: &str) -> Option<u64> {
    let path = home.join("practice/.state").join(folder_name(track)).join(SEED);
    text::read(&path, 64).ok()?.trim().parse().ok()
}

/// A readable folder name that is valid on every system and unique to the track.
fn folder_name(track: &str) -> String {
    let name = track.trim().to_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug: String = words.join("-").chars().take(60).collect();
    // Windows keeps names of up to four letters, such as `con` and `lpt1`, for devices.
    if slug.replace('-', " ") == name && slug.len() > 4 {
        return slug;
    }
    let digest: String = consent::digest(name.as_bytes()).chars().take(8).collect();
    format!("{slug}_{digest}")
}

//! Consent for a track in `roadmaps/`.

use std::path::{Path, PathBuf};

use crate::authoring::packs::asking::TrackSetup;
use crate::fault::Result;
use crate::practice::{Source, consent, roadmap};

/// A track in `roadmaps/`, whose checkpoints may need consent.
pub struct OwnTrack {
    pub name: String,
    pub awaiting_consent: Option<TrackSetup>,
    path: PathBuf,
    hash: Option<String>,
}

impl OwnTrack {
    /// `None` unless `file` is one of the home's roadmaps.
    pub fn read(home: &Path, file: &Path) -> Result<Option<Self>> {
        let real = dunce::canonicalize(file).ok();
        let mut files = roadmap::files(&home.join("roadmaps")).into_iter();
        let Some(path) = files.find(|path| real.is_some() && dunce::canonicalize(path).ok() == real) else {
            return Ok(None);
        };
        let (track, source) = (roadmap::read(&path)?, Source::Roadmap(path.clone()));
        Ok(Some(Self {
            awaiting_consent: TrackSetup::awaited(home, &source, &track),
            hash: consent::hash(&track, &source),
            name: track.name,
            path,
        }))
    }

    /// Records consent, which the caller must have obtained.
    pub fn allow(&self, home: &Path) -> Result<()> {
        consent::give(home, &self.path, self.hash.as_slice())
    }
}

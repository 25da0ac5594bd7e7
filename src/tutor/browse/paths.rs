//! Tracks as paths of passed, current and coming steps.

use serde::Serialize;

use crate::bundle::schema::common::Category;
use crate::fault::Result;
use crate::learner::Profile;
use crate::tutor::Tutor;
use crate::tutor::position::Here;
use crate::tutor::tracks::{Catalog, LoadedTrack};

#[derive(Debug, Serialize)]
pub struct Paths {
    /// The active one first.
    pub tracks: Vec<Path>,
    /// Each is a file that could not be loaded, and why.
    pub skipped: Vec<(String, String)>,
}

#[derive(Debug, Serialize)]
pub struct Path {
    pub name: String,
    pub category: Category,
    pub description: String,
    pub active: bool,
    pub passed: usize,
    pub steps: Vec<Stone>,
}

#[derive(Debug, Serialize)]
pub struct Stone {
    pub topic: String,
    pub passed: bool,
    pub current: bool,
    /// Empty while a challenge keeps its secret.
    pub command: String,
    pub goal: Option<String>,
}

fn path(track: LoadedTrack, here: &Here, profile: &Profile) -> Result<Path> {
    let start = Here::new(track, 0)?;
    let active = start.track.name == here.track.name;
    let stone = |at: Here| Stone {
        topic: at.step().topic.clone(),
        passed: at.is_done(profile),
        current: active && at.index() == here.index() && !here.is_finished(profile),
        command: at.shown_command(profile),
        goal: at.step().challenge.as_ref().map(|challenge| challenge.goal.clone()),
    };
    let steps: Vec<Stone> = (0..start.total()).map(|index| stone(start.at(index))).collect();
    Ok(Path {
        name: start.track.name.clone(),
        category: start.category,
        description: start.track.description.clone(),
        active,
        passed: steps.iter().filter(|stone| stone.passed).count(),
        steps,
    })
}

impl Tutor {
    pub fn paths(&self) -> Result<Paths> {
        let (library, profile) = (self.library(), self.store.profile()?);
        let (catalog, here) = (Catalog::load(&library, self.home()), self.here(&library, &profile)?);
        let tracks = catalog.tracks().into_iter().map(|track| path(track, &here, &profile));
        let mut tracks: Vec<Path> = tracks.collect::<Result<_>>()?;
        tracks.sort_by_key(|track| !track.active);
        let skipped =
            catalog.skipped().iter().map(|it| (it.file.to_string(), it.reason.to_string())).collect();
        Ok(Paths { tracks, skipped })
    }

    pub fn active_path(&self) -> Result<Path> {
        let profile = self.store.profile()?;
        let here = self.here(&self.library(), &profile)?;
        path(here.track.clone(), &here, &profile)
    }

    pub fn path(&self, name: &str) -> Result<Option<Path>> {
        let (library, profile) = (self.library(), self.store.profile()?);
        let here = self.here(&library, &profile)?;
        Catalog::load(&library, self.home()).find(name).map(|track| path(track, &here, &profile)).transpose()
    }
}

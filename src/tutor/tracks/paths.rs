//! Tracks as paths of passed, current and coming steps.

use serde::Serialize;

use crate::bundle::schema::common::Category;
use crate::fault::Result;
use crate::learner::Profile;
use crate::practice::{Catalog, LoadedTrack};
use crate::tutor::current_step::CurrentStep;
use crate::tutor::tracks::Tracks;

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
    pub steps: Vec<PathStep>,
}

#[derive(Debug, Serialize)]
pub struct PathStep {
    pub topic: String,
    pub passed: bool,
    pub current: bool,
    /// Empty while a challenge keeps its secret.
    pub command: String,
    pub goal: Option<String>,
}

fn path(track: LoadedTrack, current: &CurrentStep, profile: &Profile) -> Result<Path> {
    let start = CurrentStep::new(track, 0)?;
    let active = start.track.name == current.track.name;
    let step = |at: CurrentStep| PathStep {
        topic: at.step().topic.clone(),
        passed: at.is_done(profile),
        current: active && at.index() == current.index() && !current.is_finished(profile),
        command: at.shown_command(profile),
        goal: at.step().challenge.as_ref().map(|challenge| challenge.goal.clone()),
    };
    let steps: Vec<PathStep> = (0..start.total()).map(|index| step(start.at(index))).collect();
    Ok(Path {
        name: start.track.name.clone(),
        category: start.category.clone(),
        description: start.track.description.clone(),
        active,
        passed: steps.iter().filter(|step| step.passed).count(),
        steps,
    })
}

impl Tracks {
    pub fn paths(&self) -> Result<Paths> {
        let (library, profile) = (self.home.library(), self.home.store.profile()?);
        let (catalog, current) =
            (Catalog::load(&library, self.home.path()), self.home.current(&library, &profile)?);
        let tracks = catalog.personal_tracks().into_iter().map(|track| path(track, &current, &profile));
        let mut tracks: Vec<Path> = tracks.collect::<Result<_>>()?;
        tracks.sort_by_key(|track| !track.active);
        let skipped =
            catalog.skipped().iter().map(|it| (it.file.to_string(), it.reason.to_string())).collect();
        Ok(Paths { tracks, skipped })
    }

    pub fn active_path(&self) -> Result<Path> {
        let profile = self.home.store.profile()?;
        let current = self.home.current(&self.home.library(), &profile)?;
        path(current.track.clone(), &current, &profile)
    }

    pub fn path(&self, name: &str) -> Result<Option<Path>> {
        let (library, profile) = (self.home.library(), self.home.store.profile()?);
        let current = self.home.current(&library, &profile)?;
        Catalog::load(&library, self.home.path())
            .find(name)
            .map(|track| path(track, &current, &profile))
            .transpose()
    }
}

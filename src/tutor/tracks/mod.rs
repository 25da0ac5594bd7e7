//! Lists tracks and their steps, keeping the secret of every unsolved challenge.

pub mod paths;

use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

use crate::bundle::schema::common::Category;
use crate::fault::Result;
use crate::learner::Profile;
use crate::practice::Catalog;
use crate::tutor::current_step::{CurrentStep, RoadmapView};
use crate::tutor::home::Home;

#[derive(Debug, Serialize, JsonSchema)]
pub struct RoadmapList {
    pub tracks: Vec<TrackSummary>,
    pub user_dir: String,
    pub loaded_user_tracks: usize,
    /// Each is a file's name, then its reason.
    pub skipped_files: Vec<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct TrackSummary {
    pub name: String,
    pub category: Category,
    pub description: String,
    pub steps: usize,
    /// `builtin` or `user`.
    pub source: &'static str,
    pub active: bool,
    pub checkpoints: usize,
    pub verified_steps: usize,
}

#[derive(Debug, Serialize)]
pub struct RoadmapResource {
    #[serde(flatten)]
    pub position: RoadmapView,
    pub next_command: String,
    pub steps: Vec<StepOutline>,
}

#[derive(Debug, Serialize)]
pub struct StepOutline {
    pub id: String,
    /// Empty while a challenge keeps its secret.
    pub command: String,
    pub topic: String,
    pub note: Option<String>,
    pub windows: Option<String>,
    pub goal: Option<String>,
    pub verify: Option<Criterion>,
    pub verified: bool,
}

#[derive(Debug, Serialize)]
pub struct Criterion {
    pub describe: String,
    /// The probe and the text that it must print, for a checkpoint that is only that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contains: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct TrackOutline {
    pub name: String,
    pub category: Category,
    pub description: String,
    pub steps: Vec<StepOutline>,
}

/// A track by name, or else the names that there are.
#[derive(Debug, Serialize)]
pub struct TrackPage {
    pub name: String,
    pub track: Option<TrackOutline>,
    pub names: Vec<String>,
}

fn outline(track: &CurrentStep, profile: &Profile) -> Vec<StepOutline> {
    let of = |current: CurrentStep| {
        let (step, is_secret) = (current.step(), current.is_secret(profile));
        let verify = step.check.as_ref().map(|checkpoint| {
            let only = checkpoint
                .all
                .first()
                .filter(|check| check.contains.len() <= 1)
                .filter(|_| checkpoint.all.len() == 1 && !current.track.has_practice() && !is_secret);
            let contains = only.and_then(|check| check.contains.first().cloned());
            Criterion {
                describe: checkpoint.describe.clone(),
                command: only.and_then(|check| check.probe.clone()),
                contains,
            }
        });
        StepOutline {
            id: step.id.clone(),
            command: current.shown_command(profile),
            topic: step.topic.clone(),
            note: step.note.clone(),
            windows: step.windows.clone().filter(|_| !is_secret),
            goal: step.challenge.as_ref().map(|challenge| challenge.goal.clone()),
            verify,
            verified: current.is_passed(profile),
        }
    };
    (0..track.total()).map(|index| of(track.at(index))).collect()
}

/// Lists tracks.
pub struct Tracks {
    pub(super) home: Arc<Home>,
}

impl Tracks {
    pub fn list(&self, category: Option<Category>, reload: bool) -> Result<RoadmapList> {
        if reload {
            self.home.forget_library();
        }
        let (library, profile) = (self.home.library(), self.home.store.profile()?);
        let (catalog, current) =
            (Catalog::load(&library, self.home.path()), self.home.current(&library, &profile)?);
        catalog.require_category(category.as_ref())?;
        let mut tracks = catalog.tracks();
        let loaded_user_tracks = tracks.iter().filter(|track| !track.is_builtin()).count();
        tracks.retain(|track| category.as_ref().is_none_or(|category| track.category == *category));
        let summaries = tracks.into_iter().map(|track| {
            Ok(TrackSummary {
                name: track.name.clone(),
                category: track.category.clone(),
                description: track.description.clone(),
                steps: track.steps.len(),
                source: if track.is_builtin() { "builtin" } else { "user" },
                active: track.name == current.name(),
                checkpoints: track.steps.iter().filter(|step| step.check.is_some()).count(),
                verified_steps: CurrentStep::new(track, 0)?.steps_passed(&profile),
            })
        });
        Ok(RoadmapList {
            tracks: summaries.collect::<Result<_>>()?,
            user_dir: catalog.user_dir().display().to_string(),
            loaded_user_tracks,
            skipped_files: catalog
                .skipped()
                .iter()
                .map(|skipped| format!("{}: {}", skipped.file, skipped.reason))
                .collect(),
        })
    }

    /// The whole name of the one track that `name` picks out.
    pub fn called(&self, name: &str) -> Result<String> {
        Ok(Catalog::load(&self.home.library(), self.home.path()).require(name)?.name.clone())
    }

    /// For each skill, the track, number and title of the steps that teach it.
    pub fn steps_by_skill(&self) -> std::collections::BTreeMap<String, Vec<(String, usize, String)>> {
        let mut found = std::collections::BTreeMap::<_, Vec<_>>::new();
        for track in Catalog::load(&self.home.library(), self.home.path()).tracks() {
            for (number, step) in (1..).zip(&track.steps) {
                let place = (track.name.clone(), number, step.topic.clone());
                step.skills.iter().for_each(|id| found.entry(id.clone()).or_default().push(place.clone()));
            }
        }
        found
    }

    pub fn names(&self) -> Vec<String> {
        Catalog::load(&self.home.library(), self.home.path())
            .tracks()
            .iter()
            .map(|track| track.name.clone())
            .collect()
    }

    pub fn roadmap(&self) -> Result<RoadmapResource> {
        let profile = self.home.store.profile()?;
        let current = self.home.current(&self.home.library(), &profile)?;
        Ok(RoadmapResource {
            position: current.view(&profile),
            next_command: current.shown_command(&profile),
            steps: outline(&current, &profile),
        })
    }

    pub fn page(&self, name: &str) -> Result<TrackPage> {
        let profile = self.home.store.profile()?;
        let found = Catalog::load(&self.home.library(), self.home.path())
            .find(name)
            .map(|track| CurrentStep::new(track, 0))
            .transpose()?;
        let track = found.map(|current| TrackOutline {
            name: current.track.name.clone(),
            category: current.category.clone(),
            description: current.track.description.clone(),
            steps: outline(&current, &profile),
        });
        Ok(TrackPage {
            name: name.chars().take(120).collect(),
            names: if track.is_none() { self.names() } else { Vec::new() },
            track,
        })
    }
}

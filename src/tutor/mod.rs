//! The tutor's use cases. They return plain views, and know no front end.

pub mod commands;
pub mod current_step;
pub mod drills;
pub mod explainer;
pub mod exporter;
pub mod home;
mod host;
mod player;
pub mod preferences;
pub mod progress;
mod quiz;
pub mod real_work;
pub mod reviews;
pub mod sample_cards;
pub mod skills;
#[cfg(test)]
mod snapshots;
pub mod steps;
mod timeline;
pub mod tracks;
mod trail;
mod trial;
mod typed;
pub mod workspace;

use std::path::PathBuf;
use std::sync::Arc;

pub use commands::{RunRequest, RunView};
pub use explainer::DiagnoseRequest;
pub use exporter::{NotesRequest, NotesView, Scope};
pub use host::{Confirmation, Consent, Console, Host, Unattended};
pub use preferences::{SettingsRequest, SettingsView};
pub use progress::StatsView;
pub use quiz::{AnswerRequest, AnswerView, QuestionView};
pub use reviews::{ReviewRequest, ReviewView};
pub use steps::folder::UndoView;
pub use steps::verify::{VerifyRequest, VerifyView};
pub use steps::{Choice, StepRequest, StepView};
pub use tracks::RoadmapList;

use crate::sys::clock;

/// The tutor's use cases for one home. Progress is on disk and shared with other processes; the current
/// directory and the open questions belong to this one.
pub struct Tutor {
    pub home: Arc<home::Home>,
    pub workspace: Arc<workspace::Workspace>,
    pub quiz: Arc<quiz::Quiz>,
    pub reviews: Arc<reviews::Reviews>,
    pub tracks: Arc<tracks::Tracks>,
    pub progress: Arc<progress::Progress>,
    pub drills: Arc<drills::Drills>,
    pub steps: steps::Steps,
    pub commands: commands::Commands,
    pub explainer: explainer::Explainer,
    pub exporter: exporter::Exporter,
    pub preferences: preferences::Preferences,
    pub real_work: real_work::RealWork,
}

/// Ends every command and all speech. A front end calls it before the process exits.
pub fn wind_down() {
    crate::run::end_all();
    crate::voice::silence();
}

impl Tutor {
    /// Reads and writes nothing.
    pub fn new(home: PathBuf, project: PathBuf) -> Self {
        let home = Arc::new(home::Home::new(home));
        let workspace = Arc::new(workspace::Workspace {
            home: home.clone(),
            project,
            place: Default::default(),
            drill: Default::default(),
        });
        let quiz = Arc::new(quiz::Quiz::new(home.clone()));
        let reviews = Arc::new(reviews::Reviews { home: home.clone(), quiz: quiz.clone() });
        let tracks = Arc::new(tracks::Tracks { home: home.clone() });
        let progress = Arc::new(progress::Progress {
            home: home.clone(),
            workspace: workspace.clone(),
            reviews: reviews.clone(),
        });
        let drills =
            Arc::new(drills::Drills { home: home.clone(), workspace: workspace.clone(), quiz: quiz.clone() });
        let steps = steps::Steps {
            home: home.clone(),
            drills: drills.clone(),
            workspace: workspace.clone(),
            reviews: reviews.clone(),
        };
        let commands = commands::Commands {
            home: home.clone(),
            workspace: workspace.clone(),
            quiz: quiz.clone(),
            reviews: reviews.clone(),
            drills: drills.clone(),
            dry_runs: Default::default(),
            taught: Default::default(),
            heralded: Default::default(),
        };
        let explainer = explainer::Explainer { home: home.clone(), workspace: workspace.clone() };
        let exporter = exporter::Exporter {
            home: home.clone(),
            workspace: workspace.clone(),
            reviews: reviews.clone(),
            tracks: tracks.clone(),
            progress: progress.clone(),
            started: clock::now().at,
        };
        let preferences = preferences::Preferences { home: home.clone(), quiz: quiz.clone() };
        Self {
            real_work: real_work::RealWork::new(home.clone()),
            home,
            workspace,
            quiz,
            reviews,
            tracks,
            progress,
            drills,
            steps,
            commands,
            explainer,
            exporter,
            preferences,
        }
    }
}

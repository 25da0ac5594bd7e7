//! The cards of a step as an author wants to see them: whole, with nothing run or saved.

use std::path::PathBuf;

use crate::bundle::Library;
use crate::bundle::schema::common::{Level, Mode};
use crate::cards;
use crate::fault::Result;
use crate::learner::Profile;
use crate::practice::LoadedTrack;
use crate::screen::{self, Surroundings};
use crate::tutor::StepView;
use crate::tutor::commands::view::{Held, RunView, Screened};
use crate::tutor::current_step::{CurrentStep, HINTS};
use crate::tutor::quiz::Subject;

/// The card that opens step `index` (from 0), then the card of a dry run of its command. A
/// challenge is shown as it opens, and again with every hint.
pub fn step_cards(
    library: &Library,
    track: &LoadedTrack,
    index: usize,
    level: Level,
    mode: Mode,
) -> Result<Vec<String>> {
    let current = CurrentStep::new(track.clone(), index)?;
    let mut profile = Profile::fresh()?;
    (profile.settings.skill_level, profile.settings.mode) = (level, mode);
    // The same on every machine, and no place that a rule protects.
    let cwd = PathBuf::from(if track.has_practice() { "/preview/practice" } else { "/preview/project" });
    let surroundings = Surroundings {
        cwd: cwd.join(current.step().dir.as_deref().unwrap_or_default()).components().collect(),
        ..Surroundings::default()
    };
    let opening = |profile: &Profile| {
        let mut view = StepView::new(library, profile, &current, &surroundings)?;
        // What this machine lacks is no part of the track.
        view.shell_warning = None;
        cards::render("cards/step.md", &view)
    };
    let mut shown = vec![opening(&profile)?];
    if current.is_secret(&profile) {
        profile.hints.insert(current.step_key(), HINTS);
        shown.push(opening(&profile)?);
    }
    let line = track.line(current.step());
    let (command, shell) = (line.command.as_str(), line.shell);
    let screening = screen::screen(library, command, shell, &surroundings);
    let mut view = RunView::new(
        library,
        &profile,
        &current,
        &Screened { command, shell, screening: &screening, surroundings: &surroundings },
    );
    (view.in_practice, view.detail.held) = (track.has_practice(), Some(Held::DryRun));
    let question =
        current.lesson(library, command, shell).filter(|_| mode == Mode::Drill).and_then(|lesson| {
            let question = lesson.questions.iter().min_by_key(|question| question.level > level)?;
            Some(Subject::question(question, lesson.program(), false, index as u64).view(question.id.clone()))
        });
    view.detail.question = question;
    shown.push(cards::render("cards/run.md", &view)?);
    Ok(shown)
}

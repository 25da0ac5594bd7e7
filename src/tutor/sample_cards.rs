//! The cards of a step as an author wants to see them: whole, with nothing run or saved.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use crate::bundle::schema::common::{Level, Mode};
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::style::Style;
use crate::bundle::{Library, Loaded};
use crate::cards;
use crate::fault::Result;
use crate::learner::Profile;
use crate::practice::LoadedTrack;
use crate::screen::{self, Surroundings};
use crate::teach::lesson::LessonView;
use crate::tutor::StepView;
use crate::tutor::commands::view::{Held, RunView, Screened};
use crate::tutor::current_step::{CurrentStep, HINTS};
use crate::tutor::quiz::Subject;

fn draw(style: Option<&Arc<Style>>, name: &str, view: &impl Serialize) -> Result<String> {
    style.map_or_else(|| cards::render(name, view), |style| cards::try_as(style, name, view))
}

/// A lesson's card, and each of its questions with the answer.
pub fn lesson_cards(library: &Library, lesson: &Loaded<Lesson>, level: Level) -> Result<Vec<String>> {
    let style = library.style_of(&lesson.origin());
    let mut shown =
        vec![draw(style.as_ref(), "terminal/lesson.md", &json!({"lesson": LessonView::new(lesson, level)}))?];
    for (seed, question) in (0..).zip(&lesson.questions) {
        let view = Subject::question(question, lesson.program(), false, seed).view(question.id.clone());
        let view = json!({"question": view, "place": null, "by_verb": false});
        let asked = draw(style.as_ref(), "terminal/question.md", &view)?;
        shown.push(cards::render("authoring/answer.md", &json!({"shown": asked, "question": question}))?);
    }
    Ok(shown)
}

/// The card that opens step `index` (from 0), then the card of a dry run of its command. A
/// challenge is shown as it opens, and again with every hint. So is the dojo's card, where a pack restyles it.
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
    profile.roadmap = current.position(None);
    // The same on every machine, and no place that a rule protects.
    let cwd = PathBuf::from(if track.has_practice() { "/preview/practice" } else { "/preview/project" });
    let surroundings = Surroundings {
        cwd: cwd.join(current.step().dir.as_deref().unwrap_or_default()).components().collect(),
        ..Surroundings::default()
    };
    let style = library.style_of_track(track.key());
    let has_dojo_card = style.as_ref().is_some_and(|it| it.files.contains_key("templates/terminal/step.md"));
    let opening = |profile: &Profile| {
        let mut view = StepView::new(library, profile, &current, &surroundings)?;
        // What this machine lacks is no part of the track.
        view.shell_warning = None;
        let mut shown = vec![draw(style.as_ref(), "cards/step.md", &view)?];
        if has_dojo_card {
            let facts = json!({"step": view, "reader": "dojo", "elsewhere": false, "port": null, "keeps_running": false,
                "folder": view.cwd, "quoted_folder": view.cwd});
            shown.push(draw(style.as_ref(), "terminal/step.md", &facts)?);
        }
        Result::<_>::Ok(shown)
    };
    let mut shown = opening(&profile)?;
    if current.is_secret(&profile) {
        profile.hints.insert(current.step_key(), HINTS);
        shown.extend(opening(&profile)?);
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
    shown.push(draw(style.as_ref(), "cards/run.md", &view)?);
    Ok(shown)
}

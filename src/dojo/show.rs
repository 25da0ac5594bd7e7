//! Prints the terminal's cards.

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use crate::fault::Result;
use crate::sys::paths::from_home;
use crate::terminal::{self, Style};
use crate::tutor::{StepView, Tutor};

/// The weeks of the practice calendar, where there is room for them.
const WEEKS: usize = 26;

pub fn notices(tutor: &Tutor) -> Vec<String> {
    tutor.home.take_preface().map(|preface| preface.notices).unwrap_or_default()
}

pub fn show(template: &str, view: &impl Serialize) -> Result<()> {
    terminal::report(template, view, false)
}

/// Prints one of the remarks that need no facts.
pub fn remark(what: &str) -> Result<()> {
    show("terminal/remark.md", &json!({"what": what}))
}

pub fn gap() {
    terminal::write("\n");
}

pub fn stats(tutor: &Tutor) -> Result<Value> {
    let room = Style::of_stdout().width.map_or(WEEKS, |width| width.saturating_sub(7) / 2);
    let today = tutor.progress.today(room.clamp(1, WEEKS) as u64)?;
    let mut view = json!(today.stats);
    view["calendar"] = json!(today.calendar);
    view["badges"] = json!(today.badges);
    view["mastery"] = json!(tutor.progress.mastery()?);
    Ok(view)
}

/// The track to offer once the current one is complete: the next that has a checkpoint left.
pub fn next_track(tutor: &Tutor) -> Result<Option<String>> {
    let mut tracks = tutor.tracks.list(None, false)?.tracks;
    let active = tracks.iter().position(|track| track.active).unwrap_or(0);
    tracks.rotate_left(active);
    let next = tracks.into_iter().find(|track| !track.active && track.verified_steps < track.checkpoints);
    Ok(next.map(|track| track.name))
}

/// Who a step's card is for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reader {
    Dojo,
    Script,
    OwnShell,
}

/// Prints a step, or the end of its track. `elsewhere` says that the learner was in another folder.
pub fn show_step(tutor: &Tutor, step: &StepView, reader: Reader, elsewhere: bool) -> Result<()> {
    if step.finished {
        let (stats, next) = (tutor.progress.stats(false)?, next_track(tutor)?);
        return show(
            "terminal/complete.md",
            &json!({"step": step, "stats": stats, "next": next, "reader": reader}),
        );
    }
    let cwd = Path::new(&step.cwd);
    let facts = json!({
        "step": step,
        "reader": reader,
        "elsewhere": elsewhere,
        "port": step.detail.port,
        "keeps_running": step.detail.keeps_running,
        "folder": if reader == Reader::Dojo { from_home(cwd) } else { cwd.to_owned() }.to_string_lossy(),
        "quoted_folder": crate::dojo::input::quoted_path(cwd),
    });
    show("terminal/step.md", &facts)
}

/// Tells the learner of a fault, which does not end the dojo.
pub fn report_fault(result: Result<()>) -> Result<()> {
    result.or_else(|fault| {
        show("terminal/fault.md", &json!({"cause": fault.cause(), "remedy": fault.remedy()}))
    })
}

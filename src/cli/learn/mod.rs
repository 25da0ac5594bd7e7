//! The tutor in a terminal: the dojo, and the commands beside it.

mod config;
mod dojo;
mod input;
mod questions;
mod signals;
mod verify;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use serde_json::{Value, json};

use super::out::{self, Look};
use crate::cards;
use crate::fault::{Result, fault};
use crate::tutor::{NotesRequest, Scope, StepView, Tutor};
use input::Input;

/// The weeks of the practice calendar, where there is room for them.
const WEEKS: usize = 26;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Learn at a prompt: a step, your commands, and a check after each
    Dojo(dojo::Arguments),
    /// Check the current step after working in your own shell
    ///
    /// A step whose result is a command's output takes it on a pipe: `ls | miyagi verify`.
    /// A pass opens the next step, and a miss exits 1.
    Verify(verify::Arguments),
    /// Answer the questions and recall the commands that are due
    Review {
        /// Ask at most this many
        #[arg(long, value_name = "N", default_value_t = questions::SITTING)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=20))]
        limit: u32,
        /// Print the queue as JSON, and ask nothing
        #[arg(long)]
        json: bool,
    },
    /// Show your level, streaks, practice calendar and mastery
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Export your progress as Markdown
    Notes {
        /// The file to write. Only an earlier export is ever replaced
        #[arg(default_value = "ROADMAP_PROGRESS.md")]
        path: String,
        /// Add to the end of the file
        #[arg(long)]
        append: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show or change your level, mode, track and voice
    Config(config::Arguments),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        with_tutor(|tutor| {
            match self {
                Self::Verify(arguments) => return verify::run(tutor, &arguments),
                Self::Dojo(arguments) => dojo::run(tutor, &arguments),
                Self::Config(arguments) => config::run(tutor, arguments),
                Self::Review { json: true, .. } => tutor.queue().map(|queue| out::json(&queue)),
                Self::Review { limit, .. } => questions::review(tutor, &Input::new(), limit).map(drop),
                Self::Stats { json } => out::report("terminal/stats.md", &stats(tutor)?, json),
                Self::Notes { path, append, json } => {
                    let request = NotesRequest { output_path: path, append, scope: Scope::Lifetime };
                    out::report("cards/exported.md", &tutor.export_notes(&request)?, json)
                }
            }
            .map(|()| ExitCode::SUCCESS)
        })
    }
}

/// Bare `miyagi`: where you stand, and the one thing to do next.
pub fn standing() -> Result<ExitCode> {
    with_tutor(|tutor| show("today", &tutor.today(1)?).map(|()| ExitCode::SUCCESS))
}

/// However `act` ends, no command or speech outlives it, and the terminal is as it was.
fn with_tutor(act: impl FnOnce(&Tutor) -> Result<ExitCode>) -> Result<ExitCode> {
    // A shell can be left standing in a practice folder that has been laid out again.
    let project = std::env::current_dir().ok().or_else(|| std::env::var_os("PWD").map(PathBuf::from));
    let tutor = Tutor::new(super::home()?, project.ok_or_else(|| fault!("terminal.no_directory"))?);
    let _watch = signals::watch();
    let result = act(&tutor);
    notices(&tutor).iter().for_each(|notice| out::warn(&cards::filters::visible(notice)));
    result
}

fn notices(tutor: &Tutor) -> Vec<String> {
    tutor.take_preface().map(|preface| preface.notices).unwrap_or_default()
}

/// Prints `templates/terminal/<name>.md`.
fn show(name: &str, view: &impl Serialize) -> Result<()> {
    out::report(&format!("terminal/{name}.md"), view, false)
}

/// Prints one of the remarks that need no facts.
fn remark(what: &str) -> Result<()> {
    show("remark", &json!({"what": what}))
}

fn gap() {
    out::write("\n");
}

fn stats(tutor: &Tutor) -> Result<Value> {
    let room = Look::of_stdout().width.map_or(WEEKS, |width| width.saturating_sub(7) / 2);
    let today = tutor.today(room.clamp(1, WEEKS) as u64)?;
    let mut view = json!(today.stats);
    view["calendar"] = json!(today.calendar);
    view["badges"] = json!(today.badges);
    view["mastery"] = json!(tutor.mastery()?);
    Ok(view)
}

/// The track to offer once the current one is complete: the next that has a checkpoint left.
fn next_track(tutor: &Tutor) -> Result<Option<String>> {
    let mut tracks = tutor.list_roadmaps(None, false)?.tracks;
    let active = tracks.iter().position(|track| track.active).unwrap_or(0);
    tracks.rotate_left(active);
    let next = tracks.into_iter().find(|track| !track.active && track.verified_steps < track.checkpoints);
    Ok(next.map(|track| track.name))
}

/// Who a step's card is for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Reader {
    Dojo,
    Script,
    OwnShell,
}

/// Prints a step, or the end of its track. `elsewhere` says that the learner was in another folder.
fn show_step(tutor: &Tutor, step: &StepView, reader: Reader, elsewhere: bool) -> Result<()> {
    if step.finished {
        let (stats, next) = (tutor.stats(false)?, next_track(tutor)?);
        return show("complete", &json!({"step": step, "stats": stats, "next": next, "reader": reader}));
    }
    let cwd = Path::new(&step.cwd);
    let facts = json!({
        "step": step,
        "reader": reader,
        "elsewhere": elsewhere,
        "port": step.detail.port,
        "keeps_running": step.detail.keeps_running,
        "folder": if reader == Reader::Dojo { from_home(cwd) } else { cwd.to_owned() }.to_string_lossy(),
        "quoted_folder": input::quoted_path(cwd),
    });
    show("step", &facts)
}

/// A path with `~` for the home directory.
fn from_home(path: &Path) -> PathBuf {
    let rest = std::env::home_dir().and_then(|home| path.strip_prefix(home).ok());
    rest.map_or_else(|| path.to_owned(), |rest| Path::new("~").join(rest).components().collect())
}

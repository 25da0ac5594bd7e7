//! The tutor in a terminal: the dojo, and the commands beside it.

mod config;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use crate::dojo::input::Input;
use crate::dojo::show::{notices, show, stats};
use crate::dojo::{self, questions, signals};
use crate::fault::{Result, fault};
use crate::sys::text;
use crate::terminal::{self};
use crate::tutor::{NotesRequest, Scope, Tutor};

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
                Self::Review { json: true, .. } => tutor.reviews.queue().map(|queue| terminal::json(&queue)),
                Self::Review { limit, .. } => questions::review(tutor, &Input::new(), limit).map(drop),
                Self::Stats { json } => terminal::report("terminal/stats.md", &stats(tutor)?, json),
                Self::Notes { path, append, json } => {
                    let request = NotesRequest { output_path: path, append, scope: Scope::Lifetime };
                    terminal::report("cards/exported.md", &tutor.exporter.export(&request)?, json)
                }
            }
            .map(|()| ExitCode::SUCCESS)
        })
    }
}

/// Bare `miyagi`: where you stand, and the one thing to do next.
pub fn standing() -> Result<ExitCode> {
    with_tutor(|tutor| show("terminal/today.md", &tutor.progress.today(1)?).map(|()| ExitCode::SUCCESS))
}

/// However `act` ends, no command or speech outlives it, and the terminal is as it was.
fn with_tutor(act: impl FnOnce(&Tutor) -> Result<ExitCode>) -> Result<ExitCode> {
    // A shell can be left standing in a practice folder that has been laid out again.
    let project = std::env::current_dir().ok().or_else(|| std::env::var_os("PWD").map(PathBuf::from));
    let tutor = Tutor::new(super::home()?, project.ok_or_else(|| fault!("terminal.no_directory"))?);
    let _watch = signals::watch();
    let result = act(&tutor);
    notices(&tutor).iter().for_each(|notice| terminal::warn(&text::visible(notice)));
    result
}

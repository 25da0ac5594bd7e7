//! The tutor in a terminal: the dojo, and the commands beside it.

mod config;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use crate::dojo::input::{Input, Reply};
use crate::dojo::show::{notices, show, stats};
use crate::dojo::{self, drill, questions, signals};
use crate::fault::{Result, fault};
use crate::sys::text;
use crate::tutor::drills::DrillRequest;
use crate::tutor::{NotesRequest, Scope, Tutor};
use crate::{learner, terminal};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Learn at a prompt: a step, your commands, and a check after each
    Dojo(dojo::Arguments),
    /// Check the current step after working in your own shell
    ///
    /// A step that is judged on a command itself takes the line: `miyagi verify 'ls -l'`.
    /// A pass opens the next step, and a miss exits 1.
    Verify(verify::Arguments),
    /// Practise a skill on fresh data
    ///
    /// On a pipe it reads commands, and exits 0 only on a pass.
    Drill {
        /// A skill or a drill. What is due, if absent
        #[arg(value_name = "SKILL|ID")]
        name: Option<String>,
        /// Make the drill from this seed. It then earns nothing, and is not recorded
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Show your belt, and a map of the skills
    Skills {
        /// Print one JSON array
        #[arg(long)]
        json: bool,
    },
    /// Find your level with at most 12 drills, and where to start
    Place {
        /// Play nothing: count what your shell's history shows, and say what to test first
        ///
        /// With no file, it reads the usual histories of bash, zsh and fish. Only counts are saved.
        #[arg(long, value_name = "FILE", num_args = 0..)]
        history: Option<Vec<PathBuf>>,
        /// Print JSON
        #[arg(long, requires = "history")]
        json: bool,
    },
    /// Play the drills, answer the questions and recall the commands that are due
    Review {
        /// Ask at most this many
        #[arg(long, value_name = "N", default_value_t = questions::SITTING)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=20))]
        limit: u32,
        /// Print the queue as JSON, and ask nothing
        #[arg(long)]
        json: bool,
    },
    /// Show your level, belt, streaks and practice calendar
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
                Self::Drill { name, seed } => return play(tutor, name, seed),
                Self::Skills { json: true } => tutor.drills.skills().map(|skills| terminal::json(&skills)),
                Self::Skills { .. } => {
                    let standing = tutor.progress.stats(false)?.detail.skills;
                    show(
                        "terminal/skills.md",
                        &json!({"skills": tutor.drills.skills()?, "standing": standing}),
                    )
                }
                Self::Place { history: Some(files), json } => {
                    terminal::report("work/history.md", &tutor.real_work.survey(&files)?, json)
                }
                Self::Place { .. } => drill::place(tutor, &prompt()),
                Self::Dojo(arguments) => dojo::run(tutor, &arguments),
                Self::Config(arguments) => config::run(tutor, arguments),
                Self::Review { json: true, .. } => tutor.reviews.queue().map(|queue| terminal::json(&queue)),
                Self::Review { limit, .. } => questions::review(tutor, &prompt(), limit).map(drop),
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

/// For a prompt at which Ctrl-C stops a command, and not miyagi.
fn prompt() -> Input {
    let input = Input::new();
    if input.is_terminal() {
        signals::catch_interrupt();
    }
    input
}

/// On a terminal, with nothing named, it plays a session's worth of what is due.
fn play(tutor: &Tutor, name: Option<String>, seed: Option<u64>) -> Result<ExitCode> {
    let input = prompt();
    let passed = if name.is_none() && seed.is_none() && input.is_terminal() && !tutor.drills.due()?.is_empty()
    {
        let played = drill::play_due(tutor, &input, learner::numbers().skills.session_drills)?;
        played.is_some_and(|(passed, played)| passed == played)
    } else {
        let request = DrillRequest { name, seed, ..DrillRequest::default() };
        matches!(drill::play(tutor, &input, &request, None)?, drill::Ending::Passed { .. })
    };
    Ok(ExitCode::from(u8::from(!passed)))
}

/// Bare `miyagi`: where you stand, and today's session if anything is due.
pub fn standing() -> Result<ExitCode> {
    with_tutor(|tutor| {
        let (input, today, numbers) = (Input::new(), tutor.progress.today(1)?, &learner::numbers().skills);
        let (due, drills) = (today.stats.review.due, today.stats.detail.due_drills);
        let mut view = json!(today);
        let offers = drills > 0 && input.is_terminal();
        let plan = json!({"drills": drills.min(numbers.session_drills), "questions": (due - drills).min(numbers.session_questions as usize)});
        view["session"] = json!(offers.then_some(plan));
        show("terminal/today.md", &view)?;
        let agrees = |line: &str| line.trim().is_empty() || questions::agrees(line) == Some(true);
        if offers && matches!(input.ask("session")?, Reply::Line(line) if agrees(&line)) {
            dojo::run(tutor, &dojo::Arguments::session())?;
        }
        Ok(ExitCode::SUCCESS)
    })
}

/// However `act` ends, no command or speech outlives it, and the terminal is as it was.
pub(super) fn with_tutor(act: impl FnOnce(&Tutor) -> Result<ExitCode>) -> Result<ExitCode> {
    // A shell can be left standing in a practice folder that has been laid out again.
    let project = std::env::current_dir().ok().or_else(|| std::env::var_os("PWD").map(PathBuf::from));
    let tutor = Tutor::new(super::home()?, project.ok_or_else(|| fault!("terminal.no_directory"))?);
    let home = std::sync::Arc::downgrade(&tutor.home);
    terminal::draw_with(Box::new(move |template, view| {
        crate::cards::render_as(home.upgrade().and_then(|home| home.style()).as_ref(), template, view)
    }));
    let _watch = signals::watch();
    let result = act(&tutor);
    notices(&tutor).iter().for_each(|notice| terminal::warn(&text::visible(notice)));
    result
}

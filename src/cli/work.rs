//! Learning from real work: `init`, `why`, `debrief` and `work`, and what a shell's hook calls.

use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use serde_json::json;

use crate::cli::learn::with_tutor;
use crate::cli::{explain, home, hooks};
use crate::fault::{Result, fault};
use crate::setup::Machine;
use crate::sys::{clock, text};
use crate::terminal;
use crate::tutor::Tutor;
use crate::work::record::Record;
use crate::work::shells::{self, Session};

/// The longest that a prompt is kept waiting after a failure.
const PROMPT_WAIT: Duration = Duration::from_secs(5);
const LARGEST_INPUT: u64 = 1 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say why the last command in this shell failed, without running it again
    ///
    /// It needs the hook from `miyagi init`. The error's text comes from tmux's pane, a pipe or a paste.
    Why {
        /// Paste the error's text, and end with Ctrl-D
        #[arg(long)]
        paste: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Explain a few of your coding agent's commands, which use skills that you have not proved
    Debrief {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a shell's hook, which notes a failed command for `miyagi why`
    ///
    /// `miyagi setup SHELL` adds the line that loads it, such as: eval "$(miyagi init bash)"
    Init {
        /// bash, zsh, fish or powershell
        shell: String,
    },
    /// Show, pause or erase what is noted from your shell and your coding agent
    Work {
        action: Option<Change>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Stdin holds the line, so that no argument list does. A NUL and the error's text may follow it.
    #[command(hide = true)]
    ShellHook {
        #[arg(allow_negative_numbers = true)]
        exit_code: Option<i32>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// Note nothing, in any shell or agent
    Pause,
    /// Note again
    Resume,
    /// Delete all that has been noted
    Erase,
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::ShellHook { exit_code } => return Ok(hooks::quietly(PROMPT_WAIT, move || note(exit_code))),
            Self::Why { paste, json } => return with_tutor(|tutor| why(tutor, paste, json)),
            Self::Debrief { json } => {
                return with_tutor(|tutor| {
                    terminal::report("cards/debrief.md", &tutor.real_work.debrief()?, json)
                        .map(|()| ExitCode::SUCCESS)
                });
            }
            Self::Init { shell } => {
                let known: Vec<&String> = shells::all().iter().map(|shell| &shell.id).collect();
                let named = shells::named(&shell)
                    .ok_or_else(|| fault!("work.unknown_shell", name = shell, known = known))?;
                terminal::say(&shells::hook(named, &Machine::current(&home()?)?.binary));
            }
            Self::Work { action, json } => {
                let record = Record::of(&home()?);
                match action {
                    Some(Change::Pause) => record.pause()?,
                    Some(Change::Resume) => record.resume()?,
                    Some(Change::Erase) => record.erase()?,
                    None => {}
                }
                let mut view = json!(record.status(clock::now()));
                (view["done"], view["shell"]) =
                    (json!(action), json!(Session::current().map(|it| &it.shell.id)));
                terminal::report("work/status.md", &view, json)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn why(tutor: &Tutor, paste: bool, json: bool) -> Result<ExitCode> {
    if paste && io::stdin().is_terminal() {
        terminal::warn(&terminal::text("work/paste.txt", &json!({"windows": cfg!(windows)}))?);
    }
    let (session, given) = (Session::current(), explain::error_output(paste)?);
    if session.is_none() && given.trim().is_empty() {
        return Err(fault!("work.no_hook", shell = shells::users_own().map_or("bash", |shell| &shell.id)));
    }
    terminal::report("work/why.md", &tutor.real_work.why(session.as_ref(), &given)?, json)
        .map(|()| ExitCode::SUCCESS)
}

fn note(exit_code: Option<i32>) -> Option<()> {
    let (session, mut bytes) = (Session::current()?, Vec::new());
    io::stdin().take(LARGEST_INPUT).read_to_end(&mut bytes).ok()?;
    let input = text::lossy(&bytes);
    let (line, error) = input.split_once('\0').unwrap_or((&input, ""));
    let tutor = Tutor::new(home().ok()?, PathBuf::new());
    let remark = tutor.real_work.note(&session, line, exit_code, error).ok()??;
    terminal::report("work/remark.txt", &remark, false).ok()
}

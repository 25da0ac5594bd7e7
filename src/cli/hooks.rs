//! The hooks that a coding agent runs in every turn. Whatever happens they exit 0, and print one
//! line of JSON or nothing.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, panic, thread};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::cards;
use crate::coach::Coach;
use crate::coach::cues::Cue;
use crate::fault::Result;
use crate::sys::paths::full_path;
use crate::sys::{clock, files};

const INPUT_WAIT: Duration = Duration::from_millis(500);
const LARGEST_INPUT: u64 = 64 << 20;
const LONGEST_SESSION_ID: usize = 200;
const LARGEST_TRACE: u64 = 1 << 20;

#[derive(clap::Subcommand)]
#[expect(clippy::enum_variant_names, reason = "they are the commands' names")]
pub enum Command {
    /// A coding agent's Stop hook: counts the turn, and asks for a lesson when one is due
    #[command(alias = "codex-stop-hook")]
    StopHook(Arguments),
    /// A coding agent's UserPromptSubmit hook: asks for that lesson ahead of the stop
    #[command(alias = "codex-prompt-hook")]
    PromptHook(Arguments),
    #[command(hide = true)]
    GeminiStopHook(Arguments),
    #[command(hide = true)]
    GeminiPromptHook(Arguments),
}

// To an agent, the exit code of a usage error means "block", so a hook accepts any argument.
#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Arguments {
    /// The data directory, in place of MIYAGI_HOME
    #[arg(long, value_name = "DIR", num_args = 0..=1)]
    home: Option<OsString>,
    #[arg(hide = true, allow_hyphen_values = true)]
    others: Vec<OsString>,
}

#[derive(Clone, Copy)]
enum Hook {
    /// With the word by which the agent is told to go on.
    Stop(&'static str),
    /// With the name of its event.
    Prompt(&'static str),
}

/// A field of the wrong type spoils only itself.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Input {
    session_id: Value,
    stop_hook_active: Value,
    permission_mode: Value,
}

#[derive(Serialize)]
struct Request {
    #[serde(flatten)]
    cue: Cue,
    /// It is made before the turn's work, not after it.
    ahead: bool,
}

impl Hook {
    fn answer(self, coach: &Coach, input: &Input) -> Result<Option<Value>> {
        let session = input.session_id.as_str().filter(|id| !id.is_empty()).unwrap_or("default");
        let session: String = session.chars().take(LONGEST_SESSION_ID).collect();
        let cue = match self {
            _ if input.permission_mode == "plan" => None,
            Self::Stop(..) if input.stop_hook_active == true => None,
            Self::Stop(_) => coach.cues.on_stop(&session)?,
            Self::Prompt(_) => coach.cues.on_prompt(&session)?,
        };
        cue.map(|cue| self.output(cue)).transpose()
    }

    fn output(self, cue: Cue) -> Result<Value> {
        let request = Request { cue, ahead: matches!(self, Self::Prompt(_)) };
        let words = |template| cards::render(template, &request).map(|text| text.trim_end().to_owned());
        let text = words("coach/cue.txt")?;
        Ok(match self {
            Self::Prompt(event) => {
                json!({"hookSpecificOutput": {"hookEventName": event, "additionalContext": text}})
            }
            Self::Stop(decision) if request.cue == Cue::Onboarding => {
                json!({"decision": decision, "reason": text})
            }
            Self::Stop(decision) => {
                json!({"decision": decision, "reason": text, "systemMessage": words("coach/cue-notice.txt")?})
            }
        })
    }
}

impl Command {
    pub fn run(self) -> ExitCode {
        let (name, hook, arguments) = match self {
            Self::StopHook(given) => ("stop-hook", Hook::Stop("block"), given),
            Self::PromptHook(given) => ("prompt-hook", Hook::Prompt("UserPromptSubmit"), given),
            Self::GeminiStopHook(given) => ("gemini-stop-hook", Hook::Stop("deny"), given),
            Self::GeminiPromptHook(given) => ("gemini-prompt-hook", Hook::Prompt("BeforeAgent"), given),
        };
        let _ = panic::catch_unwind(|| {
            let given = arguments.home.filter(|home| !home.is_empty());
            let home = given.map_or_else(|| super::home().ok(), full_path)?;
            let answer = hook.answer(&Coach::new(&home), &input());
            if env::var_os("DEVCOACH_HOOK_DEBUG").is_some_and(|value| value == "1") {
                trace(&home, name, &answer);
            }
            writeln!(io::stdout(), "{}", answer.ok()??).ok()
        });
        ExitCode::SUCCESS
    }
}

/// The first JSON value on stdin, without waiting for the pipe to close.
fn input() -> Input {
    if io::stdin().is_terminal() {
        return Input::default();
    }
    let (sender, received) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        let mut reader =
            serde_json::Deserializer::from_reader(crate::sys::stdin::decoded().take(LARGEST_INPUT));
        sender.send(Input::deserialize(&mut reader).ok()?).ok()
    });
    received.recv_timeout(INPUT_WAIT).unwrap_or_default()
}

/// Appends what a hook decided to `hook.log`, and nothing of its input.
fn trace(home: &Path, name: &str, answer: &Result<Option<Value>>) -> Option<()> {
    let outcome = match answer {
        Ok(Some(_)) => "cue".to_owned(),
        Ok(None) => "silent".to_owned(),
        Err(fault) => fault.to_string(),
    };
    let path = home.join("hook.log");
    files::private_dir(home).ok()?;
    if path.metadata().is_ok_and(|file| file.len() > LARGEST_TRACE) {
        fs::remove_file(&path).ok()?;
    }
    let line = format!("{} {name}: {outcome}\n", clock::now().at);
    files::private_options().append(true).open(path).ok()?.write_all(line.as_bytes()).ok()
}

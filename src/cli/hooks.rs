//! The hooks that a coding agent runs in every turn. Whatever happens they exit 0, and print one
//! line of JSON or nothing.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, panic, thread};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::coach::cues::{Cue, Duties};
use crate::coach::{Coach, full_path};
use crate::fault::Result;
use crate::{cards, store};

const INPUT_WAIT: Duration = Duration::from_millis(500);
const LARGEST_INPUT: u64 = 64 << 20;
const LONGEST_SESSION_ID: usize = 200;
const LARGEST_TRACE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The data directory, in place of MIYAGI_HOME
    #[arg(long, value_name = "DIR")]
    home: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum Hook {
    /// With the word by which the agent is told to go on.
    Stop(Duties, &'static str),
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
    fn named(name: &str) -> Option<Self> {
        let both = Duties { onboarding: true, lessons: true };
        Some(match name {
            "stop-hook" | "codex-stop-hook" => Self::Stop(both, "block"),
            "gemini-stop-hook" => Self::Stop(both, "deny"),
            "onboard-hook" => Self::Stop(Duties { lessons: false, ..both }, "block"),
            "lesson-ready" => Self::Stop(Duties { onboarding: false, ..both }, "block"),
            "prompt-hook" | "codex-prompt-hook" => Self::Prompt("UserPromptSubmit"),
            "gemini-prompt-hook" => Self::Prompt("BeforeAgent"),
            _ => return None,
        })
    }

    fn answer(self, coach: &Coach, input: &Input) -> Result<Option<Value>> {
        let session = input.session_id.as_str().filter(|id| !id.is_empty()).unwrap_or("default");
        let session: String = session.chars().take(LONGEST_SESSION_ID).collect();
        let cue = match self {
            _ if input.permission_mode == "plan" => None,
            Self::Stop(..) if input.stop_hook_active == true => None,
            Self::Stop(duties, _) => coach.on_stop(&session, duties)?,
            Self::Prompt(_) => coach.on_prompt(&session)?,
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
            Self::Stop(_, decision) if request.cue == Cue::Onboarding => {
                json!({"decision": decision, "reason": text})
            }
            Self::Stop(_, decision) => {
                json!({"decision": decision, "reason": text, "systemMessage": words("coach/cue-notice.txt")?})
            }
        })
    }
}

/// Runs the hook that the program's arguments name, if they do. `coach NAME` is the same hook.
pub fn run(arguments: &[OsString]) -> Option<ExitCode> {
    let (name, options) = match arguments {
        [coach, rest @ ..] if coach == "coach" => rest.split_first()?,
        [name, flag, ..]
            if (name == "stop-hook" || name == "prompt-hook") && (flag == "--help" || flag == "-h") =>
        {
            return None;
        }
        _ => arguments.split_first()?,
    };
    let name = name.to_str()?;
    let hook = Hook::named(name)?;
    let _ = panic::catch_unwind(|| {
        let home = given_home(options).map_or_else(|| super::home().ok(), full_path)?;
        let answer = hook.answer(&Coach::new(&home), &input());
        if env::var_os("DEVCOACH_HOOK_DEBUG").is_some_and(|value| value == "1") {
            trace(&home, name, &answer);
        }
        writeln!(io::stdout(), "{}", answer.ok()??).ok()
    });
    Some(ExitCode::SUCCESS)
}

fn given_home(options: &[OsString]) -> Option<&OsStr> {
    let apart = options.iter().skip_while(|word| *word != "--home").nth(1).map(OsString::as_os_str);
    let joined = || options.iter().find_map(|word| word.to_str()?.strip_prefix("--home=")).map(OsStr::new);
    apart.or_else(joined).filter(|home| !home.is_empty())
}

/// The first JSON value on stdin, without waiting for the pipe to close.
fn input() -> Input {
    if io::stdin().is_terminal() {
        return Input::default();
    }
    let (sender, received) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        let mut stdin = io::stdin().lock();
        if stdin.fill_buf().ok()?.starts_with(b"\xEF\xBB\xBF") {
            stdin.consume(3);
        }
        let mut reader = serde_json::Deserializer::from_reader(stdin.take(LARGEST_INPUT));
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
    store::private_dir(home).ok()?;
    if path.metadata().is_ok_and(|file| file.len() > LARGEST_TRACE) {
        fs::remove_file(&path).ok()?;
    }
    let line = format!("{} {name}: {outcome}\n", store::now().at);
    store::private_options().append(true).open(path).ok()?.write_all(line.as_bytes()).ok()
}

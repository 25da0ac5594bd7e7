//! The hooks that a coding agent runs in every turn. Whatever happens they exit 0, and print one
//! line of JSON or nothing.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, panic, thread};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::bundle::schema::setup::{Client, Hook};
use crate::coach::Coach;
use crate::coach::cues::{Cue, Cues};
use crate::fault::Result;
use crate::sys::paths::full_path;
use crate::sys::{clock, files, process};
use crate::work::record::Record;
use crate::{cards, setup};

const INPUT_WAIT: Duration = Duration::from_millis(500);
/// The longest that an agent is kept waiting while its command is noted.
const AGENT_WAIT: Duration = Duration::from_secs(2);
const LARGEST_INPUT: u64 = 64 << 20;
const LONGEST_SESSION_ID: usize = 200;
/// How `coach/cue.txt` starts.
const CUE_OPENING: &str = "The miyagi coach has";
const LARGEST_TRACE: u64 = 1 << 20;

#[derive(clap::Subcommand)]
#[expect(clippy::enum_variant_names, reason = "they are the commands' names")]
pub enum Command {
    /// A coding agent's Stop hook: counts the turn, and asks for a lesson when one is due
    StopHook(Arguments),
    /// A coding agent's UserPromptSubmit hook: asks for that lesson ahead of the stop
    PromptHook(Arguments),
    /// A coding agent's PostToolUse hook: notes the shell command that it ran, for `miyagi debrief`
    ToolHook(Arguments),
    #[command(hide = true)]
    CodexStopHook(Arguments),
    #[command(hide = true)]
    CodexPromptHook(Arguments),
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

impl Arguments {
    fn home(self) -> Option<PathBuf> {
        self.home.filter(|home| !home.is_empty()).map_or_else(|| super::home().ok(), full_path)
    }
}

/// A field of the wrong type spoils only itself.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Input {
    session_id: Value,
    stop_hook_active: Value,
    permission_mode: Value,
    prompt: Value,
    tool_input: Value,
}

#[derive(Serialize)]
struct Request {
    #[serde(flatten)]
    cue: Cue,
    /// It is made before the turn's work, not after it.
    ahead: bool,
}

/// What to print, if anything.
fn answer(client: &Client, hook: &Hook, cues: &Cues, input: &Input) -> Result<Option<Value>> {
    let session = input.session_id.as_str().filter(|id| !id.is_empty()).unwrap_or("default");
    let session: String = session.chars().take(LONGEST_SESSION_ID).collect();
    let words = |template, cue| {
        cards::render(template, &Request { cue, ahead: !hook.ends_turn })
            .map(|text| text.trim_end().to_owned())
    };
    // Gemini CLI sends a blocked stop's reason back as a prompt.
    let is_our_own = input.prompt.as_str().is_some_and(|prompt| prompt.starts_with(CUE_OPENING));
    let cue = match () {
        () if input.permission_mode == "plan" || input.stop_hook_active == true || is_our_own => None,
        // An offer is not worth a blocked stop, and needs someone to read it.
        () if cues.needs_onboarding()? => match hook.blocks_with.is_some() || is_headless(client) {
            true => None,
            false => cues.ask_for_onboarding()?,
        },
        () if hook.ends_turn => cues.on_stop(&session)?,
        () => cues.on_prompt(&session)?,
    };
    let Some(cue) = cue else { return Ok(None) };
    let text = words("coach/cue.txt", cue)?;
    Ok(Some(match &hook.blocks_with {
        Some(decision) => {
            json!({"decision": decision, "reason": text, "systemMessage": words("coach/cue-notice.txt", cue)?})
        }
        None => json!({"hookSpecificOutput": {"hookEventName": hook.event, "additionalContext": text}}),
    }))
}

/// Whether the client was started for one answer, with nobody at it.
fn is_headless(client: &Client) -> bool {
    let Some(signs) = client.hooks.as_ref().map(|hooks| &hooks.headless) else { return false };
    let is_client = |line: &String| client.program.as_ref().is_some_and(|program| line.contains(program));
    let has_sign = |line: &String| line.split(' ').any(|word| signs.iter().any(|sign| sign == word));
    let is_set = |sign: &String| {
        sign.split_once('=').is_some_and(|(name, value)| env::var(name).is_ok_and(|it| it == value))
    };
    signs.iter().any(is_set) || process::ancestors().take(3).filter(is_client).any(|line| has_sign(&line))
}

impl Command {
    pub fn run(self) -> ExitCode {
        let (name, arguments) = match self {
            Self::ToolHook(given) => return quietly(AGENT_WAIT, || note_command(given)),
            Self::StopHook(given) => ("stop-hook", given),
            Self::PromptHook(given) => ("prompt-hook", given),
            Self::CodexStopHook(given) => ("codex-stop-hook", given),
            Self::CodexPromptHook(given) => ("codex-prompt-hook", given),
            Self::GeminiStopHook(given) => ("gemini-stop-hook", given),
            Self::GeminiPromptHook(given) => ("gemini-prompt-hook", given),
        };
        let _ = panic::catch_unwind(|| {
            let named = |client: &'static Client| {
                Some((client, client.hooks.as_ref()?.events.iter().find(|hook| hook.command == name)?))
            };
            let (client, hook) = setup::clients().iter().find_map(named)?;
            let home = arguments.home()?;
            let answer = answer(client, hook, &Coach::new(&home).cues, &input());
            if env::var_os("DEVCOACH_HOOK_DEBUG").is_some_and(|value| value == "1") {
                trace(&home, name, &answer);
            }
            writeln!(io::stdout(), "{}", answer.ok()??).ok()
        });
        ExitCode::SUCCESS
    }
}

fn note_command(arguments: Arguments) -> Option<()> {
    let input = input();
    Record::of(&arguments.home()?).add_command(input.tool_input["command"].as_str()?, clock::now()).ok()
}

/// Does a hook's work, and gives it up silently if it fails or is not done in time.
pub(super) fn quietly(wait: Duration, work: impl FnOnce() -> Option<()> + Send + 'static) -> ExitCode {
    panic::set_hook(Box::new(|_| {}));
    let (sender, done) = mpsc::channel();
    let _ = thread::Builder::new().stack_size(8 << 20).spawn(move || sender.send(work()));
    let _ = done.recv_timeout(wait);
    ExitCode::SUCCESS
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

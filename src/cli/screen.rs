//! `miyagi screen`: classifies command lines and never runs them.

use std::io::{self, BufRead, Read};
use std::process::ExitCode;

use serde::{Deserialize, Serialize};

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::cli::line;
use crate::fault::{Result, fault};
use crate::screen::{Screening, Surroundings, Verdict};
use crate::sys::{stdin, text};
use crate::teach::explain::pasted::{self, Judged};
use crate::terminal;

/// The longest line of `--jsonl` input.
const MAX_REQUEST: u64 = 16 << 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say how dangerous a command line is, without running it
    Screen {
        /// The language of the line: posix or powershell
        #[arg(long, default_value = "posix")]
        shell: Shell,
        /// Answer each line of stdin, {"command", "shell"}, with {"verdict", "read_only", "rules"}
        #[arg(long, conflicts_with = "command")]
        jsonl: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// The command line, best given as one quoted argument after `--`
        #[arg(required_unless_present = "jsonl", trailing_var_arg = true)]
        command: Vec<String>,
    },
}

#[derive(Deserialize)]
struct Request {
    command: String,
    shell: Option<Shell>,
}

#[derive(Serialize)]
struct Report<'s> {
    #[serde(flatten)]
    screening: &'s Screening,
    rules: Vec<&'s str>,
    notes: Vec<String>,
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let Self::Screen { shell, jsonl, json, command } = self;
        let library = super::home().map_or_else(|_| Library::builtin(), |home| Library::of_home(&home));
        for pack in library.broken_packs() {
            if let Some(problem) = pack.problems.first() {
                terminal::warn(
                    &fault!("screen.pack", folder = pack.folder, problem = problem.to_string()).to_string(),
                );
            }
        }
        let surroundings = Surroundings::of_process();
        if jsonl {
            return answer_lines(&library, shell, &surroundings);
        }
        let line = line::riskiest(&library, &command, shell, &surroundings);
        let Judged { screening, notes, .. } = pasted::judge(&library, &line, shell, &surroundings);
        terminal::report(
            "cards/screen.md",
            &Report { rules: rules(&screening), screening: &screening, notes },
            json,
        )?;
        Ok(ExitCode::SUCCESS)
    }
}

fn rules(screening: &Screening) -> Vec<&str> {
    screening.findings.iter().map(|finding| finding.rule.as_str()).collect()
}

/// A line that is no request is answered too, as opaque, so that answers stay in step with lines.
fn answer_lines(library: &Library, shell: Shell, surroundings: &Surroundings) -> Result<ExitCode> {
    let unreadable = |error: io::Error| fault!("screen.input", cause = error.to_string());
    let (mut input, mut code) = (stdin::decoded(), ExitCode::SUCCESS);
    for number in 1_u64.. {
        let Some(bytes) = next_line(&mut input).map_err(unreadable)? else { break };
        let answer = match request(&bytes) {
            Ok(None) => continue,
            Ok(Some(request)) => {
                let Judged { screening, .. } =
                    pasted::judge(library, &request.command, request.shell.unwrap_or(shell), surroundings);
                serde_json::json!({ "verdict": screening.verdict, "read_only": screening.read_only, "rules": rules(&screening) })
            }
            Err(cause) => {
                code = ExitCode::FAILURE;
                let error = fault!("screen.line", line = number, cause = cause).to_string();
                terminal::warn(&error);
                serde_json::json!({ "verdict": Verdict::Opaque, "read_only": false, "rules": [], "error": error })
            }
        };
        terminal::say(&answer.to_string());
    }
    Ok(code)
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_REQUEST).read_until(b'\n', &mut bytes)? as u64 == MAX_REQUEST
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then_some(bytes))
}

fn request(bytes: &[u8]) -> Result<Option<Request>, String> {
    let line = text::decode(bytes).map_err(|error| error.to_string())?;
    match line.trim() {
        "" => Ok(None),
        line => serde_json::from_str(line).map(Some).map_err(|error| error.to_string()),
    }
}

//! `miyagi explain` and `miyagi diagnose`. Neither runs the command that it is given.

use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

use crate::bundle::schema::common::Shell;
use crate::bundle::{Library, text};
use crate::cli::{home, line, out};
use crate::fault::{Fault, Result, fault};
use crate::screen::Surroundings;
use crate::tutor::diagnose::{self, Failure};
use crate::tutor::explain;

const MOST_ERROR_BYTES: u64 = 4 * 1024 * 1024;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Explain each word of a command line, without running it
    Explain(Line),
    /// Name the cause of a failure, from the error output on stdin
    Diagnose {
        /// The exit code that the command gave
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        exit_code: Option<i32>,
        #[command(flatten)]
        line: Line,
    },
}

#[derive(clap::Args)]
pub struct Line {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The language of the line: posix or powershell
    #[arg(long, value_name = "S", default_value = if cfg!(windows) { "powershell" } else { "posix" })]
    shell: Shell,
    /// The command line. Quote all of it if it has pipes, quotes or globs
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    words: Vec<String>,
}

impl Line {
    fn words(&self) -> Result<&[String]> {
        match self.words.as_slice() {
            [only] if only.trim().is_empty() => Err(fault!("explain.blank")),
            words => Ok(words),
        }
    }
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let library = home().map(|home| Library::of_home(&home)).unwrap_or_default();
        let surroundings = Surroundings::of_process();
        match self {
            Self::Explain(line) => {
                let text = line::riskiest(&library, line.words()?, line.shell, &surroundings);
                let explanation = explain::explain(&library, &text, line.shell, &surroundings);
                out::report("cards/explain.md", &explanation, line.json)?;
            }
            Self::Diagnose { exit_code, line } => {
                let (command, stderr) = (&line::usual(line.words()?, line.shell), &error_output()?);
                if stderr.trim().is_empty() && exit_code.is_none() {
                    return Err(fault!("diagnose.no_output"));
                }
                let failure = Failure { command, shell: line.shell, stderr, exit_code, ..Failure::default() };
                out::report(
                    "cards/diagnose.md",
                    &diagnose::diagnose(&library, &failure, &surroundings),
                    line.json,
                )?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn error_output() -> Result<String> {
    let mut bytes = Vec::new();
    if !io::stdin().is_terminal() {
        let read = io::stdin().take(MOST_ERROR_BYTES).read_to_end(&mut bytes);
        read.map_err(|error| Fault::reading(Path::new("stdin"), &error))?;
    }
    // A stray carriage return is evidence, so only UTF-16 goes through the usual decoding.
    let wide = bytes.contains(&0).then(|| text::decode(&bytes).ok()).flatten();
    Ok(wide.unwrap_or_else(|| String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').to_owned()))
}

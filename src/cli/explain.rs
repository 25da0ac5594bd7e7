//! `miyagi explain` and `miyagi diagnose`. Neither runs the command that it is given.

use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

use crate::bundle::schema::common::Shell;
use crate::bundle::{Library, text};
use crate::cli::{home, line, out};
use crate::fault::{Fault, Result, fault};
use crate::run::Platform;
use crate::screen::Surroundings;
use crate::tutor::diagnose::{self, Failure};
use crate::tutor::explain::{self, language};

/// How much of each end of the error output is kept. It is even, so that UTF-16 stays in step.
const EDGE_BYTES: usize = 256 << 10;
/// Output that goes on beyond this is taken to be endless.
const MOST_ERROR_BYTES: u64 = 4 << 30;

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
    /// The language of the line: posix or powershell. Left out, it is the system's, or for `explain` what the line plainly is
    #[arg(long, value_name = "S")]
    shell: Option<Shell>,
    /// The command line. Quote all of it if it has pipes, quotes or globs
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    words: Vec<String>,
}

impl Line {
    fn shell(&self, library: &Library) -> Shell {
        let usual = Platform::current().shell;
        self.shell.unwrap_or_else(|| language::of(library, &line::usual(&self.words, usual), usual))
    }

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
                let shell = line.shell(&library);
                let text = line::riskiest(&library, line.words()?, shell, &surroundings);
                let explanation = explain::explain(&library, &text, shell, &surroundings);
                out::report("cards/explain.md", &explanation, line.json)?;
            }
            Self::Diagnose { exit_code, line } => {
                // A shell that did not know a cmdlet gave the error, so the line's own language is no guide.
                let shell = line.shell.unwrap_or(Platform::current().shell);
                let (command, stderr) = (&line::usual(line.words()?, shell), &error_output()?);
                if stderr.trim().is_empty() && exit_code.is_none() {
                    return Err(fault!("diagnose.no_output"));
                }
                let failure = Failure { command, shell, stderr, exit_code, ..Failure::default() };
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
    let bytes = if io::stdin().is_terminal() { Vec::new() } else { both_ends(io::stdin().lock())? };
    // A stray carriage return is evidence, so only UTF-16 goes through the usual decoding.
    let wide = bytes.contains(&0).then(|| text::decode(&bytes).ok()).flatten();
    Ok(wide.unwrap_or_else(|| String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').to_owned()))
}

/// The start and the end of the input, since a cause is at one or the other.
fn both_ends(input: impl Read) -> Result<Vec<u8>> {
    let (mut input, mut bytes) = (input.take(MOST_ERROR_BYTES), Vec::new());
    loop {
        let read = input.by_ref().take(EDGE_BYTES as u64).read_to_end(&mut bytes);
        if read.map_err(|error| Fault::reading(Path::new("stdin"), &error))? < EDGE_BYTES {
            return if input.limit() == 0 { Err(fault!("diagnose.endless")) } else { Ok(bytes) };
        }
        if bytes.len() > 2 * EDGE_BYTES {
            bytes.drain(EDGE_BYTES..2 * EDGE_BYTES);
        }
    }
}

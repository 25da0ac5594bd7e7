//! `miyagi explain` and `miyagi diagnose`. Neither runs the command that it is given.

use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::cli::{home, line};
use crate::fault::{Fault, Result, fault};
use crate::run::Platform;
use crate::screen::Surroundings;
use crate::sys::text;
use crate::teach::diagnose::{self, Failure};
use crate::teach::explain::{self, language};
use crate::terminal;

/// How much of each end of the error output is kept. It is even, so that UTF-16 stays in step.
const EDGE_BYTES: usize = 256 << 10;
/// Output that goes on beyond this is taken to be endless.
const MOST_ERROR_BYTES: u64 = 4 << 30;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Explain each word of a command line, without running it
    Explain(LineArguments),
    /// Name the cause of a failure, from the error output on stdin
    Diagnose {
        /// The exit code that the command gave
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        exit_code: Option<i32>,
        #[command(flatten)]
        line: LineArguments,
    },
}

#[derive(clap::Args)]
pub struct LineArguments {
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

impl LineArguments {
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
                terminal::report("cards/explain.md", &explanation, line.json)?;
            }
            Self::Diagnose { exit_code, line } => {
                // A shell that did not know a cmdlet gave the error, so the line's own language is no guide.
                let shell = line.shell.unwrap_or(Platform::current().shell);
                let (command, stderr) = (&line::usual(line.words()?, shell), &error_output(false)?);
                if stderr.trim().is_empty() && exit_code.is_none() {
                    return Err(fault!("diagnose.no_output"));
                }
                let failure = Failure { command, shell, stderr, exit_code, ..Failure::default() };
                terminal::report(
                    "cards/diagnose.md",
                    &diagnose::diagnose(&library, &failure, &surroundings),
                    line.json,
                )?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// What is piped in, or with `may_paste` typed at a terminal.
pub(super) fn error_output(may_paste: bool) -> Result<String> {
    let bytes =
        if io::stdin().is_terminal() && !may_paste { Vec::new() } else { both_ends(io::stdin().lock())? };
    Ok(text::lossy(&bytes).into_owned())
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

//! The command line: each area parses its arguments, calls one use case and prints the result.

mod authoring;
mod care;
mod coach;
mod dashboard;
mod explain;
mod hooks;
mod learn;
mod line;
pub mod out;
mod screen;
mod serve;

use std::ffi::OsString;
use std::io::{IsTerminal, stdin};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::care::USUAL_HOME;
use crate::coach::full_path;
use crate::fault::{Result, fault};

/// A tutor for the command line and developer tools.
///
/// With no command it shows where you stand, or serves MCP when stdin is not a terminal.
#[derive(Parser)]
#[command(name = "miyagi", version, disable_version_flag = true)]
struct Cli {
    /// Print the version
    #[arg(short = 'v', short_alias = 'V', long, action = ArgAction::Version)]
    version: Option<bool>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Learn(learn::Command),
    #[command(flatten)]
    Explain(explain::Command),
    #[command(flatten)]
    Screen(screen::Command),
    #[command(flatten)]
    Dashboard(dashboard::Command),
    #[command(flatten)]
    Serve(serve::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Authoring(authoring::Command),
    #[command(flatten)]
    Care(care::Command),
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    // A hook runs on every turn and must exit 0 whatever it is passed, so it never meets the parser.
    if let Some(code) = arguments.get(1..).and_then(hooks::run) {
        return code;
    }
    crate::store::survive_size_limits();
    if let Some(flag) = arguments.get_mut(1).filter(|flag| *flag == "--doctor") {
        *flag = "doctor".into();
    }
    // Building the parser would take a tenth of a server's start.
    let (command, as_json) = match arguments.get(1..).unwrap_or_default() {
        [] => (None, false),
        [only] if only == "mcp" => (Some(Command::Serve(serve::Command::Mcp { tools: None })), false),
        _ => {
            let mut matches = Cli::command().get_matches_from(arguments);
            let as_json = wants_json(&matches);
            (Cli::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit()).command, as_json)
        }
    };
    dispatch(command).unwrap_or_else(|fault| {
        out::failure(&fault, as_json);
        ExitCode::from(if fault.is_usage() { 2 } else { 1 })
    })
}

fn wants_json(matches: &ArgMatches) -> bool {
    matches!(matches.try_get_one("json"), Ok(Some(&true)))
        || matches.subcommand().is_some_and(|(_, inner)| wants_json(inner))
}

fn dispatch(command: Option<Command>) -> Result<ExitCode> {
    match command {
        None if stdin().is_terminal() => learn::standing(),
        None => serve::run(None),
        Some(Command::Learn(command)) => command.run(),
        Some(Command::Explain(command)) => command.run(),
        Some(Command::Screen(command)) => command.run(),
        Some(Command::Dashboard(command)) => command.run(),
        Some(Command::Serve(serve::Command::Mcp { tools })) => serve::run(tools),
        Some(Command::Coach(command)) => command.run(),
        Some(Command::Authoring(command)) => command.run(),
        Some(Command::Care(command)) => command.run(),
    }
}

/// The data directory, as an absolute path. It may not exist yet.
fn home() -> Result<PathBuf> {
    let chosen = std::env::var_os("MIYAGI_HOME").filter(|path| !path.is_empty());
    full_path(chosen.unwrap_or_else(|| USUAL_HOME.into())).ok_or_else(|| fault!("home.unknown"))
}

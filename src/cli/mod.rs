//! The command line: each area parses its arguments, calls one use case and prints the result.

mod authoring;
mod class;
mod coach;
mod dashboard;
mod explain;
mod hooks;
mod learn;
mod line;
pub mod maintenance;
mod screen;
mod serve;
mod work;

use std::ffi::OsString;
use std::io::{IsTerminal, stderr, stdin};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use crate::fault::{Kind, Result, fault};
use crate::sys::files;
use crate::sys::paths::{USUAL_HOME, full_path};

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
    Work(work::Command),
    #[command(flatten)]
    Screen(screen::Command),
    #[command(flatten)]
    Dashboard(dashboard::Command),
    #[command(flatten)]
    Serve(serve::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Class(class::Command),
    #[command(flatten)]
    Authoring(authoring::Command),
    #[command(flatten)]
    Maintenance(maintenance::Command),
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    start_logging();
    files::survive_size_limits();
    if let Some(flag) = arguments.get_mut(1).filter(|flag| *flag == "--doctor") {
        *flag = "doctor".into();
    }
    let mut matches = Cli::command().get_matches_from(arguments);
    let as_json = wants_json(&matches);
    let Cli { command, .. } = Cli::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit());
    dispatch(command).unwrap_or_else(|fault| {
        crate::terminal::failure(&fault, as_json);
        ExitCode::from(if fault.kind() == Kind::Usage { 2 } else { 1 })
    })
}

/// `MIYAGI_LOG` is a level, or a list such as `miyagi::run=debug,rmcp=trace`. Stdout is never used.
/// Our own events hold no command line, but rmcp's hold whole requests, so they must be asked for by name.
fn start_logging() {
    let Some(filter) = std::env::var("MIYAGI_LOG").ok().filter(|filter| !filter.is_empty()) else { return };
    match format!("rmcp=off,{filter}").parse::<Targets>() {
        Ok(targets) => {
            tracing_subscriber::registry().with(fmt::layer().with_writer(stderr)).with(targets).init()
        }
        Err(error) => crate::terminal::warn(&fault!("log.filter", cause = error.to_string()).to_string()),
    }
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
        Some(Command::Work(command)) => command.run(),
        Some(Command::Screen(command)) => command.run(),
        Some(Command::Dashboard(command)) => command.run(),
        Some(Command::Serve(serve::Command::Mcp { tools })) => serve::run(tools),
        Some(Command::Coach(command)) => command.run(),
        Some(Command::Class(command)) => command.run(),
        Some(Command::Authoring(command)) => command.run(),
        Some(Command::Maintenance(command)) => command.run(),
    }
}

/// The data directory, as an absolute path. It may not exist yet.
fn home() -> Result<PathBuf> {
    let chosen = std::env::var_os("MIYAGI_HOME").filter(|path| !path.is_empty());
    full_path(chosen.unwrap_or_else(|| USUAL_HOME.into())).ok_or_else(|| fault!("home.unknown"))
}

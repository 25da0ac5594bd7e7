//! The command line: each area parses its arguments, calls one use case and prints the result.

mod authoring;
mod care;
mod coach;
mod dashboard;
mod explain;
mod hooks;
mod learn;
pub mod out;
mod screen;
mod serve;

use std::ffi::OsString;
use std::io::{IsTerminal, stdin};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, Parser, Subcommand};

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
    if let Some(code) = arguments.get(1).and_then(|name| hooks::run(name.to_str()?)) {
        return code;
    }
    crate::store::survive_size_limits();
    if let Some(flag) = arguments.get_mut(1).filter(|flag| *flag == "--doctor") {
        *flag = "doctor".into();
    }
    dispatch(Cli::parse_from(arguments).command).unwrap_or_else(|fault| {
        out::warn(&format!("miyagi: {}\n{}", fault.cause(), fault.remedy()));
        ExitCode::from(if fault.is_usage() { 2 } else { 1 })
    })
}

fn dispatch(command: Option<Command>) -> Result<ExitCode> {
    match command {
        None if stdin().is_terminal() => learn::standing(),
        None => serve::everything(),
        Some(Command::Learn(command)) => command.run(),
        Some(Command::Explain(command)) => command.run(),
        Some(Command::Screen(command)) => command.run(),
        Some(Command::Dashboard(command)) => command.run(),
        Some(Command::Serve(command)) => command.run(),
        Some(Command::Coach(command)) => command.run(),
        Some(Command::Authoring(command)) => command.run(),
        Some(Command::Care(command)) => command.run(),
    }
}

/// The data directory, as an absolute path. It may not exist yet.
fn home() -> Result<PathBuf> {
    let chosen = std::env::var_os("MIYAGI_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    // A client's JSON configuration passes `~` through unexpanded.
    let chosen = chosen.unwrap_or_else(|| PathBuf::from("~/.miyagi"));
    let path = match chosen.strip_prefix("~") {
        Ok(rest) => std::env::home_dir().map(|home| home.join(rest)),
        Err(_) => std::path::absolute(&chosen).ok(),
    };
    path.ok_or_else(|| fault!("home.unknown"))
}

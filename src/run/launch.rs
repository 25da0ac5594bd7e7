//! Turns a cleared line into a shell's command line.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::fault::{Fault, Result, fault};
use crate::run::{Env, Io, Options, locale, path, rules, startup_env, variables};
use crate::screen::{self, Cleared};

const POWERSHELL_DRIVER: &str = include_str!("driver.ps1");

pub struct Launch<'a> {
    pub line: &'a Cleared,
    /// The shell.
    pub program: PathBuf,
    /// The environment that the shell gets.
    pub given: Env,
    /// The same without what we add for this run alone.
    pub own: Env,
    io: Io,
}

impl<'a> Launch<'a> {
    pub fn new(line: &'a Cleared, options: &Options) -> Result<Self> {
        if !line.cwd().is_dir() {
            return Err(fault!("run.no_directory", path = line.cwd().to_string_lossy()));
        }
        if line.command().contains('\0') {
            return Err(fault!("run.nul"));
        }
        let commands = screen::commands(line.command(), line.shell());
        let mut own = options.env.clone();
        own.retain(|name, value| variables::may_inherit(name, value));
        path::complete(&commands, line.shell(), &mut own);
        let mut given = own.clone();
        // `export EDITOR=nano` must still be there for `echo $EDITOR`.
        let chosen = |name: &str| own.get(name).is_some_and(|value| startup_env().get(name) != Some(value));
        locale::settle(&mut given, chosen);
        if options.io == Io::Keys {
            given.retain(|name, _| chosen(name) || !rules().unattended.contains_key(name));
            given.insert("TERM".to_owned(), "xterm".to_owned());
        } else if !matches!(options.io, Io::Terminal { .. }) {
            let unattended = rules().unattended.iter().filter(|(name, _)| !chosen(name));
            given.extend(unattended.map(|(name, value)| (name.clone(), value.clone())));
        }
        Ok(Self { line, program: path::shell(line.shell())?, given, own, io: options.io })
    }

    /// Both of the command's streams go to its terminal, as a full-screen program or a prompt needs.
    pub fn shares_one_terminal(&self) -> bool {
        matches!(self.io, Io::Terminal { interactive: true, .. } | Io::Keys)
    }

    /// The shell in the line's directory and environment, with no arguments yet.
    pub fn shell(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(self.line.cwd()).env_clear();
        command.envs(self.given.iter().map(|(name, value)| variables::as_inherited(name, value)));
        command
    }

    /// PowerShell, told to report to the file at `state`. The line travels in a variable, which no
    /// system's argument quoting can alter.
    pub fn powershell(&self, state: Option<&Path>) -> Command {
        let mut command = self.shell();
        command.args(["-NoLogo", "-NoProfile"]);
        if !matches!(self.io, Io::Terminal { .. }) {
            command.arg("-NonInteractive");
        }
        if cfg!(windows) {
            // A new Windows refuses to run any script, even one that the learner has just written.
            command.args(["-ExecutionPolicy", "RemoteSigned"]);
        }
        command.args(["-Command", ". ([scriptblock]::Create($env:__miyagi_driver))"]);
        command.env("__miyagi_driver", POWERSHELL_DRIVER).env("__miyagi_line", self.line.command());
        command.env("POWERSHELL_TELEMETRY_OPTOUT", "1").envs(state.map(|path| ("__miyagi_report", path)));
        command
    }

    pub fn failed(&self, error: &io::Error) -> Fault {
        fault!(
            "run.cannot_start",
            shell = self.program.to_string_lossy(),
            path = self.line.cwd().to_string_lossy(),
            cause = error.to_string(),
        )
    }
}

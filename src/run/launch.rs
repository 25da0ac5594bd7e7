//! Turns a cleared line into a shell's command line, and reads what the shell reports back.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::bundle::schema::common::Shell;
use crate::fault::{Fault, Result, fault};
use crate::run::{Env, Io, Options, carry, locale, path, rules, startup_env};
use crate::screen::{self, Cleared};

const POWERSHELL_WRAPPER: &str = include_str!("wrapper.ps1");

pub struct Launch<'a> {
    pub line: &'a Cleared,
    /// The shell.
    pub program: PathBuf,
    /// Each simple command's words.
    #[cfg_attr(windows, expect(dead_code, reason = "only the Unix runner reads them"))]
    pub commands: Vec<Vec<String>>,
    /// The environment that the shell gets.
    pub given: Env,
    /// The same without what we add for this run alone.
    own: Env,
    io: Io,
}

pub struct Carried {
    pub cwd: PathBuf,
    pub env: Env,
    pub refused: Vec<String>,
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
        own.retain(|name, value| carry::may_inherit(name, value));
        path::complete(&commands, line.shell(), &mut own);
        let mut given = own.clone();
        // `export EDITOR=nano` must still be there for `echo $EDITOR`.
        let chosen = |name: &str| own.get(name).is_some_and(|value| startup_env().get(name) != Some(value));
        locale::settle(&mut given, chosen);
        if !matches!(options.io, Io::Terminal { .. }) {
            let unattended = rules().unattended.iter().filter(|(name, _)| !chosen(name));
            given.extend(unattended.map(|(name, value)| (name.clone(), value.clone())));
        }
        Ok(Self { line, program: path::shell(line.shell())?, commands, given, own, io: options.io })
    }

    /// Both of the command's streams go to its terminal, as a full-screen program or a prompt needs.
    pub fn shares_one_terminal(&self) -> bool {
        matches!(self.io, Io::Terminal { interactive: true, .. })
    }

    /// The shell in the line's directory and environment, with no arguments yet.
    pub fn shell(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(self.line.cwd()).env_clear();
        command.envs(self.given.iter().map(|(name, value)| carry::as_inherited(name, value)));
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
        command.args(["-Command", ". ([scriptblock]::Create($env:__miyagi_wrapper))"]);
        command.env("__miyagi_wrapper", POWERSHELL_WRAPPER).env("__miyagi_line", self.line.command());
        command.env("POWERSHELL_TELEMETRY_OPTOUT", "1").envs(state.map(|path| ("__miyagi_state", path)));
        command
    }

    /// Reads the shell's report: fields that each end in NUL, the directory first. With no whole
    /// report, as after `exec` or a kill, nothing has changed.
    pub fn carried(mut self, state: &[u8]) -> Carried {
        let mut fields =
            state.strip_suffix(b"\0").into_iter().flat_map(|whole| whole.split(|byte| *byte == 0));
        let (cwd, changes) = match self.line.shell() {
            Shell::Powershell => (fields.next(), carry::powershell_changes(fields)),
            Shell::Posix => match fields.collect::<Vec<_>>().as_chunks().0.last() {
                Some([cwd, listing]) => (cwd.strip_suffix(b"\n"), carry::posix_changes(listing, &self.given)),
                None => (None, Vec::new()),
            },
        };
        let cwd = cwd.and_then(|bytes| str::from_utf8(bytes).ok()).map(Path::new);
        let cwd = cwd.filter(|path| path.is_absolute()).unwrap_or(self.line.cwd());
        // The line may have removed the folder that it stood in.
        let cwd = cwd.ancestors().find_map(|path| dunce::canonicalize(path).ok());
        let refused = carry::apply(changes, &mut self.own);
        Carried { cwd: cwd.unwrap_or_else(|| self.line.cwd().to_owned()), env: self.own, refused }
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

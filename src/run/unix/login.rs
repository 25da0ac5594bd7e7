//! Asks the login shell for its PATH.

use crate::run::capture::Capture;
use crate::run::unix::pipes::Pipes;
use crate::run::unix::start::Start;
use crate::run::unix::supervise::watch;
use crate::run::{Env, Options};
use std::process::Command;
use std::time::Duration;

pub const LOGIN_LIMIT: Duration = Duration::from_secs(5);

/// The PATH that the user's shell sets up. Many people set it in a file that only an interactive shell reads.
pub fn login_path() -> Option<String> {
    let shell = std::env::var_os("SHELL").filter(|shell| !shell.is_empty());
    let mut command = Command::new(shell.unwrap_or_else(|| "/bin/sh".into()));
    command.args(["-i", "-l", "-c", "echo; /usr/bin/env"]).env_clear().envs(std::env::vars_os());
    let options = Options { timeout: LOGIN_LIMIT, ..Options::new(Env::new()) };
    let mut capture = Capture::default();
    watch(Start::new(command).ok()?, Pipes::default(), &options, &mut capture).ok()?;
    capture.into_text().0.lines().rev().find_map(|line| line.strip_prefix("PATH=")).map(str::to_owned)
}

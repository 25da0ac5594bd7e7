//! The arguments that start each kind of shell.

use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};

use rustix::io::fcntl_dupfd_cloexec;

use super::start::Start;
use crate::bundle::schema::common::Shell;
use crate::run::launch::Launch;

/// Above the descriptors that scripts use, and within every system's limit.
const FIRST_FD: RawFd = 100;

/// The line alone, for a command whose state nobody wants.
pub fn plain(launch: &Launch) -> io::Result<Start> {
    if launch.line.shell() == Shell::Powershell {
        return Start::new(launch.powershell(None));
    }
    let mut start = posix(launch)?;
    start.command.args(["-c", "--", launch.line.command()]);
    Ok(start)
}

/// For a system with no bash. Another shell cannot list its functions for the screen, so it must not last.
pub fn reporting(launch: &Launch, reporter: &impl AsFd) -> io::Result<Start> {
    let (mut start, reporter) = (posix(launch)?, out_of_the_way(reporter)?);
    let report = r#"printf "\0B0\0D"; pwd -P; printf "\0V"; export -p; printf "\0E\0""#;
    let trap = format!("trap '{{ {report}; }} >/dev/fd/{}' EXIT", reporter.as_raw_fd());
    start.command.args(["-c", "--", &format!("{trap}; {}", launch.line.command())]);
    start.inherited.push(reporter);
    Ok(start)
}

pub fn is_bash(launch: &Launch) -> bool {
    launch.program.ends_with("bash")
}

pub fn posix(launch: &Launch) -> io::Result<Start> {
    let mut command = launch.shell();
    command.env("PWD", launch.line.cwd());
    if is_bash(launch) {
        // Under sshd, bash would read ~/.bashrc even for `-c`.
        command.arg("--norc");
    }
    Ok(Start { name: launch.program.file_name().unwrap_or_default().to_owned(), ..Start::new(command)? })
}

/// A copy of the descriptor that `exec 3>file` will not replace.
pub fn out_of_the_way(fd: &impl AsFd) -> io::Result<OwnedFd> {
    Ok(fcntl_dupfd_cloexec(fd, FIRST_FD).or_else(|_| fcntl_dupfd_cloexec(fd, 10))?)
}

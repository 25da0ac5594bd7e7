//! Has a shell report its state as it exits, while its error messages still quote the learner's line alone.

use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};
use std::path::Path;

use rustix::io::fcntl_dupfd_cloexec;

use super::start::Start;
use crate::bundle::schema::common::Shell;
use crate::run::launch::Launch;
use crate::run::{Io, rules};

const PRELUDE: &str = include_str!("../prelude.sh");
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

/// The line, with its shell writing its state to `reporter`.
pub fn reporting(launch: &Launch, io: Io, reporter: OwnedFd) -> io::Result<Start> {
    let reporter = out_of_the_way(&reporter)?;
    let mut start = match launch.line.shell() {
        Shell::Powershell => {
            Start::new(launch.powershell(Some(Path::new(&format!("/dev/fd/{}", reporter.as_raw_fd())))))?
        }
        Shell::Posix => with_prelude(launch, io, reporter.as_raw_fd())?,
    };
    start.inherited.push(reporter);
    Ok(start)
}

fn is_bash(launch: &Launch) -> bool {
    launch.program.ends_with("bash")
}

fn posix(launch: &Launch) -> io::Result<Start> {
    let mut command = launch.shell();
    command.env("PWD", launch.line.cwd());
    if is_bash(launch) {
        // Under sshd, bash would read ~/.bashrc even for `-c`.
        command.arg("--norc");
    }
    Ok(Start { name: launch.program.file_name().unwrap_or_default().to_owned(), ..Start::new(command)? })
}

fn with_prelude(launch: &Launch, io: Io, reporter: RawFd) -> io::Result<Start> {
    let mut start = posix(launch)?;
    let command = &mut start.command;
    let mut prelude = format!("__miyagi_fd={reporter}\n{PRELUDE}");
    let mut script = launch.line.command().to_owned();
    let words = || launch.commands.iter().flatten();
    if matches!(io, Io::Terminal { .. }) && may_start_a_job(&script) {
        // A job outside the terminal's own process group is not hung up when the shell exits.
        prelude.push_str("set -m\n");
    }
    if words().any(|word| word == "trap") && !script.contains("<<") && !script.ends_with('\\') {
        // The line may replace our trap with its own.
        script.push_str("\n{ __miyagi_save && :; } 2>/dev/null");
    }
    if words().any(|word| rules().list_processes.has(word.rsplit('/').next().unwrap_or(word))) {
        // `pkill -f name` must not find `name` among its own shell's arguments.
        command.env("__miyagi_given", std::mem::replace(&mut script, r#"eval "$__miyagi_line""#.to_owned()));
        prelude.push_str("__miyagi_line=$__miyagi_given; unset __miyagi_given\n");
    }
    if is_bash(launch) && !launch.given.contains_key("POSIXLY_CORRECT") && Path::new("/dev/fd/0").exists() {
        let (reader, mut writer) = io::pipe()?;
        let reader = out_of_the_way(&reader)?;
        // It is far smaller than a pipe's buffer.
        writer.write_all(format!("{prelude}unset BASH_ENV; exec {}<&-\n", reader.as_raw_fd()).as_bytes())?;
        command.env("BASH_ENV", format!("/dev/fd/{}", reader.as_raw_fd()));
        start.inherited.push(reader);
    } else {
        command.env("__miyagi_prelude", format!("{prelude}unset __miyagi_prelude"));
        script.insert_str(0, r#"eval "$__miyagi_prelude"; "#);
    }
    command.args(["-c", "--", &script]);
    Ok(start)
}

fn may_start_a_job(line: &str) -> bool {
    ["&&", ">&", "<&", "&>", "|&"]
        .iter()
        .fold(line.to_owned(), |rest, other| rest.replace(other, ""))
        .contains('&')
}

/// A copy of the descriptor that `exec 3>file` will not replace.
fn out_of_the_way(fd: &impl AsFd) -> io::Result<OwnedFd> {
    Ok(fcntl_dupfd_cloexec(fd, FIRST_FD).or_else(|_| fcntl_dupfd_cloexec(fd, 10))?)
}

//! Starts a program as the leader of a new session.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM, SIGTSTP};
use nix::sys::signal::{SigHandler, signal};
use nix::unistd::setsid;
use rustix::io::{FdFlags, fcntl_setfd};

/// We may have these ignored, which a child would inherit.
const RESET: [Signal; 6] = [SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE, SIGTSTP];

pub struct Start {
    /// Gives the program, its arguments, its directory and its whole environment. No argument may hold a NUL.
    pub command: Command,
    /// What the program takes its own name to be.
    pub name: OsString,
    /// Stdin, stdout and stderr.
    pub streams: [OwnedFd; 3],
    /// This program inherits these, and no other that starts meanwhile.
    pub inherited: Vec<OwnedFd>,
    /// Stdout becomes the session's terminal.
    pub on_terminal: bool,
}

impl Start {
    /// With no input or output.
    pub fn new(command: Command) -> io::Result<Self> {
        let null = OwnedFd::from(File::options().read(true).write(true).open("/dev/null")?);
        Ok(Self {
            name: command.get_program().to_owned(),
            command,
            streams: [null.try_clone()?, null.try_clone()?, null],
            inherited: Vec::new(),
            on_terminal: false,
        })
    }

    #[expect(unsafe_code, reason = "no safe call runs code between `fork` and `exec`")]
    pub fn spawn(self) -> io::Result<Child> {
        let Self { mut command, name, streams: [input, output, errors], inherited, on_terminal } = self;
        command.arg0(name).stdin(input).stdout(output).stderr(errors);
        // SAFETY: each call is async-signal-safe, nothing allocates or locks, and no handler is installed.
        unsafe {
            command.pre_exec(move || {
                setsid()?;
                for reset in RESET {
                    signal(reset, SigHandler::SigDfl)?;
                }
                for fd in &inherited {
                    fcntl_setfd(fd, FdFlags::empty())?;
                }
                Ok(if on_terminal {
                    rustix::process::ioctl_tiocsctty(rustix::stdio::stdout())
                } else {
                    Ok(())
                }?)
            });
        }
        command.spawn()
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::ExitStatusExt;

    use nix::unistd::{Pid, getsid};

    use super::*;

    #[test]
    fn a_program_leads_a_session_and_a_broken_pipe_ends_it() {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "read -r x; kill -s PIPE $$"]);
        let ((input, keeper), mut start) = (io::pipe().unwrap(), Start::new(command).unwrap());
        start.streams[0] = input.into();
        let mut child = start.spawn().unwrap();
        let pid = Pid::from_raw(child.id().cast_signed());
        assert_eq!(getsid(Some(pid)), Ok(pid));
        drop(keeper);
        assert_eq!(child.wait().unwrap().signal(), Some(SIGPIPE as i32));
    }
}

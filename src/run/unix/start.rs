//! Starts a program as the leader of a new session.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;

use libc::{c_int, pid_t};

use super::checked;

/// We may have these ignored, which a child would inherit.
const RESET: [c_int; 5] = [libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGHUP, libc::SIGPIPE];

pub struct Start {
    /// Gives the program, its arguments, its directory and its whole environment. No argument may hold a NUL.
    pub command: Command,
    /// What the program takes its own name to be.
    pub name: OsString,
    /// Stdin, stdout and stderr.
    pub streams: [OwnedFd; 3],
    /// This program inherits these, and no other that starts meanwhile.
    pub inherited: Vec<OwnedFd>,
    /// Stdin becomes the session's terminal.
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

    /// The caller must wait for the process.
    pub fn spawn(self) -> io::Result<pid_t> {
        #[cfg(target_os = "linux")]
        if let Some(spawned) = super::posix_spawn::spawn(&self, &RESET) {
            return spawned;
        }
        self.fork()
    }

    fn fork(self) -> io::Result<pid_t> {
        let Self { mut command, name, streams: [input, output, errors], inherited, on_terminal } = self;
        let detach = move || {
            // SAFETY: these calls are async-signal-safe, and take no pointers.
            unsafe {
                checked(libc::setsid())?;
                for signal in RESET {
                    libc::signal(signal, libc::SIG_DFL);
                }
                for fd in &inherited {
                    checked(libc::fcntl(fd.as_raw_fd(), libc::F_SETFD, 0))?;
                }
                if on_terminal {
                    checked(libc::ioctl(0, libc::TIOCSCTTY as _, 0))?;
                }
            }
            Ok(())
        };
        // SAFETY: `detach` neither allocates nor locks.
        unsafe { command.pre_exec(detach) };
        Ok(command.arg0(name).stdin(input).stdout(output).stderr(errors).spawn()?.id().cast_signed())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use super::*;
    use crate::run::unix::session::wait;

    type Way = fn(Start) -> io::Result<pid_t>;
    const WAYS: [Way; 2] = [Start::spawn, Start::fork];

    fn shell(script: &str) -> Start {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", script]).env_clear().env("A", "b c").current_dir("/dev");
        Start::new(command).unwrap()
    }

    #[test]
    fn both_ways_give_the_same_name_directory_variables_and_descriptors() {
        for way in WAYS {
            let ((mut output, theirs), (given, mut giver)) = (io::pipe().unwrap(), io::pipe().unwrap());
            giver.write_all(b"passed\n").unwrap();
            let line =
                format!("read -r x </dev/fd/{}; echo $0 $x $A ${{CARGO-}} $(pwd); exit 3", given.as_raw_fd());
            let mut start = Start { name: "named".into(), inherited: vec![given.into()], ..shell(&line) };
            start.streams[1] = theirs.into();
            let (pid, mut printed) = (way(start).unwrap(), String::new());
            output.read_to_string(&mut printed).unwrap();
            assert_eq!((&printed[..], wait(pid).unwrap().code()), ("named passed b c /dev\n", Some(3)));
        }
    }

    #[test]
    fn both_ways_make_a_session_that_a_broken_pipe_ends() {
        use std::os::unix::process::ExitStatusExt;
        for way in WAYS {
            let ((input, keeper), mut start) = (io::pipe().unwrap(), shell("read -r x; kill -s PIPE $$"));
            start.streams[0] = input.into();
            let pid = way(start).unwrap();
            // SAFETY: `getsid` takes no pointers.
            assert_eq!(unsafe { libc::getsid(pid) }, pid);
            drop(keeper);
            assert_eq!(wait(pid).unwrap().signal(), Some(libc::SIGPIPE));
        }
    }

    #[test]
    fn both_ways_report_a_missing_directory_and_a_nul() {
        for way in WAYS {
            let mut start = shell("exit");
            start.command.current_dir("/dev/null/none");
            assert_eq!(way(start).unwrap_err().kind(), io::ErrorKind::NotADirectory);
            let mut start = shell("exit");
            start.command.env("A", "b\0c");
            assert_eq!(way(start).unwrap_err().kind(), io::ErrorKind::InvalidInput);
        }
    }
}

//! The sessions that we have started, and how to end everything in one.

use std::collections::BTreeMap;
use std::io::{self, PipeReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use nix::libc::pid_t;
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getsid};

use crate::run::Confinement;
use crate::run::unix::start::Start;

/// How long a command has to tidy up between SIGTERM and SIGKILL.
pub const GRACE: Duration = Duration::from_millis(300);
/// Sessions that may have members, and whether their shell has been waited for.
static SESSIONS: Mutex<BTreeMap<pid_t, bool>> = Mutex::new(BTreeMap::new());
/// Set by `end_all`. Read while starting, so that no command slips past it.
static CLOSED: RwLock<bool> = RwLock::new(false);

fn sessions() -> MutexGuard<'static, BTreeMap<pid_t, bool>> {
    SESSIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A shell and all that it starts. With no terminal of ours, nothing in it can prompt on `/dev/tty`.
#[derive(Clone, Copy)]
pub struct Session(pub pid_t);

impl Session {
    /// Starts the command. Its wait status can be read from the pipe once it has exited.
    pub fn start(start: Start, confinement: &Confinement) -> io::Result<(Self, PipeReader)> {
        let (exit, mut exited) = io::pipe()?;
        let closed = CLOSED.read().unwrap_or_else(PoisonError::into_inner);
        if *closed {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut child = confinement.spawn(|| start.spawn())?;
        let session = Self(child.id().cast_signed());
        sessions().insert(session.0, false);
        let waiter = thread::Builder::new().spawn(move || {
            let status = child.wait();
            sessions().entry(session.0).and_modify(|waited| *waited = true);
            if let Ok(status) = status {
                let _ = exited.write_all(&status.into_raw().to_ne_bytes());
            }
        });
        waiter.inspect_err(|_| session.signal(Signal::SIGKILL))?;
        Ok((session, exit))
    }

    /// Signals the process group, and members that have made groups of their own, as `timeout` does.
    pub fn signal(self, signal: Signal) {
        if self.is_ours() {
            for target in std::iter::once(-self.0).chain(members(self.0)) {
                send(target, signal);
            }
        }
    }

    /// A session's number is not used again while it has members. So once its shell has been waited
    /// for, a process with that number is a stranger.
    fn is_ours(self) -> bool {
        sessions().get(&self.0).is_some_and(|waited| !(*waited && send(self.0, None)))
    }

    /// Forgets the session, unless something in it lives on for `end_all` to end.
    pub fn leave(self, holds_our_pipes: bool) {
        if !holds_our_pipes && !send(-self.0, None) {
            sessions().remove(&self.0);
        }
    }

    /// Ends everything in the session, and waits until it has gone.
    pub fn end(self) {
        end(&[self]);
    }
}

fn send(target: pid_t, signal: impl Into<Option<Signal>>) -> bool {
    kill(Pid::from_raw(target), signal).is_ok()
}

fn end(ending: &[Session]) {
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        ending.iter().for_each(|session| session.signal(signal));
        let since = Instant::now();
        let lives = |session: &Session| session.is_ours() && is_running(session.0.cast_unsigned());
        while since.elapsed() < GRACE && ending.iter().any(lives) {
            thread::sleep(Duration::from_millis(2));
        }
    }
    sessions().retain(|id, _| !ending.iter().any(|session| session.0 == *id));
}

pub fn end_all() {
    *CLOSED.write().unwrap_or_else(PoisonError::into_inner) = true;
    let all: Vec<Session> = sessions().keys().copied().map(Session).collect();
    end(&all);
}

/// Whether anything is alive of the background command with this id, whoever started it.
pub fn is_running(id: u32) -> bool {
    pid_t::try_from(id).is_ok_and(|session| session > 1 && members(session).next().is_some())
}

fn members(session: pid_t) -> impl Iterator<Item = pid_t> {
    let is_member =
        move |pid: &pid_t| *pid > 1 && getsid(Some(Pid::from_raw(*pid))) == Ok(Pid::from_raw(session));
    processes().unwrap_or_else(|| vec![session]).into_iter().filter(is_member).filter(|pid| !is_zombie(*pid))
}

#[cfg(not(target_os = "macos"))]
fn processes() -> Option<Vec<pid_t>> {
    let entries = std::fs::read_dir("/proc").ok()?.flatten();
    let found: Vec<pid_t> = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    (!found.is_empty()).then_some(found)
}

#[cfg(target_os = "macos")]
fn processes() -> Option<Vec<pid_t>> {
    let listed = std::process::Command::new("/bin/ps").args(["-A", "-o", "pid="]).output().ok()?.stdout;
    Some(String::from_utf8_lossy(&listed).split_whitespace().filter_map(|pid| pid.parse().ok()).collect())
}

/// A container often has nothing that waits for orphans, so the dead stay listed.
fn is_zombie(pid: pid_t) -> bool {
    let stat = std::fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    stat.rsplit(|byte| *byte == b')').next().is_some_and(|rest| rest.starts_with(b" Z"))
}

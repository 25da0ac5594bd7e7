//! The sessions that we have started, and how to end everything in one.

use std::collections::BTreeMap;
use std::io::{self, PipeReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use nix::libc::pid_t;
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgid, getsid};

use crate::run::Confinement;
use crate::run::unix::start::Start;
use crate::sys::process;

/// How long a command has to tidy up between SIGTERM and SIGKILL.
pub const GRACE: Duration = Duration::from_millis(300);
/// Sessions that may have members.
static SESSIONS: Mutex<BTreeMap<pid_t, Leader>> = Mutex::new(BTreeMap::new());
/// Set by `end_all`. Read while starting, so that no command slips past it.
static CLOSED: RwLock<bool> = RwLock::new(false);

#[derive(Clone, Copy, Default)]
struct Leader {
    is_waited_for: bool,
    is_killed_outright: bool,
}

fn sessions() -> MutexGuard<'static, BTreeMap<pid_t, Leader>> {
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
        sessions().insert(session.0, Leader::default());
        let waiter = thread::Builder::new().spawn(move || {
            let status = child.wait();
            sessions().entry(session.0).and_modify(|leader| leader.is_waited_for = true);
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

    pub fn signal_leader(self, signal: Signal) {
        if self.is_ours() {
            send(self.0, signal);
        }
    }

    /// Signals every member but the shell and those in the `spared` process groups.
    pub fn signal_except(self, spared: &[pid_t], signal: Signal) {
        let is_spared =
            |pid| getpgid(Some(Pid::from_raw(pid))).is_ok_and(|group| spared.contains(&group.as_raw()));
        for member in members(self.0).filter(|pid| *pid != self.0 && !is_spared(*pid) && self.is_ours()) {
            send(member, signal);
        }
    }

    /// The names of its running programs, with links followed, the newest first.
    pub fn programs(self) -> Vec<String> {
        let name = |pid: pid_t| {
            let listed = || {
                let mut ps = std::process::Command::new("ps");
                process::output(ps.args(["-o", "comm=", "-p", &pid.to_string()]), Instant::now() + GRACE)
            };
            let path = std::fs::read_link(format!("/proc/{pid}/exe"))
                .ok()
                .or_else(|| Some(listed()?.trim().into()))?;
            Some(path.file_name()?.to_string_lossy().into_owned())
        };
        Vec::from_iter(members(self.0)).into_iter().rev().filter_map(name).collect()
    }

    /// Nothing else would bring back a shell that has stopped itself.
    pub fn wake_leader(self) {
        if state(self.0).is_none_or(|state| state == b'T') {
            self.signal_leader(Signal::SIGCONT);
        }
    }

    /// Has the shell killed outright when the session is ended, as its traps were screened for another time.
    pub fn runs_no_traps(self) {
        sessions().entry(self.0).and_modify(|leader| leader.is_killed_outright = true);
    }

    /// A session's number is not used again while it has members. So once its shell has been waited
    /// for, a process with that number is a stranger.
    fn is_ours(self) -> bool {
        sessions().get(&self.0).is_some_and(|leader| !(leader.is_waited_for && send(self.0, None)))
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
    let is_killed = |session: &&Session| sessions().get(&session.0).is_some_and(|it| it.is_killed_outright);
    ending.iter().filter(is_killed).for_each(|session| session.signal_leader(Signal::SIGKILL));
    let lives = |session: &Session| {
        let killed = is_killed(&session).then_some(session.0);
        session.is_ours() && members(session.0).any(|pid| Some(pid) != killed)
    };
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        if !ending.iter().any(lives) {
            break;
        }
        ending.iter().for_each(|session| session.signal(signal));
        let since = Instant::now();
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
    state(pid) == Some(b'Z')
}

fn state(pid: pid_t) -> Option<u8> {
    let stat = std::fs::read(format!("/proc/{pid}/stat")).ok()?;
    stat.rsplit(|byte| *byte == b')').next()?.get(1).copied()
}

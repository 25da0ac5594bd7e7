//! The sessions that we have started, and how to end everything in one.

use std::collections::BTreeMap;
use std::io::{self, PipeReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use libc::pid_t;

use super::start::Start;
use super::{GRACE, checked};
use crate::run::Confinement;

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
        let (exit, mut herald) = io::pipe()?;
        let closed = CLOSED.read().unwrap_or_else(PoisonError::into_inner);
        if *closed {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let session = Self(confinement.spawn(|| start.spawn())?);
        sessions().insert(session.0, false);
        let waiter = thread::Builder::new().spawn(move || {
            let status = wait(session.0);
            sessions().entry(session.0).and_modify(|waited| *waited = true);
            if let Ok(status) = status {
                let _ = herald.write_all(&status.into_raw().to_ne_bytes());
            }
        });
        waiter.inspect_err(|_| session.signal(libc::SIGKILL))?;
        Ok((session, exit))
    }

    /// Signals the process group, and members that have made groups of their own, as `timeout` does.
    pub fn signal(self, signal: libc::c_int) {
        if self.is_ours() {
            for target in std::iter::once(-self.0).chain(members(self.0)) {
                send(target, signal);
            }
        }
    }

    /// A session's number is not used again while it has members. So once its shell has been waited
    /// for, a process with that number is a stranger.
    fn is_ours(self) -> bool {
        sessions().get(&self.0).is_some_and(|waited| !(*waited && send(self.0, 0)))
    }

    /// Forgets the session, unless something in it lives on for `end_all` to end.
    pub fn leave(self, holds_our_pipes: bool) {
        if !holds_our_pipes && !send(-self.0, 0) {
            sessions().remove(&self.0);
        }
    }

    /// Ends everything in the session, and waits until it has gone.
    pub fn end(self) {
        end(&[self]);
    }
}

pub fn wait(child: pid_t) -> io::Result<ExitStatus> {
    let mut status = 0;
    loop {
        // SAFETY: the pointer is to a live local.
        match checked(unsafe { libc::waitpid(child, &mut status, 0) }) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            waited => return waited.map(|_| ExitStatus::from_raw(status)),
        }
    }
}

fn send(target: pid_t, signal: libc::c_int) -> bool {
    // SAFETY: `kill` takes no pointers.
    unsafe { libc::kill(target, signal) == 0 }
}

fn end(ending: &[Session]) {
    for signal in [libc::SIGTERM, libc::SIGKILL] {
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
    // SAFETY: `getsid` takes no pointers.
    let is_member = move |pid: &pid_t| *pid > 1 && unsafe { libc::getsid(*pid) } == session;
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
    let mut found: Vec<pid_t> = vec![0; 1 << 15];
    let bytes = libc::c_int::try_from(size_of_val(&found[..])).ok()?;
    // SAFETY: the buffer is `bytes` long.
    let count = unsafe { libc::proc_listallpids(found.as_mut_ptr().cast(), bytes) };
    found.truncate(usize::try_from(count).ok()?);
    Some(found)
}

/// A container often has nothing that waits for orphans, so the dead stay listed.
fn is_zombie(pid: pid_t) -> bool {
    let stat = std::fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    stat.rsplit(|byte| *byte == b')').next().is_some_and(|rest| rest.starts_with(b" Z"))
}

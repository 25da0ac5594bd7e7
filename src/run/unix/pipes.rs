//! Our ends of a command's pipes and terminal.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::thread;
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::select;
use nix::sys::time::{TimeVal, TimeValLike};

use crate::run::Io;
use crate::run::capture::{Capture, Echo, Stream};
use crate::run::unix::start::Start;
use crate::run::unix::terminal::Relay;

const CHUNK: usize = 1 << 16;
/// No system passes a larger environment to a program.
const MAX_STATE: usize = 8 << 20;
/// Reads that empty the largest pipe, for when a background child never stops filling it.
const LAST_READS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Pipe(Stream),
    Terminal,
    State,
}

#[derive(Default)]
pub struct Pipes {
    open: Vec<(Role, File)>,
    state: Vec<u8>,
    relay: Option<Relay>,
    echo: Option<Echo>,
}

impl Pipes {
    pub fn add(&mut self, role: Role, ours: impl Into<OwnedFd>) {
        self.open.push((role, File::from(ours.into())));
    }

    fn pipe(&mut self, stream: Stream) -> io::Result<OwnedFd> {
        let (ours, theirs) = io::pipe()?;
        self.add(Role::Pipe(stream), ours);
        Ok(theirs.into())
    }

    /// Gives the command its three standard streams. Even on a terminal stderr is a pipe, so that it can
    /// be diagnosed, unless the command is interactive.
    pub fn connect(&mut self, start: &mut Start, io: Io) -> io::Result<()> {
        let relay = if matches!(io, Io::Terminal { .. }) { Relay::open()? } else { None };
        let Some((relay, ours, theirs)) = relay else {
            self.echo = (io != Io::Captured).then(Echo::default);
            [start.streams[1], start.streams[2]] = [self.pipe(Stream::Out)?, self.pipe(Stream::Err)?];
            return Ok(());
        };
        self.relay = Some(relay);
        self.add(Role::Terminal, ours);
        let one_terminal = matches!(io, Io::Terminal { interactive: true, .. });
        let exact = io == Io::Terminal { interactive: false, exact_output: true };
        let output = if exact { self.pipe(Stream::Out)? } else { theirs.try_clone()? };
        let errors = if one_terminal { theirs.try_clone()? } else { self.pipe(Stream::Err)? };
        (start.streams, start.on_terminal) = ([theirs, output, errors], true);
        Ok(())
    }

    /// Whether some process still has the other end of one.
    pub fn is_held(&self) -> bool {
        !self.open.is_empty()
    }

    /// Waits up to `limit` for something to happen, and deals with it. Returns whether `exit` is ready.
    pub fn pump(&mut self, exit: Option<&PipeReader>, limit: Duration, capture: &mut Capture) -> bool {
        // Keys pressed after the command has gone are for whoever reads next.
        let keys = self.relay.as_ref().filter(|_| exit.is_some()).and_then(Relay::keys);
        let mut ready =
            wait(exit.map(AsFd::as_fd).into_iter().chain(keys).chain(self.fds()), limit).into_iter();
        let [has_exited, has_keys] =
            [exit.is_some(), keys.is_some()].map(|asked| asked && ready.next() == Some(true));
        let mut open = std::mem::take(&mut self.open);
        open.retain_mut(|(role, file)| ready.next() != Some(true) || self.read(*role, file, capture));
        self.open = open;
        if let Some(relay) = &mut self.relay {
            relay.attend(has_keys && !has_exited);
        }
        has_exited
    }

    fn fds(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        self.open.iter().map(|(_, file)| file.as_fd())
    }

    /// Reads once. Returns whether there may be more.
    fn read(&mut self, role: Role, file: &mut File, capture: &mut Capture) -> bool {
        let mut buffer = [0; CHUNK];
        let bytes = match file.read(&mut buffer) {
            Ok(0) => return false,
            Ok(count) => &buffer[..count],
            Err(error) => {
                return matches!(error.kind(), io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock);
            }
        };
        match (role, &mut self.relay) {
            (Role::State, _) if self.state.len() < MAX_STATE => self.state.extend(bytes),
            (Role::Terminal, Some(relay)) => capture.push(Stream::Out, &relay.show_terminal(bytes)),
            (Role::Pipe(stream), relay) => {
                capture.push(stream, bytes);
                relay.iter_mut().for_each(|relay| relay.show_pipe(bytes));
                self.echo.iter_mut().for_each(|echo| echo.show(stream, bytes));
            }
            _ => {}
        }
        true
    }

    /// Reads what is left once the shell has gone, waiting at most `limit` for a child that holds its output.
    pub fn drain(&mut self, limit: Duration, capture: &mut Capture) {
        let since = Instant::now();
        while self.open.iter().any(|(role, _)| *role != Role::State) && since.elapsed() < limit {
            self.pump(None, limit.saturating_sub(since.elapsed()), capture);
        }
        for _ in 0..LAST_READS {
            if !wait(self.fds(), Duration::ZERO).contains(&true) {
                break;
            }
            self.pump(None, Duration::ZERO, capture);
        }
    }

    /// Returns the shell's report. What a background child writes from now on is read and dropped, as
    /// closing its pipe would kill it.
    pub fn finish(self) -> Vec<u8> {
        let mut open: Vec<File> = self.open.into_iter().map(|(_, file)| file).collect();
        if !open.is_empty() {
            let _ = thread::Builder::new().spawn(move || {
                let mut buffer = [0; CHUNK];
                while !open.is_empty() {
                    let mut ready = wait(open.iter().map(AsFd::as_fd), Duration::MAX).into_iter();
                    open.retain_mut(|file| {
                        ready.next() != Some(true) || file.read(&mut buffer).is_ok_and(|count| count > 0)
                    });
                    // A child that floods its pipe is slowed down, and does not keep us busy.
                    thread::sleep(Duration::from_millis(5));
                }
            });
        }
        self.state
    }
}

pub fn is_ready(fd: &impl AsFd) -> bool {
    wait([fd.as_fd()], Duration::ZERO).contains(&true)
}

/// Which of the descriptors can be read, or have been closed. After an interruption, none.
fn wait<'f>(fds: impl IntoIterator<Item = BorrowedFd<'f>>, limit: Duration) -> Vec<bool> {
    let (fds, limit) = (Vec::from_iter(fds), limit.min(Duration::from_secs(3600)));
    // On macOS, `poll` does not work on every terminal.
    let can_select =
        fds.iter().all(|fd| usize::try_from(fd.as_raw_fd()).is_ok_and(|fd| fd < select::FD_SETSIZE));
    if cfg!(target_os = "macos") && can_select { by_select(&fds, limit) } else { by_poll(&fds, limit) }
}

fn by_select(fds: &[BorrowedFd], limit: Duration) -> Vec<bool> {
    let (mut set, mut timeout) = (select::FdSet::new(), TimeVal::microseconds(limit.as_micros() as i64));
    fds.iter().for_each(|fd| set.insert(*fd));
    let is_any = select::select(None, &mut set, None, None, &mut timeout).is_ok_and(|count| count > 0);
    fds.iter().map(|fd| is_any && set.contains(*fd)).collect()
}

fn by_poll(fds: &[BorrowedFd], limit: Duration) -> Vec<bool> {
    let mut polled: Vec<PollFd> = fds.iter().map(|fd| PollFd::new(*fd, PollFlags::POLLIN)).collect();
    let _ = poll(
        &mut polled,
        PollTimeout::try_from(limit.as_micros().div_ceil(1000)).unwrap_or(PollTimeout::MAX),
    );
    polled.iter().map(|entry| entry.any().unwrap_or(true)).collect()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn both_ways_of_waiting_agree() {
        let (quiet, mut written) = (io::pipe().unwrap(), io::pipe().unwrap());
        written.1.write_all(b"x").unwrap();
        let (fds, limit) = ([quiet.0.as_fd(), written.0.as_fd()], Duration::from_secs(60));
        assert_eq!([by_select(&fds, limit), by_poll(&fds, limit)], [[false, true]; 2]);
    }
}

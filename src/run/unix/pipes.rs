//! Our ends of a command's pipes and terminal.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::select;
use nix::sys::time::{TimeVal, TimeValLike};

use crate::run::capture::{Capture, Echo, Stream, excerpt};
use crate::run::unix::start::Start;
use crate::run::unix::terminal::{Relay, Terminal};
use crate::run::unix::typist::Typist;
use crate::run::{Io, Options};
use crate::sys::locked;

const CHUNK: usize = 1 << 16;
/// No system passes a larger environment to a program.
const MAX_STATE: usize = 8 << 20;
/// Reads that empty the largest pipe, for when a background child never stops filling it.
const LAST_READS: usize = 16;

const READING_TIME: Duration = Duration::from_secs(4);
const MISSED_SHOWN: usize = 4000;
/// A child that floods its pipe is slowed down, and does not keep us busy.
const BREATH: Duration = Duration::from_millis(5);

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
    terminal: Option<Terminal>,
    /// What background jobs printed between lines.
    missed: Capture,
    relay: Option<Relay>,
    typist: Option<Typist>,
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

    /// Gives the shell its three standard streams. Even on a terminal stderr is a pipe, so that it can be
    /// diagnosed.
    pub fn connect(&mut self, start: &mut Start, io: Io, has_job_control: bool) -> io::Result<()> {
        let terminal = match io {
            Io::Terminal { .. } => Terminal::open(has_job_control)?,
            Io::Keys => Some(Terminal::unseen()?),
            Io::Captured | Io::Streamed => None,
        };
        let Some(terminal) = terminal else {
            [start.streams[1], start.streams[2]] = [self.pipe(Stream::Out)?, self.pipe(Stream::Err)?];
            return Ok(());
        };
        self.add(Role::Terminal, terminal.ours()?);
        (start.streams, start.on_terminal) =
            ([terminal.theirs()?, terminal.theirs()?, self.pipe(Stream::Err)?], true);
        self.terminal = Some(terminal);
        Ok(())
    }

    /// Starts showing output as `io` asks, first what came between lines.
    pub fn attach(&mut self, options: &Options) -> io::Result<()> {
        let io = options.io;
        if let Some(terminal) = self.terminal.as_ref().filter(|_| io == Io::Keys) {
            self.typist = Some(Typist::new(terminal.ours()?.into(), options.keys));
            return Ok(());
        }
        self.relay = self.terminal.as_ref().map(Relay::open).transpose()?;
        self.echo = (self.relay.is_none() && io != Io::Captured).then(Echo::default);
        let missed = std::mem::take(&mut self.missed).into_text();
        for text in [missed.0, missed.1].iter().map(|text| excerpt(text, MISSED_SHOWN).text) {
            self.show(Stream::Out, text.as_bytes());
        }
        Ok(())
    }

    /// Stops showing output, and returns the keys that nothing read.
    pub fn detach(&mut self) -> String {
        (self.echo, self.typist) = (None, None);
        self.relay.take().map(Relay::close).unwrap_or_default()
    }

    fn show(&mut self, stream: Stream, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.relay.iter_mut().for_each(|relay| relay.show_pipe(bytes));
            self.echo.iter_mut().for_each(|echo| echo.show(stream, bytes));
        }
    }

    /// If a program is taking over the terminal, shows its `notice` first, until a key is pressed or a while passes.
    pub fn herald(&mut self, notice: impl FnOnce() -> Option<String>) {
        if let Some(relay) = self.relay.as_mut().filter(|relay| relay.is_being_taken()) {
            let keys = relay.keys();
            relay.give_way(notice(), || drop(wait(keys, READING_TIME)));
        }
    }

    /// What the shell has reported so far.
    pub fn state(&self) -> &[u8] {
        &self.state
    }

    pub fn take_state(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.state)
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
            (Role::Terminal, None) => {
                self.typist.iter_mut().for_each(|typist| typist.see(bytes));
                capture.push(Stream::Out, bytes);
            }
            (Role::Pipe(stream), _) => {
                capture.push(stream, bytes);
                self.show(stream, bytes);
            }
            _ => {}
        }
        true
    }

    /// Reads what is left once the line has ended, waiting at most `limit` for a child that holds its output.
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
            self.herald(|| None);
        }
    }

    /// For a shell that has gone. What its children write is read and dropped, as closing a pipe would kill them.
    pub fn finish(mut self) {
        self.terminal = None;
        if self.is_held() {
            let _ = thread::Builder::new().spawn(move || {
                while self.is_held() {
                    self.pump(None, Duration::MAX, &mut Capture::default());
                    thread::sleep(BREATH);
                }
            });
        }
    }
}

/// Keeps a lasting shell's pipes from filling while no line runs, which would hold up its jobs.
pub fn read_between_lines(pipes: &Arc<Mutex<Pipes>>) -> io::Result<()> {
    let fds = locked(pipes).fds().map(|fd| fd.try_clone_to_owned()).collect::<io::Result<Vec<_>>>()?;
    let pipes = Arc::downgrade(pipes);
    let read = move || loop {
        wait(fds.iter().map(AsFd::as_fd), Duration::MAX);
        let Some(pipes) = pipes.upgrade() else { return };
        let mut pipes = locked(&pipes);
        let mut missed = std::mem::take(&mut pipes.missed);
        pipes.pump(None, Duration::ZERO, &mut missed);
        pipes.missed = missed;
        if pipes.open.len() < fds.len() {
            return;
        }
        drop(pipes);
        thread::sleep(BREATH);
    };
    thread::Builder::new().spawn(read).map(drop)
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

//! Relays a command's own terminal to ours. Ours is raw meanwhile, so Ctrl-C is a byte that only the
//! command's terminal turns into a signal.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::{Mutex, PoisonError};

use nix::sys::signal::{Signal, killpg};
use rustix::stdio::stdin;
use rustix::termios::OptionalActions::{Drain, Now};
use rustix::termios::{self, SpecialCodeIndex, Termios, Winsize};

use crate::run::capture::show;

/// Modes that a killed program may leave on: the sequence that sets each, and the one that ends it.
const MODES: [(&str, &str); 9] = [
    ("\x1b[?1049h", "\x1b[?1049l"),
    ("\x1b[?25l", "\x1b[?25h"),
    ("\x1b[?1h", "\x1b[?1l"),
    ("\x1b[?7l", "\x1b[?7h"),
    ("\x1b[?1000h", "\x1b[?1000l"),
    ("\x1b[?1002h", "\x1b[?1002l"),
    ("\x1b[?1004h", "\x1b[?1004l"),
    ("\x1b[?1006h", "\x1b[?1006l"),
    ("\x1b[?2004h", "\x1b[?2004l"),
];

/// How an editor or a pager starts: with a screen of its own, or by asking for the arrow keys.
const TAKEOVERS: [&str; 2] = ["\x1b[?1049h", "\x1b[?1h"];

const USUAL_SIZE: Winsize = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };

/// What it takes to put our terminal back.
struct Undo {
    settings: Termios,
    modes: [bool; MODES.len()],
    saw_escapes: bool,
    mid_line: bool,
}

static UNDO: Mutex<Option<Undo>> = Mutex::new(None);

/// Puts our terminal back as it was, if a command has it.
pub fn restore() {
    // Held to the end, so that a thread which is about to end the process waits for it.
    let mut pending = UNDO.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(undo) = pending.take() else { return };
    MODES.iter().zip(undo.modes).filter(|(_, is_on)| *is_on).for_each(|((_, end), _)| show(end.as_bytes()));
    if undo.saw_escapes {
        show(b"\x1b[0m");
    }
    if undo.mid_line {
        show(b"\r\n");
    }
    let _ = termios::tcsetattr(stdin(), Drain, &undo.settings);
}

/// The terminal that a shell and its commands have.
pub struct Terminal {
    master: OwnedFd,
    slave: OwnedFd,
}

impl Terminal {
    /// One that is set up like ours, or `None` if we have none.
    pub fn open(has_job_control: bool) -> io::Result<Option<Self>> {
        if !io::stdin().is_terminal() {
            return Ok(None);
        }
        let (mut settings, pty) = (termios::tcgetattr(stdin())?, nix::pty::openpty(None, None)?);
        if !has_job_control {
            // There is no `fg` to bring a stopped command back.
            settings.special_codes[SpecialCodeIndex::VSUSP] = nix::libc::_POSIX_VDISABLE;
        }
        termios::tcsetattr(&pty.slave, Drain, &settings)?;
        Self::of(&pty, our_size()).map(Some)
    }

    /// One that nobody sees.
    pub fn unseen() -> io::Result<Self> {
        Self::of(&nix::pty::openpty(None, None)?, USUAL_SIZE)
    }

    fn of(pty: &nix::pty::OpenptyResult, size: Winsize) -> io::Result<Self> {
        termios::tcsetwinsize(&pty.slave, size)?;
        rustix::io::ioctl_fionbio(&pty.master, true)?;
        // Unlike the originals, the copies are closed when a program starts.
        Ok(Self { master: pty.master.try_clone()?, slave: pty.slave.try_clone()? })
    }

    pub fn ours(&self) -> io::Result<OwnedFd> {
        self.master.try_clone()
    }

    pub fn theirs(&self) -> io::Result<OwnedFd> {
        self.slave.try_clone()
    }
}

pub struct Relay {
    master: File,
    slave: OwnedFd,
    size: (u16, u16),
    /// Keys that the command's terminal has had no room for.
    unsent: Vec<u8>,
    has_input: bool,
    /// The end of the last read, in case it cut a sequence in two.
    recent: Vec<u8>,
    /// The first output of a program that is taking over the terminal.
    held: Vec<u8>,
    was_taken: bool,
}

impl Relay {
    pub fn open(terminal: &Terminal) -> io::Result<Self> {
        let (master, slave, settings) =
            (terminal.ours()?.into(), terminal.theirs()?, termios::tcgetattr(stdin())?);
        let mut relay = Self {
            master,
            slave,
            size: (0, 0),
            unsent: Vec::new(),
            has_input: true,
            recent: Vec::new(),
            held: Vec::new(),
            was_taken: false,
        };
        let mut raw = settings.clone();
        let undo = Undo { settings, modes: Default::default(), saw_escapes: false, mid_line: false };
        *UNDO.lock().unwrap_or_else(PoisonError::into_inner) = Some(undo);
        raw.make_raw();
        termios::tcsetattr(stdin(), Drain, &raw)?;
        relay.attend(false);
        Ok(relay)
    }

    /// Gives our terminal back, with the keys that no command read.
    pub fn close(mut self) -> String {
        self.give_way(None, || ());
        let mut keys = vec![0; 4096];
        let count = self.unread(&mut keys).unwrap_or(0);
        String::from_utf8_lossy(&[&keys[..count], &self.unsent].concat()).into_owned()
    }

    /// A terminal hands over an unfinished line only when it is not collecting lines.
    fn unread(&self, keys: &mut [u8]) -> rustix::io::Result<usize> {
        let settings = termios::tcgetattr(&self.slave)?;
        let mut at_once = settings.clone();
        at_once.local_modes -= termios::LocalModes::ICANON;
        at_once.special_codes[SpecialCodeIndex::VMIN] = 0;
        at_once.special_codes[SpecialCodeIndex::VTIME] = 0;
        termios::tcsetattr(&self.slave, Now, &at_once)?;
        let count = rustix::io::read(&self.slave, keys);
        termios::tcsetattr(&self.slave, Now, &settings).and(count)
    }

    /// The descriptor to watch for keys.
    pub fn keys(&self) -> Option<BorrowedFd<'static>> {
        self.has_input.then_some(stdin())
    }

    /// Passes on keys and a change of size.
    pub fn attend(&mut self, has_keys: bool) {
        if has_keys {
            self.read_keys();
        }
        if !self.unsent.is_empty()
            && let Ok(sent) = self.master.write(&self.unsent)
        {
            self.unsent.drain(..sent);
        }
        let size = our_size();
        if (size.ws_row, size.ws_col) != self.size {
            self.size = (size.ws_row, size.ws_col);
            let _ = termios::tcsetwinsize(&self.master, size);
        }
    }

    /// Reads past `io::stdin`, whose buffer would keep keys from the line editor.
    fn read_keys(&mut self) {
        let mut keys = [0_u8; 4096];
        match rustix::io::read(stdin(), &mut keys) {
            Ok(count @ 1..) => self.unsent.extend(keys.iter().take(count)),
            Err(rustix::io::Errno::INTR) => {}
            _ => self.hang_up(),
        }
    }

    /// Our terminal has gone, so the command is told that its own has.
    fn hang_up(&mut self) {
        self.has_input = false;
        if let Some(group) = nix::unistd::tcgetpgrp(&self.master).ok().filter(|group| group.as_raw() > 1) {
            let _ = killpg(group, Signal::SIGHUP);
        }
    }

    /// Shows what the command's terminal printed, and returns it with the program's own line ends.
    pub fn show_terminal(&mut self, bytes: &[u8]) -> Vec<u8> {
        let takes_over =
            |at: &usize| TAKEOVERS.iter().any(|start| bytes[*at..].starts_with(start.as_bytes()));
        let start = if self.was_taken { None } else { (0..bytes.len()).find(takes_over) };
        let (shown, held) = bytes.split_at(start.unwrap_or(bytes.len()));
        self.show(shown);
        self.held.extend(held);
        self.was_taken |= start.is_some();
        bytes.iter().copied().filter(|byte| *byte != b'\r').collect()
    }

    pub fn is_being_taken(&self) -> bool {
        !self.held.is_empty()
    }

    /// Lets the program have the terminal, after `notice` and a `pause` in which to read it.
    pub fn give_way(&mut self, notice: Option<String>, pause: impl FnOnce()) {
        if let Some(notice) = notice {
            self.show_pipe(format!("\n{notice}\n").as_bytes());
            pause();
        }
        let held = std::mem::take(&mut self.held);
        self.show(&held);
    }

    /// Shows what came down a pipe, where no terminal has added carriage returns.
    pub fn show_pipe(&mut self, bytes: &[u8]) {
        self.show(&bytes.split(|byte| *byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]));
    }

    fn show(&mut self, bytes: &[u8]) {
        show(bytes);
        self.recent.extend(bytes);
        if let Some(undo) = UNDO.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
            let text = String::from_utf8_lossy(&self.recent);
            // After a sequence, as when an editor leaves, there is no telling where the cursor is.
            let line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
            undo.mid_line = !line.is_empty() && !line.contains('\x1b');
            if text.contains('\x1b') {
                undo.saw_escapes = true;
                for ((set, end), is_on) in MODES.iter().zip(&mut undo.modes) {
                    let (set, end) = (text.rfind(set), text.rfind(end));
                    *is_on = set > end || (*is_on && end.is_none());
                }
            }
        }
        self.recent.drain(..self.recent.len().saturating_sub(8));
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        restore();
    }
}

fn our_size() -> Winsize {
    termios::tcgetwinsize(stdin()).unwrap_or(USUAL_SIZE)
}

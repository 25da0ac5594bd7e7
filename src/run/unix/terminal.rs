//! Relays a command's own terminal to ours. Ours is raw meanwhile, so Ctrl-C is a byte that only the
//! command's terminal turns into a signal.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::{Mutex, PoisonError};

use nix::sys::signal::{Signal, killpg};
use rustix::stdio::stdin;
use rustix::termios::{self, OptionalActions::Drain, SpecialCodeIndex, Termios, Winsize};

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

pub struct Relay {
    master: File,
    size: (u16, u16),
    /// Keys that the command's terminal has had no room for.
    unsent: Vec<u8>,
    has_input: bool,
    /// The end of the last read, in case it cut a sequence in two.
    recent: Vec<u8>,
}

impl Relay {
    /// The relay, our end of the new terminal and the command's. `None` if we have no terminal.
    pub fn open() -> io::Result<Option<(Self, OwnedFd, OwnedFd)>> {
        if !io::stdin().is_terminal() {
            return Ok(None);
        }
        let (size, settings, pty) =
            (our_size(), termios::tcgetattr(stdin())?, nix::pty::openpty(None, None)?);
        let (mut for_command, mut raw, master, slave) =
            (settings.clone(), settings.clone(), pty.master, pty.slave);
        // There is no `fg` here to bring a stopped command back.
        for_command.special_codes[SpecialCodeIndex::VSUSP] = nix::libc::_POSIX_VDISABLE;
        termios::tcsetattr(&slave, Drain, &for_command)?;
        termios::tcsetwinsize(&slave, size)?;
        rustix::io::ioctl_fionbio(&master, true)?;
        // Unlike the originals, the copies are closed when a program starts.
        let (ours, theirs, master) = (master.try_clone()?, slave.try_clone()?, master.try_clone()?.into());
        let size = (size.ws_row, size.ws_col);
        let relay = Self { master, size, unsent: Vec::new(), has_input: true, recent: Vec::new() };
        let undo = Undo { settings, modes: Default::default(), saw_escapes: false, mid_line: false };
        *UNDO.lock().unwrap_or_else(PoisonError::into_inner) = Some(undo);
        raw.make_raw();
        termios::tcsetattr(stdin(), Drain, &raw)?;
        Ok(Some((relay, ours, theirs)))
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
        self.show(bytes);
        bytes.iter().copied().filter(|byte| *byte != b'\r').collect()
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
    termios::tcgetwinsize(stdin()).unwrap_or(Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
}

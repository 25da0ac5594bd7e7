//! The real binary in a pseudo-terminal, with an emulator to read the screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Tall enough that nothing scrolls away.
const ROWS: u16 = 900;
const PATIENCE: Duration = Duration::from_secs(60);
const WHERE_IS_THE_CURSOR: &[u8] = b"\x1b[6n";
const PROMPTS: [&str; 7] = [" $ ", "dojo > ", "for 1): ", "answer: ", "leave it: ", "[Y/n] ", "[y/N] "];

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    settings_at_start: String,
    pub answers_queries: bool,
    /// Everything that was printed.
    pub raw: Vec<u8>,
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

impl Terminal {
    pub fn start(command: &Command) -> Self {
        Self::sized(command, ROWS, 80)
    }

    pub fn sized(command: &Command, rows: u16, cols: u16) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        builder.env("TERM", "xterm");
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap()));
        let settings_at_start = format!("{:?}", pair.master.get_termios().unwrap());
        let child = pair.slave.spawn_command(builder).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            emulator: vt100::Parser::new(cells(ROWS), cells(if cols == 0 { 80 } else { cols }), 0),
            settings_at_start,
            answers_queries: true,
            raw: Vec::new(),
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    fn row(&self) -> u16 {
        self.screen().cursor_position().0
    }

    /// Shows what comes next. Returns false once the program has gone.
    fn pump(&mut self) -> bool {
        let bytes = match self.output.recv_timeout(Duration::from_millis(50)) {
            Ok(bytes) => bytes,
            Err(error) => return error == std::sync::mpsc::RecvTimeoutError::Timeout,
        };
        for piece in bytes.split_inclusive(|byte| *byte == b'n') {
            self.emulator.process(piece);
            self.raw.extend(piece);
            if self.answers_queries && self.raw.ends_with(WHERE_IS_THE_CURSOR) {
                let (row, column) = self.screen().cursor_position();
                self.send(&format!("\x1b[{};{}R", row + 1, column + 1));
            }
        }
        true
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let since = Instant::now();
        while !holds(self) {
            assert!(self.pump() && since.elapsed() < PATIENCE, "stuck at:\n{}", self.screen().contents());
        }
    }

    #[track_caller]
    pub fn until_shown(&mut self, text: &str) {
        self.until(|terminal| terminal.screen().contents().contains(text));
    }

    /// The cursor's row, up to the cursor.
    pub fn typed(&self) -> String {
        let (row, column) = self.screen().cursor_position();
        let cell = |column| self.screen().cell(row, column).map_or("", |cell| cell.contents());
        (0..column).map(|column| if cell(column).is_empty() { " " } else { cell(column) }).collect()
    }

    pub fn is_at_prompt(&self) -> bool {
        let typed = self.typed();
        typed == "> " || PROMPTS.iter().any(|prompt| typed.ends_with(prompt))
    }

    fn since(&self, row: u16) -> String {
        let text = self.screen().contents_between(row, 0, self.row(), self.screen().size().1.get());
        text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// Waits for the first prompt, and returns all that is shown.
    #[track_caller]
    pub fn opening(&mut self) -> String {
        self.until(Self::is_at_prompt);
        self.since(0)
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses keys, and returns what is shown from this prompt to the next.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> String {
        let row = self.row();
        self.send(keys);
        self.until(|terminal| terminal.row() > row && terminal.is_at_prompt());
        self.since(row)
    }

    #[track_caller]
    pub fn enter(&mut self, line: &str) -> String {
        self.press(&format!("{line}\r"))
    }

    /// Enters a line in a real shell, which may draw its prompt before it starts to read keys.
    #[track_caller]
    pub fn command(&mut self, line: &str) -> String {
        self.until(|terminal| {
            !format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON")
        });
        self.enter(line)
    }

    pub fn resize(&mut self, cols: u16) {
        self.emulator.screen_mut().set_size(cells(ROWS), cells(cols));
        self.master.resize(PtySize { rows: ROWS, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(self.child.process_id().unwrap().cast_signed(), signal) };
    }

    /// Waits for the program to end, and checks that it gave the terminal back as it found it.
    #[track_caller]
    pub fn finish(&mut self) -> (ExitStatus, String) {
        let (row, since) = (self.row(), Instant::now());
        while self.pump() {
            assert!(since.elapsed() < PATIENCE, "it never ended:\n{}", self.screen().contents());
        }
        let screen = self.screen();
        assert!(!screen.hide_cursor() && !screen.bracketed_paste() && !screen.alternate_screen());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings_at_start);
        (self.child.wait().unwrap(), self.since(row))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

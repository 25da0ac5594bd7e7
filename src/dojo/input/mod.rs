//! Reads what the learner types: with a line editor, without one, or from a pipe.

mod complete;
mod editor;
mod history;
mod keys;
mod names;
mod pipe;
mod unfinished;
mod verb;

use std::cell::{Cell, OnceCell};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Instant;

pub use complete::{Paths, quoted_path};
pub use history::History;
use serde_json::json;
use unfinished::is_unfinished;
pub use verb::Verb;

use crate::dojo::show::remark;
use crate::dojo::signals;
use crate::fault::{Fault, Result, fault};
use crate::shell::MAX_BYTES;
use crate::terminal;

pub enum Reply {
    Line(String),
    /// Ctrl-C.
    Interrupted,
    /// Ctrl-D, or the end of a pipe.
    Ended,
}

/// How one line is asked for.
#[derive(Clone, Copy, Default)]
struct Asking<'a> {
    prompt: &'a str,
    /// Oldest first.
    history: &'a [String],
    /// Without them, Tab types a tab.
    paths: Option<&'a Paths>,
    /// The start of the line, typed ahead.
    begun: &'a str,
}

pub struct Input {
    is_terminal: bool,
    pipe: pipe::Pipe,
    has_editor: OnceCell<bool>,
    /// When a menu was last answered with a key other than Enter.
    chosen_at: Cell<Option<Instant>>,
    /// What was typed while the last command ran.
    ahead: Cell<String>,
}

fn unreadable(error: io::Error) -> Fault {
    Fault::reading(Path::new("stdin"), &error)
}

fn prompt(name: &str) -> Result<String> {
    Ok(format!("{} ", crate::terminal::text("terminal/prompts.txt", &json!({"name": name}))?.trim_end()))
}

impl Input {
    pub fn new() -> Self {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self {
            is_terminal,
            pipe: pipe::Pipe::new(crate::sys::stdin::decoded()),
            has_editor: OnceCell::new(),
            chosen_at: Cell::new(None),
            ahead: Cell::default(),
        }
    }

    /// Whether someone can both see a question and answer it.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Keys pressed before a question was shown are no answer to it.
    pub fn drop_type_ahead(&self) -> Result<()> {
        signals::hold_if_ending();
        self.ahead.take();
        if self.is_terminal { keys::drop_waiting().map_err(unreadable) } else { Ok(()) }
    }

    /// Keeps keys for the next prompt, up to the first that is not text.
    pub fn type_ahead(&self, keys: &str) {
        let text = keys.replace('\r', "\n");
        let text = text.split(|c: char| c.is_control() && c != '\n').next().unwrap_or_default();
        self.ahead.set(self.ahead.take() + text);
    }

    /// A line of a command, which may have been typed ahead in whole or in part.
    fn command_line(&self, asking: Asking) -> Result<Reply> {
        let ahead = self.ahead.take();
        let Some((line, rest)) = ahead.split_once('\n') else {
            return self.line(Asking { begun: &ahead, ..asking });
        };
        terminal::write(&format!("{}{line}\n", asking.prompt));
        self.ahead.set(rest.to_owned());
        Ok(Reply::Line(line.to_owned()))
    }

    /// Reads one line, at a prompt that `templates/terminal/prompts.txt` names.
    pub fn ask(&self, name: &str) -> Result<Reply> {
        self.line(Asking { prompt: &prompt(name)?, ..Asking::default() })
    }

    /// Reads one of `keys` with a single press. Enter picks the first, and `None` is a wish to leave.
    pub fn choose(&self, name: &str, keys: &[char]) -> Result<Option<usize>> {
        signals::hold_if_ending();
        keys::choose(&prompt(name)?, keys, &self.chosen_at).map_err(unreadable)
    }

    /// Reads a command, with as many further lines as it takes to finish it.
    pub fn command(&self, prompt: &str, history: &[String], paths: &Paths) -> Result<Reply> {
        let mut command =
            match self.command_line(Asking { prompt, history, paths: Some(paths), begun: "" })? {
                Reply::Line(line) if Verb::read(&line).is_none() => line,
                other => return Ok(other),
            };
        let goes_on = |command: &str| is_unfinished(command, paths.shell);
        if self.is_terminal && goes_on(&command) {
            remark("unfinished")?;
        }
        while goes_on(&command) {
            if command.len() > MAX_BYTES {
                // Its end cannot be found, and the rest of a here-document must not be run as commands.
                return Err(fault!("terminal.command_too_long", kibibytes = MAX_BYTES >> 10));
            }
            match self.command_line(Asking { prompt: "> ", ..Asking::default() })? {
                Reply::Line(line) => command.extend(["\n", &line]),
                Reply::Ended if !self.is_terminal => return remark("cut_short").map(|()| Reply::Ended),
                _ => return Ok(Reply::Interrupted),
            }
        }
        Ok(Reply::Line(command))
    }

    fn line(&self, asking: Asking) -> Result<Reply> {
        signals::hold_if_ending();
        match () {
            () if !self.is_terminal => self.pipe.line(),
            () if *self.has_editor.get_or_init(editor::can_run) => editor::line(asking).map_err(unreadable),
            () => keys::line(asking).map_err(unreadable),
        }
    }
}

//! Presses an answer's keys on a terminal that nobody sees.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Write;

use crate::bundle::schema::keys::{self, Key};
use crate::sys::escapes;

pub struct Typist {
    terminal: File,
    keys: VecDeque<Key>,
    /// What the terminal has shown since the last wait ended.
    shown: Vec<u8>,
}

impl Typist {
    pub fn new(terminal: File, keys: &str) -> Self {
        Self { terminal, keys: keys::parse(keys).unwrap_or_default().into(), shown: Vec::new() }
    }

    /// Presses as many keys as it can, now that the terminal has shown this. Nothing is pressed before that.
    pub fn see(&mut self, bytes: &[u8]) {
        self.shown.extend(bytes.iter().filter(|_| !self.keys.is_empty()));
        while let Some(key) = self.keys.front() {
            match key {
                Key::Wait(text) if !self.has_shown(text) => return,
                Key::Wait(_) => self.shown.clear(),
                Key::Text(sent) | Key::Named(_, sent) => drop(self.terminal.write_all(sent.as_bytes())),
            }
            self.keys.pop_front();
        }
    }

    /// A program may move the cursor in place of printing spaces.
    fn has_shown(&self, text: &str) -> bool {
        let bare = |text: &str| text.replace(char::is_whitespace, "");
        bare(&escapes::strip(&String::from_utf8_lossy(&self.shown))).contains(&bare(text))
    }
}

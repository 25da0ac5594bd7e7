//! Reads key by key, and prints no escape sequence: for menus, and for a terminal that the line editor
//! cannot drive. A line is edited at its end only.

use std::cell::Cell;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use unicode_width::UnicodeWidthStr;

use crate::dojo::input::complete::Candidate;
use crate::dojo::input::{Asking, Paths, Reply};
use crate::terminal;

/// Many hands follow a menu's key with Enter, which must not answer the next menu too.
const STRAY_ENTER: Duration = Duration::from_millis(600);

enum Key {
    Typed(char),
    Control(char),
    Other(KeyCode),
}

fn next_key() -> io::Result<Key> {
    loop {
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        return Ok(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('j'), true) => Key::Other(KeyCode::Enter),
            (KeyCode::Char('h'), true) => Key::Other(KeyCode::Backspace),
            (KeyCode::Char(c), true) => Key::Control(c),
            (KeyCode::Char(c), false) if !c.is_control() => Key::Typed(c),
            (code, _) => Key::Other(code),
        });
    }
}

/// Shows the prompt once the terminal is raw, so that no key pressed at it is echoed twice.
fn at_prompt<T>(prompt: &str, read: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    enable_raw_mode()?;
    terminal::write(prompt);
    let result = read();
    disable_raw_mode()?;
    terminal::write("\n");
    result
}

pub fn drop_waiting() -> io::Result<()> {
    enable_raw_mode()?;
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
    disable_raw_mode()
}

pub fn choose(prompt: &str, keys: &[char], chosen_at: &Cell<Option<Instant>>) -> io::Result<Option<usize>> {
    let read = || loop {
        match next_key()? {
            Key::Other(KeyCode::Enter) if chosen_at.take().is_some_and(|at| at.elapsed() < STRAY_ENTER) => {}
            Key::Other(KeyCode::Enter) => return Ok(Some(0)),
            Key::Control('c' | 'd') | Key::Other(KeyCode::Esc) => return Ok(None),
            Key::Typed(c) if keys.contains(&c) => {
                chosen_at.set(Some(Instant::now()));
                terminal::write(&c.to_string());
                return Ok(keys.iter().position(|key| *key == c));
            }
            _ => {}
        }
    };
    at_prompt(prompt, read)
}

pub fn line(asking: Asking) -> io::Result<Reply> {
    let (mut line, mut recalled) = (asking.begun.to_owned(), asking.history.len());
    let read = || loop {
        let mut edited = line.clone();
        match next_key()? {
            Key::Other(KeyCode::Enter) => return Ok(Reply::Line(line)),
            Key::Control('c') => return Ok(Reply::Interrupted),
            Key::Control('d') if line.is_empty() => return Ok(Reply::Ended),
            Key::Typed(c) => edited.push(c),
            Key::Other(KeyCode::Backspace) => drop(edited.pop()),
            Key::Control('u') => edited.clear(),
            Key::Control('w') => edited.truncate(line.trim_end().rfind(' ').map_or(0, |at| at + 1)),
            Key::Other(KeyCode::Tab) => match asking.paths {
                Some(paths) => edited = completed(&line, paths, asking.prompt),
                None => edited.push('\t'),
            },
            Key::Other(code @ (KeyCode::Up | KeyCode::Down)) => {
                let wanted = if code == KeyCode::Up { recalled.saturating_sub(1) } else { recalled + 1 };
                recalled = wanted.min(asking.history.len());
                edited = asking.history.get(recalled).cloned().unwrap_or_default();
            }
            _ => {}
        }
        retype(&line, &edited);
        line = edited;
    };
    at_prompt(&format!("{}{}", asking.prompt, asking.begun), read)
}

fn shared_start<'a>(a: &'a str, b: &str) -> &'a str {
    let length = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    a.get(..length).unwrap_or_default()
}

fn echoed(text: &str) -> String {
    text.replace('\n', "⏎").replace('\t', "    ")
}

/// Rubs out what differs, and types the rest.
fn retype(old: &str, new: &str) {
    let kept = shared_start(old, new).len();
    let [old, new] = [old, new].map(|text| echoed(text.get(kept..).unwrap_or_default()));
    terminal::write(&format!("{}{new}", "\x08 \x08".repeat(old.width())));
}

/// The line with as much added as all candidates share. Several candidates are also listed.
fn completed(line: &str, paths: &Paths, prompt: &str) -> String {
    let (start, found) = paths.candidates(line);
    let before = line.get(..start).unwrap_or_default();
    match found.as_slice() {
        [] => line.to_owned(),
        [only] => format!("{before}{}{}", only.word, if only.is_final { " " } else { "" }),
        [first, others @ ..] => {
            let listed = |it: &Candidate| {
                it.meaning.as_ref().map_or(it.name.clone(), |means| format!("{}  {means}\r\n", it.name))
            };
            let names: Vec<String> = found.iter().map(listed).collect();
            terminal::write(&format!("\r\n{}\r\n{prompt}{}", names.join("  "), echoed(line)));
            let shared = others.iter().fold(&*first.word, |shared, other| shared_start(shared, &other.word));
            format!("{before}{}", shared.trim_end_matches(['\\', '`']))
        }
    }
}

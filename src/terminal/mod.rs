//! Everything that the command line prints. A closed pipe is a quiet success.

mod diagram;
mod ink;
pub mod markdown;
mod table;
#[cfg(test)]
mod tests;
mod wrap;

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::{cursor, event, execute};
pub use ink::{Style, is_dumb};
use serde::Serialize;

use crate::cards;
use crate::fault::{Fault, Result, fault};
use crate::sys::text;

static JSON_IS_PRINTED: AtomicBool = AtomicBool::new(false);

type Draw = Box<dyn Fn(&str, &serde_json::Value) -> Result<String> + Send + Sync>;
static DRAW: OnceLock<Draw> = OnceLock::new();

/// Has `draw` render every card of this process, for a learner whose track may restyle them.
pub fn draw_with(draw: Draw) {
    DRAW.get_or_init(|| draw);
}

/// Prints text as it is, ending the line.
pub fn say(text: &str) {
    write(&format!("{}\n", text.trim_end_matches('\n')));
}

/// Prints text as it is, at once.
pub fn write(text: &str) {
    let written = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    if let Err(error) = written {
        quit(i32::from(error.kind() != io::ErrorKind::BrokenPipe));
    }
}

fn quit(code: i32) -> ! {
    crate::run::end_all();
    crate::voice::silence();
    std::process::exit(code)
}

pub fn warn(text: &str) {
    // With stderr gone there is nowhere left to report to.
    let _ = writeln!(io::stderr().lock(), "{}", text.trim_end_matches('\n'));
}

/// Prints a Markdown card: drawn on a terminal, plain on a pipe.
pub fn card(markdown: &str) {
    let drawn = markdown::draw(markdown, Style::of_stdout());
    if !drawn.is_empty() {
        say(&drawn);
    }
}

/// Prints a card for its author: drawn on a terminal, and as Markdown on a pipe.
pub fn source(markdown: &str) {
    if io::stdout().is_terminal() { card(markdown) } else { say(markdown) }
}

pub fn json(view: &impl Serialize) {
    match serde_json::to_string_pretty(view) {
        Ok(text) => say(&text),
        Err(error) => {
            failure(&fault!("card.broken", name = "JSON", cause = error.to_string()), true);
            quit(1)
        }
    }
    JSON_IS_PRINTED.store(true, Ordering::Relaxed);
}

/// Reports a fatal error on stderr. With `as_json`, stdout ends up with exactly one JSON value.
pub fn failure(fault: &Fault, as_json: bool) {
    let (cause, remedy) = (fault.cause(), fault.remedy());
    warn(&format!("miyagi: {cause}\n{remedy}"));
    if as_json && !JSON_IS_PRINTED.load(Ordering::Relaxed) {
        say(&format!("{:#}", serde_json::json!({ "ok": false, "error": cause, "fix": remedy })));
    }
}

/// Prints a view as JSON, or through its template.
pub fn report(template: &str, view: &impl Serialize, as_json: bool) -> Result<()> {
    match as_json {
        true => json(view),
        false if template.ends_with(".md") => card(&text(template, view)?),
        false => say(&text(template, view)?),
    }
    Ok(())
}

/// Renders a view. It may quote users' files, whose control characters must not reach the terminal.
pub fn text(template: &str, view: &impl Serialize) -> Result<String> {
    let drawn = match DRAW.get() {
        Some(draw) => draw(template, &serde_json::to_value(view).unwrap_or_default()),
        None => cards::render(template, view),
    };
    Ok(text::visible(&drawn?))
}

/// Leaves raw mode, if a prompt enabled it.
pub fn restore() {
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(false) {
        if !is_dumb() {
            let _ = execute!(io::stdout(), event::DisableBracketedPaste, cursor::Show);
        }
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

//! Everything that the command line prints. A closed pipe is a quiet success.

mod diagram;
mod ink;
pub mod markdown;
mod table;
#[cfg(test)]
mod tests;
mod wrap;

use std::io::{self, IsTerminal, Write};

pub use ink::{Look, is_dumb};
use serde::Serialize;

use crate::cards;
use crate::fault::Result;

/// Prints text as it is, ending the line.
pub fn say(text: &str) {
    write(&format!("{}\n", text.trim_end_matches('\n')));
}

/// Prints text as it is, at once.
pub fn write(text: &str) {
    let written = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    if let Err(error) = written {
        crate::tutor::wind_down();
        std::process::exit(i32::from(error.kind() != io::ErrorKind::BrokenPipe));
    }
}

pub fn warn(text: &str) {
    // With stderr gone there is nowhere left to report to.
    let _ = writeln!(io::stderr().lock(), "{}", text.trim_end_matches('\n'));
}

/// Prints a Markdown card: drawn on a terminal, plain on a pipe.
pub fn card(markdown: &str) {
    let drawn = markdown::draw(markdown, Look::of_stdout());
    if !drawn.is_empty() {
        say(&drawn);
    }
}

/// Prints a card for its author: drawn on a terminal, and as Markdown on a pipe.
pub fn source(markdown: &str) {
    if io::stdout().is_terminal() { card(markdown) } else { say(markdown) }
}

pub fn json(view: &impl Serialize) {
    say(&serde_json::to_string_pretty(view).unwrap_or_default());
}

/// Prints a view as JSON, or through its template.
pub fn report(template: &str, view: &impl Serialize, as_json: bool) -> Result<()> {
    match as_json {
        true => json(view),
        false if template.ends_with(".md") => card(&cards::render(template, view)?),
        false => say(&cards::render(template, view)?),
    }
    Ok(())
}

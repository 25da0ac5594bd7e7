//! Puts the learner's words into a rule's text, where they can become neither Markdown nor shell code.
//!
//! A template prints each value as an inert placeholder. Only then is the text split at its backticks, so a
//! backtick in a file's name cannot end a code span.

use minijinja::Value;

use crate::bundle::schema::common::Shell;
use crate::cards::filters;
use crate::shell::quoted;

const EDGE: char = '\u{E000}';
const LONGEST_VALUE: usize = 300;

pub fn mark(value: &Value) -> String {
    let text = value.to_string();
    let cut = text.chars().nth(LONGEST_VALUE).map(|_| '…');
    let points: Vec<String> =
        text.chars().take(LONGEST_VALUE).chain(cut).map(|c| u32::from(c).to_string()).collect();
    format!("{EDGE}{}{}{EDGE}", if value.is_safe() { "=" } else { "" }, points.join(","))
}

/// Decodes a placeholder into its text, and whether that is already shell code.
fn unmark(mark: &str) -> (String, bool) {
    let points = mark.trim_start_matches('=').split(',').filter_map(|point| point.parse().ok());
    (points.filter_map(char::from_u32).collect(), mark.starts_with('='))
}

fn filled(marked: &str, show: impl Fn(&str, bool) -> String) -> String {
    let piece = |(n, piece): (usize, &str)| match n % 2 {
        0 => piece.to_owned(),
        _ => {
            let (text, is_code) = unmark(piece);
            show(&text, is_code)
        }
    };
    marked.split(EDGE).enumerate().map(piece).collect()
}

pub fn finish(marked: &str, shell: Shell) -> String {
    let in_prose = |text: &str, _| match text.parse::<u32>() {
        Ok(_) => text.to_owned(),
        Err(_) => filters::code(text),
    };
    let span = |(n, span): (usize, &str)| match n % 2 {
        0 => filled(span, in_prose),
        _ => filters::code(&as_code(span, shell)),
    };
    marked.trim().split('`').enumerate().map(span).collect()
}

/// The text of each code span.
pub fn lines(marked: &str, shell: Shell) -> Vec<String> {
    marked.split('`').skip(1).step_by(2).map(|span| as_code(span, shell)).collect()
}

fn as_code(span: &str, shell: Shell) -> String {
    filled(span, |text, is_code| match text.starts_with('-') {
        _ if is_code => text.to_owned(),
        true => quoted(&format!("./{text}"), shell),
        false => quoted(text, shell),
    })
}

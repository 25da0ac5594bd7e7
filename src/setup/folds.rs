//! An editable JSON tree takes some fifty times the memory of its text, and a client may keep megabytes
//! of history among its settings. So each large value that holds no server and no hook is folded into a
//! short string before the tree is built, and unfolded, byte for byte, on the way out.

use std::fmt;
use std::ops::Range;

use jsonc_parser::Scanner;
use jsonc_parser::tokens::Token;
use serde::de::IgnoredAny;
use serde_json::Value;

const SHORTEST: usize = 200;

pub struct Folds {
    /// Random, so that no file holds it. Each stand-in is this and a number.
    mark: String,
    texts: Vec<String>,
}

/// An object or list that the scanner is inside.
struct Open {
    start: usize,
    folds_before: usize,
    /// It is, or lies in, a table of servers or hooks.
    is_edited: bool,
    holds_an_entry: bool,
}

impl Folds {
    /// The folded text, and what was taken out of it.
    pub fn of(text: &str) -> (String, Self) {
        let mut folds = Self { mark: format!("folded-{:032x}-", fastrand::u128(..)), texts: Vec::new() };
        let (mut folded, mut from) = (String::new(), 0);
        for span in spans(text) {
            let (before, value) = (text.get(from..span.start), text.get(span.clone()));
            // What is not plain JSON is left for the tree's parser to judge.
            if let Some((before, value)) = before.zip(value)
                && serde_json::from_str::<IgnoredAny>(value).is_ok()
            {
                folded += &format!("{before}\"{}{}\"", folds.mark, folds.texts.len());
                folds.texts.push(value.to_owned());
                from = span.end;
            }
        }
        (folded + text.get(from..).unwrap_or_default(), folds)
    }

    fn text(&self, number: &str) -> Option<&str> {
        self.texts.get(number.parse::<usize>().ok()?).map(String::as_str)
    }

    pub fn write_unfolded(&self, folded: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening = format!("\"{}", self.mark);
        let mut pieces = folded.split(&opening);
        f.write_str(pieces.next().unwrap_or_default())?;
        pieces.try_for_each(|piece| {
            let (number, rest) = piece.split_once('"').unwrap_or_default();
            write!(f, "{}{rest}", self.text(number).unwrap_or_default())
        })
    }

    pub fn unfold(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.unfold(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.unfold(field)),
            Value::String(text) => {
                if let Some(json) = text.strip_prefix(&self.mark).and_then(|number| self.text(number)) {
                    *value = serde_json::from_str(json).unwrap_or_default();
                }
            }
            _ => {}
        }
    }
}

/// The outermost values that can be folded, in order.
fn spans(text: &str) -> Vec<Range<usize>> {
    let is_edited = |key: &str| key == "hooks" || super::clients().iter().any(|client| client.servers == key);
    let (mut scanner, mut spans) = (Scanner::new(text, &Default::default()), Vec::new());
    let (mut open, mut after_edited_key) = (Vec::<Open>::new(), false);
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket => {
                let is_edited =
                    std::mem::take(&mut after_edited_key) || open.last().is_some_and(|it| it.is_edited);
                let (start, folds_before) = (scanner.token_start(), spans.len());
                open.push(Open { start, folds_before, is_edited, holds_an_entry: false });
            }
            Token::CloseBrace | Token::CloseBracket => {
                let Some((closed, parent)) = open.pop().zip(open.last_mut()) else { break };
                parent.holds_an_entry |= closed.holds_an_entry;
                let span = closed.start..scanner.token_end();
                if !closed.is_edited && !closed.holds_an_entry && span.len() >= SHORTEST {
                    spans.truncate(closed.folds_before);
                    spans.push(span);
                }
            }
            Token::String(word) => {
                after_edited_key = is_edited(&word);
                open.last_mut().into_iter().for_each(|it| it.holds_an_entry |= it.is_edited);
            }
            _ => {}
        }
    }
    spans
}

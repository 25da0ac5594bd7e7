//! A word as its program gets it, with the place in the line that each byte comes from.

use std::ops::Range;

use crate::shell::{Part, Piece, Span};
use crate::teach::explain::token::{Role, Token};

/// Stands for each byte of something that the shell replaces before the program sees it.
pub const HOLE: char = '\x01';

#[derive(Default)]
pub struct Spelling {
    /// Without quotes, and with expansions as they are written.
    pub text: String,
    /// As long as `text`, with a `HOLE` for each byte of an expansion.
    pub masked: String,
    places: Vec<Span>,
}

impl Spelling {
    pub fn of(parts: &[Part], line: &str) -> Self {
        let mut spelling = Self::default();
        spelling.extend(parts, line, false);
        spelling
    }

    /// For a pattern that the shell itself matches, in which whatever is quoted is no syntax.
    pub fn of_pattern(parts: &[Part], line: &str) -> Self {
        let mut spelling = Self::default();
        spelling.extend(parts, line, true);
        spelling
    }

    pub fn of_line(line: &str) -> Self {
        let mut spelling = Self::default();
        spelling.push(line, Span { start: 0, end: line.len() }, line, false);
        spelling
    }

    fn extend(&mut self, parts: &[Part], line: &str, is_pattern: bool) {
        for Part { piece, span } in parts {
            match piece {
                Piece::Text(text) => self.push(text, *span, line, false),
                Piece::Glob(_) => self.push(span.of(line), *span, line, false),
                Piece::Escaped(text) | Piece::SingleQuoted(text) if !is_pattern => {
                    self.push(text, *span, line, false)
                }
                Piece::DoubleQuoted(inner) if !is_pattern => self.extend(inner, line, false),
                _ => self.push(span.of(line), *span, line, true),
            }
        }
    }

    fn push(&mut self, text: &str, span: Span, line: &str, is_hole: bool) {
        let start = span.of(line).rfind(text).map(|offset| span.start + offset);
        let place = |n| start.map_or(span, |start| Span { start: start + n, end: start + n + 1 });
        self.places.extend((0..text.len()).map(place));
        self.text.push_str(text);
        match is_hole {
            true => self.masked.extend(std::iter::repeat_n(HOLE, text.len())),
            false => self.masked.push_str(text),
        }
    }

    pub fn span(&self, range: &Range<usize>) -> Span {
        let ends = self.places.get(range.clone()).and_then(|places| places.first().zip(places.last()));
        let end = self.places.last().map_or(0, |last| last.end);
        ends.map_or(Span { start: end, end }, |(first, last)| Span { start: first.start, end: last.end })
    }

    /// Where a token that was cut from this word lies, at or after `from`. Only a bundle's first flag has its dash.
    pub fn find(&self, token: &Token, from: usize) -> Range<usize> {
        let (rest, end) = (self.text.get(from..).unwrap_or_default(), self.text.len());
        let length = match token.role {
            Role::Value { .. } if rest.ends_with(&token.text) => return end - token.text.len()..end,
            _ if rest.starts_with(&token.text) => token.text.len(),
            _ => rest.chars().next().map_or(0, char::len_utf8),
        };
        from..from + length
    }
}

//! A position in the text, with the bookkeeping that the parsers share.

use crate::shell::{Connector, Flaw, MAX_DEPTH, Parsed, Part, Piece, Script, Span, SyntaxError};

pub struct Cursor<'s> {
    pub source: &'s str,
    pub at: usize,
    pub depth: usize,
    pub comments: Vec<Span>,
    pub errors: Vec<SyntaxError>,
}

impl<'s> Cursor<'s> {
    pub fn new(source: &'s str) -> Self {
        Self { source, at: 0, depth: 0, comments: Vec::new(), errors: Vec::new() }
    }

    pub fn finish(self, script: Script) -> Parsed {
        Parsed { script, comments: self.comments, errors: self.errors }
    }

    pub fn rest(&self) -> &'s str {
        self.source.get(self.at..).unwrap_or_default()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn second(&self) -> Option<char> {
        self.rest().chars().nth(1)
    }

    pub fn bump(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.at += next.len_utf8();
        Some(next)
    }

    pub fn sees(&self, text: &str) -> bool {
        self.rest().starts_with(text)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let seen = self.sees(text);
        self.at += if seen { text.len() } else { 0 };
        seen
    }

    /// Takes the first of `options` that comes next.
    pub fn eat_any(&mut self, options: &[&'static str]) -> Option<&'static str> {
        options.iter().copied().find(|option| self.eat(option))
    }

    /// Takes the operator that ends a pipeline, if one comes next.
    pub fn joint(&mut self) -> Option<(Connector, Span)> {
        let joints = [
            ("&&", Connector::And),
            ("||", Connector::Or),
            ("&", Connector::Background),
            (";", Connector::Then),
        ];
        let (symbol, joint) = joints.into_iter().find(|(symbol, _)| self.sees(symbol))?;
        Some((joint, self.take(symbol.len())))
    }

    pub fn ahead(&self, wanted: impl Fn(char) -> bool) -> &'s str {
        self.rest().split(|c| !wanted(c)).next().unwrap_or_default()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'s str {
        let taken = self.ahead(wanted);
        self.at += taken.len();
        taken
    }

    /// Takes `length` bytes, and returns where they were.
    pub fn take(&mut self, length: usize) -> Span {
        self.at += length;
        self.since(self.at - length)
    }

    pub fn since(&self, start: usize) -> Span {
        Span { start, end: self.at }
    }

    pub fn flag(&mut self, flaw: Flaw, span: Span) {
        self.errors.push(SyntaxError { flaw, span });
    }

    /// Takes `closer`, or reports what began at `start` as unclosed.
    pub fn close(&mut self, closer: &str, start: usize) {
        if !self.eat(closer) {
            self.flag(Flaw::Unclosed, self.since(start));
        }
    }

    /// Steps over a character that cannot stand here.
    pub fn reject(&mut self) {
        let start = self.at;
        self.bump();
        self.flag(Flaw::Unexpected, self.since(start));
    }

    /// Goes one level deeper. Past the limit it gives up the rest of the text instead.
    pub fn descend(&mut self) -> bool {
        if self.depth > MAX_DEPTH {
            let start = std::mem::replace(&mut self.at, self.source.len());
            self.flag(Flaw::TooDeep, self.since(start));
            return false;
        }
        self.depth += 1;
        true
    }

    /// Adds the piece that began at `start`, joining it to text before it.
    pub fn push(&self, parts: &mut Vec<Part>, piece: Piece, start: usize) {
        if let (Some(Part { piece: Piece::Text(text), span }), Piece::Text(more)) = (parts.last_mut(), &piece)
        {
            text.push_str(more);
            span.end = self.at;
        } else {
            parts.push(Part { piece, span: self.since(start) });
        }
    }

    /// The next character as text.
    pub fn letter(&mut self) -> Piece {
        Piece::Text(self.bump().map(String::from).unwrap_or_default())
    }
}

pub fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

//! PowerShell: arguments, strings, variables and members.

use crate::shell::powershell::{DASHES, Parser, ends_command};
use crate::shell::{Flaw, MAX_DEPTH, Part, Piece, Span, Word};

/// PowerShell reads typographic quotes as plain ones.
const SINGLE: [char; 5] = ['\'', '\u{2018}', '\u{2019}', '\u{201A}', '\u{201B}'];
const DOUBLE: [char; 4] = ['"', '\u{201C}', '\u{201D}', '\u{201E}'];

pub fn is_quote(c: char) -> bool {
    SINGLE.contains(&c) || DOUBLE.contains(&c)
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl Parser<'_> {
    /// One argument of a command. It always takes at least a character.
    pub(super) fn argument(&mut self) -> Word {
        let begin = self.text.at;
        let mut parts = match self.text.sees("[") {
            true => Vec::new(),
            false => self.operand().map(|word| word.parts).unwrap_or_default(),
        };
        // After a bracket or a string a new argument begins, space or not. After a variable the text goes on.
        let goes_on = matches!(parts.as_slice(), [] | [Part { piece: Piece::Variable { .. }, .. }]);
        while let Some(c) = self.text.peek().filter(|_| goes_on) {
            let start = self.text.at;
            if start > begin && (c.is_whitespace() || ends_command(c) || ",({>".contains(c)) {
                break;
            }
            let piece = match c {
                '`' if self.text.second().is_some_and(super::ends_line) && start > begin => break,
                '*' | '?' if start > begin || self.text.second().is_some_and(|c| !c.is_whitespace()) => {
                    Piece::Glob(self.text.take(1).of(self.text.source).to_owned())
                }
                _ if start == begin && DASHES.contains(&c) && self.text.bump().is_some() => {
                    Piece::Text("-".to_owned())
                }
                _ if is_quote(c) => self.string(),
                _ => self.expandable(),
            };
            self.text.push(&mut parts, piece, start);
        }
        Word { parts, span: self.text.since(begin) }
    }

    /// A value with the members and indexes after it, if one begins here.
    pub(super) fn operand(&mut self) -> Option<Word> {
        let begin = self.text.at;
        let piece = self.primary()?;
        let mut parts = vec![Part { piece, span: self.text.since(begin) }];
        loop {
            let start = self.text.at;
            let is_type = matches!(parts.as_slice(), [Part { piece: Piece::Type(_), .. }]);
            let piece = match self.text.sees("[") && !is_type {
                true => Piece::Substitution(self.enclosed(1, ']')),
                false => match self.member() {
                    Some(member) => member,
                    None => return Some(Word { parts, span: self.text.since(begin) }),
                },
            };
            self.text.push(&mut parts, piece, start);
        }
    }

    fn primary(&mut self) -> Option<Piece> {
        Some(match (self.text.peek()?, self.text.second()) {
            ('(', _) => Piece::Substitution(self.enclosed(1, ')')),
            ('@', Some('(')) => Piece::Substitution(self.enclosed(2, ')')),
            ('@', Some('{')) => Piece::Substitution(self.table()),
            ('@', Some(quote)) if is_quote(quote) => self.here_string(quote),
            ('@', Some(c)) if is_name(c) && !self.at_path() => self.variable(),
            ('{', _) => Piece::Block(self.enclosed(1, '}')),
            ('[', _) => self.type_name(),
            ('$', _) => self.expandable(),
            (c, _) if is_quote(c) => self.string(),
            _ => return None,
        })
    }

    /// `@scope/package` is no variable.
    fn at_path(&self) -> bool {
        self.text.rest().chars().take(256).take_while(|c| !c.is_whitespace()).any(|c| c == '/')
    }

    fn member(&mut self) -> Option<Piece> {
        let start = self.text.at;
        self.text.eat_any(&[".", "::", "?."])?;
        let name = match self.text.peek() {
            Some(c) if is_name(c) => self.text.take_while(is_name).to_owned(),
            Some(c) if is_quote(c) || c == '$' || c == '(' => self.computed_name(),
            _ => {
                self.text.at = start;
                return None;
            }
        };
        let arguments = match self.text.peek() {
            Some('(') => Some(self.enclosed(1, ')')),
            _ => None,
        };
        Some(Piece::Member { name, arguments })
    }

    /// A member's name in quotes or a variable. One that takes code to compute is reported as unreadable.
    fn computed_name(&mut self) -> String {
        let start = self.text.at;
        self.primary();
        let name = self.text.since(start).of(self.text.source);
        if name.contains('(') || (name.contains(['$', '`']) && self.text.sees("(")) {
            self.text.flag(Flaw::Unexpected, self.text.since(start));
        }
        name.trim_matches(is_quote).to_owned()
    }

    fn type_name(&mut self) -> Piece {
        let (start, mut depth) = (self.text.at, 0);
        let inside = self.text.rest().find(|c| {
            depth += i32::from(c == '[') - i32::from(c == ']');
            depth == 0 || c == '\n' || depth > MAX_DEPTH as i32
        });
        let inside = inside.filter(|_| depth <= MAX_DEPTH as i32);
        let name = self.text.take(inside.unwrap_or(1)).of(self.text.source).trim_start_matches('[');
        self.text.close("]", start);
        // An attribute's arguments are not parsed, so they may hold no code.
        if name.contains(['{', ';']) || name.contains("$(") {
            self.text.flag(Flaw::Unexpected, self.text.since(start));
        }
        Piece::Type(name.to_owned())
    }

    fn string(&mut self) -> Piece {
        let start = self.text.at;
        let single = self.text.bump().is_some_and(|c| SINGLE.contains(&c));
        let quotes: &[char] = if single { &SINGLE } else { &DOUBLE };
        let (mut parts, mut text) = (Vec::new(), String::new());
        loop {
            let from = self.text.at;
            let Some(c) = self.text.peek() else {
                self.text.flag(Flaw::Unclosed, self.text.since(start));
                break;
            };
            if quotes.contains(&c) {
                self.text.bump();
                if !self.text.peek().is_some_and(|next| quotes.contains(&next)) {
                    break;
                }
            }
            if single {
                text.extend(self.text.bump());
            } else {
                let piece = self.expandable();
                self.text.push(&mut parts, piece, from);
            }
        }
        if single { Piece::SingleQuoted(text) } else { Piece::DoubleQuoted(parts) }
    }

    fn here_string(&mut self, quote: char) -> Piece {
        let (start, source) = (self.text.at, self.text.source);
        self.text.take(1 + quote.len_utf8());
        self.text.take_while(|c| c == ' ' || c == '\r');
        let closer = format!("\n{quote}@");
        let end = self.text.at + self.text.rest().find(&closer).unwrap_or(self.text.rest().len());
        let inside = Span { start: (self.text.at + usize::from(self.text.sees("\n"))).min(end), end };
        let mut parts = Vec::new();
        (self.text.at, self.text.source) = (inside.start, source.get(..end).unwrap_or(source));
        while DOUBLE.contains(&quote) && self.text.peek().is_some() {
            let (from, piece) = (self.text.at, self.expandable());
            self.text.push(&mut parts, piece, from);
        }
        (self.text.at, self.text.source) = (end, source);
        self.text.close(&closer, start);
        if DOUBLE.contains(&quote) {
            Piece::DoubleQuoted(parts)
        } else {
            Piece::SingleQuoted(inside.of(source).to_owned())
        }
    }

    /// The next piece of text in which variables and escapes count.
    fn expandable(&mut self) -> Piece {
        match (self.text.peek(), self.text.second()) {
            (Some('`'), Some(c)) => {
                self.text.take(1 + c.len_utf8());
                Piece::Escaped(String::from(match c {
                    'n' => '\n',
                    't' => '\t',
                    'r' => '\r',
                    other => other,
                }))
            }
            (Some('$'), Some('(')) => Piece::Substitution(self.enclosed(2, ')')),
            (Some('$'), Some(c)) if is_name(c) || "{?$^".contains(c) => self.variable(),
            _ => self.text.letter(),
        }
    }

    fn variable(&mut self) -> Piece {
        let start = self.text.take(1).start;
        let name = if self.text.eat("{") {
            let name = self.text.take_while(|c| c != '}');
            self.text.close("}", start);
            name
        } else {
            if self.text.take_while(is_name).is_empty() {
                self.text.bump();
            } else if self.text.sees(":") && self.text.second().is_some_and(is_name) {
                self.text.bump();
                self.text.take_while(is_name);
            }
            self.text.since(start + 1).of(self.text.source)
        };
        Piece::Variable { name: name.to_owned(), operator: String::new(), operand: Vec::new() }
    }
}

//! POSIX shell: words, with their quotes and expansions.

use crate::shell::cursor::is_name;
use crate::shell::posix::{Parser, ends_word};
use crate::shell::{Flaw, Part, Piece, Span, Word};

const OPERATORS: [&str; 20] = [
    ":-", ":=", ":?", ":+", "-", "=", "?", "+", "##", "#", "%%", "%", "//", "/", "^^", "^", ",,", ",", ":",
    "@",
];

impl Parser<'_> {
    pub(super) fn word(&mut self) -> Option<Word> {
        let word = self.word_until("");
        (!word.parts.is_empty()).then_some(word)
    }

    fn word_until(&mut self, stops: &str) -> Word {
        let (begin, mut parts) = (self.text.at, Vec::new());
        while let Some(c) = self.text.peek().filter(|c| !stops.contains(*c)) {
            let start = self.text.at;
            let piece = match c {
                '\\' if self.text.eat("\\\n") => continue,
                '<' | '>' if self.text.second() == Some('(') => {
                    self.text.take(2);
                    let script = self.list(&[")"]);
                    self.text.close(")", start);
                    Piece::Process(script)
                }
                _ if ends_word(c) => break,
                '~' if parts.is_empty() => {
                    self.text.bump();
                    Piece::Tilde(self.text.take_while(|c| is_name(c) || "-+.".contains(c)).to_owned())
                }
                '{' if self.at_braces() => self.braces(),
                '*' | '?' | '[' | '!' | '@' | '+' => self.glob(),
                _ => self.unquoted_piece(),
            };
            self.text.push(&mut parts, piece, start);
        }
        Word { parts, span: self.text.since(begin) }
    }

    fn unquoted_piece(&mut self) -> Piece {
        let start = self.text.at;
        match self.text.peek() {
            Some('\\') => {
                self.text.bump();
                Piece::Escaped(self.text.bump().unwrap_or('\\').to_string())
            }
            Some('\'') => {
                self.text.bump();
                let text = self.text.take_while(|c| c != '\'');
                self.text.close("'", start);
                Piece::SingleQuoted(text.to_owned())
            }
            Some('$') if self.text.eat("$'") => {
                while self.text.peek().is_some_and(|c| c != '\'') {
                    self.text.eat("\\");
                    self.text.bump();
                }
                let text = unescape(self.text.since(start + 2).of(self.text.source));
                self.text.close("'", start);
                Piece::SingleQuoted(text.split('\0').next().unwrap_or_default().to_owned())
            }
            _ if self.text.eat_any(&["\"", "$\""]).is_some() => {
                let parts = self.quoted_parts(Some('"'));
                self.text.close("\"", start);
                Piece::DoubleQuoted(parts)
            }
            _ => self.expansion(false),
        }
    }

    /// The inside of double quotes, or of a here-document when there is no `closer`.
    pub(super) fn quoted_parts(&mut self, closer: Option<char>) -> Vec<Part> {
        let mut parts = Vec::new();
        while let Some(c) = self.text.peek().filter(|c| Some(*c) != closer) {
            let start = self.text.at;
            let piece = match (c, self.text.second()) {
                ('\\', Some(next)) if "$`\\\n".contains(next) || Some(next) == closer => {
                    self.text.take(2);
                    Piece::Escaped(next.to_string().replace('\n', ""))
                }
                _ => self.expansion(closer.is_some()),
            };
            self.text.push(&mut parts, piece, start);
        }
        parts
    }

    fn expansion(&mut self, in_quotes: bool) -> Piece {
        let start = self.text.at;
        if self.text.sees("`") {
            return self.backticks(in_quotes);
        }
        if !self.text.eat("$") {
            return self.text.letter();
        }
        while self.text.eat("\\\n") {}
        if let Some(arithmetic) = self.double_parentheses() {
            return arithmetic;
        }
        if self.text.eat("(") {
            let outer = self.after_documents.take();
            let script = self.list(&[")"]);
            self.after_documents = self.after_documents.or(outer);
            self.text.close(")", start);
            return Piece::Substitution(script);
        }
        if self.text.eat("{") {
            return self.parameter(start);
        }
        let name = match self.text.peek() {
            Some(c) if c.is_ascii_digit() || "@*#?-$!".contains(c) => self.text.take(1).of(self.text.source),
            Some(c) if is_name(c) => self.text.take_while(is_name),
            _ => return Piece::Text("$".to_owned()),
        };
        Piece::Variable { name: name.to_owned(), operator: String::new(), operand: Vec::new() }
    }

    /// The inside of `${…}`. The operator of `${#x}` is `length`, and of `${!x}` it is `!`.
    fn parameter(&mut self, start: usize) -> Piece {
        let prefix = self.text.second().filter(|c| is_name(*c)).and_then(|_| self.text.eat_any(&["#", "!"]));
        let mut name = self.text.take_while(is_name);
        if name.is_empty() {
            name = self.text.eat_any(&["@", "*", "#", "?", "-", "$", "!"]).unwrap_or_default();
        }
        if name.is_empty() {
            self.text.flag(Flaw::Unexpected, self.text.since(start));
        }
        let operator = match prefix {
            Some("#") => "length",
            Some(other) => other,
            None => self.text.eat_any(&OPERATORS).or_else(|| self.text.eat_any(&["["])).unwrap_or_default(),
        };
        let mut operand = Vec::new();
        if self.text.descend() {
            while self.text.peek().is_some_and(|c| c != '}') {
                let from = self.text.at;
                let piece = match self.text.peek() {
                    Some('~') if operand.is_empty() && self.text.eat("~") => Piece::Tilde(String::new()),
                    _ => self.unquoted_piece(),
                };
                // Inside double quotes these quotes are plain text, and the substitution would run.
                if matches!(&piece, Piece::SingleQuoted(text) if text.contains("$(") || text.contains('`')) {
                    self.text.flag(Flaw::Unexpected, self.text.since(from));
                }
                self.text.push(&mut operand, piece, from);
            }
            self.text.depth -= 1;
        }
        self.text.close("}", start);
        Piece::Variable { name: name.to_owned(), operator: operator.to_owned(), operand }
    }

    /// Reads `((…))` as arithmetic, unless the brackets close separately, as in the subshells `((a); b)`.
    pub(super) fn double_parentheses(&mut self) -> Option<Piece> {
        let inside = self.text.rest().strip_prefix("((")?;
        let length = closing(inside, '(', ')').filter(|end| inside.as_bytes().get(end + 1) == Some(&b')'))?;
        let span = Span { start: self.text.at + 2, end: self.text.at + 2 + length };
        let mut parts = Vec::new();
        if self.text.descend() {
            parts = self.within(span, |parser| parser.quoted_parts(None));
            self.text.depth -= 1;
            self.text.at = span.end + 2;
        }
        Some(Piece::Arithmetic(parts))
    }

    fn glob(&mut self) -> Piece {
        let plain = |c: char| !" \t\n;&<>$`'\"\\".contains(c);
        let ahead: String = self.text.rest().chars().take(256).take_while(|c| plain(*c)).collect();
        let length = match ahead.as_bytes() {
            [b'[', ..] => ahead.find(']').filter(|end| ahead.find(ends_word).is_none_or(|stop| stop > *end)),
            [_, b'(', next, ..] if *next != b')' => {
                ahead.get(2..).and_then(|rest| closing(rest, '(', ')')).map(|end| end + 2)
            }
            [b'*' | b'?', ..] => Some(0),
            _ => None,
        };
        match length {
            Some(last) => Piece::Glob(self.text.take(last + 1).of(self.text.source).to_owned()),
            None => self.text.letter(),
        }
    }

    fn at_braces(&self) -> bool {
        let ahead: String =
            self.text.rest().chars().skip(1).take(1024).take_while(|c| !ends_word(*c)).collect();
        closing(&ahead, '{', '}').and_then(|end| ahead.get(..end)).is_some_and(|inside| inside.contains(','))
    }

    fn braces(&mut self) -> Piece {
        let mut words = Vec::new();
        if self.text.descend() {
            while self.text.eat(if words.is_empty() { "{" } else { "," }) {
                words.push(self.word_until(",}"));
            }
            self.text.eat("}");
            self.text.depth -= 1;
        }
        Piece::Braces(words)
    }
}

/// The offset of the bracket that closes one opened just before `text`.
fn closing(text: &str, open: char, close: char) -> Option<usize> {
    let mut depth = 1;
    text.find(|c| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    })
}

/// Reads C-style escapes, as `$'…'` and `printf` do.
pub fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let Some(escape) = chars.next_if(|_| c == '\\') else {
            plain.push(c);
            continue;
        };
        let (radix, digits, mut code) = match escape {
            'x' => (16, 2, 0),
            'u' => (16, 4, 0),
            'U' => (16, 8, 0),
            '0'..='7' => (8, 2, escape.to_digit(8).unwrap_or(0)),
            'n' => (0, 0, 10),
            't' => (0, 0, 9),
            'r' => (0, 0, 13),
            '\\' | '\'' | '"' => (0, 0, escape.into()),
            _ => {
                plain.extend([c, escape]);
                continue;
            }
        };
        for _ in 0..digits {
            if let Some(digit) = chars.next_if(|c| c.is_digit(radix)).and_then(|c| c.to_digit(radix)) {
                code = code * radix + digit;
            }
        }
        plain.extend(char::from_u32(code));
    }
    plain
}

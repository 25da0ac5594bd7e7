//! The line after `cmd /c`: pipelines, brackets, `if` and `for`, with quotes, carets and `%variables%`.

use crate::shell::cursor::Cursor;
use crate::shell::{
    Assignment, Command, Construct, Flow, Parsed, Part, Piece, Pipeline, Redirect, Script, Word,
};

const COMPARISONS: [&str; 7] = ["==", "equ", "neq", "lss", "leq", "gtr", "geq"];
/// In words. The longest is `if /i not a equ b`.
const LONGEST_PREAMBLE: usize = 6;

struct Parser<'s> {
    text: Cursor<'s>,
    /// How many brackets are open. Outside them, `)` is plain text.
    brackets: usize,
    /// The variables of the loops so far.
    letters: Vec<char>,
}

pub fn parse(source: &str) -> Parsed {
    let mut parser = Parser { text: Cursor::new(source), brackets: 0, letters: Vec::new() };
    let script = parser.list(false);
    parser.text.finish(script)
}

fn lower(word: &Word) -> String {
    word.unquoted("").to_lowercase()
}

/// Whether these words only lead up to a command, as `else` and `if not exist x` do.
fn is_preamble(words: &[Word]) -> bool {
    let words: Vec<String> = words.iter().map(lower).collect();
    let words: Vec<&str> =
        words.iter().map(String::as_str).filter(|it| !["not", "/i"].contains(it)).collect();
    match words.as_slice() {
        ["else" | "call"] | ["if", "exist" | "defined" | "errorlevel", _] => true,
        ["if", test] => test.contains("=="),
        ["if", _, operator, _] => COMPARISONS.contains(operator),
        _ => false,
    }
}

impl Parser<'_> {
    fn blanks(&mut self) {
        self.text.take_while(|c| c.is_whitespace() && c != '\n');
    }

    fn ends_command(&self, c: char) -> bool {
        "&|\n".contains(c) || (c == ')' && self.brackets > 0)
    }

    fn list(&mut self, one_line: bool) -> Script {
        let mut script = Script::default();
        if !self.text.descend() {
            return script;
        }
        loop {
            self.text.take_while(|c| "&|".contains(c) || (c.is_whitespace() && !(one_line && c == '\n')));
            if self.text.peek().is_none_or(|c| self.ends_command(c)) {
                break;
            }
            let mut commands = vec![self.command()];
            while !self.text.sees("||") && self.text.eat("|") {
                commands.push(self.command());
            }
            script.pipelines.push(Pipeline { commands, ..Pipeline::default() });
        }
        self.text.depth -= 1;
        script
    }

    fn command(&mut self) -> Command {
        let mut command = Command::default();
        loop {
            let starts = command.words.is_empty();
            self.text.take_while(|c| (c.is_whitespace() && c != '\n') || (starts && c == '@'));
            if self.text.peek().is_none_or(|c| self.ends_command(c)) {
                return command;
            } else if self.redirect(&mut command) {
                continue;
            } else if !command.bodies.is_empty() {
                return command;
            } else if starts && self.text.eat("(") {
                command.construct = Construct::Group;
                command.bodies.push(self.bracketed(|parser| parser.list(false)));
                continue;
            }
            let word = self.word();
            if starts && lower(&word) == "for" {
                self.iteration(&mut command);
                return command;
            }
            command.words.push(word);
            if command.words.len() <= LONGEST_PREAMBLE && is_preamble(&command.words) {
                command.words.clear();
            }
        }
    }

    /// Reads what follows an opening bracket, and the closing one.
    fn bracketed<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.brackets += 1;
        let inside = read(self);
        self.brackets -= 1;
        self.text.eat(")");
        inside
    }

    fn redirect(&mut self, command: &mut Command) -> bool {
        let start = self.text.at;
        let symbols = ["2>&1", "1>&2", ">&2", "2>>", "2>", "1>>", "1>", ">>", ">", "<"];
        let Some(symbol) = self.text.eat_any(&symbols) else {
            return false;
        };
        let flow = match symbol {
            _ if symbol.contains('&') => return true,
            _ if symbol.ends_with(">>") => Flow::Append,
            "<" => Flow::Read,
            _ => Flow::Write,
        };
        let (operator, aside) = (self.text.since(start), symbol.starts_with('2'));
        self.blanks();
        let target = self.word();
        command.redirects.push(Redirect { flow, operator, aside, target, span: self.text.since(start) });
        true
    }

    /// `for [switches] %v in (set) do …`, whose body is the rest of the line.
    fn iteration(&mut self, command: &mut Command) {
        let start = self.text.at;
        let head = self.words("(");
        let mut values =
            if self.text.eat("(") { self.bracketed(|parser| parser.words("")) } else { Vec::new() };
        let span = self.text.since(start);
        let variable = head.iter().rev().nth(1).map(|word| word.span.of(self.text.source));
        let letter = variable.and_then(|name| name.chars().last()).unwrap_or('%');
        let switch = |name: &str| head.iter().position(|word| lower(word) == name);
        if switch("/f").is_some() {
            // The values are lines of a file, or of what a command in quotes prints.
            let parts = values.iter().map(|word| word.span.of(self.text.source)).collect::<Vec<_>>();
            let quoted = parts.join(" ").replace('^', "");
            let code = quoted.strip_prefix(['\'', '`']).map(|code| code.trim_end_matches(['\'', '`']));
            command.bodies.extend(code.map(|code| self.nested(code)));
            values.clear();
        } else if let Some(root) = switch("/r").and_then(|at| head.get(at + 1..head.len().saturating_sub(2)))
        {
            let root = root.iter().filter(|word| !lower(word).starts_with('/')).flat_map(|word| &word.parts);
            let mut root: Vec<Part> = root.take(16).cloned().collect();
            root.extend(root.first().map(|_| Part { piece: Piece::Text("\\".to_owned()), span }));
            values.iter_mut().take(16).for_each(|value| drop(value.parts.splice(..0, root.clone())));
        }
        if !self.letters.contains(&letter) {
            self.letters.push(letter);
        }
        command.construct = Construct::For;
        command.assignments.push(Assignment { name: format!("%{letter}"), appends: false, values, span });
        self.blanks();
        self.text.eat_any(&["do", "DO", "Do"]);
        command.bodies.push(self.list(true));
    }

    fn nested(&mut self, code: &str) -> Script {
        let text = Cursor { depth: self.text.depth, ..Cursor::new(code) };
        let mut inner = Parser { text, brackets: 0, letters: self.letters.clone() };
        let script = inner.list(false);
        self.text.errors.append(&mut inner.text.errors);
        script
    }

    /// The words up to the end of the command, or to one of `stops`.
    fn words(&mut self, stops: &str) -> Vec<Word> {
        let mut words = Vec::new();
        loop {
            self.text.take_while(|c| (c.is_whitespace() && c != '\n') || "<>,".contains(c));
            if self.text.peek().is_none_or(|c| self.ends_command(c) || stops.contains(c)) {
                return words;
            }
            words.push(self.word());
        }
    }

    fn word(&mut self) -> Word {
        let (begin, mut parts, mut quoted) = (self.text.at, Vec::new(), false);
        while let Some(c) = self.text.peek().filter(|c| *c != '\n') {
            if !quoted && (c.is_whitespace() || "<>".contains(c) || self.ends_command(c)) {
                break;
            }
            let start = self.text.take(c.len_utf8()).start;
            let piece = match c {
                '"' => {
                    quoted = !quoted;
                    continue;
                }
                '^' if !quoted => self.text.letter(),
                '%' => self.variable(),
                _ => Piece::Text(c.to_string()),
            };
            self.text.push(&mut parts, piece, start);
        }
        Word { parts, span: self.text.since(begin) }
    }

    /// What follows a `%`: `name%`, or a loop's letter after any modifiers, as in `%~nf`.
    fn variable(&mut self) -> Piece {
        let variable = |name, operator: &str| Piece::Variable {
            name,
            operator: operator.to_owned(),
            operand: Vec::new(),
        };
        let name = self.text.ahead(|c| c.is_alphanumeric() || "_()".contains(c));
        if !name.is_empty() && self.text.eat(&format!("{name}%")) {
            return variable(format!("env:{name}"), "");
        }
        let start = self.text.at;
        self.text.eat("%");
        let modifiers = match self.text.eat("~") {
            true => self.text.ahead(char::is_alphabetic).rfind(self.letters.as_slice()).unwrap_or(0),
            false => 0,
        };
        let whole = matches!(self.text.take(modifiers).of(self.text.source), "" | "f");
        match self.text.bump().filter(|letter| self.letters.contains(letter)) {
            Some(letter) => variable(format!("%{letter}"), if whole { "" } else { "~" }),
            None => {
                self.text.at = start;
                Piece::Text("%".to_owned())
            }
        }
    }
}

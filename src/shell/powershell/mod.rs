//! PowerShell: statements, pipelines, commands and expressions.

mod keyword;
mod word;

use crate::shell::cursor::Cursor;
use crate::shell::{
    Assignment, Command, Connector, Construct, Flaw, Flow, Parsed, Part, Piece, Pipeline, Redirect, Script,
    Word,
};

const ASSIGNMENTS: [&str; 7] = ["=", "+=", "-=", "*=", "/=", "%=", "??="];
/// PowerShell reads typographic dashes as hyphens.
const DASHES: [char; 4] = ['-', '\u{2013}', '\u{2014}', '\u{2015}'];

struct Parser<'s> {
    text: Cursor<'s>,
}

pub fn parse(source: &str) -> Parsed {
    let mut parser = Parser { text: Cursor::new(source) };
    let script = parser.list(None);
    parser.text.finish(script)
}

fn ends_line(c: char) -> bool {
    c == '\n' || c == '\r'
}

fn ends_command(c: char) -> bool {
    ends_line(c) || ";|&)}".contains(c)
}

impl Parser<'_> {
    /// Skips blanks, continued lines and comments.
    fn blanks(&mut self) {
        loop {
            self.text.take_while(|c| c.is_whitespace() && !ends_line(c));
            let start = self.text.at;
            if self.text.eat("<#") {
                self.text.take(self.text.rest().find("#>").unwrap_or(self.text.rest().len()));
                self.text.close("#>", start);
            } else if self.text.sees("#") {
                self.text.take_while(|c| !ends_line(c));
            } else if self.text.eat_any(&["`\r\n", "`\n", "`\r"]).is_some() {
                continue;
            } else {
                return;
            }
            self.text.comments.push(self.text.since(start));
        }
    }

    fn blank_lines(&mut self) {
        self.blanks();
        while !self.text.take_while(ends_line).is_empty() {
            self.blanks();
        }
    }

    /// Skips line breaks only if `wanted` is what follows them.
    fn reaches(&mut self, wanted: impl Fn(&Self) -> bool) -> bool {
        let (at, comments, errors) = (self.text.at, self.text.comments.len(), self.text.errors.len());
        self.blank_lines();
        let reached = wanted(self);
        if !reached {
            self.text.at = at;
            self.text.comments.truncate(comments);
            self.text.errors.truncate(errors);
        }
        reached
    }

    /// Reads statements up to `closer`, which is left unread.
    fn list(&mut self, closer: Option<char>) -> Script {
        let mut script = Script::default();
        if !self.text.descend() {
            return script;
        }
        loop {
            self.blank_lines();
            match self.text.peek() {
                None => break,
                next if next == closer => break,
                Some(';') => drop(self.text.bump()),
                Some(')' | '}' | '|' | ']') => self.text.reject(),
                Some(_) => script.pipelines.push(self.pipeline()),
            }
        }
        self.text.depth -= 1;
        script
    }

    /// Reads an opening bracket `width` bytes long, the statements inside, and `closer`.
    fn enclosed(&mut self, width: usize, closer: char) -> Script {
        let start = self.text.take(width).start;
        let script = self.list(Some(closer));
        self.text.close(&closer.to_string(), start);
        script
    }

    fn pipeline(&mut self) -> Pipeline {
        let mut pipeline = Pipeline::default();
        loop {
            pipeline.commands.push(self.command(pipeline.commands.is_empty()));
            if !self.reaches(|parser| parser.text.sees("|") && !parser.text.sees("||")) {
                break;
            }
            pipeline.pipes.push(self.text.take(1));
            if !self.continues(self.text.at - 1) {
                return pipeline;
            }
        }
        self.blanks();
        pipeline.joint = self.text.joint();
        if let Some((Connector::And | Connector::Or, operator)) = pipeline.joint {
            self.continues(operator.start);
        }
        pipeline
    }

    /// Whether something follows the operator at `start`, as something must.
    fn continues(&mut self, start: usize) -> bool {
        let operator = self.text.since(start);
        self.blank_lines();
        let follows = self.text.peek().is_some_and(|c| c == '&' || !ends_command(c));
        if !follows {
            self.text.flag(Flaw::Incomplete, operator);
        }
        follows
    }

    fn command(&mut self, first: bool) -> Command {
        let mut command = Command::default();
        command.span.start = self.text.at;
        if first && self.keyword_statement(&mut command) {
            command.span.end = self.text.at;
        } else if self.at_expression() {
            self.expression(&mut command);
        } else {
            self.invocation(&mut command);
        }
        if self.text.at == command.span.start {
            self.text.reject();
        }
        command
    }

    fn at_expression(&self) -> bool {
        let token = self
            .text
            .ahead(|c| !c.is_whitespace() && !ends_command(c) && !"+-*/,]".contains(c))
            .to_lowercase();
        let digits = token.trim_end_matches(['k', 'm', 'g', 't', 'b']);
        let number = digits.starts_with(|c: char| c.is_ascii_digit())
            && (digits.starts_with("0x") || digits.contains("..") || digits.parse::<f64>().is_ok());
        number
            || self
                .text
                .peek()
                .is_some_and(|c| "$([@{!+,".contains(c) || DASHES.contains(&c) || word::is_quote(c))
    }

    fn invocation(&mut self, command: &mut Command) {
        let dot_sourced = self.text.sees(".") && self.text.second().is_some_and(|c| " \t$({'\"".contains(c));
        if self.text.sees("&") || dot_sourced {
            command.keywords.push(self.text.take(1));
        }
        loop {
            command.span.end = self.text.at;
            self.blanks();
            if self.text.eat(",") {
                self.blank_lines();
            } else if self.text.peek().is_none_or(ends_command) {
                break;
            } else if !self.redirect(command) {
                command.words.push(self.argument());
            }
        }
        if command.words.is_empty() {
            self.text.flag(Flaw::Incomplete, command.span);
        }
    }

    fn redirect(&mut self, command: &mut Command) -> bool {
        let start = self.text.at;
        let stream = self.text.eat_any(&["1", "2", "3", "4", "5", "6", "*"]);
        let aside = !matches!(stream, None | Some("1" | "*"));
        let flow = match self.text.eat_any(&[">&", ">>", ">", "<"]) {
            Some(">&") => Flow::Duplicate,
            Some(">>") => Flow::Append,
            Some(">") => Flow::Write,
            Some(_) => Flow::Read,
            None => {
                self.text.at = start;
                return false;
            }
        };
        let operator = self.text.since(start);
        self.blanks();
        if self.text.peek().is_none_or(ends_command) {
            self.text.flag(Flaw::Incomplete, operator);
        } else {
            let target = self.argument();
            command.redirects.push(Redirect { flow, operator, aside, target, span: self.text.since(start) });
        }
        true
    }

    /// Reads operands and operators as a flat list of words, or an assignment.
    fn expression(&mut self, command: &mut Command) {
        command.construct = Construct::Expression;
        loop {
            command.span.end = self.text.at;
            self.blanks();
            let start = self.text.at;
            if self.text.peek().is_none_or(|c| ends_command(c) || c == ']') {
                return;
            } else if let Some(operator) = self.text.eat_any(&ASSIGNMENTS) {
                return self.assignment(command, operator != "=", start);
            } else if !command.words.is_empty() && self.redirect(command) {
                continue;
            }
            let word = self.operand().unwrap_or_else(|| self.operator());
            let dangles = word
                .bare()
                .is_some_and(|text| text.starts_with([',', '-', '+', '*']) && !["++", "--"].contains(&text));
            command.words.push(word);
            if dangles {
                self.continues(start);
            }
        }
    }

    /// An operator or a number. A bare name cannot stand in an expression, so it is reported.
    fn operator(&mut self) -> Word {
        let start = self.text.at;
        let first = self.text.peek().unwrap_or_default();
        if self.text.eat_any(&["++", "--", ".."]).is_none() {
            self.text.bump();
            if first.is_alphanumeric() || DASHES.contains(&first) {
                self.text.take_while(char::is_alphanumeric);
            }
        }
        let span = self.text.since(start);
        if first.is_alphabetic() {
            self.text.flag(Flaw::Unexpected, span);
        }
        let piece = Piece::Text(span.of(self.text.source).replace(DASHES, "-"));
        Word { parts: vec![Part { piece, span }], span }
    }

    fn assignment(&mut self, command: &mut Command, appends: bool, operator: usize) {
        command.keywords.push(self.text.since(operator));
        let name = |word: &Word| match word.parts.as_slice() {
            [Part { piece: Piece::Variable { name, .. }, .. }] => Some(name.clone()),
            _ => None,
        };
        let targets = command.words.iter().filter_map(|word| Some((name(word)?, word.span)));
        command.assignments =
            targets.map(|(name, span)| Assignment { name, appends, values: Vec::new(), span }).collect();
        self.continues(operator);
        self.statement_into(command);
    }

    /// Reads one statement as a body, leaving the operator after it to the enclosing statement.
    fn statement_into(&mut self, command: &mut Command) {
        let mut script = Script::default();
        if self.text.peek().is_some_and(|c| c == '&' || !ends_command(c)) && self.text.descend() {
            let mut pipeline = self.pipeline();
            if let Some((_, joint)) = pipeline.joint.take() {
                self.text.at = joint.start;
            }
            script.pipelines.push(pipeline);
            self.text.depth -= 1;
        }
        command.bodies.push(script);
        command.span.end = self.text.at;
    }
}

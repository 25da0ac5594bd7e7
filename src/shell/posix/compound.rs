//! POSIX shell: conditionals, loops, groups and functions.

use crate::shell::cursor::is_name;
use crate::shell::posix::Parser;
use crate::shell::{Assignment, Command, Construct, Flaw, Part, Piece, Pipeline, Script, Word};

/// The words that begin a compound command.
pub const OPENERS: [&str; 9] = ["{", "if", "for", "select", "while", "until", "case", "function", "[["];

impl Parser<'_> {
    /// Reads a compound command, if one begins here.
    pub(super) fn compound(&mut self, command: &mut Command) -> bool {
        self.timing(command);
        command.construct = match self.upcoming() {
            "" if self.arithmetic(command) => Construct::Expression,
            "" if self.text.sees("(") => self.enclosed(command, "(", ")", Construct::Subshell),
            "{" => self.enclosed(command, "{", "}", Construct::Group),
            "if" => self.conditional(command),
            "while" => self.repetition(command, "while", Construct::While),
            "until" => self.repetition(command, "until", Construct::Until),
            word @ ("for" | "select") => self.iteration(command, word),
            "case" => self.selection(command),
            "function" => self.function(command),
            "[[" => self.test(command),
            _ => return false,
        };
        true
    }

    /// Takes `time` or `coproc` before a compound command. Before a simple one they read as wrappers.
    fn timing(&mut self, command: &mut Command) {
        let start = self.text.at;
        if matches!(self.upcoming(), "time" | "coproc") {
            let keyword = self.text.take(self.upcoming().len());
            self.text.take_while(|c| c == ' ');
            self.text.eat("-p ");
            match self.text.sees("(") || OPENERS.contains(&self.upcoming()) {
                true => command.keywords.push(keyword),
                false => self.text.at = start,
            }
        }
    }

    fn keyword(&mut self, command: &mut Command, word: &str) -> bool {
        let seen = self.at_closer(&[word]);
        if seen {
            command.keywords.push(self.text.take(word.len()));
        }
        seen
    }

    fn require(&mut self, command: &mut Command, word: &str) -> bool {
        let seen = self.keyword(command, word);
        if !seen {
            self.text.flag(Flaw::Unclosed, self.text.since(command.span.start));
        }
        seen
    }

    fn body(&mut self, command: &mut Command, closers: &[&str]) {
        let body = self.list(closers);
        if body.pipelines.is_empty() {
            self.text.flag(Flaw::Incomplete, command.keywords.last().copied().unwrap_or_default());
        }
        command.bodies.push(body);
    }

    fn enclosed(
        &mut self,
        command: &mut Command,
        open: &str,
        close: &str,
        construct: Construct,
    ) -> Construct {
        if self.require(command, open) {
            self.body(command, &[close]);
            self.require(command, close);
        }
        construct
    }

    fn arithmetic(&mut self, command: &mut Command) -> bool {
        let start = self.text.at;
        let Some(piece) = self.double_parentheses() else {
            return false;
        };
        let span = self.text.since(start);
        command.words.push(Word { parts: vec![Part { piece, span }], span });
        true
    }

    fn conditional(&mut self, command: &mut Command) -> Construct {
        let mut opener = "if";
        while self.keyword(command, opener) {
            self.body(command, &["then"]);
            if self.require(command, "then") {
                self.body(command, &["elif", "else", "fi"]);
            }
            opener = "elif";
        }
        if self.keyword(command, "else") {
            self.body(command, &["fi"]);
        }
        self.require(command, "fi");
        Construct::If
    }

    fn repetition(&mut self, command: &mut Command, word: &str, construct: Construct) -> Construct {
        self.keyword(command, word);
        self.body(command, &["do"]);
        self.enclosed(command, "do", "done", construct)
    }

    fn iteration(&mut self, command: &mut Command, word: &str) -> Construct {
        self.keyword(command, word);
        command.asks = word == "select";
        self.blanks();
        if !self.arithmetic(command) {
            self.loop_variable(command);
        }
        self.blanks();
        self.text.eat(";");
        self.blank_lines();
        match self.upcoming() {
            "{" => self.enclosed(command, "{", "}", Construct::For),
            _ => self.enclosed(command, "do", "done", Construct::For),
        }
    }

    fn loop_variable(&mut self, command: &mut Command) {
        let span = self.text.take(self.text.ahead(is_name).len());
        let mut values = Vec::new();
        self.blank_lines();
        if self.keyword(command, "in") {
            self.blanks();
            while let Some(word) = self.word() {
                values.push(word);
                self.blanks();
            }
        }
        let name = span.of(self.text.source).to_owned();
        command.assignments.push(Assignment { name, appends: false, values, span });
    }

    fn selection(&mut self, command: &mut Command) -> Construct {
        self.keyword(command, "case");
        self.blanks();
        command.words.extend(self.word());
        self.blank_lines();
        let mut open = self.require(command, "in");
        while open {
            self.blank_lines();
            if self.upcoming() == "esac" || !self.patterns(command) {
                break;
            }
            command.bodies.push(self.list(&[";;", ";&", "esac"]));
            open = [";;&", ";;", ";&"].iter().any(|end| self.keyword(command, end));
        }
        self.require(command, "esac");
        Construct::Case
    }

    fn patterns(&mut self, command: &mut Command) -> bool {
        self.text.eat("(");
        loop {
            self.blanks();
            command.words.extend(self.word());
            self.blanks();
            if !self.text.eat("|") {
                return self.require(command, ")");
            }
        }
    }

    fn function(&mut self, command: &mut Command) -> Construct {
        self.keyword(command, "function");
        self.blanks();
        command.words.extend(self.word());
        self.blanks();
        self.empty_parentheses();
        self.function_body(command);
        Construct::Function
    }

    pub(super) fn empty_parentheses(&mut self) -> bool {
        let after = self
            .text
            .rest()
            .strip_prefix('(')
            .and_then(|rest| rest.trim_start_matches(' ').strip_prefix(')'));
        after.inspect(|after| self.text.at = self.text.source.len() - after.len()).is_some()
    }

    pub(super) fn function_body(&mut self, command: &mut Command) {
        self.blank_lines();
        if !self.at_command() {
            self.text.flag(Flaw::Incomplete, self.text.since(command.span.start));
        } else if self.text.descend() {
            let pipeline = Pipeline { commands: vec![self.command()], ..Pipeline::default() };
            command.bodies.push(Script { pipelines: vec![pipeline] });
            self.text.depth -= 1;
        }
        command.span.end = self.text.at;
    }

    fn test(&mut self, command: &mut Command) -> Construct {
        self.keyword(command, "[[");
        loop {
            self.blank_lines();
            if self.upcoming() == "]]" || self.text.peek().is_none_or(|c| c == ';') {
                self.require(command, "]]");
                return Construct::Test;
            }
            let word = self.word().unwrap_or_else(|| {
                let start = self.text.at;
                let operator = self.text.eat_any(&["&&", "||"]);
                let piece = operator.map_or_else(|| self.text.letter(), |text| Piece::Text(text.to_owned()));
                let span = self.text.since(start);
                Word { parts: vec![Part { piece, span }], span }
            });
            command.words.push(word);
        }
    }
}

//! PowerShell: statements that begin with a keyword, and hash tables.

use crate::shell::powershell::{Parser, ends_command};
use crate::shell::{Assignment, Command, Construct, Flaw, Part, Piece, Pipeline, Script, Word};

impl Parser<'_> {
    /// The next word, or enough of it to tell that it is no keyword.
    fn upcoming(&self) -> String {
        let letters = self.text.rest().chars().take(16);
        letters
            .take_while(|&c| !c.is_whitespace() && !"({[;)}|".contains(c))
            .collect::<String>()
            .to_lowercase()
    }

    /// Takes the next word if it is one of `words`, even on a later line.
    fn keyword(&mut self, command: &mut Command, words: &[&str]) -> Option<String> {
        self.reaches(|parser| words.contains(&parser.upcoming().as_str())).then(|| {
            let word = self.upcoming();
            command.keywords.push(self.text.take(self.text.ahead(char::is_alphabetic).len()));
            word
        })
    }

    /// Reads `(…)` or `{…}` as the next body.
    fn body(&mut self, command: &mut Command, open: &str, close: char) {
        if self.reaches(|parser| parser.text.sees(open)) {
            let body = self.enclosed(1, close);
            command.bodies.push(body);
        } else {
            self.text.flag(Flaw::Incomplete, self.text.since(command.span.start));
        }
    }

    fn guarded_block(&mut self, command: &mut Command) {
        self.body(command, "(", ')');
        self.body(command, "{", '}');
    }

    pub(super) fn keyword_statement(&mut self, command: &mut Command) -> bool {
        let word = self.upcoming();
        command.construct = match word.as_str() {
            "if" => Construct::If,
            "while" | "do" => Construct::While,
            "for" | "foreach" => Construct::For,
            "switch" => Construct::Case,
            "function" | "filter" => Construct::Function,
            "try" | "trap" | "param" | "begin" | "process" | "end" | "return" | "throw" | "exit" => {
                Construct::Group
            }
            _ => return false,
        };
        self.keyword(command, &[&word]);
        self.blanks();
        match word.as_str() {
            "if" => self.conditional(command),
            "while" | "for" => self.guarded_block(command),
            "do" => self.post_tested(command),
            "foreach" => self.iteration(command),
            "switch" => self.selection(command),
            "function" | "filter" => self.function(command),
            "param" => self.body(command, "(", ')'),
            "return" | "throw" | "exit" => self.leaving(command),
            _ => self.handlers(command),
        }
        true
    }

    fn conditional(&mut self, command: &mut Command) {
        self.guarded_block(command);
        while self.keyword(command, &["elseif"]).is_some() {
            self.guarded_block(command);
        }
        if self.keyword(command, &["else"]).is_some() {
            self.body(command, "{", '}');
        }
    }

    fn post_tested(&mut self, command: &mut Command) {
        self.body(command, "{", '}');
        if self.keyword(command, &["while", "until"]).as_deref() == Some("until") {
            command.construct = Construct::Until;
        }
        self.body(command, "(", ')');
        command.bodies.reverse();
    }

    fn iteration(&mut self, command: &mut Command) {
        let start = self.text.at;
        let opened = self.text.eat("(");
        self.blank_lines();
        let variable = self.operand().filter(|_| opened);
        let Some((variable, _)) = variable.zip(self.keyword(command, &["in"])) else {
            return self.text.flag(Flaw::Incomplete, self.text.since(command.span.start));
        };
        let from = self.text.at;
        let piece = Piece::Substitution(self.list(Some(')')));
        let span = self.text.since(from);
        self.text.close(")", start);
        let name = variable.span.of(self.text.source).trim_start_matches('$').to_owned();
        let values = vec![Word { parts: vec![Part { piece, span }], span }];
        command.assignments.push(Assignment { name, appends: false, values, span: variable.span });
        self.body(command, "{", '}');
    }

    fn selection(&mut self, command: &mut Command) {
        self.words_before_block(command);
        let start = self.text.at;
        if !self.text.eat("{") {
            return self.text.flag(Flaw::Incomplete, self.text.since(command.span.start));
        }
        loop {
            self.blank_lines();
            if self.text.eat(";") {
                continue;
            } else if self.text.peek().is_none_or(ends_command) {
                return self.text.close("}", start);
            }
            command.words.push(self.argument());
        }
    }

    fn words_before_block(&mut self, command: &mut Command) {
        self.blank_lines();
        while self.text.peek().is_some_and(|c| c != '{' && !ends_command(c)) {
            command.words.push(self.argument());
            self.text.eat(",");
            self.blank_lines();
        }
    }

    fn function(&mut self, command: &mut Command) {
        if self.text.peek().is_some_and(|c| !ends_command(c)) {
            command.words.push(self.argument());
        }
        if self.reaches(|parser| parser.text.sees("(")) {
            self.body(command, "(", ')');
        }
        self.body(command, "{", '}');
        let pipelines = command.bodies.drain(..).flat_map(|body| body.pipelines).collect();
        command.bodies.push(Script { pipelines });
    }

    /// `exit 1` reads as a call of `exit`, after the statement that gives its value.
    fn leaving(&mut self, command: &mut Command) {
        self.statement_into(command);
        let span = command.keywords.first().copied().unwrap_or_default();
        let piece = Piece::Text(span.of(self.text.source).to_owned());
        let call = Command {
            words: vec![Word { parts: vec![Part { piece, span }], span }],
            span,
            ..Command::default()
        };
        command.keywords.clear();
        command
            .bodies
            .push(Script { pipelines: vec![Pipeline { commands: vec![call], ..Pipeline::default() }] });
    }

    fn handlers(&mut self, command: &mut Command) {
        loop {
            self.blanks();
            while self.text.sees("[") && self.operand().is_some() {
                self.text.take_while(|c| c == ',' || c == ' ');
            }
            self.body(command, "{", '}');
            if self.keyword(command, &["catch", "finally"]).is_none() {
                return;
            }
        }
    }

    /// `@{ key = statement; … }`, as one command whose words are the keys and whose bodies are the values.
    pub(super) fn table(&mut self) -> Script {
        let mut command =
            Command { construct: Construct::Case, span: self.text.take(2), ..Command::default() };
        while self.text.descend() {
            self.blank_lines();
            let more = self.text.eat(";") || self.entry(&mut command);
            self.text.depth -= 1;
            if !more {
                break;
            }
        }
        self.text.close("}", command.span.start);
        Script { pipelines: vec![Pipeline { commands: vec![command], ..Pipeline::default() }] }
    }

    fn entry(&mut self, command: &mut Command) -> bool {
        match self.operand() {
            Some(key) => command.words.push(key),
            None => drop(self.text.take_while(|c| c.is_alphanumeric() || "_-.".contains(c))),
        }
        self.blanks();
        let assigned = self.text.eat("=");
        if assigned {
            self.blank_lines();
            self.statement_into(command);
        }
        assigned
    }
}

//! POSIX shell: lists, pipelines, simple commands and redirections.

mod backticks;
mod compound;
mod heredoc;
mod word;

pub use compound::OPENERS;
pub use word::unescape;

use crate::shell::cursor::{Cursor, is_name};
use crate::shell::{
    Assignment, Command, Connector, Construct, Flaw, Flow, Parsed, Pipeline, Redirect, Script, Word,
};

const CLOSERS: [&str; 8] = ["then", "elif", "else", "fi", "do", "done", "esac", "}"];
const REDIRECTIONS: [&str; 12] = ["<<<", "<<-", "<<", "<>", "<&", "<", "&>>", "&>", ">>", ">&", ">|", ">"];

struct Parser<'s> {
    text: Cursor<'s>,
    /// Where the next here-document of this line would begin, once one has been read ahead.
    after_documents: Option<usize>,
}

pub fn parse(source: &str) -> Parsed {
    let mut parser = Parser { text: Cursor::new(source), after_documents: None };
    let script = parser.list(&[]);
    parser.text.finish(script)
}

fn ends_word(c: char) -> bool {
    " \t\n;&|()<>".contains(c)
}

impl<'s> Parser<'s> {
    /// Skips blanks, continued lines and a comment.
    fn blanks(&mut self) {
        while self.text.eat_any(&[" ", "\t", "\\\n"]).is_some() {}
        if self.text.sees("#") {
            let comment = self.text.take(self.text.ahead(|c| c != '\n').len());
            self.text.comments.push(comment);
        }
    }

    fn blank_lines(&mut self) {
        self.blanks();
        while self.text.eat("\n") {
            self.text.at = self.text.at.max(self.after_documents.take().unwrap_or(0));
            self.blanks();
        }
    }

    /// The next word as it is written, which is how reserved words are known.
    fn upcoming(&self) -> &'s str {
        self.text.ahead(|c| !ends_word(c))
    }

    fn at_closer(&self, closers: &[&str]) -> bool {
        let word = self.upcoming();
        closers.iter().any(|closer| {
            if closer.starts_with(ends_word) { self.text.sees(closer) } else { word == *closer }
        })
    }

    /// Reads commands up to one of `closers`, which is left unread.
    fn list(&mut self, closers: &[&str]) -> Script {
        let mut script = Script::default();
        if !self.text.descend() {
            return script;
        }
        loop {
            self.blank_lines();
            if self.text.peek().is_none() || self.at_closer(closers) {
                break;
            }
            if CLOSERS.contains(&self.upcoming()) {
                let stray = self.text.take(self.upcoming().len());
                self.text.flag(Flaw::Unexpected, stray);
            } else if self.at_command() {
                script.pipelines.push(self.pipeline(closers));
            } else {
                self.text.reject();
            }
        }
        self.text.depth -= 1;
        script
    }

    fn at_command(&self) -> bool {
        let opens = self.text.peek().is_some_and(|c| !";&|)\n".contains(c)) || self.text.sees("&>");
        opens && !CLOSERS.contains(&self.upcoming())
    }

    fn pipeline(&mut self, closers: &[&str]) -> Pipeline {
        let mut pipeline = Pipeline::default();
        while self.upcoming() == "!" {
            pipeline.negation = Some(self.text.take(1));
            self.blanks();
        }
        loop {
            pipeline.commands.push(self.command());
            self.blanks();
            let start = self.text.at;
            if self.text.sees("||") || self.text.eat_any(&["|&", "|"]).is_none() {
                break;
            }
            pipeline.pipes.push(self.text.since(start));
            if !self.continues(start) {
                return pipeline;
            }
        }
        if !self.at_closer(closers) {
            self.joint(&mut pipeline);
        }
        pipeline
    }

    fn joint(&mut self, pipeline: &mut Pipeline) {
        let start = self.text.at;
        pipeline.joint = self.text.joint();
        match pipeline.joint {
            Some((Connector::And | Connector::Or, _)) => drop(self.continues(start)),
            None if self.text.peek().is_some_and(|c| c != '\n') => {
                self.text.flag(Flaw::Unexpected, self.text.since(start));
            }
            _ => {}
        }
    }

    /// Whether a command follows the operator at `start`, as one must.
    fn continues(&mut self, start: usize) -> bool {
        let operator = self.text.since(start);
        self.blank_lines();
        let follows = self.at_command();
        if !follows {
            self.text.flag(Flaw::Incomplete, operator);
        }
        follows
    }

    fn command(&mut self) -> Command {
        let mut command = Command::default();
        command.span.start = self.text.at;
        if self.compound(&mut command) {
            command.span.end = self.text.at;
            self.blanks();
            while self.redirect(&mut command) {
                command.span.end = self.text.at;
                self.blanks();
            }
        } else {
            self.simple(&mut command);
        }
        command
    }

    fn simple(&mut self, command: &mut Command) {
        loop {
            command.span.end = self.text.at;
            self.blanks();
            if self.redirect(command) || self.assignment(command) {
                continue;
            }
            if self.text.sees("(") && !command.words.is_empty() && self.empty_parentheses() {
                for stray in command.words.drain(..command.words.len() - 1) {
                    self.text.flag(Flaw::Unexpected, stray.span);
                }
                command.construct = Construct::Function;
                return self.function_body(command);
            }
            match self.word() {
                Some(word) => command.words.push(word),
                None => return,
            }
        }
    }

    /// Reads `name=value` before the program, or `name=(array)` after one such as `declare`.
    fn assignment(&mut self, command: &mut Command) -> bool {
        let start = self.text.at;
        let name = self.text.take_while(is_name);
        let index = self.text.ahead(|c| c != ']' && !ends_word(c) && c != '`');
        let indexed = index.starts_with('[') && self.text.eat(&format!("{index}]"));
        let operator = self.text.eat_any(&["=", "+="]);
        let named = name.starts_with(|c: char| !c.is_ascii_digit());
        if !named || operator.is_none() || !(command.words.is_empty() || self.text.sees("(")) {
            self.text.at = start;
            return false;
        }
        let mut values = Vec::new();
        if self.text.eat("(") {
            self.blank_lines();
            while let Some(word) = self.word() {
                values.push(word);
                self.blank_lines();
            }
            self.text.close(")", start);
        } else {
            values.push(self.word().unwrap_or(Word { parts: Vec::new(), span: self.text.take(0) }));
        }
        let (name, appends) = (name.to_owned(), indexed || operator == Some("+="));
        command.assignments.push(Assignment { name, appends, values, span: self.text.since(start) });
        true
    }

    fn redirect(&mut self, command: &mut Command) -> bool {
        let start = self.text.at;
        let number = self.text.take_while(|c| c.is_ascii_digit());
        let other =
            self.text.sees("<(") || self.text.sees(">(") || (!number.is_empty() && self.text.sees("&"));
        let Some(symbol) = self.text.eat_any(&REDIRECTIONS).filter(|_| !other) else {
            self.text.at = start;
            return false;
        };
        let operator = self.text.since(start);
        self.blanks();
        let Some(mut target) = self.word() else {
            self.text.flag(Flaw::Incomplete, operator);
            return true;
        };
        let descriptor =
            target.bare().is_some_and(|text| text.chars().all(|c| c.is_ascii_digit() || c == '-'));
        let flow = match symbol {
            "<<<" => Flow::HereString,
            "<<" | "<<-" => Flow::HereDocument,
            "<" => Flow::Read,
            "<&" | ">&" if descriptor || symbol == "<&" => Flow::Duplicate,
            ">>" | "&>>" | "<>" => Flow::Append,
            _ => Flow::Write,
        };
        if flow == Flow::HereDocument {
            target = self.here_document(&target, symbol == "<<-");
        }
        let aside = match symbol.starts_with('<') {
            true => symbol == "<>" || !matches!(number, "" | "0"),
            false => !matches!(number, "" | "1"),
        };
        command.redirects.push(Redirect { flow, operator, aside, target, span: self.text.since(start) });
        true
    }
}

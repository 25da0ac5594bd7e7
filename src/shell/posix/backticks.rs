//! POSIX shell: a command in backticks, which loses one level of backslashes before it is read.

use crate::shell::cursor::Cursor;
use crate::shell::posix::Parser;
use crate::shell::{Command, Part, Piece, Script, Span, Word};

impl Parser<'_> {
    pub(super) fn backticks(&mut self, in_quotes: bool) -> Piece {
        let start = self.text.take(1).start;
        let (mut code, mut origins) = (String::new(), Origins(Vec::new()));
        while let Some(mut c) = self.text.peek().filter(|c| *c != '`') {
            let from = self.text.take(c.len_utf8()).start;
            let is_escaped = |next: &char| "$`\\".contains(*next) || (in_quotes && *next == '"');
            if let Some(next) = self.text.peek().filter(|next| c == '\\' && is_escaped(next)) {
                self.text.bump();
                c = next;
            }
            code.push(c);
            origins.0.extend(from..from + c.len_utf8());
        }
        origins.0.push(self.text.at);
        self.text.close("`", start);

        let text = Cursor { depth: self.text.depth, ..Cursor::new(&code) };
        let mut inner = Parser { text, after_documents: None };
        let mut script = inner.list(&[]);
        origins.script(&mut script);
        origins.spans(inner.text.errors.iter_mut().map(|error| &mut error.span));
        origins.spans(&mut inner.text.comments);
        self.text.errors.append(&mut inner.text.errors);
        self.text.comments.append(&mut inner.text.comments);
        Piece::Substitution(script)
    }
}

/// Maps each offset in the unescaped command to its offset in the line, so that spans can be translated.
struct Origins(Vec<usize>);

impl Origins {
    fn spans<'t>(&self, spans: impl IntoIterator<Item = &'t mut Span>) {
        let origin = |at: usize| self.0.get(at).or(self.0.last()).copied().unwrap_or_default();
        for span in spans {
            *span = Span { start: origin(span.start), end: origin(span.end) };
        }
    }

    fn script(&self, script: &mut Script) {
        for pipeline in &mut script.pipelines {
            let joint = pipeline.joint.as_mut().map(|(_, span)| span);
            self.spans(pipeline.pipes.iter_mut().chain(&mut pipeline.negation).chain(joint));
            pipeline.commands.iter_mut().for_each(|command| self.command(command));
        }
    }

    fn command(&self, command: &mut Command) {
        self.spans(command.keywords.iter_mut().chain([&mut command.span]));
        self.words(&mut command.words);
        command.bodies.iter_mut().for_each(|body| self.script(body));
        for assignment in &mut command.assignments {
            self.spans([&mut assignment.span]);
            self.words(&mut assignment.values);
        }
        for redirect in &mut command.redirects {
            self.spans([&mut redirect.operator, &mut redirect.span]);
            self.words(std::slice::from_mut(&mut redirect.target));
        }
    }

    fn words(&self, words: &mut [Word]) {
        for word in words {
            self.spans([&mut word.span]);
            self.parts(&mut word.parts);
        }
    }

    fn parts(&self, parts: &mut [Part]) {
        for part in parts {
            self.spans([&mut part.span]);
            match &mut part.piece {
                Piece::DoubleQuoted(inner)
                | Piece::Arithmetic(inner)
                | Piece::Variable { operand: inner, .. } => self.parts(inner),
                Piece::Braces(words) => self.words(words),
                Piece::Substitution(script) | Piece::Process(script) => self.script(script),
                _ => {}
            }
        }
    }
}

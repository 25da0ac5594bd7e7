//! What a line is made of, for patterns that recognise it. Nothing is expanded or judged.

use std::collections::BTreeMap;

use super::call::{Call, base_name};
use super::matching::Subject;
use super::paths::PathContext;
use crate::bundle::builtin;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::{Language, Pattern, Programs};
use crate::shell::{self, Construct, Flow, Part, Piece, Span};

/// How many launchers such as `sudo` are looked behind.
const DEEPEST: usize = 4;

pub struct Shape {
    /// Each simple command's words, and again without any launcher before them.
    pub commands: Vec<Vec<String>>,
    /// The line without its comments, its here-documents and the literal text inside its quotes.
    pub outline: String,
    calls: Vec<Call>,
}

impl Shape {
    pub fn of(line: &str, shell: Shell) -> Self {
        let language = if shell == Shell::Posix { Language::Posix } else { Language::Powershell };
        let parsed = shell::parse(line, shell);
        let (mut commands, mut calls, mut literal) = (Vec::new(), Vec::new(), parsed.comments);
        for command in parsed.script.commands() {
            let (documents, others): (Vec<_>, Vec<_>) =
                command.redirects.iter().partition(|redirect| redirect.flow == Flow::HereDocument);
            literal.extend(documents.iter().map(|document| document.target.span));
            let values = command.assignments.iter().flat_map(|assignment| &assignment.values);
            for word in values.chain(&command.words).chain(others.iter().map(|redirect| &redirect.target)) {
                word.parts.iter().for_each(|part| quoted_text(part, &mut literal));
            }
            let words = command.words.iter().filter(|_| command.construct == Construct::Simple);
            let mut words: Vec<String> = words.map(|word| word.unquoted(line)).collect();
            for _ in 0..DEEPEST {
                let Some((program, arguments)) = words.split_first() else { break };
                let call = Call::new(program, arguments, language);
                let launches = builtin::one::<Programs>().launchers.has(&base_name(program));
                let inner = call.operands.iter().find(|operand| launches && !operand.text.contains('='));
                let inner =
                    inner.and_then(|operand| arguments.get(operand.index..)).unwrap_or_default().to_vec();
                commands.push(std::mem::replace(&mut words, inner));
                calls.push(call);
            }
        }
        Self { commands, outline: without(line, literal), calls }
    }

    /// Whether any of its commands fits. The pattern must not ask about places, texts, input or output.
    pub fn calls(&self, pattern: &Pattern) -> bool {
        let bearings = PathContext { cwd: "", home: "", env: &BTreeMap::new(), windows: false, mounts: &[] };
        self.calls.iter().any(|call| {
            Subject { call, bearings, input: None, output_taken: false, attached: &[] }.plainly_fits(pattern)
        })
    }
}

fn quoted_text(part: &Part, found: &mut Vec<Span>) {
    match &part.piece {
        Piece::Escaped(_) => found.push(part.span),
        Piece::SingleQuoted(_) => {
            found.push(Span { start: part.span.start + 1, end: part.span.end.saturating_sub(1) })
        }
        Piece::DoubleQuoted(inner) => {
            let texts = inner.iter().filter(|part| matches!(part.piece, Piece::Text(_) | Piece::Escaped(_)));
            found.extend(texts.map(|part| part.span));
        }
        _ => {}
    }
}

fn without(line: &str, mut spans: Vec<Span>) -> String {
    spans.sort_by_key(|span| span.start);
    let (mut kept, mut at) = (String::new(), 0);
    for span in spans {
        kept += Span { start: at, end: span.start }.of(line);
        at = at.max(span.end);
    }
    kept + line.get(at..).unwrap_or_default()
}

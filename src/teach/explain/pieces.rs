//! Describes what the shell does inside one word: quotes, globs, variables and substitutions.

use crate::shell::{Part, Piece, Script, Span};
use crate::teach::explain::part::Kind;
use crate::teach::explain::walk::{Blanks, Walk, named};

impl Walk<'_> {
    /// Describes parts one level in. `splits` says whether an unquoted value would be split there.
    pub fn inside(&mut self, parts: &[Part], splits: bool) {
        self.depth += 1;
        self.pieces(parts, splits);
        self.depth -= 1;
    }

    /// Only what expands, for text in which quotes are not the learner's own.
    pub fn expansions_in(&mut self, parts: &[Part]) {
        for part in parts {
            match &part.piece {
                Piece::DoubleQuoted(inner) => self.expansions_in(inner),
                Piece::SingleQuoted(_) | Piece::Escaped(_) => {}
                _ => self.inside(std::slice::from_ref(part), false),
            }
        }
    }

    pub fn pieces(&mut self, parts: &[Part], splits: bool) {
        parts.iter().for_each(|part| self.piece(part, splits));
    }

    fn piece(&mut self, Part { piece, span }: &Part, splits: bool) {
        let (span, none) = (*span, Blanks::default());
        let written = span.of(self.line);
        match piece {
            Piece::Text(_) => {}
            Piece::Escaped(_) => self.add(span, Kind::Escape, &["escape"], none),
            Piece::SingleQuoted(_) if written.starts_with('$') => {
                self.add(span, Kind::Quote, &["quote ansi"], none)
            }
            Piece::SingleQuoted(_) => self.add(span, Kind::Quote, &["quote single"], none),
            Piece::DoubleQuoted(inner) => {
                self.add(span, Kind::Quote, &["quote double"], none);
                self.inside(inner, false);
            }
            Piece::Tilde(user) if user.is_empty() => self.add(span, Kind::Expansion, &["tilde"], none),
            Piece::Tilde(user) => self.add(span, Kind::Expansion, &["tilde user"], named(user)),
            Piece::Glob(_) => self.add_spelt(span, Kind::Glob, "glob"),
            Piece::Braces(words) => {
                self.add(span, Kind::Expansion, &["braces"], none);
                words.iter().for_each(|word| self.expansions_in(&word.parts));
            }
            Piece::Variable { name, operator, operand } => {
                self.variable(span, name, operator, splits);
                self.expansions_in(operand);
                self.expansion(operator, operand);
            }
            Piece::Substitution(script) | Piece::Process(script) => {
                let opener =
                    |length| format!("substitution {}", written.chars().take(length).collect::<String>());
                self.add(span, Kind::Substitution, &[&opener(2), &opener(1), "substitution"], none);
                self.nested(script);
            }
            Piece::Arithmetic(inner) => {
                self.add(span, Kind::Expansion, &["arithmetic"], none);
                self.inside(inner, false);
            }
            Piece::Block(script) => {
                self.add(span, Kind::Block, &["block"], none);
                self.nested(script);
            }
            Piece::Type(name) => self.add(span, Kind::Type, &["type"], named(name)),
            Piece::Member { name, arguments } => {
                self.add(
                    span,
                    Kind::Member,
                    &[if arguments.is_some() { "member call" } else { "member" }],
                    named(name),
                );
                arguments.iter().for_each(|script| self.nested(script));
            }
        }
    }

    fn nested(&mut self, script: &Script) {
        self.depth += 1;
        self.script(script);
        self.depth -= 1;
    }

    fn variable(&mut self, span: Span, name: &str, operator: &str, splits: bool) {
        let written = span.of(self.line);
        let folded = self.folded(name);
        let is_all = written.ends_with("[@]}") || written.ends_with("[*]}");
        let (key, name) = match name.split_once(':') {
            _ if is_all && ["length", "!"].contains(&operator) => (format!("expansion {operator} all"), name),
            _ if operator == "!" && (written.ends_with("*}") || written.ends_with("@}")) => {
                ("expansion names".to_owned(), name)
            }
            _ if written.starts_with("${#") && written != "${#}" => {
                ("expansion length".to_owned(), name.trim_start_matches('#'))
            }
            _ if !operator.is_empty() => (format!("expansion {operator}"), name),
            Some((_, name)) if folded.starts_with("env:") => ("environment".to_owned(), name),
            _ if name.parse::<u8>().is_ok_and(|n| n > 0) => ("position".to_owned(), name),
            _ => (format!("variable {folded}"), name),
        };
        let family = if operator.is_empty() { "variable" } else { "expansion" };
        let blanks = Blanks { detail: if splits { "unquoted" } else { "" }, ..named(name) };
        self.add(span, Kind::Variable, &[&key, family], blanks);
    }
}

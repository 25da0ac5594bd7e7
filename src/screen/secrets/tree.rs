//! Finds secrets by their place in a command: what is assigned, and what follows certain options.

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::SecretCommand;
use crate::screen::call::base_name;
use crate::screen::secrets::{
    Kind, MASK, is_harmless_name, is_harmless_value, is_placeholder, is_secret, is_telling, rules,
};
use crate::screen::value::{fits, fits_any};
use crate::shell::{self, Command, Construct, Flow, Part, Piece, Span, Word};

/// How many quotes deep a command is looked for, as in `ssh host "sh -c '…'"`.
const MAX_DEPTH: usize = 3;
/// Stands in a word's text for what the shell would fill in.
const EXPANSION: char = '\0';
const QUOTES: [char; 2] = ['\'', '"'];

pub fn mask(source: &str, kind: Kind) -> String {
    let mut found = Finder { source, kind, depth: 0, found: Vec::new() }.find();
    found.sort_by_key(|(span, _)| (span.start, usize::MAX - span.end));
    let (mut masked, mut at) = (String::new(), 0);
    for (span, replacement) in found {
        if span.start >= at {
            masked.extend([Span { start: at, end: span.start }.of(source), replacement.as_str()]);
            at = span.end;
        }
    }
    masked + source.get(at..).unwrap_or_default()
}

struct Finder<'s> {
    source: &'s str,
    kind: Kind,
    depth: usize,
    /// Each secret's span, and its replacement.
    found: Vec<(Span, String)>,
}

impl Finder<'_> {
    fn find(mut self) -> Vec<(Span, String)> {
        let parsed = shell::parse(self.source, Shell::Posix);
        for command in parsed.script.commands() {
            let texts: Vec<String> = command.words.iter().map(|word| self.text(&word.parts)).collect();
            self.assignments(command);
            self.settings(&command.words, &texts);
            rules().commands.iter().for_each(|rule| self.arguments(rule, &command.words, &texts));
            self.quoted(command);
        }
        for comment in parsed.comments {
            self.within(Span { start: comment.start + 1, end: comment.end });
        }
        if self.source.contains('$') && self.source.contains('=') {
            self.powershell();
        }
        self.found
    }

    /// False for quoted text and prose, where `name=value` may not be a shell assignment.
    fn is_surely_shell(&self) -> bool {
        self.kind == Kind::Command && self.depth == 0
    }

    fn assignments(&mut self, command: &Command) {
        for assignment in command.assignments.iter().filter(|_| command.construct != Construct::For) {
            for word in &assignment.values {
                if self.holds_secret(&assignment.name, &self.text(&word.parts), self.is_surely_shell()) {
                    self.hide(word, 0);
                }
            }
        }
    }

    /// Arguments of the form `name=value` or `--option=name=value`.
    fn settings(&mut self, words: &[Word], texts: &[String]) {
        let (mut is_set, mut previous) = (false, "");
        for (word, text) in words.iter().zip(texts) {
            let (signs, setting) = match text.split_once('=') {
                Some((option, rest)) if option.starts_with('-') => (2, rest),
                _ => (1, text.as_str()),
            };
            match setting.split_once('=').filter(|(name, _)| is_name(name) && previous != "-c") {
                Some((name, value)) if self.holds_secret(name, value, is_set) => {
                    let sign = word.span.of(self.source).match_indices('=').nth(signs - 1);
                    self.hide(word, sign.map_or(0, |(at, _)| at + 1));
                }
                Some(_) => {}
                None if text.starts_with('-') => {}
                None if self.is_surely_shell() => is_set = fits_any(&rules().variables.setters.0, text),
                None => is_set = text == "export",
            }
            previous = text;
        }
    }

    fn arguments(&mut self, rule: &SecretCommand, words: &[Word], texts: &[String]) {
        let mut rest = words.iter().zip(texts);
        let is = |wanted: &str, text: &str| wanted.split('|').any(|glob| fits(glob, &base_name(text)));
        if !rule.command.0.iter().all(|wanted| rest.any(|(_, text)| is(wanted, text))) {
            return;
        }
        let options = rule.options.as_ref().map_or(&[][..], |options| &options.0);
        // With single-dash long options, `-key` must not be read as `-k` with the value `ey`.
        let has_letters = options.iter().all(|option| option.len() == 2 || option.starts_with("--"));
        let (mut is_value, mut operands) = (false, Vec::new());
        for (word, text) in rest {
            let attached = |option: &String| match text.strip_prefix(option.as_str())? {
                value if option.len() == 2 && has_letters => Some(value),
                value => value.strip_prefix('='),
            };
            let mut secret = if is_value { Some(text.as_str()) } else { options.iter().find_map(attached) };
            is_value = !is_value && !rule.attached && options.contains(text);
            if secret.is_none() && !text.starts_with('-') {
                operands.push(text.as_str());
                let is_late = rule.operands_after.is_some_and(|after| operands.len() > after);
                let is_harmless =
                    || operands.len() == 2 && operands.first().is_some_and(|it| is_harmless_name(it));
                // In prose, the words after a command may be the rest of the sentence.
                secret = (is_late && self.kind == Kind::Command && !is_harmless()).then_some(text);
            }
            if let Some(secret) = secret.filter(|secret| self.is_written_out(secret)) {
                self.hide(word, text.len() - secret.len());
            }
        }
    }

    /// Looks for commands in quotes and here-documents.
    fn quoted(&mut self, command: &Command) {
        let is_plain = |part: &Part| {
            matches!(part.piece, Piece::Text(_) | Piece::Escaped(_) | Piece::Variable { .. })
                && !part.span.of(self.source).contains("$(")
        };
        let (documents, others): (Vec<_>, Vec<_>) =
            command.redirects.iter().partition(|redirect| redirect.flow == Flow::HereDocument);
        let mut spans: Vec<Span> = documents.iter().map(|document| document.target.span).collect();
        let words = command.words.iter().chain(others.iter().map(|redirect| &redirect.target));
        for part in words.flat_map(|word| &word.parts) {
            let is_quoted = match &part.piece {
                Piece::SingleQuoted(_) => true,
                // Skip a string with a substitution, whose commands are already in the tree.
                Piece::DoubleQuoted(inner) => inner.iter().all(is_plain),
                _ => false,
            };
            let written = part.span.of(self.source);
            let inside = written.trim_start_matches('$').get(1..).unwrap_or_default();
            if is_quoted && inside.contains(char::is_whitespace) {
                let end = part.span.end - usize::from(inside.ends_with(QUOTES));
                spans.push(Span { start: part.span.end - inside.len(), end });
            }
        }
        spans.into_iter().for_each(|span| self.within(span));
    }

    fn within(&mut self, span: Span) {
        if self.depth < MAX_DEPTH {
            let (source, depth) = (span.of(self.source), self.depth + 1);
            let inner = Finder { source, kind: self.kind, depth, found: Vec::new() }.find();
            let moved = |at: Span| Span { start: span.start + at.start, end: span.start + at.end };
            self.found.extend(inner.into_iter().map(|(at, replacement)| (moved(at), replacement)));
        }
    }

    /// `$name = 'value'` and `$env:NAME = 'value'`.
    fn powershell(&mut self) {
        let parsed = shell::parse(self.source, Shell::Powershell);
        for command in parsed.script.commands().into_iter().filter(|_| parsed.errors.is_empty()) {
            let Some(assignment) =
                command.assignments.first().filter(|_| command.construct == Construct::Expression)
            else {
                continue;
            };
            let name = assignment.name.rsplit(':').next().unwrap_or_default();
            let is_set = self.is_surely_shell() || assignment.name.to_lowercase().starts_with("env:");
            let values = command.bodies.iter().flat_map(|body| &body.pipelines).flat_map(|it| &it.commands);
            for word in values.filter(|it| it.construct == Construct::Expression).flat_map(|it| &it.words) {
                if word.span.of(self.source).starts_with(QUOTES)
                    && self.holds_secret(name, &self.text(&word.parts), is_set)
                {
                    self.hide(word, 0);
                }
            }
        }
    }

    /// `is_set` means that `name` is certainly a variable. In a command, so is an upper-case name.
    fn holds_secret(&self, name: &str, value: &str, is_set: bool) -> bool {
        let is_variable = is_set || (self.kind == Kind::Command && !name.contains(char::is_lowercase));
        !is_harmless_name(name)
            && self.is_written_out(value)
            && if is_variable { is_secret(name, value) } else { is_telling(name) }
    }

    /// Whether a value has literal text, and is not just a reference such as `$TOKEN` or `$HOME/bin`.
    fn is_written_out(&self, value: &str) -> bool {
        let own = value.replace(EXPANSION, "");
        let refers = own.len() < value.len()
            && (!own.contains(char::is_alphanumeric) || is_harmless_value(own.trim_start_matches(':')));
        !own.is_empty() && !refers && !is_placeholder(value, self.kind)
    }

    /// Masks a word from the offset `from`, and leaves its quotes balanced.
    fn hide(&mut self, word: &Word, from: usize) {
        let written = word.span.of(self.source);
        let (kept, secret) = written.split_at(written.floor_char_boundary(from));
        let open = QUOTES.into_iter().find(|quote| kept.matches(*quote).count() % 2 == 1);
        let replacement = match (open, secret.chars().next().filter(|first| QUOTES.contains(first))) {
            (Some(quote), _) => format!("{MASK}{quote}"),
            (None, Some(quote)) => format!("{quote}{MASK}{quote}"),
            (None, None) => MASK.to_owned(),
        };
        self.found.push((Span { start: word.span.start + kept.len(), end: word.span.end }, replacement));
    }

    /// A word without its quotes. A variable's default counts as its text.
    fn text(&self, parts: &[Part]) -> String {
        let text = |part: &Part| match &part.piece {
            Piece::Text(text) | Piece::Escaped(text) | Piece::SingleQuoted(text) => text.clone(),
            Piece::DoubleQuoted(inner) => self.text(inner),
            Piece::Glob(_) | Piece::Braces(_) => part.span.of(self.source).to_owned(),
            Piece::Variable { operator, operand, .. } if operator.ends_with(['-', '=']) => {
                format!("{EXPANSION}{}", self.text(operand))
            }
            Piece::Tilde(user) => format!("{EXPANSION}{user}"),
            _ => EXPANSION.to_string(),
        };
        parts.iter().map(text).collect()
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

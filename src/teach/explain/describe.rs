//! Describes the words of one simple command.

use crate::shell::{Piece, Span, Word};
use crate::teach::explain::effects;
use crate::teach::explain::part::{Kind, Part};
use crate::teach::explain::reading::{self, Role, Token};
use crate::teach::explain::roles::{self, Reading};
use crate::teach::explain::spelling::Spelling;
use crate::teach::explain::walk::{Blanks, MOST_PARTS, Walk, named};

impl Walk<'_> {
    pub fn simple(&mut self, words: &[Word]) {
        if self.is_full() {
            return;
        }
        let texts: Vec<String> = words.iter().take(MOST_PARTS).map(|word| word.unquoted(self.line)).collect();
        let mut tokens = reading::read_from(self.sources, self.library, &texts, self.shell);
        tokens.truncate(MOST_PARTS);
        self.fit_summaries(&mut tokens);
        let mut readings = if self.sources.glossary { roles::of(&tokens) } else { Vec::new() }.into_iter();
        for of_word in tokens.chunk_by(|one, next| one.word == next.word) {
            let Some(word) = of_word.first().and_then(|token| words.get(token.word)) else {
                continue;
            };
            // What is missing stands after the word, and is no piece of it.
            let pieces =
                of_word.iter().filter(|token| !matches!(token.role, Role::MissingValue { .. })).count();
            let (spelling, mut done, mut inner) = (Spelling::of(&word.parts, self.line), 0, Vec::new());
            for token in of_word {
                let reading = readings.next().unwrap_or_default();
                let place = if pieces == 1 { 0..spelling.text.len() } else { spelling.find(token, done) };
                let (span, text) = match token.role {
                    Role::MissingValue { .. } => (Span::default(), token.text.as_str()),
                    _ if pieces == 1 => (word.span, word.span.of(self.line)),
                    _ => (spelling.span(&place), token.text.as_str()),
                };
                let mut part = self.part(token, word, &reading, span, text);
                done = place.end;
                if let Some(language) = reading.language {
                    let mut found = self.read_as(language, &reading.dialects, &spelling, place.clone());
                    // The shell has had its turn at an unquoted glob, and that has a row already.
                    let is_glob = |span: Span| {
                        word.parts.iter().any(|it| it.span == span && matches!(it.piece, Piece::Glob(_)))
                    };
                    found.retain(|(_, part)| !is_glob(part.span));
                    // `+7` needs no row of its own under "the DAYS for -mtime".
                    let is_all = |(_, first): &(usize, Part)| {
                        first.known && first.kind == Kind::Syntax && first.span == spelling.span(&place)
                    };
                    if part.kind == Kind::Value && reading.is.is_none() && found.first().is_some_and(is_all) {
                        part.means = found.remove(0).1.means;
                        found
                            .iter_mut()
                            .for_each(|(_, part)| part.depth = part.depth.saturating_sub(1).max(1));
                    }
                    inner.append(&mut found);
                }
                self.put(word.span.start, part);
            }
            self.inside(&word.parts, !of_word.iter().any(|token| matches!(token.role, Role::Assignment)));
            inner.into_iter().for_each(|(start, part)| self.put(start, part));
        }
    }

    fn part(&self, token: &Token, word: &Word, reading: &Reading, span: Span, text: &str) -> Part {
        let (kind, mut means, known) = self.describe(token, word);
        if let Some(phrase) = reading.is {
            means = sentence(phrase);
        }
        if let Some((runner, marker)) = &reading.marker {
            means = format!(
                "{means} {}",
                self.say(&["argument marker"], Blanks { detail: marker, ..named(runner) })
            );
        }
        let long = match &token.role {
            Role::Flag(Some(flag)) if !token.text.starts_with("--") => {
                flag.names.iter().find(|name| name.starts_with("--") && name[1..] != token.text).cloned()
            }
            _ => None,
        };
        let (lesson, manual) = (token.origin.lesson.clone(), token.origin.manual.clone());
        Part { known: known && !reading.is_stray, long, lesson, manual, ..Part::new(span, text, kind, means) }
    }

    /// Replaces a command's summary where the words after it make it do something else.
    fn fit_summaries(&self, mut tokens: &mut [Token]) {
        while let Some((token, rest)) = tokens.split_first_mut() {
            if let Role::Program { summary: Some(summary), .. } | Role::Subcommand { summary: Some(summary) } =
                &mut token.role
                && token.origin.implied.is_empty()
                && let Some(lesson) = rest.first().and_then(|next| self.library.lesson(&next.owner))
                && let Some(fitted) = effects::of_tokens(&lesson, rest)
            {
                *summary = fitted;
            }
            tokens = rest;
        }
    }

    fn describe(&self, token: &Token, word: &Word) -> (Kind, String, bool) {
        let known = |kind, key, blanks| (kind, self.say(&[key], blanks), true);
        let unknown = |kind, key, blanks| (kind, self.say(&[key], blanks), false);
        let none = Blanks::default();
        match &token.role {
            Role::Program { summary: Some(summary), runs_another: true } => {
                (Kind::Wrapper, summary.clone(), true)
            }
            Role::Program { summary: Some(summary), .. } => (Kind::Program, summary.clone(), true),
            Role::Program { .. } if word.bare().is_none() && token.text.contains(['$', '`']) => {
                unknown(Kind::Program, "program computed", none)
            }
            Role::Program { .. } if token.text.contains(['/', '\\']) => {
                unknown(Kind::Program, "program path", none)
            }
            Role::Program { .. } => unknown(Kind::Program, "program", none),
            Role::Subcommand { summary: Some(summary) } => (Kind::Subcommand, summary.clone(), true),
            Role::Subcommand { .. } => unknown(Kind::Subcommand, "subcommand", none),
            Role::Flag(Some(flag)) => (Kind::Flag, flag.means.clone(), true),
            Role::Flag(None) => {
                let has_lesson = self.library.lesson(&token.owner).is_some();
                unknown(Kind::Flag, "flag", if has_lesson { named(&token.owner) } else { none })
            }
            Role::Value { flag, placeholder } => known(
                Kind::Value,
                "value",
                Blanks { detail: placeholder.as_deref().unwrap_or(""), ..named(flag) },
            ),
            Role::MissingValue { placeholder } if placeholder.is_empty() => {
                known(Kind::Unfinished, "argument closer missing", named(&token.text))
            }
            Role::MissingValue { placeholder } => {
                known(Kind::Unfinished, "value missing", Blanks { detail: placeholder, ..named(&token.text) })
            }
            Role::EndOfFlags => known(Kind::Flag, "flag --", none),
            Role::Assignment => known(
                Kind::Assignment,
                "assignment argument",
                named(token.text.split('=').next().unwrap_or("")),
            ),
            Role::Closer => {
                let spelt = format!("argument closer {}", token.text);
                (Kind::Keyword, self.say(&[&spelt, "argument closer"], named(&token.owner)), true)
            }
            Role::Argument { after_unknown_flag: true, .. } => {
                known(Kind::Argument, "argument doubtful", none)
            }
            Role::Argument { means: Some(phrase), .. } => (Kind::Argument, sentence(phrase), true),
            Role::Argument { .. } if token.text == "-" => known(Kind::Argument, "argument -", none),
            Role::Argument { .. } => known(Kind::Argument, "argument", none),
        }
    }
}

/// A lesson's noun phrase as a sentence.
fn sentence(phrase: &str) -> String {
    let mut chars = phrase.trim_end_matches('.').chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).chain(['.']).collect()
}

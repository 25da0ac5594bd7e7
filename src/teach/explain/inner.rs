//! Describes what lies inside a word that is a small language, or a command line of its own.

use std::ops::Range;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::shell::{self, Span, Word};
use crate::teach::explain::glossary;
use crate::teach::explain::grammar::{Fragment, Meaning, Scan};
use crate::teach::explain::part::{Kind, Part};
use crate::teach::explain::reading::{Sources, syntax};
use crate::teach::explain::roles::Dialects;
use crate::teach::explain::spelling::{HOLE, Spelling};
use crate::teach::explain::walk::{Blanks, Walk};

/// A command line inside a word is read only while it lies no deeper than this.
const DEEPEST: usize = 8;
const LONGEST_COMMAND: usize = 4096;

/// Where the command is, if the text is one line of a crontab.
pub fn cron_command(line: &str) -> Option<Span> {
    let may_be = line.trim_start().starts_with(|c: char| c.is_ascii_digit() || "*@".contains(c));
    let pattern = may_be.then(|| glossary::compiled(&syntax().cron_line))??;
    let command = pattern.captures(line)?.name("command")?;
    Some(Span { start: command.start(), end: command.end() })
}

pub fn cron_parts(library: &Library, sources: Sources, line: &str) -> Vec<Part> {
    let mut walk = Walk::new(library, sources, line, Shell::Posix);
    let mut found = walk.read_as("crontab", &Dialects::new(), &Spelling::of_line(line), 0..line.len());
    found.sort_by_key(|(start, _)| *start);
    found.into_iter().map(|(_, part)| Part { depth: part.depth.saturating_sub(1), ..part }).collect()
}

impl Walk<'_> {
    /// The parts of `range`, each with its place in the order and its depth below the word.
    pub fn read_as(
        &mut self,
        language: &str,
        dialects: &Dialects,
        spelling: &Spelling,
        range: Range<usize>,
    ) -> Vec<(usize, Part)> {
        if !self.sources.languages || self.is_full() {
            return Vec::new();
        }
        let mut scan = Scan { spelling, dialects, steps: &mut self.steps, found: Vec::new() };
        scan.read(language, range, 1, 0);
        let mut parts = Vec::new();
        for Fragment { range, depth, label, meaning } in scan.found {
            let why_not = |walk: &Self, key| (walk.say(&[key], Blanks::default()), false);
            let (means, known) = match meaning {
                Meaning::Said(means) => (means, true),
                Meaning::Unknown(key) => why_not(self, key),
                Meaning::Shell => match self.command_line(spelling, &range, depth) {
                    Ok(mut found) => {
                        parts.append(&mut found);
                        continue;
                    }
                    Err(key) => why_not(self, key),
                },
            };
            let (span, text) = (spelling.span(&range), spelling.text.get(range).unwrap_or_default());
            let language = Some(label.to_owned());
            parts.push((
                span.start,
                Part { known, depth, language, ..Part::new(span, text, Kind::Syntax, means) },
            ));
        }
        parts
    }

    /// What the outer shell expands first is taken for plain text, and keeps the rows that it has there.
    fn command_line(
        &mut self,
        spelling: &Spelling,
        range: &Range<usize>,
        depth: usize,
    ) -> Result<Vec<(usize, Part)>, &'static str> {
        let masked = spelling.masked.get(range.clone()).unwrap_or_default();
        let line = spelling.text.get(range.clone()).unwrap_or_default();
        if self.depth > DEEPEST || line.len() > LONGEST_COMMAND || self.steps == 0 {
            return Err("syntax limit");
        }
        let parsed = shell::parse(line, Shell::Posix);
        if !parsed.errors.is_empty() {
            return Err("syntax rejected");
        }
        let (library, sources) = (self.library, self.sources);
        let mut inner = Walk {
            depth: self.depth + depth,
            steps: self.steps,
            ..Walk::new(library, sources, line, Shell::Posix)
        };
        inner.script(&parsed.script);
        parsed
            .comments
            .iter()
            .for_each(|span| inner.add(*span, Kind::Comment, &["comment"], Blanks::default()));
        self.steps = inner.steps.saturating_sub(inner.found.len());
        if inner.is_full() {
            return Err("syntax limit");
        }
        let outside = |start: usize, end: usize| spelling.span(&(range.start + start..range.start + end));
        let moved = |(start, part): (usize, Part)| {
            let span = outside(part.span.start, part.span.end);
            (outside(start, start + 1).start, Part { span, depth: part.depth - self.depth, ..part })
        };
        let is_own = |(_, part): &(usize, Part)| {
            part.span.of(masked).contains(|c| c != HOLE) || part.kind == Kind::Unfinished
        };
        Ok(inner.found.into_iter().filter(is_own).map(moved).collect())
    }

    /// What follows the operator of `${name%pattern}` and its like.
    pub fn expansion(&mut self, operator: &str, operand: &[shell::Part]) {
        self.pattern(&format!("expansion {operator}"), operand);
    }

    /// The word after an operator in `[[ ]]`.
    pub fn right_side(&mut self, operator: &Word, word: &Word) {
        if let Some(operator) = operator.bare() {
            self.pattern(&format!("test {operator}"), &word.parts);
        }
    }

    /// Nothing is added unless there is such a language.
    fn pattern(&mut self, language: &str, parts: &[shell::Part]) {
        if self.shell == Shell::Posix && self.sources.languages {
            let spelling = Spelling::of_pattern(parts, self.line);
            let found = self.read_as(language, &Dialects::new(), &spelling, 0..spelling.text.len());
            found.into_iter().for_each(|(start, part)| self.put(start, part));
        }
    }
}

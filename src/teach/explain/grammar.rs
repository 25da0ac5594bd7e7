//! Reads a small language by the rules in `content/languages/`.

use std::collections::BTreeMap;
use std::ops::Range;

use regex::Captures;
use regex_syntax::ast::{self, ErrorKind};

use crate::bundle::builtin;
use crate::bundle::schema::diagnosis::grammar::{Grammar, Parser, Rule, SHELL};
use crate::cards;
use crate::teach::explain::glossary;
use crate::teach::explain::roles::Dialects;
use crate::teach::explain::spelling::{HOLE, Spelling};

/// With the limit on steps, this bounds the work, although a rule may look far ahead and then fail.
const LONGEST: usize = 4096;
const DEEPEST: usize = 8;
/// jaq's parser recurses, so it is given only what cannot nest deeply.
const LONGEST_JQ: usize = 400;
const MOST_JQ_BRACKETS: usize = 24;

pub struct Fragment {
    pub range: Range<usize>,
    pub depth: usize,
    pub label: &'static str,
    pub meaning: Meaning,
}

pub enum Meaning {
    Said(String),
    /// The key of the words in `content/syntax.yaml` that say why it is not explained.
    Unknown(&'static str),
    /// A command line, for the caller to read.
    Shell,
}

pub struct Scan<'a> {
    pub spelling: &'a Spelling,
    pub dialects: &'a Dialects,
    pub steps: &'a mut usize,
    pub found: Vec<Fragment>,
}

/// A rule that fits, with the length of its piece and what its template is given.
struct Fit {
    rule: &'static Rule,
    end: usize,
    blanks: BTreeMap<String, String>,
    inside: Vec<(Range<usize>, &'static str)>,
}

pub fn grammar_of(language: &str) -> Option<&'static Grammar> {
    builtin::find(language).next()
}

impl Scan<'_> {
    pub fn read(&mut self, language: &str, range: Range<usize>, depth: usize, nesting: usize) {
        let language = self.dialects.get(language).copied().unwrap_or(language);
        let masked = self.spelling.masked.get(range.clone()).unwrap_or_default();
        if masked.chars().all(|c| c == HOLE) {
            return;
        }
        if language == SHELL {
            return self.found.push(Fragment { range, depth, label: SHELL, meaning: Meaning::Shell });
        }
        let Some(grammar) = grammar_of(language) else { return };
        let outcome = match grammar.parsers.get(language) {
            _ if masked.len() > LONGEST || nesting > DEEPEST => Err((range.start, "syntax limit")),
            Some(parser) if !masked.contains(HOLE) && rejects(*parser, masked) => {
                Err((range.start, "syntax rejected"))
            }
            _ => self.pieces(language, &range, depth, nesting),
        };
        if let Err((start, key)) = outcome {
            let (label, meaning) = (&grammar.label, Meaning::Unknown(key));
            self.found.push(Fragment { range: start..range.end, depth, label, meaning });
        }
    }

    /// Fails with the place from which nothing is explained, and the reason.
    fn pieces(
        &mut self,
        language: &str,
        range: &Range<usize>,
        depth: usize,
        nesting: usize,
    ) -> Result<(), (usize, &'static str)> {
        let label = grammar_of(language).map_or("", |grammar| &grammar.label);
        let (mut language, mut at, mut outer) = (language, range.start, Vec::new());
        while at < range.end {
            *self.steps = self.steps.checked_sub(1).ok_or((at, "syntax limit"))?;
            let Some(fit) = self.fit(language, at..range.end, 0) else {
                let rest = self.spelling.masked.get(at..range.end).unwrap_or_default();
                let hole = rest.len() - rest.trim_start_matches(HOLE).len();
                at += Some(hole).filter(|hole| *hole > 0).ok_or((at, "syntax"))?;
                continue;
            };
            let Fit { rule, end, blanks, inside } = fit;
            let has_row = !(rule.plain && (at..end) == *range);
            let meaning = match &rule.says {
                _ if rule.unknown => Some(Meaning::Unknown("syntax")),
                Some(says) if has_row => {
                    Some(cards::render_text(says, &blanks).map_or(Meaning::Unknown("syntax"), Meaning::Said))
                }
                _ => None,
            };
            let inner_depth = depth + usize::from(meaning.is_some());
            self.found.extend(meaning.map(|meaning| Fragment { range: at..end, depth, label, meaning }));
            inside
                .into_iter()
                .for_each(|(range, language)| self.read(language, range, inner_depth, nesting + 1));
            if rule.leave {
                language = outer.pop().map(|(language, _)| language).ok_or((at, "syntax"))?;
            }
            language = rule.next.as_deref().unwrap_or(language);
            if let Some(inner) = &rule.enter {
                outer.push((std::mem::replace(&mut language, inner), at));
            }
            at = end;
        }
        outer.pop().map_or(Ok(()), |(_, opened)| Err((opened, "syntax unclosed")))
    }

    fn fit(&self, language: &str, range: Range<usize>, nesting: usize) -> Option<Fit> {
        let grammar = grammar_of(language).filter(|_| nesting <= DEEPEST)?;
        let rest = self.spelling.masked.get(range.clone())?;
        grammar.languages.get(language)?.iter().find_map(|rule| {
            if let Some(other) = &rule.uses {
                return self.fit(other, range.clone(), nesting + 1);
            }
            let delimiter = match &rule.delimited {
                Some(before) => rest
                    .strip_prefix(before)?
                    .chars()
                    .next()
                    .filter(|c| c.is_ascii_punctuation() && *c != '\\')?,
                None => '/',
            };
            let regex = glossary::compiled(&rule.pattern(delimiter))?;
            self.filled(grammar, rule, &regex.captures(rest)?, regex.capture_names().flatten(), range.start)
        })
    }

    fn filled<'n>(
        &self,
        grammar: &'static Grammar,
        rule: &'static Rule,
        groups: &Captures,
        names: impl Iterator<Item = &'n str>,
        start: usize,
    ) -> Option<Fit> {
        let place = |name: &str| groups.name(name).map(|group| start + group.start()..start + group.end());
        let text = |range| self.spelling.text.get(range).unwrap_or_default();
        let end = start + groups.name("own").or(groups.get(0))?.end();
        let mut blanks = BTreeMap::from([("text".to_owned(), text(start..end).to_owned())]);
        for name in names {
            let typed = text(place(name).unwrap_or_default());
            let words = match rule.words.get(name).filter(|_| !typed.is_empty()) {
                Some(table) => grammar.tables.get(table)?.get(typed)?,
                None => typed,
            };
            blanks.insert(name.to_owned(), words.to_owned());
        }
        let mut inside: Vec<_> = rule
            .inside
            .iter()
            .filter_map(|(name, language)| Some((place(name)?, language.as_str())))
            .collect();
        inside.sort_by_key(|(range, _)| range.start);
        Some(Fit { rule, end, blanks, inside })
    }
}

/// Whether a real parser finds fault with the text as a whole.
fn rejects(parser: Parser, text: &str) -> bool {
    match parser {
        Parser::Cron => {
            croner::parser::CronParser::builder().sloppy_ranges(true).build().parse(text).is_err()
        }
        Parser::Jq => {
            let is_shallow =
                text.len() <= LONGEST_JQ && text.matches(['(', '[', '{', '-']).count() <= MOST_JQ_BRACKETS;
            is_shallow && jaq_core::load::parse(text, |parser| parser.term()).is_none()
        }
        // Its dialect is Rust's, so only the faults that POSIX shares are taken from it.
        Parser::Regex => ast::parse::Parser::new().parse(text).is_err_and(|error| {
            matches!(error.kind(), ErrorKind::RepetitionCountInvalid | ErrorKind::ClassRangeInvalid)
        }),
    }
}

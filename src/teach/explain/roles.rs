//! Says what each operand and value is in this one line, by the `words` of the glossary.

use std::collections::BTreeMap;

use crate::bundle::schema::diagnosis::glossary::{Entry, WordRule};
use crate::teach::explain::glossary;
use crate::teach::explain::token::{Role, Token};

/// Languages, and those that stand in for them.
pub type Dialects = BTreeMap<&'static str, &'static str>;

#[derive(Clone, Default)]
pub struct Reading {
    /// A noun phrase.
    pub is: Option<&'static str>,
    pub language: Option<&'static str>,
    pub dialects: Dialects,
    pub is_stray: bool,
    /// The program that runs this command, and the text in this word that it replaces.
    pub marker: Option<(String, String)>,
}

/// The tokens of one program, without those of a command that it runs.
struct Call<'t> {
    tokens: Vec<(usize, &'t Token)>,
    /// Each subcommand and each name of each flag, alone and with its value.
    typed: Vec<String>,
}

/// One for each token.
pub fn of(tokens: &[Token]) -> Vec<Reading> {
    let mut calls: BTreeMap<usize, Call> = BTreeMap::new();
    let mut names: &[String] = &[];
    for (n, token) in tokens.iter().enumerate() {
        let call = calls.entry(token.program).or_insert(Call { tokens: Vec::new(), typed: Vec::new() });
        call.tokens.push((n, token));
        match &token.role {
            Role::Program { .. } => call.typed.extend_from_slice(token.origin.implied),
            Role::Subcommand { .. } | Role::Flag(None) => call.typed.push(token.text.clone()),
            Role::Flag(Some(flag)) => {
                names = &flag.names;
                call.typed.extend_from_slice(names);
            }
            Role::Value { flag, .. } if names.contains(flag) => {
                call.typed.extend(names.iter().map(|name| format!("{name} {}", token.text)));
            }
            _ => {}
        }
    }
    let mut readings = vec![Reading::default(); tokens.len()];
    for (program, call) in &calls {
        // In `xargs sudo rm`, it is `xargs` that hands `rm` its items.
        let runner_of = |program: &usize| tokens.get(*program)?.origin.runner;
        let mut runners = std::iter::successors(runner_of(program), runner_of).filter_map(|n| calls.get(&n));
        let runner = runners.find(|runner| runner.marker().is_some());
        call.read(runner, &mut readings);
    }
    readings
}

impl Call<'_> {
    /// A subcommand with no entry has that of the command before it.
    fn entry(&self) -> Option<&'static Entry> {
        let owner = self.tokens.last()?.1.owner.as_str();
        std::iter::successors(Some(owner), |name| Some(name.rsplit_once(' ')?.0)).find_map(glossary::entry)
    }

    fn has(&self, names: &[String]) -> bool {
        names.iter().any(|name| self.typed.contains(name))
    }

    /// What an item replaces in the command that this one runs, or `Some(None)` if items are added at the end.
    fn marker(&self) -> Option<Option<&str>> {
        let hands = self.entry()?.hands.as_ref()?;
        let value = |typed: &'_ String| hands.with.iter().any(|flag| typed.starts_with(&format!("{flag} ")));
        let named = self.typed.iter().rfind(|typed| value(typed)).and_then(|typed| typed.split_once(' '));
        let marker = named.map_or(hands.marker.as_str(), |(_, marker)| marker);
        Some((hands.with.is_empty() || self.has(&hands.with)).then_some(marker).filter(|it| !it.is_empty()))
    }

    fn read(&self, runner: Option<&Call>, readings: &mut [Reading]) {
        let (entry, marker) = (self.entry(), runner.and_then(Call::marker));
        let swaps = self.typed.iter().filter_map(|typed| entry?.dialects.get(typed)).flatten();
        let dialects: Dialects = swaps.map(|(from, to)| (from.as_str(), to.as_str())).collect();
        let operands = self.tokens.iter().filter(|(_, token)| matches!(token.role, Role::Argument { .. }));
        let mut place =
            Place { count: operands.count() + usize::from(marker == Some(None)), ..Place::default() };
        // Once a word may be the value of an unknown flag, nothing can be told by counting.
        let is_doubtful =
            |token: &Token| matches!(token.role, Role::Argument { after_unknown_flag: true, .. });
        let can_count = !self.tokens.iter().any(|(_, token)| is_doubtful(token));
        for &(n, token) in &self.tokens {
            if !place.advance(token) {
                continue;
            }
            let reading = &mut readings[n];
            let mut rules = entry.iter().flat_map(|entry| &entry.words).filter(|_| !is_doubtful(token));
            let rule = rules.find(|rule| self.fits(rule, token, &place));
            if let Some(rule) = rule.filter(|rule| can_count || rule.at.is_none() || !rule.after.is_empty()) {
                let (is, language) = (rule.is.as_deref(), rule.language.as_deref());
                *reading =
                    Reading { is, language, dialects: dialects.clone(), is_stray: rule.stray, marker: None };
                place.operand -= usize::from(rule.uncounted && rule.after.is_empty());
            }
            if let Some((runner, marker)) =
                runner.zip(marker.flatten()).filter(|(_, it)| token.text.contains(it))
            {
                reading.marker = runner.tokens.first().map(|(_, it)| (it.owner.clone(), marker.to_owned()));
                reading.language = reading.language.filter(|_| token.text != marker);
            }
        }
    }

    fn fits(&self, rule: &WordRule, token: &Token, place: &Place) -> bool {
        let (is_its_kind, n) = match &token.role {
            Role::Value { flag, .. } => {
                (place.names_of(flag).iter().any(|name| rule.after.contains(name)), place.value)
            }
            _ => (rule.after.is_empty(), place.operand),
        };
        let is_at = |at: isize| {
            if at < 0 { n + at.unsigned_abs() == place.count + 1 } else { n == at.unsigned_abs() }
        };
        is_its_kind
            && rule.at.is_none_or(is_at)
            && rule.of.is_none_or(|of| of == place.count)
            && rule.ended.is_none_or(|ended| ended == place.is_ended)
            && (rule.with.is_empty() || self.has(&rule.with))
            && !self.has(&rule.unless)
            && rule.leads.as_ref().is_none_or(|ok| place.flags.iter().all(|flag| ok.contains(&flag.text)))
            && rule
                .like
                .as_ref()
                .is_none_or(|it| glossary::compiled(it).is_some_and(|it| it.is_match(&token.text)))
    }
}

/// How far the reading of a command has come.
#[derive(Default)]
struct Place<'t> {
    count: usize,
    operand: usize,
    value: usize,
    is_ended: bool,
    flags: Vec<&'t Token>,
}

impl<'t> Place<'t> {
    /// Says whether the token is an operand or a value.
    fn advance(&mut self, token: &'t Token) -> bool {
        match token.role {
            Role::Argument { .. } => self.operand += 1,
            Role::Value { .. } => self.value += 1,
            Role::EndOfFlags => self.is_ended = true,
            Role::Flag(_) => {
                self.value = 0;
                self.flags.push(token);
            }
            _ => {}
        }
        matches!(token.role, Role::Argument { .. } | Role::Value { .. })
    }

    fn names_of(&self, typed: &str) -> &'t [String] {
        match self.flags.iter().rfind(|flag| flag.text == typed).map(|flag| &flag.role) {
            Some(Role::Flag(Some(flag))) => &flag.names,
            _ => &[],
        }
    }
}

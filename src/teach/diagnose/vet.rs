//! Finds, without running anything, why an error rule could never fire.

use std::collections::BTreeSet;

use crate::bundle::Library;
use crate::bundle::schema::diagnosis::{ErrorRule, ErrorRules};
use crate::fault::{Fault, fault};
use crate::screen::Surroundings;
use crate::teach::diagnose::Failure;
use crate::teach::diagnose::evidence::{Inquiry, value_name};
use crate::teach::diagnose::facts::{self, compiled};

/// Each flaw, with its dotted path in the file.
pub fn flaws(library: &Library, file: &ErrorRules) -> Vec<(String, Fault)> {
    let failure = Failure::default();
    let inquiry = Inquiry::new(library, &failure, &Surroundings::default());
    let of_rule = |(n, rule)| {
        let found = unknown_names(&inquiry, file, rule).into_iter().chain(unmatched_sightings(file, rule));
        found.map(move |(at, fault)| (format!("rules.{n}.{at}"), fault))
    };
    file.rules.iter().enumerate().flat_map(of_rule).collect()
}

fn unknown_names(inquiry: &Inquiry, file: &ErrorRules, rule: &ErrorRule) -> Vec<(String, Fault)> {
    let mut own = BTreeSet::new();
    for regex in file.patterns(rule).chain(&rule.typed).filter_map(|pattern| compiled(pattern)) {
        own.extend(regex.capture_names().flatten().map(|group| value_name(group).to_owned()));
    }
    let mut found = Vec::new();
    let mut read = |at: String, template: &str, own: &BTreeSet<String>| {
        let unknown = inquiry.unknown_names(template).into_iter().filter(|name| !own.contains(name));
        found.extend(unknown.map(|name| (at.clone(), fault!("check.unknown_name", name = name))));
    };
    for (name, expression) in &rule.evidence {
        read(format!("evidence.{name}"), &format!("{{{{ {expression} }}}}"), &own);
        own.insert(name.clone());
    }
    if let Some(expression) = &rule.becomes {
        read("becomes".to_owned(), &format!("{{{{ {expression} }}}}"), &own);
    }
    let texts = [&rule.cause, &rule.look, &rule.understand, &rule.fix];
    for (key, text) in ["cause", "look", "understand", "fix"].into_iter().zip(texts) {
        read(key.to_owned(), text, &own);
    }
    found
}

fn unmatched_sightings(file: &ErrorRules, rule: &ErrorRule) -> Vec<(String, Fault)> {
    let misses = |patterns: Vec<&String>, text: &str| {
        let is_match = |pattern: &&String| compiled(pattern).is_none_or(|regex| regex.is_match(text));
        !patterns.is_empty() && !patterns.iter().any(is_match)
    };
    let unmatched = rule.seen.iter().enumerate().filter_map(|(n, seen)| {
        let key = match () {
            () if misses(file.patterns(rule).collect(), &facts::readable(&seen.output)) => "says",
            () if misses(rule.typed.iter().collect(), seen.command.trim()) => "typed",
            () => return None,
        };
        Some((format!("seen.{n}"), fault!("check.unmatched", key = key)))
    });
    unmatched.collect()
}

//! Names the cause of a failure, from the error rules and a read-only look at the folder.

mod answer;
mod disk;
mod evidence;
mod facts;
#[cfg(all(test, unix))]
pub mod fixtures;
mod foreign;
mod near;
mod prose;
#[cfg(all(test, unix))]
mod tests;
mod vet;

use std::collections::BTreeSet;

pub use facts::Failure;
use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::diagnosis::{ErrorRule, ErrorRules, GeneralLadder};
use crate::bundle::{Library, Loaded, builtin};
use crate::screen::Surroundings;
use evidence::Inquiry;
use facts::Facts;
pub use vet::flaws;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Diagnosis {
    pub command: String,
    pub exit_code: Option<i32>,
    /// Whether an error rule recognised the failure.
    pub matched: bool,
    /// That rule's id.
    pub rule: Option<String>,
    /// What went wrong, in Markdown. Null when no rule matched.
    pub cause: Option<String>,
    /// What the exit code means, when it is an answer and not a failure. The ladder is then empty.
    pub answer: Option<String>,
    pub ladder: Vec<Rung>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Rung {
    pub stage: Stage,
    /// Markdown.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Stage {
    Look,
    Understand,
    Fix,
    Reproduce,
}

/// Runs nothing and changes nothing.
pub fn diagnose(library: &Library, failure: &Failure, surroundings: &Surroundings) -> Diagnosis {
    let mut diagnosis = Diagnosis {
        command: failure.command.to_owned(),
        exit_code: failure.exit_code,
        matched: false,
        rule: None,
        cause: None,
        answer: answer::exit_answer(library, failure),
        ladder: Vec::new(),
    };
    if diagnosis.answer.is_some() && facts::readable(failure.stderr).is_empty() {
        return diagnosis;
    }
    let inquiry = Inquiry::new(library, failure, surroundings);
    let general = builtin::one::<GeneralLadder>();
    let translated = || {
        let stderr = &foreign::in_english(library, failure, &inquiry)?;
        let failure = Failure { stderr, ..failure.clone() };
        let inquiry = Inquiry::new(library, &failure, surroundings);
        winner(&files(library, &inquiry), &inquiry)
    };
    let rungs = match winner(&files(library, &inquiry), &inquiry).or_else(translated) {
        Some((id, [cause, rungs @ ..])) => {
            diagnosis =
                Diagnosis { matched: true, rule: Some(id), cause: Some(cause), answer: None, ..diagnosis };
            rungs
        }
        None if diagnosis.answer.is_some() && inquiry.is_calm() => return diagnosis,
        None => [&general.look, &general.understand, &general.fix].map(|text| inquiry.say_plainly(text)),
    };
    let texts = rungs.into_iter().chain([inquiry.say_plainly(&general.reproduce)]);
    let stages = [Stage::Look, Stage::Understand, Stage::Fix, Stage::Reproduce];
    let ladder = stages.into_iter().zip(texts).map(|(stage, text)| Rung { stage, text }).collect();
    Diagnosis { answer: None, ladder, ..diagnosis }
}

/// The files that may apply, the most particular first. No other file is parsed.
fn files(library: &Library, inquiry: &Inquiry) -> Vec<Loaded<ErrorRules>> {
    let mut seen = BTreeSet::new();
    let mut files: Vec<Loaded<ErrorRules>> =
        inquiry.keys().iter().flat_map(|key| library.find(key)).collect();
    files.retain(|file| seen.insert(std::ptr::from_ref::<ErrorRules>(file)));
    files
}

/// The id, cause and three hints of the first matching rule. A pack's rule shadows a built-in one by id.
fn winner(files: &[Loaded<ErrorRules>], inquiry: &Inquiry) -> Option<(String, [String; 4])> {
    let mut ids = BTreeSet::new();
    let mut rules: Vec<(&ErrorRules, &ErrorRule)> =
        files.iter().flat_map(|file| file.rules.iter().map(move |rule| (&**file, rule))).collect();
    rules.retain(|(_, rule)| ids.insert(rule.id.clone()));
    rules.sort_by_key(|(_, rule)| rule.priority);
    rules.into_iter().find_map(|(file, rule)| {
        let facts: Facts = inquiry.fit(file, rule)?;
        let say = |text: &str| inquiry.say(text, &facts);
        Some((
            rule.id.clone(),
            [say(&rule.cause)?, say(&rule.look)?, say(&rule.understand)?, say(&rule.fix)?],
        ))
    })
}

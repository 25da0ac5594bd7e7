//! Names the cause of a failure, from the error rules and a read-only look at the folder.

mod answer;
mod caution;
mod disk;
mod evidence;
mod facts;
#[cfg(all(test, unix))]
pub mod fixtures;
mod infer;
mod near;
mod prose;
mod rung;
#[cfg(all(test, unix))]
mod tests;
mod vet;

use std::collections::BTreeSet;

pub use facts::Failure;
use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::diagnosis::{Certainty, ErrorRule, ErrorRules, GeneralLadder};
use crate::bundle::{Library, Loaded, builtin};
use crate::screen::Surroundings;
use caution::Screener;
use evidence::Inquiry;
use facts::Facts;
pub use rung::{Rung, Stage};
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
    /// `sure`, `probable`, or `clue` when `cause` says only where to look. Null when no rule matched.
    pub certainty: Option<Certainty>,
    /// Whether the message was inferred from the exit code and the disk, being foreign or not supplied.
    pub inferred: bool,
    /// Whether the error text was not supplied, and the cause cannot be named without it.
    pub needs_output: bool,
    /// The skills whose lack leads to this mistake.
    pub skills: Vec<String>,
    /// What the exit code means, when it is an answer and not a failure. The ladder is then empty.
    pub answer: Option<String>,
    pub ladder: Vec<Rung>,
}

/// What the winning rule says.
struct Match {
    rule: String,
    certainty: Certainty,
    inferred: bool,
    skills: Vec<String>,
    cause: String,
    rungs: [Rung; 3],
}

/// Never runs the line, and changes nothing.
pub fn diagnose(library: &Library, failure: &Failure, surroundings: &Surroundings) -> Diagnosis {
    let unknown = Diagnosis {
        command: failure.command.to_owned(),
        exit_code: failure.exit_code,
        matched: false,
        rule: None,
        cause: None,
        certainty: None,
        inferred: false,
        needs_output: false,
        skills: Vec::new(),
        answer: answer::exit_answer(library, failure),
        ladder: Vec::new(),
    };
    let (is_answer, is_unseen) = (unknown.answer.is_some(), failure.is_unseen());
    let inquiry = Inquiry::new(library, failure, surroundings);
    let as_given = || winner(library, &inquiry, failure, surroundings);
    let as_if = |stderr: String| {
        let failure = Failure { stderr: &stderr, ..failure.clone() };
        let found = winner(library, &Inquiry::new(library, &failure, surroundings), &failure, surroundings)?;
        Some(Match { certainty: found.certainty.max(Certainty::Probable), inferred: true, ..found })
    };
    let found = if inquiry.output().is_empty() {
        let message = || infer::unseen(library, failure, &inquiry, &surroundings.memory, is_answer);
        is_unseen.then(message).flatten().and_then(as_if).or_else(|| (!is_answer).then(as_given)?)
    } else {
        as_given().or_else(|| as_if(infer::in_english(library, failure, &inquiry)?))
    };
    let general = builtin::one::<GeneralLadder>();
    let plain = |stage, text: &String| Rung { stage, text: inquiry.say_plainly(text), risky: false };
    let last = plain(Stage::Reproduce, &general.reproduce);
    match found {
        Some(Match { rule, certainty, inferred, skills, cause, rungs }) => Diagnosis {
            matched: true,
            rule: Some(rule),
            cause: Some(cause),
            certainty: Some(certainty),
            inferred,
            needs_output: is_unseen && certainty == Certainty::Clue,
            skills,
            answer: None,
            ladder: rungs.into_iter().chain([last]).collect(),
            ..unknown
        },
        None if is_answer && (inquiry.output().is_empty() || inquiry.is_calm()) => unknown,
        None => {
            let (look, fix) = (plain(Stage::Look, &general.look), plain(Stage::Fix, &general.fix));
            let ladder = vec![look, plain(Stage::Understand, &general.understand), fix, last];
            Diagnosis { answer: None, needs_output: is_unseen, ladder, ..unknown }
        }
    }
}

/// The files that may apply, the most particular first. No other file is parsed.
fn files(library: &Library, inquiry: &Inquiry) -> Vec<Loaded<ErrorRules>> {
    let mut seen = BTreeSet::new();
    let mut files: Vec<Loaded<ErrorRules>> =
        inquiry.keys().iter().flat_map(|key| library.find(key)).collect();
    files.retain(|file| seen.insert(std::ptr::from_ref::<ErrorRules>(file)));
    files
}

/// The first rule that fits, with clues after the causes of their priority. A pack's rule shadows by id.
fn winner(
    library: &Library,
    inquiry: &Inquiry,
    failure: &Failure,
    surroundings: &Surroundings,
) -> Option<Match> {
    let (files, mut ids) = (files(library, inquiry), BTreeSet::new());
    let mut rules: Vec<(&ErrorRules, &ErrorRule)> =
        files.iter().flat_map(|file| file.rules.iter().map(move |rule| (&**file, rule))).collect();
    rules.retain(|(_, rule)| ids.insert(rule.id.clone()));
    rules.sort_by_key(|(_, rule)| (rule.priority, rule.certainty == Certainty::Clue));
    let screener = Screener { library, inquiry, shell: failure.shell, surroundings };
    rules.into_iter().find_map(|(file, rule)| {
        let facts: Facts = inquiry.fit(file, rule)?;
        let say = |text: &str| inquiry.say(text, &facts);
        let mut fixes = inquiry.lines(&rule.fix, &facts);
        fixes.extend(rule.becomes.iter().filter_map(|line| Some(inquiry.value(line, &facts)?.to_string())));
        Some(Match {
            rule: rule.id.clone(),
            certainty: rule.certainty,
            inferred: false,
            skills: rule.skills.clone(),
            cause: say(&rule.cause)?,
            rungs: [
                screener.rung(Stage::Look, say(&rule.look)?, &inquiry.lines(&rule.look, &facts)),
                screener.rung(Stage::Understand, say(&rule.understand)?, &[]),
                screener.rung(Stage::Fix, say(&rule.fix)?, &fixes),
            ],
        })
    })
}

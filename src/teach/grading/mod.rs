//! Asks a question fairly and grades the reply. Nothing that a learner types is run.

pub mod asked;
#[cfg(all(test, unix))]
mod catalogue;
mod choice;
mod paths;
#[cfg(test)]
mod tests;
mod tree;
mod typed;

pub use asked::Asked;
use serde::Serialize;
pub use typed::recalls;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::question::{Question, QuestionKind};
use crate::bundle::schema::rubric::words::words;
use crate::bundle::schema::tutoring::Replies;
use choice::Pick;

/// In bytes. A longer reply is graded wrong without being read.
const LONGEST_REPLY: usize = 8000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Grade {
    pub correct: bool,
    /// Why the chosen wrong choice is wrong.
    pub why: Option<String>,
    /// The reply was wrong without picking any choice, so its meaning may deserve a second opinion.
    pub prose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NonAnswer {
    Skipped,
    /// The learner asked something back.
    Asked,
}

/// "B?" and "is it B?" are answers, so a question mark alone decides nothing.
pub fn non_answer(reply: &str) -> Option<NonAnswer> {
    non_answer_in(choice::vocabulary(), reply)
}

/// The same, in the words of the question's pack too.
pub fn non_answer_to(library: &Library, asked: Option<&Asked>, reply: &str) -> Option<NonAnswer> {
    asked.map_or_else(
        || non_answer(reply),
        |it| non_answer_in(&choice::vocabulary_for(library, &it.id), reply),
    )
}

fn non_answer_in(known: &Replies, reply: &str) -> Option<NonAnswer> {
    let said = words(reply).join(" ");
    let opens_with = |phrase: &String| said == *phrase || said.starts_with(&format!("{phrase} "));
    let asks = known.pleas.iter().any(opens_with)
        || (reply.trim().ends_with('?') && known.question_words.iter().any(opens_with));
    match () {
        () if known.skips.contains(&said) => Some(NonAnswer::Skipped),
        () => (asks || reply.trim() == "?").then_some(NonAnswer::Asked),
    }
}

pub fn grade(library: &Library, asked: &Asked, reply: &str) -> Grade {
    let lesson = || library.question(&asked.id).map(|(_, lesson)| lesson.shell);
    match asked.kind {
        _ if reply.len() > LONGEST_REPLY => Grade::default(),
        QuestionKind::Type => {
            graded(asked, typed::pick(library, &asked.source, lesson().unwrap_or(Shell::Posix), reply))
        }
        _ => graded(asked, choice::pick(&choice::vocabulary_for(library, &asked.id), asked, reply)),
    }
}

fn graded(asked: &Asked, pick: Pick) -> Grade {
    match pick {
        Pick::One(origin) => {
            let wrong = origin.checked_sub(1).and_then(|n| asked.source.wrong.get(n));
            let why = wrong.map(|wrong| wrong.why.clone()).filter(|why| !why.is_empty());
            Grade { correct: origin == 0, why, prose: false }
        }
        Pick::Refused => Grade::default(),
        Pick::Unclear => Grade { prose: true, ..Grade::default() },
    }
}

/// Finds a reply that is graded wrongly, by trying every choice by text and by letter in many orders.
pub fn misgraded(library: &Library, question: &Question) -> Option<String> {
    let shuffles = if question.kind == QuestionKind::Type { 1 } else { 24 };
    (0..shuffles).find_map(|seed| {
        let asked = Asked::new(question, seed);
        let texts = question.choices().enumerate().map(|(origin, text)| (text.to_owned(), origin == 0));
        let letters = asked.choices.iter().map(|choice| (choice.letter.to_string(), choice.origin == 0));
        let mut replies = texts.chain(letters).chain(question.accept.iter().map(|line| (line.clone(), true)));
        replies
            .find(|(reply, is_right)| grade(library, &asked, reply).correct != *is_right)
            .map(|(reply, _)| reply)
    })
}

/// Finds a sentence that is graded wrongly: one that wins by listing or negating choices, or a plain one that loses.
pub fn misread(library: &Library, question: &Question) -> Option<String> {
    let asked = Asked::new(question, 7);
    let (answer, letter, wrong) = (&question.answer, asked.answer_letter()?, &question.wrong.first()?.choice);
    let letters: Vec<String> = asked.choices.iter().map(|choice| choice.letter.to_string()).collect();
    let all = question.choices().collect::<Vec<_>>();
    let mut replies = vec![
        (format!("I think it is {answer}"), true),
        (format!("{letter}) {answer}"), true),
        (format!("The answer is {letter}."), true),
        (format!("I think it is {wrong}"), false),
        (format!("not {answer}"), false),
        (format!("It is not true that {answer}"), false),
        (format!("anything but {letter}"), false),
        (format!("{answer} or {wrong}"), false),
        (all.join("; "), false),
        (all.join("\n"), false),
        (letters.join(" "), false),
        (letters.join(", ").to_lowercase(), false),
    ];
    if question.kind != QuestionKind::Predict && answer.split(' ').count() > 4 {
        replies.push((answer.to_uppercase(), true));
    }
    let is_misread = |(reply, right): &(String, bool)| {
        grade(library, &asked, reply).correct != *right && !all.contains(&&**reply)
    };
    replies.into_iter().find(is_misread).map(|(reply, _)| reply)
}

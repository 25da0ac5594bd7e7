//! Asks a question fairly and grades the reply. Nothing that a learner types is run.

#[cfg(all(test, unix))]
mod catalogue;
mod choice;
mod paths;
#[cfg(test)]
mod tests;
mod tree;
mod typed;

use serde::Serialize;
pub use typed::recalls;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::question::{Question, QuestionKind};
use crate::bundle::schema::rubric::words::shown;
use crate::cards::filters;
use choice::Pick;

/// No honest answer is longer, in bytes.
const LONGEST_REPLY: usize = 8000;

/// A question as it is put. It serialises without its answer.
#[derive(Clone, Debug, Serialize)]
pub struct Asked {
    pub id: String,
    pub kind: QuestionKind,
    pub question: String,
    pub code: Option<String>,
    /// Empty when a command is to be typed.
    pub choices: Vec<Choice>,
    #[serde(skip)]
    source: Question,
}

#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub letter: char,
    /// Markdown.
    pub text: String,
    /// Its place in [`Question::choices`], so 0 is the answer.
    #[serde(skip)]
    origin: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Grade {
    pub correct: bool,
    /// Why the chosen wrong choice is wrong.
    pub why: Option<String>,
    /// The reply was wrong without picking any choice, so its meaning may deserve a second opinion.
    pub prose: bool,
}

impl Asked {
    /// The same seed gives the same order.
    pub fn new(question: &Question, seed: u64) -> Self {
        let mut order: Vec<(usize, &str)> = question.choices().enumerate().collect();
        if question.kind == QuestionKind::Type {
            order.clear();
        }
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        // A choice that is itself a letter takes that letter, so that a reply of `b` has one meaning.
        for (place, letter) in ('A'..='Z').enumerate().take(order.len()) {
            let spelt = |letter: char| order.iter().position(|(_, text)| shown(text) == letter.to_string());
            if let Some(found) = spelt(letter).or_else(|| spelt(letter.to_ascii_lowercase())) {
                order.swap(place, found);
            }
        }
        let choice = |(letter, (origin, text))| Choice { letter, text: markdown(question, text), origin };
        Self {
            id: question.id.clone(),
            kind: question.kind,
            question: question.question.clone(),
            code: question.code.clone(),
            choices: ('A'..='Z').zip(order).map(choice).collect(),
            source: question.clone(),
        }
    }

    pub fn source(&self) -> &Question {
        &self.source
    }

    /// The letter of the right choice. A typed question has none.
    pub fn answer_letter(&self) -> Option<char> {
        self.choices.iter().find(|choice| choice.origin == 0).map(|choice| choice.letter)
    }

    /// The right answer as Markdown.
    pub fn answer(&self) -> String {
        markdown(&self.source, &self.source.answer)
    }
}

fn markdown(question: &Question, choice: &str) -> String {
    match question.kind {
        QuestionKind::Predict | QuestionKind::Type => filters::code(choice),
        QuestionKind::Choice | QuestionKind::Bug => choice.to_owned(),
    }
}

pub fn grade(library: &Library, asked: &Asked, reply: &str) -> Grade {
    let lesson = || library.question(&asked.id).map(|(_, lesson)| lesson.shell);
    match asked.kind {
        _ if reply.len() > LONGEST_REPLY => Grade::default(),
        QuestionKind::Type => {
            graded(asked, typed::pick(library, &asked.source, lesson().unwrap_or(Shell::Posix), reply))
        }
        _ => graded(asked, choice::pick(asked, reply)),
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

/// A reply that is graded wrongly, if there is one: every choice is tried by text and by letter, in many orders.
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

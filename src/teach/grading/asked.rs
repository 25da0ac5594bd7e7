//! A question as it was put, with its choices in the order shown.

use crate::bundle::schema::question::{Question, QuestionKind};
use crate::bundle::schema::rubric::words::shown;
use crate::cards::filters;
use serde::Serialize;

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
    pub(super) source: Question,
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

#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub letter: char,
    /// Markdown.
    pub text: String,
    /// Its place in [`Question::choices`], so 0 is the answer.
    #[serde(skip)]
    pub(super) origin: usize,
}

pub fn markdown(question: &Question, choice: &str) -> String {
    match question.kind {
        QuestionKind::Predict | QuestionKind::Type => filters::code(choice),
        QuestionKind::Choice | QuestionKind::Bug => choice.to_owned(),
    }
}

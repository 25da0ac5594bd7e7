//! Checks a question that a model wrote at run time.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::schema::common::Level;
use crate::bundle::schema::question::{Question, QuestionKind, WrongChoice};
use crate::bundle::schema::rubric::questions::{choices_differ, gives_itself_away};
use crate::bundle::schema::rubric::words::{shown, words};

const SHORTEST_QUESTION: usize = 15;
const SHORTEST_EXPLANATION: usize = 20;
const LONGEST_TEXT: usize = 2000;

/// A multiple-choice question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Written {
    /// At least 15 characters, giving nothing away.
    pub question: String,
    /// Three to six distinct choices, the answer among them.
    pub choices: Vec<String>,
    /// The text of the right choice.
    pub answer: String,
    /// Why it is right, in at least 20 characters.
    pub explanation: String,
}

/// Why a [`Written`] question cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    ShortQuestion,
    ShortExplanation,
    TooLong,
    ChoiceCount,
    BlankChoice,
    SameChoices,
    AnswerNotAChoice,
    GivesAnswerAway,
}

impl Written {
    /// The question, if it is fair. Its wrong choices have an empty `why`.
    pub fn validate(&self, id: &str, level: Level) -> Result<Question, Flaw> {
        self.within_limits()?;
        let right = self.right_choice().ok_or(Flaw::AnswerNotAChoice)?;
        let mut choices: Vec<String> = self.choices.iter().map(|choice| choice.trim().to_owned()).collect();
        let question = Question {
            skills: Vec::new(),
            id: id.to_owned(),
            kind: QuestionKind::Choice,
            level,
            question: self.question.trim().to_owned(),
            code: None,
            answer: choices.remove(right),
            wrong: choices.into_iter().map(|choice| WrongChoice { choice, why: String::new() }).collect(),
            accept: Vec::new(),
            explanation: self.explanation.trim().to_owned(),
        };
        if !choices_differ(&question) {
            return Err(Flaw::SameChoices);
        }
        if gives_itself_away(&question) { Err(Flaw::GivesAnswerAway) } else { Ok(question) }
    }

    fn within_limits(&self) -> Result<(), Flaw> {
        let length = |text: &String| text.trim().chars().count();
        let mut texts = self.choices.iter().chain([&self.question, &self.answer, &self.explanation]);
        let flaws = [
            (length(&self.question) < SHORTEST_QUESTION, Flaw::ShortQuestion),
            (length(&self.explanation) < SHORTEST_EXPLANATION, Flaw::ShortExplanation),
            (!(3..=6).contains(&self.choices.len()), Flaw::ChoiceCount),
            (texts.any(|text| length(text) > LONGEST_TEXT), Flaw::TooLong),
            (self.choices.iter().any(|choice| shown(choice).is_empty()), Flaw::BlankChoice),
        ];
        flaws.into_iter().find(|(found, _)| *found).map_or(Ok(()), |(_, flaw)| Err(flaw))
    }

    fn right_choice(&self) -> Option<usize> {
        let exact = self.choices.iter().position(|choice| shown(choice) == shown(&self.answer));
        let answer = words(&self.answer);
        let mut loose = (0..).zip(&self.choices).filter(|(_, choice)| words(choice) == answer);
        exact
            .or_else(|| loose.next().filter(|_| !answer.is_empty() && loose.next().is_none()).map(|(n, _)| n))
    }
}

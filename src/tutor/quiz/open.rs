//! The questions that this process has asked and not yet graded. Their answers never leave it.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::question::{Question, QuestionKind};
use crate::sys::clock::Now;
use crate::teach::grading::Asked;

const MAX_OPEN: usize = 20;

/// What is being asked about.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A question of the bank, or one that a model wrote for a program.
    Question { asked: Asked, bin: String, review: bool },
    /// A command line to recall, by its lesson's clue or else by what followed the program.
    Command { bin: String, line: String, clue: Option<String>, arguments: String, ran: bool },
    /// A lesson of the coach. Without a question, the learner grades their own recall.
    Lesson { id: String, title: String, summary: String, asked: Option<Asked> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Answered with a letter or in words.
    Choice,
    /// Answered with a command, which is not run.
    Type,
    Recall,
    /// Answered with `yes` or `no`.
    SelfGraded,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct QuestionView {
    pub quiz_id: String,
    /// Markdown.
    pub question: String,
    pub kind: Kind,
    pub code: Option<String>,
    pub choices: Vec<ChoiceView>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ChoiceView {
    pub letter: String,
    /// Markdown.
    pub text: String,
}

impl Subject {
    pub fn question(question: &Question, bin: String, review: bool, seed: u64) -> Self {
        Self::Question { asked: Asked::new(question, seed), bin, review }
    }

    pub(super) fn asked(&self) -> Option<&Asked> {
        match self {
            Self::Question { asked, .. } | Self::Lesson { asked: Some(asked), .. } => Some(asked),
            _ => None,
        }
    }

    fn id(&self) -> String {
        match self {
            Self::Question { asked, .. } => asked.id.clone(),
            Self::Command { bin, .. } => format!("command:{bin}"),
            Self::Lesson { id, .. } => format!("lesson:{id}"),
        }
    }

    pub fn view(&self, quiz_id: String) -> QuestionView {
        let phrased = |kind, facts: serde_json::Value| QuestionView {
            quiz_id: quiz_id.clone(),
            question: crate::cards::render("cards/recall.md", &facts).unwrap_or_default().trim().to_owned(),
            kind,
            code: None,
            choices: Vec::new(),
        };
        match self {
            Self::Question { asked, .. } | Self::Lesson { asked: Some(asked), .. } => QuestionView {
                quiz_id: quiz_id.clone(),
                question: asked.question.clone(),
                kind: if asked.kind == QuestionKind::Type { Kind::Type } else { Kind::Choice },
                code: asked.code.clone(),
                choices: asked
                    .choices
                    .iter()
                    .map(|choice| ChoiceView { letter: choice.letter.into(), text: choice.text.clone() })
                    .collect(),
            },
            Self::Command { bin, clue, arguments, ran, .. } => {
                let initial = bin.chars().next().map(String::from);
                phrased(
                    Kind::Recall,
                    serde_json::json!({"title": null, "clue": clue, "arguments": arguments, "initial": initial, "ran": ran}),
                )
            }
            Self::Lesson { title, .. } => phrased(Kind::SelfGraded, serde_json::json!({"title": title})),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Open {
    pub quiz_id: String,
    pub subject: Subject,
    pub asked_at: Now,
    /// Questions that were put together share it.
    batch: u64,
}

/// Oldest first.
#[derive(Default)]
pub struct OpenQuestions {
    open: VecDeque<Open>,
    asked: u64,
    batches: u64,
}

impl OpenQuestions {
    pub fn ask(&mut self, subject: Subject, now: Now) -> QuestionView {
        self.batches += 1;
        self.add(subject, now)
    }

    pub fn ask_all(&mut self, subjects: Vec<Subject>, now: Now) -> Vec<QuestionView> {
        self.batches += 1;
        subjects.into_iter().map(|subject| self.add(subject, now)).collect()
    }

    /// Opens a question. One that is open already keeps its id and its letters, and becomes the newest.
    fn add(&mut self, subject: Subject, now: Now) -> QuestionView {
        let id = subject.id();
        let earlier =
            self.open.iter().position(|open| open.subject.id() == id).and_then(|at| self.open.remove(at));
        let mut open = earlier.unwrap_or_else(|| {
            self.asked += 1;
            // The program's name is the answer to a recall.
            let id = if matches!(subject, Subject::Command { .. }) { "recall" } else { &id };
            Open {
                quiz_id: format!("{id}#{}", self.asked),
                subject: subject.clone(),
                asked_at: now,
                batch: 0,
            }
        });
        (open.asked_at, open.batch) = (now, self.batches);
        if let (Subject::Question { review, .. }, Subject::Question { review: now_review, .. }) =
            (&mut open.subject, &subject)
        {
            *review = *now_review;
        }
        let view = open.subject.view(open.quiz_id.clone());
        self.put_back(open);
        view
    }

    /// The question with this id, with or without its counter, or else the first that is left of the newest batch.
    pub fn find(&self, quiz_id: Option<&str>) -> Option<Open> {
        let wanted = quiz_id.map(str::trim).filter(|id| !id.is_empty());
        let newest = self.open.iter().map(|open| open.batch).max();
        let fits = |open: &&Open| {
            wanted.map_or(Some(open.batch) == newest, |id| open.quiz_id == id || open.subject.id() == id)
        };
        self.open.iter().find(fits).cloned()
    }

    /// Whether it was still open.
    pub fn close(&mut self, quiz_id: &str) -> bool {
        let before = self.open.len();
        self.open.retain(|open| open.quiz_id != quiz_id);
        self.open.len() < before
    }

    pub fn put_back(&mut self, open: Open) {
        if self.open.len() == MAX_OPEN {
            self.open.pop_front();
        }
        self.open.push_back(open);
    }

    pub fn clear(&mut self) {
        self.open.clear();
    }

    pub fn ids(&self) -> Vec<String> {
        self.open.iter().map(|open| open.quiz_id.clone()).collect()
    }
}

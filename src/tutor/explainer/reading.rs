//! Reading a lesson and its examples.

use serde::Serialize;

use crate::bundle::schema::common::{Level, Shell};
use crate::bundle::schema::lesson::Flag;
use crate::fault::Result;
use crate::teach::explain::{self, Explanation};
use crate::teach::lesson::LessonView;
use crate::tutor::explainer::Explainer;

/// A whole lesson but for its questions, which a review may yet ask.
#[derive(Debug, Serialize)]
pub struct Reading {
    pub lesson: LessonView,
    pub shell: Shell,
    pub flags: Vec<Flag>,
    /// Each command line, and what it does.
    pub examples: Vec<(String, String)>,
}

impl Explainer {
    /// For a line whose shell is known, such as a lesson's example.
    pub fn explain_as(&self, line: &str, shell: Shell) -> Explanation {
        explain::explain(&self.home.library(), line, shell, &self.workspace.surroundings())
    }

    /// At `level`, or else at the learner's own.
    pub fn read_lesson(&self, name: &str, level: Option<Level>) -> Result<Option<Reading>> {
        let level = level.unwrap_or(self.home.store.profile()?.settings.skill_level);
        Ok(self.home.library().lesson(name).map(|lesson| Reading {
            lesson: LessonView::new(&lesson, level),
            shell: lesson.shell,
            flags: lesson.flags.clone(),
            examples: lesson.examples.iter().map(|it| (it.command.clone(), it.does.clone())).collect(),
        }))
    }
}

//! Explains and diagnoses a line from where the learner stands. Nothing is run or saved.

use serde::Deserialize;

use crate::bundle::schema::common::Shell;
use crate::fault::Result;
use crate::run::Platform;
use crate::tutor::Tutor;
use crate::tutor::diagnose::{self, Diagnosis, Failure};
use crate::tutor::explain::{self, Explanation, language, pasted};
use crate::tutor::lesson::{self, LessonView};
use crate::tutor::place::expand_home;

#[derive(Debug, Deserialize)]
pub struct DiagnoseRequest {
    pub command: String,
    pub stderr: String,
    pub exit_code: Option<i32>,
    pub cwd: Option<String>,
}

impl Tutor {
    pub fn explain(&self, line: &str) -> Explanation {
        explain::explain(&self.library(), line, self.language_of(line), &self.surroundings())
    }

    /// The lesson for a line, at the learner's level.
    pub fn lesson_for(&self, line: &str) -> Result<Option<LessonView>> {
        let level = self.store.profile()?.settings.skill_level;
        let library = self.library();
        let pasted::Pasted { line, shell, .. } =
            pasted::without_prompts(&library, line, self.language_of(line));
        let lesson = lesson::for_line(&library, &line, shell);
        Ok(lesson.map(|lesson| LessonView::of_line(&library, &lesson, level, &line, shell)))
    }

    /// For a failure in the learner's own terminal, whose directory need not even exist here.
    pub fn diagnose(&self, request: &DiagnoseRequest) -> Result<Diagnosis> {
        let mut surroundings = self.surroundings();
        surroundings.cwd.extend(request.cwd.as_deref().map(expand_home));
        let DiagnoseRequest { command, stderr, exit_code, .. } = request;
        let failure = Failure {
            command,
            shell: self.language_of(command),
            stderr,
            exit_code: *exit_code,
            ..Failure::default()
        };
        Ok(diagnose::diagnose(&self.library(), &failure, &surroundings))
    }

    /// The platform's language, unless the line is plainly PowerShell.
    pub(super) fn language_of(&self, line: &str) -> Shell {
        language::of(&self.library(), line, Platform::current().shell)
    }
}

//! Explains and diagnoses a line from where the learner stands. Nothing is run or saved.

pub mod reading;
pub mod search;

use serde::Deserialize;
use std::sync::Arc;

use crate::fault::Result;
use crate::run::Platform;
use crate::sys::paths::expand_home;
use crate::teach::diagnose::{self, Diagnosis, Failure};
use crate::teach::explain::{self, Explanation, language, pasted};
use crate::teach::lesson::{self, LessonView};
use crate::tutor::home::Home;
use crate::tutor::workspace::Workspace;

#[derive(Debug, Deserialize)]
pub struct DiagnoseRequest {
    pub command: String,
    pub stderr: String,
    pub exit_code: Option<i32>,
    pub cwd: Option<String>,
}

/// Explains lines and shows lessons.
pub struct Explainer {
    pub(super) home: Arc<Home>,
    pub(super) workspace: Arc<Workspace>,
}

impl Explainer {
    pub fn explain(&self, line: &str) -> Explanation {
        explain::explain(
            &self.home.library(),
            line,
            language::of(&self.home.library(), line, Platform::current().shell),
            &self.workspace.surroundings(),
        )
    }

    /// The lesson for a line, at the learner's level.
    pub fn lesson_for(&self, line: &str) -> Result<Option<LessonView>> {
        let level = self.home.store.profile()?.settings.skill_level;
        let library = self.home.library();
        let pasted::Pasted { line, shell, .. } = pasted::without_prompts(
            &library,
            line,
            language::of(&self.home.library(), line, Platform::current().shell),
        );
        let lesson = lesson::for_line(&library, &line, shell);
        Ok(lesson.map(|lesson| LessonView::of_line(&library, &lesson, level, &line, shell)))
    }

    /// For a failure in the learner's own terminal, whose directory need not even exist here.
    pub fn diagnose(&self, request: &DiagnoseRequest) -> Result<Diagnosis> {
        let mut surroundings = self.workspace.surroundings();
        surroundings.cwd.extend(request.cwd.as_deref().map(expand_home));
        let DiagnoseRequest { command, stderr, exit_code, .. } = request;
        let failure = Failure {
            command,
            shell: language::of(&self.home.library(), command, Platform::current().shell),
            stderr,
            exit_code: *exit_code,
            ..Failure::default()
        };
        Ok(diagnose::diagnose(&self.home.library(), &failure, &surroundings))
    }
}

//! Questions for a front end that puts them one at a time.

use crate::fault::Result;
use crate::learner::Action;
use crate::run::Platform;
use crate::screen;
use crate::sys::clock;
use crate::teach::explain::language;
use crate::teach::{grading, lesson};
use crate::tutor::quiz::{QuestionView, Quiz, Subject};

impl Quiz {
    /// Opens a question on a line's command, or on another once those are used up.
    pub fn ask_about(&self, line: &str) -> Result<Option<QuestionView>> {
        let (library, profile, now) = (self.home.library(), self.home.store.profile()?, clock::now());
        let lesson = lesson::for_line(
            &library,
            line,
            language::of(&self.home.library(), line, Platform::current().shell),
        );
        let Some(picked) =
            self.pick_question(&library, &profile, &screen::bin(line), lesson.as_deref(), false)
        else {
            return Ok(None);
        };
        self.home.record(&library, now, &[Action::Ask { question_id: picked.question.id.clone() }])?;
        let subject = Subject::question(&picked.question, picked.bin, false, self.seed());
        Ok(Some(self.questions().ask(subject, now)))
    }

    pub fn open_question(&self, quiz_id: &str) -> Option<QuestionView> {
        self.questions().find(Some(quiz_id)).map(|open| open.subject.view(open.quiz_id.clone()))
    }

    /// Whether an open question has choices, and the reply is none of them. Nothing is graded.
    pub fn names_no_choice(&self, quiz_id: &str, reply: &str) -> bool {
        let open = self.questions().find(Some(quiz_id));
        let asked = open.as_ref().and_then(|open| open.subject.asked());
        grading::non_answer_to(&self.home.library(), asked, reply).is_none()
            && asked.is_some_and(|asked| grading::grade(&self.home.library(), asked, reply).prose)
    }

    /// Times an open question from now, so that those put before it do not make its answer look slow.
    pub fn start_clock(&self, quiz_id: &str) {
        let mut questions = self.questions();
        if let Some(open) = questions.find(Some(quiz_id)) {
            questions.ask(open.subject, clock::now());
        }
    }
}

//! Questions for a front end that puts them one at a time.

use crate::fault::Result;
use crate::learner::Action;
use crate::tutor::quiz::{QuestionView, Subject};
use crate::tutor::{Tutor, grading, lesson};
use crate::{screen, store};

impl Tutor {
    /// Opens a question on a line's command, or on another once those are used up.
    pub fn quiz(&self, line: &str) -> Result<Option<QuestionView>> {
        let (library, profile, now) = (self.library(), self.store.profile()?, store::now());
        let lesson = lesson::for_line(&library, line, self.language_of(line));
        let Some(picked) = self.pick_question(&library, &profile, &screen::bin(line), lesson.as_deref())
        else {
            return Ok(None);
        };
        self.record(&library, now, &[Action::Ask { question_id: picked.question.id.clone() }])?;
        let subject = Subject::question(&picked.question, picked.bin, false, self.seed());
        Ok(Some(self.questions().ask(subject, now)))
    }

    /// Whether an open question has choices, and the reply is none of them. Nothing is graded.
    pub fn names_no_choice(&self, quiz_id: &str, reply: &str) -> bool {
        let open = self.questions().find(Some(quiz_id));
        let asked = open.as_ref().and_then(|open| open.subject.asked());
        asked.is_some_and(|asked| grading::grade(&self.library(), asked, reply).prose)
    }

    /// Times an open question from now, so that those put before it do not make its answer look slow.
    pub fn start_clock(&self, quiz_id: &str) {
        let mut questions = self.questions();
        if let Some(open) = questions.find(Some(quiz_id)) {
            questions.ask(open.subject, store::now());
        }
    }
}

//! Chooses the question that follows a command.

use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::question::Question;
use crate::bundle::{Library, builtin};
use crate::learner::{Profile, QuestionRef};
use crate::tutor::quiz::Quiz;
use crate::tutor::skills;

#[derive(Clone, Debug)]
pub struct Picked {
    pub question: Question,
    /// The program whose mastery an answer counts toward.
    pub bin: String,
}

impl Picked {
    pub fn reference(&self) -> QuestionRef {
        QuestionRef { id: self.question.id.clone(), text: self.question.question.clone() }
    }
}

fn of_lesson(lesson: &Lesson) -> Vec<Picked> {
    lesson
        .questions
        .iter()
        .map(|question| Picked { question: question.clone(), bin: lesson.program() })
        .collect()
}

impl Quiz {
    /// Prefers a question not asked lately, then one on this command, then one at or below the level.
    /// Once a command's questions are used up, those of other programs that the learner has met are taken.
    /// None is asked before its skills have been met, unless it is on a command that the learner chose, off any track.
    pub(in crate::tutor) fn pick_question(
        &self,
        library: &Library,
        profile: &Profile,
        bin: &str,
        lesson: Option<&Lesson>,
        is_on_track: bool,
    ) -> Option<Picked> {
        let taught = skills::taught(library, profile);
        let is_met = |picked: &Picked| skills::has_met(&picked.question.skills, profile, &taught);
        let is_fresh = |picked: &Picked| !profile.recent_quiz_ids.contains(&picked.question.id);
        let suits = |picked: &Picked| picked.question.level <= profile.settings.skill_level;
        let is_new = |picked: &Picked| {
            profile
                .review_item(crate::learner::ReviewKind::Quiz, &picked.question.id)
                .is_none_or(|item| item.is_new())
        };
        let mut own = match lesson {
            Some(lesson) => [Some(lesson), library.lesson(&lesson.program()).as_deref()]
                .into_iter()
                .flatten()
                .flat_map(of_lesson)
                .collect(),
            None => self
                .generated_for(bin)
                .into_iter()
                .map(|question| Picked { question, bin: String::new() })
                .collect::<Vec<_>>(),
        };
        own.iter_mut().for_each(|picked| bin.clone_into(&mut picked.bin));
        let best = own
            .iter()
            .filter(|picked| is_fresh(picked) && (is_met(picked) || !is_on_track))
            .min_by_key(|picked| (!is_met(picked), !suits(picked), !is_new(picked)));
        // After a lesson in another language, a question on some other command would be in the wrong one.
        let origin = lesson.and_then(|it| library.lesson(&it.command)).map(|it| it.origin());
        if origin.is_some_and(|origin| library.replies(&origin).is_some()) {
            return best.cloned();
        }
        let general = builtin::one::<crate::bundle::schema::tutoring::Tutoring>().general_lessons.iter();
        let of_met_skills = || {
            let met = library
                .skills()
                .into_iter()
                .filter(|(_, it)| skills::has_met(std::slice::from_ref(&it.id), profile, &taught));
            met.flat_map(|(_, skill)| skill.lessons)
        };
        let names = general
            .chain(profile.mastery.keys())
            .cloned()
            .chain(std::iter::once_with(of_met_skills).flatten());
        let mut others = names.filter_map(|name| library.lesson(&name)).flat_map(|lesson| of_lesson(&lesson));
        best.cloned().or_else(|| others.find(|picked| is_fresh(picked) && suits(picked) && is_met(picked)))
    }

    /// A question by id, from the bank or from those that a model wrote.
    pub(in crate::tutor) fn find_question(&self, library: &Library, id: &str) -> Option<Picked> {
        let banked =
            library.question(id).map(|(question, lesson)| Picked { question, bin: lesson.program() });
        banked.or_else(|| self.find_generated(id))
    }
}

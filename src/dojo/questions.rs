//! Puts questions to the learner, one at a time.

use serde_json::json;

use crate::bundle::builtin;
use crate::bundle::schema::tutoring::Tutoring;
use crate::dojo::drill;
use crate::dojo::input::{Input, Reply, Verb};
use crate::dojo::show::{gap, remark, show};
use crate::fault::Result;
use crate::learner;
use crate::teach::grading::NonAnswer;
use crate::tutor::{AnswerRequest, AnswerView, QuestionView, ReviewRequest, Tutor, Unattended};
use crate::voice;

/// How many reviews are asked at one sitting.
pub const SITTING: u32 = 10;

pub enum Outcome {
    Answered {
        correct: bool,
    },
    Passed,
    /// The learner wants no more questions, and did this instead.
    Left(Reply),
}

/// Whether a reply is a yes or a no, if it is either.
pub fn agrees(reply: &str) -> Option<bool> {
    let (words, reply) = (builtin::one::<Tutoring>(), reply.trim().to_lowercase());
    let is_yes = words.remembered.contains(&reply);
    (is_yes || words.forgotten.contains(&reply)).then_some(is_yes)
}

/// Plays the drills that are due, and then asks the questions. Returns what the learner broke off with, if they did.
pub fn review(tutor: &Tutor, input: &Input, limit: u32) -> Result<Option<Reply>> {
    // On a pipe each line is an answer, which must never be run as a drill's command.
    let drills = if input.is_terminal() { learner::numbers().skills.session_drills } else { 0 };
    let Some((passed, played)) = drill::play_due(tutor, input, drills)? else { return Ok(None) };
    if played > 0 {
        gap();
        show("terminal/remark.md", &json!({"what": "drilled", "passed": passed, "played": played}))?;
    }
    let view = tutor.reviews.start(&ReviewRequest { limit, include_commands: true })?;
    show("terminal/review.md", &view)?;
    let (mut answered, mut right, mut left) = (0, 0, None);
    for (index, question) in view.asked.iter().enumerate() {
        match ask(tutor, input, question, Some((index + 1, view.asked.len())))? {
            Outcome::Answered { correct } => (answered, right) = (answered + 1, right + u32::from(correct)),
            Outcome::Passed => {}
            Outcome::Left(reply) => {
                left = Some(reply);
                break;
            }
        }
    }
    if !view.asked.is_empty() {
        gap();
        show(
            "terminal/reviewed.md",
            &json!({"answered": answered, "right": right, "stats": tutor.progress.stats(false)?}),
        )?;
    }
    Ok(left)
}

/// Shows a question and grades the reply. `place` is its number in a review, and how many there are.
pub fn ask(
    tutor: &Tutor,
    input: &Input,
    question: &QuestionView,
    place: Option<(usize, usize)>,
) -> Result<Outcome> {
    input.drop_type_ahead()?;
    gap();
    show("terminal/question.md", &json!({"question": question, "place": place, "by_verb": false}))?;
    tutor.quiz.start_clock(&question.quiz_id);
    // A script's next line is the next answer, so only a person is asked again.
    let mut may_ask_again = input.is_terminal();
    loop {
        let reply = match input.ask("answer")? {
            Reply::Line(line) => match Verb::read(&line) {
                Some((Ok(Verb::Skip), _)) => return Ok(Outcome::Passed),
                Some((Ok(Verb::Answer), answer)) => answer.to_owned(),
                Some(_) => return Ok(Outcome::Left(Reply::Line(line))),
                None => line,
            },
            other => return Ok(Outcome::Left(other)),
        };
        if reply.trim().is_empty() {
            return Ok(Outcome::Passed);
        }
        if may_ask_again && tutor.quiz.names_no_choice(&question.quiz_id, &reply) {
            if Verb::of_bare(&reply).is_some() {
                return Ok(Outcome::Left(Reply::Line(reply)));
            }
            may_ask_again = false;
            remark("no_choice")?;
            continue;
        }
        let view = grade(tutor, &question.quiz_id, &reply)?;
        let ungraded = view.detail.marking.as_ref().and_then(|marking| marking.ungraded);
        if ungraded == Some(NonAnswer::Skipped) || (ungraded.is_some() && !input.is_terminal()) {
            return Ok(Outcome::Passed);
        }
        if ungraded.is_none() && !view.detail.marking.is_some_and(|marking| marking.awaits_verdict) {
            return Ok(Outcome::Answered { correct: view.correct });
        }
    }
}

pub fn grade(tutor: &Tutor, quiz_id: &str, reply: &str) -> Result<AnswerView> {
    voice::move_on();
    let request = AnswerRequest { answer: reply.to_owned(), quiz_id: Some(quiz_id.to_owned()) };
    let view = tutor.quiz.answer(&request, &Unattended)?;
    show("terminal/answer.md", &view)?;
    Ok(view)
}

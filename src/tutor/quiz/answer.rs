//! Grades the answer to an open question, and records it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::bundle::schema::tutoring::Tutoring;
use crate::bundle::{Library, builtin};
use crate::cards;
use crate::fault::{Result, fault};
use crate::learner::{Action, Answer, Award, CoachReview, QuestionRef, Recall};
use crate::sys::clock::{self, Now};
use crate::teach::grading::{self, Asked, NonAnswer};
use crate::tutor::Host;
use crate::tutor::player::{News, Player};
use crate::tutor::quiz::Quiz;
use crate::tutor::quiz::generated::object_in;
use crate::tutor::quiz::open::{Open, Subject};

/// A shorter reply is not prose.
const SHORTEST_PROSE: usize = 8;
const TIME_TO_GRADE: Duration = Duration::from_secs(20);
/// How much of a reply is repeated in the result.
const LONGEST_ECHO: usize = 8000;

#[derive(Debug, Default, Deserialize)]
pub struct AnswerRequest {
    pub answer: String,
    pub quiz_id: Option<String>,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct AnswerView {
    pub correct: bool,
    pub quiz_id: Option<String>,
    /// As it was given.
    pub answer: String,
    pub xp_awarded: u64,
    /// When it next comes up for review.
    pub next_review_in: Option<String>,
    pub player: Player,
    #[schemars(skip)]
    pub detail: AnswerDetail,
}

#[derive(Debug, Default, Serialize)]
pub struct AnswerDetail {
    /// `None` if there was no such open question.
    pub marking: Option<Marking>,
    pub award: Award,
    pub news: News,
    pub minutes_to_review: Option<i64>,
    /// A coach topic whose confidence moved, with the old and the new value.
    pub confidence: Option<(String, i64, i64)>,
    pub still_open: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Marking {
    pub correct: bool,
    /// A self-graded recall whose reply was neither yes nor no. It stays open.
    pub awaits_verdict: bool,
    /// The reply was no answer, so nothing is recorded or revealed.
    pub ungraded: Option<NonAnswer>,
    pub self_graded: bool,
    pub letter: Option<char>,
    /// Markdown.
    pub right_answer: Option<String>,
    pub why_wrong: Option<String>,
    pub explanation: Option<String>,
    /// Why the client's model accepted the reply.
    pub second_opinion: Option<String>,
    /// The command line that was to be recalled.
    pub line: Option<String>,
    /// Whether the learner is known to have run it.
    pub ran: bool,
    /// The summary of a coach's lesson.
    pub summary: Option<String>,
}

#[derive(Deserialize)]
struct Opinion {
    correct: bool,
    #[serde(default)]
    reason: String,
}

impl Quiz {
    pub fn answer(&self, request: &AnswerRequest, host: &dyn Host) -> Result<AnswerView> {
        let library = self.home.library();
        let mut view = AnswerView {
            answer: request.answer.chars().take(LONGEST_ECHO).collect(),
            ..AnswerView::default()
        };
        let open = self.questions().find(request.quiz_id.as_deref());
        let marked = open
            .map(|open| {
                Ok::<_, crate::fault::Fault>((mark(&library, &open.subject, &request.answer, host)?, open))
            })
            .transpose()?;
        // Closing is what claims the question, so of two answers at once only one is recorded.
        let stays_open =
            |marking: &Marking| marking.awaits_verdict || marking.ungraded == Some(NonAnswer::Asked);
        match marked.filter(|(marking, open)| stays_open(marking) || self.questions().close(&open.quiz_id)) {
            Some((marking, open)) if !marking.awaits_verdict && marking.ungraded.is_none() => {
                view.correct = marking.correct;
                self.record_answer(&library, &open, &mut view)
                    .inspect_err(|_| self.questions().put_back(open.clone()))?;
                (view.quiz_id, view.detail.marking) = (Some(open.quiz_id), Some(marking));
                self.home.narrate("speech/answer.md", &view);
            }
            unrecorded => {
                view.player = Player::of(&library, &*self.home.store.profile()?);
                (view.detail.marking, view.quiz_id) =
                    unrecorded.map(|(marking, open)| (marking, open.quiz_id)).unzip();
            }
        }
        view.detail.still_open = self.questions().ids();
        Ok(view)
    }

    fn record_answer(&self, library: &Library, open: &Open, view: &mut AnswerView) -> Result<()> {
        let now = clock::now();
        let seconds = u64::try_from((now.at.0 - open.asked_at.at.0).num_seconds()).unwrap_or(0);
        let correct = view.correct;
        let (action, lesson_due) = match &open.subject {
            Subject::Question { asked, bin, review } => {
                let question = QuestionRef { id: asked.id.clone(), text: asked.question.clone() };
                (
                    Action::Answer(Answer { question, bin: bin.clone(), review: *review, correct, seconds }),
                    None,
                )
            }
            Subject::Command { bin, .. } => {
                (Action::Recall(Recall { bin: bin.clone(), correct, seconds }), None)
            }
            Subject::Lesson { id, title, asked, .. } => {
                let self_graded = asked.is_none();
                let graded = self
                    .home
                    .coach
                    .reviews
                    .grade(id, correct, self_graded, seconds, now)?
                    .ok_or_else(|| fault!("tutor.lesson_gone", id = id))?;
                view.detail.confidence =
                    graded.confidence.map(|(before, after)| (graded.topic.clone(), before, after));
                let label = asked.as_ref().map_or(title, |asked| &asked.question).clone();
                let (due, missed_before, max_per_day) =
                    (graded.was_due, graded.missed_before, graded.max_per_day);
                let review = CoachReview { label, correct, self_graded, due, missed_before, max_per_day };
                (Action::CoachReview(review), Some(crate::sys::clock::Time(graded.due_at)))
            }
        };
        let receipt = self.home.record(library, now, &[action])?;
        let award = receipt.awards.first().cloned().unwrap_or_default();
        let due = lesson_due.or(award.next_review_at);
        view.xp_awarded = award.xp;
        view.next_review_in = due.map(|due| due.to_string());
        view.player = Player::of(library, &receipt.profile);
        view.detail.minutes_to_review = due.map(|due| minutes_until(due, now));
        (view.detail.news, view.detail.award) = (News::of(&receipt, now), award);
        Ok(())
    }
}

pub fn minutes_until(time: crate::sys::clock::Time, now: Now) -> i64 {
    ((time.0 - now.at.0).num_seconds().max(0) + 30) / 60
}

fn mark(library: &Library, subject: &Subject, reply: &str, host: &dyn Host) -> Result<Marking> {
    let is_choice = subject
        .asked()
        .is_some_and(|asked| asked.source().choices().any(|it| it.eq_ignore_ascii_case(reply.trim())));
    if let Some(ungraded) = grading::non_answer_to(library, subject.asked(), reply).filter(|_| !is_choice) {
        return Ok(Marking { ungraded: Some(ungraded), ..Marking::default() });
    }
    Ok(match subject {
        Subject::Question { asked, .. } | Subject::Lesson { asked: Some(asked), .. } => {
            mark_question(library, asked, reply, host)?
        }
        Subject::Command { bin, line, ran, .. } => Marking {
            ran: *ran,
            correct: grading::recalls(library, bin, line, reply),
            line: Some(line.clone()),
            ..Marking::default()
        },
        Subject::Lesson { summary, .. } => {
            let words = builtin::one::<Tutoring>();
            let reply = reply.trim().trim_end_matches(['.', '!']).to_lowercase();
            let correct = words.remembered.contains(&reply);
            let awaits_verdict = !correct && !words.forgotten.contains(&reply);
            Marking {
                correct,
                awaits_verdict,
                self_graded: true,
                summary: Some(summary.clone()),
                ..Marking::default()
            }
        }
    })
}

/// The host's model may accept prose that the grader did not. It can never reject.
fn mark_question(library: &Library, asked: &Asked, reply: &str, host: &dyn Host) -> Result<Marking> {
    let grade = grading::grade(library, asked, reply);
    let mut opinion = None;
    if grade.prose && reply.trim().chars().count() >= SHORTEST_PROSE && host.can_sample() {
        let facts = json!({"asked": asked, "answer": asked.answer(), "explanation": asked.source().explanation, "reply": reply});
        let given = host.sample(&cards::render("prompts/grade-answer.md", &facts)?, TIME_TO_GRADE)?;
        opinion = given.and_then(|text| object_in::<Opinion>(&text)).filter(|opinion| opinion.correct);
    }
    Ok(Marking {
        correct: grade.correct || opinion.is_some(),
        letter: asked.answer_letter(),
        right_answer: Some(asked.answer()),
        why_wrong: grade.why,
        explanation: Some(asked.source().explanation.clone()),
        second_opinion: opinion.map(|opinion| opinion.reason.chars().take(300).collect()),
        ..Marking::default()
    })
}

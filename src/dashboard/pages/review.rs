//! Review. Questions are asked one at a time, because the time that an answer takes moves its schedule.

use serde_json::json;

use crate::dashboard::app::App;
use crate::dashboard::reply::Reply;
use crate::dashboard::request::PageRequest;
use crate::fault::Result;
use crate::teach::grading;
use crate::tutor::{AnswerRequest, ReviewRequest, Unattended};

pub fn page(app: &App, _: &PageRequest) -> Result<Reply> {
    Ok(Reply::Page("pages/review.html", json!({"waiting": app.tutor.reviews.waiting()?})))
}

pub fn act(app: &App, ask: &PageRequest) -> Result<Reply> {
    let outcome = match ask.text("do") {
        "ask" => {
            let review = app.tutor.reviews.start(&ReviewRequest { limit: 1, include_commands: true })?;
            json!({"question": review.asked.first(), "answer": null})
        }
        "answer" => {
            let quiz_id = Some(ask.required("quiz_id")?);
            let question = app.tutor.quiz.open_question(ask.text("quiz_id"));
            let answer = if ask.fields.contains_key("give_up") { "" } else { ask.text("answer") };
            if grading::non_answer(answer).is_some() {
                let outcome = json!({"question": question, "answer": null, "ungraded": true});
                return Ok(Reply::Done { to: "/review".into(), outcome });
            }
            let request = AnswerRequest { answer: answer.to_owned(), quiz_id };
            json!({"question": question, "answer": app.tutor.quiz.answer(&request, &Unattended)?})
        }
        _ => return Err(ask.wrong("do")),
    };
    Ok(Reply::Done { to: "/review".into(), outcome })
}

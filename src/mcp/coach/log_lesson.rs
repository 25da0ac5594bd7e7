//! `log_lesson`, with its review question in any of the forms that models send.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::bundle::schema::common::Named;
use crate::bundle::schema::rubric::Written;
use crate::cards;
use crate::coach::lessons::{Feedback, Lesson, NewLesson};
use crate::fault::Result;
use crate::mcp::area::{Call, Reply};

#[derive(Serialize, JsonSchema)]
pub struct Logged {
    #[serde(flatten)]
    lesson: Lesson,
    reply_check: String,
}

pub fn call(call: &Call) -> Result<Reply> {
    let coach = super::coach(call.app);
    let mut new = NewLesson { question: question(&call.arguments), ..call.arguments()? };
    new.check()?;
    if new.feedback.is_none()
        && call.client.can_elicit()
        && coach.preferences.get()?.inline_feedback == Some(true)
    {
        new.feedback = ask_feedback(call)?;
    }
    let lesson = coach.lessons.log(new)?;
    let reply_check = cards::render("coach/reply-check.txt", &lesson)?.trim_end().to_owned();
    let mut logged = json!(Logged { lesson, reply_check: reply_check.clone() });
    let structured = Some(logged.clone());
    // The model wrote the body a moment ago, and the structure has it too.
    logged.as_object_mut().map(|fields| ["body", "reply_check"].map(|key| fields.shift_remove(key)));
    Ok(Reply { texts: vec![reply_check, logged.to_string()], structured, brief: None })
}

/// The form comes before the card, so it shows what the lesson is about.
fn ask_feedback(call: &Call) -> Result<Option<Feedback>> {
    let message = cards::render("coach/ask-feedback.txt", &call.arguments)?;
    let field = json!({"type": "string", "enum": ["know", "understood", "dont_know", "skip"]});
    let schema = json!({"type": "object", "properties": {"feedback": field}, "required": ["feedback"]});
    let form = call.client.elicit(message.trim_end(), &schema)?;
    Ok(form.and_then(|form| Feedback::parse(form.get("feedback")?.as_str()?)))
}

/// Four flat arguments, or an object (or its JSON) in `question`. A missing part is left blank,
/// for validation to name.
fn question(arguments: &Map<String, Value>) -> Option<Written> {
    let nested = arguments.get("question").map(unwrapped).unwrap_or_default();
    let part = |key: &str| nested.get(key).or(arguments.get(key).filter(|flat| !flat.is_object()));
    let text = |key| part(key).map(plain).unwrap_or_default();
    let choices = part("choices").map(unwrapped).unwrap_or_default();
    let choices: Vec<String> = choices.as_array().into_iter().flatten().map(plain).collect();
    let answer = part("answer").and_then(|answer| chosen(answer, &choices)).unwrap_or_else(|| text("answer"));
    let is_nested = nested.as_object().is_some_and(|parts| !parts.is_empty());
    let question =
        if is_nested { nested.get("question").map(plain).unwrap_or_default() } else { text("question") };
    let written = Written { question, choices, answer, explanation: text("explanation") };
    let is_blank =
        [&written.question, &written.answer, &written.explanation].iter().all(|part| part.trim().is_empty());
    (is_nested || !is_blank || !written.choices.is_empty()).then_some(written)
}

/// The choice that an index from 0 stands for. Text that is itself a choice is never an index.
fn chosen(answer: &Value, choices: &[String]) -> Option<String> {
    let index = match answer {
        Value::String(text) if choices.iter().any(|choice| choice.trim() == text.trim()) => return None,
        other => plain(other).trim().parse::<usize>().ok()?,
    };
    choices.get(index).cloned()
}

/// What a string holds as JSON, or else the value itself.
fn unwrapped(value: &Value) -> Value {
    value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| value.clone())
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    }
}

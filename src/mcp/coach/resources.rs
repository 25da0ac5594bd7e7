//! `devcoach://`. A read that fails is still content: `{"error": ...}`.

use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde_json::json;

use crate::coach::Coach;
use crate::coach::lessons::Lesson;
use crate::fault::{Result, fault};
use crate::mcp::area::App;

pub fn read(app: &App, uri: &str) -> Option<Result<String>> {
    let coach = super::coach(app);
    let content = match uri.strip_prefix("devcoach://")? {
        "briefing" => as_json(coach.summaries.briefing()),
        "onboarding" => as_json(coach.onboarder.survey()),
        "profile" => as_json(coach.topics.profile()),
        "settings" => as_json(coach.preferences.get()),
        "notebook" => coach.db.notes(),
        "lessons/recent" => as_json(coach.lessons.recent()),
        "stats" => as_json(coach.summaries.stats()),
        "taught-topics" => as_json(coach.lessons.taught_topics()),
        "rate-limit" => as_json(coach.summaries.rate_limit()),
        "context" => as_json(coach.summaries.context()),
        other => as_json(lesson(&coach, other.strip_prefix("lessons/")?)),
    };
    Some(Ok(content.unwrap_or_else(|fault| json!({"error": fault.to_string()}).to_string())))
}

fn as_json(view: Result<impl Serialize>) -> Result<String> {
    Ok(serde_json::to_string(&view?).unwrap_or_default())
}

/// An id that holds a `%` is also found when the client did not encode it.
fn lesson(coach: &Coach, encoded: &str) -> Result<Lesson> {
    let id = percent_decode_str(encoded).decode_utf8_lossy();
    match coach.lessons.get(&id)? {
        Some(lesson) => Ok(lesson),
        None => {
            coach.lessons.get(encoded)?.ok_or_else(|| fault!("coach.unknown", what = "lesson", name = id))
        }
    }
}

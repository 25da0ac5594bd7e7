//! Each tool reads its arguments, calls one use case and returns the result as it is.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::bundle::schema::common::Named;
use crate::cards;
use crate::coach::lessons::{Feedback, Listing};
use crate::coach::onboarding::{DeepScan, Onboarding};
use crate::coach::settings::Settings;
use crate::coach::sharing::{Received, Share};
use crate::coach::topics::Profile;
use crate::coach::{Briefing, Coach};
use crate::fault::{Result, fault};
use crate::mcp::area::{Call, Reply, Tool};
use crate::mcp::coach::log_lesson;
use crate::mcp::output_schema::of;
use crate::screen::mask_prose;

const fn plain(name: &'static str, call: fn(&Call) -> Result<Reply>) -> Tool {
    Tool { name, output: None, call }
}

const fn structured(name: &'static str, schema: fn() -> Value, call: fn(&Call) -> Result<Reply>) -> Tool {
    Tool { name, output: Some(schema), call }
}

pub const ALL: &[Tool] = &[
    structured("get_briefing", of::<Briefing>, |call| {
        Ok(Reply::structured(&coach(call).summaries.briefing()?))
    }),
    structured("get_onboarding", of::<Onboarding>, |call| {
        Ok(Reply::structured(&coach(call).onboarder.survey()?))
    }),
    structured("get_profile", of::<Profile>, |call| Ok(Reply::structured(&coach(call).topics.profile()?))),
    structured("log_lesson", of::<log_lesson::Logged>, log_lesson::call),
    plain("skip_lesson", |call| {
        coach(call).cues.skip_lesson(text(call, "reason"))?;
        Ok(Reply::text(cards::render("coach/skipped.txt", &())?.trim_end()))
    }),
    plain("get_lessons", |call| {
        let limit = u32::try_from(typed::<i64>(call, "limit")?).ok().filter(|limit| *limit > 0);
        Ok(Reply::json(
            &coach(call).lessons.list(&call.arguments()?, Listing { limit, ..Listing::default() })?,
        ))
    }),
    plain("star_lesson", |call| {
        Ok(Reply::json(&coach(call).lessons.star(text(call, "lesson_id"), typed(call, "starred")?)?))
    }),
    plain("delete_lesson", |call| Ok(Reply::json(&coach(call).lessons.delete(text(call, "lesson_id"))?))),
    plain("submit_feedback", |call| {
        let feedback = Feedback::parse(text(call, "feedback"));
        Ok(Reply::json(&coach(call).lessons.submit_feedback(text(call, "lesson_id"), feedback)?))
    }),
    structured("share_lesson", of::<Share>, |call| {
        Ok(Reply::structured(&coach(call).sharing.share(&call.arguments()?)?))
    }),
    structured("import_lesson", of::<Received>, |call| {
        Ok(Reply::structured(&coach(call).sharing.import(text(call, "payload"))?))
    }),
    plain("update_knowledge", |call| {
        Ok(Reply::json(&coach(call).topics.update_knowledge(text(call, "topic"), typed(call, "delta")?)?))
    }),
    plain("add_topic", |call| {
        coach(call).topics.add(text(call, "topic"), typed(call, "confidence")?, Some(text(call, "group")))?;
        Ok(Reply::json(&true))
    }),
    plain("remove_topic", |call| Ok(Reply::json(&coach(call).topics.remove(text(call, "topic"))?))),
    plain("add_group", |call| coach(call).topics.add_group(text(call, "name")).map(|()| Reply::json(&true))),
    plain("remove_group", |call| Ok(Reply::json(&coach(call).topics.remove_group(text(call, "name"))?))),
    plain("write_notebook", |call| {
        let version = coach(call).db.write_notes(&mask_prose(text(call, "notes")), text(call, "version"))?;
        Ok(Reply::json(&serde_json::json!({"notebook_version": version})))
    }),
    structured("update_settings", of::<Settings>, |call| {
        Ok(Reply::structured(&coach(call).preferences.update(&[(text(call, "key"), text(call, "value"))])?))
    }),
    structured("complete_onboarding", of::<Profile>, |call| {
        let groups = typed::<Option<_>>(call, "groups")?.unwrap_or_default();
        Ok(Reply::structured(&coach(call).onboarder.complete(&typed(call, "topics")?, &groups)?))
    }),
    structured("preview_deep_scan", of::<DeepScan>, |call| {
        Ok(Reply::structured(&coach(call).onboarder.preview_deep_scan(typed(call, "months")?)?))
    }),
];

fn coach(call: &Call) -> Coach {
    super::coach(call.app)
}

/// Empty if it was left out.
fn text<'a>(call: &'a Call, name: &str) -> &'a str {
    call.arguments.get(name).and_then(Value::as_str).unwrap_or_default()
}

fn typed<T: DeserializeOwned>(call: &Call, name: &str) -> Result<T> {
    let value = call.arguments.get(name).unwrap_or(&Value::Null);
    T::deserialize(value).map_err(|error| fault!("mcp.arguments", cause = format!("`{name}`: {error}")))
}

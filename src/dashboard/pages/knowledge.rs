//! Knowledge: topics and their groups.

use std::collections::BTreeMap;

use serde_json::json;

use crate::coach::topics::editing::TopicEdit;
use crate::coach::topics::{STARTING, Topic, UNGROUPED};
use crate::dashboard::app::App;
use crate::dashboard::reply::Reply;
use crate::dashboard::request::{PageRequest, missing};
use crate::fault::Result;

pub fn page(app: &App, _: &PageRequest) -> Result<Reply> {
    let profile = app.coach.topics.profile()?;
    let mut unplaced: BTreeMap<&str, &Topic> =
        profile.knowledge.iter().map(|topic| (topic.topic.as_str(), topic)).collect();
    let mut groups = Vec::new();
    for group in &profile.groups {
        let topics: Vec<_> = group.topics.iter().filter_map(|name| unplaced.remove(name.as_str())).collect();
        groups.push(json!({"name": group.name, "topics": topics}));
    }
    let view = json!({
        "groups": groups,
        "ungrouped": {"name": UNGROUPED, "topics": unplaced.into_values().collect::<Vec<_>>()},
        "topics": profile.knowledge.len(),
        "stats": app.coach.summaries.stats()?,
        "rate": app.coach.summaries.rate_limit()?,
    });
    Ok(Reply::Page("pages/knowledge.html", view))
}

pub fn edit(app: &App, ask: &PageRequest) -> Result<Reply> {
    let (coach, topic, group) = (&app.coach, ask.text("topic"), ask.text("group"));
    let sent = |field: &str| ask.fields.get(field).map(String::as_str);
    let change = |edit: TopicEdit| coach.topics.edit(topic, edit)?.ok_or_else(|| missing("topic", topic));
    let (mut said, name) = (ask.text("do"), sent("name"));
    let mut confidence = ask.optional("confidence")?.unwrap_or(STARTING);
    match said {
        "add_topic" => {
            if let Some(known) = coach.topics.start(topic, confidence, group)? {
                (said, confidence) = ("topic_exists", known);
            }
        }
        "save_topic" => {
            let (set, group) = (ask.optional("confidence")?, sent("group"));
            confidence = change(TopicEdit { name, confidence: set, group, step: None })?;
        }
        "raise" => confidence = change(TopicEdit { step: Some(1), ..TopicEdit::default() })?,
        "lower" => confidence = change(TopicEdit { step: Some(-1), ..TopicEdit::default() })?,
        "remove_topic" => _ = coach.topics.remove(topic)?,
        "add_group" => coach.topics.add_group(group)?,
        "rename_group" => {
            if !coach.topics.rename_group(group, name.unwrap_or(group))? {
                return Err(missing("group", group));
            }
        }
        "remove_group" => _ = coach.topics.remove_group(group)?,
        _ => return Err(ask.wrong("do")),
    }
    let facts =
        json!({"topic": topic, "group": group, "name": name.map(str::trim), "confidence": confidence});
    Reply::done("/knowledge", said, facts)
}

//! `miyagi coach setup`: onboarding with no model. Nothing is saved until every question is answered.

use std::io::{self, BufRead, Read};

use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::cards::filters;
use crate::cli::coach::Desk;
use crate::cli::out;
use crate::coach::knowledge::{HIGHEST, STARTING};
use crate::coach::{full_path, settings};
use crate::fault::{Result, fault};

const LONGEST_REPLY: u64 = 8192;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Automatic,
    Guided,
    Import,
}

pub fn run(desk: &Desk) -> Result<()> {
    let coach = &desk.coach;
    let found = coach.onboarding()?;
    found.notice.iter().for_each(|notice| out::warn(&filters::visible(notice)));
    let way = ask(json!({"ask": "way", "found": found}), |reply| match reply.to_lowercase().as_str() {
        "" | "1" | "automatic" => Some(Way::Automatic),
        "2" | "guided" => Some(Way::Guided),
        "3" | "import" => Some(Way::Import),
        _ => None,
    })?;
    if way == Way::Import {
        let file = ask(json!({"ask": "file"}), |reply| full_path(reply))?;
        return desk.show("restored", &coach.restore_from(&file)?);
    }
    // What the learner has already is kept, unless they change it here.
    let profile = coach.profile()?;
    let mut topics: IndexMap<_, _> =
        profile.knowledge.into_iter().map(|each| (each.topic, each.confidence)).collect();
    let offered = match way {
        Way::Automatic => Vec::from_iter(found.detected_stack),
        _ => Vec::from_iter(found.default_topics),
    };
    for (topic, score) in offered {
        let suggested = topics.get(&topic).copied().unwrap_or(score.into());
        match confidence(&topic, suggested)? {
            Some(confidence) => topics.insert(topic, confidence),
            None => topics.shift_remove(&topic),
        };
    }
    while let Some(topic) =
        ask(json!({"ask": "more"}), |reply| Some((!reply.is_empty()).then(|| reply.to_owned())))?
    {
        topics.extend(confidence(&topic, STARTING)?.map(|score| (topic, score)));
    }
    let current = coach.settings()?;
    let per_day = setting("max_per_day", current.max_per_day)?;
    let gap = setting("min_gap_minutes", current.min_gap_minutes)?;
    let groups: IndexMap<_, _> = profile.groups.into_iter().map(|group| (group.name, group.topics)).collect();
    coach.complete_onboarding(&topics, &groups)?;
    // Onboarding drops a group that has no topics.
    groups.keys().try_for_each(|group| coach.add_group(group))?;
    coach.update_settings(&[("max_per_day", &per_day), ("min_gap_minutes", &gap)])?;
    desk.show("profile", &coach.profile()?)
}

/// `None` leaves the topic out.
fn confidence(topic: &str, suggested: i64) -> Result<Option<i64>> {
    ask(json!({"ask": "confidence", "topic": topic, "suggested": suggested}), |reply| match reply {
        "" => Some(Some(suggested)),
        "-" => Some(None),
        number => number.parse().ok().filter(|number| (0..=HIGHEST).contains(number)).map(Some),
    })
}

fn setting(key: &str, current: u32) -> Result<String> {
    ask(json!({"ask": key, "suggested": current}), |reply| match reply {
        "" => Some(current.to_string()),
        value => settings::stored_form(key, value).ok(),
    })
}

/// Puts a question until `read` accepts the reply.
fn ask<T>(question: Value, read: impl Fn(&str) -> Option<T>) -> Result<T> {
    loop {
        out::warn(&out::text("coach/wizard.txt", &question)?);
        let mut reply = String::new();
        if !matches!(io::stdin().lock().take(LONGEST_REPLY).read_line(&mut reply), Ok(1..)) {
            return Err(fault!("coach.unfinished"));
        }
        if let Some(answer) = read(reply.trim()) {
            return Ok(answer);
        }
    }
}

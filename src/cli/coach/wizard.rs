//! `miyagi coach setup`: onboarding with no model. Nothing is saved until every question is answered.

use std::io::{self, BufRead, Read};

use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::cli::coach::CoachCli;
use crate::coach::settings;
use crate::coach::topics::{HIGHEST, STARTING};
use crate::fault::{Result, fault};
use crate::sys::paths::full_path;
use crate::sys::text;
use crate::terminal;

const LONGEST_REPLY: u64 = 8192;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Automatic,
    Guided,
    Import,
}

pub fn run(cli: &CoachCli) -> Result<()> {
    let coach = &cli.coach;
    let found = coach.onboarder.survey()?;
    found.notice.iter().for_each(|notice| terminal::warn(&text::visible(notice)));
    let way = ask(json!({"ask": "way", "found": found}), |reply| match reply.to_lowercase().as_str() {
        "" | "1" | "automatic" => Some(Way::Automatic),
        "2" | "guided" => Some(Way::Guided),
        "3" | "import" => Some(Way::Import),
        _ => None,
    })?;
    if way == Way::Import {
        let file = ask(json!({"ask": "file"}), |reply| full_path(reply))?;
        return cli.show("coach/cards/restored.md", &coach.transfer.restore_from(&file)?);
    }
    // What the learner has already is kept, unless they change it here.
    let profile = coach.topics.profile()?;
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
    let current = coach.preferences.get()?;
    let per_day = setting("max_per_day", current.max_per_day)?;
    let gap = setting("min_gap_minutes", current.min_gap_minutes)?;
    let groups: IndexMap<_, _> = profile.groups.into_iter().map(|group| (group.name, group.topics)).collect();
    coach.onboarder.complete(&topics, &groups)?;
    // Onboarding drops a group that has no topics.
    groups.keys().try_for_each(|group| coach.topics.add_group(group))?;
    coach.preferences.update(&[("max_per_day", &per_day), ("min_gap_minutes", &gap)])?;
    cli.show("coach/cards/profile.md", &coach.topics.profile()?)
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
        terminal::warn(&terminal::text("coach/wizard.txt", &question)?);
        let mut reply = String::new();
        if !matches!(io::stdin().lock().take(LONGEST_REPLY).read_line(&mut reply), Ok(1..)) {
            return Err(fault!("coach.unfinished"));
        }
        if let Some(answer) = read(reply.trim()) {
            return Ok(answer);
        }
    }
}

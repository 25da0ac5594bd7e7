//! From the coach to the tutor: what is due, and where a weak topic can be practised.

use rusqlite::Connection;
use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::builtin;
use crate::bundle::schema::coach::Stack;
use crate::bundle::schema::common::{Category, fold};
use crate::bundle::schema::track::Track;
use crate::coach::topics::{Profile, Topic};
use crate::coach::{reviews, time};
use crate::fault::Result;

/// A topic is weak at or below this confidence, which is one less than a new topic starts with.
pub const WEAK_UP_TO: i64 = 4;
const SHOWN: u32 = 5;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Practice {
    pub due_reviews: u32,
    /// The first few.
    pub due_lessons: Vec<DueLesson>,
    /// The weakest first. A topic that no track trains is left out.
    pub weak_topics: Vec<Exercise>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct DueLesson {
    pub lesson_id: String,
    pub topic: String,
}

/// `category`, `track` and `step` are what `set_active_roadmap` needs.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Exercise {
    pub topic: String,
    pub confidence: i64,
    pub category: Category,
    pub track: String,
    pub step: usize,
    pub step_topic: String,
}

pub fn suggest(db: &Connection, profile: &Profile) -> Result<Practice> {
    let now = time::now();
    let mut weak: Vec<&Topic> =
        profile.knowledge.iter().filter(|topic| topic.confidence <= WEAK_UP_TO).collect();
    weak.sort_by_key(|topic| topic.confidence);
    let due = reviews::due(db, now, SHOWN)?.into_iter();
    Ok(Practice {
        due_reviews: reviews::counts(db, now)?.due,
        due_lessons: due
            .map(|review| DueLesson { lesson_id: review.lesson_id, topic: review.topic })
            .collect(),
        weak_topics: weak.into_iter().filter_map(exercise).take(SHOWN as usize).collect(),
    })
}

/// The step that names the topic, or else the start of a track that does; the earliest track of several.
fn exercise(topic: &Topic) -> Option<Exercise> {
    let synonyms = &builtin::one::<Stack>().synonyms;
    let usual = |name: &str| {
        let name = fold(name);
        synonyms.get(&name).map_or(name, |usual| fold(usual))
    };
    let wanted = usual(&topic.topic);
    let names_it = |trains: &[String]| trains.iter().any(|name| usual(name) == wanted);
    let candidates = builtin::all::<Track>().filter_map(|track| {
        let step = track.steps.iter().position(|step| names_it(&step.trains));
        let whole = names_it(&track.trains);
        (whole || step.is_some()).then_some(((!whole, step.is_none(), track.order), track, step.unwrap_or(0)))
    });
    let (_, track, at) = candidates.min_by_key(|(rank, ..)| *rank)?;
    Some(Exercise {
        topic: topic.topic.clone(),
        confidence: topic.confidence,
        category: track.category.clone(),
        track: track.name.clone(),
        step: at + 1,
        step_topic: track.steps.get(at)?.topic.clone(),
    })
}

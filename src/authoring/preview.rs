//! All that a pack holds beside its tracks' steps, as cards for its author. Nothing is run.

use serde_json::{Value, json};

use crate::authoring::listing;
use crate::bundle::document::Document;
use crate::bundle::schema::common::Level;
use crate::bundle::schema::diagnosis::ErrorRules;
use crate::bundle::schema::drill::Drills;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::scoring::Badges;
use crate::bundle::schema::screen::Dangers;
use crate::bundle::schema::skill::Skills;
use crate::bundle::{Library, Loaded, Origin};
use crate::cards;
use crate::fault::Result;
use crate::learner::Scale;
use crate::practice::{LoadedTrack, Source};
use crate::screen::Surroundings;
use crate::teach::diagnose::{Failure, diagnose};
use crate::tutor::sample_cards;

fn own<T: Document>(library: &Library, origin: &Origin) -> Vec<Loaded<T>> {
    library.all::<T>().into_iter().filter(|it| it.origin() == *origin).collect()
}

fn values<T: Document>(library: &Library, origin: &Origin) -> Vec<Value> {
    own::<T>(library, origin).iter().map(|it| json!(**it)).collect()
}

/// Each rule's first example, and its diagnosis where that needs no files.
fn error_rules(library: &Library, origin: &Origin) -> Vec<Value> {
    let surroundings = Surroundings { cwd: "/preview/project".into(), ..Surroundings::default() };
    let files = own::<ErrorRules>(library, origin);
    let shown = files.iter().flat_map(|file| &file.rules).filter_map(|rule| {
        let seen = rule.seen.first()?;
        let failure = Failure {
            command: &seen.command,
            stderr: &seen.output,
            exit_code: seen.exit,
            ..Failure::default()
        };
        let found =
            Some(diagnose(library, &failure, &surroundings)).filter(|it| it.rule.as_ref() == Some(&rule.id));
        Some(json!({"rule": rule, "seen": seen, "diagnosis": found}))
    });
    shown.collect()
}

/// Nothing for a track that is in no pack.
pub fn rest_of_pack(library: &Library, track: &LoadedTrack, level: Level) -> Result<Vec<String>> {
    let Source::Pack(folder) = &track.source else { return Ok(Vec::new()) };
    let (origin, mut shown) = (Origin::Pack(folder.clone()), Vec::new());
    for lesson in own::<Lesson>(library, &origin) {
        shown.extend(sample_cards::lesson_cards(library, &lesson, level)?);
    }
    for drill in own::<Drills>(library, &origin).iter().flat_map(|file| &file.0) {
        shown.push(cards::render("authoring/drill.md", &listing::drill(library, &drill.id, 1)?)?);
    }
    let scale = Scale::of_track(library, track.key());
    let is_scored =
        library.style_of(&origin).is_some_and(|it| it.files.keys().any(|path| path.starts_with("rules/")));
    let ranks = [0, 250, 1000].into_iter().map(|xp| Ok((xp, scale.rank(xp)?)));
    let belts = [0, 10, 100].into_iter().map(|solid| Ok((solid, scale.belt(solid)?)));
    let view = json!({
        "skills": values::<Skills>(library, &origin),
        "errors": error_rules(library, &origin),
        "dangers": values::<Dangers>(library, &origin),
        "badges": values::<Badges>(library, &origin),
        "is_scored": is_scored,
        "rewards": (0..4).map(|hints| scale.checkpoint_reward(hints)).collect::<Result<Vec<_>>>()?,
        "ranks": ranks.collect::<Result<Vec<_>>>()?,
        "belts": belts.collect::<Result<Vec<_>>>()?,
    });
    shown.extend(Some(cards::render("authoring/rest.md", &view)?).filter(|card| !card.trim().is_empty()));
    Ok(shown)
}

//! What a pack must ask consent for, less what was agreed to in its earlier version.

use std::path::Path;

use serde::Serialize;
use serde_json::json;

use crate::bundle::builtin;
use crate::bundle::compile::Compiled;
use crate::bundle::schema::drill::{Drill, Drills};
use crate::bundle::schema::track::{Step, Track};
use crate::practice::reach::Setup;
use crate::practice::{Source, consent};

#[derive(Serialize)]
pub struct TrackSetup {
    pub track: String,
    pub setup: Vec<Setup>,
}

impl TrackSetup {
    pub fn awaited(home: &Path, source: &Source, track: &Track) -> Option<Self> {
        (!consent::is_given(home, source, track))
            .then(|| Self { track: track.name.clone(), setup: of_track(track, source) })
    }
}

fn tracks(compiled: &Compiled) -> impl Iterator<Item = Track> {
    compiled.documents().into_iter().map(|(_, track)| track)
}

fn drills(compiled: &Compiled) -> impl Iterator<Item = Drill> {
    compiled.documents::<Drills>().into_iter().flat_map(|(_, file)| file.0)
}

/// A generated track is shown step by step and without its story, which cannot become a command.
fn of_track(track: &Track, source: &Source) -> Vec<Setup> {
    if !track.is_generated() {
        return consent::asked(track, source);
    }
    let part = |step: &str, value| Setup {
        step: step.to_owned(),
        kind: "generated",
        path: None,
        text: consent::whole_text(value),
    };
    let Track { values, env, path, files, replay, .. } = track;
    let top = json!({"let": values, "env": env, "path": path, "files": files, "replay": replay});
    let bare =
        |step: &Step| json!(Step { topic: String::new(), note: None, challenge: None, ..step.clone() });
    [part("", top)].into_iter().chain(track.steps.iter().map(|step| part(&step.id, bare(step)))).collect()
}

fn of_drill(drill: &Drill) -> Setup {
    let [goal, nudge, tool] = Default::default();
    let text = consent::drill_text(&Drill { goal, nudge, tool, ..drill.clone() });
    Setup { step: String::new(), kind: "drill", path: None, text }
}

/// The drills that `miyagi new` writes. Unchanged, they are miyagi's own content.
fn scaffold_drills() -> impl Iterator<Item = Drill> {
    let files =
        builtin::paths_under("templates/scaffold/content/drills").into_iter().filter_map(builtin::source);
    files.filter_map(|text| serde_yaml::from_str::<Vec<Drill>>(text).ok()).flatten()
}

/// All that the pack in `folder` runs unasked, and that has the user's consent.
pub fn agreed(home: &Path, folder: &Path, compiled: &Compiled) -> Vec<Setup> {
    let source = Source::Pack(folder.to_owned());
    let tracks = tracks(compiled).filter(|track| consent::is_given(home, &source, track));
    let drills = drills(compiled).filter(|drill| consent::is_given_to_drill(home, folder, drill));
    tracks.flat_map(|track| of_track(&track, &source)).chain(drills.map(|drill| of_drill(&drill))).collect()
}

/// All that it runs unasked, and that has no consent as the pack in `folder`.
pub fn awaited(home: &Path, folder: &Path, compiled: &Compiled) -> Vec<TrackSetup> {
    let source = Source::Pack(folder.to_owned());
    let drills = drills(compiled).filter(|drill| !consent::is_given_to_drill(home, folder, drill));
    let drills = drills.map(|drill| TrackSetup { setup: vec![of_drill(&drill)], track: drill.id });
    tracks(compiled).filter_map(|track| TrackSetup::awaited(home, &source, &track)).chain(drills).collect()
}

/// Drops what is the same as something `agreed` to.
pub fn keep_changed(awaited: &mut Vec<TrackSetup>, mut agreed: Vec<Setup>) {
    agreed.extend(scaffold_drills().map(|drill| of_drill(&drill)));
    let is_agreed = |new: &Setup| {
        agreed.iter().any(|old| (old.kind, &old.path, &old.text) == (new.kind, &new.path, &new.text))
    };
    awaited.iter_mut().for_each(|each| each.setup.retain(|entry| !is_agreed(entry)));
    awaited.retain(|each| !each.setup.is_empty());
}

/// What to record once the user has agreed.
pub fn hashes(folder: &Path, compiled: &Compiled) -> Vec<String> {
    let of_tracks =
        tracks(compiled).filter_map(|track| consent::hash(&track, &Source::Pack(folder.to_owned())));
    of_tracks
        .chain(drills(compiled).map(|drill| consent::digest(consent::drill_text(&drill).as_bytes())))
        .collect()
}

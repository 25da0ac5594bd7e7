//! A generated track as one learner gets it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use serde_json::json;

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::track::Track;
use crate::fault::{Result, fault};
use crate::practice::generate::{Generator, mixed};
use crate::practice::{LoadedTrack, folder};
use crate::sys::locked;

impl LoadedTrack {
    /// As the learner of this home gets it. Until it is first laid out, the seed is taken from where the home is
    /// and when the user's account was made, so that a look saves nothing.
    pub fn for_learner(self, home: &Path) -> Result<Self> {
        static BUILT_IN: Mutex<BTreeMap<(String, u64), LoadedTrack>> = Mutex::new(BTreeMap::new());
        if !self.is_generated() {
            return Ok(self);
        }
        let born = || std::env::home_dir()?.metadata().ok()?.created().ok();
        let place = || mixed(0, &format!("{:?}", (born(), home))) >> 12;
        let key = (self.name.clone(), folder::kept_seed(home, self.key()).unwrap_or_else(place));
        if let Some(made) = locked(&BUILT_IN).get(&key).filter(|_| self.is_builtin()) {
            return Ok(made.clone());
        }
        let made = self.seeded(key.1)?;
        locked(&BUILT_IN).extend(made.is_builtin().then(|| (key, made.clone())));
        Ok(made)
    }

    /// With its templates filled in, if it has any.
    pub fn seeded(self, seed: u64) -> Result<Self> {
        if !self.is_generated() {
            return Ok(self);
        }
        let broken = |cause: String| fault!("track.not_generated", track = self.name, cause = cause);
        let track = fill(&self, seed).map_err(broken)?;
        // A path that a template makes must stay inside practice, like any other.
        let mut report = Report::default();
        if !self.is_builtin() {
            track.check(&mut report);
        }
        report.problems.pop().map_or_else(|| Ok(self.generated(track, seed)), |it| Err(broken(it.message)))
    }
}

/// Each step draws by itself, so that a change to one leaves the others' data as it was.
fn fill(track: &Track, seed: u64) -> Result<Track, String> {
    let part = |name: &str, values, mut texts: serde_json::Value| {
        let mut generator = Generator::new(mixed(seed, "track"))?;
        generator.define(&track.values)?;
        generator.reseed(mixed(!seed, name));
        generator.define(values)?;
        generator.fill(&mut texts).map(|()| texts)
    };
    let (mut whole, none) = (json!(track), Default::default());
    let top = json!({"files": track.files, "env": track.env});
    let mut top = part("", &none, top).map_err(|error| error.to_string())?;
    (whole["let"], whole["files"], whole["env"]) = (json!({}), top["files"].take(), top["env"].take());
    for (n, step) in track.steps.iter().enumerate() {
        whole["steps"][n]["let"] = json!({});
        let filled = part(&step.id, &step.values, whole["steps"][n].take());
        whole["steps"][n] = filled.map_err(|error| format!("{}: {error}", step.id))?;
    }
    let filled: Track = serde_json::from_value(whole).map_err(|error| error.to_string())?;
    Ok(Track { saved_as: track.saved_as.clone(), ..filled })
}

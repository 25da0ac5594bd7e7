//! The tools for authors: `new`, `check`, `list`, `pack`, `render` and `schema`.

mod guide;
mod own_content;
mod packs;
mod probes;
mod restyling;
mod roadmaps;
mod sources;
mod updates;
mod validator;
mod walk;
mod workshop;

use std::path::PathBuf;

use serde_json::Value;

use crate::support::Sandbox;

/// Writes a pack of one track, called Trial, whose other keys are `body`.
pub fn pack_of(sandbox: &Sandbox, body: &str) -> PathBuf {
    sandbox.write("project/trial/tracks/trial.yaml", format!("name: Trial\ndescription: A trial.\n{body}"));
    sandbox.project.join("trial")
}

/// The listed track with this name.
pub fn listed(sandbox: &Sandbox, name: &str) -> Option<Value> {
    let tracks = sandbox.run(&["list", "tracks", "--json"]).json();
    tracks.as_array().unwrap().iter().find(|track| track["name"] == name).cloned()
}

#[track_caller]
pub fn says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no {phrase:?} in:\n{text}"));
}

pub fn stats(sandbox: &Sandbox) -> Value {
    sandbox.mcp().call("get_user_stats", serde_json::json!({}))
}

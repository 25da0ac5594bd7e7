//! The coach's content: its instructions to the model, and how it recognises a stack.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::Report;

pub fn kinds() -> Vec<Kind> {
    vec![Kind::of::<Instructions>(), Kind::of::<Stack>()]
}

/// Served as a prompt and installed as a skill.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Instructions {
    /// The skill's name and folder.
    pub name: String,
    /// Tells a client when to load the skill.
    pub description: String,
    /// Markdown.
    pub text: String,
}

impl Document for Instructions {
    const PLACE: &'static str = "content/coach/instructions.yaml";

    fn check(&self, report: &mut Report) {
        for (key, text) in [("name", &self.name), ("description", &self.description), ("text", &self.text)] {
            report.filled(key, text);
        }
        crate::bundle::tools::check("text", &self.text, report);
    }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    /// The confidence that a detected topic is offered at, unless its marker gives one.
    pub score: u8,
    /// By topic.
    pub markers: BTreeMap<String, Marker>,
    pub manifests: Vec<Manifest>,
    /// Folders that hold other people's code, or build output.
    pub skipped: Vec<String>,
    /// Places whose folders are not projects.
    pub temporary: Vec<String>,
    /// Offered in a guided onboarding.
    pub default_topics: IndexMap<String, u8>,
    /// Another name for a topic (in lower case, with `-` between words), and the name that tracks use.
    pub synonyms: BTreeMap<String, String>,
    /// A remote's host, and its platform.
    pub platforms: BTreeMap<String, String>,
}

/// Any one of these shows the topic.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Marker {
    /// Globs for a name in a folder.
    #[serde(default)]
    pub files: Vec<String>,
    /// Relative paths.
    #[serde(default)]
    pub folders: Vec<String>,
    pub score: Option<u8>,
}

/// A file that lists dependencies.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Globs for its name.
    pub files: Vec<String>,
    /// For JSON: the objects whose keys are packages. Without them, any word outside a comment counts.
    #[serde(default)]
    pub sections: Vec<String>,
    /// A package, and its topic.
    pub packages: BTreeMap<String, String>,
}

impl Document for Stack {
    const PLACE: &'static str = "content/coach/stack.yaml";

    fn check(&self, report: &mut Report) {
        let mut score =
            |at: &str, score: u8| report.require(score <= 10, at, "a score is over 10", "lower it");
        score("score", self.score);
        for (topic, value) in &self.default_topics {
            score(&format!("default_topics.{topic}"), *value);
        }
        for (topic, marker) in &self.markers {
            score(&format!("markers.{topic}"), marker.score.unwrap_or(0));
        }
        for (topic, marker) in &self.markers {
            let can_match = !(marker.files.is_empty() && marker.folders.is_empty());
            report.require(
                can_match,
                &format!("markers.{topic}"),
                "nothing marks it",
                "add `files` or `folders`",
            );
        }
    }
}

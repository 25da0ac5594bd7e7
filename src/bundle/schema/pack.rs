//! The formats of a pack's manifest, and of the list of what a pack may restyle.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bundle::document::Document;
use crate::bundle::report::{FUNCTION, Report, TEMPLATE};
use crate::bundle::schema::common::is_slug;

/// Says which pack this is, whatever its folder is called.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Lower-case words joined by `-`. A pack with the same id is another version of this one.
    pub id: String,
    /// Any short text, such as `1.2.0`.
    pub version: String,
    /// Shown when the pack is installed.
    pub description: Option<String>,
    /// Its cards and scoring also apply to tracks that belong to no pack. A pack with no tracks need not say so.
    #[serde(default)]
    pub everywhere: bool,
}

impl Manifest {
    /// Quotes a bare version, which YAML would read as a number and so turn `1.10` into `1.1`.
    pub fn with_quoted_version(source: &str) -> String {
        let bare = regex::Regex::new(r"(?m)^version:[ \t]+([0-9.]+)([ \t]+#.*|[ \t]*)$");
        bare.map_or_else(|_| source.to_owned(), |it| it.replace(source, "version: '$1'").into_owned())
    }
}

impl Document for Manifest {
    const PLACE: &'static str = "pack.yaml";
    const IN_PACKS: bool = true;

    fn check(&self, report: &mut Report) {
        let remedy = "use up to 40 lower-case letters, digits and `-`, starting with a letter";
        report.require(is_slug(&self.id) && self.id.len() <= 40, "id", "a pack's id must be a slug", remedy);
        report.filled("version", &self.version);
        let is_short = self.version.len() <= 40 && !self.version.contains(char::is_control);
        report.require(
            is_short,
            "version",
            "the version is too long",
            "use up to 40 characters, on one line",
        );
    }
}

/// What a pack may replace. All else is miyagi's own.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Restyling {
    /// Each card, with an expression over its view. Where that is true, no pack's template is used.
    pub cards: BTreeMap<String, String>,
    /// Templates that cards include.
    pub parts: Vec<String>,
    /// Sections of `scoring.yaml`.
    pub numbers: Vec<String>,
    pub functions: Vec<Function>,
    /// What a function must give, by name.
    pub results: BTreeMap<String, Promise>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Function {
    /// As `FILE#FUNCTION`.
    pub name: String,
    /// The section of `scoring.yaml` that is its first argument.
    pub numbers: String,
    /// Second arguments to try it on.
    pub tries: Vec<Value>,
    /// A key of `results`.
    pub gives: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Promise {
    /// A rhai condition on the result, `it`.
    pub holds: String,
    /// The same in words.
    pub says: String,
}

impl Document for Restyling {
    const PLACE: &'static str = "rules/restyling.yaml";

    fn check(&self, report: &mut Report) {
        for (name, expression) in &self.cards {
            report.refers("cards", TEMPLATE, name);
            report.template("cards", &format!("{{{{ {expression} }}}}"));
        }
        self.parts.iter().for_each(|name| report.refers("parts", TEMPLATE, name));
        for function in &self.functions {
            report.refers("functions", FUNCTION, &function.name);
            let is_known = self.results.contains_key(&function.gives);
            report.require(is_known, "functions", "`gives` names no result", "add it under `results`");
        }
    }
}

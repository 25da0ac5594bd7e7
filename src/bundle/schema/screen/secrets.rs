//! The format of `rules/secrets.yaml`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Names;
use crate::bundle::document::Document;
use crate::bundle::report::Report;

/// Texts, and what they become.
type Masks = IndexMap<String, String>;

/// What is masked before anything is stored. Each part's `spares` are look-alikes that stay as they are.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Secrets {
    pub variables: SecretVariables,
    pub prose: SecretsInProse,
    pub arguments: ServerArguments,
    pub commands: Vec<SecretCommand>,
    pub patterns: Vec<SecretPattern>,
}

/// A variable's value is a secret unless its name or the value itself is harmless.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SecretVariables {
    /// Commands whose `name=value` arguments set variables.
    pub setters: Names,
    /// Globs, in upper case.
    pub harmless_names: Names,
    /// A regex for the names of secrets, which no value makes harmless.
    pub telling_names: String,
    /// A regex.
    pub harmless_values: String,
    pub masks: Masks,
    pub spares: Vec<String>,
}

/// Prose and code in any language, as in a lesson.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SecretsInProse {
    /// A regex for what stands where a secret would: a placeholder, some code, or the sentence's next word.
    pub placeholders: String,
    pub masks: Masks,
    pub spares: Vec<String>,
}

/// The arguments of the servers in a client's settings.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ServerArguments {
    /// These are shown, and take no value.
    pub harmless: Names,
}

/// A command that takes a secret under no telling name.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SecretCommand {
    /// Words that a command must have, in this order. Each is one or more globs, with `|` between them.
    pub command: Names,
    /// Options whose value is a secret.
    pub options: Option<Names>,
    /// The value is never the next word.
    #[serde(default)]
    pub attached: bool,
    /// Every operand after this many is a secret.
    pub operands_after: Option<usize>,
    pub masks: Masks,
    pub spares: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SecretPattern {
    pub id: String,
    /// It would spoil prose or code.
    #[serde(default)]
    pub only_in_commands: bool,
    /// Lower-case text, one of which a line must hold before the pattern is compiled and tried.
    pub hints: Vec<String>,
    /// A regex. Its last group that matches is masked, or all of it if there is none. A group called
    /// `name` must hold a telling name.
    pub pattern: String,
    pub masks: Masks,
    pub spares: Vec<String>,
}

impl Document for Secrets {
    const PLACE: &'static str = "rules/secrets.yaml";

    fn check(&self, report: &mut Report) {
        report.regex("variables.telling_names", &self.variables.telling_names);
        report.regex("variables.harmless_values", &self.variables.harmless_values);
        report.regex("prose.placeholders", &self.prose.placeholders);
        for (n, command) in self.commands.iter().enumerate() {
            has_examples(&format!("commands.{n}"), &command.masks, &command.spares, report);
        }
        for (n, secret) in self.patterns.iter().enumerate() {
            report.defines(&format!("patterns.{n}.id"), "secret", &secret.id);
            report.regex(&format!("patterns.{n}.pattern"), &secret.pattern);
            has_examples(&format!("patterns.{n}"), &secret.masks, &secret.spares, report);
        }
    }
}

fn has_examples(at: &str, masks: &Masks, spares: &[String], report: &mut Report) {
    report.require(!masks.is_empty(), &format!("{at}.masks"), "there is no example", "add one");
    report.require(!spares.is_empty(), &format!("{at}.spares"), "there is no look-alike", "add one");
}

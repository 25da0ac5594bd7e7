//! The format of `rules/messages.yaml`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;

/// How error output is read before the rules see it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Messages {
    /// Regexes for text that is never the cause of a failure.
    pub noise: Vec<String>,
    /// Regexes whose first group is what a program offers in place of a word. Rules have it as `suggested`.
    pub suggestions: Vec<String>,
    /// A regex whose first group is a word that a usage text or an error lists. Rules have them as `listed`.
    pub listing: String,
    /// A regex that shows output to be in English, so that nothing is inferred.
    pub english: String,
    /// Expressions that must all hold for a word before anything is inferred about it with no error text.
    pub unseen_only_if: Vec<String>,
    /// For output in another language, or that was not seen. The first that holds for a word wins.
    pub inferences: Vec<Inference>,
}

/// The English message that the exit code and the disk imply.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Inference {
    /// An expression, as in a rule's evidence, that also has `word`, `role`, `owner`, `subject` and `alone`.
    pub when: String,
    /// The message, in which `WORD` and `OWNER` are replaced.
    pub says: String,
}

impl Document for Messages {
    const PLACE: &'static str = "rules/messages.yaml";

    fn check(&self, report: &mut Report) {
        for (n, pattern) in self.noise.iter().enumerate() {
            report.regex(&format!("noise.{n}"), pattern);
        }
        for (n, pattern) in self.suggestions.iter().enumerate() {
            report.regex(&format!("suggestions.{n}"), pattern);
        }
        report.regex("listing", &self.listing);
        report.regex("english", &self.english);
        for (n, expression) in self.unseen_only_if.iter().enumerate() {
            report.template(&format!("unseen_only_if.{n}"), &format!("{{{{ {expression} }}}}"));
        }
        for (n, inference) in self.inferences.iter().enumerate() {
            report.template(&format!("inferences.{n}.when"), &format!("{{{{ {} }}}}", inference.when));
        }
    }
}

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
    /// A regex that shows output to be in English, so that nothing is inferred.
    pub english: String,
    /// For output in another language. The first that holds for a word wins.
    pub inferences: Vec<Inference>,
}

/// The English message that the exit code and the disk imply.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Inference {
    /// An expression, as in a rule's evidence, that also has `word`, `role` and `owner`.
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
        report.regex("english", &self.english);
        for (n, inference) in self.inferences.iter().enumerate() {
            report.template(&format!("inferences.{n}.when"), &format!("{{{{ {} }}}}", inference.when));
        }
    }
}

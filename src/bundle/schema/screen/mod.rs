//! The formats of the command screen: danger rules, the probe allow-list and secrets.

mod pattern;
mod programs;
mod rules;
mod writes;

pub use pattern::{Condition, Names, Pattern, Step, Test};
pub use programs::*;
pub use rules::*;
pub use writes::*;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::Report;
use crate::bundle::schema::common::named;

pub fn kinds() -> Vec<Kind> {
    vec![
        Kind::of::<Dangers>(),
        Kind::of::<ReadOnly>(),
        Kind::of::<Programs>(),
        Kind::of::<Places>(),
        Kind::of::<Writes>(),
        Kind::of::<Secrets>(),
    ]
}

named! {
    /// What may happen to a line, from the least severe to the most.
    Verdict {
        Safe = "safe",
        Interactive = "interactive",
        Opaque = "opaque",
        Destructive = "destructive",
        Catastrophic = "catastrophic",
    }
}

named! {
    /// What a dry run looks at to show the loss.
    Loses {
        /// The files and folders that the operands name.
        Files = "files",
        /// Edits to tracked files, staged or not.
        Uncommitted = "uncommitted",
        /// Edits to tracked files that are not staged.
        Unstaged = "unstaged",
        /// Files that git neither tracks nor ignores.
        Untracked = "untracked",
        /// The same, but not those in folders that are themselves untracked.
        Loose = "loose",
        /// Files that git ignores.
        Ignored = "ignored",
        /// Every stash.
        Stashes = "stashes",
    }
}

/// What is masked before a command line is stored.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Secrets(pub Vec<Secret>);

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Secret {
    pub id: String,
    /// Lower-case text, one of which a line must hold before the pattern is compiled and tried.
    pub hints: Vec<String>,
    /// A regex. Its first group that matches is masked, or all of it if there is none.
    pub pattern: String,
    /// Lines, and what they become.
    pub masks: IndexMap<String, String>,
    /// Look-alikes that stay as they are.
    pub spares: Vec<String>,
}

impl Document for Secrets {
    const PLACE: &'static str = "rules/secrets.yaml";

    fn check(&self, report: &mut Report) {
        for (n, secret) in self.0.iter().enumerate() {
            report.defines(&format!("{n}.id"), "secret", &secret.id);
            report.regex(&format!("{n}.pattern"), &secret.pattern);
            report.require(!secret.masks.is_empty(), &format!("{n}.masks"), "there is no example", "add one");
        }
    }
}

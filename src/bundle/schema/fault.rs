//! The format of error messages.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::{FAULT, Report};
use crate::bundle::schema::common::named;

/// Error messages by id.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Faults(pub BTreeMap<String, Message>);

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Message {
    /// A template: what went wrong, as a sentence.
    pub cause: String,
    /// A template: what to do about it, as a sentence.
    pub remedy: String,
    #[serde(default)]
    pub kind: Kind,
}

named! {
    /// What a caller may act on. It decides the exit code and the HTTP status.
    #[derive(Default)]
    Kind {
        /// The input was wrong.
        #[default]
        Invalid = "invalid",
        /// The command line was wrong, so the program exits 2.
        Usage = "usage",
        Missing = "missing",
        /// Something else has the name, or has changed the thing meanwhile.
        Conflict = "conflict",
        TooLarge = "too-large",
        /// A later version wrote the file.
        Newer = "newer",
        /// Another process holds the lock.
        Busy = "busy",
        /// A file cannot be read or written.
        Storage = "storage",
        Database = "database",
        /// A fault of our own.
        Internal = "internal",
        Unauthorized = "unauthorized",
        Forbidden = "forbidden",
        WrongMethod = "wrong-method",
    }
}

impl Document for Faults {
    const PLACE: &'static str = "templates/faults/";

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn check(&self, report: &mut Report) {
        for (id, message) in &self.0 {
            report.defines(id, FAULT, id);
            for (key, source) in [("cause", &message.cause), ("remedy", &message.remedy)] {
                report.filled(&format!("{id}.{key}"), source);
                if id.starts_with("coach.") || id.starts_with("tutor.") {
                    crate::bundle::tools::check(&format!("{id}.{key}"), source, report);
                }
                report.template(&format!("{id}.{key}"), source);
            }
        }
    }
}

//! The format of `rules/repository.yaml`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::common::{Named, named};
use crate::bundle::schema::screen::Loses;

/// A question to git, by the kind of loss that it finds.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Repository(pub BTreeMap<String, Query>);

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    /// git's arguments. The line's own paths follow them.
    pub ask: String,
    #[serde(default)]
    pub ignores_paths: bool,
    /// An option to add when the line names no path.
    pub without_paths: Option<String>,
    #[serde(default)]
    pub base: Base,
    /// A regex for the entries that count. Its one group is the name.
    pub name: String,
    /// A regex for an entry that a copy of the files would not save.
    pub beyond_files: Option<String>,
}

named! {
    /// What the names are relative to.
    #[derive(Default)]
    Base { #[default] Directory = "directory", Root = "root", None = "none" }
}

impl Document for Repository {
    const PLACE: &'static str = "rules/repository.yaml";

    fn check(&self, report: &mut Report) {
        for loses in Loses::ALL.iter().filter(|loses| **loses != Loses::Files).map(|loses| loses.name()) {
            let Some(query) = self.0.get(loses) else {
                report.problem("", format!("there is no question for `{loses}`"), "add one");
                continue;
            };
            let at = format!("{loses}.name");
            let has_group =
                report.regex(&at, &query.name).is_none_or(|name| name.static_captures_len() == Some(2));
            report.require(has_group, &at, "the regex must have one group", "put the name in brackets");
            query
                .beyond_files
                .iter()
                .for_each(|beyond| _ = report.regex(&format!("{loses}.beyond_files"), beyond));
        }
    }
}

//! Which files a program reads, and which it would replace.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Names, Pattern};
use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::common::{Shell, named};

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Writes {
    /// Programs that read their operands, and write only as `uses` says.
    pub filters: Names,
    /// Programs that read their operands, and may write any file that they are told of.
    pub interpreters: Names,
    /// Programs that leave the contents of their operands alone, but for what `uses` says.
    pub names_only: Names,
    /// Uses whose first operand is a pattern and not a file.
    pub pattern_first: Vec<Pattern>,
    /// Uses that print the names of files in the folders that they name, or else in this one.
    pub listers: Vec<Pattern>,
    /// Folders that a tool can make again, so that a copy of a whole project leaves them out.
    pub rebuilt: Names,
    pub besides: Vec<Besides>,
    /// The first that fits says what a call writes.
    pub uses: Vec<Writer>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Writer {
    #[serde(rename = "match")]
    pub matches: Vec<Pattern>,
    pub how: How,
    /// The options that name the file. For `copies`, `moves` and `unpacks` they name the folder.
    /// With none, the operands after the pattern's own name it.
    #[serde(default)]
    pub options: Names,
    /// What stands before the name in an operand, as `of=` does.
    #[serde(default)]
    pub prefix: String,
    /// For `unpacks`: the command that prints the names in the archive that follows it.
    #[serde(default)]
    pub listed_by: Names,
    /// The shell that the examples are written in.
    #[serde(default)]
    pub shell: Shell,
    /// Lines, and the files that each puts at risk in a folder of `a`, `a.gz`, `b`, `d/a` and `d/c`.
    pub examples: IndexMap<String, Names>,
}

/// Files that a program writes, though no argument is their name.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Besides {
    #[serde(rename = "match")]
    pub matches: Pattern,
    /// Globs, in which `{}` is the last operand.
    #[serde(default)]
    pub names: Names,
    /// A regex whose first group finds a name inside an argument.
    pub found_by: Option<String>,
}

named! {
    How {
        Nothing = "nothing",
        /// Opens the file empty, before it has read anything.
        Empties = "empties",
        /// Replaces or deletes the file.
        Replaces = "replaces",
        /// Replaces files that differ from the operands by an ending.
        Packs = "packs",
        /// Puts the operands at the last one, or into it.
        Copies = "copies",
        Moves = "moves",
        /// Puts what an archive holds into a folder.
        Unpacks = "unpacks",
        /// Replaces any file in this folder.
        Patches = "patches",
        /// Lays out the files and folders that it names, or else this folder. It runs even with no copy.
        Formats = "formats",
        /// Replaces files that the line does not name.
        Unknown = "unknown",
    }
}

impl Document for Writes {
    const PLACE: &'static str = "rules/writes.yaml";

    fn check(&self, report: &mut Report) {
        for (n, besides) in self.besides.iter().enumerate() {
            besides
                .found_by
                .iter()
                .for_each(|regex| _ = report.regex(&format!("besides.{n}.found_by"), regex));
        }
        for (n, writer) in self.uses.iter().enumerate() {
            let at = format!("uses.{n}.examples");
            report.require(!writer.examples.is_empty(), &at, "there is no example", "add a command line");
        }
    }
}

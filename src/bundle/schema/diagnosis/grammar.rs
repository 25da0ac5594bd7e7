//! The format of `content/languages/`: the small languages inside a word, such as sed's.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::templates::CARD_FILTERS;

/// The language that the shell's own parser reads.
pub const SHELL: &str = "shell";
/// In the pattern of a `delimited` rule, it stands for the delimiter.
pub const DELIMITER: char = '¤';
const SPACE: &str = "small language";

/// A family of languages. Each is a list of rules, of which the first that fits reads the next piece.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grammar {
    /// What a reader is told that the pieces are.
    pub label: String,
    pub languages: BTreeMap<String, Vec<Rule>>,
    /// For each spelling, its words in Markdown.
    #[serde(default)]
    pub tables: BTreeMap<String, BTreeMap<String, String>>,
    /// The languages whose whole text must also satisfy a real parser.
    #[serde(default)]
    pub parsers: BTreeMap<String, Parser>,
    /// Texts of a language that the tests read, and of which no piece may be unknown.
    pub reads: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Parser {
    Cron,
    Jq,
    Regex,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    /// Stands for all the rules of this language.
    #[serde(rename = "use")]
    pub uses: Option<String>,
    /// A regex for the start of what is left. With a group `own`, the piece ends where that does.
    /// `\x01` is a byte of something that the shell expands.
    pub is: String,
    /// The text before a delimiter of the writer's choice, as `s` is in `s|a|b|`.
    pub delimited: Option<String>,
    /// A template, given each group and the piece's `text`. Without it the piece has no row.
    pub says: Option<String>,
    /// Groups that must be in a table unless they are empty. The template gets the table's words for them.
    pub words: BTreeMap<String, String>,
    /// Groups that are written in a language of their own.
    pub inside: BTreeMap<String, String>,
    /// The language of what follows.
    pub next: Option<String>,
    /// The same, until a rule says `leave`.
    pub enter: Option<String>,
    pub leave: bool,
    /// It has no row when it is the whole text.
    pub plain: bool,
    /// It is recognised as something that cannot be explained.
    pub unknown: bool,
}

impl Rule {
    pub fn pattern(&self, delimiter: char) -> String {
        format!("^(?s:{})", self.is.replace(DELIMITER, &format!(r"\x{{{:X}}}", u32::from(delimiter))))
    }
}

pub(super) fn refer(report: &mut Report, at: &str, language: &str) {
    if language != SHELL {
        report.refers(at, SPACE, language);
    }
}

impl Document for Grammar {
    const PLACE: &'static str = "content/languages/";

    fn keys(&self) -> Vec<String> {
        self.languages.keys().cloned().collect()
    }

    fn check(&self, report: &mut Report) {
        for (name, rules) in &self.languages {
            report.defines(&format!("languages.{name}"), SPACE, name);
            for (n, rule) in rules.iter().enumerate() {
                let at = format!("languages.{name}[{n}]");
                let regex = report.regex(&at, &rule.pattern('/'));
                for group in rule.words.keys().chain(rule.inside.keys()) {
                    let exists =
                        regex.as_ref().is_none_or(|it| it.capture_names().any(|it| it == Some(group)));
                    report.require(exists, &at, &format!("there is no group `{group}`"), "name it in `is`");
                }
                for table in rule.words.values() {
                    let message = format!("there is no table `{table}`");
                    report.require(self.tables.contains_key(table), &at, &message, "add it under `tables`");
                }
                for language in rule.inside.values().chain(&rule.uses).chain(&rule.next).chain(&rule.enter) {
                    refer(report, &at, language);
                }
                report.template_with(&at, rule.says.as_deref().unwrap_or_default(), CARD_FILTERS);
            }
        }
        self.parsers.keys().chain(self.reads.keys()).for_each(|language| refer(report, "reads", language));
    }
}

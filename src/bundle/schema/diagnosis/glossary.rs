//! The format of `content/glossary/`: what explains a line beyond the lessons.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::lesson::{Flag, FlagStyle};

/// By the command, as a lesson would name it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Glossary(pub BTreeMap<String, Entry>);

/// One command. A lesson's summary and flags come first, where there is one.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub summary: Option<String>,
    /// The command whose flags and operands it has.
    pub like: Option<String>,
    /// The flags of that command which its own name stands for.
    pub implies: Vec<String>,
    pub flag_style: FlagStyle,
    /// What each does, under its names and then its values: `-k --key FIELDS`. `[SUFFIX]` is optional, and only
    /// ever attached. One with no words only adds names or values to a lesson's flag.
    pub flags: IndexMap<String, Option<String>>,
    pub subcommands: BTreeMap<String, String>,
    /// What its operands and the values of its flags are. The first rule that fits a word wins.
    pub words: Vec<WordRule>,
    /// Under a flag, or a flag and its value, the languages that it replaces with others.
    pub dialects: BTreeMap<String, BTreeMap<String, String>>,
    /// How it hands items to a command that it runs.
    pub hands: Option<Handing>,
    /// The command that it runs may be a whole command line in one word.
    pub runs_text: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WordRule {
    /// The flags whose value it is about. With none, it is about an operand.
    pub after: Vec<String>,
    /// The operand's place, from 1, or from -1 at the end. For a value, its place among that flag's values.
    pub at: Option<isize>,
    /// How many operands there are.
    pub of: Option<usize>,
    /// Flags or subcommands, one of which is typed.
    pub with: Vec<String>,
    /// And those of which none is.
    pub unless: Vec<String>,
    /// No flag comes before it, other than these.
    pub leads: Option<Vec<String>>,
    /// Whether `--` comes before it.
    pub ended: Option<bool>,
    /// A regex that it matches.
    pub like: Option<String>,
    /// What it is, as a noun phrase.
    pub is: Option<String>,
    /// The small language that it is written in, or `shell`.
    #[serde(rename = "in")]
    pub language: Option<String>,
    /// It has no place in the command, and so counts as unexplained.
    pub stray: bool,
    /// The operands after it are numbered as if it were not there.
    pub uncounted: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Handing {
    /// The text that an item replaces.
    pub marker: String,
    /// Flags that turn the marker on, and whose value names another. With none it is always on.
    /// While it is off, items are added at the end.
    pub with: Vec<String>,
}

impl Entry {
    pub fn flag(&self, name: &str) -> Option<Flag> {
        let is_value =
            |word: &&str| word.len() > 1 && word.starts_with(|c: char| c == '[' || c.is_ascii_uppercase());
        let is_named = |key: &str| key.split(' ').any(|word| word == name && !is_value(&word));
        let (key, means) = self.flags.iter().find(|(key, _)| is_named(key))?;
        let (values, names): (Vec<&str>, Vec<&str>) = key.split(' ').partition(is_value);
        Some(Flag {
            names: names.into_iter().map(str::to_owned).collect(),
            value: (!values.is_empty()).then(|| values.join(" ")),
            means: means.clone().unwrap_or_default(),
            after: Vec::new(),
        })
    }
}

impl Document for Glossary {
    const PLACE: &'static str = "content/glossary/";

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn check(&self, report: &mut Report) {
        for (name, entry) in &self.0 {
            report.defines(name, "glossary entry", name);
            let mut seen = Vec::new();
            for spelling in entry.flags.keys().flat_map(|key| key.split(' ')).filter(|it| it.starts_with('-'))
            {
                let message = format!("`{spelling}` is listed twice");
                report.require(!seen.contains(&spelling), name, &message, "remove one of the two");
                seen.push(spelling);
            }
            for pattern in entry.words.iter().filter_map(|rule| rule.like.as_ref()) {
                report.regex(name, pattern);
            }
            let swapped = entry.dialects.values().flatten().flat_map(|(from, to)| [from, to]);
            for language in entry.words.iter().filter_map(|rule| rule.language.as_ref()).chain(swapped) {
                super::grammar::refer(report, name, language);
            }
        }
    }
}

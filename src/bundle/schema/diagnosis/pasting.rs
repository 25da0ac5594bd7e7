//! The format of `content/pasting.yaml`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::common::Shell;
use crate::bundle::templates::CARD_FILTERS;

/// What comes along with a line that is copied from a guide, a terminal or a word processor.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pasting {
    /// A template over `prompt`.
    pub prompt_note: String,
    /// A template over `line`, for when straightening it gives a worse verdict.
    pub meant_note: String,
    /// The first that fits wins.
    pub prompts: Vec<Prompt>,
    /// The prompts of a shell that waits for the rest of a command.
    pub continuations: Vec<String>,
    pub lookalikes: Vec<Lookalike>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prompt {
    /// The regex is compiled only for a line with one of these characters.
    pub has: String,
    /// A regex for the start of a line. Its first group is the prompt, or else all of the match is.
    pub pattern: String,
    /// The language that it gives away.
    pub shell: Option<Shell>,
    /// It could be shell, so it counts only before a taught program or a line that is not safe.
    #[serde(default)]
    pub doubtful: bool,
}

/// Characters that look like syntax, and that a POSIX shell reads as letters.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lookalike {
    pub characters: String,
    /// What they may stand for: one or two spellings.
    #[serde(rename = "for")]
    pub meant: Vec<String>,
    /// They count only as a word's first character.
    #[serde(default)]
    pub starts_word: bool,
    /// A template over `word`.
    pub note: String,
}

impl Document for Pasting {
    const PLACE: &'static str = "content/pasting.yaml";

    fn check(&self, report: &mut Report) {
        report.template_with("prompt_note", &self.prompt_note, CARD_FILTERS);
        report.template_with("meant_note", &self.meant_note, CARD_FILTERS);
        for (n, prompt) in self.prompts.iter().enumerate() {
            report.regex(&format!("prompts.{n}.pattern"), &prompt.pattern);
        }
        for (n, lookalike) in self.lookalikes.iter().enumerate() {
            report.template_with(&format!("lookalikes.{n}.note"), &lookalike.note, CARD_FILTERS);
        }
    }
}

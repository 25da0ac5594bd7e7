//! The format of `content/syntax.yaml`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::lesson::Flag;
use crate::bundle::templates::CARD_FILTERS;

/// What each piece of shell syntax means, and how certain programs read their words.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Syntax {
    /// Templates, under a kind such as `variable`, or a kind and a spelling such as `variable ?`.
    pub words: BTreeMap<String, String>,
    /// Entries that replace those of `words` in PowerShell.
    pub powershell_words: BTreeMap<String, String>,
    /// PowerShell's short names for its commands.
    pub powershell_aliases: BTreeMap<String, String>,
    /// The verbs by which `Verb-Noun` is plainly a PowerShell command.
    pub powershell_verbs: Vec<String>,
    /// Parameters that every PowerShell command takes.
    pub powershell_flags: Vec<Flag>,
    /// Commands that are the same under another name, when a typed answer is graded.
    pub same: BTreeMap<String, String>,
    /// By the command, as a lesson would name it.
    pub manners: BTreeMap<String, Manner>,
    /// Where `./x` is `x`, when a typed answer is graded.
    #[serde(default)]
    pub paths: Slots,
    /// Where `x/` is `x` too.
    #[serde(default)]
    pub folders: Slots,
    pub manual: ManualLayout,
    /// A regex for a line of a crontab. Its group `command` is what cron hands to the shell.
    pub cron_line: String,
}

/// Where the installed manual keeps things.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ManualLayout {
    /// The sections that describe commands, in the order that they are searched.
    pub sections: Vec<String>,
    /// Commands of the shell itself. A page of the same name is about some other program.
    pub builtins: Vec<String>,
    /// The page that describes them, and the heading under which it does.
    pub builtins_page: String,
    pub builtins_heading: String,
    /// Words of a synopsis which show that the flags after an operand may be another command's.
    pub passes_on: Vec<String>,
}

/// The places in a command that hold one kind of word.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slots {
    /// The values of flags, by their placeholder.
    pub values: Vec<String>,
    /// Commands whose arguments are all of this kind.
    pub arguments: Vec<String>,
    /// Commands whose arguments are, after the first.
    pub later_arguments: Vec<String>,
}

/// How a command departs from "flags anywhere, and every other word an argument".
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Manner {
    /// What it does, if it has no lesson.
    pub summary: Option<String>,
    /// Its flags, if it has no lesson.
    pub flags: Vec<Flag>,
    /// Its arguments, if it has no lesson.
    pub operands: Vec<String>,
    /// After this many arguments come another command and its words.
    pub runs_after: Option<usize>,
    /// Flags that another command follows.
    pub runs_at: Vec<String>,
    /// Words that end that other command, each after any word that must come before it.
    pub runs_until: Vec<String>,
    /// After this many arguments, no word is one of its flags.
    pub flags_end_after: Option<usize>,
    /// Flags after whose value no word is one of its flags.
    pub flags_end_at: Vec<String>,
    /// Its flags mean nothing after a subcommand.
    pub own_flags_first: bool,
    /// A regex for words with one dash that are one flag, although it bundles letters otherwise.
    pub word_flags: Option<String>,
    /// Its `NAME=value` arguments set variables.
    pub assigns: bool,
    /// The flag that a bare count is short for, as `-5` is for `-n 5`.
    pub count_is: Option<String>,
    /// A last word that only closes it.
    pub closer: Option<String>,
    /// Its words form an expression, so no flag may move past an argument or one of these.
    pub fixed: Option<Vec<String>>,
    /// Words that apply to the flag after them.
    pub prefixes: Vec<String>,
}

impl Syntax {
    pub fn word(&self, key: &str, shell: Shell) -> Option<&String> {
        self.powershell_words.get(key).filter(|_| shell == Shell::Powershell).or_else(|| self.words.get(key))
    }
}

impl Document for Syntax {
    const PLACE: &'static str = "content/syntax.yaml";

    fn check(&self, report: &mut Report) {
        for (section, words) in [("words", &self.words), ("powershell_words", &self.powershell_words)] {
            for (key, template) in words {
                report.template_with(&format!("{section}.{key}"), template, CARD_FILTERS);
            }
        }
        report.regex("cron_line", &self.cron_line);
        for (name, manner) in &self.manners {
            if let Some(pattern) = &manner.word_flags {
                report.regex(&format!("manners.{name}.word_flags"), pattern);
            }
        }
    }
}

//! The format of a lesson: one command, with its flags and questions.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::schema::common::{Level, Link, Shell, named};
use crate::bundle::schema::question::Question;

/// What miyagi teaches about one command. Prose is inline Markdown. A pack's lesson needs only `command` and
/// `summary`; the least numbers below are for built-in lessons.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The words that select this lesson: `grep`, `git rebase`, `python3 -m venv`.
    /// A subcommand's program needs a lesson too, which holds the flags that come before it.
    pub command: String,
    /// Other spellings of the whole command, such as `[` for `test`. Letter case is ignored.
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub shell: Shell,
    /// What it does, in one short sentence that starts with a verb: "Lists a directory's entries."
    pub summary: String,
    /// A question whose answer is this command. It must not name the command.
    #[serde(default)]
    pub recall: String,
    #[serde(default)]
    pub levels: Levels,
    /// The command's own mechanism, as two to seven arrows between short plain-text boxes.
    #[serde(default)]
    pub diagram: Vec<Arrow>,
    /// One to five mistakes that people really make.
    #[serde(default)]
    pub pitfalls: Vec<String>,
    /// Where GNU and BSD (macOS) differ in a way that bites.
    pub portability: Option<String>,
    #[serde(default)]
    pub flag_style: FlagStyle,
    #[serde(default)]
    pub flags: Vec<Flag>,
    /// What each plain argument is, in order, as a noun phrase. The last entry covers any further ones.
    #[serde(default)]
    pub operands: Vec<String>,
    /// Subcommands that have no lesson of their own, and what each does.
    #[serde(default)]
    pub subcommands: BTreeMap<String, String>,
    /// What it does with a flag or subcommand that makes `summary` or `what` untrue. The first that fits wins.
    #[serde(default)]
    pub uses: Vec<Use>,
    /// Non-zero exit codes that are an answer and not a failure.
    #[serde(default)]
    pub exit_answers: Vec<ExitAnswer>,
    #[serde(default)]
    pub examples: Vec<Example>,
    /// One to four pages of the official manual.
    #[serde(default)]
    pub links: Vec<Link>,
    /// At least two.
    #[serde(default)]
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    #[serde(default)]
    pub junior: Teaching,
    #[serde(default)]
    pub mid: Teaching,
    #[serde(default)]
    pub senior: Teaching,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Teaching {
    pub what: String,
    #[serde(default)]
    pub how: String,
    /// Its first sentence must stand alone: the short card shows only that.
    #[serde(default)]
    pub tradeoffs: String,
}

/// One arrow of a diagram. Boxes with the same text are the same box.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    pub from: String,
    /// The arrow's label.
    pub via: Option<String>,
    pub to: String,
}

named! {
    #[derive(Default)]
    FlagStyle {
        /// `-la` is `-l` and `-a`; long flags have two dashes.
        #[default]
        Bundled = "bundled",
        /// Bundled, and the first argument may be flags with no dash: `tar czf`, `ps aux`.
        Dashless = "dashless",
        /// Every flag is a whole word: `find -name`, `terraform -out`, PowerShell.
        Whole = "whole",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Flag {
    /// Every spelling, with its dashes: `["-n", "--lines"]`. `-NUM` stands for a count, as in `head -5`.
    pub names: Vec<String>,
    /// A placeholder such as `FILE`, if the flag must be given a value. Leave it out where the value
    /// is optional and only ever attached, as in `--color=auto`.
    pub value: Option<String>,
    /// What it does, as a short sentence.
    pub means: String,
    /// The entries of `subcommands` after which it means this, where one spelling has several meanings.
    #[serde(default)]
    pub after: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Use {
    /// Flags or subcommands of this lesson, one of which is typed.
    pub with: Vec<String>,
    /// And those of which none is.
    #[serde(default)]
    pub unless: Vec<String>,
    /// A clause that follows "it", such as "deletes nothing".
    pub does: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExitAnswer {
    pub code: i32,
    /// A clause such as "no line matched".
    pub means: String,
}

/// The tests run each example in an empty temporary folder, unless it has `not_run`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub command: String,
    /// What it does, as a short sentence.
    pub does: String,
    /// Shell lines that prepare the folder. Learners do not see them.
    pub setup: Option<String>,
    /// Text that its stdout must contain.
    pub prints: Option<String>,
    /// The exit code that it must give.
    #[serde(default)]
    pub exit: i32,
    /// Why it is never run: it is destructive or interactive, or needs a network, a daemon or root.
    pub not_run: Option<String>,
}

impl Lesson {
    /// The index key of the lesson that holds a question.
    pub fn question_key(id: &str) -> String {
        format!("?{id}")
    }

    /// A level that is left out takes the first that is there.
    pub fn at(&self, level: Level) -> &Teaching {
        let Levels { junior, mid, senior } = &self.levels;
        let own = match level {
            Level::Junior => junior,
            Level::Mid => mid,
            Level::Senior => senior,
        };
        [own, junior, mid, senior].into_iter().find(|it| !it.what.is_empty()).unwrap_or(own)
    }

    /// The first word of the command, in lower case.
    pub fn program(&self) -> String {
        self.command.split(' ').next().unwrap_or_default().to_lowercase()
    }

    pub fn flag(&self, name: &str) -> Option<&Flag> {
        self.flag_after(name, &[])
    }

    /// The flag as it is read once these `subcommands` have been typed.
    pub fn flag_after(&self, name: &str, subcommands: &[String]) -> Option<&Flag> {
        let same = |known: &String| {
            known == name || (self.shell == Shell::Powershell && known.eq_ignore_ascii_case(name))
        };
        let mut named = self.flags.iter().filter(|flag| flag.names.iter().any(same));
        let particular = named.clone().find(|flag| flag.after.iter().any(|word| subcommands.contains(word)));
        particular.or_else(|| named.find(|flag| flag.after.is_empty()))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        std::iter::once(&self.command).chain(&self.aliases).map(|name| name.to_lowercase())
    }
}

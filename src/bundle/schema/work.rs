//! Formats: the shells that miyagi hooks into, and the skills and habits that a command line shows.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::Report;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::{LazyRegex, Names, Pattern};
use crate::bundle::schema::setup::PathChoices;
use crate::bundle::schema::skill;

pub fn kinds() -> Vec<Kind> {
    vec![Kind::of::<Shells>(), Kind::of::<Signs>(), Kind::of::<Habits>()]
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shells {
    /// Exit statuses which mean that a command was stopped, and did not fail.
    pub stopped: Vec<i32>,
    /// Programs whose failing is part of a day's work. It is a slip only if its cause names a skill.
    pub checkers: Names,
    /// A line of one word is noted only if it fits this regex, as it may be a password typed at the wrong prompt.
    pub lone_words: LazyRegex,
    /// Where shells keep their history. Every one that exists is read.
    pub histories: Vec<String>,
    pub shells: Vec<UserShell>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UserShell {
    pub id: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// How its lines are read.
    pub language: Shell,
    /// What loads the hook. `PROGRAM` stands for miyagi's path.
    pub line: String,
    /// The file that it reads when it starts.
    pub file: PathChoices,
    /// That file on other systems, by Rust's name for each.
    #[serde(default)]
    pub file_on: BTreeMap<String, PathChoices>,
}

impl Document for Shells {
    const PLACE: &'static str = "content/work/shells.yaml";

    fn check(&self, report: &mut Report) {
        self.lone_words.check("lone_words", report);
    }
}

/// How a line shows a skill. A skill with no sign is shown by its lessons, if it is the earliest that lists them.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Signs {
    /// Lessons whose commands serve too many ends to show any one skill.
    pub general_lessons: Vec<String>,
    /// By skill. One that fits is enough.
    pub signs: BTreeMap<String, Vec<Sign>>,
}

/// Something to find in a line. With both `calls` and `typed`, both must be there.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    /// Patterns as in a danger rule, one of which a command must fit.
    #[serde(default)]
    pub calls: Vec<Pattern>,
    /// A regex for the line, in which quoted text is left out: `grep 'a|b' "$x y"` reads `grep '' "$x"`.
    pub typed: Option<LazyRegex>,
    /// Lines that show it, and look-alikes that do not. Both are tested.
    pub seen: Vec<String>,
    #[serde(default)]
    pub spares: Vec<String>,
}

impl Sign {
    fn check(&self, at: &str, report: &mut Report) {
        self.typed.iter().for_each(|regex| regex.check(at, report));
        let is_selective = self.typed.is_some() || !self.calls.is_empty();
        report.require(is_selective, at, "it fits every line", "add `calls` or `typed`");
        report.require(!self.seen.is_empty(), at, "it has no example", "add one under `seen`");
    }
}

impl Document for Signs {
    const PLACE: &'static str = "content/work/signs.yaml";

    fn check(&self, report: &mut Report) {
        self.general_lessons.iter().for_each(|name| report.refers("general_lessons", "lesson", name));
        for (id, signs) in &self.signs {
            report.refers(&format!("signs.{id}"), "skill", id);
            signs.iter().enumerate().for_each(|(n, sign)| sign.check(&format!("signs.{id}.{n}"), report));
        }
    }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Habits(pub Vec<Habit>);

/// A way of doing something that has a better one.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    pub id: String,
    /// Its first example is the one that is shown.
    pub sign: Sign,
    /// That example, done the better way.
    pub better: String,
    /// What is gained, in Markdown.
    pub why: String,
    #[serde(default)]
    pub skills: Vec<String>,
}

impl Document for Habits {
    const PLACE: &'static str = "content/work/habits.yaml";

    fn check(&self, report: &mut Report) {
        for (n, habit) in self.0.iter().enumerate() {
            report.defines(&format!("{n}.id"), "habit", &habit.id);
            report.own_words(&format!("{n}.why"), &habit.why);
            habit.sign.check(&format!("{n}.sign"), report);
            skill::named(&habit.skills, &format!("{n}.skills"), report);
        }
    }
}

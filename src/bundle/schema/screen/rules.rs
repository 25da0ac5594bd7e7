//! Danger rules, the places that they name, and the allow-list of probes.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use regex::bytes::{Regex, RegexBuilder};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Loses, Names, Pattern, Test, Verdict};
use crate::bundle::document::Document;
use crate::bundle::report::Report;
use crate::bundle::schema::common::{Named, Shell, named};

/// One family of rules.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dangers {
    /// The shell that the examples are written in.
    #[serde(default)]
    pub shell: Shell,
    /// What this file's patterns mean by `%name`.
    #[serde(default)]
    pub texts: Texts,
    pub rules: Vec<Rule>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub id: String,
    pub verdict: Verdict,
    /// The rule holds a command that fits any of these patterns.
    #[serde(default, rename = "match")]
    pub matches: Vec<Pattern>,
    /// Patterns that it holds only if the disk shows something that `loses` would take.
    #[serde(default)]
    pub if_lost: Vec<Pattern>,
    /// Patterns that this rule, and no other, lets pass.
    #[serde(default)]
    pub unless: Vec<Pattern>,
    /// Something about a whole line that the rule holds, in place of patterns.
    pub event: Option<Event>,
    /// The command needs no terminal but never ends, so a time limit or `&` makes it safe.
    #[serde(default)]
    pub endless: bool,
    /// What a dry run should look at.
    pub loses: Option<Loses>,
    /// Why it matters.
    pub why: String,
    /// A safer way to the same end.
    pub safer: String,
    /// Lines that this rule must hold.
    pub catches: Vec<String>,
    /// Look-alikes that must get a lower verdict.
    pub spares: Vec<String>,
}

named! {
    Event {
        Unparsed = "unparsed",
        TooLarge = "too-large",
        HiddenProgram = "hidden-program",
        HiddenCode = "hidden-code",
        DownloadRun = "download-run",
        ForkBomb = "fork-bomb",
        EndlessLoop = "endless-loop",
    }
}

impl Event {
    pub fn key(self) -> String {
        format!("event {}", self.name())
    }
}

pub type Texts = BTreeMap<String, Text>;

/// Something to look for in a command's arguments and input, such as a statement of SQL.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub finds: LazyRegex,
    /// Blanked out first, as strings and comments are.
    pub ignoring: Option<LazyRegex>,
    /// A find that holds this does not count.
    pub except: Option<LazyRegex>,
    /// Look only at the script of a program such as `sed`: its first operand and the values of its options.
    #[serde(default)]
    pub script_only: bool,
    /// Look only at the words that say what to do, in any program but these: its name, its subcommands and
    /// its long options, in lower case and joined by spaces.
    pub actions_unless: Option<Names>,
}

/// A regex that is compiled when it is first used.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct LazyRegex {
    source: String,
    #[serde(skip)]
    compiled: OnceLock<Option<Regex>>,
}

impl LazyRegex {
    pub fn get(&self) -> Option<&Regex> {
        // Unicode classes take far longer to compile, so only a regex that needs them gets them.
        let build = |unicode| RegexBuilder::new(&self.source).unicode(unicode).build().ok();
        self.compiled.get_or_init(|| build(false).or_else(|| build(true))).as_ref()
    }

    pub fn check(&self, at: &str, report: &mut Report) {
        if self.get().is_none() {
            report.regex(at, &self.source);
        }
    }
}

impl Dangers {
    /// The key of files that name a program by a glob.
    pub const ANY_PROGRAM: &str = "*";
}

impl Document for Dangers {
    const PLACE: &'static str = "rules/danger/";
    const IN_PACKS: bool = true;

    fn keys(&self) -> Vec<String> {
        let patterns = self.rules.iter().flat_map(|rule| rule.matches.iter().chain(&rule.if_lost));
        let programs = patterns.flat_map(|pattern| &pattern.programs);
        let key = |name: &String| {
            if name.contains(['*', '?', '[']) { Self::ANY_PROGRAM.to_owned() } else { name.clone() }
        };
        programs.map(key).chain(self.rules.iter().filter_map(|rule| rule.event.map(Event::key))).collect()
    }

    fn check(&self, report: &mut Report) {
        check_texts(&self.texts, report);
        for (n, rule) in self.rules.iter().enumerate() {
            let at = |key: &str| format!("rules.{n}.{key}");
            report.defines(&at("id"), "danger rule", &rule.id);
            report.filled(&at("why"), &rule.why);
            report.filled(&at("safer"), &rule.safer);
            let remedy = "choose another verdict; to narrow a rule of your own, use its `unless`";
            report.require(
                rule.verdict != Verdict::Safe,
                &at("verdict"),
                "a rule cannot make a command safe",
                remedy,
            );
            let matches = rule.event.is_some() || !rule.matches.is_empty();
            report.require(matches, &at("id"), "the rule matches nothing", "give it a `match` list");
            for (key, examples) in [("catches", &rule.catches), ("spares", &rule.spares)] {
                report.require(!examples.is_empty(), &at(key), "there is no example", "add a command line");
            }
            check_patterns(&at("match"), &rule.matches, &self.texts, report);
            check_patterns(&at("if_lost"), &rule.if_lost, &self.texts, report);
            check_patterns(&at("unless"), &rule.unless, &self.texts, report);
        }
    }
}

fn check_texts(texts: &Texts, report: &mut Report) {
    for (name, text) in texts {
        for regex in [Some(&text.finds), text.ignoring.as_ref(), text.except.as_ref()].into_iter().flatten() {
            regex.check(&format!("texts.{name}"), report);
        }
    }
}

fn check_patterns(at: &str, patterns: &[Pattern], texts: &Texts, report: &mut Report) {
    for (n, pattern) in patterns.iter().enumerate() {
        let at = format!("{at}.{n}");
        pattern.places().for_each(|place| report.refers(&at, "place", place));
        for condition in &pattern.conditions {
            if let Test::Text(name) = &condition.test
                && !texts.contains_key(name)
            {
                report.problem(
                    &at,
                    format!("there is no text called `{name}`"),
                    "add it under this file's `texts`",
                );
            }
        }
    }
}

/// The paths that patterns mean by `@name`.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Places {
    /// Where other users' homes are. `~` below stands for these as well as the user's own.
    pub homes: Names,
    pub places: BTreeMap<String, Place>,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Place {
    /// Globs in lower case, with `_` for a space. `**` stands for any depth at the start or the end.
    /// One may start with `~`, or with a variable of the environment such as `$MIYAGI_HOME`.
    pub paths: Names,
    pub except: Names,
    /// `folder/*` counts as the folder.
    pub with_contents: bool,
    /// Only a listing of the place at every depth counts, as `find` gives.
    pub at_every_depth: bool,
    /// The folders above the user's home count too.
    pub above_home: bool,
    /// Any path that starts with a variable that may be empty, and then a slash.
    pub unanchored: bool,
    /// Any path whose last part is not known before the line runs.
    pub unknown: bool,
    /// Any name that another program picks, as `pgrep` or a filter of `ps` does, or that `xargs` supplies.
    pub picked: bool,
}

impl Document for Places {
    const PLACE: &'static str = "rules/places.yaml";

    fn check(&self, report: &mut Report) {
        self.places.keys().for_each(|name| report.defines(&format!("places.{name}"), "place", name));
    }
}

/// What a checkpoint's probe may do.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadOnly {
    /// The folders from which a program may be called by its path.
    pub folders: Names,
    /// The variables that may be passed to a program.
    pub exportable: Names,
    /// The variables that may not be set at all, beside those already in the environment.
    pub reserved: Names,
    /// The PowerShell types that may be named.
    pub types: Names,
    pub texts: Texts,
    /// The read-only uses that read nothing but the paths in their arguments. Any other needs consent.
    pub local: Vec<Pattern>,
    pub uses: Vec<Use>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Use {
    pub allow: Vec<Pattern>,
    /// Patterns that no entry of `allow` may let through.
    #[serde(default)]
    pub unless: Vec<Pattern>,
    /// The shell that the examples are written in.
    #[serde(default)]
    pub shell: Shell,
    pub passes: Vec<String>,
    pub refuses: Vec<String>,
}

impl Document for ReadOnly {
    const PLACE: &'static str = "rules/read-only.yaml";

    fn check(&self, report: &mut Report) {
        check_texts(&self.texts, report);
        check_patterns("local", &self.local, &self.texts, report);
        for (n, entry) in self.uses.iter().enumerate() {
            check_patterns(&format!("uses.{n}.allow"), &entry.allow, &self.texts, report);
            check_patterns(&format!("uses.{n}.unless"), &entry.unless, &self.texts, report);
        }
    }
}

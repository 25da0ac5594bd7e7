//! The formats of error rules, and of the words that explain shell syntax.

pub mod glossary;
pub mod grammar;
pub mod messages;
pub mod pasting;
pub mod syntax;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::Report;
use crate::bundle::schema::common::named;

pub fn kinds() -> Vec<Kind> {
    vec![
        Kind::of::<ErrorRules>(),
        Kind::of::<GeneralLadder>(),
        Kind::of::<glossary::Glossary>(),
        Kind::of::<grammar::Grammar>(),
        Kind::of::<messages::Messages>(),
        Kind::of::<pasting::Pasting>(),
        Kind::of::<syntax::Syntax>(),
    ]
}

/// The error rules of one family of programs. The first rule that fits wins.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ErrorRules {
    /// The rules are tried when the line runs one of these. With none, they are always tried, after the rest.
    #[serde(default)]
    pub programs: Vec<String>,
    /// They are also tried when a line of the output starts with one of these words, such as `Traceback`.
    #[serde(default)]
    pub openers: Vec<String>,
    /// Named lists of regexes, for rules that find different causes behind one message.
    #[serde(default)]
    pub symptoms: BTreeMap<String, Vec<String>>,
    pub rules: Vec<ErrorRule>,
}

named! {
    #[derive(Default)]
    Priority {
        /// A cause that makes any other message misleading.
        Early = "early",
        #[default]
        Normal = "normal",
        /// A broad cause, for when nothing closer fits.
        Late = "late",
    }
}

named! {
    /// How far the evidence goes.
    #[derive(Default)]
    Certainty {
        /// The message or the disk shows the cause.
        #[default]
        Sure = "sure",
        /// The likeliest of several causes that fit.
        Probable = "probable",
        /// Only where to look: the cause itself is not known.
        Clue = "clue",
    }
}

/// One cause of failure. Its texts are minijinja templates over the regexes' named groups and the evidence.
/// A value is shown as code, and inside backticks it is quoted for the shell unless it passes through `safe`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ErrorRule {
    pub id: String,
    /// The skills whose lack leads to this mistake.
    #[serde(default)]
    pub skills: Vec<String>,
    #[serde(default)]
    pub priority: Priority,
    #[serde(default)]
    pub certainty: Certainty,
    /// Regexes, one of which must match stderr. `^` and `$` match at each line. Each named group becomes a
    /// value, and `name_2` is a second way to find `name`.
    #[serde(default)]
    pub says: Vec<String>,
    /// An entry of `symptoms`, in place of `says`.
    pub symptom: Option<String>,
    /// Whether the program writes this message to stdout.
    #[serde(default)]
    pub stdout: bool,
    /// A regex that must match the command line.
    pub typed: Option<String>,
    /// minijinja expressions, in order. Each must be true or non-empty, and becomes a value of that name.
    #[serde(default)]
    pub evidence: IndexMap<String, String>,
    /// What went wrong, naming the learner's own word.
    pub cause: String,
    /// A read-only way to see it.
    pub look: String,
    /// The idea behind it.
    pub understand: String,
    /// What to do. miyagi never does it.
    pub fix: String,
    /// An expression for the whole line once it is fixed, where `fix` shows only a part. It is screened too.
    pub becomes: Option<String>,
    /// Real failures, which this rule must win.
    pub seen: Vec<Sighting>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sighting {
    /// POSIX lines that prepare an empty folder.
    pub setup: Option<String>,
    pub command: String,
    /// The shell that runs `command`: `bash` if left out, or `dash`, `zsh` or `pwsh`.
    pub under: Option<String>,
    /// What it printed, with `/home/learner/project` for the folder.
    #[serde(default)]
    pub output: String,
    pub exit: Option<i32>,
    /// How the run ended or was held: `timed_out`, `truncated`, `confined` or `captured`.
    #[serde(default)]
    pub with: Vec<String>,
    /// Whether the failure needs a user other than root.
    #[serde(default)]
    pub unprivileged: bool,
    /// Programs that the recipe needs, beyond a shell and the POSIX utilities.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Why the tests do not run `command`: it needs a server, say, or another system.
    pub not_run: Option<String>,
}

impl ErrorRules {
    /// The key of the files that name no program.
    pub const ANY: &'static str = "*";

    pub fn opener_key(word: &str) -> String {
        format!("^{}", word.trim_end_matches(':').to_lowercase())
    }

    /// The regexes of which one must match the output.
    pub fn patterns<'a>(&'a self, rule: &'a ErrorRule) -> impl Iterator<Item = &'a String> {
        rule.says.iter().chain(rule.symptom.iter().filter_map(|name| self.symptoms.get(name)).flatten())
    }

    fn check_rule(&self, rule: &ErrorRule, at: &str, report: &mut Report) {
        report.defines(&format!("{at}.id"), "error rule", &rule.id);
        crate::bundle::schema::skill::named(&rule.skills, &format!("{at}.skills"), report);
        for (n, pattern) in rule.says.iter().enumerate() {
            report.regex(&format!("{at}.says.{n}"), pattern);
        }
        if let Some(pattern) = &rule.typed {
            report.regex(&format!("{at}.typed"), pattern);
        }
        for (name, expression) in &rule.evidence {
            report.template(&format!("{at}.evidence.{name}"), &format!("{{{{ {expression} }}}}"));
        }
        if let Some(expression) = &rule.becomes {
            report.template(&format!("{at}.becomes"), &format!("{{{{ {expression} }}}}"));
        }
        let texts = [
            ("cause", &rule.cause),
            ("look", &rule.look),
            ("understand", &rule.understand),
            ("fix", &rule.fix),
        ];
        for (key, text) in texts {
            report.filled(&format!("{at}.{key}"), text);
            report.template(&format!("{at}.{key}"), text);
        }
        let is_defined = rule.symptom.as_ref().is_none_or(|name| self.symptoms.contains_key(name));
        report.require(is_defined, at, "its `symptom` is not in this file", "add it under `symptoms`");
        let is_selective =
            self.patterns(rule).next().is_some() || rule.typed.is_some() || !rule.evidence.is_empty();
        report.require(is_selective, at, "the rule fits every failure", "add `says`, `typed` or `evidence`");
        report.require(!rule.seen.is_empty(), at, "the rule has no real output", "add one under `seen`");
    }
}

impl Document for ErrorRules {
    const PLACE: &'static str = "rules/errors/";
    const IN_PACKS: bool = true;

    fn keys(&self) -> Vec<String> {
        let programs = self.programs.iter().map(|program| program.to_lowercase());
        let any = self.programs.is_empty().then(|| Self::ANY.to_owned());
        programs.chain(any).chain(self.openers.iter().map(|word| Self::opener_key(word))).collect()
    }

    fn check(&self, report: &mut Report) {
        for (name, patterns) in &self.symptoms {
            for (n, pattern) in patterns.iter().enumerate() {
                report.regex(&format!("symptoms.{name}.{n}"), pattern);
            }
        }
        for (n, rule) in self.rules.iter().enumerate() {
            self.check_rule(rule, &format!("rules.{n}"), report);
        }
    }
}

/// The rungs for a failure that no rule fits, and the last rung of every ladder. Templates, as in a rule.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GeneralLadder {
    pub look: String,
    pub understand: String,
    pub fix: String,
    pub reproduce: String,
    /// Follows a rung whose command, `line`, is destructive. The screen's reason follows it.
    pub destroys: String,
    /// Follows a rung whose command, `line`, would overwrite or delete `files`.
    pub replaces: String,
    /// Stands in place of a rung whose command is catastrophic.
    pub withheld: String,
}

impl Document for GeneralLadder {
    const PLACE: &'static str = "rules/ladder.yaml";

    fn check(&self, report: &mut Report) {
        let Self { look, understand, fix, reproduce, destroys, replaces, withheld } = self;
        let rungs = [("look", look), ("understand", understand), ("fix", fix), ("reproduce", reproduce)];
        let cautions = [("destroys", destroys), ("replaces", replaces), ("withheld", withheld)];
        for (key, text) in rungs.into_iter().chain(cautions) {
            report.template(key, text);
        }
    }
}

//! The format of drills: exercises whose files, names and numbers come from a seed.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bundle::document::Document;
use crate::bundle::report::{DRILLED, Report};
use crate::bundle::schema::checkpoint::Check;
use crate::bundle::schema::generated::{check_templates, check_values};
use crate::bundle::schema::skill;
use crate::bundle::schema::track::Wrong;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Drills(pub Vec<Drill>);

/// Every text in it is a minijinja template, with the values of `let` and the generators.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    /// Attempts are saved under it. Learners can see it, so it does not give the solution away.
    pub id: String,
    /// What a pass proves. Prerequisites need no mention.
    pub skills: Vec<String>,
    /// Programs beyond a shell and the POSIX utilities.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Expressions, in order, for the names and numbers of the goal. The unseen data shares them.
    #[serde(default, rename = "let")]
    pub values: IndexMap<String, String>,
    /// Expressions, in order, that only `files`, `setup` and `background` see. The unseen data draws them again.
    #[serde(default)]
    pub data: IndexMap<String, String>,
    /// Each line that a key gives is a path, and the text is drawn anew for each, with the variable `path`.
    /// A path that ends in `/` is a folder.
    #[serde(default)]
    pub files: IndexMap<String, String>,
    /// A script that prepares what plain files cannot. It stops at its first failure.
    pub setup: Option<String>,
    /// As in a step. Every check must then say what it expects, and `method` must be false.
    pub background: Option<String>,
    #[serde(default)]
    pub listens: bool,
    /// As in a step.
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// As in a step.
    #[serde(default)]
    pub path: Vec<String>,
    /// The folder that the learner starts in.
    #[serde(default)]
    pub dir: String,
    /// What to achieve, with no command.
    pub goal: String,
    /// The first hint: a way to think about it.
    pub nudge: String,
    /// The second hint: the tool and flags. The third is `solution`.
    pub tool: String,
    pub solution: String,
    /// As in a step, but a check that expects nothing expects what the solution gives. The default is its output.
    #[serde(default)]
    pub check: Vec<Check>,
    /// Whether a pass is played again on unseen data. False where a right answer may quote the data, as a
    /// commit's hash does.
    #[serde(default = "yes")]
    pub method: bool,
    /// A line that uses what the learner defined, such as a function. Its output is judged in place of theirs.
    pub afterwards: Option<String>,
    /// Plausible answers that must fail, on every seed.
    pub wrong: Vec<Wrong>,
    /// Other answers that must pass. The first two may be shown after a pass, as other good ways.
    pub right: Vec<String>,
}

fn yes() -> bool {
    true
}

impl Drill {
    /// The index key of the files that drill a skill.
    pub fn skill_key(id: &str) -> String {
        format!("?{id}")
    }

    fn check(&self, at: &str, report: &mut Report) {
        report.defines(at, "drill", &self.id);
        skill::named(&self.skills, &format!("{at}.skills"), report);
        self.skills.iter().for_each(|id| report.defines(at, DRILLED, id));
        report.require(!self.skills.is_empty(), at, "the drill names no skill", "add one under `skills`");
        let is_provable = !self.wrong.is_empty() && !self.right.is_empty();
        report.require(
            is_provable,
            at,
            "a drill must be provable",
            "give it a `wrong` answer and a `right` one",
        );
        report.require(
            self.background.is_none()
                || !(self.method || self.check.is_empty() || self.check.iter().any(Check::awaits_text)),
            at,
            "a drill with a background program cannot be played in a copy",
            "write `method: false`, and have each check say what it expects",
        );
        report.require(
            self.method || self.afterwards.is_none(),
            at,
            "`afterwards` runs only on unseen data",
            "remove `method: false`",
        );
        check_values(&self.values, &format!("{at}.let"), report);
        check_values(&self.data, &format!("{at}.data"), report);
        for (n, check) in self.check.iter().enumerate() {
            let at = format!("{at}.check.{n}");
            check.check_subject(&at, report);
            report.require(!check.again, &at, "only a step can check `again`", "use the drill's `method`");
        }
        let mut texts = serde_json::to_value(self).unwrap_or_default();
        (texts["let"], texts["data"]) = (Value::Null, Value::Null);
        check_templates(&texts, at, report);
    }
}

impl Document for Drills {
    const PLACE: &'static str = "content/drills/";
    const IN_PACKS: bool = true;

    fn keys(&self) -> Vec<String> {
        let of = |drill: &Drill| {
            drill.skills.iter().map(|id| Drill::skill_key(id)).chain([drill.id.clone()]).collect::<Vec<_>>()
        };
        self.0.iter().flat_map(of).collect()
    }

    fn check(&self, report: &mut Report) {
        self.0.iter().enumerate().for_each(|(n, drill)| drill.check(&n.to_string(), report));
    }
}

/// What the generators draw from.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Generators {
    pub words: Vec<String>,
    pub names: Vec<String>,
    /// minijinja macros, which a drill calls as `make.NAME`.
    pub macros: String,
}

impl Document for Generators {
    const PLACE: &'static str = "content/generators.yaml";

    fn check(&self, report: &mut Report) {
        report.template("macros", &self.macros);
    }
}

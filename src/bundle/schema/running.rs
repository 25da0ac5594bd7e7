//! Formats: the environment that commands get, practice's private configuration, and install hints.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::Report;
use crate::bundle::schema::common::{Files, inside};

pub fn kinds() -> Vec<Kind> {
    vec![Kind::of::<Running>(), Kind::of::<Privacy>(), Kind::of::<Installs>()]
}

/// Names in any letter case. One that ends in `*` stands for every name that starts so.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct NameList(Vec<String>);

impl NameList {
    pub fn names(&self) -> &[String] {
        &self.0
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|entry| match entry.strip_suffix('*') {
            Some(start) => name.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start)),
            None => entry.eq_ignore_ascii_case(name),
        })
    }
}

/// How every command is run.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Running {
    /// Variables that no command inherits, not even from the user's own environment.
    pub never: NameList,
    /// Variables that bash changes by itself, which tell the screen nothing.
    pub shells_own: NameList,
    /// Variables that name code to run. A line may set one for itself, but not for later lines.
    pub not_carried: NameList,
    /// Values that those variables may take all the same.
    pub harmless: NameList,
    /// Set wherever no human is at the command's terminal.
    pub unattended: BTreeMap<String, String>,
    /// Set for every command, so that its messages are in English.
    pub english: BTreeMap<String, String>,
    /// Set for a checkpoint's probe.
    pub probe: BTreeMap<String, String>,
    /// Commands that a shell runs itself, so that the PATH is not searched for them.
    pub builtins: NameList,
    /// Commands that print nothing but what they are given.
    pub echo: NameList,
    /// Commands that, given no argument, pass their input on.
    pub pass_through: NameList,
    /// The screen's rules that fear only for files, which a throwaway copy can spare.
    pub file_rules: NameList,
}

impl Document for Running {
    const PLACE: &'static str = "rules/running.yaml";

    fn check(&self, report: &mut Report) {
        for (n, id) in self.file_rules.0.iter().enumerate() {
            report.refers(&format!("file_rules.{n}"), "danger rule", id);
        }
    }
}

/// What keeps practice apart from the user's own configuration. Values may hold `{private}` (a
/// folder of the track's own), `{above}` (the practice folder's parent) and `{home}` (the user's).
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Privacy {
    pub drop: NameList,
    /// Exceptions to `drop`.
    pub keep: NameList,
    pub set: BTreeMap<String, String>,
    /// Written into the private folder.
    pub files: Files,
}

impl Document for Privacy {
    const PLACE: &'static str = "rules/practice.yaml";

    fn check(&self, report: &mut Report) {
        for path in self.files.keys() {
            inside(path, &format!("files.{path}"), report);
        }
    }
}

/// How to get the programs that steps need.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Installs {
    /// The first of these that is on the PATH and has a package is suggested.
    pub managers: Vec<Manager>,
    pub programs: BTreeMap<String, Program>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manager {
    pub program: String,
    /// The command, up to the package's name.
    pub install: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Program {
    /// Its package, by manager. `any` stands for each manager that has no entry, and `""` for no package.
    #[serde(default)]
    pub packages: BTreeMap<String, String>,
    /// For a part of another program: a line that succeeds once it is installed.
    pub test: Option<String>,
    /// Its makers' page on installing it.
    pub url: Option<String>,
}

impl Document for Installs {
    const PLACE: &'static str = "rules/install.yaml";

    fn check(&self, report: &mut Report) {
        for (name, program) in &self.programs {
            for key in program.packages.keys() {
                let known = key == "any" || self.managers.iter().any(|manager| manager.program == *key);
                let at = format!("programs.{name}.packages.{key}");
                report.require(known, &at, "there is no such manager", "add it under `managers`");
            }
        }
    }
}

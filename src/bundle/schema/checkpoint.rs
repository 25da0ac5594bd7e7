//! The format of a checkpoint: what must be true once a step is done.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::report::Report;
use crate::bundle::schema::common::{Files, from_top, inside};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    /// The criterion, shown before the attempt. It does not give a challenge away.
    pub describe: String,
    /// Every one must hold. The first that does not is reported.
    pub all: Vec<Check>,
}

/// One subject (`file`, `dir`, `tree`, `absent`, `probe`, `output`, `script`, `again`, `used`, `cwd`, `env` or
/// `stopped`) and what its text must be. Paths and commands start from the step's `dir`, wherever the learner is.
/// Text is compared with `\n` line ends, without space at the end of a line or blank lines around it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// Completes "Expected ...", beside what was found. It does not give a challenge away.
    #[serde(default)]
    pub expected: String,

    /// A file that exists. Its text is its content.
    pub file: Option<String>,
    /// A folder that exists. Its text is its entries' names, sorted, one a line.
    pub dir: Option<String>,
    /// For a drill: a folder that must hold the same paths and contents, at any depth, as after the solution.
    pub tree: Option<String>,
    /// A path that does not exist.
    pub absent: Option<String>,
    /// A read-only command that exits with `exit`. Its text is its stdout.
    pub probe: Option<String>,
    /// The learner's last command, for a step whose result is output. Its text is its stdout.
    #[serde(default)]
    pub output: bool,
    /// A command that runs the learner's work in a throwaway copy of the practice folder, and exits
    /// with `exit`. Its text is its stdout.
    pub script: Option<String>,
    /// The learner's lines at this step, played again in a new shell and a copy of the folder as the step
    /// opened. Its text is the last one's stdout. With no comparison and no `then`, it expects the solution's.
    #[serde(default)]
    pub again: bool,
    /// Programs, of which the learner's last line must call one. It holds for work in their own terminal.
    #[serde(default)]
    pub used: Vec<String>,
    /// The folder that the learner is in, from the top of the practice folder.
    pub cwd: Option<String>,
    /// A variable that the learner has exported. Its text is its value.
    pub env: Option<String>,
    /// The step's `background` command has been ended.
    #[serde(default)]
    pub stopped: bool,

    /// `probe`, `script` or `equals_probe` in PowerShell, for Windows. Without it the same line is used.
    pub windows: Option<String>,
    /// For `script` and `again`: files written into the copy first, so that a fixed answer cannot pass. Like every
    /// path in a check, they start from the step's `dir`.
    #[serde(default)]
    pub files: Files,
    /// For `again`: a script that changes the copy next, where `files` cannot.
    pub setup: Option<String>,
    /// For `again`: a last line, which uses what the learner defined or shows what they did.
    pub afterwards: Option<String>,
    /// For `script` and `again`: checks made in the copy afterwards.
    #[serde(default)]
    pub then: Vec<Check>,
    /// For `probe` and `script`. The default is 0.
    pub exit: Option<i32>,

    pub equals: Option<String>,
    /// The text equals the stdout of this read-only command, for answers that differ between machines.
    pub equals_probe: Option<String>,
    /// Compare with every run of spaces as one and none at the start of a line: `wc` and `uniq -c` pad
    /// differently on different systems.
    #[serde(default)]
    pub squeeze: bool,
    /// Whether to ignore spacing, commas, blank lines, a leading `./` and the order of a line's words.
    /// The default is true for a drill's `output`, and otherwise false.
    pub loose: Option<bool>,
    /// Compare lines in any order.
    #[serde(default)]
    pub any_order: bool,
    #[serde(default)]
    pub contains: Vec<String>,
    #[serde(default)]
    pub lacks: Vec<String>,
    /// A regex that is found in the text. `(?m)` makes `^` and `$` match at each line.
    pub matches: Option<String>,
    /// The number of lines.
    pub lines: Option<usize>,
    /// For `file` and `dir`: the octal permissions, such as `"600"`. Not checked on Windows.
    pub mode: Option<String>,
    /// For `file`: whether its owner may run it. Not checked on Windows.
    pub executable: Option<bool>,
}

impl Checkpoint {
    pub fn check(&self, dir: &str, at: &str, report: &mut Report) {
        report.filled(&format!("{at}.describe"), &self.describe);
        report.require(!self.all.is_empty(), at, "the checkpoint checks nothing", "add a check under `all`");
        for (n, check) in self.all.iter().enumerate() {
            check.check(dir, &format!("{at}.all.{n}"), report);
        }
    }
}

impl Check {
    /// Whether it says anything about its subject's text.
    pub fn is_read(&self) -> bool {
        [&self.equals, &self.equals_probe, &self.matches].into_iter().any(Option::is_some)
            || self.lines.is_some()
            || !self.contains.is_empty()
            || !self.lacks.is_empty()
    }

    /// Whether, in a drill, it takes its text from the solution.
    pub fn awaits_text(&self) -> bool {
        let has_text = [&self.file, &self.dir, &self.tree, &self.probe, &self.script, &self.env];
        !self.is_read() && (self.output || has_text.into_iter().any(Option::is_some))
    }

    pub(super) fn check_subject(&self, at: &str, report: &mut Report) {
        let named = [
            &self.file,
            &self.dir,
            &self.tree,
            &self.absent,
            &self.probe,
            &self.script,
            &self.cwd,
            &self.env,
        ];
        let flags = [self.output, self.again, self.stopped, !self.used.is_empty()];
        let subjects = named.into_iter().flatten().count() + flags.into_iter().filter(|is| *is).count();
        let remedy = "give it one of `file`, `dir`, `tree`, `absent`, `probe`, `output`, `script`, `again`, `used`, `cwd`, `env` and `stopped`";
        report.require(subjects == 1, at, "a check has exactly one subject", remedy);
    }

    /// Every path that it names, from the top of practice. `dir` is the step's folder.
    pub fn paths(&self, dir: &str) -> Vec<String> {
        let own =
            [&self.file, &self.dir, &self.tree, &self.absent].into_iter().flatten().chain(self.files.keys());
        own.map(|path| from_top(dir, path)).chain(self.cwd.clone()).collect()
    }

    /// Its `files`, by their paths from the top of practice.
    pub fn files_from_top(&self, dir: &str) -> Files {
        self.files.iter().map(|(path, text)| (from_top(dir, path), text.clone())).collect()
    }

    fn check(&self, dir: &str, at: &str, report: &mut Report) {
        report.filled(&format!("{at}.expected"), &self.expected);
        report.require(self.tree.is_none(), at, "only a drill can check a `tree`", "use `dir` and `file`");
        self.check_subject(at, report);
        self.paths(dir).iter().for_each(|path| inside(path, at, report));
        report.require(
            self.again || (self.setup.is_none() && self.afterwards.is_none()),
            at,
            "`setup` and `afterwards` belong to an `again` check",
            "add `again: true`, or remove them",
        );
        if let Some(pattern) = self.matches.as_ref().filter(|pattern| !pattern.contains("{{")) {
            report.regex(&format!("{at}.matches"), pattern);
        }
        for (n, check) in self.then.iter().enumerate() {
            check.check(dir, &format!("{at}.then.{n}"), report);
        }
    }
}

//! What the screen found, and the permit that the runner demands.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Serialize;

use super::Write;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::{Loses, Verdict};
use crate::fault::Fault;

/// Where a line would run.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    pub cwd: PathBuf,
    pub env: BTreeMap<String, String>,
    pub memory: Memory,
}

/// What earlier lines have left in a lasting shell, beside its environment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// Each one's value, or an array's values. `None` if it is not known.
    pub variables: BTreeMap<String, Option<Vec<String>>>,
    /// Each one's whole definition.
    pub functions: BTreeMap<String, String>,
    pub aliases: BTreeMap<String, String>,
    /// Each signal, and the code that it runs.
    pub traps: Vec<(String, String)>,
    pub parameters: Vec<String>,
    /// As with `set -e`.
    pub ends_on_failure: bool,
    /// As with `shopt -s dotglob`: a glob matches more than miyagi would list or copy.
    pub widens_globs: bool,
}

impl Surroundings {
    /// In a new shell.
    pub fn new(cwd: PathBuf, env: BTreeMap<String, String>) -> Self {
        Self { cwd, env, memory: Memory::default() }
    }

    /// This process's own directory and environment.
    pub fn of_process() -> Self {
        let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        let env = std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect();
        Self::new(std::env::current_dir().unwrap_or_default(), env)
    }
}

/// One rule that a line broke.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Finding {
    pub rule: String,
    pub verdict: Verdict,
    pub why: String,
    pub safer: String,
    /// The script on disk that broke it, if the line itself did not.
    pub script: Option<String>,
}

impl Finding {
    /// A finding that comes from the disk or a limit, and not from a rule file.
    pub fn of(rule: &str, verdict: Verdict, fault: &Fault) -> Self {
        Self { rule: rule.to_owned(), verdict, why: fault.cause(), safer: fault.remedy(), script: None }
    }
}

/// Something that the line would destroy, for the preview to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stake {
    pub loses: Loses,
    /// The directory of the command.
    pub directory: String,
    /// Absolute paths, which may be globs.
    pub paths: Vec<String>,
    /// Every path that the command names is known.
    pub complete: bool,
    /// A folder among the paths is not entered.
    pub shallow: bool,
    /// The paths are an upper bound on what another program would list.
    pub guessed: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Screening {
    pub verdict: Verdict,
    /// Whether the line may run as a probe.
    pub read_only: bool,
    pub why_not_read_only: Option<String>,
    /// The most severe first.
    pub findings: Vec<Finding>,
    #[serde(skip)]
    pub(super) stakes: Vec<Stake>,
    /// Some finding that needs confirmation is not fully described by `stakes`.
    #[serde(skip)]
    pub(super) beyond_stakes: bool,
    #[serde(skip)]
    pub(super) writes: Vec<Write>,
    /// The line is past a limit, so some of it went unread.
    #[serde(skip)]
    pub(super) unread: bool,
    #[serde(skip)]
    pub(super) permit: Cleared,
}

/// What the caller has obtained or can offer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clearance {
    /// The human has confirmed this line in this directory.
    pub confirmed: bool,
    /// The command will have a terminal.
    pub may_interact: bool,
}

/// A line that may run. Only [`Screening::clear`] hands one out.
#[derive(Clone, Debug)]
pub struct Cleared {
    pub(super) command: String,
    pub(super) shell: Shell,
    pub(super) cwd: PathBuf,
    pub(super) interactive: bool,
}

impl Screening {
    pub fn line(&self) -> (&str, Shell) {
        (self.permit.command(), self.permit.shell())
    }

    /// Whether no confirmation can clear the line: it is catastrophic, or too large to read.
    pub fn never_runs(&self) -> bool {
        self.verdict == Verdict::Catastrophic || self.unread
    }

    pub fn needs_confirmation(&self) -> bool {
        self.verdict >= Verdict::Opaque
    }

    /// Whether any part is interactive, even if another part sets the verdict.
    pub fn needs_terminal(&self) -> bool {
        self.permit.interactive
    }

    pub fn clear(&self, clearance: Clearance) -> Option<Cleared> {
        let held = self.never_runs()
            || (self.needs_confirmation() && !clearance.confirmed)
            || (self.needs_terminal() && !clearance.may_interact);
        (!held).then(|| self.permit.clone())
    }

    /// Whether `stakes` describes every reason that the line needs confirmation.
    pub fn has_only_stakes(&self) -> bool {
        !self.beyond_stakes
    }

    /// What the line may replace beside its stakes.
    pub fn writes(&self) -> &[Write] {
        &self.writes
    }

    pub fn stakes(&self) -> &[Stake] {
        &self.stakes
    }
}

impl Cleared {
    pub fn command(&self) -> &str {
        &self.command
    }

    pub fn shell(&self) -> Shell {
        self.shell
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    pub fn cwd(&self) -> &Path {
        &self.cwd
    }
}

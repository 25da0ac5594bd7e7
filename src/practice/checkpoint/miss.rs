//! Why a checkpoint did not pass. It says what was found, and never the value that was wanted.

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::checkpoint::Check;
use crate::bundle::schema::track::Step;
use crate::run;

const SHOWN: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Miss {
    /// The author's words, which complete "Expected ...".
    pub expected: String,
    /// `file`, `dir`, `tree`, `absent`, `probe`, `output`, `script`, `again`, `used`, `cwd`, `env` or `stopped`.
    pub subject: &'static str,
    /// The path or variable, unless naming it would give a challenge away.
    pub name: Option<String>,
    pub found: Found,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Found {
    /// The subject is there, with other text.
    Text {
        text: String,
        lines: usize,
    },
    /// The subject has other text, which came from outside practice.
    Withheld,
    /// The check would read outside practice, and nobody has agreed to that.
    NoConsent {
        path: String,
    },
    Missing,
    /// One entry of a `tree`. If it is both wanted and there, its content differs.
    Differs {
        path: String,
        is_wanted: bool,
        is_there: bool,
    },
    /// A folder where a file should be, or the other way round.
    OtherKind,
    Present,
    Mode {
        mode: String,
    },
    Exit {
        code: Option<i32>,
        said: String,
    },
    TimedOut,
    NoCommand,
    /// The output was typed into the line, and not worked out.
    Typed,
    /// The line called none of the programs that the step practises.
    OtherTool,
    /// The probe that works out the answer failed.
    NoAnswer,
    Elsewhere {
        folder: String,
    },
    Unset,
    Running,
    /// The screen did not let the check run.
    HeldBack {
        script: Option<String>,
        why: String,
    },
    Trouble {
        cause: String,
    },
}

impl Found {
    pub fn has_text(&self) -> bool {
        matches!(self, Self::Text { lines: 1.., .. })
    }

    pub(super) fn text(text: &str) -> Self {
        let text = text.trim_end().replace("\r\n", "\n");
        Self::Text { text: run::excerpt(&text, SHOWN).text, lines: text.lines().count() }
    }

    pub(super) fn exit(code: Option<i32>, said: &str) -> Self {
        Self::Exit { code, said: run::excerpt(said.trim(), SHOWN).text }
    }

    /// The same, without any text that was read.
    pub(super) fn withheld(self) -> Self {
        match self {
            Self::Text { .. } => Self::Withheld,
            Self::Exit { code, .. } => Self::Exit { code, said: String::new() },
            Self::HeldBack { script: None, .. } => Self::HeldBack { script: None, why: String::new() },
            other => other,
        }
    }

    pub(super) fn trouble(cause: &impl ToString) -> Self {
        Self::Trouble { cause: cause.to_string() }
    }
}

impl Miss {
    pub(super) fn new(check: &Check, found: Found) -> Self {
        let (subject, name) = match check {
            Check { file: Some(path), .. } => ("file", Some(path)),
            Check { dir: Some(path), .. } => ("dir", Some(path)),
            Check { tree: Some(_), .. } => ("tree", None),
            Check { absent: Some(path), .. } => ("absent", Some(path)),
            Check { env: Some(name), .. } => ("env", Some(name)),
            Check { probe: Some(_), .. } => ("probe", None),
            Check { script: Some(_), .. } => ("script", None),
            Check { cwd: Some(_), .. } => ("cwd", None),
            Check { output: true, .. } => ("output", None),
            Check { again: true, .. } => ("again", None),
            Check { used, .. } if !used.is_empty() => ("used", None),
            _ => ("stopped", None),
        };
        Self { expected: check.expected.clone(), subject, name: name.cloned(), found }
    }

    /// Hides the name unless the step's text already gives it, since finding it may be the challenge.
    pub(super) fn discreet(mut self, step: &Step) -> Self {
        let Some(challenge) = &step.challenge else {
            return self;
        };
        let told =
            [Some(&challenge.goal), step.note.as_ref(), step.check.as_ref().map(|check| &check.describe)];
        let is_told = |name: &String| {
            told.into_iter().flatten().chain([&self.expected]).any(|text| text.contains(name))
        };
        self.name = self.name.clone().filter(is_told);
        self
    }
}

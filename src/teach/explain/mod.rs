//! Takes a command line apart, word by word. Nothing is run.

pub mod effects;
mod flags;
pub mod language;
pub mod pasted;
mod pieces;
pub mod reading;
#[cfg(test)]
mod tests;
mod walk;

pub use flags::COUNT;
use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::screen::{Finding, Screening, Surroundings, Verdict};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Explanation {
    /// Without any prompt that was pasted with it.
    pub command: String,
    pub shell: Shell,
    /// What the safety screen would do with the line.
    pub verdict: Verdict,
    pub findings: Vec<Finding>,
    /// False for half-typed or malformed input, which is explained as far as it goes.
    pub complete: bool,
    /// In the order typed, each before the parts inside it.
    pub parts: Vec<Part>,
    /// The flags that no lesson lists.
    pub unknown_flags: Vec<String>,
    /// What a paste brought along, such as a prompt or curly quotes. Markdown.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Part {
    pub text: String,
    pub kind: Kind,
    /// Markdown.
    pub means: String,
    /// False for a program, subcommand or flag that no lesson covers.
    pub known: bool,
    /// How many other parts it lies inside.
    pub depth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Kind {
    Program,
    Wrapper,
    Subcommand,
    Flag,
    Value,
    Argument,
    Assignment,
    Pipe,
    Operator,
    Redirection,
    Quote,
    Escape,
    Glob,
    Expansion,
    Variable,
    Substitution,
    Block,
    Type,
    Member,
    Keyword,
    Comment,
    Unfinished,
}

pub fn explain(library: &Library, line: &str, shell: Shell, surroundings: &Surroundings) -> Explanation {
    let pasted::Judged { pasted, screening, notes } = pasted::judge(library, line, shell, surroundings);
    Explanation { notes, ..explain_screened(library, &pasted.line, pasted.shell, &screening) }
}

pub fn explain_screened(library: &Library, line: &str, shell: Shell, screening: &Screening) -> Explanation {
    let parts = walk::parts(library, line, shell);
    let unknown = parts.iter().filter(|part| part.kind == Kind::Flag && !part.known);
    Explanation {
        command: line.to_owned(),
        shell,
        verdict: screening.verdict,
        findings: screening.findings.clone(),
        complete: parts.iter().all(|part| part.kind != Kind::Unfinished),
        unknown_flags: unknown.map(|part| part.text.clone()).collect(),
        notes: Vec::new(),
        parts,
    }
}

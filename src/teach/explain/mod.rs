//! Takes a command line apart, word by word. Nothing is run.

mod describe;
pub mod effects;
mod flags;
mod glossary;
mod grammar;
mod inner;
#[cfg(test)]
mod inner_tests;
pub mod language;
pub mod manual;
pub mod page;
mod part;
pub mod pasted;
mod pieces;
pub mod reading;
mod roles;
mod scope;
mod spelling;
#[cfg(test)]
mod tests;
mod token;
mod walk;

pub use flags::COUNT;
pub use part::{Kind, Part};
use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::screen::{Finding, Screening, Surroundings, Verdict};
use crate::teach::explain::manual::Manual;
use crate::teach::explain::reading::Sources;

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
    /// The flags that nothing describes.
    pub unknown_flags: Vec<String>,
    /// What a paste brought along, such as a prompt or curly quotes. Markdown.
    pub notes: Vec<String>,
}

/// Quotes the installed manual where our own content has no answer.
pub fn explain(library: &Library, line: &str, shell: Shell, surroundings: &Surroundings) -> Explanation {
    let manual = Manual::installed();
    explain_from(Sources { manual: Some(&manual), ..Sources::OWN }, library, line, shell, surroundings)
}

/// With `Sources::OWN`, it is the same on every machine.
pub fn explain_from(
    sources: Sources,
    library: &Library,
    line: &str,
    shell: Shell,
    surroundings: &Surroundings,
) -> Explanation {
    if let Some(command) = inner::cron_command(line).filter(|_| shell == Shell::Posix) {
        // Cron cuts the command at a `%`, and a shell would not, so both readings are screened.
        let judged = |text: &str| pasted::judge(library, text, Shell::Posix, surroundings).screening;
        let (cut, whole) = (judged(command.of(line)), judged(&line[command.start..]));
        let screening = if whole.verdict > cut.verdict { whole } else { cut };
        return assembled(line, Shell::Posix, &screening, inner::cron_parts(library, sources, line));
    }
    let pasted::Judged { pasted, screening, notes } = pasted::judge(library, line, shell, surroundings);
    let parts = walk::parts(library, sources, &pasted.line, pasted.shell);
    Explanation { notes, ..assembled(&pasted.line, pasted.shell, &screening, parts) }
}

/// For the card of a line that is being run, which must not wait: it opens no manual and enters no small language.
pub fn explain_screened(library: &Library, line: &str, shell: Shell, screening: &Screening) -> Explanation {
    let sources = Sources { glossary: true, ..Sources::default() };
    assembled(line, shell, screening, walk::parts(library, sources, line, shell))
}

fn assembled(line: &str, shell: Shell, screening: &Screening, parts: Vec<Part>) -> Explanation {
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

//! Finds the words of an author's line that no lesson explains.

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::screen::Surroundings;
use crate::teach::explain::reading::Sources;
use crate::teach::explain::{self, Kind, Part};

fn gaps(library: &Library, line: &str, shell: Shell, is_gap: impl Fn(&Part) -> bool) -> Vec<String> {
    let parts =
        explain::explain_from(Sources::default(), library, line, shell, &Surroundings::default()).parts;
    let is_broken = |part: &Part| part.kind == Kind::Unfinished || part.means.is_empty();
    parts
        .into_iter()
        .filter(|part| is_broken(part) || (!part.known && is_gap(part)))
        .map(|part| part.text)
        .collect()
}

/// A flag of a program that has a lesson. A learner's own script or a subcommand without a table has none.
fn is_taught_flag(part: &Part) -> bool {
    part.kind == Kind::Flag && part.means.contains("the lesson on")
}

pub fn in_example(library: &Library, line: &str, shell: Shell) -> Vec<String> {
    gaps(library, line, shell, is_taught_flag)
}

/// A step's programs and subcommands need lessons too, but for the track's own `files`.
pub fn in_step(library: &Library, line: &str, shell: Shell, files: &[&str]) -> Vec<String> {
    gaps(library, line, shell, |part| match part.kind {
        Kind::Program => part.means.contains("no lesson") && !files.contains(&part.text.as_str()),
        Kind::Subcommand => true,
        _ => is_taught_flag(part),
    })
}

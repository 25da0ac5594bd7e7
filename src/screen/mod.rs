//! Judges a command line without running it or touching the file system.

mod call;
mod disk;
mod ledger;
mod matching;
mod naming;
mod paths;
mod probe;
mod reach;
mod screening;
mod secrets;
mod shape;
#[cfg(test)]
mod tests;
mod value;
mod walk;
mod writes;

pub use disk::Disk;
pub use naming::{bin, commands};
pub use probe::Reach;
pub use reach::reach;
pub use screening::{Clearance, Cleared, Finding, Memory, Screening, Stake, Surroundings};
pub use secrets::{is_secret_variable, mask_mistyped, mask_prose, mask_secrets, secret_arguments};
pub use shape::Shape;
pub use writes::{Target, Write};

use std::cmp::Reverse;

use walk::Walk;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
pub use crate::bundle::schema::screen::Verdict;

/// Judges a line by its text alone.
pub fn screen(library: &Library, line: &str, shell: Shell, surroundings: &Surroundings) -> Screening {
    screen_with(library, line, shell, surroundings, &disk::NoDisk)
}

pub fn screen_with(
    library: &Library,
    line: &str,
    shell: Shell,
    surroundings: &Surroundings,
    disk: &dyn Disk,
) -> Screening {
    let Walk { mut ledger, probe, unread, traffic, .. } =
        Walk::over(library, line, shell, surroundings, disk);
    for stake in ledger.stakes.iter_mut().filter(|_| surroundings.memory.widens_globs) {
        stake.complete &= !stake.paths.iter().any(|path| path.contains(['*', '?', '[']));
    }
    let mut findings = ledger.findings;
    findings.sort_by_key(|finding| Reverse(finding.verdict));
    let held = findings.first().map(|finding| finding.why.clone());
    let why_not_read_only = held.or_else(|| probe.refusal.map(|fault| fault.to_string()));
    let interactive = findings.iter().any(|finding| finding.verdict == Verdict::Interactive);
    Screening {
        verdict: findings.first().map_or(Verdict::Safe, |finding| finding.verdict),
        read_only: why_not_read_only.is_none(),
        why_not_read_only,
        findings,
        stakes: ledger.stakes,
        beyond_stakes: ledger.beyond_stakes,
        writes: traffic.writes.into_iter().collect(),
        unread,
        permit: Cleared { command: line.to_owned(), shell, cwd: surroundings.cwd.clone(), interactive },
    }
}

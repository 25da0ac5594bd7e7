//! Reads a Mermaid flowchart of the kind that the cards write, as text arrows.

use std::collections::BTreeMap;

use crate::terminal::ink::{Glyphs, Ink, inked};

/// One line for each arrow. It is empty if the source has none.
pub fn arrows(source: &str) -> Vec<Glyphs> {
    let lines = || source.lines().map(str::trim);
    let labels: BTreeMap<&str, &str> =
        lines().filter_map(|line| line.strip_suffix("\"]")?.split_once("[\"")).collect();
    let label = |id: &str| inked(&decoded(labels.get(id.trim()).unwrap_or(&id.trim())), Ink::BOLD);
    let arrow = |line: &str| {
        let (from, rest) = line.split_once(" -->")?;
        let (via, to) = match rest.strip_prefix("|\"").and_then(|rest| rest.rsplit_once("\"|")) {
            Some((via, to)) => (format!(" ── {} ──▶ ", decoded(via)), to),
            None => (" ──▶ ".to_owned(), rest),
        };
        Some([label(from), inked(&via, Ink::DIM), label(to)].concat())
    };
    lines().filter_map(arrow).collect()
}

fn decoded(label: &str) -> String {
    label.replace("#60;", "<").replace("#62;", ">").replace("#35;", "#")
}

//! Exporting over an earlier export. Its last line lists a fingerprint of each line that miyagi
//! wrote, so any other line is the user's, and is kept.

use std::collections::HashSet;

use similar::{Algorithm, DiffTag};

use crate::learner::fingerprint;

/// How the first line of every export starts, by which a later one knows that it may renew the file.
const START: &str = "<!-- miyagi notes:";
const END: &str = "<!-- miyagi wrote the lines above: ";
const PRINT_LENGTH: usize = 8;

fn print(line: &str) -> String {
    fingerprint(line.trim_end().as_bytes()).split_off(16 - PRINT_LENGTH)
}

fn prints(notes: &str) -> Vec<String> {
    notes.lines().filter(|line| !line.trim().is_empty()).map(print).collect()
}

pub fn first(notes: &str) -> String {
    let (notes, prints) = (notes.trim_end(), prints(notes).join(" "));
    format!(
        "{START} the next export renews these, and keeps lines that you add -->\n{notes}\n\n{END}{prints} -->\n"
    )
}

/// The new export, followed by the user's lines. `None` unless `existing` is an export.
pub fn over(existing: &str, notes: &str) -> Option<String> {
    let (_, body) = existing.trim_start().strip_prefix(START)?.split_once("-->")?;
    let listed = body.split_once(END).and_then(|(ours, rest)| Some((ours, rest.split_once("-->")?)));
    let (body, prints, after): (_, Vec<String>, _) = match listed {
        Some((ours, (prints, after))) => {
            (ours, prints.split_whitespace().map(str::to_owned).collect(), after)
        }
        // With no list, only a line that is written again is known not to be the user's.
        None => (body, prints(notes), ""),
    };
    let (ours, mut added) = (written_lines(body, &prints), String::new());
    for (number, line) in body.lines().enumerate() {
        if line.trim().is_empty() {
            added.extend((!added.ends_with("\n\n")).then_some('\n'));
        } else if !ours.contains(&number) {
            added.extend([line, "\n"]);
        }
    }
    let theirs =
        [&added, after].map(|part| part.trim_matches('\n')).into_iter().filter(|part| !part.is_empty());
    Some(theirs.fold(first(notes), |export, part| format!("{export}\n{part}\n")))
}

/// The numbers of the lines that `prints` lists. They are matched in order, because the user may
/// write a line that an export has too, such as a code fence.
fn written_lines(body: &str, prints: &[String]) -> HashSet<usize> {
    let listed: HashSet<&String> = prints.iter().collect();
    let (numbers, found): (Vec<usize>, Vec<String>) =
        body.lines().map(print).enumerate().filter(|(_, print)| listed.contains(print)).unzip();
    let changes = similar::capture_diff_slices(Algorithm::Myers, prints, &found);
    let same = changes.iter().filter(|change| change.tag() == DiffTag::Equal);
    same.flat_map(|change| &numbers[change.new_range()]).copied().collect()
}

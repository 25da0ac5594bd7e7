//! Exporting over an earlier export. Its last line lists a fingerprint of each line that miyagi
//! wrote, so any other line is the user's, and is kept.

use crate::learner::fingerprint;

/// How the first line of every export starts, by which a later one knows that it may renew the file.
const START: &str = "<!-- miyagi notes:";
const END: &str = "<!-- miyagi wrote the lines above: ";
const PRINT_LENGTH: usize = 8;

fn print(line: &str) -> String {
    fingerprint(line.trim_end().as_bytes()).split_off(16 - PRINT_LENGTH)
}

pub fn first(notes: &str) -> String {
    let prints: Vec<String> = notes.lines().filter(|line| !line.trim().is_empty()).map(print).collect();
    let (notes, prints) = (notes.trim_end(), prints.join(" "));
    format!(
        "{START} the next export renews these, and keeps lines that you add -->\n{notes}\n\n{END}{prints} -->\n"
    )
}

/// The new export, followed by the user's lines. `None` unless `existing` is an export.
pub fn over(existing: &str, notes: &str) -> Option<String> {
    let (_, body) = existing.trim_start().strip_prefix(START)?.split_once("-->")?;
    let listed = body.split_once(END).and_then(|(ours, rest)| Some((ours, rest.split_once("-->")?)));
    let (body, mut prints, after): (_, Vec<String>, _) = match listed {
        Some((ours, (prints, after))) => {
            (ours, prints.split_whitespace().map(str::to_owned).collect(), after)
        }
        // With no list, only a line that is written again is known not to be the user's.
        None => (body, notes.lines().map(print).collect(), ""),
    };
    let mut added = String::new();
    for line in body.lines() {
        let own = print(line);
        if line.trim().is_empty() {
            added.extend((!added.ends_with("\n\n")).then_some('\n'));
        } else if let Some(at) = prints.iter().position(|listed| *listed == own) {
            prints.swap_remove(at);
        } else {
            added.extend([line, "\n"]);
        }
    }
    let theirs =
        [&added, after].map(|part| part.trim_matches('\n')).into_iter().filter(|part| !part.is_empty());
    Some(theirs.fold(first(notes), |export, part| format!("{export}\n{part}\n")))
}

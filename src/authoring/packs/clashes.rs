//! Finds where one pack would change another.

use crate::authoring::packs::installed::Installed;
use crate::bundle::report::{Name, Problem};
use crate::bundle::style::Style;
use crate::fault::{Fault, fault};

/// The kinds of name of which the first one loaded wins.
const SHADOWED: [&str; 7] = ["track", "lesson", "question", "skill", "drill", "error rule", "badge"];

fn problem(file: &str, line: usize, fault: &Fault) -> Problem {
    Problem { file: file.to_owned(), line, message: fault.cause(), remedy: fault.remedy() }
}

/// Two packs may hold the same file, as those begun with `miyagi new` do.
pub fn between(new: &Installed, other: &Installed) -> Vec<Problem> {
    let [own_style, other_style] =
        [new, other].map(|pack| Style::of("", &pack.compiled.files).map(|it| it.files));
    let differs = |own: &Name, theirs: &Name| {
        new.compiled.files.get(&own.file) != other.compiled.files.get(&theirs.file)
            || (own.space == "track" && own_style != other_style)
    };
    let mut found = Vec::new();
    let other_keys: Vec<String> = other.tracks().iter().map(|(_, it)| it.key().to_lowercase()).collect();
    for own in new.compiled.defined.iter().filter(|name| SHADOWED.contains(&name.space)) {
        let twin = other.compiled.defined.iter().find(|it| it.space == own.space && it.id == own.id);
        if twin.map_or(own.space == "track" && other_keys.contains(&own.id), |twin| differs(own, twin)) {
            let fault = fault!("pack.clash", what = own.space, name = own.id, other = other.id);
            found.push(problem(&own.file, own.line, &fault));
        }
    }
    let are_general = other_style.is_some() && new.compiled.is_everywhere() && other.compiled.is_everywhere();
    if let Some(file) = own_style.iter().flat_map(|files| files.keys()).next().filter(|_| are_general) {
        found.push(problem(file, 1, &fault!("pack.two_styles", other = other.id)));
    }
    found
}

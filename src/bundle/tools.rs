//! Finds the tools and arguments that a text tells a model to use, so that a wrong name fails the build.
//!
//! A name in backticks that starts like a tool's must be one. Each name in backticks that follows it in the
//! same sentence must be one of its arguments, or a value that one of them lists.

use std::sync::LazyLock;

use regex::Regex;

use crate::bundle::report::{Name, Report};

pub const TOOL: &str = "tool";
pub const ARGUMENT: &str = "tool argument";
const VERBS: &str = "add complete delete diagnose explain export get list log open preview quick remove review run set \
    skip star stop submit update verify write";

pub fn check(at: &str, text: &str, report: &mut Report) {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"`([a-z_]+)(?:: [^`]*)?`|`[^`\n]*`|[.;!?](?:\s|\{|$)|\n\s*[\n-]")
            .expect("the pattern is a constant")
    });
    let (mut tool, mut line, mut counted) = (None, report.line(at), 0);
    for piece in PIECE.captures_iter(text) {
        let start = piece.get_match().start();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let Some(name) = piece.get(1).map(|name| name.as_str()) else {
            tool = tool.filter(|_| piece[0].starts_with('`'));
            continue;
        };
        let used =
            match name.split_once('_').is_some_and(|(verb, _)| VERBS.split(' ').any(|known| known == verb)) {
                true => Some((TOOL, (*tool.insert(name)).to_owned())),
                false => tool.map(|tool| (ARGUMENT, format!("{tool}({name})"))),
            };
        report.used.extend(used.map(|(space, id)| Name { space, id, file: report.file.clone(), line }));
    }
}

//! What is sent to a lasting shell to have it run one line.

use std::path::Path;

use base64::prelude::*;

use crate::bundle::schema::common::Shell;
use crate::run::variables::{self, Change};
use crate::screen::Memory;
use crate::shell::{self, Connector};

/// A longer line might not fit in the pipe that bash reads its commands from.
const LONGEST_TYPED: usize = 2000;

pub struct Request<'a> {
    pub line: &'a str,
    /// Where the shell must go first, if it may be elsewhere.
    pub cwd: Option<&'a Path>,
    pub changes: Vec<Change>,
    /// Lines to add to the shell's history.
    pub history: Vec<String>,
    pub memory: &'a Memory,
}

pub fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

pub fn remembering(history: &[String]) -> String {
    history.iter().map(|line| format!("\\builtin history -s -- {}\0", quoted(line))).collect()
}

#[cfg_attr(windows, expect(dead_code, reason = "no shell lasts on Windows"))]
impl Request<'_> {
    /// The requests for bash's prompt command, and the command that it then reads.
    pub fn for_bash(&self, turn: u64) -> (String, String) {
        let mut requests = remembering(&self.history);
        if let Some(cwd) = self.cwd.map(|cwd| quoted(&cwd.to_string_lossy())) {
            requests += &format!("[[ . -ef {cwd} ]] || \\builtin cd -- {cwd} || \\builtin kill -KILL $$\0");
        }
        for (name, value) in self.changes.iter().filter(|(name, _)| variables::is_name(name)) {
            requests += &match value {
                Some(value) => format!("\\builtin export {name}={}\0", quoted(value)),
                None => format!("\\builtin unset -v {name}\0"),
            };
        }
        let command = self.as_typed().unwrap_or_else(|| {
            // After a last backslash, bash needs two line ends to finish the command.
            requests += &format!("__miyagi_line={}\0", quoted(&format!("{}\n\n", self.line)));
            r#"\builtin eval -- "$__miyagi_line";"#.to_owned()
        });
        (format!("{requests}PS4=${{PS4-+ }} __miyagi_turn={turn}\0\0"), command)
    }

    /// The line itself, if it can stand between braces. `eval` would show in `$_`, PIPESTATUS and a trace.
    fn as_typed(&self) -> Option<String> {
        let line = self.line;
        let is_odd =
            line.len() > LONGEST_TYPED || line.contains(['\n', '\r']) || line.trim_end().ends_with('\\');
        let has_alias = || self.memory.aliases.keys().any(|name| line.contains(name));
        let parsed = (!is_odd && !has_alias()).then(|| shell::parse(line, Shell::Posix))?;
        let last = parsed
            .script
            .pipelines
            .last()
            .filter(|_| parsed.errors.is_empty() && parsed.comments.is_empty())?;
        let is_closed = matches!(last.joint, Some((Connector::Then | Connector::Background, _)));
        Some(format!("{line}{}", if is_closed { "" } else { ";" }))
    }

    pub fn for_powershell(&self, turn: u64) -> String {
        let change =
            |(name, value): &Change| value.as_ref().map_or(name.clone(), |value| format!("{name}={value}"));
        let cwd = self.cwd.map(|cwd| cwd.to_string_lossy().into_owned()).unwrap_or_default();
        let fields: Vec<String> = [turn.to_string(), cwd, self.line.to_owned()]
            .into_iter()
            .chain(self.changes.iter().map(change))
            .collect();
        BASE64_STANDARD.encode(fields.join("\0")) + "\n"
    }
}

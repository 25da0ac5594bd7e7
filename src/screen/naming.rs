//! The words of a line, and the program that its progress is recorded under.

use crate::bundle::builtin;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::{Language, Programs};
use crate::screen::call::{Call, base_name};
use crate::shell::{self, Construct};

const FALLBACK: &str = "shell";

/// Each simple command's unquoted words, at any depth.
pub fn commands(line: &str, shell: Shell) -> Vec<Vec<String>> {
    let parsed = shell::parse(line, shell);
    let mut commands = parsed.script.commands();
    commands.retain(|command| command.construct == Construct::Simple && !command.words.is_empty());
    commands.iter().map(|command| command.words.iter().map(|word| word.unquoted(line)).collect()).collect()
}

/// The first real program of a line, in lower case and without its directory, or else `shell`.
pub fn bin(line: &str) -> String {
    // In `.venv\Scripts\python` a backslash separates folders, whichever shell the line is for.
    let line = line.replace("\\\n", " ").replace('\\', "/");
    let first = commands(&line, Shell::Posix).into_iter().next().unwrap_or_default();
    let mut words = first.as_slice();
    while let Some((word, arguments)) = words.split_first() {
        let name = base_name(word);
        words = arguments;
        if builtin::one::<Programs>().launchers.0.contains(&name) {
            let call = Call::new(word, arguments, Language::Posix);
            let Some(launched) = call.operands.iter().find(|operand| !operand.text.contains('=')) else {
                return name;
            };
            words = arguments.get(launched.index..).unwrap_or_default();
        } else if !word.contains('=') {
            let plain = |c: char| c.is_alphanumeric() || "._+-".contains(c);
            return if name.contains(char::is_alphanumeric) && name.chars().all(plain) {
                name
            } else {
                FALLBACK.to_owned()
            };
        }
    }
    FALLBACK.to_owned()
}

//! Tells which language a line is written in, when nobody has said.

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::teach::explain::pasted;
use crate::teach::explain::reading::syntax as words;
use crate::{screen, shell};

/// `usual`, unless the line is plainly PowerShell.
pub fn of(library: &Library, text: &str, usual: Shell) -> Shell {
    let pasted::Pasted { line, shell, .. } = pasted::without_prompts(library, text, usual);
    if shell == Shell::Powershell {
        return shell;
    }
    // A POSIX parse comes first, as it keeps a here-document's text from being read as commands.
    let is_posix = shell::parse(&line, Shell::Posix).errors.is_empty();
    let commands = screen::commands(&line, if is_posix { Shell::Posix } else { Shell::Powershell });
    let is_plain = |words: &Vec<String>| match words.as_slice() {
        [variable, ..] if variable.to_lowercase().starts_with("$env:") => true,
        [variable, equals, name, ..] if variable.starts_with('$') && equals == "=" => {
            is_cmdlet(library, name)
        }
        [name, rest @ ..] => is_cmdlet(library, name) || has_parameter(library, name, rest),
        [] => false,
    };
    if commands.iter().any(is_plain) { Shell::Powershell } else { usual }
}

/// A taught cmdlet in any letter case, or a capitalised `Verb-Noun` (so not `update-alternatives`).
fn is_cmdlet(library: &Library, name: &str) -> bool {
    let Some((verb, noun)) = name.split_once('-') else {
        return false;
    };
    let is_noun = noun.starts_with(char::is_uppercase) && noun.chars().all(char::is_alphanumeric);
    (is_noun && words().powershell_verbs.iter().any(|known| known == verb))
        || library.lesson(name).is_some_and(|lesson| lesson.shell == Shell::Powershell)
}

/// A short name that both languages have, with a parameter that only PowerShell's has: `ls -Recurse`.
fn has_parameter(library: &Library, alias: &str, rest: &[String]) -> bool {
    let is_word = |word: &&String| word.len() > 4 && word.starts_with('-') && !word.starts_with("--");
    let mut typed = rest.iter().filter(is_word).peekable();
    let cmdlet = words().powershell_aliases.get(alias).filter(|_| typed.peek().is_some());
    cmdlet.and_then(|name| library.lesson(name)).is_some_and(|lesson| {
        typed.any(|word| {
            lesson.flags.iter().chain(&words().powershell_flags).any(|flag| flag.names.contains(word))
        })
    })
}

//! Recognises miyagi and its predecessors in a command.

use crate::bundle::builtin;
use crate::bundle::schema::setup::Clients;

pub fn known() -> &'static Clients {
    builtin::one()
}

/// `/opt/bin/miyagi.exe`, `devcoach@latest` and `devcoach==2` are `miyagi` and `devcoach`.
pub fn program_name(word: &str) -> &str {
    let last = word.trim_matches(['"', '\'']).rsplit(['/', '\\']).next().unwrap_or_default();
    let name = last.split(['@', '=']).next().unwrap_or_default();
    name.strip_suffix(".exe").or(name.strip_suffix(".cmd")).unwrap_or(name)
}

/// A predecessor as the program, as a package or as a script. A folder that only shares its name is not one.
pub fn is_predecessor(words: &[String]) -> bool {
    let is_old = |name: &str| {
        known().predecessors.iter().any(|old| old.eq_ignore_ascii_case(program_name(name.trim())))
    };
    let is_launcher = |word: &String| known().launchers.iter().any(|name| name == program_name(word));
    words.iter().enumerate().any(|(index, word)| {
        let word = word.trim_matches(['"', '\'']);
        let parts: Vec<&str> = word.split(['/', '\\']).collect();
        // Between a launcher and its package come only options and the launcher's own verbs.
        let before = words.iter().take(index).rfind(|word| !word.starts_with('-'));
        let is_launched = before.is_some_and(is_launcher);
        let is_package = is_launched && (parts.len() == 1 || word.starts_with('@'));
        let runs = index == 0 || is_package || word.contains("bin/");
        let mut own_folders = parts.into_iter().rev().take_while(|part| *part != "node_modules");
        (runs && is_old(word)) || (word.ends_with("js") && own_folders.any(is_old))
    })
}

//! Writes a word so that a shell reads it back as it is.

use crate::bundle::schema::common::Shell;

/// One shell word that means exactly `word`.
pub fn quoted(word: &str, shell: Shell) -> String {
    if let Some(rest) = word.strip_prefix("~/").filter(|_| shell == Shell::Posix) {
        return if rest.is_empty() { word.to_owned() } else { format!("~/{}", quoted(rest, shell)) };
    }
    let harmless = if shell == Shell::Posix { "_-./:@%+,=" } else { "_-./:\\" };
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || harmless.contains(c)) {
        return word.to_owned();
    }
    let escaped = |c: char| match (shell, c) {
        (Shell::Posix, '\'') => "'\\''".to_owned(),
        (Shell::Powershell, '\'' | '‘'..='‛') => format!("{c}{c}"),
        _ => c.to_string(),
    };
    format!("'{}'", word.chars().map(escaped).collect::<String>())
}

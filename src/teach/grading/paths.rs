//! Normalises a command's paths, in the positions that `content/syntax.yaml` lists.

use crate::bundle::schema::common::Shell;
use crate::teach::explain::reading::{self, Role, Token};

/// Marks a real expansion, so that it differs from quoted text that looks the same.
pub const LIVE: char = '\u{E000}';
pub fn tidy(tokens: &mut [Token], shell: Shell) {
    let mut is_later = false;
    for token in tokens {
        let is_folder = token.fills(&reading::syntax().folders, is_later);
        if is_folder || token.fills(&reading::syntax().paths, is_later) {
            token.text = tidied(&token.text, shell, is_folder);
        }
        match token.role {
            Role::Program { .. } => is_later = false,
            Role::Argument { .. } => is_later = true,
            _ => {}
        }
    }
}

/// A path without a leading `./` and, if it can only be a folder, without a last `/`.
pub fn tidied(path: &str, shell: Shell, is_folder: bool) -> String {
    let path = if shell == Shell::Powershell { path.replace('\\', "/") } else { path.to_owned() };
    // `./` keeps these from being read as a flag, a home, the root, or a drive or host.
    let is_plain =
        |rest: &&str| !rest.is_empty() && !rest.starts_with(['-', '~', '/', LIVE]) && !rest.contains(':');
    let path = path.strip_prefix("./").filter(is_plain).unwrap_or(&path);
    let is_name = |rest: &&str| {
        (is_folder || *rest == ".") && !["", "-"].contains(rest) && !rest.ends_with([LIVE, ':'])
    };
    path.strip_suffix('/').filter(is_name).unwrap_or(path).to_owned()
}

//! Finds secrets by their shape, and by the text before them.

use std::sync::{LazyLock, OnceLock};

use regex::{Captures, Regex};

use super::{Kind, MASK, is_placeholder, is_telling, rules};

pub fn mask(text: &str, kind: Kind) -> String {
    static COMPILED: LazyLock<Vec<OnceLock<Option<Regex>>>> =
        LazyLock::new(|| rules().patterns.iter().map(|_| OnceLock::new()).collect());
    let lower = text.to_lowercase();
    let mut masked = text.to_owned();
    for (secret, regex) in rules().patterns.iter().zip(COMPILED.iter()) {
        if (kind == Kind::Command || !secret.only_in_commands)
            && secret.hints.iter().any(|hint| lower.contains(hint))
            && let Some(regex) = regex.get_or_init(|| Regex::new(&secret.pattern).ok())
        {
            masked = regex.replace_all(&masked, |found: &Captures| hide(found, kind)).into_owned();
        }
    }
    masked
}

/// The match with its last group masked. Quotes stay, and so does a reference to a variable.
fn hide(found: &Captures, kind: Kind) -> String {
    let whole = found.get_match();
    let Some(secret) = found.iter().skip(1).flatten().last() else {
        return MASK.to_owned();
    };
    let text = secret.as_str();
    if text.trim_start_matches('"').starts_with('$')
        || found.name("name").is_some_and(|name| !is_telling(name.as_str()))
        || is_placeholder(text.trim_matches(['"', '\'']), kind)
    {
        return whole.as_str().to_owned();
    }
    let quote = ["'", "\""].into_iter().find(|quote| text.starts_with(quote)).unwrap_or_default();
    // Inside a quoted word, the closing quote must stay escaped.
    let escape = if text.ends_with("\\\"") { "\\" } else { "" };
    let before = whole.as_str().get(..secret.start() - whole.start()).unwrap_or_default();
    let after = whole.as_str().get(secret.end() - whole.start()..).unwrap_or_default();
    format!("{before}{quote}{MASK}{escape}{quote}{after}")
}

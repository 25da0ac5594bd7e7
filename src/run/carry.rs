//! What one line hands to the next: its directory and its exported variables.

use std::ffi::{OsStr, OsString};
use std::iter::Peekable;
use std::sync::LazyLock;

use crate::run::{Env, rules};

/// Variables that a shell keeps for itself.
const SHELLS_OWN: [&str; 3] = ["_", "PWD", "SHLVL"];

/// The environment that miyagi was started with, less what no command may inherit.
pub fn startup_env() -> &'static Env {
    static ENV: LazyLock<Env> = LazyLock::new(|| {
        let text = std::env::vars_os().map(|(name, value)| as_text(&name, &value));
        text.filter(|(name, value)| may_inherit(name, value)).collect()
    });
    &ENV
}

/// A variable that is not UTF-8 is held as the nearest text, so that every rule applies to it too.
fn as_text(name: &OsStr, value: &OsStr) -> (String, String) {
    (key(&name.to_string_lossy()), value.to_string_lossy().into_owned())
}

/// A variable for a command. One that is not UTF-8 gets its bytes back, even if it has been added to.
pub fn as_inherited(name: &str, value: &str) -> (OsString, OsString) {
    let restore = |(own_name, mut own_value): (OsString, OsString)| {
        let text = as_text(&own_name, &own_value);
        own_value.push(value.strip_prefix(&text.1).filter(|_| text.0 == name)?);
        Some((own_name, own_value))
    };
    let is_lossy = [name, value].iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER));
    let restored = is_lossy.then(|| std::env::vars_os().find_map(restore)).flatten();
    restored.unwrap_or_else(|| (name.into(), value.into()))
}

/// Windows ignores the case of a variable's name.
fn key(name: &str) -> String {
    if cfg!(windows) { name.to_uppercase() } else { name.to_owned() }
}

pub fn may_inherit(name: &str, value: &str) -> bool {
    // Older versions of bash export a function under its plain name.
    !rules().never.has(name) && !value.starts_with("() {")
}

fn may_carry(name: &str, value: &str) -> bool {
    // Arithmetic on `a[$(command)]` runs the command.
    let has_live_subscript = value.split_once('[').is_some_and(|(_, rest)| {
        rest.contains(']') && ["$(", "`", "${ ", "${|"].iter().any(|opening| rest.contains(opening))
    });
    let names_code = rules().not_carried.has(name) && !rules().harmless.has(value);
    may_inherit(name, value) && !has_live_subscript && !names_code
}

/// A variable's new value, or `None` if it was unset.
pub type Change = (String, Option<String>);

/// Applies the changes that are safe to `env`, and returns the names of the others.
pub fn apply(changes: Vec<Change>, env: &mut Env) -> Vec<String> {
    let mut refused = Vec::new();
    for (name, value) in changes.into_iter().filter(|(name, _)| !SHELLS_OWN.contains(&name.as_str())) {
        match value {
            None => drop(env.remove(&name)),
            Some(value) if may_carry(&name, &value) => drop(env.insert(name, value)),
            Some(_) => refused.push(name),
        }
    }
    refused
}

/// Reads PowerShell's report: `NAME=value` for each change and `NAME` for each removal.
pub fn powershell_changes<'a>(fields: impl Iterator<Item = &'a [u8]>) -> Vec<Change> {
    let change = |field: &str| match field.split_once('=') {
        Some((name, value)) => (key(name), Some(value.to_owned())),
        None => (key(field), None),
    };
    fields
        .filter_map(|field| str::from_utf8(field).ok())
        .map(change)
        .filter(|(name, _)| !name.is_empty())
        .collect()
}

/// Compares the output of `export -p` with the environment that the shell was `given`.
pub fn posix_changes(listing: &[u8], given: &Env) -> Vec<Change> {
    let exported = exports(listing);
    // A shell passes on a name such as `a.b` without listing it.
    let unset =
        given.keys().filter(|name| is_name(name) && !exported.iter().any(|(other, _)| other == *name));
    let mut changes: Vec<Change> = unset.map(|name| (name.clone(), None)).collect();
    for (name, value) in exported {
        if let Some(value) = String::from_utf8(value).ok().filter(|value| given.get(&name) != Some(value)) {
            changes.push((name, Some(value)));
        }
    }
    changes
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The assignments in lines such as `declare -x A="b"` and `export A='b'`.
fn exports(listing: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut bytes = listing.iter().copied().peekable();
    let mut found = Vec::new();
    while bytes.peek().is_some() {
        let lead: Vec<u8> = std::iter::from_fn(|| bytes.next_if(|byte| !b"=\n".contains(byte))).collect();
        if bytes.next() != Some(b'=') {
            continue;
        }
        let is_array = bytes.peek() == Some(&b'(');
        let value = unquote_line(&mut bytes);
        let lead = String::from_utf8_lossy(&lead);
        if let Some(name) = lead.rsplit(' ').next().filter(|name| is_name(name) && !is_array) {
            found.push((name.to_owned(), value));
        }
    }
    found
}

fn unquote_line(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> Vec<u8> {
    let mut value = Vec::new();
    while let Some(byte) = bytes.next().filter(|byte| *byte != b'\n') {
        match byte {
            b'\'' => value.extend(bytes.by_ref().take_while(|byte| *byte != b'\'')),
            b'"' => {
                while let Some(byte) = bytes.next().filter(|byte| *byte != b'"') {
                    let escaped = bytes.next_if(|next| byte == b'\\' && b"\"\\$`\n".contains(next));
                    value.push(escaped.unwrap_or(byte));
                }
            }
            b'$' if bytes.next_if_eq(&b'\'').is_some() => {
                while let Some(byte) = bytes.next().filter(|byte| *byte != b'\'') {
                    value.push(if byte == b'\\' { unescape(bytes) } else { byte });
                }
            }
            b'\\' => value.extend(bytes.next()),
            _ => value.push(byte),
        }
    }
    value
}

/// The byte that follows a backslash in `$'...'`.
fn unescape(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> u8 {
    match bytes.next().unwrap_or(b'\\') {
        b'a' => 0x07,
        b'b' => 0x08,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 0x0B,
        b'f' => 0x0C,
        b'r' => b'\r',
        b'e' | b'E' => 0x1B,
        first @ b'0'..=b'7' => std::iter::from_fn(|| bytes.next_if(|byte| matches!(byte, b'0'..=b'7')))
            .take(2)
            .fold(first - b'0', |sum, digit| (sum << 3) | (digit - b'0')),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shells_listing_reads_the_same() {
        for listing in [
            "declare -x A=\"é'\\\"\\$\n\\\\\"\ndeclare -x BARE\ndeclare -ax LIST=([0]=\"a\nb=c\")\n",
            "declare -x A=$'\\303\\251\\'\"$\\n\\\\'\n",
            "export A='é'\"'\"'\"$\n\\'\n",
            "export A='é'\\''\"$\n\\'\n",
        ] {
            let given = Env::from([("GONE".into(), "1".into()), ("a.b".into(), "1".into())]);
            let expected = [("GONE".to_owned(), None), ("A".to_owned(), Some("é'\"$\n\\".to_owned()))];
            assert_eq!(posix_changes(listing.as_bytes(), &given), expected, "{listing}");
        }
    }
}

//! Which variables a command inherits, and which may last from one line to the next.

use std::ffi::{OsStr, OsString};
use std::sync::LazyLock;

use crate::run::{Env, rules};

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
pub fn key(name: &str) -> String {
    if cfg!(windows) { name.to_uppercase() } else { name.to_owned() }
}

pub fn may_inherit(name: &str, value: &str) -> bool {
    // Older versions of bash export a function under its plain name.
    !rules().never.has(name) && !value.starts_with("() {")
}

/// Whether a shell may keep a variable that it does not export.
pub fn may_stay(name: &str, value: &str) -> bool {
    // Arithmetic on `a[$(command)]` runs the command.
    let has_live_subscript = value.split_once('[').is_some_and(|(_, rest)| {
        rest.contains(']') && ["$(", "`", "${ ", "${|"].iter().any(|opening| rest.contains(opening))
    });
    // The screen allows for IFS, and a shell's own names are in capitals.
    let is_special = name != "IFS" && !name.contains(char::is_lowercase) && rules().never.has(name);
    !has_live_subscript && !is_special
}

/// Whether a variable that one line exports may be passed to the next.
pub fn may_last(name: &str, value: &str) -> bool {
    let names_code = rules().not_carried.has(name) && !rules().harmless.has(value);
    may_inherit(name, value) && may_stay(name, value) && !names_code
}

/// A variable's new value, or `None` if it was unset.
pub type Change = (String, Option<String>);

/// What it takes to turn one environment into another.
pub fn changes(from: &Env, to: &Env) -> Vec<Change> {
    let unset = from.keys().filter(|name| !to.contains_key(*name)).map(|name| (name.clone(), None));
    let set = to.iter().filter(|(name, value)| from.get(*name) != Some(value));
    unset.chain(set.map(|(name, value)| (name.clone(), Some(value.clone())))).collect()
}

pub fn apply(changes: &[Change], env: &mut Env) {
    for (name, value) in changes {
        match value {
            Some(value) => env.insert(name.clone(), value.clone()),
            None => env.remove(name),
        };
    }
}

/// Whether a POSIX shell can set it. It passes on a name such as `a.b` without listing it.
pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

//! Gives a command English messages, and otherwise the user's own locale.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use crate::bundle::schema::common::Shell;
use crate::run::{Env, path, rules};

const CATEGORIES: [&str; 12] = [
    "LC_ADDRESS",
    "LC_COLLATE",
    "LC_CTYPE",
    "LC_IDENTIFICATION",
    "LC_MEASUREMENT",
    "LC_MESSAGES",
    "LC_MONETARY",
    "LC_NAME",
    "LC_NUMERIC",
    "LC_PAPER",
    "LC_TELEPHONE",
    "LC_TIME",
];

/// A variable that the learner has `chosen` on an earlier line is left for `echo` to show.
pub fn settle(env: &mut Env, chosen: impl Fn(&str) -> bool) {
    if cfg!(unix) {
        replace_missing(env);
    }
    let is_foreign = |locale: &String| !is_plain(locale) && !locale.starts_with("en_");
    if let Some(locale) = env.get("LC_ALL").filter(|locale| is_foreign(locale) && !chosen("LC_ALL")).cloned()
    {
        // It would outrank `LC_MESSAGES`. `LANG` gives the other categories the same value.
        env.retain(|name, _| name != "LC_ALL" && !CATEGORIES.contains(&name.as_str()));
        env.insert("LANG".to_owned(), locale);
    }
    let english = rules().english.iter().filter(|(name, _)| !chosen(name));
    env.extend(english.map(|(name, value)| (name.clone(), value.clone())));
}

fn is_plain(locale: &str) -> bool {
    ["", "C", "POSIX"].contains(&locale)
}

/// Programs warn of a locale that is not installed, and then use `C`. They are given it outright.
fn replace_missing(env: &mut Env) {
    let folders = env.get("LOCPATH").cloned();
    let is_missing = |locale: &str| !is_plain(locale) && !is_installed(locale, folders.as_deref());
    for name in ["LANG", "LC_ALL"].into_iter().chain(CATEGORIES) {
        if let Some(locale) = env.get_mut(name).filter(|locale| is_missing(locale)) {
            let is_unicode = locale.to_lowercase().replace('-', "").contains("utf8");
            *locale = if is_unicode && !is_missing("C.UTF-8") { "C.UTF-8" } else { "C" }.to_owned();
        }
    }
}

/// Asks the shell, once for each locale, as our own C library may not be the system's.
fn is_installed(locale: &str, folders: Option<&str>) -> bool {
    static KNOWN: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
    let ask = || {
        let mut shell = Command::new(path::shell(Shell::Posix).ok()?);
        shell.args(["-c", "LC_CTYPE=$1", "sh", locale]).env_clear();
        shell.envs(folders.map(|folders| ("LOCPATH", folders))).stdin(Stdio::null()).output().ok()
    };
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let key = format!("{locale}\0{}", folders.unwrap_or_default());
    *known.entry(key).or_insert_with(|| ask().is_none_or(|said| said.stderr.is_empty()))
}

//! Finds programs. A desktop client passes a short PATH, so the login shell's is added to it.

use std::env::{join_paths, split_paths};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::bundle::schema::common::Shell;
use crate::fault::{Result, fault};
#[cfg(unix)]
use crate::run::unix::login::login_path;
use crate::run::{Env, rules, startup_env};

/// Desktop programs on Windows get the user's whole PATH.
#[cfg(windows)]
fn login_path() -> Option<String> {
    None
}

static LOGIN: OnceLock<Vec<PathBuf>> = OnceLock::new();

/// The login shell's PATH. Asking is slow, so it is done once, when a program is first not found.
pub fn look_up_login() -> &'static [PathBuf] {
    LOGIN.get_or_init(|| {
        split_paths(&login_path().unwrap_or_default()).filter(|dir| dir.is_absolute()).collect()
    })
}

fn folders(env: &Env) -> Vec<PathBuf> {
    env.get("PATH").into_iter().flat_map(split_paths).collect()
}

fn search(name: &str, folders: &[PathBuf]) -> Option<PathBuf> {
    let absolute = join_paths(folders.iter().filter(|dir| dir.is_absolute())).ok()?;
    which::which_in_global(name, Some(absolute)).ok()?.next()
}

/// Where a program is, on the PATH that miyagi was given or else on the login shell's.
pub fn find_program(name: &str) -> Option<PathBuf> {
    find_given(name).or_else(|| search(name, look_up_login()))
}

/// Where a program is on the PATH that miyagi was given.
fn find_given(name: &str) -> Option<PathBuf> {
    search(name, &folders(startup_env()))
}

/// Adds the login shell's folders to the end of PATH, before the line runs, if any line has needed them.
pub fn complete(commands: &[Vec<String>], shell: Shell, env: &mut Env) {
    let mut path = folders(env);
    // A learner who has cut PATH short means it.
    if !folders(startup_env()).iter().all(|dir| path.contains(dir)) {
        return;
    }
    let is_missing = |name: &String| {
        let is_cmdlet = shell == Shell::Powershell && name.contains('-');
        !(is_cmdlet || name.contains(['/', '\\', '$']) || rules().builtins.has(name))
            && search(name, &path).is_none()
    };
    if LOGIN.get().is_none() && !commands.iter().filter_map(|words| words.first()).any(is_missing) {
        return;
    }
    for dir in look_up_login() {
        if !path.contains(dir) {
            path.push(dir.clone());
        }
    }
    if let Some(joined) = join_paths(path).ok().and_then(|joined| joined.into_string().ok()) {
        env.insert("PATH".to_owned(), joined);
    }
}

/// The program that runs lines of a language. It is never taken from a PATH that a line has changed.
pub fn shell(language: Shell) -> Result<PathBuf> {
    static POSIX: OnceLock<Option<PathBuf>> = OnceLock::new();
    let at = |path: &str| Some(Path::new(path)).filter(|path| path.is_file()).map(Path::to_owned);
    let found = match language {
        Shell::Posix => POSIX
            .get_or_init(|| {
                find_given("bash")
                    .or_else(|| find_given("sh"))
                    .or_else(|| at("/bin/bash"))
                    .or_else(|| at("/bin/sh"))
            })
            .clone(),
        Shell::Powershell if cfg!(windows) => {
            find_given("powershell").or_else(|| find_given("pwsh")).or_else(|| {
                at(&format!(
                    r"{}\System32\WindowsPowerShell\v1.0\powershell.exe",
                    startup_env().get("SYSTEMROOT")?
                ))
            })
        }
        Shell::Powershell => find_program("pwsh"),
    };
    found.ok_or_else(|| fault!("run.no_shell", shell = language))
}

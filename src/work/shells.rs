//! The shells that miyagi hooks into, and their hooks.

use std::env;
use std::path::Path;

use crate::bundle::builtin;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::work::{Shells, UserShell};
use crate::shell::quoted;

const HOOKS: [(&str, &str); 4] = [
    ("bash", include_str!("hook.bash")),
    ("zsh", include_str!("hook.zsh")),
    ("fish", include_str!("hook.fish")),
    ("powershell", include_str!("hook.ps1")),
];

pub fn known() -> &'static Shells {
    builtin::one()
}

pub fn all() -> &'static [UserShell] {
    &known().shells
}

pub fn named(name: &str) -> Option<&'static UserShell> {
    all().iter().find(|shell| shell.aliases.iter().chain([&shell.id]).any(|it| it.eq_ignore_ascii_case(name)))
}

/// The user's login shell.
pub fn users_own() -> Option<&'static UserShell> {
    match env::var_os("SHELL") {
        Some(path) => named(Path::new(&path).file_stem()?.to_str()?),
        None => all().iter().find(|shell| cfg!(windows) && shell.language == Shell::Powershell),
    }
}

/// A program's path as one word of this shell.
pub fn word(shell: &UserShell, path: &str) -> String {
    quoted(path, shell.language)
}

/// The code that `miyagi init` prints.
pub fn hook(shell: &UserShell, binary: &str) -> String {
    let source = HOOKS.iter().find(|(id, _)| *id == shell.id).map_or("", |(_, source)| source);
    // A process id alone comes round again, and would find another shell's failure.
    let nonce = format!("{:08x}", fastrand::u32(..));
    source.replace("@NONCE@", &nonce).replace("@MIYAGI@", &word(shell, binary))
}

/// One running shell that has the hook.
pub struct Session {
    pub id: String,
    pub shell: &'static UserShell,
}

impl Session {
    /// The language to judge a failed line in. On Unix, PowerShell runs a plain call of a program as any shell does.
    pub fn language(&self, line: &str, exit_code: Option<i32>) -> Shell {
        let is_plain =
            cfg!(unix) && exit_code.is_some() && !line.contains(['$', '(', '{', '`', '\\', '|', ';']);
        if is_plain { Shell::Posix } else { self.shell.language }
    }

    /// A line and its error, from a shell that keeps its errors in memory.
    pub fn remembered(&self) -> Option<(String, String)> {
        let pair = env::var("MIYAGI_LINE").ok().zip(env::var("MIYAGI_ERROR").ok());
        pair.filter(|(_, text)| self.shell.language == Shell::Powershell && !text.is_empty())
    }

    /// The shell that started this process, by the variable that its hook exports.
    pub fn current() -> Option<Self> {
        let id = env::var("MIYAGI_SESSION").ok().filter(|id| id.len() < 64)?;
        Some(Self { shell: named(id.split('-').next()?)?, id })
    }
}

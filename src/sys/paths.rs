//! Expands paths that no shell has expanded, and names the locations that all front ends share.

use std::env;
use std::path::{Path, PathBuf};

/// The data directory when MIYAGI_HOME is not set.
pub const USUAL_HOME: &str = "~/.miyagi";

/// Replaces a leading `~`, if there is a home directory.
pub fn expand_home(path: impl AsRef<Path>) -> PathBuf {
    let expanded = path.as_ref().strip_prefix("~").ok().zip(env::home_dir());
    expanded.map_or_else(|| path.as_ref().into(), |(rest, home)| home.join(rest))
}

/// The absolute form of a path. `None` if it needs a home or a current directory, and there is none.
pub fn full_path(path: impl AsRef<Path>) -> Option<PathBuf> {
    std::path::absolute(Some(expand_home(path)).filter(|path| !path.starts_with("~"))?).ok()
}

/// The path that a variable holds, unless it is empty.
pub fn in_variable(name: &str) -> Option<PathBuf> {
    full_path(env::var_os(name).filter(|value| !value.is_empty())?)
}

/// Where the user is working. Desktop clients start servers in `/`, which is nobody's project.
pub fn project() -> Option<PathBuf> {
    let named = in_variable("CLAUDE_PROJECT_DIR").filter(|path| path.is_dir());
    named.or_else(|| env::current_dir().ok()).filter(|path| path.parent().is_some())
}

/// A path with `~` for the home directory.
pub fn from_home(path: &Path) -> PathBuf {
    let rest = env::home_dir().and_then(|home| path.strip_prefix(home).ok());
    rest.map_or_else(|| path.to_owned(), |rest| Path::new("~").join(rest).components().collect())
}

/// A path for a view or a message, which can hold only Unicode.
pub fn shown(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().into_owned()
}

/// Whether a name from an archive is one entry of a folder, and so cannot lead out of it.
pub fn is_plain_name(name: &str) -> bool {
    matches!(Vec::from_iter(Path::new(name).components())[..], [std::path::Component::Normal(_)])
}

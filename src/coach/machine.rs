//! The places outside miyagi's home that the coach reads.

use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Machine {
    pub user_home: Option<PathBuf>,
    /// Where the developer is working.
    pub project: Option<PathBuf>,
    /// devcoach's data folder, which may not exist.
    pub devcoach: Option<PathBuf>,
    /// Claude Code's folder, if it has been moved from its usual place.
    pub claude: Option<PathBuf>,
}

impl Machine {
    pub fn current() -> Self {
        let user_home = env::home_dir();
        let path = |name: &str| full_path(env::var_os(name).filter(|value| !value.is_empty())?);
        let project = match env::current_dir() {
            Ok(cwd) if cwd.parent().is_some() => Some(cwd),
            // Desktop clients start servers in `/`.
            other => path("CLAUDE_PROJECT_DIR").or(other.ok()),
        };
        Self {
            project,
            devcoach: path("DEVCOACH_DIR").or_else(|| Some(user_home.as_ref()?.join(".devcoach"))),
            claude: path("DEVCOACH_CLAUDE_DIR").or_else(|| path("CLAUDE_CONFIG_DIR")),
            user_home,
        }
    }
}

/// Makes absolute a path that no shell has read, so that it may still start with `~`.
pub fn full_path(path: impl AsRef<Path>) -> Option<PathBuf> {
    match path.as_ref().strip_prefix("~") {
        Ok(rest) => Some(env::home_dir()?.join(rest)),
        Err(_) => std::path::absolute(path).ok(),
    }
}

//! The places outside miyagi's home that the coach reads.

use std::env;
use std::path::PathBuf;

use crate::sys::paths;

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
        let path = paths::in_variable;
        Self {
            project: paths::project(),
            devcoach: path("DEVCOACH_DIR").or_else(|| Some(user_home.as_ref()?.join(".devcoach"))),
            claude: path("DEVCOACH_CLAUDE_DIR").or_else(|| path("CLAUDE_CONFIG_DIR")),
            user_home,
        }
    }
}

//! Runs read-only git queries, with hooks and other programs that a repository can configure disabled.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::sys::process;

/// These decide which repository and which settings git sees. No other variable is passed on.
const PASSED: &str = "HOME USERPROFILE SystemRoot XDG_CONFIG_HOME GIT_CEILING_DIRECTORIES GIT_CONFIG_GLOBAL GIT_CONFIG_NOSYSTEM";
const INERT: &str = "core.fsmonitor= core.hooksPath=/dev/null protocol.allow=never log.showSignature=false";

pub struct Git<'g> {
    program: &'g Path,
    directory: &'g Path,
    env: &'g BTreeMap<String, String>,
    deadline: Instant,
    settings: Vec<String>,
}

impl<'g> Git<'g> {
    pub fn new(
        program: &'g Path,
        directory: &'g Path,
        env: &'g BTreeMap<String, String>,
        deadline: Instant,
    ) -> Self {
        Self { program, directory, env, deadline, settings: INERT.split(' ').map(str::to_owned).collect() }
    }

    /// Disables the filters that git runs when it compares files with the index. `None` if a filter has a
    /// name that `-c` cannot override.
    pub fn without_filters(mut self) -> Option<Self> {
        let keys = self.ask(&["config", "-z", "--list", "--name-only"])?;
        for key in keys.split('\0').filter(|key| key.starts_with("filter.")) {
            self.settings
                .push((!key.contains(['=', char::REPLACEMENT_CHARACTER])).then(|| format!("{key}="))?);
        }
        Some(self)
    }

    /// The top of the working tree, as an ancestor of `directory`, so that symlinks stay unresolved.
    pub fn root(&self) -> Option<&'g Path> {
        self.directory.ancestors().nth(self.ask(&["rev-parse", "--show-cdup"])?.matches("..").count())
    }

    pub fn ask(&self, arguments: &[&str]) -> Option<String> {
        let mut git = Command::new(self.program);
        git.current_dir(self.directory)
            .env_clear()
            .envs([("GIT_NO_LAZY_FETCH", "1"), ("GIT_ALLOW_PROTOCOL", "")]);
        git.envs(PASSED.split(' ').filter_map(|name| self.env.get_key_value(name)));
        git.args(["--no-optional-locks", "--no-pager"]);
        git.args(self.settings.iter().flat_map(|setting| ["-c", setting])).args(arguments);
        process::output(&mut git, self.deadline)
    }
}

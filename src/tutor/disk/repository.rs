//! Asks git what is not committed, with everything that a repository can make git run switched off.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::look::Look;
use crate::bundle::schema::screen::Loses;
use crate::run;
use crate::screen::{Stake, Surroundings};

/// What decides which repository and which ignore rules git sees. Nothing else is passed on.
const PASSED: [&str; 7] = [
    "HOME",
    "USERPROFILE",
    "SystemRoot",
    "XDG_CONFIG_HOME",
    "GIT_CEILING_DIRECTORIES",
    "GIT_CONFIG_GLOBAL",
    "GIT_CONFIG_NOSYSTEM",
];
const INERT: [(&str, &str); 4] = [
    ("core.fsmonitor", ""),
    ("core.hooksPath", "/dev/null"),
    ("protocol.allow", "never"),
    ("log.showSignature", "false"),
];

pub struct Git<'g> {
    directory: &'g Path,
    surroundings: &'g Surroundings,
    settings: Vec<(String, String)>,
    look: &'g Look,
}

pub struct Found {
    pub names: Vec<PathBuf>,
    /// A stash, a nested repository, or a staged version that differs from the file, is at stake too.
    pub beyond_files: bool,
}

impl<'g> Git<'g> {
    pub fn at_stake(stake: &'g Stake, surroundings: &'g Surroundings, look: &'g Look) -> Option<Found> {
        let settings = INERT.map(|(key, value)| (key.to_owned(), value.to_owned())).into();
        let mut git = Self { directory: Path::new(&stake.directory), surroundings, settings, look };
        git.disable_filters().filter(|()| stake.complete)?;
        let others = |more: &[&str]| {
            git.ask(&[&["ls-files", "-z", "--others", "--exclude-standard"], more].concat(), &stake.paths)
        };
        let names = match stake.loses {
            Loses::Uncommitted => return git.changed(&[], |_| true),
            Loses::Unstaged => return git.changed(&stake.paths, |state| !state.ends_with("  ")),
            Loses::Stashes => {
                let stashes = git.ask(&["stash", "list", "-z", "--format=%gd: %gs"], &[])?;
                return Some(Found {
                    names: stashes.into_iter().map(PathBuf::from).collect(),
                    beyond_files: true,
                });
            }
            Loses::Loose if stake.paths.is_empty() => others(&["--directory"]),
            Loses::Loose | Loses::Untracked => others(&[]),
            Loses::Ignored => others(&["--ignored"]),
            Loses::Files => None,
        };
        let (folders, files): (Vec<String>, _) = names?.into_iter().partition(|name| name.ends_with('/'));
        Some(Found {
            names: files.iter().map(|name| git.directory.join(name)).collect(),
            beyond_files: stake.loses != Loses::Loose && !folders.is_empty(),
        })
    }

    fn changed(&self, paths: &[String], wanted: fn(&str) -> bool) -> Option<Found> {
        let up = self.ask(&["rev-parse", "--show-cdup"], &[])?.concat().matches("..").count();
        let root = self.directory.ancestors().nth(up)?;
        let status = [
            "status",
            "--porcelain",
            "-z",
            "--no-renames",
            "--untracked-files=no",
            "--ignore-submodules=all",
        ];
        let entries = self.ask(&status, paths)?;
        let entries = entries.iter().filter_map(|entry| entry.split_at_checked(3));
        let (states, names): (Vec<&str>, Vec<&str>) = entries.filter(|(state, _)| wanted(state)).unzip();
        Some(Found {
            names: names.iter().map(|name| root.join(name)).collect(),
            beyond_files: states.iter().any(|state| state.trim().len() == 2),
        })
    }

    /// Comparing a file with the index would run its filter, so each configured one is blanked.
    fn disable_filters(&mut self) -> Option<()> {
        let keys = self.ask(&["config", "-z", "--list", "--name-only"], &[])?;
        self.settings.extend(
            keys.into_iter().filter(|key| key.starts_with("filter.")).map(|key| (key, String::new())),
        );
        // A key that `-c` cannot name could not be blanked.
        self.settings.iter().all(|(key, _)| !key.contains(['=', char::REPLACEMENT_CHARACTER])).then_some(())
    }

    /// The NUL-separated answer to one question, if git gives it whole and in time.
    fn ask(&self, arguments: &[&str], paths: &[String]) -> Option<Vec<String>> {
        let mut command = Command::new(run::find_program("git")?);
        command
            .current_dir(self.directory)
            .env_clear()
            .env("GIT_NO_LAZY_FETCH", "1")
            .env("GIT_ALLOW_PROTOCOL", "");
        command.envs(PASSED.iter().filter_map(|name| self.surroundings.env.get_key_value(*name)));
        command.args(["--no-optional-locks", "--no-pager"]);
        command
            .args(self.settings.iter().flat_map(|(key, value)| ["-c".to_owned(), format!("{key}={value}")]));
        command.args(arguments).args(paths.first().map(|_| "--")).args(paths);
        Some(self.look.output(&mut command)?.split_terminator('\0').map(str::to_owned).collect())
    }
}

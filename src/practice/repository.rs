//! What a practice repository looks like, and what moved in it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::practice::Practice;
use crate::run;
use crate::sys::git::Git;

const PATIENCE: Duration = Duration::from_secs(2);
const GRAPH: &str = "log --graph --oneline --decorate=short --no-color --no-notes --exclude=refs/stash --all";

#[derive(Clone, Debug, Default)]
pub struct Repository {
    /// Each listed path's two letters from `git status`: the index, and then the working tree.
    status: BTreeMap<String, [u8; 2]>,
    head: String,
    /// As git draws it. Empty before the first commit.
    pub graph: String,
}

/// The paths that went one way between the working tree, the index and the commits.
#[derive(Debug, Default, Serialize)]
pub struct Moves {
    pub staged: Vec<String>,
    pub unstaged: Vec<String>,
    pub committed: Vec<String>,
    pub conflicted: Vec<String>,
}

impl Repository {
    /// The one that `cwd` is in, with its newest `commits`, if it is inside practice.
    pub fn at(practice: &Practice, cwd: &Path, commits: usize) -> Option<Self> {
        cwd.ancestors()
            .take_while(|dir| dir.starts_with(&practice.root))
            .find(|dir| dir.join(".git").exists())?;
        let (program, env) = (run::find_program("git")?, practice.isolation.env());
        let git = Git::new(&program, cwd, &env, Instant::now() + PATIENCE).without_filters()?;
        let listed = git.ask(&[
            "status",
            "--porcelain=v1",
            "-z",
            "--no-renames",
            "--untracked-files=all",
            "--ignore-submodules",
        ])?;
        let entry = |text: &str| Some((text.get(3..)?.to_owned(), *text.as_bytes().first_chunk()?));
        let count = format!("-{commits}");
        let graph =
            git.ask(&GRAPH.split(' ').chain([count.as_str()]).collect::<Vec<_>>()).unwrap_or_default();
        Some(Self {
            status: listed.split('\0').filter_map(entry).collect(),
            head: git.ask(&["rev-parse", "HEAD"]).unwrap_or_default(),
            graph: graph.lines().map(|line| format!("{}\n", line.trim_end())).collect(),
        })
    }

    /// `has_committed` tells a commit from a reset or a switch, which also move HEAD and empty the index.
    pub fn moves_since(&self, before: &Self, has_committed: bool) -> Moves {
        let mut moves = Moves::default();
        let is_conflict = |letters: [u8; 2]| letters.contains(&b'U') || [*b"AA", *b"DD"].contains(&letters);
        let is_staged = |letters: [u8; 2]| !b" ?".contains(&letters[0]) && !is_conflict(letters);
        for path in std::collections::BTreeSet::from_iter(before.status.keys().chain(self.status.keys())) {
            let [old, new] = [before, self].map(|it| it.status.get(path).copied().unwrap_or(*b"  "));
            let list = match () {
                () if old == new => continue,
                () if is_conflict(new) => &mut moves.conflicted,
                () if is_staged(new) && (!is_staged(old) || new[1] == b' ') => &mut moves.staged,
                () if has_committed && self.head != before.head && (new == *b"  " || is_staged(old)) => {
                    &mut moves.committed
                }
                () if is_staged(old) && !is_staged(new) && new != *b"  " => &mut moves.unstaged,
                () => continue,
            };
            list.push(path.clone());
        }
        moves
    }
}

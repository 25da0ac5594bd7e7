//! A read-only scan of the disk, bounded in entries and in time.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use glob::{MatchOptions, Pattern};
use walkdir::{DirEntry, WalkDir};

pub const MAX_ENTRIES: usize = 20_000;
const MAX_TIME: Duration = Duration::from_secs(2);

pub struct Scan {
    pub entries: usize,
    pub deadline: Instant,
    /// It reached a limit or could not read something, so there may be more than it saw.
    pub partial: bool,
    /// A `*` in a path is part of its name.
    pub is_literal: bool,
}

/// Whether `*` takes names that start with a dot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dotfiles {
    Skipped,
    Taken,
}

impl Scan {
    pub fn new() -> Self {
        Self { entries: MAX_ENTRIES, deadline: Instant::now() + MAX_TIME, partial: false, is_literal: false }
    }

    /// Counts one entry against the budget. False once the entries or the time have run out.
    pub fn spend(&mut self) -> bool {
        let left = self.entries > 0 && Instant::now() < self.deadline;
        self.entries -= usize::from(left);
        self.partial |= !left;
        left
    }

    /// What exists at an absolute path. Globs are expanded a folder at a time, so that the limits hold.
    pub fn expand(&mut self, path: &str, dotfiles: Dotfiles) -> Vec<PathBuf> {
        let options = MatchOptions {
            require_literal_leading_dot: dotfiles == Dotfiles::Skipped,
            ..MatchOptions::new()
        };
        let mut parts = path.split('/');
        let mut found = vec![PathBuf::from(format!("{}/", parts.next().unwrap_or_default()))];
        for part in parts {
            // To the glob crate `**` is special, and to a shell it is `*`.
            let mut text: Vec<char> = part.replace("[^", "[!").chars().collect();
            text.dedup_by(|one, next| (*one, *next) == ('*', '*'));
            let glob = Pattern::new(&String::from_iter(text))
                .ok()
                .filter(|_| !self.is_literal && part.contains(['*', '?', '[']));
            for folder in std::mem::take(&mut found) {
                let literal = folder.join(part);
                if let Some(glob) = &glob {
                    let entries =
                        folder.read_dir().into_iter().flatten().flatten().take_while(|_| self.spend());
                    let matching = entries
                        .filter(|entry| glob.matches_with(&entry.file_name().to_string_lossy(), options));
                    found.extend(matching.map(|entry| entry.path()).filter(|path| *path != literal));
                }
                found.extend(literal.symlink_metadata().is_ok().then_some(literal));
            }
        }
        found
    }

    /// Lists non-folders under `root` to `depth`, in the folders that `enters` accepts. Follows no symlink.
    pub fn files(&mut self, root: &Path, depth: usize, enters: impl Fn(&DirEntry) -> bool) -> Vec<PathBuf> {
        let walk = WalkDir::new(root).follow_root_links(false).max_depth(depth).into_iter();
        let mut files = Vec::new();
        for entry in walk.filter_entry(|it| it.depth() == 0 || !it.file_type().is_dir() || enters(it)) {
            match entry {
                _ if !self.spend() => break,
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => files.push(entry.into_path()),
                Err(_) => self.partial = true,
            }
        }
        files
    }
}

//! Counts the files at a path, without following links or opening any.

use std::path::PathBuf;

use glob::{MatchOptions, Pattern};

use super::{Budget, Tally};

pub fn count(path: &str, shallow: bool, tally: &mut Tally, budget: &mut Budget) {
    let depth = if shallow { 0 } else { usize::MAX };
    for root in expand(path, tally, budget) {
        for entry in walkdir::WalkDir::new(root).follow_root_links(false).max_depth(depth) {
            match entry {
                _ if !budget.spend(tally) => return,
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => drop(tally.seen.insert(entry.into_path())),
                Err(_) => tally.partial = true,
            }
        }
    }
}

/// Expands globs one folder at a time, so that the budget bounds this too.
fn expand(path: &str, tally: &mut Tally, budget: &mut Budget) -> Vec<PathBuf> {
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let mut parts = path.split('/');
    let mut found = vec![PathBuf::from(format!("{}/", parts.next().unwrap_or_default()))];
    for part in parts {
        let glob = Pattern::new(&part.replace("**", "*")).ok().filter(|_| part.contains(['*', '?', '[']));
        for folder in std::mem::take(&mut found) {
            if folder.join(part).symlink_metadata().is_ok() {
                found.push(folder.join(part));
            } else if let Some(glob) = &glob {
                let entries =
                    folder.read_dir().into_iter().flatten().flatten().take_while(|_| budget.spend(tally));
                let matching =
                    entries.filter(|entry| glob.matches_with(&entry.file_name().to_string_lossy(), options));
                found.extend(matching.map(|entry| entry.path()));
            }
        }
    }
    found
}

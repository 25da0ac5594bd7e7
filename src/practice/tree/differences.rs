//! What a learner would say had happened between two states of a folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use crate::practice::tree::states::{Content, Kept, Shelf, State};

const COMPARING_LIMIT: Duration = Duration::from_millis(200);
/// Of more changed files than this, no lines are counted.
const MOST_COMPARED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// From the top of the folder. A folder's ends in `/`.
    pub path: String,
    #[serde(flatten)]
    pub what: What,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum What {
    Made,
    Deleted,
    Moved {
        to: String,
    },
    /// Lines, where the file is text. If none of the old ones is left, it was replaced.
    Changed {
        added: usize,
        lost: usize,
        is_replaced: bool,
    },
    Mode {
        from: String,
        to: String,
    },
}

/// The entries of `state` that `other` lacks, without what is inside such a folder, or is git's own.
fn only_in<'s>(state: &'s State, other: &State) -> Vec<(&'s PathBuf, &'s Kept)> {
    let has = |path: &Path| {
        let is_dir = |state: &State| state.0.get(path).map(|it| it.entry.is_dir);
        is_dir(state) == is_dir(other)
    };
    state.0.iter().filter(|(path, _)| !has(path) && path.parent().is_none_or(has) && !is_gits(path)).collect()
}

fn is_gits(path: &Path) -> bool {
    path.parent().is_some_and(|parent| parent.iter().any(|part| part.to_string_lossy().ends_with(".git")))
}

fn shown(path: &Path, kept: &Kept) -> String {
    format!("{}{}", path.to_string_lossy().replace('\\', "/"), if kept.entry.is_dir { "/" } else { "" })
}

pub fn differences(shelf: &Shelf, before: &State, after: &State) -> Vec<Difference> {
    let (mut found, mut made) = (Vec::new(), only_in(after, before));
    // A new file may be given the number of one just deleted, but not its date.
    let identity = |kept: &Kept| (kept.entry.inode, kept.entry.modified, kept.entry.len);
    let places: std::collections::BTreeMap<_, _> =
        after.0.iter().map(|(path, kept)| (identity(kept), (path, kept))).collect();
    for (path, old) in only_in(before, after) {
        let moved = places
            .get(&identity(old))
            .filter(|(to, _)| before.0.get(*to).is_none_or(|was| identity(was) != identity(old)));
        made.retain(|(new, _)| moved.is_none_or(|(to, _)| to != new));
        let what = moved.map_or(What::Deleted, |(to, new)| What::Moved { to: shown(to, new) });
        found.push(Difference { path: shown(path, old), what });
    }
    found.splice(
        ..0,
        made.iter().map(|(path, kept)| Difference { path: shown(path, kept), what: What::Made }),
    );
    for (path, new) in after.0.iter().filter(|(path, _)| !is_gits(path)) {
        let Some(old) = before.0.get(path).filter(|old| old.entry.is_dir == new.entry.is_dir) else {
            continue;
        };
        if old.content != new.content {
            let what = changed(shelf, [&old.content, &new.content], found.len() < MOST_COMPARED);
            found.push(Difference { path: shown(path, new), what });
        } else if let Some((from, to)) = old.entry.mode.zip(new.entry.mode).filter(|(from, to)| from != to) {
            let what = What::Mode { from: format!("{from:03o}"), to: format!("{to:03o}") };
            found.push(Difference { path: shown(path, new), what });
        }
    }
    found
}

fn changed(shelf: &Shelf, contents: [&Content; 2], counts: bool) -> What {
    let text = |content| String::from_utf8(counts.then(|| shelf.bytes(content))??).ok();
    let [Some(old), Some(new)] = contents.map(text) else {
        return What::Changed { added: 0, lost: 0, is_replaced: false };
    };
    let diff = TextDiff::configure().timeout(COMPARING_LIMIT).diff_lines(&old, &new);
    let count = |tag| diff.iter_all_changes().filter(|change| change.tag() == tag).count();
    let (added, lost) = (count(ChangeTag::Insert), count(ChangeTag::Delete));
    What::Changed { added, lost, is_replaced: lost > 0 && count(ChangeTag::Equal) == 0 }
}

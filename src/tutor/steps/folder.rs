//! Shows the practice folder, and takes a command's changes to it back.

use schemars::JsonSchema;
use serde::Serialize;

use crate::fault::{Result, fault};
use crate::practice::repository::Repository;
use crate::practice::{Practice, tree};
use crate::sys::locked;
use crate::tutor::steps::Steps;
use crate::tutor::timeline::Effects;
use crate::tutor::workspace::WorkingDir;

const COMMITS_SHOWN: usize = 30;
const ENTRIES_SHOWN: usize = 60;
const DEEPEST_SHOWN: usize = 4;

#[derive(Debug, Serialize, JsonSchema)]
pub struct UndoView {
    /// The command whose changes were taken back.
    pub command: String,
    /// How many more can be.
    pub remaining: usize,
    #[schemars(skip)]
    pub detail: Effects,
}

#[derive(Debug, Serialize)]
pub struct TreeView {
    pub lines: Vec<String>,
    pub omitted: usize,
}

impl Steps {
    fn in_practice(&self) -> Result<(WorkingDir, Practice)> {
        let (library, profile) = (self.home.library(), self.home.store.profile()?);
        let (_, dir) = self.workspace.situation(&library, &profile, None)?;
        let practice = dir.practice.clone().ok_or_else(|| fault!("tutor.not_in_practice"))?;
        Ok((dir, practice))
    }

    pub fn undo(&self) -> Result<UndoView> {
        let (dir, practice) = self.in_practice()?;
        let mut timeline = locked(&dir.timeline);
        let (command, detail) = timeline.undo(&practice, &dir.surroundings.cwd)?;
        locked(&self.workspace.drill).iter_mut().for_each(|open| open.trail.take_back());
        // The learner may have been standing in a folder that has now gone. They are put back, unasked.
        drop(self.workspace.require_directory(&dir));
        Ok(UndoView { command, remaining: timeline.undoable(), detail })
    }

    /// The commit graph of the repository that the learner is in, if they are in one.
    pub fn graph(&self) -> Result<Option<String>> {
        let (dir, practice) = self.in_practice()?;
        Ok(Repository::at(&practice, &dir.surroundings.cwd, COMMITS_SHOWN).map(|it| it.graph))
    }

    /// What is under the learner's directory. Hidden folders are not entered.
    pub fn tree(&self) -> Result<TreeView> {
        let (dir, practice) = self.in_practice()?;
        let top = Some(&dir.surroundings.cwd).filter(|cwd| practice.contains(cwd)).unwrap_or(&practice.root);
        let mut listing = tree::list(top);
        let is_hidden =
            |folder: &std::path::Path| folder.iter().any(|part| part.to_string_lossy().starts_with('.'));
        listing
            .retain(|path, _| path.iter().count() <= DEEPEST_SHOWN && !path.parent().is_some_and(is_hidden));
        let last_in: std::collections::BTreeMap<_, _> =
            listing.keys().map(|path| (path.parent(), path.as_path())).collect();
        let is_last = |path: &std::path::Path| last_in.get(&path.parent()) == Some(&path);
        let line = |(path, entry): (&std::path::PathBuf, &tree::Entry)| {
            let above = path.ancestors().skip(1).filter(|it| it.file_name().is_some());
            let stems: Vec<&str> = above.map(|it| if is_last(it) { "    " } else { "│   " }).collect();
            let (branch, name) =
                (if is_last(path) { "└── " } else { "├── " }, path.file_name().unwrap_or_default());
            let name = name.to_string_lossy().replace('\n', "?");
            format!(
                "{}{branch}{name}{}",
                String::from_iter(stems.into_iter().rev()),
                if entry.is_dir { "/" } else { "" }
            )
        };
        let lines = listing.iter().take(ENTRIES_SHOWN).map(line).collect();
        Ok(TreeView { lines, omitted: listing.len().saturating_sub(ENTRIES_SHOWN) })
    }
}

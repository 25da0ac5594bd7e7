//! The states that a practice folder has been in during a step, and what each line did to it.

use std::path::Path;

use serde::Serialize;

use crate::bundle::schema::common::Shell;
use crate::fault::{Fault, Result, fault};
use crate::practice::Practice;
use crate::practice::checkpoint::{Miss, Past};
use crate::practice::moves::Move;
use crate::practice::rehearsal::{Attempted, Rehearsal};
use crate::practice::repository::{Moves, Repository};
use crate::practice::tree::{self, Difference, Shelf, State};
use crate::tutor::trail::{self, Line, Trail};
use crate::tutor::typed::Typed;

const MOST_UNDONE: usize = 50;
const COMMITS_SHOWN: usize = 6;

#[derive(Default)]
pub struct Timeline {
    /// `None` until the first look, and while the folder is too large to keep.
    shelf: Option<Shelf>,
    now: State,
    /// Oldest first.
    earlier: Vec<Earlier>,
    /// The step's solution worked until a line changed the files, and no longer does.
    pub is_dead_end: bool,
    /// The first state that was seen in this step.
    start: Option<State>,
    trail: Trail,
    typed: Typed,
}

/// How things stood before a line that changed files.
struct Earlier {
    line: String,
    state: State,
    was_dead_end: bool,
}

/// A look at the folder just before a line.
pub struct Before {
    state: State,
    repository: Option<Repository>,
}

#[derive(Debug, Default, Serialize)]
pub struct Effects {
    /// Something in the folder changed, if only among git's own files.
    pub any: bool,
    pub files: Vec<Difference>,
    pub git: Moves,
    /// The commit graph, if it changed.
    pub graph: Option<String>,
}

impl Timeline {
    pub fn begin_step(&mut self) {
        *self = Self { shelf: self.shelf.take(), now: std::mem::take(&mut self.now), ..Self::default() };
    }

    fn look(&mut self, practice: &Practice) -> Option<State> {
        let shelf = self.shelf.take().or_else(|| Shelf::within(practice.scratch()).ok())?;
        let Ok(now) = shelf.take(&practice.root, &self.now) else {
            *self = Self::default();
            return None;
        };
        (self.shelf, self.now) = (Some(shelf), now.clone());
        self.start.get_or_insert_with(|| now.clone());
        Some(now)
    }

    /// Looks at the folder between two lines. What has changed in it was saved from outside.
    fn catch_up(&mut self, practice: &Practice) -> Option<State> {
        let (was, is_first) = (self.now.clone(), self.start.is_none());
        let now = self.look(practice)?;
        if !is_first && now != was {
            self.trail.keep(trail::saved(practice, &tree::differences(self.shelf.as_ref()?, &was, &now)));
        }
        Some(now)
    }

    /// Takes in a step's line, which was typed in `cwd`, and has it judged with what came before it.
    pub fn with_past<T>(
        &mut self,
        practice: &Practice,
        (line, shell, cwd): (&Line, Shell, &Path),
        plays_again: bool,
        judge: impl FnOnce(&Past) -> T,
    ) -> T {
        if plays_again && line.screening.read_only {
            self.catch_up(practice);
        }
        self.typed.add(practice, cwd, line);
        let folder = cwd.strip_prefix(&practice.root).ok().map(|folder| Move::Enter(folder.to_owned()));
        let moves = self.trail.add(line, folder.into_iter().chain(line.moves(practice)).collect());
        let start = |root: &Path| {
            let (shelf, start) =
                self.shelf.as_ref().zip(self.start.as_ref()).ok_or(std::io::ErrorKind::FileTooLarge)?;
            shelf.put_back(root, &State::default(), start)
        };
        let typed_into = |line: &str, cwd: &Path| self.typed.behind(practice, shell, line, cwd);
        judge(&Past { start: &start, moves: &moves, typed_into: &typed_into })
    }

    pub fn before(&mut self, practice: &Practice, cwd: &Path) -> Option<Before> {
        Some(Before {
            state: self.catch_up(practice)?,
            repository: Repository::at(practice, cwd, COMMITS_SHOWN),
        })
    }

    /// What `line` has done since `before`, which is kept for `undo`.
    pub fn after(&mut self, practice: &Practice, cwd: &Path, before: &Before, line: &str) -> Effects {
        if self.look(practice).is_none_or(|now| now == before.state) {
            return Effects::default();
        }
        let effects = self.effects(practice, cwd, before, line.contains("commit"));
        let earlier =
            Earlier { line: line.to_owned(), state: before.state.clone(), was_dead_end: self.is_dead_end };
        self.earlier.push(earlier);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        effects
    }

    fn effects(&self, practice: &Practice, cwd: &Path, before: &Before, has_committed: bool) -> Effects {
        let files =
            self.shelf.iter().flat_map(|shelf| tree::differences(shelf, &before.state, &self.now)).collect();
        let [old, new] = [before.repository.clone(), Repository::at(practice, cwd, COMMITS_SHOWN)]
            .map(Option::unwrap_or_default);
        let git =
            if before.repository.is_some() { new.moves_since(&old, has_committed) } else { Moves::default() };
        Effects {
            any: true,
            files,
            git,
            graph: Some(new.graph).filter(|graph| *graph != old.graph && !graph.is_empty()),
        }
    }

    /// Takes back the last line that changed files. Returns it, and what taking it back did.
    pub fn undo(&mut self, practice: &Practice, cwd: &Path) -> Result<(String, Effects)> {
        let before = self.before(practice, cwd).ok_or_else(|| fault!("tutor.too_large_to_undo"))?;
        let (earlier, shelf) =
            self.earlier.last().zip(self.shelf.as_ref()).ok_or_else(|| fault!("tutor.nothing_to_undo"))?;
        shelf
            .put_back(&practice.root, &self.now, &earlier.state)
            .map_err(|error| Fault::writing(&practice.root, &error))?;
        let line = earlier.line.clone();
        // What was put back is on the shelf already.
        (self.now, self.is_dead_end) = (earlier.state.clone(), earlier.was_dead_end);
        self.earlier.pop();
        self.trail.take_back();
        self.look(practice);
        Ok((line, self.effects(practice, cwd, &before, false)))
    }

    /// After a line that changed files and did not pass. A solution that never works in a copy proves nothing.
    pub fn look_for_dead_end(&mut self, rehearsal: Rehearsal, practice: &Practice, before: &Before) {
        let Some(shelf) = &self.shelf else { return };
        let works_from = |state| rehearsal.is_solvable(practice, shelf, state);
        self.is_dead_end = !works_from(&self.now) && (self.is_dead_end || works_from(&before.state));
    }

    pub fn misunderstanding(
        &mut self,
        rehearsal: Rehearsal,
        practice: &Practice,
        before: Option<&Before>,
        line: &str,
        miss: &Miss,
    ) -> Option<String> {
        rehearsal.step.wrong.iter().find_map(|wrong| wrong.why())?;
        let now = self.catch_up(practice)?;
        let (shelf, before) = (self.shelf.as_ref()?, before.map_or(&now, |before| &before.state));
        let differences = &tree::differences(shelf, before, &now);
        rehearsal.misunderstanding(practice, shelf, before, &Attempted { line, miss, differences })
    }

    pub fn undoable(&self) -> usize {
        self.earlier.len()
    }
}

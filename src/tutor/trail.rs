//! The lines of one step or drill that a later one may rest on, for playing again on other data.

use std::fs;
use std::path::PathBuf;

use crate::bundle::schema::common::Shell;
use crate::learner::skills::Typist;
use crate::practice::Practice;
use crate::practice::moves::Move;
use crate::practice::tree::{self, Difference};
use crate::run;
use crate::screen::{self, Screening};

const LARGEST_SAVED: u64 = 1 << 20;

/// A line that has run in practice.
pub struct Line<'a> {
    pub text: &'a str,
    pub screening: &'a Screening,
    pub typed_by: Typist,
    /// It needed a terminal, so what it saved may have been typed.
    pub is_on_terminal: bool,
    pub worked: bool,
    pub has_changed: bool,
    pub differences: &'a [Difference],
    /// It only lists or reads, which is no miss even where that is what the solution does.
    pub only_looks: bool,
    /// It asked miyagi for solutions.
    pub looks_up: bool,
}

impl Line<'_> {
    /// What stands for it on other data. An editor cannot be played again, but what it saved can be copied.
    pub fn moves(&self, practice: &Practice) -> Vec<Move> {
        if !self.is_on_terminal {
            return vec![Move::Typed(self.text.to_owned(), practice.root.clone())];
        }
        saved(practice, self.differences)
    }

    /// Whether a later line may rest on it: it changed the files, or only spoke to the shell.
    fn may_matter(&self) -> bool {
        let is_builtin = |words: &Vec<String>| {
            words.first().is_some_and(|name| name != "kill" && run::rules().builtins.has(name))
        };
        let defines = self.text.contains("()") || self.text.starts_with("function ");
        let only_speaks = defines
            || self.screening.read_only
            || screen::commands(self.text, Shell::Posix).iter().all(is_builtin);
        self.has_changed
            || (only_speaks && !self.screening.needs_confirmation() && self.screening.writes().is_empty())
    }
}

/// The files that were made or changed, as they are now.
pub fn saved(practice: &Practice, differences: &[Difference]) -> Vec<Move> {
    let saved = |it: &Difference| {
        let path = tree::real_path(&practice.root, it.path.as_ref())?;
        let found = path.metadata().ok().filter(|found| found.is_file() && found.len() <= LARGEST_SAVED)?;
        Some(Move::Saved(PathBuf::from(&it.path), fs::read(path).ok()?, tree::mode(&found)))
    };
    differences.iter().filter_map(saved).collect()
}

#[derive(Default)]
pub struct Trail {
    /// Each with whether it changed the files.
    kept: Vec<(Vec<Move>, bool)>,
    /// The last line, if it was left out. It matters after all if the next reads its status.
    passed_over: Vec<Move>,
}

impl Trail {
    /// Takes in a line and its `own` moves. Returns all that leads up to it, and then those.
    pub fn add(&mut self, line: &Line, own: Vec<Move>) -> Vec<Move> {
        let passed_over = std::mem::take(&mut self.passed_over);
        if line.text.contains("$?") {
            self.kept.push((passed_over, false));
        }
        let moves = self.kept.iter().flat_map(|(moves, _)| moves).chain(&own).cloned().collect();
        if line.may_matter() {
            self.kept.push((own, line.has_changed));
        } else if !line.screening.needs_confirmation() {
            self.passed_over = own;
        }
        moves
    }

    /// Takes in files that were saved from outside.
    pub fn keep(&mut self, moves: Vec<Move>) {
        self.kept.push((moves, false));
    }

    /// Leaves out the last line that changed files, as it has been undone.
    pub fn take_back(&mut self) {
        if let Some(last) = self.kept.iter().rposition(|(_, has_changed)| *has_changed) {
            self.kept.remove(last);
        }
    }
}

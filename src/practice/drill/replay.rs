//! Plays what a learner did again, on data that they have not seen.

use std::path::Path;

use serde::Serialize;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::fault::{Fault, Result};
use crate::practice::Practice;
use crate::practice::checkpoint::{self, Attempt, Miss, Scene};
use crate::practice::drill::Exercise;
use crate::practice::moves::{self, Move};
use crate::practice::tree::Scratch;
use crate::run::{self, Lasting, Outcome};

/// How many data sets are drawn in search of one with another answer.
const ROUNDS: u64 = 6;
const SHOWN: usize = 400;

/// The same goal on other data.
pub struct Unseen {
    pub exercise: Exercise,
    practice: Practice,
    /// Its answer is not the first data's, so that one cannot simply be repeated.
    pub differs: bool,
    _home: Scratch,
}

/// The case on which a method broke.
#[derive(Clone, Debug, Serialize)]
pub struct Broken {
    pub miss: Miss,
    /// What the solution printed there.
    pub wanted: Option<String>,
    /// The first of its files, by name and start.
    pub file: Option<(String, String)>,
    pub said: String,
}

impl Exercise {
    /// Plays moves in one new shell. Returns the last one's outcome, and the shell with its jobs.
    pub(super) fn perform(
        &self,
        library: &Library,
        practice: &Practice,
        moves: &[Move],
    ) -> Result<(Outcome, Lasting)> {
        let afterwards = self.afterwards.clone().map(Move::Own);
        moves::perform(library, practice, (self.step(), Shell::Posix), moves.iter().chain(&afterwards))
    }

    /// Plays moves in `practice`, and judges what they leave. With `line`, how it was done counts too.
    pub(super) fn tried(
        &self,
        library: &Library,
        practice: &Practice,
        moves: &[Move],
        line: Option<&str>,
    ) -> Result<(Option<Miss>, Outcome)> {
        let (outcome, _shell) = self.perform(library, practice, moves)?;
        let last = Some(Attempt { command: line, ..Attempt::printed(&outcome.stdout) });
        let scene = Scene { practice: Some(practice), cwd: &outcome.cwd, env: &outcome.env, last };
        Ok((checkpoint::judge(library, &self.track, self.step(), &scene).and_then(|it| it.miss), outcome))
    }

    /// Lays out other data in a temporary folder under `parent`. Each `attempt` gets its own.
    pub fn unseen(&self, library: &Library, parent: &Path, attempt: u64) -> Result<Unseen> {
        let mut round = 1;
        loop {
            let home = Scratch::within(parent).map_err(|error| Fault::writing(parent, &error))?;
            let mut exercise =
                Self::draft(&self.drill, self.track.source.clone(), self.seed, attempt * ROUNDS + round)?;
            let practice = exercise.lay_out(library, home.path())?;
            let differs = exercise.expected() != self.expected();
            if differs || round == ROUNDS {
                return Ok(Unseen { exercise, practice, differs, _home: home });
            }
            round += 1;
        }
    }
}

impl Unseen {
    /// How the moves fail here, if they do.
    pub fn breaks(&self, library: &Library, moves: &[Move]) -> Result<Option<Broken>> {
        let (_scratch, copy) = self.practice.copied()?;
        let (Some(miss), outcome) = self.exercise.tried(library, &copy, moves, None)? else {
            return Ok(None);
        };
        let (step, cut) = (self.exercise.step(), |text: &str| run::excerpt(text.trim_end(), SHOWN).text);
        let mut checks = step.check.iter().flat_map(|it| &it.all);
        let check =
            checks.find(|it| it.tree.is_none() && it.expected == miss.expected && miss.subject != "tree");
        let file = step.files.iter().max_by_key(|(_, text)| text.len()).filter(|_| step.files.len() <= 3);
        Ok(Some(Broken {
            wanted: check.and_then(|check| check.equals.as_deref()).map(cut),
            file: file.map(|(path, text)| (path.clone(), cut(text))),
            said: cut(&outcome.stderr),
            miss,
        }))
    }
}

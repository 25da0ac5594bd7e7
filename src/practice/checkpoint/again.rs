//! Plays the learner's lines again on data that they have not seen.

use std::path::Path;

use crate::bundle::schema::checkpoint::Check;
use crate::bundle::schema::common::Shell;
use crate::practice::Practice;
use crate::practice::checkpoint::{Attempt, Found, Judge, Miss, Past, Scene};
use crate::practice::moves::{self, Move};
use crate::practice::tree::{self, Scratch};
use crate::run::{Lasting, Outcome};

impl Judge<'_> {
    pub(super) fn again(&self, check: &Check) -> Result<(), Miss> {
        let miss = |found| Miss::new(check, found);
        let past = self.scene.last.and_then(|last| last.past).ok_or_else(|| miss(Found::NoCommand))?;
        let mut wanted = check.clone();
        if !check.is_read() && check.then.is_empty() {
            let solution = [Move::Own(self.track.line(self.step).command)];
            let (_scratch, copy, outcome, _shell) = self.played(check, past, &solution).map_err(miss)?;
            let text = self.in_copy(&copy, &outcome, |judge| judge.anywhere(&outcome.stdout));
            wanted.equals =
                Some(Some(text).filter(|text| !text.trim().is_empty()).ok_or_else(|| miss(Found::NoAnswer))?);
        }
        let (_scratch, copy, outcome, _shell) = self.played(check, past, past.moves).map_err(miss)?;
        self.in_copy(&copy, &outcome, |judge| {
            judge.compare(&wanted, &outcome.stdout).map_err(|found| match outcome.stdout.trim() {
                "" if !outcome.stderr.trim().is_empty() => {
                    miss(Found::exit(outcome.exit_code, &outcome.stderr))
                }
                _ => miss(found),
            })?;
            judge.all(&check.then).map_err(|inner| Miss { subject: "again", ..inner })
        })
    }

    fn played(
        &self,
        check: &Check,
        past: &Past,
        moves: &[Move],
    ) -> Result<(Scratch, Practice, Outcome, Lasting), Found> {
        let inside = Path::new(self.step.dir.as_deref().unwrap_or_default());
        let fill = |root: &Path| {
            (past.start)(root)?;
            tree::make_folders(root, inside)?;
            tree::write_files(root, &check.files_from_top(&inside.to_string_lossy()))
        };
        let trouble = |fault: crate::fault::Fault| Found::trouble(&fault.cause());
        let (scratch, copy) = self.scene.practice.ok_or(Found::Missing)?.elsewhere(fill).map_err(trouble)?;
        if let Some(setup) = &check.setup {
            let setup = [Move::Own(format!("(set -e; {setup}\n)"))];
            let (outcome, _) =
                moves::perform(self.library, &copy, (self.step, Shell::Posix), &setup).map_err(trouble)?;
            outcome.succeeded().then_some(()).ok_or(Found::NoAnswer)?;
        }
        let afterwards =
            check.afterwards.iter().flat_map(|line| [Move::Enter(inside.into()), Move::Own(line.clone())]);
        let moves: Vec<Move> = moves.iter().cloned().chain(afterwards).collect();
        let (outcome, shell) =
            moves::perform(self.library, &copy, (self.step, self.track.language()), &moves)
                .map_err(trouble)?;
        Ok((scratch, copy, outcome, shell))
    }

    fn in_copy<T>(&self, copy: &Practice, outcome: &Outcome, look: impl FnOnce(&Judge) -> T) -> T {
        let last = Some(Attempt::printed(&outcome.stdout));
        let scene = Scene { practice: Some(copy), cwd: &outcome.cwd, env: &outcome.env, last };
        look(&Judge::new(self.library, self.track, self.step, &scene))
    }
}

//! What a learner did, in a form that can be played again on other data.

use std::path::PathBuf;
use std::time::Duration;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::track::Step;
use crate::disk;
use crate::fault::{Fault, Result, fault};
use crate::practice::{Practice, tree};
use crate::run::{Lasting, Options, Outcome};
use crate::screen::{Clearance, Surroundings};

const LINE_LIMIT: Duration = Duration::from_secs(15);

#[derive(Clone, Debug)]
pub enum Move {
    /// A line of the author's.
    Own(String),
    /// A line of the learner's, and the top of the folder that it was typed in.
    Typed(String, PathBuf),
    /// A file that was saved from an editor, with its mode.
    Saved(PathBuf, Vec<u8>, Option<u32>),
    /// The folder that the next line was typed in, from the top.
    Enter(PathBuf),
}

/// Plays moves in one new shell. Returns the last line's outcome, and the shell with its jobs.
pub fn perform<'m>(
    library: &Library,
    practice: &Practice,
    (step, language): (&Step, Shell),
    moves: impl IntoIterator<Item = &'m Move>,
) -> Result<(Outcome, Lasting)> {
    let mut shell = Lasting::default();
    let mut outcome = Outcome { cwd: practice.cwd.clone(), env: practice.env.clone(), ..Outcome::default() };
    for each in moves {
        let line = match each {
            Move::Own(line) => line.clone(),
            Move::Typed(line, root) => {
                line.replace(&*root.to_string_lossy(), &practice.root.to_string_lossy())
            }
            Move::Saved(path, bytes, mode) => {
                let saved = tree::write(&practice.root, path, bytes);
                let saved = saved.and_then(|path| mode.map_or(Ok(()), |mode| tree::set_mode(&path, mode)));
                saved.map_err(|error| Fault::writing(path, &error))?;
                continue;
            }
            Move::Enter(folder) => {
                outcome.cwd = tree::real_path(&practice.root, folder).unwrap_or(outcome.cwd);
                continue;
            }
        };
        let surroundings =
            Surroundings { cwd: outcome.cwd.clone(), env: outcome.env.clone(), memory: shell.memory() };
        let (screening, keys) = (disk::screen(library, &line, language, &surroundings), step.keys_for(&line));
        // The learner agreed to a line once, for other files. It runs again only if it can harm nothing else.
        let confirmed = matches!(each, Move::Own(_)) || disk::is_contained(&screening, &practice.confinement);
        let cleared =
            screening.clear(Clearance { confirmed, may_interact: keys.is_some() }).ok_or_else(|| {
                fault!("drill.not_replayed", line = line, why = screening.findings.first().map(|it| &it.why))
            })?;
        let options = Options {
            confinement: practice.confinement.clone(),
            timeout: LINE_LIMIT,
            ..Options::new(surroundings.env)
        };
        // A shell has a terminal from its start or not at all.
        outcome = match keys {
            Some(_) => Lasting::default().run(&cleared, &options.pressing(keys))?,
            None => shell.run(&cleared, &options)?,
        };
    }
    Ok((outcome, shell))
}

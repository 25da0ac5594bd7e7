//! Proves a drill on several seeds.

use std::collections::BTreeSet;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::drill::Drill;
use crate::fault::{Fault, Result, fault};
use crate::practice::checkpoint::Miss;
use crate::practice::drill::Exercise;
use crate::practice::drill::replay::Unseen;
use crate::practice::moves::Move;
use crate::practice::proof::{Failure, StepProof, Trial};
use crate::practice::tree::Scratch;
use crate::practice::{Practice, Source};
use crate::screen::Surroundings;
use crate::{disk, run};

/// The proof's `step` is the first seed that failed, or else the last.
pub fn prove(library: &Library, drill: &Drill, source: &Source, seeds: u64) -> StepProof {
    let mut proof = StepProof { id: drill.id.clone(), has_checkpoint: true, ..StepProof::default() };
    let mut variants = BTreeSet::new();
    for seed in 1..=seeds {
        proof.step = seed as usize;
        let proved = Exercise::draft(drill, source.clone(), seed, 0).and_then(|mut exercise| {
            proof.missing =
                exercise.track.missing(exercise.step()).into_iter().map(|it| it.program).collect();
            let failures =
                if proof.missing.is_empty() { trials(library, &mut exercise)? } else { Vec::new() };
            variants.insert(format!(
                "{:?}",
                (&exercise.step().command, exercise.expected(), &exercise.step().background)
            ));
            Ok(failures)
        });
        proof.failures = proved.unwrap_or_else(|fault| vec![Failure::trouble(Trial::Open, false, &fault)]);
        if !proof.failures.is_empty() || !proof.missing.is_empty() {
            return proof;
        }
    }
    if seeds > 1 && variants.len() as u64 <= seeds / 2 {
        proof.failures.push(Failure::new(Trial::Varies, false));
    }
    proof
}

fn trials(library: &Library, exercise: &mut Exercise) -> Result<Vec<Failure>> {
    let temporary = std::env::temp_dir();
    let home = Scratch::within(&temporary).map_err(|error| Fault::writing(&temporary, &error))?;
    let practice = exercise.lay_out(library, home.path())?;
    let unseen = exercise.drill.method.then(|| exercise.unseen(library, home.path(), 0)).transpose()?;
    let (step, mut failures) = (exercise.step(), Vec::new());
    if unseen.as_ref().is_some_and(|unseen| !unseen.differs) {
        failures.push(Failure::new(Trial::Varies, false));
    }
    let wrong = step.wrong.iter().map(|wrong| (Trial::Wrong, wrong.line()));
    let right = step.right.iter().map(|line| (Trial::Right, line.trim_end()));
    for (trial, line) in [(Trial::Untouched, ""), (Trial::Solution, step.command.trim_end())]
        .into_iter()
        .chain(wrong)
        .chain(right)
    {
        // The program of a drill that has one is started again for each answer.
        let (scratch, place) = match step.background {
            Some(_) => (None, Practice::open(library, home.path(), &exercise.track, 0, true)?),
            None => practice.copied().map(|(scratch, copy)| (Some(scratch), copy))?,
        };
        let failure = Failure {
            command: Some(line.to_owned()).filter(|line| !line.is_empty()),
            ..Failure::new(trial, false)
        };
        let must_miss = matches!(trial, Trial::Untouched | Trial::Wrong);
        match answer(library, exercise, &place, unseen.as_ref(), line) {
            Err(fault) => failures.push(Failure { trouble: Some(fault.to_string()), ..failure }),
            Ok((miss, said)) if miss.is_some() != must_miss => {
                let said = Some(run::excerpt(said.trim(), 600).text).filter(|said| !said.is_empty());
                failures.push(Failure { miss, said, ..failure });
            }
            Ok(_) => {}
        }
        drop(scratch);
    }
    Practice::leave(home.path());
    Ok(failures)
}

/// How a line misses, if it does, when it is taken as a learner's. Also gives what it wrote to stderr.
fn answer(
    library: &Library,
    exercise: &Exercise,
    place: &Practice,
    unseen: Option<&Unseen>,
    line: &str,
) -> Result<(Option<Miss>, String)> {
    let screening =
        disk::screen(library, line, Shell::Posix, &Surroundings::new(place.cwd.clone(), place.env.clone()));
    if screening.needs_confirmation() && !disk::is_contained(&screening, &place.confinement) {
        return Err(fault!(
            "drill.not_replayed",
            line = line,
            why = screening.findings.first().map(|it| &it.why)
        ));
    }
    let judges_the_tool = exercise.step().check.iter().flat_map(|it| &it.all).any(|it| !it.used.is_empty());
    let moves = Vec::from_iter((!line.is_empty()).then(|| Move::Typed(line.to_owned(), place.root.clone())));
    let (miss, outcome) = exercise.tried(library, place, &moves, Some(line).filter(|_| judges_the_tool))?;
    match unseen
        .filter(|_| miss.is_none())
        .map(|unseen| unseen.breaks(library, &moves))
        .transpose()?
        .flatten()
    {
        Some(broken) => Ok((Some(broken.miss), broken.said)),
        None => Ok((miss, outcome.stderr)),
    }
}

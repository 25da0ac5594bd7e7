//! A drill as an exercise: one step, made from a seed, that expects what its solution gives.

pub mod proof;
pub mod replay;

use std::path::Path;

use serde_json::json;

use crate::bundle::Library;
use crate::bundle::report::Report;
use crate::bundle::schema::checkpoint::{Check, Checkpoint};
use crate::bundle::schema::common::{Shell, inside};
use crate::bundle::schema::drill::Drill;
use crate::bundle::schema::track::{Challenge, Step, Track};
use crate::cards;
use crate::fault::{Fault, Result, fault};
use crate::practice::checkpoint::{self, Attempt, Scene};
use crate::practice::generate::{Generator, mixed};
use crate::practice::moves::Move;
use crate::practice::{LoadedTrack, Practice, Source};
use crate::run::{self, Platform};

/// The name of the track that every drill is a step of. It names their one folder too.
pub const TRACK: &str = "miyagi drill";

#[derive(Clone, Debug)]
pub struct Exercise {
    pub drill: Drill,
    pub seed: u64,
    /// It has one step.
    pub track: LoadedTrack,
    afterwards: Option<String>,
}

impl Exercise {
    /// Runs nothing. The goal depends on `seed` alone, and the data on `round` too.
    pub fn draft(drill: &Drill, source: Source, seed: u64, round: u64) -> Result<Self> {
        let broken = |cause: String| fault!("drill.broken", drill = drill.id, cause = cause);
        let (filled, files) = fill(drill, seed, round).map_err(|error| broken(error.to_string()))?;
        let filled: Drill = serde_json::from_value(filled).map_err(|error| broken(error.to_string()))?;
        let mut all = if filled.check.is_empty() {
            vec![Check { output: true, ..Check::default() }]
        } else {
            filled.check
        };
        let mut report = Report::default();
        for check in &mut all {
            check
                .paths(&filled.dir)
                .iter()
                .chain(files.keys())
                .chain(&filled.path)
                .for_each(|path| inside(path, "", &mut report));
            check.loose.get_or_insert(check.output);
            if check.expected.is_empty() {
                check.expected = cards::render("cards/parts/drill-expected.md", check)?.trim().to_owned();
            }
        }
        if let Some(problem) = report.problems.pop() {
            return Err(broken(problem.message));
        }
        let step = Step {
            id: format!("{}-{seed}", drill.id),
            command: filled.solution,
            skills: filled.skills,
            challenge: Some(Challenge {
                goal: filled.goal.trim().to_owned(),
                nudge: filled.nudge,
                tool: filled.tool,
            }),
            needs: filled.needs,
            dir: Some(filled.dir),
            files,
            env: filled.env,
            path: filled.path,
            setup: filled.setup,
            background: filled.background,
            listens: filled.listens,
            check: Some(Checkpoint { describe: filled.goal, all }),
            wrong: filled.wrong,
            right: filled.right,
            ..Step::default()
        };
        let track = Track { name: TRACK.to_owned(), steps: vec![step], ..Track::default() };
        let track = LoadedTrack::new(track, source, Platform::with(Shell::Posix));
        Ok(Self { drill: drill.clone(), seed, track, afterwards: filled.afterwards })
    }

    pub fn step(&self) -> &Step {
        &self.track.steps[0]
    }

    /// Whether the learner's own output is not what is judged.
    pub fn has_afterwards(&self) -> bool {
        self.afterwards.is_some()
    }

    /// What each check expects.
    pub fn expected(&self) -> Vec<Option<&str>> {
        self.step().check.iter().flat_map(|it| &it.all).map(|check| check.equals.as_deref()).collect()
    }

    /// Lays it out afresh in `home`, and learns what to expect by playing the solution in a copy.
    pub fn lay_out(&mut self, library: &Library, home: &Path) -> Result<Practice> {
        let practice = Practice::open(library, home, &self.track, 0, true)?;
        let mut track = Track::clone(&self.track);
        let checks = track.steps.iter_mut().flat_map(|step| &mut step.check).flat_map(|it| &mut it.all);
        let awaiting: Vec<&mut Check> = checks.filter(|check| check.awaits_text()).collect();
        if awaiting.is_empty() {
            return Ok(practice);
        }
        let (_scratch, copy) = practice.copied()?;
        let (outcome, _shell) = self.perform(library, &copy, &[Move::Own(self.step().command.clone())])?;
        let last = Some(Attempt::printed(&outcome.stdout));
        let scene = Scene { practice: Some(&copy), cwd: &outcome.cwd, env: &outcome.env, last };
        for check in awaiting {
            let text = checkpoint::observe(library, &self.track, self.step(), &scene, check);
            let text = text.ok().filter(|text| !check.output || !text.trim().is_empty());
            check.equals = Some(text.ok_or_else(|| self.unsolved(&outcome.stderr))?);
        }
        self.track = LoadedTrack::new(track, self.track.source.clone(), self.track.platform);
        Ok(practice)
    }

    fn unsolved(&self, stderr: &str) -> Fault {
        fault!("drill.unsolved", drill = self.drill.id, said = run::excerpt(stderr.trim(), 300).text)
    }
}

/// The drill with its templates rendered, and its files.
fn fill(
    drill: &Drill,
    seed: u64,
    round: u64,
) -> Result<(serde_json::Value, crate::bundle::schema::common::Files), minijinja::Error> {
    let own = mixed(seed, &drill.id);
    let (mut generator, mut filled) = (Generator::new(own)?, json!(drill));
    let mut late = json!(["setup", "background", "check"].map(|key| filled[key].take()));
    ["let", "data", "files"].iter().for_each(|key| filled[key] = json!({}));
    generator.define(&drill.values)?;
    generator.fill(&mut filled)?;
    generator.reseed(!own ^ round.wrapping_mul(0x2545_f491_4f6c_dd1d));
    generator.define(&drill.data)?;
    let files = generator.files(&drill.files)?;
    generator.fill(&mut late)?;
    ["setup", "background", "check"].iter().enumerate().for_each(|(at, key)| filled[key] = late[at].take());
    Ok((filled, files))
}

//! Runs a pack's examples, predictions and recorded failures, as the tests do for built-in ones.

use std::path::Path;

use serde::Serialize;

use crate::authoring::lint::located;
use crate::bundle::Library;
use crate::bundle::compile::Compiled;
use crate::bundle::report::Problem;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::diagnosis::{ErrorRule, ErrorRules, Sighting};
use crate::bundle::schema::lesson::{Example, Lesson};
use crate::bundle::schema::question::{Question, QuestionKind};
use crate::bundle::schema::track::{Step, Track, TrackShell};
use crate::fault::{Fault, Result, fault};
use crate::practice::rehearsal::Rehearsal;
use crate::practice::tree::Scratch;
use crate::practice::{LoadedTrack, Practice, Source};
use crate::run::{self, Outcome, Platform};
use crate::screen::{self, Surroundings, Verdict};
use crate::teach::diagnose::{self, Failure, Stage};

const NOT_FOUND: i32 = 127;
const SETUP_FAILED: i32 = 99;
/// The folder in recorded output.
const RECORDED: &str = "/home/learner/project";

#[derive(Debug, Default, Serialize)]
pub struct Examples {
    pub proved: usize,
    pub failed: usize,
    pub skipped: usize,
    #[serde(skip)]
    pub problems: Vec<Problem>,
    /// Why each skipped one was not run.
    #[serde(skip)]
    pub notes: Vec<Problem>,
}

enum Unproved {
    Failed(Fault),
    Skipped(Fault),
}

impl From<Fault> for Unproved {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault!("check.cannot_try", cause = fault.cause()))
    }
}

pub fn prove(library: &Library, root: &Path, compiled: &Compiled) -> Examples {
    let load = |(_, track)| LoadedTrack::new(track, Source::Draft, Platform::current()).seeded(1).ok();
    let prover = Prover { library, tracks: compiled.documents().into_iter().filter_map(load).collect() };
    let mut examples = Examples::default();
    let mut count = |file: &str, at: String, tried: Result<(), Unproved>| {
        let (count, list, fault) = match tried {
            Ok(()) => return examples.proved += 1,
            Err(Unproved::Failed(fault)) => (&mut examples.failed, &mut examples.problems, fault),
            Err(Unproved::Skipped(fault)) => (&mut examples.skipped, &mut examples.notes, fault),
        };
        *count += 1;
        list.extend(located(&[(at, fault)], Some(root), file));
    };
    for (file, lesson) in compiled.documents::<Lesson>() {
        for (n, example) in lesson.examples.iter().enumerate().filter(|(_, it)| it.not_run.is_none()) {
            count(&file, format!("examples.{n}"), prover.example(lesson.shell, example));
        }
        for (n, question) in
            lesson.questions.iter().enumerate().filter(|(_, it)| it.kind == QuestionKind::Predict)
        {
            count(&file, format!("questions.{n}.answer"), prover.prediction(lesson.shell, question));
        }
    }
    for (file, rules) in compiled.documents::<ErrorRules>() {
        for (n, rule) in rules.rules.iter().enumerate() {
            for (m, seen) in rule.seen.iter().enumerate() {
                count(&file, format!("rules.{n}.seen.{m}"), prover.sighting(rule, seen));
            }
        }
    }
    examples
}

struct Prover<'a> {
    library: &'a Library,
    tracks: Vec<LoadedTrack>,
}

/// A confined folder of its own.
struct Bench {
    track: LoadedTrack,
    practice: Practice,
    _home: Scratch,
}

fn shown(text: &str) -> String {
    run::excerpt(text.trim(), 200).text.replace('\n', " ⏎ ")
}

impl Prover<'_> {
    /// It is empty, unless the lines call a tool that a track puts on its PATH. Then it has that track's files.
    fn bench(&self, shell: Shell, lines: &str) -> Result<Bench, Unproved> {
        let programs: Vec<String> =
            screen::commands(lines, shell).into_iter().filter_map(|it| it.into_iter().next()).collect();
        let is_called = |path: &str| programs.iter().any(|it| path.rsplit('/').next() == Some(it));
        let mut steps =
            self.tracks.iter().flat_map(|track| track.steps.iter().map(move |step| (track, step)));
        let provider = steps.find(|(track, step)| track.tools(step).any(|(path, _)| is_called(path)));
        let (base, step) =
            provider.map(|(track, step)| (Track::clone(track), step.clone())).unwrap_or_default();
        let step = Step {
            id: "example".to_owned(),
            files: step.files,
            env: step.env,
            path: step.path,
            ..Step::default()
        };
        let language = if shell == Shell::Powershell { TrackShell::Powershell } else { TrackShell::Posix };
        let track = Track { name: "example".to_owned(), shell: language, steps: vec![step], ..base };
        let track = LoadedTrack::new(track, Source::Draft, Platform::current());
        if track.language() != shell || !track.missing(&track.steps[0]).is_empty() {
            return Err(Unproved::Skipped(fault!("check.not_run_missing", line = shown(lines))));
        }
        let temporary = std::env::temp_dir();
        let home = Scratch::within(&temporary).map_err(|error| Fault::writing(&temporary, &error))?;
        Ok(Bench {
            practice: Practice::open(self.library, home.path(), &track, 0, true)?,
            track,
            _home: home,
        })
    }

    /// Only what the screen calls safe is run. One shell runs both, so that a setup's `cd` and `export` last.
    fn run(&self, bench: &Bench, setup: Option<&str>, line: &str) -> Result<Outcome, Unproved> {
        let (Bench { track, practice, .. }, shell) = (bench, bench.track.language());
        let script = match (setup, shell) {
            (None, _) => line.to_owned(),
            (Some(setup), Shell::Powershell) => format!(". {{\n{setup}\n}} | Out-Null\n{line}"),
            (Some(setup), Shell::Posix) => {
                format!("{{\n{setup}\n}} > /dev/null || exit {SETUP_FAILED}\n{line}")
            }
        };
        let surroundings = Surroundings::new(practice.cwd.clone(), practice.env.clone());
        if screen::screen(self.library, &script, shell, &surroundings).verdict != Verdict::Safe {
            return Err(Unproved::Skipped(fault!("check.not_run_held", line = shown(line))));
        }
        let rehearsal = Rehearsal { library: self.library, track, step: &track.steps[0] };
        let outcome = rehearsal.play(practice, &script, &|_| Ok(()))?.outcome;
        if setup.is_some() && outcome.exit_code == Some(SETUP_FAILED) {
            return Err(Unproved::Failed(fault!("check.setup_failed", said = shown(&outcome.stderr))));
        }
        Ok(outcome)
    }

    /// A line that fails for want of a program is skipped.
    fn judge(line: &str, ran: &Outcome, holds: bool, fault: Fault) -> Result<(), Unproved> {
        match ran.exit_code {
            _ if holds => Ok(()),
            Some(NOT_FOUND) => Err(Unproved::Skipped(fault!("check.not_run_missing", line = shown(line)))),
            _ => Err(Unproved::Failed(fault)),
        }
    }

    fn example(&self, shell: Shell, example: &Example) -> Result<(), Unproved> {
        let (setup, line) = (example.setup.as_deref(), &example.command);
        let ran =
            self.run(&self.bench(shell, &format!("{line}\n{}", setup.unwrap_or_default()))?, setup, line)?;
        let fault = fault!(
            "check.example_exit",
            exit = ran.exit_code,
            wanted = example.exit,
            said = shown(&ran.stderr)
        );
        Self::judge(line, &ran, ran.exit_code == Some(example.exit), fault)?;
        let wanted = example.prints.as_deref().unwrap_or_default();
        let fault = fault!("check.example_prints", printed = shown(&ran.stdout), wanted = shown(wanted));
        Self::judge(line, &ran, ran.stdout.contains(wanted), fault)
    }

    fn prediction(&self, shell: Shell, question: &Question) -> Result<(), Unproved> {
        let code = question.code.as_deref().unwrap_or_default();
        let ran = self.run(&self.bench(shell, code)?, None, code)?;
        let fault =
            fault!("check.prediction", printed = shown(&ran.stdout), answer = shown(&question.answer));
        Self::judge(code, &ran, ran.stdout.trim() == question.answer.trim(), fault)
    }

    /// The rule must win on its recorded output, and on what the command prints today where that can be tried.
    fn sighting(&self, rule: &ErrorRule, seen: &Sighting) -> Result<(), Unproved> {
        let bench = self.bench(
            Shell::Posix,
            &format!("{}\n{}", seen.command, seen.setup.as_deref().unwrap_or_default()),
        )?;
        if let Some(setup) = &seen.setup {
            self.run(&bench, Some(setup), "true")?;
        }
        let surroundings = Surroundings::new(bench.practice.cwd.clone(), bench.practice.env.clone());
        let winner = |failure: &Failure| diagnose::diagnose(self.library, failure, &surroundings).rule;
        let output = seen.output.replace(RECORDED, &bench.practice.cwd.to_string_lossy());
        let recorded = Failure::recorded(seen, &output);
        let found = diagnose::diagnose(self.library, &recorded, &surroundings);
        let won = found.rule;
        if won.as_ref() != Some(&rule.id) {
            return Err(Unproved::Failed(fault!("check.rule_loses", winner = won, today = "")));
        }
        if found.ladder.iter().any(|rung| rung.risky && rung.stage == Stage::Look) {
            return Err(Unproved::Failed(fault!("check.risky_look")));
        }
        let is_plain =
            seen.under.as_deref().is_none_or(|it| it == "bash") && seen.with.is_empty() && !seen.unprivileged;
        if seen.not_run.is_some() || !is_plain {
            return Ok(());
        }
        let ran = self.run(&bench, None, &seen.command)?;
        let won = winner(&Failure {
            stderr: &ran.stderr,
            stdout: &ran.stdout,
            exit_code: ran.exit_code,
            ..recorded
        });
        let today = format!("{} (exit {})", shown(&ran.stderr), ran.exit_code.unwrap_or(-1));
        Self::judge(
            &seen.command,
            &ran,
            won.as_ref() == Some(&rule.id),
            fault!("check.rule_loses", winner = won, today = today),
        )
    }
}

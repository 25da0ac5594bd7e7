//! What the stages of one command share, and how its step is tried.

use crate::bundle::schema::tutoring::Tutoring;
use crate::bundle::{Library, builtin};
use crate::learner::Profile;
use crate::practice::checkpoint::{self, Attempt, Found, Judgement, Past, Scene};
use crate::practice::rehearsal::Rehearsal;
use crate::run::{self, Confinement, Options, Outcome};
use crate::screen::{self, Clearance, Screening, Surroundings};
use crate::sys::locked;
use crate::teach::diagnose::{Diagnosis, Stage};
use crate::tutor::commands::view::RunView;
use crate::tutor::current_step::CurrentStep;
use crate::tutor::timeline::Before;
use crate::tutor::trail::Line;
use crate::tutor::trial::TrialView;
use crate::tutor::workspace::WorkingDir;
use crate::tutor::{Console, Host};

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub library: &'a Library,
    pub profile: &'a Profile,
    pub current: &'a CurrentStep,
    pub dir: &'a WorkingDir,
    pub screening: &'a Screening,
    pub host: &'a dyn Host,
    /// What to press for the line, where it is an exercise's own answer and there is no terminal.
    pub keys: Option<&'a str>,
}

impl Turn<'_> {
    /// In practice the checkpoint is tried after every command, and in the project after the step's own.
    pub fn try_step(&self, view: &RunView, outcome: &Outcome, before: Option<&Before>) -> Option<TrialView> {
        let Self { library, current, dir, .. } = *self;
        let is_own = || current.is_own_command(&view.command);
        if outcome.cancelled || !dir.serves(current) || (dir.practice.is_none() && !is_own()) {
            return None;
        }
        // A project's probe was written for where the command started, even if the command went elsewhere.
        let cwd = if dir.practice.is_some() { &outcome.cwd } else { &dir.surroundings.cwd };
        let judge = |past: Option<&Past>| {
            let judge = |stdout: &str| {
                let last = Some(Attempt { command: Some(&view.command), stdout, past });
                let scene = Scene { practice: dir.practice.as_ref(), cwd, env: &outcome.env, last };
                checkpoint::judge(library, &current.track, current.step(), &scene)
            };
            let judgement = judge(&outcome.stdout)?;
            let is_of_output = judgement.miss.as_ref().is_some_and(|miss| miss.subject == "output");
            let piped = (is_of_output && view.worked()).then(|| self.piped_output(view)).flatten();
            Some(piped.and_then(|stdout| judge(&stdout)).unwrap_or(judgement))
        };
        let judgement = match dir.practice.as_ref().filter(|_| !current.is_drill()).zip(self.line(view)) {
            Some((practice, line)) => {
                let plays_again = current.step().check.iter().flat_map(|it| &it.all).any(|it| it.again);
                let typed = (&line, view.detail.shell, dir.surroundings.cwd.as_path());
                locked(&dir.timeline).with_past(practice, typed, plays_again, |past| judge(Some(past)))
            }
            None => judge(None),
        };
        let unchecked = || (view.worked() && is_own()).then_some(Judgement { passed: true, miss: None });
        let judgement = judgement.or_else(unchecked)?;
        let mut trial = TrialView::new(current, judgement);
        self.explain_miss(&mut trial, view, before);
        Some(trial)
    }

    /// The line, if it ran.
    pub fn line<'v>(&'v self, view: &'v RunView) -> Option<Line<'v>> {
        let effects = &view.detail.execution.as_ref()?.effects;
        Some(Line {
            text: &view.command,
            screening: self.screening,
            typed_by: self.host.typist(),
            is_on_terminal: self.screening.needs_terminal() && self.keys.is_none(),
            worked: view.worked(),
            has_changed: effects.any,
            differences: &effects.files,
            only_looks: self.only_looks(&view.command),
            looks_up: self.looks_up(&view.command),
        })
    }

    /// On a terminal a program may print in columns, or through a pager. A line that only reads is run
    /// again without one, as the checkpoint's author saw it.
    fn piped_output(&self, view: &RunView) -> Option<String> {
        let Surroundings { cwd, env, .. } = self.dir.surroundings.clone();
        let surroundings = (self.host.console() == Console::Terminal).then(|| Surroundings::new(cwd, env))?;
        let screening = screen::screen(self.library, &view.command, view.detail.shell, &surroundings);
        let line = screening
            .clear(Clearance::default())
            .filter(|_| screening.read_only && self.screening.read_only)?;
        let options = Options { confinement: Confinement::ReadOnly, ..Options::new(surroundings.env) };
        run::execute(&line, &options)
            .ok()
            .filter(|again| again.exit_code == view.exit_code)
            .map(|again| again.stdout)
    }

    fn explain_miss(&self, trial: &mut TrialView, view: &RunView, before: Option<&Before>) {
        let (Some(miss), Some(practice)) = (&trial.miss, &self.dir.practice) else { return };
        let rehearsal =
            Rehearsal { library: self.library, track: &self.current.track, step: self.current.step() };
        let has_changed = view.detail.execution.as_ref().is_some_and(|ran| ran.effects.any);
        let leaves_no_trace = ["cwd", "env"].contains(&miss.subject);
        let could_be_an_answer = || {
            let step = self.current.step();
            let solution = self.current.track.line(step).command;
            let used: Vec<String> =
                step.answers().chain([solution.as_str()]).flat_map(|line| self.programs(line)).collect();
            self.programs(&view.command).iter().any(|program| used.contains(program))
        };
        trial.is_a_look = match () {
            () if has_changed || miss.found == Found::Typed => false,
            () if ["output", "again"].contains(&miss.subject) => {
                self.only_looks(&view.command) && !could_be_an_answer()
            }
            () if leaves_no_trace => !could_be_an_answer(),
            () => self.screening.read_only || !could_be_an_answer(),
        };
        let mut timeline = locked(&self.dir.timeline);
        // A half-edited script can always be edited again.
        if let Some(before) =
            before.filter(|_| has_changed && !(self.current.is_drill() && miss.subject == "script"))
        {
            timeline.look_for_dead_end(rehearsal, practice, before);
        }
        trial.is_dead_end = timeline.is_dead_end;
        if !trial.is_a_look {
            trial.misunderstanding =
                timeline.misunderstanding(rehearsal, practice, before, &view.command, miss);
        }
    }

    pub fn only_looks(&self, line: &str) -> bool {
        self.programs(line).iter().all(|program| builtin::one::<Tutoring>().looking_around.has(program))
    }

    /// The programs of a line, each with its subcommand if that has a lesson.
    fn programs(&self, line: &str) -> Vec<String> {
        let name = |words: Vec<String>| {
            self.library.lesson_for(&words).map(|it| it.command.clone()).or(words.into_iter().next())
        };
        screen::commands(line, self.current.track.language()).into_iter().filter_map(name).collect()
    }

    /// Whether a line asks miyagi itself for solutions, while one is a secret.
    pub fn looks_up(&self, line: &str) -> bool {
        let reveals = |words: &Vec<String>| {
            let is_us = words.first().is_some_and(|program| screen::bin(program) == "miyagi");
            is_us
                && matches!(
                    &Vec::from_iter(words.iter().skip(1).take(2).map(String::as_str))[..],
                    ["render", ..] | ["list", "tracks"]
                )
        };
        self.current.is_secret(self.profile)
            && screen::commands(line, self.current.track.language()).iter().any(reveals)
    }

    /// On an unsolved challenge, a diagnosis names the cause and leaves the cure to the learner.
    pub fn keep_secret(&self, diagnosis: &mut Diagnosis) {
        if self.dir.serves(self.current) && self.current.is_secret(self.profile) {
            let (solution, typed) =
                (self.current.track.line(self.current.step()).command, self.programs(&diagnosis.command));
            let untried: Vec<String> =
                self.programs(&solution).into_iter().filter(|it| !typed.contains(it)).collect();
            let gives_away = |text: &str| untried.iter().any(|program| text.contains(&format!("`{program}")));
            diagnosis.ladder.retain(|rung| rung.stage != Stage::Fix && !gives_away(&rung.text));
        }
    }
}

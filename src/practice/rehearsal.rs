//! Plays one of a step's own answers: in its folder for a proof, or in a throwaway copy for a learner's sake.

use std::io;
use std::path::Path;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::track::Step;
use crate::fault::{Result, fault};
use crate::practice::checkpoint::{self, Attempt, Judgement, Miss, Past, Scene};
use crate::practice::moves::Move;
use crate::practice::solution::Solution;
use crate::practice::tree::{self, Difference, Shelf, State};
use crate::practice::{LoadedTrack, Practice};
use crate::run::{self, Lasting, Options, Outcome};
use crate::screen::{self, Clearance, Surroundings};
use crate::shell;

const MOST_ENDINGS: usize = 4;

#[derive(Clone, Copy)]
pub struct Rehearsal<'a> {
    pub library: &'a Library,
    pub track: &'a LoadedTrack,
    pub step: &'a Step,
}

pub struct Played {
    pub outcome: Outcome,
    pub judgement: Option<Judgement>,
    pub needed_confirmation: bool,
    /// Its jobs run for as long as this is kept.
    pub shell: Lasting,
}

/// What a learner's line came to, for comparing with what an answer comes to.
pub struct Attempted<'a> {
    pub line: &'a str,
    pub miss: &'a Miss,
    pub differences: &'a [Difference],
}

impl Rehearsal<'_> {
    /// Runs a line with the same screen and confinement as a learner's, but treats it as confirmed.
    /// `start` fills a folder with the files as they are before it.
    pub fn play(
        self,
        practice: &Practice,
        line: &str,
        start: &dyn Fn(&Path) -> io::Result<()>,
    ) -> Result<Played> {
        let keys = self.step.keys_for(line);
        let surroundings = Surroundings::new(practice.cwd.clone(), practice.env.clone());
        let screening = screen::screen(self.library, line, self.track.language(), &surroundings);
        let cleared = screening
            .clear(Clearance { confirmed: true, may_interact: keys.is_some() })
            .ok_or_else(|| {
                let why: Vec<&str> = screening.findings.iter().map(|finding| finding.why.as_str()).collect();
                fault!("walk.held_back", never = screening.never_runs(), why = why)
            })?;
        let options = Options { confinement: practice.confinement.clone(), ..Options::new(surroundings.env) };
        let mut shell = Lasting::default();
        let outcome = shell.run(&cleared, &options.pressing(keys))?;
        if outcome.timed_out {
            return Err(fault!(
                "walk.timed_out",
                shown = keys.map(|_| run::excerpt(&outcome.stdout, 1200).text)
            ));
        }
        let moves = [Move::Typed(line.to_owned(), practice.root.clone())];
        let past = Past::of(start, &moves);
        let last = Some(Attempt { command: Some(line), stdout: &outcome.stdout, past: Some(&past) });
        let scene = Scene { practice: Some(practice), cwd: &outcome.cwd, env: &outcome.env, last };
        let judgement = checkpoint::judge(self.library, self.track, self.step, &scene);
        Ok(Played { outcome, judgement, needed_confirmation: screening.needs_confirmation(), shell })
    }

    /// `None` if the line cannot be tried without touching anything real.
    fn in_a_copy(
        self,
        practice: &Practice,
        shelf: &Shelf,
        state: &State,
        line: &str,
    ) -> Option<(Judgement, Vec<Difference>)> {
        let surroundings = Surroundings::new(practice.cwd.clone(), run::startup_env().clone());
        // A pack's author has not been trusted with more, unless the user agreed to the track's commands.
        let is_trusted = self.track.is_builtin()
            || (self.track.replay && line == self.track.line(self.step).command)
            || screen::screen(self.library, line, self.track.language(), &surroundings).read_only;
        let may_stray = || !practice.confinement.is_enforced() && shelf.mentions(state, &practice.root);
        if !is_trusted || self.step.background.is_some() || self.step.keys_for(line).is_some() || may_stray()
        {
            return None;
        }
        let start = |root: &Path| shelf.put_back(root, &State::default(), state);
        let (_scratch, copy) = practice.elsewhere(start).ok()?;
        let before = shelf.take(&copy.root, state).ok()?;
        let judgement = self.play(&copy, line, &start).ok()?.judgement?;
        Some((judgement, tree::differences(shelf, &before, &shelf.take(&copy.root, &before).ok()?)))
    }

    /// Whether the solution, or the rest of it for a learner who is part of the way, passes from a state.
    pub fn is_solvable(self, practice: &Practice, shelf: &Shelf, state: &State) -> bool {
        let Solution { command: whole, keys: None, .. } = self.track.line(self.step) else { return false };
        let parts = shell::parse(&whole, self.track.language()).script.pipelines;
        let starts = parts.iter().skip(1).filter_map(|part| Some(part.commands.first()?.span.start));
        let endings =
            starts.filter(|_| self.track.language() == Shell::Posix).filter_map(|start| whole.get(start..));
        let passes = |line| self.in_a_copy(practice, shelf, state, line).is_some_and(|(it, _)| it.passed);
        passes(&whole) || endings.take(MOST_ENDINGS).any(passes)
    }

    /// The author's words on the wrong answer that, from the state `before`, comes to what the learner's did.
    pub fn misunderstanding(
        self,
        practice: &Practice,
        shelf: &Shelf,
        before: &State,
        tried: &Attempted,
    ) -> Option<String> {
        let words = |line: &str| screen::commands(line, self.track.language());
        let comes_to_the_same = |line: &str| {
            self.in_a_copy(practice, shelf, before, line).is_some_and(|(judgement, differences)| {
                let is_telling = !differences.is_empty() || tried.miss.found.has_text();
                is_telling && judgement.miss.as_ref() == Some(tried.miss) && differences == tried.differences
            })
        };
        let explained = || self.step.wrong.iter().filter_map(|wrong| Some((wrong.line(), wrong.why()?)));
        let is_typed = |line: &str| line.trim() == tried.line.trim();
        let shares_a_program = |line: &str| {
            words(line).iter().any(|it| words(tried.line).iter().any(|other| it.first() == other.first()))
        };
        let found = explained().find(|(line, _)| is_typed(line));
        // Where the solution would miss in the same way, the fault is in the files and not in this line.
        let found = found.or_else(|| {
            let alike = explained().find(|(line, _)| shares_a_program(line) && comes_to_the_same(line));
            alike.filter(|_| !comes_to_the_same(&self.track.line(self.step).command))
        });
        found.map(|(_, why)| why.to_owned())
    }
}

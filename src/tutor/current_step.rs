//! Which step of which track the learner is on.

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::common::{Category, Shell};
use crate::bundle::schema::keys;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::track::Step;
use crate::bundle::{Library, Loaded};
use crate::fault::{Result, fault};
use crate::learner::{OpenPractice, Position, Profile};
use crate::practice::{Catalog, LoadedTrack, Resolved};
use crate::teach::lesson;

/// A challenge's nudge, tool and solution.
pub const HINTS: u32 = 3;

#[derive(Clone, Debug)]
pub struct CurrentStep {
    /// It has at least one step.
    pub track: LoadedTrack,
    /// From 0.
    index: usize,
    /// The name that the learner gave, where no track has it and `track` stands in.
    pub unknown_name: Option<String>,
    pub suggestions: Vec<String>,
    pub category: Category,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RoadmapView {
    pub category: Category,
    pub name: String,
    pub topic: String,
    pub step_index: usize,
    pub total_steps: usize,
    pub exists: bool,
}

impl CurrentStep {
    pub fn new(track: LoadedTrack, index: usize) -> Result<Self> {
        let last = track.steps.len().checked_sub(1).ok_or_else(|| fault!("track.no_step", steps = 0))?;
        Ok(Self {
            index: index.min(last),
            unknown_name: None,
            suggestions: Vec::new(),
            category: track.category.clone(),
            track,
        })
    }

    /// The first step of the named track, or of the one that stands in for it.
    pub fn named(catalog: &Catalog, name: &str, category: &Category) -> Result<Self> {
        let Resolved { track, exists, suggestions } = catalog.resolve(name, category)?;
        let current = Self::new(track, 0)?;
        let unknown_name = Some(name.trim().chars().take(120).collect());
        Ok(if exists {
            current
        } else {
            Self { unknown_name, suggestions, category: category.clone(), ..current }
        })
    }

    /// Another step of the same track, or its last.
    pub fn at(&self, index: usize) -> Self {
        Self { index: index.min(self.total() - 1), ..self.clone() }
    }

    /// The step with this id, or else the one at `index`.
    pub fn at_id(&self, id: Option<&str>, index: usize) -> Self {
        self.at(self.track.steps.iter().position(|step| Some(step.id.as_str()) == id).unwrap_or(index))
    }

    /// The step after the furthest one done.
    pub fn resumed(&self, profile: &Profile) -> Self {
        let furthest = (0..self.total()).rfind(|index| self.at(*index).is_done(profile));
        self.at(furthest.map_or(0, |index| index + 1))
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn is_drill(&self) -> bool {
        self.track.name == crate::practice::drill::TRACK
    }

    pub fn total(&self) -> usize {
        self.track.steps.len()
    }

    pub fn step(&self) -> &Step {
        &self.track.steps[self.index]
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < self.total()).then(|| self.at(self.index + 1))
    }

    pub fn name(&self) -> &str {
        self.unknown_name.as_ref().unwrap_or(&self.track.name)
    }

    pub fn key(&self) -> OpenPractice {
        OpenPractice { track: self.track.key().to_owned(), step_id: self.step().id.clone() }
    }

    pub fn is_passed(&self, profile: &Profile) -> bool {
        profile.has_passed(self.track.key(), &self.step().id)
    }

    pub fn step_key(&self) -> String {
        Profile::step_key(self.track.key(), &self.step().id)
    }

    /// Whether its checkpoint has passed or, if it has none, the learner has been through it.
    pub fn is_done(&self, profile: &Profile) -> bool {
        self.is_passed(profile) || (self.step().check.is_none() && profile.done.contains(&self.step_key()))
    }

    pub fn is_finished(&self, profile: &Profile) -> bool {
        self.index + 1 == self.total() && self.is_done(profile)
    }

    /// The steps, from 1, whose checkpoints have not passed.
    pub fn steps_left(&self, profile: &Profile) -> Vec<usize> {
        let is_left = |step: &Step| step.check.is_some() && !profile.has_passed(self.track.key(), &step.id);
        (1..).zip(&self.track.steps).filter(|(_, step)| is_left(step)).map(|(number, _)| number).collect()
    }

    pub fn steps_passed(&self, profile: &Profile) -> usize {
        self.track.steps.iter().filter(|step| profile.has_passed(self.track.key(), &step.id)).count()
    }

    pub fn hints_used(&self, profile: &Profile) -> u32 {
        profile.hints_used(self.track.key(), &self.step().id)
    }

    /// Whether this is a challenge whose solution must not be shown anywhere.
    pub fn is_secret(&self, profile: &Profile) -> bool {
        self.step().challenge.is_some() && !self.is_passed(profile) && self.hints_used(profile) < HINTS
    }

    /// The step's command for this platform, or nothing while it is a secret.
    pub fn shown_command(&self, profile: &Profile) -> String {
        if self.is_secret(profile) { String::new() } else { self.track.line(self.step()).command }
    }

    /// Whether a line is the step's own command, ignoring case, quotes and spacing.
    pub fn is_own_command(&self, line: &str) -> bool {
        let bare = |line: &str| {
            let spaced = |word: &str| word.replacen('=', " ", usize::from(word.starts_with("--")));
            String::from_iter(line.split(' ').map(spaced))
                .to_lowercase()
                .replace(|c: char| c.is_whitespace() || c == '"' || c == '\'', "")
        };
        bare(keys::split(line).0) == bare(&self.track.line(self.step()).command)
    }

    /// The lesson for a line at this step, which may name one for its own command.
    pub fn lesson(&self, library: &Library, line: &str, shell: Shell) -> Option<Loaded<Lesson>> {
        let is_own = self.is_own_command(line) && !self.track.line(self.step()).is_windows_line;
        let named = self.step().lesson.as_ref().filter(|_| is_own).and_then(|name| library.lesson(name));
        named.or_else(|| lesson::for_line(library, line, shell))
    }

    pub fn position(&self, topic: Option<&str>) -> Position {
        let count = |n: usize| u32::try_from(n).unwrap_or(u32::MAX);
        let topic = topic.map(str::trim).filter(|topic| !topic.is_empty()).unwrap_or(&self.step().topic);
        Position {
            category: self.category.clone(),
            roadmap_name: self.unknown_name.as_deref().unwrap_or(self.track.key()).to_owned(),
            current_topic: topic.chars().take(200).collect(),
            step_index: count(self.index + 1),
            total_steps: count(self.total()),
            step_id: Some(self.step().id.clone()),
            ..Position::default()
        }
    }

    /// For the step that `profile` is on, whose topic the learner may have set.
    pub fn view(&self, profile: &Profile) -> RoadmapView {
        let position = self.position(Some(&profile.roadmap.current_topic));
        RoadmapView {
            category: self.category.clone(),
            name: self.name().to_owned(),
            topic: position.current_topic,
            step_index: self.index + 1,
            total_steps: self.total(),
            exists: self.unknown_name.is_none(),
        }
    }
}

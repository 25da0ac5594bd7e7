//! Opens a step and says what to do in it.

pub mod folder;
pub mod verify;

use std::path::PathBuf;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::Library;
use crate::bundle::schema::common::{Mode, Shell};
use crate::fault::{Result, fault};
use crate::learner::{self, Action, Profile, StoredCommand, StreakState};
use crate::practice::solution::Press;
use crate::practice::{Catalog, Missing, Practice};
use crate::screen::{self, Finding, Surroundings};
use crate::sys::{clock, locked};
use crate::teach::lesson::LessonView;
use crate::tutor::current_step::{CurrentStep, HINTS};
use crate::tutor::drills::Drills;
use crate::tutor::home::Home;
use crate::tutor::reviews::Reviews;
use crate::tutor::workspace::{Entry, Workspace};
use crate::voice;

#[derive(Debug, Default, Deserialize)]
pub struct StepRequest {
    pub advance: bool,
    pub hint: bool,
    pub reset: bool,
}

#[derive(Debug, Deserialize)]
pub struct Choice {
    pub category: Option<crate::bundle::schema::common::Category>,
    pub roadmap_name: String,
    pub current_topic: Option<String>,
    /// From 1. Without it, where the learner left off.
    pub step_index: Option<u64>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct StepView {
    /// Empty while a challenge keeps its secret, and once a practice track is finished.
    pub command: String,
    pub topic: String,
    pub step_index: usize,
    pub total_steps: usize,
    pub roadmap_name: String,
    pub roadmap_exists: bool,
    pub flagged: Vec<String>,
    pub review_due: usize,
    pub criterion: Option<String>,
    pub already_verified: bool,
    pub shell_warning: Option<String>,
    /// A challenge's goal.
    pub goal: Option<String>,
    /// The nudge and the tool, once they have been revealed.
    pub hints: Vec<String>,
    /// The track's last step has been passed. Earlier ones may have been skipped.
    pub finished: bool,
    /// The steps whose checkpoints have not passed. A finished track is complete only when there are none.
    pub steps_left: Vec<usize>,
    pub cwd: String,
    pub in_practice: bool,
    #[schemars(skip)]
    pub detail: StepDetail,
}

#[derive(Debug, Serialize)]
pub struct StepDetail {
    pub mode: Mode,
    /// The track that supplies the steps.
    pub track: String,
    pub description: String,
    pub suggestions: Vec<String>,
    pub note: Option<String>,
    pub shell: Shell,
    pub is_windows_line: bool,
    /// It cannot be done in the learner's own shell.
    pub needs_the_line: bool,
    pub needs_terminal: bool,
    /// What to press after `command`, unless that is a secret.
    pub keys: Option<Vec<Press>>,
    pub lesson: Option<LessonView>,
    pub findings: Vec<Finding>,
    pub missing: Vec<Missing>,
    pub reward: u64,
    pub reward_after_hint: u64,
    pub wanted_hint: bool,
    /// No track has the name that was asked for, so nothing was opened.
    pub is_unchanged: bool,
    pub was_reset: bool,
    /// Where the learner's earlier practice files were moved.
    pub set_aside: Option<String>,
    pub streak_at_risk: bool,
    /// The top of the practice folder.
    #[serde(skip)]
    pub root: Option<PathBuf>,
    /// The step has a program in the background, which lasts only as long as this process.
    #[serde(skip)]
    pub keeps_running: bool,
    /// That program's port, for a learner in their own shell, once something stays behind to keep it up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port: Option<u16>,
}

impl StepView {
    /// What follows from the step and the profile alone.
    pub(super) fn new(
        library: &Library,
        profile: &Profile,
        current: &CurrentStep,
        surroundings: &Surroundings,
    ) -> Result<Self> {
        let (step, used) = (current.step(), current.hints_used(profile));
        let (line, command) = (current.track.line(step), current.shown_command(profile));
        let findings = screen::screen(library, &command, line.shell, surroundings).findings;
        let lesson = (!command.is_empty()).then(|| current.lesson(library, &command, line.shell)).flatten();
        let scale = learner::Scale::of_track(library, current.track.key());
        let hints = step.challenge.iter().flat_map(|challenge| [&challenge.nudge, &challenge.tool]);
        Ok(Self {
            command,
            topic: step.topic.clone(),
            step_index: current.index() + 1,
            total_steps: current.total(),
            roadmap_name: current.name().to_owned(),
            roadmap_exists: current.unknown_name.is_none(),
            flagged: findings.iter().map(|finding| finding.why.clone()).collect(),
            review_due: 0,
            criterion: step.check.as_ref().map(|check| check.describe.clone()),
            already_verified: current.is_passed(profile),
            shell_warning: line.shell_warning,
            goal: step.challenge.as_ref().map(|challenge| challenge.goal.clone()),
            hints: hints.take(used as usize).cloned().collect(),
            finished: false,
            steps_left: current.steps_left(profile),
            cwd: surroundings.cwd.display().to_string(),
            in_practice: current.track.has_practice(),
            detail: StepDetail {
                mode: profile.settings.mode,
                track: current.track.name.clone(),
                description: current.track.description.clone(),
                suggestions: current.suggestions.clone(),
                note: step.note.clone(),
                shell: line.shell,
                is_windows_line: line.is_windows_line,
                needs_the_line: current.track.needs_the_line(step),
                needs_terminal: line.keys.is_some(),
                keys: line.keys.filter(|_| !current.is_secret(profile)),
                lesson: lesson.map(|lesson| LessonView::new(&lesson, profile.settings.skill_level)),
                findings,
                missing: Vec::new(),
                reward: scale.checkpoint_reward(used)?,
                reward_after_hint: scale.checkpoint_reward((used + 1).min(HINTS))?,
                wanted_hint: false,
                is_unchanged: false,
                was_reset: false,
                set_aside: None,
                streak_at_risk: false,
                root: None,
                keeps_running: step.background.is_some(),
                port: None,
            },
        })
    }
}

/// Opens and checks steps.
pub struct Steps {
    pub(super) home: Arc<Home>,
    pub(super) workspace: Arc<Workspace>,
    pub(super) reviews: Arc<Reviews>,
    pub(super) drills: Arc<Drills>,
}

impl Steps {
    /// Moves to a step of a track, and opens it.
    pub fn choose(&self, choice: &Choice) -> Result<StepView> {
        self.drills.leave()?;
        let (library, profile) = (self.home.library(), self.home.store.profile()?);
        let (catalog, saved) =
            (Catalog::load(&library, self.home.path()), self.home.current(&library, &profile)?);
        catalog.require_category(choice.category.as_ref())?;
        let Some(track) = catalog.find(&choice.roadmap_name) else {
            let mut view = StepView::new(&library, &profile, &saved, &self.workspace.surroundings())?;
            view.roadmap_name = choice.roadmap_name.trim().chars().take(120).collect();
            (view.roadmap_exists, view.command, view.detail.is_unchanged) = (false, String::new(), true);
            view.detail.suggestions = catalog.suggestions(&choice.roadmap_name);
            return Ok(view);
        };
        let start = CurrentStep::new(track, 0)?;
        let current = match choice.step_index {
            Some(number) => start.at(usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX)),
            None if start.name() == saved.name() => saved,
            None => start.resumed(&profile),
        };
        let to = current.position(choice.current_topic.as_deref());
        let profile = self.home.record(&library, clock::now(), &[Action::Move { to, chosen: true }])?.profile;
        if choice.step_index.is_none() {
            return self.open(&StepRequest::default());
        }
        self.home.despite(Practice::unsolve(self.home.path(), &current.track, Some(current.step())));
        self.present(&library, &profile, &current, Some(Entry::Start), false)
    }

    /// Opens the current step, after skipping to the next or revealing a hint if asked.
    pub fn open(&self, request: &StepRequest) -> Result<StepView> {
        self.drills.leave()?;
        let (library, mut profile) = (self.home.library(), self.home.store.profile()?);
        let saved = self.home.current(&library, &profile)?;
        // With nothing to check, the learner's word is enough.
        if request.advance && saved.step().check.is_none() {
            profile =
                self.home.record(&library, clock::now(), &[Action::Done { key: saved.step_key() }])?.profile;
            if saved.next().is_none() {
                self.workspace.end_practice(&library, &profile);
            }
        }
        let current = saved.next().filter(|_| request.advance).unwrap_or_else(|| saved.clone());
        let is_over = current.index() == saved.index()
            && current.is_finished(&profile)
            && self.workspace.open_step(&profile).is_none();
        if is_over && !request.reset {
            return self.present(&library, &profile, &current, None, false);
        }
        let mut actions = Vec::new();
        if current.index() != saved.index() && saved.step().challenge.is_some() && !saved.is_passed(&profile)
        {
            actions.push(Action::BringBack { skills: saved.step().skills.clone() });
        }
        if profile.roadmap.step_id.as_ref() != Some(&current.step().id) {
            actions.push(Action::Move { to: current.position(None), chosen: false });
        }
        let is_dead_end = || {
            self.workspace
                .dir_of(&library, &current, Entry::Stay)
                .is_ok_and(|dir| locked(&dir.timeline).is_dead_end)
        };
        if request.hint && !request.reset && !request.advance && is_dead_end() {
            return Err(fault!("tutor.dead_end"));
        }
        if request.hint && current.step().challenge.is_some() {
            actions.push(Action::Hint { key: current.step_key(), available: HINTS });
        }
        if current.step().challenge.is_none() {
            let line = current.shown_command(&profile);
            actions.push(Action::Suggest(StoredCommand { bin: screen::bin(&line), line }));
        }
        let profile = if actions.is_empty() {
            profile
        } else {
            self.home.record(&library, clock::now(), &actions)?.profile
        };
        let entry = match request {
            StepRequest { reset: true, .. } => Entry::Reset,
            StepRequest { hint: true, .. } => Entry::Stay,
            _ => Entry::Start,
        };
        self.present(&library, &profile, &current, Some(entry), request.hint)
    }

    /// With no `entry` the track is over, and nothing is opened.
    fn present(
        &self,
        library: &Library,
        profile: &Profile,
        current: &CurrentStep,
        entry: Option<Entry>,
        wanted_hint: bool,
    ) -> Result<StepView> {
        let dir = match entry {
            Some(entry) => self.workspace.enter(library, profile, current, entry)?,
            None => self.workspace.project_dir(),
        };
        let (mut view, now) = (StepView::new(library, profile, current, &dir.surroundings)?, clock::now());
        view.finished = entry.is_none();
        view.in_practice = dir.practice.is_some();
        if view.finished && current.track.has_practice() {
            // Outside practice, the exercise would run in the project.
            view.command.clear();
        }
        view.review_due = self.reviews.backlog(library, profile, now).counts.due;
        view.detail.missing = current.track.missing(current.step());
        view.detail.wanted_hint = wanted_hint;
        view.detail.was_reset = entry == Some(Entry::Reset) && view.in_practice;
        view.detail.root = dir.practice.as_ref().map(|practice| practice.root.clone());
        view.detail.set_aside =
            dir.practice.and_then(|practice| practice.set_aside).map(|path| path.display().to_string());
        view.detail.streak_at_risk = profile.streak.state(now) == StreakState::AtRisk;
        if !wanted_hint {
            voice::move_on();
        }
        self.home.narrate("speech/step.md", &view);
        Ok(view)
    }
}

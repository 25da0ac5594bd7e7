//! The way in: a newcomer picks a level and a track, and anyone else resumes.

use std::ops::ControlFlow;

use serde_json::json;

use crate::bundle::schema::common::{Level, Named};
use crate::dojo::input::Reply;
use crate::dojo::show::{gap, notices, remark, report_fault, show};
use crate::dojo::{Arguments, Dojo, questions};
use crate::fault::{Result, fault};
use crate::tutor::{Choice, SettingsRequest, StepRequest};

/// The key of each entry of a menu.
const KEYS: &str = "123456789abcdefghijklmnopqrstuvwxyz";

fn keys(count: usize) -> Vec<char> {
    KEYS.chars().take(count).collect()
}

impl Dojo<'_> {
    pub(super) fn arrive(&mut self, arguments: &Arguments) -> Result<ControlFlow<()>> {
        let roadmap_name = arguments.track.as_deref().map(|name| self.track_called(name)).transpose()?;
        let mut settings =
            SettingsRequest { skill_level: arguments.level, roadmap_name, ..SettingsRequest::default() };
        let today = self.tutor.progress.today(1)?;
        if self.input.is_terminal() && today.is_new && self.interview(&mut settings)?.is_none() {
            return Ok(ControlFlow::Break(()));
        }
        let total_steps = self.tutor.preferences.configure(&settings)?.roadmap.total_steps;
        arguments.step.map_or(Ok(()), |number| require_step(number, total_steps))?;
        show("terminal/notices.md", &json!({"notices": notices(self.tutor)}))?;
        if !today.is_new && !arguments.is_session {
            show("terminal/return.md", &json!({"stats": today.stats, "can_ask": self.input.is_terminal()}))?;
        }
        if arguments.is_session {
            self.pending = questions::review(
                self.tutor,
                &self.input,
                crate::learner::numbers().skills.session_questions,
            )?;
        } else if self.input.is_terminal() && today.stats.review.due > 0 {
            report_fault(self.offer_review())?;
        }
        if matches!(self.pending, Some(Reply::Ended)) {
            return Ok(ControlFlow::Break(()));
        }
        report_fault(match arguments.step {
            _ if self.only_challenges => {
                self.go_to_challenge(arguments.step.map_or(0, |number| number as usize))
            }
            Some(number) => self.go_to(number),
            None => self.open(&StepRequest::default()),
        })?;
        Ok(ControlFlow::Continue(()))
    }

    /// Fills in what the arguments left open, with one key for each. `None` if the learner left.
    fn interview(&self, settings: &mut SettingsRequest) -> Result<Option<()>> {
        remark("welcome")?;
        if settings.skill_level.is_none() {
            gap();
            remark("levels")?;
            let Some(index) = self.input.choose("level", &keys(Level::ALL.len()))? else { return Ok(None) };
            settings.skill_level = Level::ALL.get(index).copied();
        }
        if settings.roadmap_name.is_none() {
            gap();
            let names = self.list_tracks(true)?;
            let Some(index) = self.input.choose("track", &keys(names.len()))? else { return Ok(None) };
            settings.roadmap_name = names.into_iter().nth(index);
        }
        Ok(Some(()))
    }

    fn offer_review(&mut self) -> Result<()> {
        self.pending = match self.input.ask("review")? {
            Reply::Line(line) => match questions::agrees(&line).or(line.trim().is_empty().then_some(true)) {
                Some(true) => questions::review(self.tutor, &self.input, questions::SITTING)?,
                Some(false) => None,
                // Someone in a hurry has typed their first command.
                None => Some(Reply::Line(line)),
            },
            other => Some(other),
        };
        Ok(())
    }

    /// Shows the tracks, and returns their names in that order.
    pub(super) fn list_tracks(&self, is_menu: bool) -> Result<Vec<String>> {
        let list = self.tutor.tracks.list(None, true)?;
        show(
            "terminal/tracks.md",
            &json!({"list": list, "keys": keys(list.tracks.len()), "is_menu": is_menu}),
        )?;
        Ok(list.tracks.into_iter().map(|track| track.name).collect())
    }

    /// The track with this key in the list, or else with this name.
    pub(super) fn track_called(&self, name: &str) -> Result<String> {
        let by_key = || {
            let index = KEYS.find(name.parse::<char>().ok()?)?;
            self.tutor.tracks.names().into_iter().nth(index)
        };
        by_key().map_or_else(|| self.tutor.tracks.called(name), Ok)
    }

    /// Opens the first challenge at or after a step. From 0, the first that has not been passed.
    pub(super) fn go_to_challenge(&mut self, from: usize) -> Result<()> {
        let steps = self.tutor.tracks.roadmap()?.steps;
        let mut challenges =
            (1..).zip(&steps).filter(|(number, step)| step.goal.is_some() && *number >= from);
        let unpassed = challenges.clone().find(|(_, step)| from == 0 && !step.verified);
        match unpassed.or_else(|| challenges.next()) {
            Some((number, _)) => self.go_to(number as u64),
            None => {
                self.only_challenges = false;
                remark("no_challenge")?;
                self.open(&StepRequest::default())
            }
        }
    }

    pub(super) fn go_to(&mut self, step_index: u64) -> Result<()> {
        let track = self.tutor.tracks.roadmap()?.position;
        require_step(step_index, track.total_steps)?;
        let choice = Choice {
            category: None,
            roadmap_name: self.tutor.tracks.active_path()?.name,
            current_topic: None,
            step_index: Some(step_index),
        };
        self.open_with(|tutor| tutor.steps.choose(&choice))
    }
}

fn require_step(number: u64, steps: usize) -> Result<()> {
    (1..=steps as u64)
        .contains(&number)
        .then_some(())
        .ok_or_else(|| fault!("terminal.no_step", steps = steps))
}

//! Reads and changes the learner's settings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use crate::bundle::Library;
use crate::bundle::schema::common::{Category, Level, Mode};
use crate::fault::Result;
use crate::learner::{Action, Profile, Settings, SettingsChange};
use crate::practice::{Catalog, Practice};
use crate::sys::clock;
use crate::tutor::current_step::{CurrentStep, RoadmapView};
use crate::tutor::home::Home;
use crate::tutor::quiz::Quiz;
use crate::voice;

#[derive(Debug, Default, Deserialize)]
pub struct SettingsRequest {
    pub skill_level: Option<Level>,
    pub category: Option<Category>,
    pub roadmap_name: Option<String>,
    pub current_topic: Option<String>,
    pub voice_enabled: Option<bool>,
    pub words_per_minute: Option<u32>,
    pub test_phrase: Option<String>,
    /// A mode's name or alias. An unknown one is reported, and the rest still applies.
    pub mode: Option<String>,
    #[serde(default)]
    pub reset_progress: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct SettingsView {
    pub skill_level: Level,
    pub mode: Mode,
    pub voice_enabled: bool,
    pub words_per_minute: u32,
    pub roadmap: RoadmapView,
    #[schemars(skip)]
    pub detail: SettingsDetail,
}

#[derive(Debug, Serialize)]
pub struct SettingsDetail {
    pub track: String,
    pub suggestions: Vec<String>,
    pub unknown_track: Option<String>,
    pub unknown_mode: Option<String>,
    pub was_reset: bool,
    /// A reset was asked for, and the learner did not agree to it.
    pub reset_declined: bool,
    pub test_phrase: Option<Speech>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Speech {
    Spoken,
    Silent,
    NoEngine,
}

fn given(text: Option<&String>) -> Option<&str> {
    text.map(|text| text.trim()).filter(|text| !text.is_empty())
}

/// Changes the settings.
pub struct Preferences {
    pub(super) home: Arc<Home>,
    pub(super) quiz: Arc<Quiz>,
}

impl Preferences {
    /// Switching track here opens no step, so it does not change where commands run.
    pub fn configure(&self, request: &SettingsRequest) -> Result<SettingsView> {
        let (library, mut profile) = (self.home.library(), self.home.store.profile()?);
        let SettingsRequest { skill_level, voice_enabled, words_per_minute, reset_progress, .. } = *request;
        let mode = given(request.mode.as_ref()).and_then(Mode::from_alias);
        let mut actions = Vec::new();
        if skill_level.is_some() || voice_enabled.is_some() || words_per_minute.is_some() || mode.is_some() {
            actions.push(Action::Configure(SettingsChange {
                skill_level,
                voice_enabled,
                words_per_minute,
                mode,
            }));
        }
        let saved = self.home.current(&library, &profile)?;
        let mut switched = self.switched(&library, &profile, &saved, request)?;
        let unknown = switched.take_if(|track| track.unknown_name.is_some());
        let (chosen, topic) = (switched.is_some(), given(request.current_topic.as_ref()));
        let mut current = switched.unwrap_or(saved);
        if reset_progress {
            current = current.at(0);
            actions.push(Action::Reset);
        }
        if chosen || reset_progress || topic.is_some() {
            actions.push(Action::Move { to: current.position(topic), chosen });
        }
        if !actions.is_empty() {
            profile = self.home.record(&library, clock::now(), &actions)?.profile;
        }
        if reset_progress {
            self.quiz.questions().clear();
            for track in Catalog::load(&library, self.home.path()).tracks() {
                self.home.despite(Practice::unsolve(self.home.path(), &track, None));
            }
        }
        let settings = &profile.settings;
        if !settings.is_audible() {
            voice::move_on();
        }
        Ok(SettingsView {
            skill_level: settings.skill_level,
            mode: settings.mode,
            voice_enabled: settings.voice_enabled,
            words_per_minute: settings.words_per_minute,
            roadmap: current.view(&profile),
            detail: SettingsDetail {
                track: current.track.name.clone(),
                unknown_mode: given(request.mode.as_ref())
                    .filter(|_| mode.is_none())
                    .map(|name| name.chars().take(80).collect()),
                was_reset: reset_progress,
                reset_declined: false,
                test_phrase: given(request.test_phrase.as_ref()).map(|phrase| try_voice(settings, phrase)),
                unknown_track: unknown.as_ref().and_then(|track| track.unknown_name.clone()),
                suggestions: unknown.unwrap_or(current).suggestions,
            },
        })
    }

    /// Where the learner left off in the track that the request names, unless they are on it already.
    fn switched(
        &self,
        library: &Library,
        profile: &Profile,
        saved: &CurrentStep,
        request: &SettingsRequest,
    ) -> Result<Option<CurrentStep>> {
        let catalog = Catalog::load(library, self.home.path());
        let category = request.category.as_ref().unwrap_or(&saved.category);
        catalog.require_category(request.category.as_ref())?;
        let start = match given(request.roadmap_name.as_ref()) {
            Some(name) => CurrentStep::named(&catalog, name, category)?,
            None if *category != saved.category => CurrentStep::new(catalog.default_of(category)?, 0)?,
            None => return Ok(None),
        };
        Ok((start.name() != saved.name() || start.category != saved.category).then(|| start.resumed(profile)))
    }
}

fn try_voice(settings: &Settings, phrase: &str) -> Speech {
    if !settings.is_audible() {
        return Speech::Silent;
    }
    if voice::installed().next().is_none() {
        return Speech::NoEngine;
    }
    voice::say(phrase, settings.words_per_minute);
    Speech::Spoken
}

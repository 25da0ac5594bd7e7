//! Checks the current step on request.

use std::time::{Duration, Instant};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fault::Result;
use crate::practice::checkpoint::{self, Scene};
use crate::sys::clock;
use crate::tutor::player::{News, Player};
use crate::tutor::steps::Steps;
use crate::tutor::trial::{TrialView, Tried};
use crate::tutor::workspace::Entry;

/// A learner who walks away is not left with a server for good. `verify` starts it again.
const KEEP_LIMIT: Duration = Duration::from_secs(3600);
const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Debug, Default, Deserialize)]
pub struct VerifyRequest {
    /// Where the learner is. A track with no practice folder is checked there.
    pub cwd: Option<String>,
    /// The variables of the learner's own shell.
    #[serde(skip)]
    pub env: Option<crate::run::Env>,
    /// The learner's own shell is in `cwd`, so that it counts for a step that asks them to go somewhere.
    #[serde(skip)]
    pub is_in_cwd: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct VerifyView {
    pub has_checkpoint: bool,
    pub passed: bool,
    pub criterion: Option<String>,
    pub first_pass: bool,
    pub advanced: bool,
    pub xp_awarded: u64,
    /// The step that the learner is on afterwards.
    pub step_index: usize,
    pub total_steps: usize,
    pub verified_steps: usize,
    pub player: Player,
    #[schemars(skip)]
    pub detail: VerifyDetail,
}

#[derive(Debug, Serialize)]
pub struct VerifyDetail {
    pub track: String,
    pub checked_step: usize,
    pub cwd: String,
    pub in_practice: bool,
    pub trial: Option<TrialView>,
    pub news: News,
}

impl Steps {
    /// Keeps the step's background command up until the learner moves on. `ready` is told its port.
    pub fn keep_step_running(&self, ready: impl FnOnce(Option<u16>)) -> Result<()> {
        let (library, profile) = (self.home.library(), self.home.store.profile()?);
        let current = self.home.current(&library, &profile)?;
        let practice = self.workspace.dir_of(&library, &current, Entry::Stay)?.practice;
        ready(practice.as_ref().and_then(|practice| practice.port()));
        let (since, key) = (Instant::now(), Some(current.key()));
        while since.elapsed() < KEEP_LIMIT
            && practice.as_ref().is_some_and(|practice| practice.needs_keeping())
            && self.home.store.profile()?.practice == key
        {
            std::thread::sleep(LOOK_EVERY);
        }
        Ok(())
    }

    pub fn verify(&self, request: &VerifyRequest) -> Result<VerifyView> {
        let (library, mut profile) = (self.home.library(), self.home.store.profile()?);
        let current = self.home.current(&library, &profile)?;
        let mut dir = self.workspace.dir_of(&library, &current, Entry::Stay)?;
        if let Some(cwd) = request.cwd.as_deref().filter(|_| dir.practice.is_none() || request.is_in_cwd) {
            dir.visit(cwd)?;
        }
        let scene = Scene {
            practice: dir.practice.as_ref(),
            cwd: &dir.surroundings.cwd,
            env: request.env.as_ref().unwrap_or(&dir.surroundings.env),
            last: None,
        };
        let mut trial = checkpoint::judge(&library, &current.track, current.step(), &scene)
            .map(|judgement| TrialView::new(&current, judgement));
        let mut news = News::default();
        if let Some(view) = &mut trial {
            let (tried, now) = (
                Tried { view, current: &current, dir: &dir, env: &dir.surroundings.env, logs_miss: true },
                clock::now(),
            );
            let receipt = self.workspace.settle(&library, &profile, now, tried, Vec::new())?;
            (news, profile) = (News::of(&receipt, now), receipt.profile);
        }
        let advanced = trial.as_ref().is_some_and(TrialView::advanced);
        let folder = dir.practice.as_ref().map_or(&dir.surroundings.cwd, |practice| &practice.cwd);
        let view = VerifyView {
            has_checkpoint: trial.is_some(),
            passed: trial.as_ref().is_some_and(|trial| trial.passed),
            criterion: trial.as_ref().and_then(|trial| trial.criterion.clone()),
            first_pass: trial.as_ref().is_some_and(|trial| trial.award.first_pass),
            advanced,
            xp_awarded: trial.as_ref().map_or(0, |trial| trial.award.xp),
            step_index: current.index() + 1 + usize::from(advanced),
            total_steps: current.total(),
            verified_steps: current.steps_passed(&profile),
            player: Player::of(&library, &profile),
            detail: VerifyDetail {
                track: current.track.name.clone(),
                checked_step: current.index() + 1,
                cwd: folder.display().to_string(),
                in_practice: dir.practice.is_some(),
                trial,
                news,
            },
        };
        self.home.narrate("speech/verify.md", &view);
        Ok(view)
    }
}

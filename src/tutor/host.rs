//! What the tutor needs from a front end in the middle of a use case.

use std::time::Duration;

use serde::Serialize;

use crate::disk::Loss;
use crate::fault::Result;
use crate::learner::skills::Typist;
use crate::run::{Cancel, Progress, startup_env};
use crate::screen::Finding;

/// What a human is asked to approve: one command, in one directory, once.
#[derive(Debug, Serialize)]
pub struct Confirmation<'a> {
    pub command: &'a str,
    pub cwd: &'a str,
    pub findings: &'a [Finding],
    pub losses: &'a [Loss],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Given,
    Refused,
    /// There is no way to reach a human.
    CannotAsk,
}

impl Consent {
    /// Only `RUN` is consent, in any letter case.
    pub fn from_typed(reply: &str) -> Self {
        if reply.trim().eq_ignore_ascii_case("run") { Self::Given } else { Self::Refused }
    }
}

/// How a command's input and output reach the learner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Console {
    /// Only on the card.
    #[default]
    None,
    /// Output is printed as it comes.
    Pipe,
    /// The command is given the terminal, so interactive ones run.
    Terminal,
}

/// An error from `confirm` or `sample` ends the use case before anything has been run or saved.
pub trait Host {
    fn confirm(&self, _confirmation: &Confirmation) -> Result<Consent> {
        Ok(Consent::CannotAsk)
    }

    fn can_sample(&self) -> bool {
        false
    }

    /// A model's reply to `prompt`, if one comes within `limit`.
    fn sample(&self, _prompt: &str, _limit: Duration) -> Result<Option<String>> {
        Ok(None)
    }

    fn console(&self) -> Console {
        Console::None
    }

    /// A dojo that a model has started through the server is no sign of the learner either.
    fn typist(&self) -> Typist {
        let is_unattended =
            self.console() == Console::None || startup_env().contains_key("MIYAGI_UNATTENDED");
        if is_unattended { Typist::Model } else { Typist::Learner }
    }

    fn cancel(&self) -> Cancel {
        Cancel::default()
    }

    fn progress(&self, _progress: Progress) {}

    /// The line that is about to run has been filled in from the history.
    fn recalled(&self, _line: &str) {}

    /// The line that is about to run will wait for the learner to type.
    fn waits_for_input(&self) {}
}

/// A host with no human and no model behind it.
pub struct Unattended;

impl Host for Unattended {}

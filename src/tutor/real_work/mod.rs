//! Learns from real work: a failure in the learner's own shell, their history, and a coding agent's commands.
//!
//! None of it proves a skill. It only decides what to explain, and what to drill sooner.

pub mod debrief;
mod history;
pub mod why;

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use crate::fault::Result;
use crate::learner::skills::SkillState;
use crate::sys::clock;
use crate::tutor::home::Home;
use crate::tutor::skills::{self, SkillView};
use crate::work::record::Record;

pub struct RealWork {
    home: Arc<Home>,
    pub record: Record,
}

/// A skill whose drill is offered.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Offer {
    pub id: String,
    pub can: String,
    pub state: SkillState,
}

impl From<&SkillView> for Offer {
    fn from(view: &SkillView) -> Self {
        Self { id: view.skill.id.clone(), can: view.skill.can.clone(), state: view.state }
    }
}

impl RealWork {
    pub(super) fn new(home: Arc<Home>) -> Self {
        Self { record: Record::of(home.path()), home }
    }

    fn skills(&self) -> Result<Vec<SkillView>> {
        Ok(skills::map(&self.home.library(), &*self.home.profile()?, clock::now()))
    }
}

//! A drill that is being played.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::keys;
use crate::learner::Award;
use crate::learner::skills::{DrillAttempt, SkillState};
use crate::practice::drill::Exercise;
use crate::practice::drill::replay::Broken;
use crate::sys::clock::Time;
use crate::tutor::current_step::HINTS;
use crate::tutor::trail::Trail;

/// What an attempt counts for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Counts {
    #[default]
    Fully,
    /// In placement, a miss is only something that has yet to be taught.
    IfPassed,
    /// Its seed was chosen, so its answer may be known.
    Never,
}

pub struct OpenDrill {
    pub exercise: Arc<Exercise>,
    pub attempt: DrillAttempt,
    pub counts: Counts,
    pub opened_at: Time,
    pub trail: Trail,
    /// A line has run, or a hint has been taken.
    pub is_begun: bool,
    /// It has been passed or given up. Commands still run in its folder, and are no longer judged.
    pub is_over: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct DrillView {
    pub id: String,
    pub skills: Vec<String>,
    pub goal: String,
    /// The nudge, the tool and the solution, once they have been revealed.
    pub hints: Vec<String>,
    /// A pass is tried again on data that the learner has not seen.
    pub retried: bool,
    pub cwd: String,
    pub counts: bool,
}

/// How a line went, or how the drill ended.
#[derive(Clone, Debug, Default, Serialize)]
pub struct DrillResult {
    pub passed: bool,
    /// It was right for the learner's data, and not for other data.
    pub broken: Option<Broken>,
    /// Why it could not be tried on other data.
    pub trouble: Option<String>,
    pub attempt: DrillAttempt,
    pub counts: Counts,
    /// Another good way after a pass, or the solution after giving up.
    pub other_way: Option<String>,
    pub award: Option<Award>,
    pub skills: Vec<(String, SkillState)>,
    pub minutes_to_next: Option<i64>,
    pub new_belt: Option<String>,
}

impl OpenDrill {
    pub fn view(&self, cwd: String) -> DrillView {
        let step = self.exercise.step();
        let texts = step.challenge.iter().flat_map(|it| [&it.nudge, &it.tool, &step.command]);
        DrillView {
            id: self.attempt.drill.clone(),
            skills: step.skills.clone(),
            goal: step.challenge.iter().map(|it| it.goal.as_str()).collect(),
            hints: texts.take(self.attempt.hints.min(HINTS) as usize).map(|text| keys::shown(text)).collect(),
            retried: self.exercise.drill.method,
            counts: self.counts != Counts::Never,
            cwd,
        }
    }
}

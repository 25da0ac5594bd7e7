//! One learner, as their report shows them.

use serde::Serialize;

use crate::bundle::builtin;
use crate::bundle::schema::tutoring::Tutoring;
use crate::class::report::{Report, StepReport, StepState};
use crate::learner::skills::SkillState;
use crate::sys::clock::Time;

#[derive(Debug, Serialize)]
pub struct Learner {
    pub name: String,
    pub file: String,
    pub written: Time,
    pub last_active: Option<Time>,
    pub passed: usize,
    pub stuck: bool,
    /// The step that they are on, unless they have passed it.
    pub at: Option<Place>,
    pub solid: Vec<String>,
    #[serde(skip)]
    pub(super) report: Report,
}

#[derive(Debug, Serialize)]
pub struct Place {
    pub track: String,
    pub number: usize,
    #[serde(flatten)]
    pub step: StepReport,
}

pub fn is_stuck(step: &StepReport) -> bool {
    let limits = &builtin::one::<Tutoring>().stuck;
    let is_long =
        step.misses >= limits.misses || step.hints >= limits.hints || step.seconds / 60 >= limits.minutes;
    step.state == StepState::Current && is_long
}

impl Learner {
    pub(super) fn of(file: String, report: Report) -> Self {
        let steps =
            || report.tracks.iter().flat_map(|track| (1..).zip(&track.steps).map(move |it| (track, it)));
        let at = steps().find(|(_, (_, step))| step.state == StepState::Current);
        let at =
            at.map(|(track, (number, step))| Place { track: track.name.clone(), number, step: step.clone() });
        let solid = report.skills.iter().filter(|(_, state)| **state == SkillState::Solid);
        Self {
            name: report.name.clone(),
            file,
            written: report.written,
            last_active: report.last_active,
            passed: steps().filter(|(_, (_, step))| step.state == StepState::Passed).count(),
            stuck: at.as_ref().is_some_and(|at| is_stuck(&at.step)),
            at,
            solid: solid.map(|(id, _)| id.clone()).collect(),
            report,
        }
    }
}

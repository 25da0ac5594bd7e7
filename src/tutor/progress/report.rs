//! The learner's report for a teacher.

use crate::class::report::{self, Report, StepReport, StepState, TrackReport};
use crate::fault::Result;
use crate::learner::skills::SkillState;
use crate::learner::{Tally, fingerprint};
use crate::practice::{Catalog, LoadedTrack, Source};
use crate::sys::clock;
use crate::tutor::current_step::CurrentStep;
use crate::tutor::progress::Progress;
use crate::tutor::skills;

impl Progress {
    pub fn report(&self, name: &str) -> Result<Report> {
        let name = report::checked_name(name)?;
        let (library, profile, now) = (self.home.library(), self.home.profile()?, clock::now());
        let mut tally = Tally::default();
        self.home.store.each_event(|event| tally.add(event))?;
        let current = self.home.current(&library, &profile)?.step_key();
        let step = |at: CurrentStep| {
            let (effort, hints) =
                (tally.steps.get(&at.step_key()).copied().unwrap_or_default(), at.hints_used(&profile));
            let state = match () {
                () if at.is_done(&profile) => StepState::Passed,
                () if at.step_key() == current => StepState::Current,
                () if effort.misses > 0 || hints > 0 => StepState::Tried,
                () => StepState::New,
            };
            // A track of the learner's own is about their project, so its topics stay with them.
            let topic = if matches!(at.track.source, Source::Roadmap(_)) {
                String::new()
            } else {
                at.step().topic.clone()
            };
            StepReport {
                id: at.step().id.clone(),
                topic,
                state,
                misses: effort.misses,
                hints,
                seconds: effort.seconds,
            }
        };
        let track = |track: LoadedTrack| {
            let first = CurrentStep::new(track, 0).ok()?;
            let steps = Vec::from_iter((0..first.total()).map(|index| step(first.at(index))));
            let is_begun = steps.iter().any(|step| step.state != StepState::New);
            is_begun.then(|| TrackReport { name: first.name().to_owned(), steps })
        };
        let met = skills::map(&library, &profile, now).into_iter().filter(|it| it.state != SkillState::New);
        Ok(Report {
            format: report::FORMAT.to_owned(),
            version: report::VERSION,
            name,
            learner: tally.beginnings.iter().map(|id| fingerprint(id.as_bytes())).collect(),
            written: now.at,
            last_active: tally.last_at,
            tracks: Catalog::load(&library, self.home.path())
                .tracks()
                .into_iter()
                .filter_map(track)
                .collect(),
            skills: met.map(|it| (it.skill.id, it.state)).collect(),
        })
    }
}

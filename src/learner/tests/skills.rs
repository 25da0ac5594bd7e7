//! The schedule of skills, and what makes one solid.

use super::*;
use crate::learner::skills::{DrillAttempt, SkillState, Typist, remember};

fn drilled(change: impl FnOnce(&mut DrillAttempt)) -> Action {
    let mut attempt =
        DrillAttempt { drill: "d".into(), passed: true, seconds: 60, ..DrillAttempt::default() };
    change(&mut attempt);
    Action::Drill(Drilled { attempt, skills: vec!["s".into()], programs: vec!["sort".into()] })
}

impl Learner {
    fn on_day(&mut self, day: u32) -> &mut Self {
        self.now = at(&at(MORNING).at.plus_minutes(i64::from(day) * 1440).to_string());
        self
    }

    fn state(&self) -> SkillState {
        self.profile.skills["s"].state(self.now)
    }
}

#[test]
fn the_script_agrees_with_the_fsrs_crate() {
    let (reference, mut random) = (fsrs::FSRS::default(), fastrand::Rng::with_seed(6));
    for _ in 0..100 {
        let mut memory: Option<fsrs::MemoryState> = None;
        for _ in 0..6 {
            let (days, grade) = ([0, 1, 3, 20, 200][random.usize(..5)], random.usize(1..=4));
            let (stability, difficulty) = memory.map_or((0.0, 0.0), |it| (it.stability, it.difficulty));
            let ours = remember(stability.into(), difficulty.into(), days.into(), grade as i64).unwrap();
            let next = reference.next_states(memory, 0.9, days).unwrap();
            let theirs = [next.again, next.hard, next.good, next.easy][grade - 1].memory;
            for (ours, theirs) in [(ours.stability, theirs.stability), (ours.difficulty, theirs.difficulty)] {
                assert!(
                    (ours / f64::from(theirs) - 1.0).abs() < 1e-3,
                    "{memory:?} {days} {grade}: {ours} {theirs}"
                );
            }
            memory = Some(theirs);
        }
    }
}

#[test]
fn only_unaided_passes_on_two_days_make_a_skill_solid() {
    let mut learner = Learner::new();
    assert_eq!(
        [learner.does(drilled(|_| ())), learner.does(drilled(|_| ()))],
        [(20, None), (0, Some(Reason::NotDue))]
    );
    learner.on_day(1).record(drilled(|it| it.hints = 1));
    learner.on_day(2).record(drilled(|it| it.typed_by = Typist::Model));
    assert_eq!(learner.state(), SkillState::Learning);
    learner.on_day(3).record(drilled(|_| ()));
    assert_eq!(learner.state(), SkillState::Solid);
    assert_eq!(learner.on_day(200).state(), SkillState::Fading);
    learner.record(drilled(|it| it.hints = 1));
    learner.record(drilled(|it| it.typed_by = Typist::Model));
    assert_eq!(learner.state(), SkillState::Fading);
    learner.record(drilled(|_| ()));
    assert_eq!(learner.state(), SkillState::Solid);
    learner.on_day(300).record(drilled(|it| it.passed = false));
    assert_eq!(
        (learner.state(), learner.profile.skills["s"].due_at),
        (SkillState::Learning, learner.now.at.plus_minutes(10))
    );
    let measured = learner.profile.measured.unwrap();
    assert_eq!((measured.first_tries, measured.after_a_week), ((1, 1), (0, 2)));
}

#[test]
fn skills_replay_from_the_log_and_read_back_from_the_profile() {
    let mut learner = Learner::new();
    learner.record(run("sort a"));
    learner.on_day(1).record(drilled(|it| it.misses = 3));
    assert_eq!(learner.item(ReviewKind::Command, "sort").leitner_box, 1, "the pass settles the recall");
    let mut replayed = Profile::fresh().unwrap();
    for event in &learner.events {
        replayed.apply(&Event::parse(&serde_json::to_vec(event).unwrap()).unwrap());
    }
    let read = Profile::from_value(serde_json::json!(replayed), learner.now.at).unwrap();
    assert_eq!((&read.skills, read.measured), (&learner.profile.skills, learner.profile.measured));
    learner.record(Action::Reset);
    assert!(learner.profile.skills.is_empty());
}

#[test]
fn belts_follow_solid_skills() {
    let worn = [0, 4, 5, 100]
        .map(|solid| crate::learner::Scale::default().belt(solid).map(|it| (it.name, it.next_at)).unwrap());
    assert_eq!(
        worn,
        [("white", Some(5)), ("white", Some(5)), ("yellow", Some(15)), ("black", None)]
            .map(|(name, at)| (name.to_owned(), at))
    );
}

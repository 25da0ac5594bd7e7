//! Ninety days of a learner who forgets, played against the real rules.

use std::sync::Arc;

use super::*;
use crate::learner::skills::DrillAttempt;
use crate::learner::{Action, Drilled, Trial};

/// The learner passes two steps a day, and plays one session's drills. They pass with a chance that halves
/// every so many days. That time starts at 4 days, triples with each pass and halves with each miss.
#[test]
fn the_daily_load_stays_within_reach() {
    let (library, mut random) = (Library::builtin(), fastrand::Rng::with_seed(90));
    let mut tracks = library.all::<Track>();
    tracks.sort_by_key(|track| track.order);
    let mut steps = tracks.iter().flat_map(|track| track.steps.iter().map(move |step| (track, step)));
    let (mut profile, mut memory) =
        (Arc::new(Profile::fresh().unwrap()), BTreeMap::<String, (i64, f64)>::new());
    let (start, mut waiting, mut played) = (Time::parse("2027-01-01T09:00:00Z").unwrap(), Vec::new(), 0);
    let morning = |day: i64| Now::parse(&start.plus_minutes(day * 1440).to_string()).unwrap();
    for day in 0..90 {
        let (due, mut actions) = (due(&library, &profile, morning(day)), Vec::new());
        waiting.push(due.len());
        for it in due.into_iter().take(learner::numbers().skills.session_drills) {
            let (last, half_life) = memory.entry(it.skill.id.clone()).or_insert((day - 1, 4.0));
            let passed = random.f64() < 0.5_f64.powf((day - *last) as f64 / *half_life);
            (*last, *half_life) = (day, if passed { *half_life * 3.0 } else { (*half_life / 2.0).max(4.0) });
            let attempt = DrillAttempt { passed, seconds: 60, ..DrillAttempt::default() };
            actions.push(Action::Drill(Drilled { attempt, skills: vec![it.skill.id], programs: Vec::new() }));
            played += 1;
        }
        for (track, step) in steps.by_ref().take(2) {
            let (track, step_id, [criterion, bin]) =
                (track.name.clone(), step.id.clone(), Default::default());
            actions.push(Action::Checkpoint(Trial {
                track,
                step_id,
                step_index: 1,
                criterion,
                bin,
                passed: true,
                queue: None,
            }));
        }
        profile = learner::decide(&library, profile, morning(day), &actions, String::new).unwrap().1.profile;
    }
    let end = standing(&library, &map(&library, &profile, morning(90)), &profile).unwrap();
    let (mean, most) = (waiting.iter().sum::<usize>() as f64 / 90.0, waiting.iter().max().unwrap());
    eprintln!(
        "due {mean:.1} a day and at most {most}; {played} played; {} solid, {} learning, {} fading; {:?}",
        end.solid.len(),
        end.learning,
        end.fading,
        end.measured
    );
    assert!(mean <= 8.0 && *most <= 15 && end.solid.len() >= 30, "{waiting:?}");
}

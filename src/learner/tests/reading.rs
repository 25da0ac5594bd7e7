//! Reading edited profiles, replaying the log, and the insights drawn from it.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

fn read(value: Value) -> Profile {
    let mut profile = Profile::from_value(value, at(MORNING).at).unwrap();
    profile.rerank().unwrap();
    profile
}

#[test]
fn a_hand_edit_is_clamped_and_unknown_fields_are_kept() {
    let profile = read(json!({
        "version": 2,
        "mine": [1],
        "player": { "xp": 1e12, "level": 2, "quizStreak": 4.9, "bestStreak": -1, "badges": ["a", 7, "a"], "pet": "cat" },
        "settings": { "skillLevel": "senior", "voiceEnabled": "no", "wordsPerMinute": 9, "mode": "Quiet" },
        "roadmap": { "step_index": 0, "category": 5 },
        "streak": { "lastActiveDay": "soon", "dayStreak": 9, "bestDayStreak": 2 },
        "mastery": { "ls": { "attempts": 2, "successes": 5 }, "cd": 3 },
        "review": [{ "id": "quiz:a", "box": 99, "dueAt": "never" }, { "kind": "quiz", "ref": "a" }, 4],
        "verified": { "T#1": MORNING, "T#2": true },
    }));
    let saved = serde_json::to_value(profile).unwrap();
    let player = json!({ "xp": 100_000_000, "level": 1_000_001, "title": "Terminal Wizard", "quizStreak": 4,
        "bestStreak": 4, "badges": ["a"], "pet": "cat" });
    assert_eq!((&saved["version"], &saved["mine"], &saved["player"]), (&json!(3), &json!([1]), &player));
    let settings =
        json!({ "skillLevel": "Senior", "voiceEnabled": true, "wordsPerMinute": 80, "mode": "focus" });
    assert_eq!(saved["settings"], settings);
    assert_eq!(saved["roadmap"], serde_json::to_value(Position::default()).unwrap());
    assert_eq!(
        saved["streak"],
        json!({ "lastActiveDay": null, "dayStreak": 0, "bestDayStreak": 2, "totalDays": 0 })
    );
    let ls = json!({ "attempts": 2, "successes": 2, "quizAttempts": 0, "quizCorrect": 0, "lastAt": null });
    assert_eq!(saved["mastery"], json!({ "ls": ls }));
    let item = json!({ "id": "quiz:a", "kind": "quiz", "ref": "a", "label": "a", "box": 5,
        "dueAt": "2026-03-02T09:00:00.000Z", "reps": 0, "lapses": 0, "lastAt": null });
    assert_eq!(saved["review"], json!([item]));
    assert_eq!(saved["verified"], json!({ "T#1": "2026-03-02T09:00:00.000Z" }));
}

fn summary_of(reviews: &[(&str, bool)]) -> Summary {
    let mut summary = Summary::default();
    for (day, correct) in reviews {
        let line = json!({ "at": format!("{day}T09:00:00.000Z"), "kind": "review", "correct": correct });
        summary.add(&Event::parse(line.to_string().as_bytes()).unwrap().entry);
    }
    summary
}

#[test]
fn the_verdict_waits_for_evidence() {
    let verdict = |days: usize, total: usize, right: usize| {
        let dates = ["2026-03-02", "2026-03-03", "2026-03-04"];
        summary_of(&(0..total).map(|n| (dates[n % days], n < right)).collect::<Vec<_>>()).verdict()
    };
    assert_eq!(verdict(2, 20, 20), Retention::TooEarly);
    assert_eq!(verdict(3, 9, 9), Retention::NotMeasurable);
    assert_eq!(
        [8, 6, 5].map(|right| verdict(3, 10, right)),
        [Retention::Retained, Retention::Partly, Retention::NotRetained]
    );
}

#[test]
fn only_a_review_on_a_later_day_is_evidence_of_memory() {
    let mut learner = Learner::new();
    let recall = || Action::Recall(Recall { bin: "p0".into(), correct: true, seconds: 5 });
    let counts = |learner: &Learner| {
        let mut summary = Summary::default();
        learner.events.iter().for_each(|event| summary.add(&event.entry));
        (summary.reviewed.tries, summary.reviewed_later.tries)
    };
    learner.does(run("p0 true"));
    learner.does(recall());
    assert_eq!(counts(&learner), (1, 0));
    learner.now = at("2026-03-09T09:00:00Z");
    learner.does(recall());
    assert_eq!(counts(&learner), (2, 1));
}

#[test]
fn weeks_start_on_monday_and_run_on_until_one_is_missed() {
    let summary =
        summary_of(&["2026-02-10", "2026-03-01", "2026-03-02", "2026-03-08"].map(|day| (day, true)));
    let insights = summary.insights(at(MORNING));
    let weeks: Vec<String> =
        insights.weeks.iter().map(|week| format!("{} {}", week.week, week.days)).collect();
    assert_eq!(weeks, ["2026-02-09 1", "2026-02-23 1", "2026-03-02 2"]);
    assert_eq!(insights.span_days, 27);
    let running = ["02", "15", "16"].map(|day| summary.insights(at(&format!("2026-03-{day}T09:00:00Z"))));
    assert_eq!(running.map(|insights| insights.active_streak_weeks), [2, 2, 0]);
}

pub fn any_action() -> impl Strategy<Value = Action> {
    (0..11, 0..4u32, any::<bool>()).prop_map(|(kind, n, yes)| match kind {
        0 | 1 => run(&format!("p{n} {yes}")),
        2 | 3 => answer(&n.to_string(), yes),
        4 => Action::Checkpoint(trial(&n.to_string(), yes)),
        5 => Action::Recall(Recall { bin: format!("p{n}"), correct: yes, seconds: u64::from(n) * 20 }),
        6 => Action::Hint { key: format!("Basics#{n}"), available: 3 },
        7 => Action::Practice(yes.then(|| OpenPractice { track: "Basics".into(), step_id: n.to_string() })),
        8 => Action::Move { to: Position { step_index: n, ..Position::default() }, chosen: yes },
        9 if n == 0 => Action::Reset,
        _ => Action::Configure(SettingsChange { words_per_minute: Some(n * 200), ..Default::default() }),
    })
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaves = json!([
        null,
        true,
        -1,
        2.5,
        1e300,
        u64::MAX,
        "",
        "quiz:a",
        "9999-12-31",
        "0001-01-01T00:00:00+23:00"
    ]);
    proptest::sample::select(leaves.as_array().unwrap().clone())
        .prop_recursive(2, 6, 3, |inner| proptest::collection::vec(inner, 0..3).prop_map(Value::from))
}

/// Replaces the `n`th value inside `value`, counting depth first.
fn spoil(value: &mut Value, n: &mut usize, with: &Value) {
    let children: Vec<&mut Value> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    for child in children {
        *n = n.wrapping_sub(1);
        if *n == 0 { *child = with.clone() } else { spoil(child, n, with) }
    }
}

pub fn config() -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    let cases = std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap());
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_log_replays_to_the_profile(steps in proptest::collection::vec((any_action(), -900..2000i64), 1..40)) {
        let mut learner = Learner::new();
        let mut replayed = Profile::fresh().unwrap();
        for (action, minutes) in steps {
            learner.now = learner.now.at.plus_minutes(minutes).0.fixed_offset().into();
            learner.does(action);
        }
        for event in &learner.events {
            replayed.apply(&Event::parse(&serde_json::to_vec(event).unwrap()).unwrap());
        }
        replayed.rerank().unwrap();
        prop_assert_eq!(&replayed, &*learner.profile);
        prop_assert_eq!(read(serde_json::to_value(&replayed).unwrap()), replayed);
    }

    #[test]
    fn any_edit_of_a_profile_or_a_line_is_usable_and_saves_stably(
        edits in proptest::collection::vec((2..80usize, any_json()), 1..6),
        action in any_action(),
    ) {
        let mut learner = Learner::new();
        [run("p0 true"), answer("0", true), pass("0")].into_iter().for_each(|action| _ = learner.does(action));
        let mut profile = serde_json::to_value(&*learner.profile).unwrap();
        let mut line = serde_json::to_value(&learner.events[0]).unwrap();
        for (place, with) in edits {
            spoil(&mut profile, &mut place.clone(), &with);
            spoil(&mut line, &mut place.clone(), &with);
        }
        let mut profile = read(profile);
        prop_assert_eq!(&read(serde_json::to_value(&profile).unwrap()), &profile);
        if let Some(event) = Event::parse(line.to_string().as_bytes()) {
            let mut summary = Summary::default();
            summary.add(&event.entry);
            prop_assert!(summary.insights(learner.now).total_days <= 1);
            profile.apply(&event);
        }
        learner.profile = Arc::new(profile);
        prop_assert!(learner.does(action).0 <= 60);
    }
}

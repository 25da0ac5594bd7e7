//! Homes in older file formats must still open.

use super::*;

fn fixture(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/legacy/miyagi-mcp").join(version)
}

fn old_home(version: &str) -> Home {
    let home = Home::new();
    for name in [PROFILE, HISTORY] {
        if let Ok(bytes) = fs::read(fixture(version).join(name)) {
            home.write(name, bytes);
        }
    }
    home
}

fn found(store: &Store) -> Value {
    let (profile, summary) = (store.profile().unwrap(), store.summary().unwrap());
    let (player, streak, stats) = (&profile.player, &profile.streak, &summary.stats);
    let mut keys: Vec<&String> = profile.verified.keys().collect();
    keys.sort();
    json!({
        "xp": player.xp, "level": player.level, "title": player.title, "badges": player.badges,
        "quiz_streak": player.quiz_streak, "best_quiz_streak": player.best_streak,
        "day_streak": streak.day_streak, "best_day_streak": streak.best_day_streak,
        "total_days": streak.total_days, "last_active_day": streak.last_active_day,
        "review_items": profile.review.len(), "verified_checkpoints": keys.len(), "verified_keys": keys,
        "history_events": stats.total, "history_unreadable_lines": summary.unreadable_lines,
        "lifetime": { "commands": stats.commands, "quizzes": stats.quizzes,
            "quizzes_correct": stats.quizzes_correct, "days": stats.days },
        "weak_spots": profile.weak_spots().iter().map(|spot| &spot.bin).collect::<Vec<_>>(),
        "skill_level": profile.settings.skill_level, "mode": profile.settings.mode,
        "roadmap_name": profile.roadmap.roadmap_name, "step_index": profile.roadmap.step_index,
    })
}

/// Without the version that wrote the home, and the user's tracks, which are not the store's.
fn expected(version: &str) -> Value {
    let mut expected: Value =
        serde_json::from_slice(&fs::read(fixture(version).join("expected.json")).unwrap()).unwrap();
    expected.as_object_mut().unwrap().retain(|key, _| key != "profile_version" && key != "user_tracks");
    expected
}

#[test]
fn each_old_home_opens_whole_and_then_survives_losing_its_profile() {
    for version in ["v1", "v2", "v3"] {
        let home = old_home(version);
        let (store, log) = (home.open(), fs::read_to_string(home.path(HISTORY)).unwrap_or_default());
        assert_eq!(found(&store), expected(version));
        assert!(notices(&store).is_empty());
        assert_eq!(found(&home.open()), expected(version));
        assert_eq!(home.rebuilt(), store.profile().unwrap());
        assert_eq!(found(&home.open()), expected(version));
        assert!(home.read(HISTORY).starts_with(&log) && home.baselines() == 1);
    }
}

#[test]
fn an_old_profile_that_the_log_has_adopted_only_lags() {
    let home = old_home("v3");
    record(&home.open(), pass("new"));
    home.write(PROFILE, fs::read(fixture("v3").join(PROFILE)).unwrap());
    assert_eq!((home.xp(), home.baselines()), (688, 1));
}

#[test]
fn a_damaged_old_profile_is_rebuilt_as_far_as_its_log_allows() {
    let home = old_home("v3");
    home.write(PROFILE, "{\"version\": 3, \"pla");
    let (found, expected) = (found(&home.open()), expected("v3"));
    for key in
        ["xp", "best_quiz_streak", "day_streak", "total_days", "verified_keys", "weak_spots", "lifetime"]
    {
        assert_eq!(found[key], expected[key], "{key}");
    }
}

#[test]
fn an_old_history_gives_its_insights() {
    let home = old_home("v3");
    let insights = home.open().summary().unwrap().insights(at("2026-03-11T09:00:00Z"));
    assert_eq!((insights.fresh_accuracy, insights.review_accuracy), (Some(5.0 / 7.0), Some(6.0 / 7.0)));
    assert_eq!(
        (insights.checkpoint_pass_rate, insights.span_days, insights.active_streak_weeks),
        (Some(0.9), 9, 2)
    );
    assert_eq!(json!(insights.top_commands[0]), json!({ "bin": "git", "runs": 3, "rate": 1.0 / 3.0 }));
    assert_eq!(learner::Stats::of(&home.open().recent(200).unwrap()).reviews, 3);
}

//! What the pages say of the learner is true.

use serde_json::{Value, json};

use super::{Dashboard, all, encoded, lesson};
use crate::support::Sandbox;

const NOW: &str = "2026-03-10T12:00:00Z";

fn with_profile(mut profile: Value) -> Sandbox {
    let sandbox = Sandbox::new();
    profile["version"] = json!(3);
    profile["player"] = json!({"xp": 0, "badges": []});
    sandbox.write("miyagi/profile.json", profile.to_string());
    sandbox.write("clock", NOW);
    sandbox
}

#[test]
fn one_sitting_is_not_retention() {
    let entry = |day: u32, kind: &str, n: u32| {
        let (at, label) = (format!("2026-03-0{day}T09:00:00Z"), format!("Question {n}"));
        format!("{}\n", json!({"at": at, "kind": kind, "label": label, "correct": true}))
    };
    let ten = |day, kind| (0..10).map(|n| entry(day, kind, n)).collect::<String>();
    let insights = |history: &[String]| {
        let sandbox = Sandbox::new();
        sandbox.write("clock", NOW);
        sandbox.write("miyagi/history.jsonl", history.concat());
        Dashboard::start(&sandbox).page("/insights")
    };
    let sitting = ten(3, "quiz") + &ten(3, "review");
    assert!(
        insights(&[entry(1, "roadmap", 0), entry(2, "roadmap", 0), sitting.clone()]).contains("too early")
    );
    assert!(
        insights(&[entry(1, "quiz", 20), entry(2, "quiz", 21), sitting.clone()]).contains("not measurable")
    );
    assert!(insights(&[entry(1, "quiz", 20), sitting, ten(5, "review")]).contains("is being retained"));
}

#[test]
fn a_lapsed_streak_is_no_progress_toward_a_badge() {
    for (last_day, counts) in [("2026-03-09", true), ("2026-03-01", false)] {
        let streak = json!({"lastActiveDay": last_day, "dayStreak": 2, "bestDayStreak": 2, "totalDays": 2});
        let sandbox = with_profile(json!({"streak": streak}));
        assert_eq!(Dashboard::start(&sandbox).page("/").contains(">2 of 3<"), counts, "{last_day}");
    }
}

#[test]
fn a_track_is_complete_only_when_every_step_is_passed() {
    let tracks = Sandbox::new().run(&["list", "tracks", "--json"]).json();
    let track = tracks.as_array().unwrap().iter().find(|track| track["name"] == "Git and GitHub").unwrap();
    let steps = track["steps"].as_array().unwrap();
    let today = |skipped: usize| {
        let key = |step: &Value| (format!("Git and GitHub#{}", step["id"].as_str().unwrap()), json!(NOW));
        let sandbox = with_profile(json!({
            "roadmap": {"roadmap_name": track["name"], "step_index": steps.len(), "total_steps": steps.len()},
            "verified": Value::Object(steps[skipped..].iter().map(key).collect()),
        }));
        Dashboard::start(&sandbox).page("/")
    };
    assert!(today(0).contains("Track complete"));
    let partly = today(steps.len() - 9);
    assert!(!partly.contains("Track complete"));
    assert!(partly.contains(&format!("9 of {} steps passed", steps.len())), "{partly}");
}

#[test]
fn giving_up_grades_nothing_that_was_typed_and_a_marking_shows_the_answer_given() {
    for (sent, said) in [
        ("answer=grep", ["Correct", "Your answer:</strong> <code>grep</code>"]),
        ("answer=sed", ["Not quite", "Your answer:</strong> <code>sed</code>"]),
        ("answer=grep&give_up=yes", ["Not quite", "You gave no answer"]),
    ] {
        let due = json!({"kind": "command", "ref": "grep", "label": "grep -n tea menu.txt", "dueAt": NOW});
        let sandbox = with_profile(json!({"review": [due]}));
        let dashboard = Dashboard::start(&sandbox);
        let asked = dashboard.change("/review", "do=ask");
        let id = encoded(all(r#"name="quiz_id" value="(.+?)""#, &asked)[0]);
        let marked = dashboard.change("/review", &format!("do=answer&quiz_id={id}&{sent}"));
        assert!(said.iter().all(|text| marked.contains(text)), "{sent}: {marked}");
    }
}

#[test]
fn the_date_filter_uses_the_days_that_the_rows_show() {
    let sandbox = Sandbox::new();
    sandbox.write("clock", "2026-03-02T03:00:00Z");
    // Eight hours behind UTC, where it is still 1 March.
    let dashboard = Dashboard::start_in(&sandbox, "PST8");
    let times = [("before", "01T07:59:59"), ("first", "01T08:00:00"), ("evening", "02T02:00:00")];
    let lessons = times.map(|(id, time)| {
        let mut lesson = lesson(id);
        lesson["timestamp"] = json!(format!("2026-03-{time}Z"));
        lesson
    });
    dashboard.follow(&dashboard.upload("/settings/import", &json!(lessons).to_string()));
    for (query, found) in [
        ("date_from=2026-03-01&date_to=2026-03-01", &["evening", "first"][..]),
        ("period=today", &["evening", "first"]),
        ("date_to=2026-02-28", &["before"]),
        ("date_from=2026-03-02", &[]),
    ] {
        let page = dashboard.page(&format!("/lessons?{query}"));
        assert_eq!(all(r#"<tr data-key="(\w+)""#, &page), found, "{query}");
    }
}

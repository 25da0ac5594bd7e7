//! The use cases that the tutor and the dashboard call.

use serde_json::json;

use crate::coach::lessons::{Feedback, Filter, Listing, Order, Sort};
use crate::coach::*;
use crate::sys::clock;
use crate::sys::clock::Now;

fn coach() -> (tempfile::TempDir, Coach) {
    let folder = tempfile::tempdir().unwrap();
    let machine = Machine { user_home: None, project: None, devcoach: None, claude: None };
    let coach = Coach::on(&folder.path().join("home"), machine);
    (folder, coach)
}

fn log(coach: &Coach, id: &str) {
    let lesson = json!({"id": id, "topic_id": "git", "categories": [id, "all"], "title": id, "level": "mid", "summary": "s", "project": "app"});
    coach.lessons.log(serde_json::from_value(lesson).unwrap()).unwrap();
}

/// Noon, so many days from now.
fn day(ahead: i64) -> Now {
    let day = (time::now() + chrono::TimeDelta::days(ahead)).date_naive();
    Now::parse(&format!("{day}T12:00:00Z")).unwrap()
}

#[test]
fn with_no_database_there_is_nothing_to_review_and_none_is_made() {
    let (_folder, coach) = coach();
    assert!(
        coach.reviews.due(day(0), 5).unwrap().is_empty()
            && coach.db.peek(|db| super::reviews::find(db, "a")).unwrap().is_none()
    );
    assert!(coach.reviews.grade("a", true, false, 1, day(0)).unwrap().is_none());
    assert_eq!(coach.reviews.counts(day(0)).unwrap().total, 0);
    assert_eq!(coach.reviews.forecast(day(0), 3).unwrap().len(), 3);
    assert!(!coach.db.home.exists());
}

#[test]
fn only_a_due_review_is_evidence() {
    let (_folder, coach) = coach();
    log(&coach, "a");
    let grade = |correct, now| {
        let graded = coach.reviews.grade("a", correct, false, 5, now).unwrap().unwrap();
        (graded.was_due, graded.leitner_box, graded.confidence)
    };
    assert_eq!(grade(true, day(-2)), (false, 0, None));
    assert_eq!(grade(true, day(2)), (true, 1, Some((5, 6))));
    assert_eq!(grade(true, day(2)), (false, 1, None));
    log(&coach, "a");
    assert_eq!(grade(true, day(2)), (false, 1, None), "a rewrite keeps the schedule");
    coach.lessons.submit_feedback("a", Some(Feedback::DontKnow)).unwrap();
    assert_eq!(coach.reviews.counts(day(2)).unwrap().due, 1);
    assert_eq!(grade(true, day(2)), (false, 1, None), "dont_know asks again, and proves nothing");
    assert_eq!(coach.reviews.counts(day(2)).unwrap().due, 0);
    assert_eq!(grade(false, day(3)), (true, 0, Some((5, 4))));
    assert!(coach.reviews.grade("a", true, false, 5, day(4)).unwrap().unwrap().missed_before);
    let history = coach.topics.confidence_history(Some("git"), 10).unwrap();
    let causes: Vec<&str> = history.iter().map(|change| change.cause.as_str()).collect();
    assert_eq!(causes, ["review", "feedback", "review", "review"]);
}

#[test]
fn a_first_review_after_dont_know_counts_at_once() {
    let (_folder, coach) = coach();
    log(&coach, "a");
    coach.lessons.submit_feedback("a", Some(Feedback::DontKnow)).unwrap();
    assert!(coach.reviews.grade("a", true, false, 5, clock::now()).unwrap().unwrap().was_due);
}

#[test]
fn weak_evidence_cannot_show_mastery() {
    let (_folder, coach) = coach();
    for (id, from, self_graded, to) in
        [("a", 6, true, 7), ("b", 7, true, 7), ("c", 7, false, 8), ("d", 8, false, 8)]
    {
        coach.topics.add("git", Some(from), None).unwrap();
        log(&coach, id);
        coach.reviews.grade(id, true, self_graded, 5, day(2)).unwrap();
        assert_eq!(coach.topics.profile().unwrap().knowledge[0].confidence, to, "{id}");
    }
}

#[test]
fn the_forecast_counts_what_is_overdue_as_today() {
    let (_folder, coach) = coach();
    ["a", "b", "c"].into_iter().for_each(|id| log(&coach, id));
    coach.reviews.grade("a", true, false, 5, day(2)).unwrap();
    let loads: Vec<u32> = coach.reviews.forecast(day(2), 3).unwrap().iter().map(|load| load.due).collect();
    assert_eq!(loads, [2, 1, 0]);
    assert_eq!(coach.reviews.counts(day(2)).unwrap().next_due_at, Some(day(3).at.0));
}

#[test]
fn a_page_knows_its_total_and_lessons_travel_as_json() {
    let ((_folder, coach), (_other_folder, other)) = (coach(), coach());
    ["b", "C", "a", "d"].into_iter().for_each(|id| log(&coach, id));
    assert_eq!(other.transfer.import_lessons(&coach.transfer.export_lessons().unwrap()).unwrap().added, 4);
    let listing = Listing { sort: Sort::Title, order: Order::Ascending, offset: 1, limit: Some(2) };
    let page = other.lessons.page(&Filter::default(), listing).unwrap();
    assert_eq!(
        (page.lessons.iter().map(|lesson| lesson.id.as_str()).collect(), page.total),
        (vec!["b", "C"], 4)
    );
    let facets = json!({"categories": ["C", "a", "all", "b", "d"], "projects": ["app"], "repositories": [], "branches": [], "senders": []});
    assert_eq!(json!(other.lessons.facets().unwrap()), facets);
}

#[test]
fn the_change_stamp_moves_with_every_change_and_with_no_read() {
    let (_folder, coach) = coach();
    let empty = coach.db.change_stamp().unwrap();
    log(&coach, "a");
    let logged = coach.db.change_stamp().unwrap();
    coach.summaries.briefing().unwrap();
    assert!(empty != logged && logged == coach.db.change_stamp().unwrap());
    coach.db.write_notes("Notes\r\n", &notebook::version("")).unwrap();
    assert_ne!(logged, coach.db.change_stamp().unwrap());
    assert_eq!(coach.db.notes().unwrap(), "Notes\n");
}

#[test]
fn the_skill_has_valid_front_matter() {
    let skill = skill().unwrap();
    let front: serde_yaml::Value = serde_yaml::from_str(skill.split("---\n").nth(1).unwrap()).unwrap();
    assert_eq!(front["description"].as_str().unwrap(), instructions().description);
    assert!(skill.ends_with(&instructions().text));
}

#[test]
fn adding_a_backup_changes_nothing_that_is_here() {
    let ((_folder, coach), (_other_folder, other)) = (coach(), coach());
    other.topics.add("git", Some(2), Some("Old")).unwrap();
    other.topics.add("sql", Some(3), None).unwrap();
    other.preferences.update(&[("max_per_day", "9"), ("nudge_every", "4")]).unwrap();
    other.db.write_notes("# Notes\nTheirs\n", &notebook::version("")).unwrap();
    coach.topics.add("git", Some(9), Some("Tools")).unwrap();
    coach.preferences.update(&[("max_per_day", "5")]).unwrap();
    coach.db.write_notes("# Notes\nMine\n", &notebook::version("")).unwrap();
    let added = [(); 2].map(|()| coach.transfer.restore(&other.transfer.backup().unwrap()).unwrap());
    assert_eq!(added.map(|it| (it.topics, it.settings, it.notebook)), [(1, true, true), (0, false, false)]);
    let (profile, settings) = (coach.topics.profile().unwrap(), coach.preferences.get().unwrap());
    assert_eq!(
        json!(profile.knowledge),
        json!([{"topic": "git", "confidence": 9}, {"topic": "sql", "confidence": 3}])
    );
    assert_eq!((profile.group_of("git"), settings.max_per_day, settings.nudge_every), (Some("Tools"), 5, 4));
    assert_eq!(coach.topics.confidence_history(Some("git"), 9).unwrap().len(), 1);
    assert_eq!(coach.db.notes().unwrap(), "# Notes\nMine\n\nTheirs\n");
}

#[test]
fn every_sync_is_a_full_one_and_only_corruption_is_called_damage() {
    let (_folder, coach) = coach();
    assert_eq!(coach.db.write(|db| db::count(db, "PRAGMA fullfsync", [])).unwrap(), 1);
    let told =
        coach.db.write(|db| db::change(db, "INSERT INTO coach_facts VALUES ('a', NULL)", [])).unwrap_err();
    let told = told.to_string();
    assert!(told.contains("NOT NULL") && !told.contains("damaged") && !told.contains("aside"), "{told}");
}

#[test]
fn a_review_that_a_wrong_clock_dated_is_due_now_and_counts() {
    let ((_folder, coach), now) = (coach(), clock::now());
    let lesson = |id| json!({"id": id, "timestamp": "2020-01-01T00:00:00Z", "topic_id": "git", "categories": [], "title": "t", "level": "mid", "summary": "s"});
    coach
        .transfer
        .import_lessons(json!(["years", "weeks", "true"].map(lesson)).to_string().as_bytes())
        .unwrap();
    for (id, leitner_box, days) in [("years", 5, 3650), ("weeks", 0, 20), ("true", 5, 30)] {
        let sql = "UPDATE lesson_reviews SET box = ?, due_at = ? WHERE lesson_id = ?";
        let due_at = super::time::days_before(now.at.0, -days);
        coach.db.write(|db| db::change(db, sql, (leitner_box, due_at, id))).unwrap();
    }
    let due = || Vec::from_iter(coach.reviews.due(now, 9).unwrap().into_iter().map(|it| it.lesson_id));
    assert_eq!(due(), ["weeks", "years"]);
    let counts = coach.reviews.counts(now).unwrap();
    assert_eq!(
        (counts.due, counts.next_due_at.unwrap().timestamp()),
        (2, now.at.0.timestamp() + 30 * 86_400)
    );
    assert_eq!(coach.reviews.forecast(now, 40).unwrap().iter().map(|day| day.due).sum::<u32>(), 3);
    assert!(coach.reviews.grade("years", true, false, 1, now).unwrap().unwrap().was_due);
    assert_eq!(due(), ["weeks"]);
}

#[test]
fn adding_a_known_topic_keeps_its_confidence_unless_one_is_given() {
    let (_folder, coach) = coach();
    let added = [None, Some(8), None].map(|given| coach.topics.add("git", given, Some("Tools")).unwrap());
    assert_eq!(added, [5, 8, 8]);
}

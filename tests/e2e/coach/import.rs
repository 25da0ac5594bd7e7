//! Importing devcoach's folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::*;

pub fn contents(desk: &Desk) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = desk.user_home.join(".devcoach").read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Checks everything that devcoach itself reported of the fixture.
pub fn assert_is_the_fixture(desk: &Desk) {
    let expected: Value =
        serde_json::from_slice(&fs::read(fixture("legacy/devcoach/expected.json")).unwrap()).unwrap();
    let mut client = desk.mcp();
    let profile = client.read("devcoach://profile");
    assert_eq!(profile, expected["profile"]);
    assert_eq!(client.read("devcoach://settings"), expected["settings"]);
    let taught = client.read("devcoach://taught-topics");
    let mut all = |mut filters: Value| {
        filters["limit"] = 0.into();
        plain(&mut client, "get_lessons", filters)
    };
    let length = |list: &Value| list.as_array().unwrap().len();
    let lessons = all(json!({}));
    let mut counts = json!({"lessons": length(&lessons), "starred": length(&all(json!({"starred": true}))), "topics": length(&profile["knowledge"]), "groups": length(&profile["groups"]), "taught_topics": length(&taught)});
    for (key, values) in [("feedback", ["know", "dont_know", "none"]), ("level", ["junior", "mid", "senior"])]
    {
        for value in values {
            counts[format!("{key}_{value}")] = length(&all(json!({key: value}))).into();
        }
    }
    assert_eq!(counts, expected["counts"]);
    assert_eq!([&lessons[0]["id"], &lessons[24]["id"]], [&expected["newest_id"], &expected["oldest_id"]]);
    assert_eq!(json!(ids(&all(json!({"starred": true})))), expected["starred_ids"]);
    for query in expected["queries"].as_array().unwrap() {
        assert_eq!(json!(ids(&all(query["arguments"].clone()))), query["ids"]);
    }
    for mut lesson in expected["lessons"].as_array().unwrap().clone() {
        (lesson["imported"], lesson["shared_by"]) = (false.into(), Value::Null);
        assert_eq!(client.read(&format!("devcoach://lessons/{}", lesson["id"].as_str().unwrap())), lesson);
    }
    let notebook = client.read_text("devcoach://notebook");
    let digest: String = Sha256::digest(&notebook).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(json!({"bytes": notebook.len(), "sha256": digest}), expected["notebook"]);
}

#[test]
fn the_folder_is_imported_whole_once_and_left_untouched() {
    let desk = Desk::from_devcoach();
    let before = contents(&desk);
    assert_is_the_fixture(&desk);
    let mut client = desk.mcp();
    let briefing = client.call("get_briefing", json!({}));
    assert!(briefing["notice"].as_str().unwrap().starts_with("Imported 25 lessons, 12 topics"));
    assert_eq!(briefing["practice"]["due_reviews"], 25);
    assert_eq!(briefing["practice"]["due_lessons"][0]["lesson_id"], "rust-03");
    assert!(client.call("get_briefing", json!({})).get("notice").is_none());
    assert_eq!(
        desk.report(&["doctor"])["sessions"],
        json!([{"id": "chat-b", "stops": 1}, {"id": "chat-a", "stops": 2}])
    );

    plain(&mut client, "submit_feedback", json!({"lesson_id": "docker-08", "feedback": "clear"}));
    assert_eq!(confidence(&mut client, "docker"), Some(7));
    plain(&mut client, "delete_lesson", json!({"lesson_id": "rust-01"}));
    assert_eq!(desk.report(&["stats"])["total_lessons"], 24);
    assert_eq!(one::<String>(&desk.database(), "PRAGMA journal_mode"), "wal");
    assert!(contents(&desk) == before);
}

#[test]
fn eight_first_uses_at_once_import_once_and_tell_once() {
    let desk = Desk::new();
    copy_tree(&fixture("legacy/devcoach"), &desk.root.join("elsewhere"));
    let first_use = || {
        finish(
            desk.command(&["coach", "stats", "--json"]).env("DEVCOACH_DIR", desk.root.join("elsewhere")),
            "",
        )
    };
    let runs =
        std::thread::scope(|scope| [(); 8].map(|()| scope.spawn(first_use)).map(|run| run.join().unwrap()));
    assert_eq!(runs.iter().filter(|ran| ran.stderr.contains("Imported 25 lessons")).count(), 1);
    assert_eq!(runs.map(|ran| ran.json()["total_lessons"].take()), [25; 8]);
}

#[test]
fn an_older_file_opens() {
    let desk = Desk::new();
    fs::create_dir(desk.user_home.join(".devcoach")).unwrap();
    let old = "CREATE TABLE lessons (id TEXT PRIMARY KEY, timestamp TEXT, topic_id TEXT, categories TEXT, title TEXT,
                   level TEXT, summary TEXT, repository TEXT);
               INSERT INTO lessons VALUES ('a', '2025-01-02T03:04:05.678+01:00', 'git', '[]', 'Old title', 'mid', 'S',
                   'ssh://me:s3cret@example.com/app');
               CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT);
               INSERT INTO settings VALUES ('min_hours_between', '2');";
    desk.devcoach_database().execute_batch(old).unwrap();
    let lesson = desk.report(&["lessons", "--search", "OLD"])[0].take();
    assert_eq!(
        json!([lesson["timestamp"], lesson["body"], lesson["starred"]]),
        json!(["2025-01-02T02:04:05Z", null, false])
    );
    assert_eq!(desk.report(&["settings"])["min_gap_minutes"], 120);
    assert!(!String::from_utf8_lossy(&fs::read(desk.home.join("coaching.db")).unwrap()).contains("s3cret"));
}

#[test]
fn what_a_newer_file_adds_is_kept() {
    let desk = Desk::from_devcoach();
    let newer = "PRAGMA user_version = 6;
                 ALTER TABLE lessons ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
                 ALTER TABLE lessons ADD COLUMN shared_by TEXT;
                 UPDATE lessons SET shared_by = 'a colleague', feedback = 'understood' WHERE id = 'git-06';
                 CREATE TABLE courses (id TEXT PRIMARY KEY, lesson_id TEXT REFERENCES lessons (id));
                 INSERT INTO courses VALUES ('c', 'rust-01');
                 INSERT INTO settings VALUES ('share_name', 'Learner');";
    desk.devcoach_database().execute_batch(newer).unwrap();
    let mut client = desk.mcp();
    assert_eq!(client.call("log_lesson", lesson("git-06", json!({})))["feedback"], "understood");
    plain(&mut client, "submit_feedback", json!({"lesson_id": "git-06", "feedback": "clear"}));
    assert_eq!(confidence(&mut client, "git"), Some(7), "`understood` never scored");
    assert_eq!(plain(&mut client, "delete_lesson", json!({"lesson_id": "rust-01"})), true);
    let kept = "SELECT (SELECT id FROM courses) || ', ' || shared_by FROM lessons WHERE id = 'git-06'";
    assert_eq!(one::<String>(&desk.database(), kept), "c, a colleague");

    let other = Desk::new();
    desk.coach(&["backup"]).ok();
    other.coach(&["restore", desk.project.join("devcoach-backup.zip").to_str().unwrap()]).ok();
    other.coach(&["backup"]).ok();
    assert!(super::backup::member(&other, "lessons.json").contains("\"shared_by\":\"a colleague\""));
    assert!(super::backup::member(&other, "settings.json").contains("\"share_name\": \"Learner\""));
}

#[test]
fn only_what_was_committed_is_imported_whatever_the_journal() {
    for (mode, journal) in [("DELETE", "coaching.db-journal"), ("WAL", "coaching.db-wal")] {
        let (live, desk) = (Desk::from_devcoach(), Desk::new());
        let writer = live.devcoach_database();
        let work = format!(
            "PRAGMA journal_mode = {mode}; UPDATE lessons SET title = 'Committed' WHERE id = 'git-06';
             BEGIN; DELETE FROM lessons"
        );
        writer.execute_batch(&work).unwrap();
        writer.cache_flush().unwrap();
        copy_tree(&live.user_home.join(".devcoach"), &desk.user_home.join(".devcoach"));
        assert!(desk.user_home.join(".devcoach").join(journal).metadata().unwrap().len() > 0);
        let before = contents(&desk);
        assert_eq!(desk.report(&["stats"])["total_lessons"], 25);
        assert_eq!(desk.report(&["lesson", "git-06"])["title"], "Committed");
        assert!(contents(&desk) == before);
    }
}

#[test]
fn a_damaged_original_is_reported_and_can_be_imported_once_repaired() {
    let desk = Desk::from_devcoach();
    let sound = fs::read(fixture("legacy/devcoach/coaching.db")).unwrap();
    desk.write("user/.devcoach/coaching.db", &sound[..20_000]);
    let message = desk.mcp().refused("add_topic", json!({"topic": "git"}));
    assert!(message.contains(".devcoach/coaching.db") && message.contains("DEVCOACH_DIR"), "{message}");
    assert!(!desk.has_database());
    desk.write("user/.devcoach/coaching.db", &sound);
    desk.write("miyagi/learning-state.md", "Mine\n");
    assert!(desk.mcp().read_text("devcoach://notebook").starts_with("Mine\n\n# Coaching notebook"));
}

//! Backups in devcoach's zip format.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;

pub fn member(desk: &Desk, name: &str) -> String {
    let mut zip = ZipArchive::new(File::open(desk.project.join("devcoach-backup.zip")).unwrap()).unwrap();
    io::read_to_string(zip.by_name(name).unwrap()).unwrap()
}

fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn restore(desk: &Desk, zip: &[u8]) -> Ran {
    desk.write("project/in.zip", zip);
    desk.coach(&["restore", "in.zip", "--json"])
}

fn saved(id: &str) -> Value {
    lesson(id, json!({"timestamp": "2026-01-01T00:00:00Z"}))
}

#[test]
fn a_backup_restores_to_the_same_home() {
    let (desk, other) = (Desk::from_devcoach(), Desk::new());
    desk.coach(&["backup"]).ok();
    let knowledge: Value = serde_json::from_str(&member(&desk, "knowledge.json")).unwrap();
    assert_eq!(knowledge["groups"], json!(["Bases de données", "Languages", "Someday", "Tooling"]));
    assert_eq!(knowledge["topics"][2], json!({"topic": "docker", "confidence": 6, "group": "Tooling"}));
    assert_eq!(
        serde_json::from_str::<Value>(&member(&desk, "lessons.json")).unwrap(),
        desk.report(&["lessons"])
    );
    let backup = fs::read(desk.project.join("devcoach-backup.zip")).unwrap();
    assert_eq!(
        restore(&other, &backup).json()["lessons"],
        json!({"added": 25, "duplicates": 0, "invalid": 0})
    );
    super::import::assert_is_the_fixture(&other);
    assert_eq!(
        restore(&other, &backup).json()["lessons"],
        json!({"added": 0, "duplicates": 25, "invalid": 0})
    );
    assert_eq!(
        one::<i64>(&other.database(), "SELECT count(*) FROM confidence_changes WHERE cause = 'import'"),
        12
    );
}

#[test]
fn questions_and_the_order_within_a_second_survive() {
    let (desk, other) = (Desk::new(), Desk::new());
    let mut client = desk.mcp();
    client.call("log_lesson", lesson("first", question()));
    client.call("log_lesson", lesson("second", json!({})));
    desk.coach(&["backup"]).ok();
    restore(&other, &fs::read(desk.project.join("devcoach-backup.zip")).unwrap()).ok();
    assert_eq!(ids(&other.report(&["lessons"])), ["second", "first"]);
    let stored: String =
        one(&other.database(), "SELECT question FROM lesson_reviews WHERE lesson_id = 'first'");
    assert_eq!(serde_json::from_str::<Value>(&stored).unwrap(), question());
}

#[test]
fn any_subset_and_the_old_forms_restore() {
    let desk = Desk::new();
    desk.write("miyagi/learning-state.md", "Before");
    let old = lesson(
        "old",
        json!({"timestamp": "2025-01-01T01:00:00+01:00", "starred": 1, "categories": "[\"x\"]"}),
    );
    let lessons =
        json!([old, saved("a"), saved("a"), saved(""), lesson("undated", json!({})), 7]).to_string();
    let members = [
        ("backup/lessons.json", lessons.as_str()),
        ("knowledge.json", "\u{FEFF}{\"git\": 7,\r\n\"topics\": 12}"),
        ("settings.json", r#"{"min_hours_between": 3}"#),
        ("learning-state.md", "After"),
        ("../escape.md", "x"),
    ];
    let problems = [
        "Lesson 4 of the file has no valid `id`.",
        "Lesson 5 of the file cannot be read: missing field `timestamp`.",
        "Lesson 6 of the file cannot be read: invalid type: integer `7`, expected a map.",
    ];
    let report = json!({"lessons": {"added": 2, "duplicates": 1, "invalid": 3, "problems": problems}, "topics": 2, "topics_left": 0, "settings": true, "notebook": true, "ignored": ["../escape.md"], "kept": [desk.home.join("learning-state.before-restore.md")]});
    desk.write("project/again.zip", zip(&members));
    assert_eq!(desk.report(&["restore", "--replace", "again.zip"]), report);
    assert!(desk.coach(&["restore", "again.zip"]).ok().contains(problems[0]));
    let old = desk.report(&["lesson", "old"]);
    assert_eq!(
        json!([old["timestamp"], old["starred"], old["categories"]]),
        json!(["2025-01-01T00:00:00Z", true, ["x"]])
    );
    assert_eq!(desk.report(&["profile"])["knowledge"][1], json!({"topic": "topics", "confidence": 10}));
    assert_eq!(desk.report(&["settings"])["min_gap_minutes"], 180);
    assert_eq!(fs::read_to_string(desk.home.join("learning-state.before-restore.md")).unwrap(), "Before");
    assert!(!desk.root.join("escape.md").exists());
}

#[test]
fn a_bad_zip_is_refused_whole() {
    let desk = Desk::new();
    desk.coach(&["knowledge-add", "git"]).ok();
    let lessons = json!([saved("a")]).to_string();
    let beside_good_parts = |name, content: &str| {
        zip(&[("lessons.json", &lessons), ("learning-state.md", "New"), (name, content)])
    };
    let good = beside_good_parts("settings.json", &format!("{{}}{}", " ".repeat(5000)));
    let stating = |size: u32| {
        let mut zip = good.clone();
        let entry = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let names: Vec<String> = (0..201).map(|n| n.to_string()).collect();
    for (zip, cause) in [
        (b"not a zip".to_vec(), "malformed"),
        (good[..good.len() / 2].to_vec(), "malformed"),
        (zip(&[("other.txt", "")]), "none of"),
        (zip(&[("lessons.json", "{}")]), "lessons.json"),
        (zip(&[("lessons.json", &"[".repeat(100_000))]), "lessons.json"),
        (zip(&names.iter().map(|name| (name.as_str(), "")).collect::<Vec<_>>()), "over 200"),
        (beside_good_parts("knowledge.json", "{\"topics\": [{"), "knowledge.json"),
        (beside_good_parts("settings.json", r#"{"max_per_day": 99}"#), "max_per_day"),
        (beside_good_parts("again/lessons.json", "[]"), "twice"),
        (stating(2_000_000_000), "limit of 1 MiB"),
        (stating(2), "settings.json"),
    ] {
        let ran = restore(&desk, &zip);
        assert!(ran.code == 1 && ran.stderr.contains(cause), "{cause}: {}", ran.stderr);
    }
    File::create(desk.project.join("huge.zip")).unwrap().set_len(129 << 20).unwrap();
    assert!(desk.coach(&["restore", "huge.zip"]).stderr.contains("limit of 128 MiB"));
    assert!(!desk.home.join("learning-state.md").exists());

    // The notebook is written last, so this fails with the lessons already in the transaction.
    fs::create_dir(desk.home.join("learning-state.md")).unwrap();
    assert_eq!(restore(&desk, &good).code, 1);
    assert_eq!(desk.report(&["stats"])["total_lessons"], 0);
}

#[test]
fn ten_thousand_lessons_restore_and_are_searchable() {
    let desk = Desk::new();
    let numbered = |n| {
        lesson(&format!("l{n}"), json!({"timestamp": "2026-01-01T00:00:00Z", "body": format!("word{n}.")}))
    };
    let lessons = (0..10_000).map(numbered).collect::<Value>().to_string();
    assert_eq!(restore(&desk, &zip(&[("lessons.json", &lessons)])).json()["lessons"]["added"], 10_000);
    let mut client = desk.mcp();
    assert_eq!(found(&mut client, json!({"search": "WORD7777."})), "l7777");
    assert_eq!(found(&mut client, json!({"search": "word", "limit": 2})), "l0 l1");
}

#[test]
fn another_machines_lesson_with_a_used_id_is_added_once_with_its_question() {
    let (desk, other) = (Desk::new(), Desk::new());
    desk.mcp().call("log_lesson", lesson("a", json!({"topic_id": "rust"})));
    other.mcp().call("log_lesson", lesson("a", question()));
    other.coach(&["backup"]).ok();
    let zip = fs::read(other.project.join("devcoach-backup.zip")).unwrap();
    assert_eq!([(); 2].map(|()| restore(&desk, &zip).json()["lessons"]["added"].take()), [1, 0]);
    assert_eq!(["a", "a-2"].map(|id| desk.report(&["lesson", id])["topic_id"].take()), ["rust", "git"]);
    assert_eq!(
        one::<String>(&desk.database(), "SELECT lesson_id FROM lesson_reviews WHERE question NOT NULL"),
        "a-2"
    );
}

#[test]
fn a_restore_replaces_scores_and_settings_only_when_told_to_and_keeps_them() {
    let desk = Desk::new();
    let state = || {
        json!([
            desk.report(&["profile"])["knowledge"][0]["confidence"],
            desk.report(&["settings"])["max_per_day"]
        ])
    };
    desk.coach(&["knowledge-add", "git", "--confidence", "2"]).ok();
    desk.coach(&["backup", "old.zip"]).ok();
    desk.coach(&["knowledge-add", "git", "--confidence", "9"]).ok();
    desk.coach(&["set", "max_per_day", "7"]).ok();
    assert_eq!(
        (desk.report(&["restore", "old.zip"])["topics_left"].take(), state()),
        (json!(1), json!([9, 7]))
    );
    let restored = desk.report(&["restore", "--replace", "old.zip"]);
    assert_eq!(state(), json!([2, 2]));
    desk.coach(&["restore", "--replace", restored["kept"][0].as_str().unwrap()]).ok();
    assert_eq!(state(), json!([9, 7]));
}

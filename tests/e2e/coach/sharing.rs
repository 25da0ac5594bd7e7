//! What devcoach 2 adds: `understood`, shared lessons and courses.

use std::fs;

use super::*;

/// Made with zlib, as another program would.
const CODE: &str = "devcoach:lesson:1:TZDBCsIwDIZfpfSsoxvoYTcvPoEnRUbd4hpo7WjqQMR3N1lFhR76f8mfP-1TX2MKNutW6QHmPtreVR6I4k2vlJ4hEfK1VTWrD2_VU2fMHsR0cKAoW3LSnuOEfYeDFEbMgugegk0PITtFDvy1EnyJg7Db3XtWvc0wxoRAzE7nJWoGL6bA014MuDpiyS7zf6EYgEWYhDam2a7NZm3qQ21aI-e4-MnZBEN3WTbZY6KyXaHl_V9v8-flJjtN3e8jdFNtK6Nfbw";

fn import(client: &mut Client, payload: &str) -> Value {
    client.call("import_lesson", json!({ "payload": payload }))
}

fn sender(changes: Value) -> (Desk, Client) {
    let desk = Desk::new();
    let mut client = desk.mcp();
    client.call("log_lesson", lesson("Réflog/One", changes));
    (desk, client)
}

#[test]
fn understood_moves_no_confidence_and_undoes_the_earlier_feedback() {
    let (_desk, mut client) = sender(json!({"feedback": "dont_know"}));
    assert_eq!(confidence(&mut client, "git"), Some(4));
    plain(&mut client, "submit_feedback", json!({"lesson_id": "Réflog/One", "feedback": "understood"}));
    assert_eq!(confidence(&mut client, "git"), Some(5));
    assert_eq!(found(&mut client, json!({"feedback": "understood"})), "Réflog/One");
    assert_eq!(client.read("devcoach://briefing")["practice"]["due_reviews"], 0);
}

#[test]
fn every_form_carries_the_lesson_whole_and_is_the_same_share() {
    let body = format!("---\n\n# A: b\n\n    code\n\nQuoted: {CODE}\n\nThe end 🤔");
    let fields = json!({"title": "\"Quoted\": #1", "categories": ["c#", "a, b", "null", "x"], "body": body, "branch": "main",
        "folder": "/home/private", "repository": "/srv/private", "repository_platform": "local"});
    let (_desk, mut from) = sender(fields.clone());
    let mut share = |transport: &str| {
        let request = json!({"lesson_id": "Réflog/One", "transport": transport, "include_context": true, "shared_by": "A. Sender"});
        from.call("share_lesson", request)
    };
    let (text, link, file) = (share("text"), share("link"), share("file"));
    assert_eq!((&file["filename"], &file["text"]), (&json!("r-flog-one.devcoach.md"), &Value::Null));
    let [text, code, link, file] =
        [&text["text"], &text["code"], &link["link"], &file["markdown"]].map(|it| it.as_str().unwrap());
    let wrapped =
        Vec::from_iter(code.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap())).join("\r\n");
    let saved = format!("\u{FEFF}{}", file.replacen("title:", "\n# a note\ntitle:", 1).replace('\n', "\r\n"));
    let forms = [text, link, file, &saved, &format!("[see]({link})"), &format!("Hello\n{wrapped}\nThanks")];
    let together = Desk::new();
    let mut together = together.mcp();
    for (n, form) in forms.into_iter().enumerate() {
        let received = import(&mut Desk::new().mcp(), form);
        for key in ["title", "categories", "body", "branch"] {
            assert_eq!(received["lesson"][key], fields[key], "{form}");
        }
        assert!(
            !received.to_string().contains("private") && received["lesson"]["shared_by"] == "A. Sender",
            "{received}"
        );
        assert_eq!(import(&mut together, form)["duplicated"], u8::from(n > 0), "{form}");
    }
}

#[test]
fn a_share_holds_no_context_unless_asked() {
    let (_desk, mut client) = sender(json!({"project": "secret-plan", "task_context": "secret-task"}));
    let file = client
        .call("share_lesson", json!({"lesson_id": "Réflog/One", "transport": "file", "shared_by": " "}));
    assert!(!file["markdown"].as_str().unwrap().contains("secret") && file["shared_by"].is_null(), "{file}");
}

#[test]
fn an_import_overwrites_nothing_and_is_outside_the_limits() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    let first = import(&mut client, CODE);
    assert_eq!((&first["lesson"]["id"], &first["lesson"]["timestamp"]), (&json!("stash"), &json!(NOW)));
    assert_eq!((&first["topic_tracked"], confidence(&mut client, "git")), (&json!(false), None));
    let (limit, stats) = (client.read("devcoach://rate-limit"), client.read("devcoach://stats"));
    assert_eq!(limit, json!({"allowed": true, "total_lessons": 1}));
    assert_eq!((&stats["imported_lessons"], &stats["lessons_today"]), (&json!(1), &json!(0)));
    assert_eq!(client.call("log_lesson", lesson("stash", json!({})))["id"], "stash-2");
    for (name, id) in [("Second", "stash-shared"), ("Third", "stash-shared-2")] {
        let share = client.call("share_lesson", json!({"lesson_id": "stash", "shared_by": name}));
        assert_eq!(import(&mut client, share["code"].as_str().unwrap())["lesson"]["id"], id);
    }
    for (filter, expected) in [
        (json!({"imported": false}), "stash-2"),
        (json!({"shared_by": "Third"}), "stash-shared-2"),
        (json!({"shared_by": "third"}), ""),
        (json!({"search": "second shelf"}), "stash-shared"),
    ] {
        assert_eq!(found(&mut client, filter), expected);
    }
    plain(&mut client, "delete_lesson", json!({"lesson_id": "stash"}));
    assert_eq!(import(&mut client, CODE)["inserted"], 1);
    let record = lesson("plain", json!({"timestamp": NOW}));
    let records = import(&mut client, &json!([record, record, 1]).to_string());
    assert_eq!(
        json!(["kind", "inserted", "duplicated", "invalid"].map(|key| &records[key])),
        json!(["lessons", 1, 1, 1])
    );
}

#[test]
fn each_kind_of_bad_share_has_its_own_error() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    for (payload, says) in [
        ("hello", "no shared lesson"),
        ("https://example.com/a.devcoach.md", "downloads nothing"),
        (&CODE.replace(":1:", ":2:"), "format 2"),
        (&CODE[..80], "cut short"),
        (&format!("devcoach:lesson:1:{}", "A".repeat(64_001)), "over 64000"),
        (
            "devcoach:lesson:1:7cExAQAAAMKgKuuf0hg-QAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMDfAA",
            "256 KiB",
        ),
        (r#"{"format": "devcoach.lesson", "version": 1, "lesson": {}}"#, "missing field"),
    ] {
        let refusal = client.refused("import_lesson", json!({ "payload": payload }));
        assert!(refusal.contains(says), "{refusal}");
    }
    assert!(desk.coach(&["import"]).stderr.contains("nothing to import") && !desk.has_database());
}

#[test]
fn the_commands_share_and_import_and_remember_the_sender() {
    let ((from, _client), to) = (sender(json!({})), Desk::new());
    let message = from.coach(&["share", "--last", "--by", "A. Sender"]).ok();
    assert!(
        finish(&mut to.command(&["coach", "import"]), &message)
            .ok()
            .contains("Imported A title, from A. Sender")
    );
    for name in ["r-flog-one.devcoach.md", "r-flog-one-2.devcoach.md"] {
        assert!(from.coach(&["share", "Réflog/One", "--file"]).ok().contains(name));
        assert_eq!(to.report(&["import", from.project.join(name).to_str().unwrap()])["duplicated"], 1);
    }
    to.coach(&["import", from.coach(&["share", "--last", "--link", "--anonymous"]).ok().trim()]).ok();
    assert_eq!(ids(&to.report(&["lessons", "--from", "A. Sender"])), ["Réflog/One"]);
    assert_eq!(ids(&to.report(&["lessons", "--imported"])).len(), 2);
}

#[test]
fn shared_lessons_and_courses_survive_the_import_and_every_backup() {
    let desk = Desk::from_devcoach();
    let newer = "PRAGMA user_version = 6;
        ALTER TABLE lessons ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE lessons ADD COLUMN shared_by TEXT;
        UPDATE lessons SET imported = 1, shared_by = 'A. Sender', feedback = 'dont_know' WHERE id = 'git-06';
        CREATE TABLE courses (id TEXT PRIMARY KEY, \"order\" REAL);
        CREATE TABLE course_steps (course_id TEXT, position INTEGER, title TEXT);
        INSERT INTO courses VALUES ('c', 1.5);
        INSERT INTO course_steps VALUES ('c', 1, '007'), ('c', 2, NULL);";
    desk.devcoach_database().execute_batch(newer).unwrap();
    desk.write(desk.user_home.join(".devcoach/courses/c/index.html"), "<p>A course");
    desk.coach(&["backup", "coach.zip"]).ok();
    desk.run(&["backup", "home.zip"]).ok();
    let [coach, home] =
        ["coach.zip", "home.zip"].map(|name| desk.project.join(name).to_str().unwrap().to_owned());
    for arguments in [&["coach", "restore", &coach][..], &["restore", &home], &["restore", "--merge", &home]]
    {
        let other = Desk::new();
        (0..2).for_each(|_| drop(other.run(arguments).ok()));
        let rows =
            "SELECT \"order\" || group_concat(quote(position) || quote(title)) FROM courses, course_steps";
        assert_eq!(one::<String>(&other.database(), rows), "1.51'007',2NULL", "{arguments:?}");
        assert_eq!(fs::read_to_string(other.home.join("courses/c/index.html")).unwrap(), "<p>A course");
        assert_eq!(ids(&other.report(&["lessons", "--imported", "--from", "A. Sender"])), ["git-06"]);
        other.coach(&["feedback", "git-06", "clear"]).ok();
        assert_eq!(confidence(&mut other.mcp(), "git"), Some(7), "it never cost a point");
    }
    fs::write(desk.home.join("courses/c/index.html"), "Edited").unwrap();
    desk.coach(&["restore", &coach]).ok();
    assert_eq!(fs::read_to_string(desk.home.join("courses/c/index.html")).unwrap(), "Edited");
}

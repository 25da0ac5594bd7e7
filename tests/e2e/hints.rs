//! Each tool's hints, against what a call does. Clients skip their own prompt on the strength of these.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{Client, Sandbox};

/// The tools that can take something from the user for good.
const DESTRUCTIVE: &str = "add_topic complete_onboarding delete_lesson quick_config remove_group remove_topic \
    run_teaching_command undo write_notebook";

/// A call of every tool but the dashboard's, in an order in which each has something to work on.
fn calls() -> Value {
    json!({
        "quick_config": {"skill_level": "Mid", "voice_enabled": false},
        "list_roadmaps": {"reload": true},
        "set_active_roadmap": {"category": "Absolute Beginners", "roadmap_name": "Command Line Basics"},
        "get_next_roadmap_command": {"advance": true},
        "run_teaching_command": {"command": "touch new"},
        "verify_step": {},
        "undo": {},
        "review_due_items": {},
        "verify_quiz_answer": {"answer": "a"},
        "drill": {"skill": "count-distinct"},
        "get_user_stats": {},
        "export_roadmap_notes": {"append": true},
        "explain_command": {"command": "sed -i s/a/b/ notes.txt"},
        "diagnose_error": {"command": "cat x", "stderr": "cat: x: No such file or directory"},
        "debrief": {},
        "complete_onboarding": {"topics": {"rust": 4, "sql": 6}, "groups": {"Data": ["sql"]}},
        "log_lesson": {"id": "a", "topic_id": "rust", "categories": [], "title": "A", "level": "mid", "summary": "S"},
        "write_notebook": {"notes": "# Notes"},
        "share_lesson": {"lesson_id": "a"},
        "import_lesson": {"payload": "---\nformat: devcoach.lesson\nversion: 1\ntitle: B\ntopic_id: go\nlevel: mid\nsummary: S\norigin_id: b\n---"},
        "skip_lesson": {"reason": "nothing new"},
        "get_briefing": {},
        "get_lessons": {},
        "get_profile": {},
        "get_onboarding": {},
        "preview_deep_scan": {},
        "star_lesson": {"lesson_id": "a", "starred": true},
        "submit_feedback": {"lesson_id": "a", "feedback": "know"},
        "update_knowledge": {"topic": "rust", "delta": 1},
        "add_topic": {"topic": "go", "confidence": 3},
        "add_group": {"name": "Web"},
        "update_settings": {"key": "max_per_day", "value": "4"},
        "remove_group": {"name": "Data"},
        "remove_topic": {"topic": "sql"},
        "delete_lesson": {"lesson_id": "a"},
    })
}

/// Every file but SQLite's own, which a reader makes and removes.
fn files(sandbox: &Sandbox) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = walkdir::WalkDir::new(&sandbox.root).into_iter().flatten().map(|entry| entry.into_path());
    let paths =
        paths.filter(|path| !["-shm", "-wal"].iter().any(|end| path.to_string_lossy().ends_with(end)));
    paths.filter_map(|path| Some((path.clone(), std::fs::read(path).ok()?))).collect()
}

fn standing(client: &mut Client) -> Value {
    let profile = client.read("miyagi://profile");
    let coach =
        ["profile", "settings", "lessons/recent"].map(|part| client.read(&format!("devcoach://{part}")));
    json!([profile["player"], profile["roadmap"], profile["settings"], coach])
}

#[test]
fn hints_say_what_the_tools_do() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["mcp"]);
    command.env("MIYAGI_CLOCK", sandbox.write("clock", "2027-03-01T09:00:00Z"));
    let mut client = Client::legacy(command, json!({}));
    let listed = client.request("tools/list", json!({}));
    let tools = listed["result"]["tools"].as_array().unwrap();
    let hints: BTreeMap<&str, &Value> =
        tools.iter().map(|tool| (tool["name"].as_str().unwrap(), &tool["annotations"])).collect();
    let having = |hint: &str| {
        hints
            .iter()
            .filter(|(_, hints)| hints[hint] == true)
            .map(|(name, _)| *name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(having("destructiveHint"), DESTRUCTIVE);
    assert_eq!(having("openWorldHint"), "open_ui run_teaching_command");

    let calls = calls();
    let uncalled: Vec<_> = hints.keys().filter(|name| calls.get(name).is_none()).collect();
    assert_eq!(uncalled, [&"open_ui", &"stop_ui"]);
    for (name, arguments) in calls.as_object().unwrap() {
        let (hints, before) = (hints[name.as_str()], files(&sandbox));
        let mut arguments = arguments.clone();
        if name == "write_notebook" {
            arguments["version"] = client.call("get_briefing", json!({}))["notebook_version"].take();
        }
        let result = client.call_raw(name, arguments.clone());
        assert!(result["isError"] != true || name == "verify_quiz_answer", "{name}: {result}");
        assert!(hints["readOnlyHint"] == false || files(&sandbox) == before, "{name} wrote something");
        if hints["idempotentHint"] == true {
            let once = standing(&mut client);
            client.call_raw(name, arguments.clone());
            assert_eq!(standing(&mut client), once, "a second {name} changed something");
        }
    }
}

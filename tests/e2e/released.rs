//! What a release stored still opens whole, and what it served is still served.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Client, Sandbox, copy_tree, fixture};

/// When each release was asked about its home.
pub const NOW: &str = "2026-12-20T09:00:00Z";

pub fn home(release: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    copy_tree(&fixture(&format!("released/{release}/home")), &sandbox.home);
    sandbox.write("clock", NOW);
    sandbox
}

fn serve(sandbox: &Sandbox) -> Client {
    let mut command = sandbox.command(&["mcp"]);
    command.env("MIYAGI_CLOCK", sandbox.root.join("clock"));
    Client::legacy(command, json!({}))
}

/// Each release's name, with one of its files.
fn releases(file: &str) -> Vec<(String, Value)> {
    let folders = fs::read_dir(fixture("released")).unwrap().flatten().filter(|entry| entry.path().is_dir());
    let read = |folder: fs::DirEntry| {
        (
            folder.file_name().into_string().unwrap(),
            serde_json::from_slice(&fs::read(folder.path().join(file)).unwrap()).unwrap(),
        )
    };
    let all: Vec<_> = folders.map(read).collect();
    assert!(!all.is_empty());
    all
}

/// An object may have gained keys. Nothing else may differ.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (_, Value::Object(fields)) => fields.iter().for_each(|(key, value)| assert_holds(&now[key], value)),
        (Value::Array(items), Value::Array(old)) if items.len() == old.len() => {
            items.iter().zip(old).for_each(|(item, old)| assert_holds(item, old));
        }
        _ => assert_eq!(now, then),
    }
}

fn said(sandbox: &Sandbox) -> Value {
    let mut client = serve(sandbox);
    let stats = client.call("get_user_stats", json!({}));
    let lessons = client.call_raw("get_lessons", json!({}));
    json!({
        "player": stats["player"], "position": stats["roadmap"], "days": stats["streak"], "lifetime": stats["lifetime"],
        "lessons": serde_json::from_str::<Value>(lessons["content"][0]["text"].as_str().unwrap()).unwrap(),
        "profile": client.read("devcoach://profile"), "notebook": client.read_text("devcoach://notebook"),
    })
}

#[test]
fn a_released_home_opens_whole_from_its_snapshot_its_log_and_a_backup() {
    for (release, expected) in releases("expected.json") {
        let sandbox = home(&release);
        let log = fs::read(sandbox.home.join("history.jsonl")).unwrap();
        assert_holds(&said(&sandbox), &expected);
        let tracks = serve(&sandbox).call("list_roadmaps", json!({}));
        assert_holds(&tracks, &json!({"loaded_user_tracks": 2, "skipped_files": []}));

        ["profile.json", "summary.json"].iter().for_each(|file| _ = fs::remove_file(sandbox.home.join(file)));
        assert_holds(&said(&sandbox), &expected);
        assert!(fs::read(sandbox.home.join("history.jsonl")).unwrap().starts_with(&log));

        sandbox.run(&["backup", "all.zip"]).ok();
        fs::remove_dir_all(&sandbox.home).unwrap();
        sandbox.run(&["restore", "all.zip"]).ok();
        assert_holds(&said(&sandbox), &expected);
    }
}

#[test]
fn a_released_interface_is_still_served() {
    let sandbox = home("925aab9");
    let mut client = sandbox.mcp();
    let [tools, resources, prompts] = ["tools", "resources", "prompts"]
        .map(|kind| client.request(&format!("{kind}/list"), json!({}))["result"][kind].take());
    let tracks = sandbox.run(&["list", "tracks", "--json"]).json();
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let find = |among: &Value, key: &str, wanted: &Value| {
        list(among)
            .into_iter()
            .find(|item| item[key] == *wanted)
            .unwrap_or_else(|| panic!("{wanted} has gone"))
    };
    for (_, then) in releases("interface.json") {
        for (name, old) in then["tools"].as_object().unwrap() {
            let schema = &find(&tools, "name", &json!(name))["inputSchema"];
            for argument in list(&old["arguments"]) {
                assert!(
                    schema["properties"].get(argument.as_str().unwrap()).is_some(),
                    "{name} lost {argument}"
                );
            }
            assert!(
                list(&schema["required"]).iter().all(|it| list(&old["required"]).contains(it)),
                "{name} requires more"
            );
        }
        list(&then["resources"]).iter().for_each(|uri| _ = find(&resources, "uri", uri));
        list(&then["prompts"]).iter().for_each(|name| _ = find(&prompts, "name", name));
        for (track, ids) in then["steps"].as_object().unwrap() {
            let steps = &find(&tracks, "name", &json!(track))["steps"];
            list(ids).iter().for_each(|id| _ = find(steps, "id", id));
        }
    }
}

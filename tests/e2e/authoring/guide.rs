//! What an author is handed: the guide, the scaffold, the schemas and the lists.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::listed;
use crate::support::{BINARY, Sandbox, finish};

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn the_guide_runs_as_written() {
    let page = include_str!("../../../docs/authoring.md");
    let sandbox = Sandbox::new();
    symlink(BINARY, sandbox.bin.join("miyagi")).unwrap();
    let (mut commands, mut files) = (blocks(page, "sh\n"), blocks(page, "yaml\n"));
    let mut run_next = || {
        let template = sandbox.command(&[]);
        let mut shell = Command::new("sh");
        shell.args(["-ec", commands.next().unwrap()]).current_dir(&sandbox.project).env_clear();
        shell.envs(template.get_envs().filter_map(|(name, value)| Some((name, value?))));
        finish(&mut shell, "").ok()
    };
    run_next();
    sandbox.write("project/garden/tracks/seed-list.yaml", files.next().unwrap());
    assert!(run_next().contains("4 proved, 0 failed, 0 skipped"));
    let shown = run_next();
    assert!(shown.contains("sort -u seeds.txt > order.txt") && shown.contains("Installed garden"), "{shown}");
    assert!(commands.next().is_none());
    sandbox.write("miyagi/roadmaps/release.yaml", files.last().unwrap());
    assert_eq!(
        listed(&sandbox, "Release day").unwrap()["steps"][1]["checkpoint"]["describe"],
        "The tag exists"
    );
}

#[test]
fn a_new_pack_installs_unasked_and_every_part_of_it_works() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "poems"]).ok();
    assert_eq!(sandbox.run(&["check", "poems", "--walk", "--json"]).json()["proved"], 2);
    sandbox.run(&["pack", "add", "poems"]).ok();
    let screened =
        sandbox.pipe(&["screen", "--jsonl"], &json!({"command": "handouts recall"}).to_string()).json();
    assert_eq!(screened["rules"], json!(["handout-recall"]));
    assert!(sandbox.run(&["list", "questions"]).ok().contains("nl-empty-lines"));
    let mut client = sandbox.mcp();
    client.call("set_active_roadmap", json!({"category": "Skill Based", "roadmap_name": "Numbered Lines"}));
    client.call("get_next_roadmap_command", json!({}));
    client.call("run_teaching_command", json!({"command": "nl poem.txt"}));
    client.call("get_next_roadmap_command", json!({}));
    let last = client.call("run_teaching_command", json!({"command": "cat -n poem.txt > handout.txt"}));
    assert_eq!(last["player"]["badges"], json!(["Line Counter 🔢"]));
}

#[test]
fn a_new_pack_never_overwrites() {
    let sandbox = Sandbox::new();
    let mine = sandbox.write("project/poems/README.md", "mine");
    let ran = sandbox.run(&["new", "poems"]);
    assert!(ran.code == 1 && ran.stderr.contains("Name a new folder"), "{}", ran.stderr);
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
}

#[test]
fn the_committed_schemas_are_current() {
    let sandbox = Sandbox::new();
    sandbox.run(&["schema", "--out", "."]).ok();
    let read = |folder: &Path| {
        let files = folder.read_dir().unwrap().map(Result::unwrap);
        files
            .map(|file| (file.file_name(), fs::read(file.path()).unwrap()))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    let committed = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/schemas"));
    assert!(read(&sandbox.project) == committed, "renew them with `cargo run -- schema --out docs/schemas`");
    assert_eq!(sandbox.run(&["schema", "track"]).json()["title"], "Track");
    assert_eq!(sandbox.run(&["schema", "nonsense"]).code, 2);
}

#[test]
fn the_lists_have_the_promised_keys_and_touch_nothing() {
    let sandbox = Sandbox::new();
    let list = |what| sandbox.run(&["list", what, "--json"]).json().as_array().unwrap().clone();
    let steps = list("tracks")[0]["steps"].clone();
    assert_eq!((&steps[0]["command"], steps[0].get("checkpoint")), (&json!("pwd"), Some(&json!(null))));
    assert!(steps[1]["checkpoint"]["describe"].is_string());
    let mut places = std::collections::BTreeSet::new();
    for question in list("questions").iter().filter(|question| question["kind"] != "type") {
        let place = question["answer"].as_u64().unwrap();
        let answer = question["choices"][place as usize].as_str().unwrap();
        assert!(question["wrong"].as_array().unwrap().iter().all(|wrong| wrong["choice"] != answer));
        places.insert(place);
    }
    assert!(places.len() > 2);
    assert!(list("lessons").iter().any(|lesson| lesson["command"] == "grep"));
    assert!(list("errors")[0]["id"].is_string());
    assert!(!sandbox.home.exists());
}

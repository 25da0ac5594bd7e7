//! One pack in several versions: identity, progress, consent and practice files.

use std::fs;

use serde_json::json;

use super::{listed, says, stats};
use crate::support::Sandbox;

const TRACK: &str = r#"name: First Day
description: A trial.
files: { notes.txt: "one\ntwo\nthree\nfour\nfive\n", other.txt: "old\n", both.txt: "same line\n" }
steps:
  - { id: a, topic: A, command: touch a, check: { describe: a, all: [{ expected: a, file: a }] } }
  - { id: b, topic: B, command: touch b, check: { describe: b, all: [{ expected: b, file: b }] } }
  - { id: c, topic: C, command: touch c, check: { describe: c, all: [{ expected: c, file: c }] } }
"#;

fn version(sandbox: &Sandbox, folder: &str, manifest: Option<&str>, track: &str) {
    sandbox.write(format!("project/{folder}/tracks/day.yaml"), track);
    manifest.map(|version| {
        sandbox.write(format!("project/{folder}/pack.yaml"), format!("id: onboarding\nversion: {version}\n"))
    });
}

fn passed(sandbox: &Sandbox) -> (String, u64, u64) {
    let list = sandbox.mcp().call("list_roadmaps", json!({}));
    let own: Vec<_> = list["tracks"].as_array().unwrap().iter().filter(|it| it["source"] == "user").collect();
    assert!(own.len() == 1 && own[0]["active"] == true, "{own:?}");
    let step = stats(sandbox)["roadmap"]["step_index"].as_u64().unwrap();
    (own[0]["name"].as_str().unwrap().to_owned(), own[0]["verified_steps"].as_u64().unwrap(), step)
}

#[test]
fn a_renamed_track_keeps_its_progress_whether_or_not_it_began_with_an_id() {
    for (manifest, first) in [(Some("1.9"), format!("id: day\n{TRACK}")), (None, TRACK.to_owned())] {
        let sandbox = Sandbox::new();
        version(&sandbox, "onboarding-1.1", manifest, &first);
        sandbox.run(&["pack", "add", "onboarding-1.1"]).ok();
        sandbox.pipe(&["dojo", "First Day"], "touch a\n").ok();

        let renamed = format!("id: day\n{}", TRACK.replace("First Day", "Day One"));
        version(&sandbox, "onboarding-1.2", Some("1.10"), &renamed);
        let said = sandbox.run(&["pack", "add", "onboarding-1.2"]).ok();
        says(&said, &["Updated onboarding 1.10", "Day One: renamed from First Day"]);
        assert_eq!(passed(&sandbox), ("Day One".into(), 1, 2));
        assert_eq!(sandbox.run(&["pack", "list", "--json"]).json().as_array().unwrap().len(), 1);
        says(&sandbox.pipe(&["dojo"], "ls\ntouch b\n").ok(), &["a\nboth.txt", "Checkpoint passed"]);

        sandbox.run(&["pack", "remove", "onboarding"]).ok();
        version(&sandbox, "anything", Some("2"), &renamed.replace("Day One", "Welcome"));
        sandbox.run(&["pack", "add", "anything"]).ok();
        assert_eq!(passed(&sandbox), ("Welcome".into(), 2, 3));
        says(&sandbox.pipe(&["dojo", "--step", "1"], "touch a\n").ok(), &["already paid"]);
    }
}

#[test]
fn a_later_version_with_no_manifest_wins_too() {
    let sandbox = Sandbox::new();
    version(&sandbox, "onboarding-1.1", None, TRACK);
    version(&sandbox, "onboarding-1.2", None, &TRACK.replace("A trial", "Newer"));
    sandbox.run(&["pack", "add", "onboarding-1.1"]).ok();
    says(&sandbox.run(&["pack", "add", "onboarding-1.2"]).ok(), &["Updated", "(description)"]);
    assert_eq!(listed(&sandbox, "First Day").unwrap()["description"], "Newer.");
}

#[test]
fn no_pack_takes_the_place_of_another() {
    let sandbox = Sandbox::new();
    version(&sandbox, "ours", Some("1"), TRACK);
    version(&sandbox, "aaa", None, &TRACK.replace("A trial", "Theirs"));
    sandbox.run(&["pack", "add", "ours"]).ok();
    let ran = sandbox.run(&["pack", "add", "aaa", "--yes"]);
    says(&ran.stdout, &["tracks/day.yaml:1: the installed pack onboarding has the track `first day` too"]);
    assert_eq!((ran.code, &listed(&sandbox, "First Day").unwrap()["description"]), (1, &json!("A trial.")));

    sandbox.write("project/ours/pack.yaml", "id: another\nversion: 2");
    says(&sandbox.run(&["pack", "update", "onboarding"]).stderr, &["now holds the pack another"]);
    for name in ["one", "two"] {
        sandbox.run(&["new", name]).ok();
        sandbox.run(&["pack", "add", name]).ok();
    }
}

#[test]
fn an_update_asks_only_for_the_commands_that_changed() {
    let sandbox = Sandbox::new();
    let track = TRACK
        .replace("topic: A,", "topic: A, setup: touch kept,")
        .replace("topic: B,", "topic: B, setup: touch old,");
    version(&sandbox, "p", Some("1"), &track);
    sandbox.run(&["pack", "add", "p", "--yes"]).ok();
    assert_eq!(sandbox.run(&["pack", "update"]).ok(), "onboarding 1 is up to date.\n");

    version(&sandbox, "p", Some("2"), &track.replace("topic: C", "topic: Sea"));
    says(&sandbox.run(&["pack", "update"]).ok(), &["The version becomes 2", "step c: changed (topic)"]);

    version(&sandbox, "p", Some("3"), &track.replace("touch old", "touch new"));
    let ran = sandbox.run(&["pack", "update"]);
    assert!(
        ran.code == 1 && ran.stdout.contains("| touch new") && !ran.stdout.contains("kept"),
        "{}",
        ran.stdout
    );
    assert_eq!(sandbox.run(&["pack", "list", "--json"]).json()[0]["version"], "2");
    sandbox.run(&["pack", "update", "--yes"]).ok();
    says(&sandbox.pipe(&["dojo", "First Day", "--step", "2"], "ls\n").ok(), &["kept\nnew\n"]);
}

#[test]
fn a_mended_file_reaches_a_learner_and_their_edits_stay() {
    let sandbox = Sandbox::new();
    version(&sandbox, "p", Some("1"), TRACK);
    sandbox.run(&["pack", "add", "p"]).ok();
    sandbox.pipe(&["dojo", "First Day"], "touch a\necho six >> notes.txt\necho mine > both.txt\n").ok();
    let mended = TRACK
        .replace("\"one", "\"uno")
        .replace("old", "new")
        .replace("same line\\n\"", "fixed\\n\", added.txt: x");
    version(&sandbox, "p", Some("2"), &mended);
    says(&sandbox.run(&["pack", "update"]).ok(), &["practice file notes.txt: changed", "is both.txt.new"]);
    sandbox.pipe(&["dojo"], "touch b\n").ok();
    let read = |name| fs::read_to_string(sandbox.home.join("practice/first-day").join(name)).unwrap();
    assert_eq!(
        ["a", "notes.txt", "other.txt", "both.txt", "both.txt.new", "added.txt"].map(read),
        ["", "uno\ntwo\nthree\nfour\nfive\nsix\n", "new\n", "mine\n", "fixed\n", "x"]
    );
    assert_eq!(passed(&sandbox), ("First Day".into(), 2, 3));
}

//! Tracks in `roadmaps/`: read as they were meant, or refused.

use serde_json::json;

use super::listed;
use crate::support::Sandbox;

#[test]
fn nothing_is_cut_or_respelt() {
    let sandbox = Sandbox::new();
    let long = format!("echo {}", "é".repeat(600));
    let mut steps = vec![json!("  "), json!({"command": long, "note": 3})];
    steps.extend(std::iter::repeat_n(json!("pwd"), 300));
    sandbox.write("miyagi/roadmaps/odd one.JSON", json!({"shell": "bash", "steps": steps}).to_string());
    let track = listed(&sandbox, "odd one").unwrap();
    let steps = track["steps"].as_array().unwrap();
    assert_eq!((steps.len(), &steps[0]["command"], &steps[0]["note"]), (301, &json!(long), &json!("3")));
    assert_eq!((&steps[1]["id"], &steps[1]["topic"]), (&json!("2"), &json!("odd one")));

    sandbox.write(
        "miyagi/roadmaps/j.json",
        r#"{"steps": [{"command": "ls", "verify": {"command": "ls", "contains": 1.10}}]}"#,
    );
    assert_eq!(
        listed(&sandbox, "j").unwrap()["steps"][0]["checkpoint"]["all"][0]["contains"],
        json!(["1.10"])
    );
    sandbox.write(
        "miyagi/roadmaps/y.yaml",
        "\
steps:
  - true # a comment
  - 'git commit -m \"fix: typo #1\"'
  - command: ls
    verify: &look { command: cat v, contains: [1.10, 0x1F, True] }
  - { command: ls, verify: { <<: *look, contains: 007 } }
",
    );
    let steps = listed(&sandbox, "y").unwrap()["steps"].take();
    assert_eq!(
        (&steps[0]["command"], &steps[1]["command"]),
        (&json!("true"), &json!("git commit -m \"fix: typo #1\""))
    );
    assert_eq!(
        steps[2]["checkpoint"]["describe"],
        "`cat v` succeeds and prints `1.10` and `0x1F` and `True`"
    );
    assert_eq!(steps[3]["checkpoint"]["describe"], "`cat v` succeeds and prints `007`");
}

#[test]
fn every_text_of_a_list_must_be_printed() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "miyagi/roadmaps/mine.yaml",
        "steps: [{command: ls, verify: {command: cat v, contains: [1.10, ok]}}]",
    );
    sandbox.run(&["config", "--track", "mine"]).ok();
    for (text, code) in [("1.1 ok", 1), ("1.10", 1), ("ok 1.10", 0)] {
        sandbox.write("project/v", text);
        assert_eq!(sandbox.run(&["verify"]).code, code, "{text}");
    }
}

#[test]
fn what_would_be_misread_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    let mistakes = [
        (r#"git commit -m "fix: typo""#, "single quotes"),
        (r#"git commit -m "fix #12""#, "read as a comment"),
        ("[ -f x ]", "single quotes"),
        ("! grep x y", "YAML tag"),
        ("{topic: t}", "`command` is missing"),
        ("{command: [a, b]}", "one piece of text"),
        ("{command: ls, verfy: {command: ls}}", "unknown key `verfy`"),
        ("{command: ls, check: {}}", "unknown key `check`"),
        ("{command: ls, verify: ls}", "`command` is missing"),
        ("{command: ls, verify: {contains: x}}", "`command` is missing"),
        ("{command: ls, verify: {command: ls, contain: x}}", "unknown key `contain`"),
        ("{command: ls, verify: {command: ls, equals: x}}", "unknown key `equals`"),
        ("{command: ls, verify: {command: ls, contains: }}", "any output"),
        ("{command: ls, verify: {command: ls, contains: []}}", "any output"),
        ("{command: ls, verify: {command: ls, contains: [a, '']}}", "any output"),
        ("{command: ls, verify: {command: ls, contains: {a: b}}}", "any output"),
    ];
    for (n, (step, _)) in mistakes.iter().enumerate() {
        sandbox.write(format!("miyagi/roadmaps/m{n}.yaml"), format!("steps:\n  - pwd\n  - {step}\n"));
    }
    sandbox.write("miyagi/roadmaps/twice.json", "{\"steps\": [\"ls\"],\n\n\"steps\": [\"pwd\"]}");
    sandbox.write("miyagi/roadmaps/stray.json", "{\"steps\": [\"ls\"],\n\n\"shell\": \"fish\"}");
    let listing = sandbox.run(&["list", "tracks", "--json"]);
    let files = mistakes.iter().enumerate().map(|(n, (_, says))| (format!("m{n}.yaml"), *says));
    for (file, says) in files.chain([("twice.json".into(), "repeated"), ("stray.json".into(), "`posix`")]) {
        let is_it = |line: &str| {
            line.contains(&format!("{file}:3: ")) && line.contains(says) && line.contains("Fix: ")
        };
        assert!(listing.stderr.lines().any(is_it), "{file}: {}", listing.stderr);
    }
    assert!(listing.json().as_array().unwrap().iter().all(|track| track["source"] == "builtin"));
}

#[test]
fn a_track_is_complete_only_when_every_checkpoint_has_passed() {
    let sandbox = Sandbox::new();
    let step = json!({"command": "pwd", "verify": {"command": "test -d ."}});
    sandbox.write("miyagi/roadmaps/mine.json", json!({"steps": [step, step]}).to_string());
    let mut client = sandbox.mcp();
    for (first, left) in [(2, json!([1])), (1, json!([]))] {
        let choice = json!({"category": "Skill Based", "roadmap_name": "mine", "step_index": first});
        client.call("set_active_roadmap", choice);
        client.call("verify_step", json!({}));
        let step = client.call("get_next_roadmap_command", json!({}));
        assert_eq!((&step["finished"], &step["steps_left"]), (&json!(true), &left));
        let printed = ["stats", "verify"].map(|command| sandbox.run(&[command]).ok());
        for card in printed.iter().map(String::as_str).chain(step["card"].as_str()) {
            assert_eq!(card.contains("complete"), first == 1, "{card}");
        }
    }
}

#[test]
fn what_is_not_is_named_with_its_reason_while_the_rest_load() {
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("a.json", "{ nope"),
        ("b.json", "[]"),
        ("c.json", r#"{"name": "DEVOPS", "steps": [{"command": "ls", "verify": {"command": "touch x"}}]}"#),
        ("d.yml", "name: devops\nsteps: [ls]"),
        ("e.yaml", "name: E\ndescription: e\nsteps: [{id: a, topic: t, command: ls, setup: touch x}]"),
        ("f.yaml", "name: F\ndescription: f\nfiles: {../x: y}\nsteps: [{id: a, topic: t, command: ls}]"),
        (
            "g.yaml",
            "name: G\ndescription: g\nfiles: {.git/config: y}\nsteps: [{id: a, topic: t, command: ls}]",
        ),
        ("h.yaml", "name: H\ndescription: h\nfiles: {x: y}\nsteps: [{id: look, topic: t, command: ls}]"),
        ("notes.txt", "not a track"),
    ] {
        sandbox.write(format!("miyagi/roadmaps/{name}"), text);
    }
    insta::assert_snapshot!(sandbox.run(&["list", "tracks"]).stderr);
    assert_eq!(listed(&sandbox, "DevOps"), None);
    assert_eq!(listed(&sandbox, "DEVOPS").unwrap()["steps"][0]["checkpoint"], json!(null));
    assert_eq!(listed(&sandbox, "H").unwrap()["steps"][0]["id"], "look");
}

#[test]
fn a_name_matches_by_a_unique_part_and_an_unknown_one_gets_suggestions() {
    let sandbox = Sandbox::new();
    let checked = |name| sandbox.run(&["check", "--track", name]);
    for name in ["GIT RESCUE", "git-rescue", "rescue", "the git rescue track"] {
        assert_eq!(checked(name).ok(), checked("Git Rescue").ok(), "{name}");
    }
    for (name, nearest) in [("git", "are: Git "), ("pyhton", "are: Python Environments,")] {
        let ran = checked(name);
        assert!(ran.code == 2 && ran.stderr.contains(nearest), "{}", ran.stderr);
    }
}

//! What passes a checkpoint, and what a miss gives away.

use serde_json::json;

use super::{card, open, run, with_track};
use crate::support::Sandbox;

#[test]
fn a_miss_says_what_was_found_and_not_the_answer() {
    let (sandbox, _) = with_track(
        "\
files: { small: x, hidden-big: xxxxxxx }
steps:
  - id: one
    topic: t
    command: cat hidden-big > answer; rm hidden-big
    challenge: { goal: Move the largest file's text to `answer`., nudge: n, tool: t }
    check:
      describe: d
      all:
        - { expected: the largest file's text, file: answer, equals: xxxxxxx }
        - { expected: the largest file to be gone, absent: hidden-big }
    wrong: [ls]
    right: [mv hidden-big answer]
",
    );
    let mut client = sandbox.mcp();
    open(&mut client, 1);
    for (line, found) in [
        ("true", "`answer` does not exist"),
        ("touch answer", "`answer` is empty"),
        ("cat small >> answer", "`answer` holds `x`"),
        ("cp h* answer", "it is still there"),
    ] {
        run(&mut client, line);
        let result = client.call("verify_step", json!({}));
        assert!(
            card(&result).contains(found) && card(&result).contains("Expected the largest"),
            "{}",
            card(&result)
        );
        assert!(!result.to_string().contains("xxxxxxx") && !result.to_string().contains("hidden-big"));
    }
}

#[test]
fn typed_output_does_not_pass_but_may_stand_beside_what_is_worked_out() {
    let (sandbox, _) = with_track(
        "\
files: { log: \"a\\nb\\n\" }
steps:
  - id: one
    topic: t
    command: echo total; grep -c . log
    check: { describe: d, all: [{ expected: e, output: true, contains: [total, '2'] }] }
",
    );
    let mut client = sandbox.mcp();
    open(&mut client, 1);
    for line in ["awk 'BEGIN {print \"total\", 2}'", "sh -c 'echo total 2'", "echo total 2; ls"] {
        let result = run(&mut client, line);
        assert!(card(&result).contains("text that was typed"), "{}", card(&result));
    }
    assert_eq!(run(&mut client, "echo total; awk 'END {print NR}' log")["checkpoint"]["passed"], true);
}

#[test]
fn a_probe_ignores_the_learners_own_path() {
    let (sandbox, _) = with_track(
        "\
files: { bin/grep: 'exit 0' }
steps:
  - id: one
    topic: t
    modes: { bin/grep: '755' }
    command: echo yes > answer
    check: { describe: d, all: [{ expected: e, probe: grep -q yes answer }] }
",
    );
    let mut client = sandbox.mcp();
    open(&mut client, 1);
    assert_eq!(run(&mut client, "export PATH=$PWD/bin:$PATH")["checkpoint"]["passed"], false);
}

#[test]
fn a_script_runs_in_a_copy_and_only_if_it_endangers_nothing_else() {
    let (sandbox, root) = with_track(
        "\
files: { build/old: x, name: Ada }
steps:
  - id: one
    topic: t
    command: echo 'cat name; rm -r build' > tidy.sh
    check:
      describe: d
      all:
        - expected: the name
          script: sh tidy.sh
          files: { name: Grace }
          equals: Grace
          then: [{ expected: build to be gone, absent: build }]
",
    );
    let precious = sandbox.write("project/precious/file", "x");
    sandbox.stand_in("kubectl", "echo Grace");
    let mut client = sandbox.mcp();
    open(&mut client, 1);
    let outside = format!("rm -r {}", precious.parent().unwrap().display());
    std::fs::write(root.join("helper.sh"), &outside).unwrap();
    for (script, found) in [
        ("echo Ada", "printed `Ada`"),
        ("cat name", "`build` is still there"),
        (outside.as_str(), "`tidy.sh` was held back"),
        (". ./helper.sh", "`helper.sh` was held back"),
        ("kubectl delete namespace shop", "`tidy.sh` was held back"),
    ] {
        std::fs::write(root.join("tidy.sh"), script).unwrap();
        let result = client.call("verify_step", json!({}));
        assert!(result["passed"] == false && card(&result).contains(found), "{}", card(&result));
    }
    std::fs::write(root.join("tidy.sh"), "cat name; rm -r build").unwrap();
    assert_eq!(client.call("verify_step", json!({}))["passed"], true);
    assert!(precious.exists() && root.join("build/old").exists());
}

#[test]
fn a_track_with_no_files_is_probed_where_the_caller_says() {
    let sandbox = Sandbox::new();
    let track = json!({"name": "Trial", "steps": [{"command": "touch x", "verify": {"command": "cat x", "contains": "42"}}]});
    sandbox.write("miyagi/roadmaps/trial.json", track.to_string());
    sandbox.write("project/inner/x", "it is 42");
    let mut client = sandbox.mcp();
    open(&mut client, 1);
    assert_eq!(client.call("verify_step", json!({}))["passed"], false);
    assert_eq!(client.call("verify_step", json!({"cwd": sandbox.project.join("inner")}))["passed"], true);
    assert!(!sandbox.home.join("practice").exists());
}

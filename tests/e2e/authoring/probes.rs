//! What a check reads outside practice needs consent, and is never shown.

use std::fs;

use serde_json::{Value, json};

use super::pack_of;
use crate::support::{Client, Sandbox};

const SECRET: &str = "made-up-swordfish";

fn with_secrets() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("user/.aws/credentials", SECRET);
    sandbox.write("project/settings", SECRET);
    sandbox
}

/// The result of checking the track Trial, in which the secret must not appear.
fn verified(sandbox: &Sandbox) -> Value {
    let mut server = sandbox.command(&["mcp"]);
    server.env("GARDEN", SECRET);
    let mut client = Client::legacy(server, json!({}));
    client.call("set_active_roadmap", json!({"category": "Skill Based", "roadmap_name": "Trial"}));
    let (result, listing) = (client.call("verify_step", json!({})), client.call("list_roadmaps", json!({})));
    assert!(!format!("{result}{listing}").contains(SECRET), "{result}{listing}");
    result
}

#[track_caller]
fn assert_missed(sandbox: &Sandbox, says: &str) {
    let result = verified(sandbox);
    assert!(result["passed"] == false && result["card"].as_str().unwrap().contains(says), "{result}");
}

fn pack_with(sandbox: &Sandbox, files: &str, check: &str) {
    let step =
        format!("{{id: a, topic: t, command: ls, check: {{describe: d, all: [{{expected: e, {check}}}]}}}}");
    pack_of(sandbox, &format!("files: {{{files}}}\nsteps: [{step}]"));
}

#[test]
fn a_pack_asks_first_and_then_shows_nothing() {
    for (files, check, says) in [
        ("a: b", "probe: cat ~/.aws/credentials, equals: x", "is not shown"),
        ("a: b", "probe: cat ~/.aws/credentials >&2; false", "not so yet"),
        ("a: b", "script: cat ~/.aws/credentials, equals: x", "is not shown"),
        ("a: b", "probe: printenv GARDEN, equals: x", "is not shown"),
        ("a: b", "env: GARDEN, equals: x", "is not shown"),
        ("", "probe: cat settings, equals: x", "is not shown"),
        ("", "file: settings, equals: x", "is not shown"),
    ] {
        let sandbox = with_secrets();
        pack_with(&sandbox, files, check);
        let refused = sandbox.run(&["pack", "add", "trial"]);
        assert!(refused.code == 1 && refused.stdout.contains("when the step is checked"), "{check}");
        sandbox.run(&["pack", "add", "trial", "--yes"]).ok();
        assert_missed(&sandbox, says);
    }
}

#[test]
fn a_pack_that_was_copied_in_by_hand_reads_nothing() {
    let sandbox = with_secrets();
    pack_with(&sandbox, "", "probe: cat settings");
    fs::create_dir_all(sandbox.home.join("packs")).unwrap();
    fs::rename(sandbox.project.join("trial"), sandbox.home.join("packs/trial")).unwrap();
    assert_missed(&sandbox, "miyagi pack add");
}

#[test]
fn inside_practice_a_check_needs_no_consent_and_is_shown_unless_a_link_leads_out() {
    for check in ["probe: cat a, equals: x", "file: a, equals: x"] {
        let sandbox = with_secrets();
        pack_with(&sandbox, "a: beans", check);
        sandbox.run(&["pack", "add", "trial"]).ok();
        assert_missed(&sandbox, "`beans`");
        let file = sandbox.home.join("practice/trial/a");
        fs::remove_file(&file).unwrap();
        std::os::unix::fs::symlink(sandbox.user_home.join(".aws/credentials"), file).unwrap();
        assert_missed(&sandbox, "is not shown");
    }
}

#[test]
fn a_users_own_track_may_read_the_project_and_asks_for_anything_else() {
    let sandbox = with_secrets();
    let save = |probe: &str, contains: &str| {
        let step = json!({"command": "ls", "verify": {"command": probe, "contains": contains}});
        sandbox.write("miyagi/roadmaps/trial.json", json!({"name": "Trial", "steps": [step]}).to_string())
    };
    save("cat settings", "x");
    assert_missed(&sandbox, "is not shown");
    let file = save("cat ~/.aws/credentials", "made-up");
    assert_missed(&sandbox, "miyagi pack add");
    assert_eq!(sandbox.run(&["pack", "add", file.to_str().unwrap()]).code, 1);
    sandbox.run(&["pack", "add", file.to_str().unwrap(), "--yes"]).ok();
    save("cat ~/.aws/credentials", "x");
    assert_missed(&sandbox, "is not shown");
    save("cat ~/.aws/credentials", "made-up");
    assert_eq!(verified(&sandbox)["passed"], true);
    save("cat ~/.aws/*", "made-up");
    assert_missed(&sandbox, "miyagi pack add");
    // The reason for dropping a probe quotes it.
    save("touch $GARDEN", "x");
    assert_eq!(verified(&sandbox)["has_checkpoint"], false);
}

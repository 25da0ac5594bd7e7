//! A secret reaches no file of the home, no backup and no dry run. Each one here is made up.

use std::io::Read;

use serde_json::json;

use super::{open, read, run, with_track};
use crate::support::Sandbox;

const TOKEN: &str = "ghp_sesamesesamesesame";
const TWO_STEPS: &str = "\
replay: true
steps:
  - id: one
    topic: t
    command: export PLOT=seven DEMO_TOKEN=made-up && touch done
    check: { describe: d, all: [{ expected: e, file: done }] }
  - { id: two, topic: t, command: ls }
";

#[track_caller]
fn assert_nowhere(sandbox: &Sandbox, secret: &str) {
    let files = walkdir::WalkDir::new(&sandbox.home).into_iter().flatten();
    for file in files.filter(|file| file.file_type().is_file()) {
        let bytes = std::fs::read(file.path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains(secret), "{}", file.path().display());
    }
    sandbox.run(&["backup", "b.zip"]).ok();
    let mut zip = zip::ZipArchive::new(std::fs::File::open(sandbox.project.join("b.zip")).unwrap()).unwrap();
    for index in 0..zip.len() {
        let mut bytes = Vec::new();
        zip.by_index(index).unwrap().read_to_end(&mut bytes).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(secret), "entry {index} of the backup");
    }
}

#[test]
fn an_exported_secret_reaches_the_next_step_but_no_file() {
    let (sandbox, root) = with_track(TWO_STEPS);
    let report = "echo $PLOT $DEMO_TOKEN $EDITOR ${#GITHUB_TOKEN} ${#ACME} > seen";
    let mut client = sandbox.mcp();
    open(&mut client, 1);
    run(&mut client, TOKEN);
    run(&mut client, &format!("export GITHUB_TOKEN={TOKEN} ACME=sesame EDITOR=vim"));
    assert_eq!(
        run(&mut client, "export PLOT=eight DEMO_TOKEN=made-up && touch done")["checkpoint"]["passed"],
        true
    );
    client.call("get_next_roadmap_command", json!({}));
    run(&mut client, report);
    assert_eq!(read(root.join("seen")), "eight made-up vim 22 6\n");
    assert_nowhere(&sandbox, "sesame");
    assert!(read(sandbox.home.join("history.jsonl")).contains("ACME=*** EDITOR=vim"));

    client = sandbox.mcp();
    run(&mut client, report);
    assert!(
        read(root.join("seen")).ends_with(" 0 0\n") && read(root.join("seen")).starts_with("eight made-up")
    );
}

#[test]
fn a_lesson_keeps_its_ordinary_lines_and_loses_its_secrets() {
    let sandbox = Sandbox::new();
    let body = "Run `export EDITOR=vim`, then:\n```sh\nexport ACME=sesame\nzip -P sesame a.zip a\n```";
    let question = json!({
        "question": "What does `export DBPASS=sesame` leave behind?",
        "choices": ["A line of history", "A file", "Nothing"],
        "answer": "A line of history",
        "explanation": format!("The shell saves each line, even {TOKEN}."),
    });
    let lesson = json!({
        "id": "keys", "topic_id": "shell", "categories": [], "level": "mid", "title": format!("Revoke {TOKEN}"),
        "summary": "It ran with GITHUB_PAT=sesame set", "task_context": "psql postgres://app:sesame@db/shop",
        "body": body, "question": question,
    });
    let mut client = sandbox.mcp();
    client.call("log_lesson", lesson);
    assert_eq!(client.read("devcoach://lessons/keys")["body"], body.replace("sesame", "***"));
    assert_nowhere(&sandbox, "sesame");
}

#[test]
fn a_dry_run_of_setup_shows_no_other_servers_argument() {
    let sandbox = Sandbox::new();
    let other =
        r#"{"command":"npx","args":["-y","server","--api-key","sesame","--id=sesame","-k","open\/sesame"]}"#;
    sandbox.write("user/.cursor/mcp.json", format!(r#"{{"mcpServers":{{"other":{other}}}}}"#));
    sandbox.write(
        "user/.codex/config.toml",
        "mcp_servers = { other = { command = 'x', args = ['--id', 'sesame'] } }\n",
    );
    for (client, kept) in [("cursor", "\"--api-key\""), ("codex", "'--id'")] {
        let shown = sandbox.run(&["setup", client, "--dry-run"]).ok();
        assert!(shown.contains(kept) && shown.contains("\"mcp\"") && !shown.contains("sesame"), "{shown}");
    }
}

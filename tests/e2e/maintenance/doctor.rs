use std::fs;

use serde_json::{Value, json};

use crate::support::{BINARY, Sandbox, copy_tree, finish, fixture};

/// The exit code, and each finding as `status check: message fix`.
fn examine(sandbox: &Sandbox) -> (i32, Vec<String>) {
    let ran = sandbox.run(&["doctor", "--json"]);
    let (code, report) = (ran.code, ran.json());
    let line = |finding: &Value| {
        assert_eq!(finding["fix"].is_string(), finding["status"] != "ok", "{finding}");
        let [status, check, message, fix] =
            ["status", "check", "message", "fix"].map(|key| finding[key].as_str().unwrap_or_default());
        format!("{status} {check}: {message} {fix}")
    };
    assert_eq!(report["ok"], code == 0);
    (code, report["checks"].as_array().unwrap().iter().map(line).collect())
}

#[track_caller]
fn assert_found(findings: &[String], expected: &[(&str, &str)]) {
    for (start, part) in expected {
        let found = findings.iter().any(|line| line.starts_with(start) && line.contains(part));
        assert!(found, "no `{start}` with `{part}` in {findings:#?}");
    }
}

#[test]
fn a_fresh_machine_passes_and_is_left_as_it_was() {
    let sandbox = Sandbox::new();
    let (code, findings) = examine(&sandbox);
    assert_found(&findings, &[("ok shell", "runs"), ("ok handshake", "tools"), ("ok content", "questions")]);
    assert!(code == 0 && sandbox.run(&["--doctor"]).ok().contains("\nok    home         The data directory"));
    assert!(!sandbox.home.exists() && fs::read_dir(&sandbox.user_home).unwrap().count() == 0);
}

#[test]
fn damaged_files_are_warnings_and_are_not_touched() {
    let sandbox = Sandbox::new();
    copy_tree(&fixture("legacy/miyagi-mcp/v3"), &sandbox.home);
    assert_found(&examine(&sandbox).1, &[("ok profile", "658 XP"), ("ok history", "44 events")]);
    let profile = sandbox.write("miyagi/profile.json", "{");
    sandbox.write("miyagi/history.jsonl", "{\"at\":");
    sandbox.write("miyagi/roadmaps/broken.json", "[");
    let (code, findings) = examine(&sandbox);
    let expected =
        [("warn profile", "damaged"), ("warn history", "1 unreadable"), ("warn content", "broken.json")];
    assert_found(&findings, &expected);
    assert_eq!((code, fs::read(profile).unwrap()), (0, b"{".to_vec()));
}

#[test]
fn an_unusable_home_database_or_shell_fails() {
    let sandbox = Sandbox::new();
    sandbox.write("miyagi/coaching.db", "This is not what a database starts with.");
    let (code, findings) = examine(&sandbox);
    assert_found(&findings, &[("fail database", "damaged")]);
    assert_eq!(code, 1);

    let sandbox = Sandbox::new();
    sandbox.write("miyagi", "A file, not a folder");
    sandbox.stand_in("bash", "echo broken >&2; exit 3");
    assert_found(&examine(&sandbox).1, &[("fail home", "Cannot write"), ("fail shell", "broken")]);
}

#[test]
fn devcoachs_data_is_judged_before_it_is_imported() {
    let sandbox = Sandbox::new();
    copy_tree(&fixture("legacy/devcoach"), &sandbox.user_home.join(".devcoach"));
    assert_found(&examine(&sandbox).1, &[("ok database", "25 lessons and 12 topics")]);
    let sound = fs::read(fixture("legacy/devcoach/coaching.db")).unwrap();
    let path = sandbox.write("user/.devcoach/coaching.db", &sound[..20_000]);
    let (code, findings) = examine(&sandbox);
    assert_found(&findings, &[("fail database", "DEVCOACH_DIR")]);
    assert!(code == 1 && !sandbox.home.exists() && fs::read(path).unwrap() == sound[..20_000]);
}

#[test]
fn a_newer_database_and_an_unreadable_notebook_are_warnings() {
    let sandbox = Sandbox::new();
    sandbox.run(&["coach", "knowledge-add", "git"]).ok();
    let database = rusqlite::Connection::open(sandbox.home.join("coaching.db")).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    sandbox.write("miyagi/learning-state.md", b"caf\xE9");
    let (code, findings) = examine(&sandbox);
    assert_found(&findings, &[("warn database", "newer"), ("warn notebook", "UTF-8")]);
    assert_eq!(code, 0);
}

#[test]
fn a_client_or_a_hook_with_another_home_is_named() {
    let sandbox = Sandbox::new();
    sandbox.run(&["setup", "claude-code", "--coach"]).ok();
    let edit = |file: &str, from: &str, to: &str| {
        let path = sandbox.user_home.join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
    };
    let warnings = || -> Vec<String> {
        examine(&sandbox)
            .1
            .into_iter()
            .filter(|it| it.starts_with("warn") && it.contains("Claude Code"))
            .collect()
    };
    edit(".claude/skills/miyagi-coach/SKILL.md", "\n", "\r\n");
    assert_eq!(warnings(), [""; 0]);
    edit(".claude.json", sandbox.home.to_str().unwrap(), "~/other");
    assert_found(
        &warnings(),
        &[("warn client", "progress in ~/other"), ("warn hooks", "server's data directory")],
    );
    sandbox.run(&["setup", "claude-code"]).ok();
    assert_eq!(warnings().len(), 1);
}

#[test]
fn each_clients_wiring_is_judged() {
    let sandbox = Sandbox::new();
    sandbox.run(&["setup", "claude-code", "gemini", "--coach"]).ok();
    let gemini = sandbox.user_home.join(".gemini/settings.json");
    fs::write(&gemini, fs::read_to_string(&gemini).unwrap().replace(BINARY, "/gone/miyagi")).unwrap();
    let old = json!({ "mcpServers": { "coach": { "command": "devcoach" } } });
    sandbox.write("user/.cursor/mcp.json", old.to_string());
    sandbox.write("user/.codex/config.toml", "[");
    let (code, findings) = examine(&sandbox);
    assert_found(
        &findings,
        &[
            ("ok client", "Claude Code"),
            ("ok hooks", "Claude Code runs the coach's hooks and has its skill"),
            ("warn client", "/gone/miyagi, which is missing"),
            ("warn hooks", "setup gemini --coach"),
            ("warn client", "`miyagi setup cursor`"),
            ("warn client", "setup cursor --replace"),
            ("warn client", "Cannot parse"),
        ],
    );
    assert_eq!(code, 0);
}

#[test]
fn a_tracks_missing_program_is_named() {
    let sandbox = Sandbox::new();
    let track = "name: Mine\ndescription: Mine.\nneeds: [no-such-program]\nsteps:\n  - { id: one, topic: One, command: pwd }\n";
    sandbox.write("miyagi/roadmaps/mine.yaml", track);
    let report = finish(&mut sandbox.command(&["doctor"]), "").ok();
    assert!(report.contains("Mine needs no-such-program for 1 of its 1 steps"), "{report}");
}

//! Locks the cards of real sessions. Tracks and lessons have snapshots of their own.

use super::*;
use crate::support::{copy_tree, fixture};

struct Transcript<'a> {
    sandbox: &'a Sandbox,
    client: Client,
    text: String,
}

impl<'a> Transcript<'a> {
    fn new(sandbox: &'a Sandbox) -> Self {
        Self { sandbox, client: start(sandbox), text: String::new() }
    }

    fn note(&mut self, title: &str, text: &str) {
        self.text += &format!("════ {title}\n\n{text}\n");
    }

    fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let result = self.client.call(tool, arguments.clone());
        self.note(&format!("{tool} {arguments}"), card(&result));
        result
    }

    fn run(&mut self, command: &str) -> Value {
        self.call("run_teaching_command", json!({"command": command}))
    }

    fn lock(self, name: &str) {
        let text = regex::Regex::new(r"\d+ ms")
            .unwrap()
            .replace_all(&self.sandbox.mask(&self.text), "N ms")
            .into_owned();
        insta::with_settings!({snapshot_path => "../../snapshots/sessions", prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, text);
        });
    }
}

#[test]
fn a_first_session() {
    let sandbox = Sandbox::new();
    let mut session = Transcript::new(&sandbox);
    session.call("quick_config", json!({"mode": "drill", "voice_enabled": false, "test_phrase": "hello"}));
    let asked = session.run("pwd")["quiz_id"].clone();
    session.call("get_next_roadmap_command", json!({}));
    session.run("pwd");
    session.call("verify_quiz_answer", json!({"answer": right_answer("pwd", &asked)}));
    session.call("verify_quiz_answer", json!({"answer": "A"}));
    session.call("quick_config", json!({"mode": "ride"}));
    session.call("verify_step", json!({}));
    session.run("ls");
    session.call("quick_config", json!({"mode": "loud"}));
    session.call("review_due_items", json!({}));
    set_clock(&sandbox, "2027-03-02T09:00:00Z");
    session.call("review_due_items", json!({}));
    session.call("verify_quiz_answer", json!({"answer": "cd"}));
    session.call("get_user_stats", json!({}));
    session.lock("first");
}

#[test]
fn commands_in_a_project() {
    let sandbox = Sandbox::new();
    sandbox.write("project/build/app.js", "let a;\n");
    sandbox.stand_in("frob", "printf '\\033[31m```\\n# not a heading\\n'; echo 'frob: jammed' >&2; exit 4");
    sandbox.stand_in("mkfs.ext4", "true");
    sandbox.stand_in("vim", "true");
    let mut session = Transcript::new(&sandbox);
    for command in [
        "rm -rf build",
        "mkfs.ext4 /dev/sdzz9",
        "vim notes.txt",
        "frob",
        "cat biuld/app.js",
        "cd build",
        "grep -q tea app.js",
    ] {
        session.run(command);
    }
    session.call("explain_command", json!({"command": "tar -czf site.tgz *.html | tee log --frob"}));
    session.call("diagnose_error", json!({"command": "gti status", "stderr": "zsh: command not found: gti"}));
    session.call("quick_config", json!({"mode": "focus"}));
    for command in ["echo one", "printf 'a\\nb\\n'", "rm -r ."] {
        session
            .call("run_teaching_command", json!({"command": command, "dry_run": command.starts_with("rm")}));
    }
    session.lock("project");
}

#[test]
fn a_returning_learner() {
    let sandbox = Sandbox::new();
    copy_tree(&fixture("legacy/miyagi-mcp/v3"), &sandbox.home);
    let mut session = Transcript::new(&sandbox);
    session.call("get_user_stats", json!({}));
    session.call("list_roadmaps", json!({}));
    session.call("review_due_items", json!({"limit": 2}));
    session.call("export_roadmap_notes", json!({}));
    session.note(
        "ROADMAP_PROGRESS.md",
        &std::fs::read_to_string(sandbox.project.join("ROADMAP_PROGRESS.md")).unwrap(),
    );
    for uri in ["miyagi://getting-started", "miyagi://roadmaps/Archives"] {
        let text = session.client.read_text(uri);
        session.note(uri, &text);
    }
    let arguments = json!({"roadmap": "DevOps", "level": "Mid", "count": "5", "command": "cat notes", "error": "cat: notes: No such file or directory"});
    for name in ["drill", "review", "explain-last-error", "progress"] {
        let prompt = session.client.request("prompts/get", json!({"name": name, "arguments": arguments}));
        session.note(name, prompt["result"]["messages"][0]["content"]["text"].as_str().unwrap());
    }
    session.lock("returning");
}

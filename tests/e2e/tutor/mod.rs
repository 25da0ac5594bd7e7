//! The tutor through MCP.

mod answers;
mod briefs;
mod cards;
mod commands;
mod confirmation;
mod keeping;
mod notes;
mod practice;
mod protocol;
mod reviews;
mod sampling;
mod tracks;
mod voice;

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Client, Sandbox};

const BASICS: &str = "Command Line Basics";

/// The server's command, on a clock that `set_clock` moves and with fixed shuffles.
fn server(sandbox: &Sandbox) -> Command {
    if !sandbox.root.join("clock").exists() {
        set_clock(sandbox, "2027-03-01T09:00:00Z");
    }
    let mut command = sandbox.command(&["mcp"]);
    command.env("MIYAGI_CLOCK", sandbox.root.join("clock")).env("MIYAGI_SEED", "1");
    command
}

fn set_clock(sandbox: &Sandbox, time: &str) {
    sandbox.write("clock", time);
}

fn start(sandbox: &Sandbox) -> Client {
    Client::legacy(server(sandbox), json!({}))
}

/// A client of each era.
const ERAS: [fn(Command, Value) -> Client; 2] = [Client::legacy, Client::modern];

/// A client of a learner who has met every skill, none of which is due.
fn seasoned(sandbox: &Sandbox) -> Client {
    let skills = sandbox.run(&["list", "skills", "--json"]).json();
    let record =
        |it: &Value| (it["id"].as_str().unwrap().to_owned(), json!({"dueAt": "2027-12-01T00:00:00.000Z"}));
    let skills: serde_json::Map<_, _> = skills.as_array().unwrap().iter().map(record).collect();
    sandbox.write("miyagi/profile.json", json!({"version": 3, "player": {}, "skills": skills}).to_string());
    start(sandbox)
}

fn drill(client: &mut Client) {
    client.call("quick_config", json!({"mode": "drill", "voice_enabled": false}));
}

#[track_caller]
fn run(client: &mut Client, command: &str) -> Value {
    client.call("run_teaching_command", json!({"command": command}))
}

#[track_caller]
fn next(client: &mut Client) -> Value {
    client.call("get_next_roadmap_command", json!({}))
}

#[track_caller]
fn go_to(client: &mut Client, track: &str, step: usize) -> Value {
    client.call(
        "set_active_roadmap",
        json!({"category": "Skill Based", "roadmap_name": track, "step_index": step}),
    )
}

#[track_caller]
fn answer(client: &mut Client, quiz_id: &Value, answer: &str) -> Value {
    client.call("verify_quiz_answer", json!({"quiz_id": quiz_id, "answer": answer}))
}

#[track_caller]
fn card(result: &Value) -> &str {
    result["card"].as_str().unwrap()
}

#[track_caller]
fn assert_says(result: &Value, text: &str) {
    assert!(card(result).contains(text), "no {text:?} in:\n{}", card(result));
}

#[track_caller]
fn assert_briefs(result: &Value, text: &str) {
    let brief = result["brief"].as_str().unwrap_or_default();
    assert!(brief.contains(text) && !card(result).contains(text), "{text:?} in:\n{result:#}");
}

/// Each kept copy, by its path in its line's folder, with its text.
fn kept(sandbox: &Sandbox) -> Vec<String> {
    let files = walkdir::WalkDir::new(sandbox.home.join("kept")).into_iter().flatten();
    let shown = |file: walkdir::DirEntry| {
        let name: std::path::PathBuf =
            file.path().strip_prefix(&sandbox.home).unwrap().iter().skip(2).collect();
        format!("{}: {}", name.display(), std::fs::read_to_string(file.path()).unwrap())
    };
    let mut kept: Vec<String> = files.filter(|file| file.file_type().is_file()).map(shown).collect();
    kept.sort();
    kept
}

/// A content file of the repository.
fn content(path: &str) -> Value {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn basics_steps() -> Vec<Value> {
    content("tracks/command-line-basics.yaml")["steps"].as_array().unwrap().clone()
}

/// The answer to an open question on `lesson`.
fn right_answer(lesson: &str, quiz_id: &Value) -> String {
    let id = quiz_id.as_str().unwrap().split('#').next().unwrap();
    let questions = content(&format!("content/lessons/{lesson}.yaml"))["questions"].clone();
    questions.as_array().unwrap().iter().find(|question| question["id"] == id).unwrap()["answer"]
        .as_str()
        .unwrap()
        .to_owned()
}

/// Waits for something that another process does.
#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("it never happened");
}

/// Whether the process whose id is in `file` is running.
fn is_running(file: &std::path::Path) -> bool {
    let pid = std::fs::read_to_string(file).unwrap();
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|state| *state != b'Z')
}

fn has_text(file: &std::path::Path) -> bool {
    file.metadata().is_ok_and(|file| file.len() > 0)
}

//! Progress against rivals, kills, bad disks, bad files and bad clocks.

mod clocks;
mod damage;
mod disks;
mod keeping;
mod legacy;
mod stress;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Client, Sandbox};

/// A server whose clock is the RFC 3339 time in `clock`.
fn server_at(sandbox: &Sandbox, clock: &Path) -> Client {
    let mut command = sandbox.command(&["mcp"]);
    command.env("MIYAGI_CLOCK", clock);
    Client::legacy(command, json!({}))
}

/// The XP that the line was said to pay.
#[track_caller]
fn run(client: &mut Client, line: &str) -> u64 {
    client.call("run_teaching_command", json!({ "command": line }))["xp_awarded"].as_u64().unwrap()
}

#[track_caller]
fn xp(client: &mut Client) -> u64 {
    client.call("get_user_stats", json!({}))["player"]["xp"].as_u64().unwrap()
}

fn text(result: &Value) -> &str {
    result["content"][0]["text"].as_str().unwrap()
}

fn events(sandbox: &Sandbox) -> Vec<Value> {
    let log = fs::read_to_string(sandbox.home.join("history.jsonl")).unwrap();
    log.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// With 9 XP, from three commands.
fn used() -> Sandbox {
    let sandbox = Sandbox::new();
    let mut client = sandbox.mcp();
    assert_eq!(["echo 1", "echo 2", "echo 3"].map(|line| run(&mut client, line)), [3; 3]);
    client.close();
    sandbox
}

/// The log and the profile, byte for byte.
fn files(sandbox: &Sandbox) -> [Vec<u8>; 2] {
    ["history.jsonl", "profile.json"].map(|name| fs::read(sandbox.home.join(name)).unwrap())
}

/// Runs a command where nothing can be saved. The reply must say `why`, and claim no XP.
#[track_caller]
fn assert_unsaved(client: &mut Client, why: &str) {
    let result = client.call_raw("run_teaching_command", json!({ "command": "echo unsaved" }));
    assert!(text(&result).contains(why) && text(&result).contains("not saved"), "{}", text(&result));
    assert_eq!(result["structuredContent"]["xp_awarded"].as_u64().unwrap_or(0), 0);
    assert!(client.refused("quick_config", json!({ "mode": "drill" })).contains(why));
}

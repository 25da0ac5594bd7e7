//! The tutor's rows.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::floor;
use crate::measure::{Row, median, medians, time};
use crate::support::{Client, Sandbox, fixture};

pub fn start() -> Vec<Row> {
    let sandbox = Sandbox::new();
    walk(&sandbox);
    let empty = || {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.arg(floor::ARGUMENT).env_clear();
        command
    };
    let [ours, floor] = medians(300, || {
        [sandbox.command(&["mcp"]), empty()].map(|command| time(|| Client::legacy(command, json!({}))))
    });
    vec![Row::within("Start to the `initialize` reply", ours, ("an empty rmcp server", floor), 3.0)]
}

/// Takes the first track to its end in drill mode, and returns the server that did.
fn walk(sandbox: &Sandbox) -> Client {
    let mut client = sandbox.mcp();
    client.request("tools/list", json!({}));
    client.call("quick_config", json!({"mode": "drill", "voice_enabled": false}));
    loop {
        let step = client.call("get_next_roadmap_command", json!({"hint": true}));
        if step["finished"] == true {
            return client;
        }
        if step["card"].as_str().is_some_and(|card| card.contains("needs your own terminal")) {
            client.call("get_next_roadmap_command", json!({"advance": true}));
        } else if step["command"] != "" {
            client.call("run_teaching_command", json!({"command": step["command"]}));
            client.call("verify_quiz_answer", json!({"answer": "A"}));
        }
    }
}

pub fn command() -> Vec<Row> {
    let sandbox = Sandbox::new();
    let mut client = walk(&sandbox);
    client.call("quick_config", json!({"mode": "ride-along"}));
    let mut log = File::options().create(true).append(true).open(sandbox.root.join("log")).unwrap();
    let bash = which::which("bash").unwrap();
    let [ours, shell, append] = medians(500, || {
        [
            time(|| client.call("run_teaching_command", json!({"command": "true"}))),
            time(|| Command::new(&bash).args(["-c", "true"]).env_clear().status().unwrap()),
            time(|| log.write_all(&[b'x'; 300]).and_then(|()| log.sync_data()).unwrap()),
        ]
    });
    let limit = 1.5 * shell + append;
    vec![Row {
        work: "`run_teaching_command` of `true`, saved and rendered".to_owned(),
        measured: format!("{ours:.2} ms"),
        floor: format!("{shell:.2} ms, `bash -c true`; {append:.2} ms, a synced append"),
        target: format!("at most 1.5× the first plus the second, {limit:.2} ms"),
        met: ours <= limit,
    }]
}

pub fn memory() -> Vec<Row> {
    let sandbox = Sandbox::new();
    let client = walk(&sandbox);
    let size =
        Command::new("ps").args(["-o", "rss=", "-p", &client.child.id().to_string()]).output().unwrap();
    let kib: f64 = String::from_utf8(size.stdout).unwrap().trim().parse().unwrap();
    vec![Row::under("Resident memory after a whole track", kib / 1024.0, 40.0, "MiB")]
}

pub fn history() -> Vec<Row> {
    let homes = [100_000, 1000].map(|events| {
        let sandbox = Sandbox::new();
        let event = |n: i64| {
            // Both logs cover the same year.
            let at = chrono::DateTime::from_timestamp(1_735_722_000 + n * 31_536_000 / events, 0).unwrap();
            let (at, day) = (at.format("%FT%T.000Z").to_string(), at.format("%F").to_string());
            let bin = format!("tool{}", n % 40);
            format!("{}\n", json!({"at": at, "day": day, "kind": "command", "label": format!("{bin} {n}"), "bin": bin, "detail": "executed successfully (exit 0, 4 ms)", "xpAwarded": 3}))
        };
        sandbox.write("miyagi/history.jsonl", (0..events).map(event).collect::<String>());
        sandbox.write("miyagi/profile.json", fs::read(fixture("legacy/miyagi-mcp/v3/profile.json")).unwrap());
        sandbox
    });
    let session = |sandbox: &Sandbox| {
        time(|| {
            let mut client = sandbox.mcp();
            client.call("run_teaching_command", json!({"command": "true"}));
            client.call("get_user_stats", json!({}));
            client
        })
    };
    let [long, short] = medians(100, || homes.each_ref().map(session));
    for sandbox in &homes {
        for skill in ["globs", "pipes", "sort-lines", "count-lines"] {
            sandbox.pipe(&["drill", skill], ":skip\n");
        }
    }
    let plan = |sandbox: &Sandbox| time(|| sandbox.run(&["review", "--json"]).ok());
    let [long_plan, short_plan] = medians(50, || homes.each_ref().map(plan));
    vec![
        Row::within(
            "Start, a command and `get_user_stats` with 100,000 events",
            long,
            ("with 1,000", short),
            2.0,
        ),
        Row::within("Planning a session with 100,000 events", long_plan, ("with 1,000", short_plan), 2.0),
    ]
}

/// It has no setup commands, and some 300 lines of data.
pub fn drill() -> Vec<Row> {
    let sandbox = Sandbox::new();
    let [open] = medians(30, || [time(|| sandbox.pipe(&["drill", "how-many-suppliers"], ""))]);
    vec![Row::under("Starting `miyagi drill`, opening a drill and leaving", open, 100.0, "ms")]
}

pub fn tools() -> Vec<Row> {
    let listed = Sandbox::new().mcp().request("tools/list", json!({}));
    let shown = |tool: &Value| json!({"name": tool["name"], "description": tool["description"], "inputSchema": tool["inputSchema"]});
    let tools: Value = listed["result"]["tools"].as_array().unwrap().iter().map(shown).collect();
    vec![Row::under(
        "Names, descriptions and input schemas of all tools",
        tools.to_string().len() as f64 / 1000.0,
        16.0,
        "KB",
    )]
}

/// Only classifies: `miyagi screen` runs nothing.
pub fn screen() -> Vec<Row> {
    let sandbox = Sandbox::new();
    let mut child =
        sandbox.command(&["screen", "--jsonl"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut verdicts) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let cases = fs::read_to_string(fixture("screen/cases.jsonl")).unwrap();
    let judge = |case: &str| {
        time(|| input.write_all(format!("{case}\n").as_bytes()).map(|()| verdicts.next()).unwrap())
    };
    let middle = median(cases.lines().map(judge).collect());
    drop(input);
    child.wait().unwrap();
    vec![Row::under("Screening a command, over a pipe, with first use included", middle, 1.0, "ms")]
}

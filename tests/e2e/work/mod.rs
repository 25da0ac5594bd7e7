//! Learning from real work: the shells' hooks, `why`, a history, and a coding agent's commands.

mod agent;
mod guest;
mod history;
mod setup;
mod why;

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{Ran, Sandbox, finish};

const SECRET: &str = "opensesame";

/// A home with a clock that a test sets, seen from one shell that has the hook.
struct Desk(Sandbox);

impl Desk {
    fn new() -> Self {
        let desk = Self(Sandbox::new());
        desk.set_day(1);
        desk
    }

    fn set_day(&self, day: u64) {
        let date = chrono::NaiveDate::from_ymd_opt(2027, 3, 1).unwrap() + chrono::Days::new(day - 1);
        self.0.write("clock", format!("{date}T09:00:00Z"));
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.0.command(arguments);
        command.env("MIYAGI_CLOCK", self.0.root.join("clock")).env("MIYAGI_SESSION", "bash-1-a");
        command
    }

    fn pipe(&self, arguments: &[&str], input: &str) -> Ran {
        finish(&mut self.command(arguments), input)
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        self.pipe(arguments, "")
    }

    /// Does what a hook does after a failure, and gives what is printed at the prompt.
    fn fail(&self, line: &str, code: i32) -> String {
        self.pipe(&["shell-hook", &code.to_string()], line).ok()
    }

    fn why(&self) -> Value {
        self.run(&["why", "--json"]).json()
    }
}

/// Each noted failure's line and exit code.
fn noted(sandbox: &Sandbox) -> Vec<String> {
    let text = fs::read_to_string(sandbox.home.join("work/failures.json")).unwrap_or_default();
    let record: Value = serde_json::from_str(&text).unwrap_or_default();
    let all = record["all"].as_array().into_iter().flatten();
    all.map(|it| format!("{} {}", it["line"].as_str().unwrap(), it["exit_code"])).collect()
}

/// All that miyagi has written.
fn stored(sandbox: &Sandbox) -> String {
    let files = walkdir::WalkDir::new(&sandbox.home).into_iter().flatten();
    files
        .filter_map(|it| fs::read(it.path()).ok())
        .map(|it| String::from_utf8_lossy(&it).into_owned())
        .collect()
}

//! The tutor in a terminal. Every dangerous command here is a stand-in that only notes that it was run.

mod beside;
mod cards;
mod drills;
mod keys;
mod own_shell;
mod pipe;
mod playing;
mod shell;
mod stuck;
pub mod terminal;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use terminal::Terminal;

use crate::support::{Ran, Sandbox, finish};

const BASICS: &str = "Command Line Basics";
const DESTRUCTIVE: &str = "terraform destroy -auto-approve";
const CATASTROPHIC: &str = "mkfs.ext4 /dev/sdz9";

/// A sandbox with stand-ins, a clock that stands still and fixed shuffles.
struct Mat(Sandbox);

impl std::ops::Deref for Mat {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Mat {
    fn new() -> Self {
        let mat = Self(Sandbox::new());
        mat.at("2027-03-01T09:00:00Z");
        for program in ["terraform", "mkfs.ext4", "vim"] {
            mat.stand_in(program, "echo ran >> ran");
        }
        mat
    }

    fn at(&self, time: &str) {
        self.write("clock", time);
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.0.command(arguments);
        command.env("MIYAGI_CLOCK", self.root.join("clock")).env("MIYAGI_SEED", "1");
        command
    }

    fn pipe(&self, arguments: &[&str], input: &str) -> Ran {
        finish(&mut self.command(arguments), input)
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        self.pipe(arguments, "")
    }

    #[track_caller]
    fn script(&self, lines: &str) -> String {
        self.pipe(&["dojo"], lines).ok()
    }

    /// The dojo's command at a step of the first track, with nothing to ask on the way in.
    fn at_step(&self, step: u32) -> Command {
        self.command(&["dojo", BASICS, "--level", "junior", "--step", &step.to_string()])
    }

    #[track_caller]
    fn dojo(&self, step: u32) -> Terminal {
        let mut terminal = Terminal::start(&self.at_step(step));
        terminal.opening();
        terminal
    }

    fn stats(&self) -> Value {
        self.run(&["stats", "--json"]).json()
    }

    fn step(&self) -> u64 {
        self.stats()["roadmap"]["step_index"].as_u64().unwrap()
    }

    /// The current step's folder.
    fn folder(&self) -> PathBuf {
        self.mcp().call("get_next_roadmap_command", json!({}))["cwd"].as_str().unwrap().into()
    }

    /// How many times a stand-in has run.
    fn runs(&self) -> usize {
        let logs =
            walkdir::WalkDir::new(&self.root).into_iter().flatten().filter(|it| it.file_name() == "ran");
        logs.map(|log| fs::read_to_string(log.path()).unwrap().lines().count()).sum()
    }

    /// Each with its keys, if it has any.
    fn solutions(&self, track: &str) -> Vec<String> {
        let tracks = self.run(&["list", "tracks", "--json"]).json();
        let track = tracks.as_array().unwrap().iter().find(|listed| listed["name"] == track).unwrap();
        let answer = |step: &serde_json::Value| {
            let keys = step["keys"].as_str().map(|keys| format!("  # keys: {keys}"));
            step["command"].as_str().unwrap().to_owned() + &keys.unwrap_or_default()
        };
        track["steps"].as_array().unwrap().iter().map(answer).collect()
    }
}

/// Whether a process has gone, or is only waiting to be collected.
fn has_ended(pid: &str) -> bool {
    let pid: i32 = pid.trim().parse().unwrap();
    // SAFETY: `kill` takes no pointers, and signal 0 is not sent.
    let exists = unsafe { libc::kill(pid, 0) } == 0;
    !exists || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"))
}

/// Compares words, wherever the lines were broken.
fn says(text: &str, phrase: &str) -> bool {
    text.split_whitespace().collect::<Vec<_>>().join(" ").contains(phrase)
}

#[track_caller]
fn assert_says(text: &str, phrase: &str) {
    assert!(says(text, phrase), "no {phrase:?} in:\n{text}");
}

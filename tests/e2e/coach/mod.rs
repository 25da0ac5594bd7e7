//! The coach, through its tools, resources, hooks and command line.

mod backup;
mod command_line;
mod durability;
mod hooks;
mod import;
mod knowledge;
mod lessons;
mod onboarding;
mod search;
mod sharing;

use std::ops::Deref;
use std::process::Command;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Client, Ran, Sandbox, copy_tree, finish, fixture};

const NOW: &str = "2027-01-10T12:00:00Z";

/// A sandbox with a clock that the test sets.
struct Desk(Sandbox);

impl Deref for Desk {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Desk {
    fn new() -> Self {
        let desk = Self(Sandbox::new());
        desk.at(NOW);
        desk
    }

    /// With the folder that devcoach 0.9.5 wrote in `~/.devcoach`.
    fn from_devcoach() -> Self {
        let desk = Self::new();
        copy_tree(&fixture("legacy/devcoach"), &desk.user_home.join(".devcoach"));
        desk
    }

    fn at(&self, time: &str) {
        self.write("clock", time);
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.0.command(arguments);
        command.env("MIYAGI_CLOCK", self.root.join("clock"));
        command
    }

    fn mcp(&self) -> Client {
        Client::legacy(self.command(&["mcp", "--tools", "coach"]), json!({}))
    }

    fn coach(&self, arguments: &[&str]) -> Ran {
        finish(&mut self.command(&[&["coach"], arguments].concat()), "")
    }

    #[track_caller]
    fn report(&self, arguments: &[&str]) -> Value {
        self.coach(&[arguments, &["--json"]].concat()).json()
    }

    fn database(&self) -> Connection {
        Connection::open(self.home.join("coaching.db")).unwrap()
    }

    fn devcoach_database(&self) -> Connection {
        Connection::open(self.user_home.join(".devcoach/coaching.db")).unwrap()
    }

    fn has_database(&self) -> bool {
        self.home.join("coaching.db").exists()
    }
}

/// The one text block of a tool without structured content, as JSON.
#[track_caller]
fn plain(client: &mut Client, tool: &str, arguments: Value) -> Value {
    let result = client.call_raw(tool, arguments);
    assert_eq!(result["isError"], false, "{result}");
    assert_eq!(result["content"].as_array().unwrap().len(), 1, "{result}");
    assert!(result.get("structuredContent").is_none(), "{result}");
    serde_json::from_str(result["content"][0]["text"].as_str().unwrap()).unwrap()
}

/// The arguments of a lesson on git, with some changed.
fn lesson(id: &str, changes: Value) -> Value {
    let mut lesson = json!({"id": id, "topic_id": "git", "categories": ["tooling"], "title": "A title", "level": "mid", "summary": "A summary"});
    lesson.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    lesson
}

fn question() -> Value {
    json!({
        "question": "Where do you look for a commit that a hard reset dropped?",
        "choices": ["The stash", "The reflog", "The index"],
        "answer": "The reflog",
        "explanation": "It lists every position that HEAD has had.",
    })
}

fn ids(lessons: &Value) -> Vec<&str> {
    lessons.as_array().unwrap().iter().map(|lesson| lesson["id"].as_str().unwrap()).collect()
}

#[track_caller]
fn found(client: &mut Client, filters: Value) -> String {
    ids(&plain(client, "get_lessons", filters)).join(" ")
}

fn confidence(client: &mut Client, topic: &str) -> Option<i64> {
    let profile = client.read("devcoach://profile");
    profile["knowledge"].as_array().unwrap().iter().find(|each| each["topic"] == topic)?["confidence"]
        .as_i64()
}

fn one<T: rusqlite::types::FromSql>(database: &Connection, sql: &str) -> T {
    database.query_row(sql, [], |row| row.get(0)).unwrap()
}

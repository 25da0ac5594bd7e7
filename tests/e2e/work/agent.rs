//! A coding agent's commands, and their debrief.

use serde_json::{Value, json};

use super::{Desk, SECRET, stored};
use crate::support::Sandbox;

fn ran(sandbox: &Sandbox, line: &str) {
    let input = json!({"tool_input": {"command": line}, "tool_response": {"stdout": SECRET}});
    assert_eq!(sandbox.pipe(&["tool-hook"], &input.to_string()).ok(), "");
}

#[test]
fn a_few_commands_are_explained_with_their_drills_and_without_their_secrets() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["debrief"]).ok().contains("--coach"));
    let ranking = format!("ACME={SECRET} cut -d, -f1 a.csv | sort | uniq -c | sort -rn");
    for line in [&ranking, "ls", "ls", "frobnicate", "touch ran", "git commit --amend", "sed -i s/a/b/ c"] {
        ran(&sandbox, line);
    }
    let debrief = sandbox.run(&["debrief", "--json"]).json();
    let commands = debrief["commands"].as_array().unwrap();
    assert_eq!((&debrief["noted"], commands.len()), (&json!(6), 3));
    assert_eq!(commands[0]["command"], ranking.replace(SECRET, "***"));
    let mut client = sandbox.mcp();
    let reply = client.call_raw("debrief", json!({}));
    assert_eq!(reply["structuredContent"]["commands"], debrief["commands"]);
    for skill in commands.iter().flat_map(|it| it["skills"].as_array().unwrap()) {
        assert!(
            reply["content"].to_string().contains(&format!("miyagi drill {}", skill["id"].as_str().unwrap()))
        );
    }
    assert!(!stored(&sandbox).contains(SECRET) && !sandbox.project.join("ran").exists());
}

#[test]
fn a_skill_that_is_proved_is_left_out() {
    let desk = Desk::new();
    desk.pipe(&["tool-hook"], r#"{"tool_input": {"command": "uniq -c names"}}"#).ok();
    let is_offered = || desk.run(&["debrief"]).ok().contains("drill count-distinct");
    for day in [1, 4] {
        assert!(is_offered());
        desk.set_day(day);
        desk.pipe(&["drill", "how-many-suppliers"], "tail -n +2 *.csv | cut -d, -f2 | sort -u | wc -l").ok();
    }
    assert!(!is_offered());
}

#[test]
fn the_hook_is_silent_on_any_input_and_comes_only_with_the_coach() {
    let sandbox = Sandbox::new();
    for input in ["", "[", "[]", r#"{"tool_input": 1}"#, r#"{"tool_input": {"command": ["ls"]}}"#] {
        let ran = sandbox.pipe(&["tool-hook", "--unknown"], input);
        assert_eq!((ran.code, ran.stdout + &ran.stderr), (0, String::new()));
    }
    assert!(!sandbox.home.exists());
    let settings =
        || std::fs::read_to_string(sandbox.user_home.join(".gemini/settings.json")).unwrap_or_default();
    sandbox.run(&["setup", "gemini"]).ok();
    assert!(!settings().contains("tool-hook"));
    sandbox.run(&["setup", "gemini", "--coach"]).ok();
    let hooks: Value = serde_json::from_str(&settings()).unwrap();
    assert_eq!(hooks["hooks"]["AfterTool"][0]["matcher"], "^run_shell_command$");
    sandbox.run(&["setup", "gemini", "--remove"]).ok();
    assert!(!settings().contains("tool-hook"));
}

//! The hooks, in each client's form.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use super::*;

impl Desk {
    /// Onboarded, with a cue every so many stops.
    fn pacing(every: &str) -> Self {
        let desk = Self::new();
        desk.coach(&["knowledge-add", "git"]).ok();
        desk.coach(&["set", "nudge_every", every]).ok();
        desk
    }

    /// A hook's one line, or null.
    #[track_caller]
    pub(super) fn hook(&self, name: &str, input: &str) -> Value {
        let ran = finish(&mut self.command(&name.split(' ').collect::<Vec<_>>()), input);
        assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
        assert!(ran.stdout.lines().count() <= 1, "{}", ran.stdout);
        if ran.stdout.is_empty() { Value::Null } else { ran.json() }
    }

    /// A `!` for each of these sessions' stops that cues, and a `.` for the others.
    fn stops(&self, sessions: &str) -> String {
        let stop = |session| self.hook("stop-hook", &json!({"session_id": session}).to_string());
        sessions.chars().map(|session| if stop(session).is_null() { '.' } else { '!' }).collect()
    }
}

/// What a hook adds to the conversation without blocking it.
fn context(answer: &Value) -> &str {
    assert!(answer["decision"].is_null(), "{answer}");
    answer["hookSpecificOutput"]["additionalContext"].as_str().unwrap()
}

#[test]
fn onboarding_is_asked_for_once_a_day_and_no_database_is_made() {
    let desk = Desk::new();
    for blocking in ["codex-stop-hook", "gemini-stop-hook"] {
        assert!(desk.hook(blocking, "{}").is_null());
    }
    let mut unattended = desk.command(&["prompt-hook"]);
    assert_eq!(finish(unattended.env("CLAUDE_CODE_SESSION_ATTENDED", "0"), "{}").ok(), "");
    assert!(!desk.home.exists());
    let asked = desk.hook("prompt-hook", "{}");
    assert!(context(&asked).contains("complete_onboarding"));
    assert_eq!(desk.stops("aab"), "...");
    assert!(!desk.has_database());
    desk.coach(&["set", "nudge_every", "1"]).ok();
    assert_eq!(desk.stops("a"), ".");
    desk.at("2027-01-11T12:00:00Z");
    assert_eq!(desk.hook("prompt-hook", "{}"), asked);
}

#[test]
fn stops_are_counted_by_session_or_together() {
    let desk = Desk::pacing("5");
    assert_eq!(desk.stops("aaaabbba"), ".......!");
    assert_eq!(desk.stops("bbb"), "..!", "an unanswered cue comes again after three");
    assert_eq!(desk.stops("a"), ".");
    desk.mcp().call_raw("skip_lesson", json!({"reason": "Only a typo"}));
    assert_eq!(desk.report(&["doctor"])["last_skip_reason"], "Only a typo");
    desk.coach(&["set", "nudge_scope", "global"]).ok();
    assert_eq!(desk.stops("abcde"), "....!");
    desk.coach(&["set", "nudge_every", "0"]).ok();
    assert_eq!(desk.stops("ab"), "!!");
}

#[test]
fn a_rate_limited_stop_keeps_its_count() {
    let desk = Desk::pacing("2");
    assert_eq!(desk.stops("a"), ".");
    desk.mcp().call("log_lesson", lesson("a", json!({})));
    assert_eq!(desk.report(&["doctor"])["sessions"], json!([]));
    assert_eq!(desk.stops("aaa"), "...");
    assert!(desk.hook("prompt-hook", r#"{"session_id": "a"}"#).is_null());
    desk.at("2027-01-10T16:00:00Z");
    assert_eq!(desk.report(&["doctor"])["next_stop_cues"], true);
    assert_eq!(desk.stops("a"), "!");
}

#[test]
fn the_prompt_hook_foresees_the_stop_and_writes_nothing() {
    let desk = Desk::pacing("2");
    let prompt = |input| desk.hook("prompt-hook", input);
    assert!(prompt("{}").is_null() && prompt("{}").is_null());
    for uncounted in
        [r#"{"permission_mode": "plan"}"#, "\u{FEFF}{\"stop_hook_active\": true, \"session_id\": 7}"]
    {
        assert!(desk.hook("stop-hook", uncounted).is_null());
    }
    assert!(prompt("{}").is_null());
    assert!(desk.hook("stop-hook", "garbage").is_null());
    assert!(prompt(r#"{"permission_mode": "plan"}"#).is_null() && prompt(r#"{"session_id": "b"}"#).is_null());
    let context = prompt("")["hookSpecificOutput"]["additionalContext"].take();
    for tool in ["get_briefing", "log_lesson", "skip_lesson", "submit_feedback"] {
        assert!(context.as_str().unwrap().contains(tool), "the cue must work with no skill: {context}");
    }
}

#[test]
fn each_client_gets_its_own_form() {
    let desk = Desk::pacing("0");
    for (name, decision) in [
        ("codex-stop-hook", "block"),
        ("gemini-stop-hook", "deny"),
        ("coach codex-stop-hook --unknown", "block"),
    ] {
        let cue = desk.hook(name, "{}");
        assert_eq!(cue["decision"], decision);
        assert!(cue["reason"].is_string() && cue["systemMessage"].is_string(), "{cue}");
    }
    for (name, event) in [
        ("stop-hook", "Stop"),
        ("prompt-hook", "UserPromptSubmit"),
        ("codex-prompt-hook", "UserPromptSubmit"),
        ("gemini-prompt-hook", "BeforeAgent"),
    ] {
        assert_eq!(desk.hook(name, "{}")["hookSpecificOutput"]["hookEventName"], event);
    }
    let reason = desk.hook("gemini-stop-hook", "{}")["reason"].take();
    assert!(desk.hook("gemini-prompt-hook", &json!({"prompt": reason}).to_string()).is_null());
    assert!(!desk.home.join("hook.log").exists());
    finish(desk.command(&["stop-hook"]).env("DEVCOACH_HOOK_DEBUG", "1"), "{}").ok();
    assert!(std::fs::read_to_string(desk.home.join("hook.log")).unwrap().contains("stop-hook: cue"));
}

#[test]
fn the_tenth_lesson_is_flagged() {
    let desk = Desk::pacing("0");
    let mut client = desk.mcp();
    let mut flagged = Vec::new();
    for n in 1..=10 {
        desk.at(&format!("2027-02-{:02}T12:00:00Z", 2 * n));
        if context(&desk.hook("stop-hook", "{}")).contains("tenth") {
            flagged.push(n);
        }
        client.call("log_lesson", lesson(&n.to_string(), json!({})));
    }
    assert_eq!(flagged, [10]);
}

#[test]
fn fifty_sessions_are_kept_and_the_log_stays_short() {
    let desk = Desk::pacing("1000");
    for n in 0..55 {
        desk.hook("stop-hook", &json!({"session_id": format!("s{n}")}).to_string());
        assert!(desk.home.join("coaching.db-wal").metadata().map_or(0, |log| log.len()) < 200_000);
    }
    let sessions = desk.report(&["doctor"])["sessions"].take();
    assert_eq!(json!([sessions[0]["id"], sessions[49]["id"], sessions[50]]), json!(["s54", "s5", null]));
}

#[test]
fn neither_an_open_stdin_nor_a_held_lock_stops_a_hook() {
    let desk = Desk::pacing("0");
    for sent in ["", "{\"session_id\": \"a\"}"] {
        let mut child =
            desk.command(&["stop-hook"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(sent.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && !output.stdout.is_empty());
    }
    let holder = desk.database();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(desk.stops("a"), ".");
    assert!(!desk.hook("prompt-hook", "{}").is_null());
}

#[test]
fn a_devcoach_user_who_swaps_only_the_hook_keeps_their_pace() {
    let desk = Desk::from_devcoach();
    let before = super::import::contents(&desk);
    assert_eq!(desk.stops("aaa"), "...", "three of seven were counted already");
    assert!(desk.hook("prompt-hook", "{}")["hookSpecificOutput"].is_object());
    assert_eq!(desk.stops("aaaaaaaa"), "!......!");
    assert!(!desk.has_database());
    assert!(super::import::contents(&desk) == before);
}

#[test]
fn a_hook_takes_its_home_from_an_option() {
    let desk = Desk::new();
    for (hook, folder) in
        [("stop-hook --home ~/a", "user/a"), ("coach gemini-prompt-hook --home=b", "project/b")]
    {
        assert!(context(&desk.hook(hook, "{}")).contains("complete_onboarding"));
        assert!(desk.root.join(folder).join("hooks.json").is_file() && !desk.home.exists(), "{hook}");
    }
    assert!(desk.hook("stop-hook --home", "{}").is_object() && desk.home.exists());
}

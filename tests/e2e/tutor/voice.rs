#![cfg(target_os = "linux")]

use std::fs;

use super::*;

const ENGINES: [&str; 4] = ["spd-say", "espeak-ng", "espeak", "festival"];

/// A server that can find only the stand-in engines, and a shell.
fn speaking(sandbox: &Sandbox) -> Client {
    for program in ["bash", "cat", "sleep"] {
        let _ = std::os::unix::fs::symlink(which::which(program).unwrap(), sandbox.bin.join(program));
    }
    let mut command = server(sandbox);
    command.env("PATH", &sandbox.bin);
    let mut client = Client::legacy(command, json!({}));
    client.call("quick_config", json!({"mode": "drill"}));
    client
}

fn logging(sandbox: &Sandbox, engine: &str) {
    sandbox.stand_in(engine, &format!("echo \"{engine} $* $(cat)\" >> \"$HOME/said\""));
}

fn said(sandbox: &Sandbox) -> String {
    fs::read_to_string(sandbox.user_home.join("said")).unwrap_or_default()
}

fn say(client: &mut Client, phrase: &str) -> Value {
    client.call("quick_config", json!({"test_phrase": phrase}))
}

#[test]
fn the_best_engine_is_used_and_text_is_only_data() {
    for (best, engine) in ENGINES.into_iter().enumerate() {
        let sandbox = Sandbox::new();
        ENGINES[best..].iter().for_each(|engine| logging(&sandbox, engine));
        let mut client = speaking(&sandbox);
        say(&mut client, "--version $(echo run) hello");
        eventually(|| said(&sandbox).contains("hello"));
        let line = said(&sandbox);
        assert!(
            line.starts_with(&format!("{engine} ")) && line.contains(" version $(echo run) hello"),
            "{line}"
        );
    }
    assert_says(&say(&mut speaking(&Sandbox::new()), "hello"), "no speech engine");
}

#[test]
fn passages_are_spoken_in_order_and_never_overlap() {
    let sandbox = Sandbox::new();
    sandbox.stand_in("espeak", "cat >> \"$HOME/said\"; sleep 0.1; echo end >> \"$HOME/said\"");
    let mut client = speaking(&sandbox);
    for phrase in ["one", "two", "three"] {
        say(&mut client, phrase);
    }
    eventually(|| said(&sandbox).lines().count() == 6);
    assert_eq!(said(&sandbox), "one\nend\ntwo\nend\nthree\nend\n");
}

#[test]
fn silent_modes_are_silent_everywhere_and_output_is_never_spoken() {
    let sandbox = Sandbox::new();
    logging(&sandbox, "espeak");
    sandbox.write("project/file", "swordfish");
    let mut client = speaking(&sandbox);
    for mode in ["focus", "ride-along"] {
        client.call("quick_config", json!({"mode": mode, "test_phrase": "hush"}));
        run(&mut client, "true");
        client.call("get_user_stats", json!({"speak": true}));
        client.call("review_due_items", json!({}));
    }
    assert_eq!(said(&sandbox), "");
    client.call("quick_config", json!({"mode": "drill"}));
    run(&mut client, "cat file");
    eventually(|| said(&sandbox).contains("A question."));
    assert!(said(&sandbox).lines().count() == 1 && !said(&sandbox).contains("swordfish"));
}

#[test]
fn a_stuck_engine_is_ended_by_moving_on_by_time_and_by_exit() {
    let sandbox = Sandbox::new();
    sandbox.stand_in(
        "espeak",
        "read text; echo \"$text\" >> \"$HOME/said\"; sleep 500 & echo $! > \"$HOME/${text%% *}\"; wait",
    );
    let mut client = speaking(&sandbox);
    let speak = |client: &mut Client, phrase: &str| {
        say(client, phrase);
        let pid = sandbox.user_home.join(phrase);
        eventually(|| has_text(&pid));
        pid
    };
    let first = speak(&mut client, "first");
    say(&mut client, "stale");
    client.call("quick_config", json!({"voice_enabled": false}));
    eventually(|| !is_running(&first));
    client.call("quick_config", json!({"voice_enabled": true}));
    let (second, third) = (speak(&mut client, "b"), speak(&mut client, "c"));
    assert!(!is_running(&second) && !said(&sandbox).contains("stale"));
    client.close();
    eventually(|| !is_running(&third));
}

#[test]
fn espeak_ng_really_makes_sound() {
    if !crate::kit::needs_programs(["espeak-ng"]) {
        return;
    }
    let real = which::which("espeak-ng").unwrap();
    let sandbox = Sandbox::new();
    sandbox.stand_in(
        "espeak-ng",
        &format!("{} -w \"$HOME/out.wav\" \"$@\" && echo done > \"$HOME/said\"", real.display()),
    );
    let mut client = speaking(&sandbox);
    say(&mut client, "Wax on, wax off.");
    eventually(|| !said(&sandbox).is_empty());
    let sound = fs::read(sandbox.user_home.join("out.wav")).unwrap();
    assert!(sound.starts_with(b"RIFF") && sound.iter().filter(|byte| **byte != 0).count() > 10_000);
}

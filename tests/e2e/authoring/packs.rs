//! Installing packs, and consent to their setup commands.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use serde_json::json;

use super::{listed, pack_of};
use crate::support::{BINARY, Sandbox};

const WITH_SETUP: &str = "\
files: { prepare.sh: touch prepared }
steps: [{ id: one, topic: One, command: ls, setup: sh prepare.sh }]
";

/// Whether opening the track's first step ran its setup, and what the server said.
fn open(sandbox: &Sandbox) -> (bool, String) {
    let mut client = sandbox.mcp();
    client.call_raw("set_active_roadmap", json!({"category": "Skill Based", "roadmap_name": "Trial"}));
    let said = client.call_raw("get_next_roadmap_command", json!({"reset": true})).to_string();
    (sandbox.home.join("practice/trial/prepared").exists(), said)
}

#[test]
fn setup_is_shown_and_a_pipe_cannot_agree_to_it() {
    let sandbox = Sandbox::new();
    pack_of(&sandbox, WITH_SETUP);
    let ran = sandbox.pipe(&["pack", "add", "trial"], "yes\n");
    assert!(
        ran.stdout.contains("| sh prepare.sh") && ran.stdout.contains("| touch prepared"),
        "{}",
        ran.stdout
    );
    assert!(ran.code == 1 && ran.stderr.contains("--yes") && !sandbox.home.exists());
    let line = format!("'{BINARY}' pack add trial --yes");
    sandbox.mcp().call("run_teaching_command", json!({"command": line, "confirm_dangerous": true}));
    assert_eq!(listed(&sandbox, "Trial"), None);
    sandbox.run(&["pack", "add", "trial", "--yes"]).ok();
    assert!(open(&sandbox).0);
}

#[test]
fn a_human_agrees_or_declines_on_a_terminal() {
    for (reply, is_installed) in [("\r", false), ("yes\r", true)] {
        let sandbox = Sandbox::new();
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(BINARY);
        command.args(["pack", "add", pack_of(&sandbox, WITH_SETUP).to_str().unwrap()]);
        command.env("HOME", &sandbox.user_home);
        command.env("MIYAGI_HOME", &sandbox.home);
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut keys = pty.master.take_writer().unwrap();
        keys.write_all(reply.as_bytes()).unwrap();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut Vec::new());
        assert_eq!(child.wait().unwrap().success(), is_installed);
        assert_eq!(listed(&sandbox, "Trial").is_some(), is_installed);
    }
}

#[test]
fn consent_is_needed_again_only_when_the_commands_change() {
    let sandbox = Sandbox::new();
    pack_of(&sandbox, WITH_SETUP);
    sandbox.run(&["pack", "add", "trial", "--yes"]).ok();
    pack_of(&sandbox, &WITH_SETUP.replace("topic: One", "topic: First"));
    sandbox.run(&["pack", "add", "trial"]).ok();
    pack_of(&sandbox, &WITH_SETUP.replace("touch prepared", "touch other"));
    assert_eq!(sandbox.run(&["pack", "add", "trial"]).code, 1);

    let installed = sandbox.home.join("packs/trial/tracks/trial.yaml");
    fs::write(&installed, fs::read_to_string(&installed).unwrap().replace("sh prepare", "sh -e prepare"))
        .unwrap();
    let (has_run, said) = open(&sandbox);
    assert!(!has_run && said.contains("miyagi pack add"), "{said}");
    assert!(sandbox.run(&["pack", "list"]).ok().contains("need your consent"));
    sandbox.run(&["pack", "add", "../miyagi/packs/trial", "--yes"]).ok();
    assert!(open(&sandbox).0);
}

#[test]
fn a_pack_shadows_until_it_is_removed_and_a_broken_one_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "project/mine/tracks/a.yaml",
        "name: DevOps\ndescription: Mine.\nsteps: [{id: a, topic: t, command: ls}]",
    );
    assert!(sandbox.run(&["pack", "add", "mine"]).ok().contains("replaces the built-in DevOps"));
    sandbox.write("miyagi/packs/broken/tracks/a.yaml", "name: [");
    assert_eq!(listed(&sandbox, "DevOps").unwrap()["source"], "user");
    assert!(sandbox.run(&["list", "tracks"]).stderr.starts_with("packs/broken: The pack is skipped."));
    assert_eq!(sandbox.run(&["pack", "add", "../miyagi/packs/broken"]).code, 1);
    assert_eq!(sandbox.run(&["pack", "remove", "../packs"]).code, 1);
    sandbox.run(&["pack", "remove", "mine"]).ok();
    assert_eq!(listed(&sandbox, "DevOps").unwrap()["source"], "builtin");
    assert_eq!(sandbox.run(&["pack", "list", "--json"]).json().as_array().unwrap().len(), 1);
}

#[test]
fn a_removed_or_replaced_pack_is_set_aside_whole() {
    let sandbox = Sandbox::new();
    let other = pack_of(&sandbox, "steps: [{id: a, topic: t, command: ls}]");
    let only_copy =
        [("tracks/own.yaml", "name: ["), (".git/HEAD", "ref: refs/heads/main"), ("NOTES", "mine")];
    for (n, arguments) in [(1, ["pack", "remove", "trial"]), (2, ["pack", "add", other.to_str().unwrap()])] {
        for (path, text) in only_copy {
            sandbox.write(format!("miyagi/packs/trial/{path}"), text);
        }
        let (said, kept) =
            (sandbox.run(&arguments).ok(), sandbox.home.join(format!("packs/.earlier/{n}/trial")));
        assert!(said.contains(kept.to_str().unwrap()), "{said}");
        assert!(only_copy.iter().all(|(path, text)| fs::read_to_string(kept.join(path)).unwrap() == *text));
    }
    // Adding the same files again replaces nothing.
    assert!(!sandbox.run(&["pack", "add", "trial"]).ok().contains(".earlier"));
    assert_eq!(sandbox.run(&["pack", "list", "--json"]).json().as_array().unwrap().len(), 1);
}

#[test]
fn rendering_runs_nothing_and_follows_each_save() {
    let sandbox = Sandbox::new();
    pack_of(&sandbox, WITH_SETUP);
    let arguments = ["render", "--track", "trial", "--pack", "trial"];
    assert_eq!(sandbox.run(&[&arguments[..], &["--step", "2"]].concat()).code, 2);
    let mut watcher = sandbox.command(&arguments).arg("--watch").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("One")));
    pack_of(&sandbox, "colour: red\n");
    assert!(lines.any(|line| line.contains("unknown key `colour`")));
    pack_of(&sandbox, &WITH_SETUP.replace("One", "Saved again"));
    assert!(lines.any(|line| line.contains("Saved again")));
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert!(!sandbox.home.exists());
}

//! Running commands, practice folders and checkpoints, through the server.

mod checkpoints;
mod environment;
mod practice;
mod processes;
mod secrets;

use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::authoring::pack_of;
use crate::support::{Client, Sandbox};

/// A sandbox with the track Trial installed, and the path of its practice folder.
fn with_track(body: &str) -> (Sandbox, PathBuf) {
    let sandbox = Sandbox::new();
    pack_of(&sandbox, body);
    sandbox.run(&["pack", "add", "trial", "--yes"]).ok();
    let root = sandbox.home.join("practice/trial");
    (sandbox, root)
}

fn open(client: &mut Client, step: usize) -> Value {
    client.call(
        "set_active_roadmap",
        json!({"category": "Skill Based", "roadmap_name": "Trial", "step_index": step}),
    );
    client.call("get_next_roadmap_command", json!({}))
}

fn run(client: &mut Client, command: &str) -> Value {
    client.call("run_teaching_command", json!({"command": command}))
}

fn card(result: &Value) -> &str {
    result["card"].as_str().unwrap()
}

fn read(path: PathBuf) -> String {
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn is_alive(pid: &str) -> bool {
    let listed = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
    String::from_utf8_lossy(&listed.stdout).trim().starts_with(|state| state != 'Z')
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    })
}

/// Whether the kernel has Landlock. CI's must.
fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    // SAFETY: with no attributes and this flag, the call only reports a version.
    let can = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1_u32) } > 0;
    #[cfg(not(target_os = "linux"))]
    let can = false;
    crate::kit::needs("Landlock", can)
}

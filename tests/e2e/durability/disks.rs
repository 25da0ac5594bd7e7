use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::*;
use crate::support::{BINARY, finish};

/// No file may grow past `bytes`, so a write stops part of the way, as on a full disk.
fn with_room_for(sandbox: &Sandbox, arguments: &[&str], bytes: usize) -> Command {
    let (mut command, bytes) = (sandbox.command(arguments), bytes as libc::rlim_t);
    let limit = libc::rlimit { rlim_cur: bytes, rlim_max: bytes };
    // SAFETY: `setrlimit` is async-signal-safe, and `limit` is a copy.
    unsafe {
        command.pre_exec(move || match libc::setrlimit(libc::RLIMIT_FSIZE, &limit) {
            0 => Ok(()),
            _ => Err(std::io::Error::last_os_error()),
        })
    };
    command
}

#[test]
fn a_full_disk_saves_nothing_and_says_so() {
    let sandbox = used();
    let before = files(&sandbox);
    let mut client = Client::legacy(with_room_for(&sandbox, &["mcp"], before[0].len() + 40), json!({}));
    assert_unsaved(&mut client, "disk space");
    assert!(client.refused("add_topic", json!({ "topic": "sqlite" })).contains("disk"));
    assert_eq!((xp(&mut client), files(&sandbox)), (9, before));
    assert_eq!((run(&mut sandbox.mcp(), "echo unsaved"), xp(&mut client)), (3, 12));
}

#[test]
fn a_full_disk_fails_doctor_and_spoils_neither_a_backup_nor_a_restore() {
    let sandbox = used();
    sandbox.run(&["backup", "saved.zip"]).ok();
    let saved = || (fs::read(sandbox.project.join("saved.zip")).unwrap(), files(&sandbox));
    let before = saved();
    for arguments in [&["doctor"][..], &["backup", "saved.zip"], &["restore", "saved.zip"]] {
        let ran = finish(&mut with_room_for(&sandbox, arguments, 100), "");
        assert!(ran.code == 1 && (ran.stdout + &ran.stderr).contains("disk space"), "{arguments:?}");
        assert!(saved() == before);
    }
}

#[test]
fn a_full_disk_still_lets_the_coach_be_read_with_what_its_hooks_last_wrote() {
    for hooked in [false, true] {
        let sandbox = used();
        sandbox.run(&["coach", "knowledge-add", "sqlite"]).ok();
        if hooked {
            sandbox.pipe(&["stop-hook"], "{\"session_id\": \"mine\"}").ok();
            assert!(sandbox.home.join("coaching.db-wal").metadata().unwrap().len() > 0);
        }
        let read =
            |command| finish(&mut with_room_for(&sandbox, &["coach", command, "--json"], 0), "").stdout;
        assert!(read("profile").contains("sqlite"), "{hooked}");
        assert_eq!(read("doctor").contains("\"mine\""), hooked);
    }
}

#[test]
fn a_full_disk_leaves_notes_as_they_were() {
    let sandbox = used();
    let mut client = Client::legacy(with_room_for(&sandbox, &["mcp"], 100), json!({}));
    let mine = sandbox.write("project/mine.md", "Mine");
    for (path, append) in [("new.md", false), ("mine.md", true)] {
        let request = json!({ "output_path": path, "append": append });
        assert!(client.refused("export_roadmap_notes", request).contains("disk space"));
    }
    assert!(!sandbox.project.join("new.md").exists() && fs::read(mine).unwrap() == b"Mine");
}

/// Permissions do not bind root, so root hands the sandbox to another user, with a copy of the binary.
fn unprivileged(sandbox: &Sandbox) -> impl Fn(&[&str]) -> Command {
    const NOBODY: u32 = 65534;
    let (is_root, copy) = (sandbox.root.metadata().unwrap().uid() == 0, sandbox.bin.join("miyagi"));
    if is_root {
        assert!(Command::new("cp").arg(BINARY).arg(&copy).status().unwrap().success());
        for entry in walkdir::WalkDir::new(&sandbox.root) {
            std::os::unix::fs::lchown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
    }
    move |arguments| {
        let usual = sandbox.command(arguments);
        if !is_root {
            return usual;
        }
        let mut command = Command::new(&copy);
        command.env_clear().envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.args(arguments).current_dir(&sandbox.project).uid(NOBODY).gid(NOBODY);
        command
    }
}

#[test]
fn a_read_only_home_can_be_read_and_backed_up_but_saves_nothing() {
    let sandbox = used();
    sandbox.mcp().call("add_topic", json!({ "topic": "sqlite" }));
    let (before, miyagi) = (files(&sandbox), unprivileged(&sandbox));
    let chmod = |mode| Command::new("chmod").args(["-R", mode]).arg(&sandbox.home).status().unwrap();
    chmod("a-w");
    let mut client = Client::legacy(miyagi(&["mcp"]), json!({}));
    assert_unsaved(&mut client, "writable");
    assert!(client.refused("add_topic", json!({ "topic": "kafka" })).contains("writ"));
    assert!(client.read_text("devcoach://profile").contains("sqlite"));
    assert_eq!((xp(&mut client), files(&sandbox)), (9, before));
    assert_eq!(finish(&mut miyagi(&["doctor"]), "").code, 1);
    assert!(finish(&mut miyagi(&["backup", "saved.zip"]), "").ok().contains("9 XP, the coach's database"));
    chmod("u+w");
    assert_eq!(run(&mut client, "echo unsaved"), 3);
}

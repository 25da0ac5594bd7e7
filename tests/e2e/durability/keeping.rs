//! What a backup or a reset would otherwise cost.

use super::*;
use crate::support::copy_tree;

const BACKUPS: [&[&str]; 2] =
    [&["backup", "home.zip", "--json"], &["coach", "backup", "coach.zip", "--json"]];

fn teach(sandbox: &Sandbox, id: &str) {
    let lesson =
        json!({"id": id, "topic_id": "git", "categories": [], "title": id, "level": "mid", "summary": "s"});
    sandbox.mcp().call("log_lesson", lesson);
}

fn coached() -> Sandbox {
    let sandbox = used();
    teach(&sandbox, "a");
    sandbox.run(&["coach", "knowledge-add", "git"]).ok();
    sandbox.write("miyagi/learning-state.md", "One\n");
    sandbox.write("miyagi/roadmaps/mine.md", "Mine");
    sandbox
}

/// For the home's backup and the coach's, whether the one before was kept, whole.
fn keeps_earlier(sandbox: &Sandbox) -> [bool; 2] {
    BACKUPS.map(|command| {
        let before = fs::read(sandbox.project.join(command[command.len() - 2])).ok();
        let kept = sandbox.run(command).json()["kept"].take();
        kept.as_str().inspect(|kept| assert!(fs::read(sandbox.project.join(kept)).ok() == before)).is_some()
    })
}

#[test]
fn a_backup_drops_an_earlier_one_only_if_it_holds_all_of_it() {
    let sandbox = coached();
    assert_eq!(keeps_earlier(&sandbox), [false; 2]);
    run(&mut sandbox.mcp(), "echo more");
    teach(&sandbox, "b");
    sandbox.run(&["coach", "feedback", "a", "know"]).ok();
    sandbox.write("miyagi/learning-state.md", "One\nTwo\n");
    assert_eq!(keeps_earlier(&sandbox), [false; 2]);
    for loss in [&["coach", "delete", "b"], &["coach", "knowledge-remove", "git"]] {
        sandbox.run(loss).ok();
        assert_eq!(keeps_earlier(&sandbox), [true; 2], "{loss:?}");
    }
    sandbox.write("miyagi/learning-state.md", "Another and longer text\n");
    assert_eq!(keeps_earlier(&sandbox), [true; 2]);
    sandbox.write("miyagi/roadmaps/mine.md", "Ours");
    assert_eq!(keeps_earlier(&sandbox), [true, false]);
    fs::remove_dir_all(&sandbox.home).unwrap();
    run(&mut sandbox.mcp(), "echo anew");
    assert_eq!(keeps_earlier(&sandbox), [true; 2]);
}

#[test]
fn an_emptied_database_is_damage_and_replaces_no_backup() {
    let sandbox = coached();
    keeps_earlier(&sandbox);
    let saved = || ["home.zip", "coach.zip"].map(|name| fs::read(sandbox.project.join(name)).unwrap());
    let (before, database) = (saved(), sandbox.write("miyagi/coaching.db", ""));
    for command in
        [&["doctor"][..], &["coach", "profile"], &["coach", "group-add", "x"]].into_iter().chain(BACKUPS)
    {
        let ran = sandbox.run(command);
        assert!(ran.code == 1 && (ran.stdout + &ran.stderr).contains("empty"), "{command:?}");
    }
    assert!(saved() == before && fs::read(database).unwrap().is_empty());
    sandbox.run(&["restore", "home.zip"]).ok();
    sandbox.run(&["coach", "lesson", "a"]).ok();
}

#[test]
fn copies_of_replaced_files_are_neither_backed_up_nor_touched_by_a_restore() {
    let (sandbox, other) = (used(), Sandbox::new());
    let copy = sandbox.write("miyagi/kept/1/.env", "Mine");
    sandbox.run(&["backup", "home.zip"]).ok();
    sandbox.run(&["restore", "home.zip"]).ok();
    copy_tree(&sandbox.project, &other.project);
    other.run(&["restore", "home.zip"]).ok();
    assert!(fs::read(copy).unwrap() == b"Mine" && !other.home.join("kept").exists());
}

#[test]
fn a_reset_names_the_command_that_undoes_it_and_that_can_be_undone_too() {
    let sandbox = used();
    let mut client = sandbox.mcp();
    let ran = sandbox.run(&["config", "--reset", "--yes"]);
    let names = fs::read_dir(&sandbox.home).unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let kept = names.into_iter().find(|name| name.contains("before-reset")).unwrap();
    let said = ran.stdout + &ran.stderr;
    assert!(said.contains("miyagi restore") && said.contains(&kept), "{said}");
    assert_eq!((run(&mut client, "echo 4"), xp(&mut client)), (3, 3));
    let restored = sandbox.run(&["restore", &kept, "--json"]).json();
    assert_eq!((xp(&mut client), run(&mut client, "echo 4")), (9, 0));
    fs::remove_file(sandbox.home.join("profile.json")).unwrap();
    assert_eq!(xp(&mut client), 9);
    sandbox.run(&["restore", restored["kept"].as_str().unwrap()]).ok();
    assert_eq!(xp(&mut client), 3);
}

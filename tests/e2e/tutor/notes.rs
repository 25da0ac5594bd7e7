use std::fs;

use super::*;

const EXPORT: &str = "export_roadmap_notes";

#[test]
fn only_an_earlier_export_is_overwritten() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    client.call(EXPORT, json!({"output_path": "new/notes.md"}));
    run(&mut client, "echo later");
    client.call(EXPORT, json!({"output_path": "new/notes.md"}));
    let notes = fs::read_to_string(sandbox.project.join("new/notes.md")).unwrap();
    assert!(notes.contains("`echo later`") && notes.matches("# Progress notes").count() == 1);

    let mine = sandbox.write("project/README.md", "Mine\n");
    std::os::unix::fs::symlink(&mine, sandbox.project.join("link.md")).unwrap();
    client.call(EXPORT, json!({"output_path": "README.md", "append": true}));
    let appended = fs::read_to_string(&mine).unwrap();
    assert!(appended.starts_with("Mine\n") && appended.contains("# Progress notes"));
    for path in ["README.md", "link.md", "new"] {
        assert!(client.refused(EXPORT, json!({"output_path": path})).contains("another path, or append"));
    }
    assert_eq!(fs::read_to_string(&mine).unwrap(), appended);
}

#[test]
fn notes_never_go_where_they_would_be_run_or_would_damage_data() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    run(&mut client, "true");
    for path in [
        sandbox.write("user/.bashrc", "# mine\n"),
        sandbox.write("project/build", "#!/bin/sh\n"),
        sandbox.home.join("profile.json"),
    ] {
        let before = fs::read(&path).unwrap();
        client.refused(EXPORT, json!({"output_path": path, "append": true}));
        assert_eq!(fs::read(&path).unwrap(), before);
    }
    client.refused(EXPORT, json!({"output_path": "~/.zshenv"}));
    assert!(!sandbox.user_home.join(".zshenv").exists());
}

#[test]
fn the_session_scope_starts_with_the_process() {
    let sandbox = Sandbox::new();
    run(&mut start(&sandbox), "echo earlier");
    set_clock(&sandbox, "2027-03-01T10:00:00Z");
    let mut client = start(&sandbox);
    run(&mut client, "echo now");
    assert_eq!(client.call(EXPORT, json!({"scope": "SESSION"}))["commands"], 1);
    assert_eq!(client.call(EXPORT, json!({}))["commands"], 2);
}

#[test]
fn exporting_again_keeps_the_lines_that_the_user_added() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let path = sandbox.write("project/notes.md", "");
    let mut export = |line: &str| {
        run(&mut client, line);
        client.call(EXPORT, json!({"output_path": "notes.md"}));
        fs::read_to_string(&path).unwrap()
    };
    let edited =
        export("echo 1").replace("## Player\n", "## Player\nAsk about pipes\n\n  - and tee\n") + "Last\n";
    fs::write(&path, edited.replace('\n', "\r\n")).unwrap();
    for line in ["echo 2", "echo 3"] {
        let notes = export(line);
        assert!(
            notes.ends_with(" -->\n\nAsk about pipes\n\n  - and tee\n\nLast\n") && notes.contains(line),
            "{notes}"
        );
        assert_eq!(notes.matches("Written ").count(), 1);
    }
    let unlisted = "<!-- miyagi notes: the next export replaces this file -->\n# Progress notes\n\nMine\n";
    fs::write(&path, unlisted).unwrap();
    assert!(export("echo 4").ends_with(" -->\n\nMine\n"));
}

#[test]
fn a_line_that_the_user_shares_with_the_export_stays_among_their_own() {
    let sandbox = Sandbox::new();
    let (mut client, path) = (start(&sandbox), sandbox.project.join("notes.md"));
    run(&mut client, "echo 1");
    client.call(EXPORT, json!({"output_path": "notes.md"}));
    let notes = fs::read_to_string(&path).unwrap();
    let heading = notes.lines().rfind(|line| line.starts_with("## ")).unwrap();
    let mine = format!("Before\n{heading}\nAfter\n");
    fs::write(&path, notes.replacen("-->\n", &format!("-->\n{mine}"), 1)).unwrap();
    client.call(EXPORT, json!({"output_path": "notes.md"}));
    let notes = fs::read_to_string(&path).unwrap();
    assert!(notes.ends_with(&format!(" -->\n\n{mine}")), "{notes}");
}

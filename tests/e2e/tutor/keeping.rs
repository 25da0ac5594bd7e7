//! A line never silently costs a file. Every path here is inside the sandbox.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, SystemTime};

use super::*;

#[test]
fn a_line_that_would_lose_its_input_or_runs_a_script_that_deletes_is_held() {
    let sandbox = Sandbox::new();
    let files = [sandbox.write("project/f", "b\na\n"), sandbox.write("project/d/f", "b\na\n")];
    sandbox.write("project/clean.sh", "rm -rf ./d\n");
    let mut client = start(&sandbox);
    for (line, lesson) in [
        ("sed s/a/b/ f > f", "emptied for writing before it has been read"),
        ("cat f | sed s/a/b/ > f", "1 file (4 bytes): `f`"),
        ("sort f | tee f", "mv it over the original"),
        ("uniq f f", "emptied"),
        ("sed -n -i s/x/y/p f", "ends up empty"),
        ("bash clean.sh", "In `clean.sh`: It deletes"),
    ] {
        let held = run(&mut client, line);
        assert_eq!(held["executed"], false, "{line}");
        assert_says(&held, lesson);
    }
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == "b\na\n"));
}

#[test]
fn any_other_overwrite_runs_and_the_card_names_a_private_copy() {
    for (line, copy) in [
        ("echo hi > a.txt", "a.txt: one"),
        ("cp a.txt b.txt", "b.txt: two"),
        ("mv *.txt", "b.txt: two"),
        ("sed -i s/one/1/ *.txt", "a.txt: one"),
        ("rm b.txt", "b.txt: two"),
        ("rewriter a.txt b.txt", "b.txt: two"),
        ("cp a.txt b.txt; false", "b.txt: two"),
        ("(sleep 30; echo hi > a.txt) &", "a.txt: one"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("project/a.txt", "one");
        sandbox.write("project/b.txt", "two");
        sandbox.stand_in("rewriter", "echo new > \"$2\"");
        let ran = run(&mut start(&sandbox), line);
        assert_eq!((&ran["executed"], kept(&sandbox)), (&json!(true), vec![copy.to_owned()]), "{line}");
        let place = card(&ran).split_once("before this line: `").unwrap().1.split('`').next().unwrap();
        let place = std::path::Path::new(place);
        assert!(copy.ends_with(&fs::read_to_string(place).unwrap()));
        assert!(
            place.ancestors().take(3).all(|path| path.metadata().unwrap().permissions().mode() & 0o077 == 0)
        );
    }
}

#[test]
fn nothing_is_kept_or_said_when_nothing_was_lost() {
    let sandbox = Sandbox::new();
    sandbox.write("project/a", "one");
    let mut client = start(&sandbox);
    for line in ["echo x > new", "echo x >> a", "sed -i s/q/r/ a", "cp a b", "cp a b", "mv b c", "chmod +x a"]
    {
        assert!(!card(&run(&mut client, line)).contains("kept**"), "{line}");
    }
    next(&mut client);
    assert!(!card(&run(&mut client, "echo x > jobs.txt")).contains("kept**"));
    assert_eq!(sandbox.home.join("kept").read_dir().unwrap().count(), 0);
}

#[test]
fn a_line_is_held_when_no_copy_can_be_made() {
    let sandbox = Sandbox::new();
    let file = sandbox.write("project/a", "one");
    sandbox.write("miyagi/kept", "in the way");
    let held = run(&mut start(&sandbox), "echo x > a");
    assert_says(&held, "no copy of that could be kept");
    assert_eq!((&held["executed"], fs::read_to_string(&file).unwrap()), (&json!(false), "one".into()));

    let mut asking = Client::modern(server(&sandbox), json!({"elicitation": {}}))
        .answering(|_| json!({"action": "accept", "content": {"confirm": "RUN"}}));
    assert_eq!(run(&mut asking, "echo x > a")["confirmed_by"], "human");
}

#[test]
fn old_copies_and_those_past_the_size_limit_make_way() {
    let sandbox = Sandbox::new();
    sandbox.write("project/a", "one");
    let make = |name: &str, days: u64, bytes: u64| {
        let file = sandbox.write(format!("miyagi/kept/{name}/file"), "");
        fs::File::create(&file).unwrap().set_len(bytes).unwrap();
        let made = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        fs::File::open(file.parent().unwrap()).unwrap().set_modified(made).unwrap();
        file
    };
    let mut client = start(&sandbox);
    let files = [make("recent", 1, 600 << 20), make("old", 31, 1)];
    run(&mut client, "echo two > a");
    assert_eq!(files.each_ref().map(|file| file.exists()), [true, false]);
    let large = make("large", 2, 600 << 20);
    run(&mut client, "echo three > a");
    assert_eq!([files[0].exists(), large.exists()], [true, false]);
}

#[test]
fn losses_are_shown_when_git_is_only_on_the_login_shells_path() {
    let sandbox = Sandbox::new();
    sandbox.write("project/new", "mine");
    let git = which::which("git").unwrap();
    assert!(
        Command::new(&git).args(["init", "-q"]).current_dir(&sandbox.project).status().unwrap().success()
    );
    sandbox.write("user/.bash_profile", format!("PATH={}:$PATH", git.parent().unwrap().display()));
    let mut command = server(&sandbox);
    command.env("PATH", &sandbox.bin).env("SHELL", which::which("bash").unwrap());
    assert_says(&run(&mut Client::legacy(command, json!({})), "git clean -f"), "1 untracked file (4 bytes)");
}

#[test]
fn the_flag_does_not_count_once_a_glob_may_match_hidden_files() {
    let sandbox = Sandbox::new();
    let [_, hidden] = ["project/junk/shown", "project/junk/.hidden"].map(|path| sandbox.write(path, "mine"));
    let mut client = start(&sandbox);
    run(&mut client, "shopt -s dotglob");
    run(&mut client, "rm -r junk/*");
    let flagged =
        client.call("run_teaching_command", json!({"command": "rm -r junk/*", "confirm_dangerous": true}));
    assert!(flagged["executed"] == false && hidden.exists(), "{flagged}");
}

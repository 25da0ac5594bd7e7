//! What is noted of a failure, and what `why` makes of it.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::{Desk, SECRET, noted, stored};
use crate::support::finish;

#[test]
fn the_cause_comes_from_the_disk_and_its_drill_is_brought_forward() {
    let desk = Desk::new();
    desk.0.write("project/run.sh", "#!/bin/sh\n");
    desk.fail("./run.sh", 126);
    let due = || {
        desk.run(&["skills", "--json"])
            .json()
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["is_due"] == true)
            .map(|it| it["id"].clone())
            .collect::<Vec<_>>()
    };
    assert!(due().is_empty());
    insta::assert_snapshot!(desk.0.mask(&desk.run(&["why"]).ok()));
    let why = desk.why();
    assert!(due().contains(&why["skills"][0]["id"]), "{why}");
}

#[test]
fn the_line_is_never_run_and_the_text_is_asked_for() {
    let desk = Desk::new();
    desk.0.stand_in("deploy", "touch ~/ran");
    desk.fail("deploy $(deploy)", 1);
    assert!(desk.run(&["why"]).ok().contains("needs the error text"));
    let why = desk.pipe(&["why", "--json"], "deploy: write error: No space left on device\n").json();
    assert_eq!((&why["text_from"], &why["diagnosis"]["matched"]), (&json!("given"), &json!(true)));
    assert!(!desk.0.user_home.join("ran").exists() && !stored(&desk.0).contains("No space"));
}

#[test]
fn a_failure_belongs_to_its_shell_and_is_judged_where_it_ran() {
    let desk = Desk::new();
    desk.0.write("project/notes.txt", "a\n");
    desk.fail("cat ntoes.txt", 1);
    desk.fail("grep b notes.txt", 1);
    let why = finish(desk.command(&["why", "--json"]).current_dir(&desk.0.user_home), "").json();
    assert_eq!(why["answered_since"], "grep b notes.txt");
    assert!(why["diagnosis"]["ladder"].to_string().contains("notes.txt"), "{why}");
    let elsewhere = finish(desk.command(&["why"]).env("MIYAGI_SESSION", "bash-2-b"), "").ok();
    assert!(elsewhere.contains("No failure has been noted"), "{elsewhere}");
    let piped = desk
        .pipe(&["why", "--json"], "mkdir: cannot create directory 'a/b': No such file or directory")
        .json();
    assert!(piped["minutes_ago"].is_null(), "another program's error is not this line's: {piped}");
}

#[test]
fn without_the_hook_it_says_how_to_get_it_and_still_reads_a_paste() {
    let desk = Desk::new();
    let ran = desk.0.run(&["why"]);
    assert!(ran.code == 1 && ran.stderr.contains("miyagi setup bash"), "{}", ran.stderr);
    assert_eq!(
        desk.0.pipe(&["why", "--json"], "bash: gti: command not found").json()["diagnosis"]["matched"],
        true
    );
    assert_eq!(desk.run(&["init", "csh"]).code, 2);
}

#[test]
fn a_slip_is_remarked_on_at_most_once_a_day() {
    let desk = Desk::new();
    let remarks = |times| (0..times).filter(|_| !desk.fail("gti status", 127).is_empty()).count();
    assert_eq!([remarks(2), remarks(1), remarks(4)], [0, 1, 0]);
    desk.set_day(2);
    assert_eq!(remarks(4), 1);
    desk.set_day(3);
    assert!((0..4).all(|_| desk.fail("make test", 2).is_empty()), "a failure with no known cause is no slip");
}

#[test]
fn no_secret_reaches_the_disk() {
    let desk = Desk::new();
    for (line, code) in [
        ("ACME=SECRET deploy", 1),
        ("curl -H 'Authorization: Bearer SECRET' example.com", 6),
        ("set -gx acme SECRET; deploy", 1),
        ("exprot acme=SECRET", 127),
        ("mysq -u root -pSECRET", 127),
        (" echo SECRET", 1),
        ("SECRET42", 127),
        ("SECRET!", 127),
    ] {
        desk.fail(&line.replace("SECRET", SECRET), code);
        assert!(!desk.run(&["why"]).ok().contains(SECRET) && !stored(&desk.0).contains(SECRET), "{line}");
    }
    assert_eq!(noted(&desk.0).len(), 5);
    let mode = |path| desk.0.home.join(path).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["", "work", "work/failures.json"].map(mode), [0o700, 0o700, 0o600]);
    for word in ["python3", "Get-ChildItme", "cd..", "./deploy2.sh", "cd/plots", "Build.sh"] {
        desk.fail(word, 127);
        assert_eq!(desk.why()["diagnosis"]["command"], word);
    }
}

#[test]
fn the_record_is_bounded_and_survives_damage() {
    let desk = Desk::new();
    let file = desk.0.write("miyagi/work/failures.json", b"{\"all\": [\xFF");
    desk.fail("deploy old", 1);
    desk.fail(&"deploy ".repeat(300), 1);
    assert_eq!(noted(&desk.0), ["deploy old 1"]);
    let mut record: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    record["all"] = json!(vec![&record["all"][0]; 200]);
    fs::write(&file, record.to_string()).unwrap();
    desk.fail("deploy new", 1);
    assert_eq!((noted(&desk.0).len(), noted(&desk.0).pop().unwrap()), (200, "deploy new 1".into()));
    desk.set_day(32);
    desk.fail("deploy late", 1);
    assert_eq!(noted(&desk.0), ["deploy late 1"]);
}

#[test]
fn one_command_pauses_and_one_erases() {
    let desk = Desk::new();
    let note = |line: &str| {
        desk.fail(line, 1);
        desk.pipe(&["tool-hook"], &json!({"tool_input": {"command": line}}).to_string()).ok();
    };
    note("deploy first");
    desk.run(&["work", "pause"]).ok();
    note("deploy unseen");
    assert!(desk.run(&["why"]).ok().contains("paused") && !stored(&desk.0).contains("unseen"));
    desk.run(&["work", "resume"]).ok();
    note("deploy second");
    let status = desk.run(&["work", "--json"]).json();
    assert_eq!([&status["failures"], &status["agent_commands"]], [2, 2]);
    desk.run(&["config", "--level", "Mid"]).ok();
    desk.run(&["backup", "all.zip"]).ok();
    let backup = zip::ZipArchive::new(fs::File::open(desk.0.project.join("all.zip")).unwrap()).unwrap();
    assert!(!format!("{backup:?}").contains("failures.json"));
    desk.run(&["work", "erase"]).ok();
    assert!(!stored(&desk.0).contains("deploy") && desk.why()["diagnosis"].is_null());
}

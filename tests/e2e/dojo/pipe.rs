//! The dojo driven by a script.

use super::*;

#[test]
fn a_script_plays_a_track_with_here_documents_in_plain_text() {
    let (mat, track) = (Mat::new(), "Shell Scripting");
    let shown = mat.pipe(&["dojo", track], &mat.solutions(track).join("\n")).ok();
    assert_says(&shown, "Shell Scripting is complete");
    assert!(["\x1b", "```", "**"].iter().all(|mark| !shown.contains(mark)), "{shown}");
}

#[test]
fn nothing_on_a_pipe_confirms() {
    let mat = Mat::new();
    let shown = mat.script(&format!("{DESTRUCTIVE}\nRUN\n{CATASTROPHIC}\nvim notes\n"));
    for phrase in ["nothing on a pipe counts", "Exit 127", "Blocked", "needs a terminal"] {
        assert_says(&shown, phrase);
    }
    assert_eq!(mat.runs(), 0);
}

#[test]
fn no_question_and_no_command_takes_the_next_line() {
    let mat = Mat::new();
    mat.run(&["config", "--mode", "drill", "--voice", "off"]).ok();
    let shown = mat.script(
        "pwd\necho a$((1))\n:quiz\necho a$((2))\nwc -l\necho a$((3))\n:review\necho a$((4))\n:lesson ls",
    );
    assert_eq!(shown.lines().filter(|line| ["a1", "a2", "a3", "a4"].contains(line)).count(), 4, "{shown}");
    assert!(shown.contains("──▶") && !shown.contains("flowchart"), "{shown}");
    assert_eq!(mat.stats()["lifetime"]["quizzes"], 0);
    mat.script(":quiz ls\n:answer a\n");
    assert_eq!(mat.stats()["lifetime"]["quizzes"], 1);
}

#[test]
fn a_script_saved_on_windows_reads_the_same() {
    let mat = Mat::new();
    mat.script("\u{FEFF}pwd\r\n\r\n# a comment\r\nls \\\r\n  .\r\n");
    assert_eq!((mat.step(), &mat.stats()["lifetime"]["commands"]), (3, &json!(2)));
}

#[test]
fn so_does_one_whose_lines_end_in_a_lone_return() {
    let mat = Mat::new();
    mat.script("# a comment\rpwd\rcat > note <<EOF\ra\r\rb\r\nEOF\rls\r");
    assert_eq!(mat.step(), 3);
    assert_eq!(fs::read_to_string(mat.folder().join("note")).unwrap(), "a\n\nb\n");
}

#[test]
fn a_script_in_utf16_runs_as_a_plain_one() {
    let sandbox = crate::support::Sandbox::new();
    let bytes: Vec<u8> = "\u{FEFF}echo $((6 * 7))\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let script = std::fs::File::open(sandbox.write("script.txt", bytes)).unwrap();
    let output = sandbox.command(&["dojo"]).stdin(script).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("\n42\n"));
}

#[test]
fn a_step_that_is_no_challenge_says_that_it_has_no_hints() {
    assert_says(&Mat::new().run(&["verify", "--hint"]).ok(), "it has no hints");
}

#[test]
fn a_track_with_no_checkpoints_is_completed_and_played_again_to_its_end() {
    let mat = Mat::new();
    mat.write("miyagi/roadmaps/mine.json", r#"{"name": "Mine", "steps": ["pwd", "ls"]}"#);
    assert_says(&mat.pipe(&["dojo", "Mine"], "true\n").ok(), "it waits for `pwd`");
    for _ in 0..2 {
        mat.run(&["verify"]).ok();
    }
    assert_says(&mat.script(""), "Mine is complete");
    let again = mat.pipe(&["dojo", "--step", "1"], "pwd\n").ok();
    assert!(says(&again, "step 2 of 2") && !says(&again, "complete"), "{again}");
}

#[test]
fn why_speaks_of_the_last_command() {
    let mat = Mat::new();
    let failed = "Why `cat nothing` failed";
    assert_says(&mat.script(":step 5\ncat nothing\nwhy\n:why\n"), failed);
    let later = mat.script("cat nothing\nls shed\n:why\n");
    assert!(!says(&later, failed) && says(&later, "printed `tools.txt`"), "{later}");
}

#[test]
fn the_body_of_an_unfinished_command_is_never_run() {
    let mat = Mat::new();
    assert_says(&mat.script("cat <<EOF\ntouch stray\n"), "Not run");
    let long = format!("cat <<EOF\n{}touch stray\nEOF\n", format!("{}\n", "x".repeat(9999)).repeat(9));
    let refused = mat.pipe(&["dojo"], &long);
    assert_eq!(refused.code, 1);
    assert_says(&refused.stderr, "64 KiB");
    assert!(!mat.folder().join("stray").exists());
    assert_says(&mat.script(&format!("echo {}\npwd\n", "x".repeat(200_000))), "Step 1 is done");
}

#[test]
fn only_the_project_verb_leaves_practice() {
    let mat = Mat::new();
    mat.script(":project\ntouch mine\n:step\ntouch exercise\n");
    assert!(mat.project.join("mine").exists() && mat.folder().join("exercise").exists());
}

#[test]
fn an_unknown_track_or_step_is_wrong_usage() {
    let mat = Mat::new();
    let unknown = mat.run(&["dojo", "Git Rescew"]);
    assert_eq!((unknown.code, mat.run(&["dojo", "--step", "999"]).code), (2, 2));
    assert_says(&unknown.stderr, "Git Rescue");
}

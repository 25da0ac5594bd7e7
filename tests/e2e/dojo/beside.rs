//! `verify`, `review`, `notes` and `config`.

use std::process::Stdio;

use super::*;

#[test]
fn verify_alone_leads_a_learner_through_a_track() {
    let mat = Mat::new();
    assert_says(&mat.run(&["verify"]).ok(), "step 1 of");
    assert_says(&mat.run(&["verify"]).ok(), "step 2 of");
    let listing = Command::new("ls").current_dir(mat.folder()).output().unwrap().stdout;
    let piped = mat.pipe(&["verify"], &String::from_utf8(listing).unwrap());
    assert_eq!((piped.code, mat.run(&["verify", "pwd"]).code), (1, 1));
    assert_says(&piped.stdout, "miyagi verify 'LINE'");
    let shown = mat.run(&["verify", "ls"]).ok();
    assert_says(&shown, "step 3 of");
    assert_says(&shown, &format!("cd {}", mat.folder().display()));
}

#[test]
fn verify_counts_the_learners_own_directory_and_waits_for_no_input() {
    let mat = Mat::new();
    mat.run(&["dojo", "--step", "6"]).ok();
    let verify_in = |folder: PathBuf| {
        let mut command = mat.command(&["verify", "--json"]);
        let mut child =
            command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let _held_open = child.stdin.take();
        let output = child.wait_with_output().unwrap();
        (
            output.status.code(),
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["step"]["step_index"].take(),
        )
    };
    assert_eq!(verify_in(mat.folder()), (Some(1), json!(6)));
    assert_eq!(verify_in(mat.folder().join("plots/north")), (Some(0), json!(7)));
}

#[test]
fn review_grades_piped_answers_and_leaves_the_rest_due() {
    let mat = Mat::new();
    mat.script("pwd\nls\n");
    mat.at("2027-03-20T09:00:00Z");
    let due = || mat.run(&["review", "--json"]).json()["counts"]["dueCommand"].as_u64().unwrap();
    let before = due();
    assert_says(&mat.run(&["review"]).ok(), "Nothing was answered");
    assert_says(&mat.pipe(&["review"], "touch stray\n").ok(), "0 of 1 right");
    assert_eq!(due(), before - 1);
    assert!(!mat.project.join("stray").exists() && !mat.folder().join("stray").exists());
}

#[test]
fn notes_replace_only_their_own_export() {
    let mat = Mat::new();
    mat.script("pwd\n");
    assert_eq!(mat.run(&["notes", "--json"]).json()["commands"], 1);
    assert!(fs::read_to_string(mat.project.join("ROADMAP_PROGRESS.md")).unwrap().contains("`pwd`"));
    let mine = mat.write("project/mine.md", "mine");
    assert_eq!(mat.run(&["notes", "mine.md"]).code, 1);
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
}

#[test]
fn config_sets_what_a_client_then_reads() {
    let mat = Mat::new();
    mat.run(&["config", "--level", "senior", "--mode", "quiet", "--track", "rescue", "--wpm", "200"]).ok();
    for wrong in [["--mode", "loud"], ["--wpm", "9"], ["--track", "Knitting"]] {
        assert_eq!(mat.run(&["config", wrong[0], wrong[1]]).code, 2);
    }
    let read = mat.mcp().call("quick_config", json!({}));
    assert_eq!(
        json!([read["skill_level"], read["mode"], read["roadmap"]["name"], read["words_per_minute"]]),
        json!(["Senior", "focus", "Git Rescue", 200])
    );
}

#[test]
fn a_reset_asks_first() {
    let mat = Mat::new();
    let at_terminal = |reply: &str| {
        let mut terminal = Terminal::start(&mat.command(&["config", "--reset"]));
        terminal.opening();
        terminal.send(reply);
        terminal.finish();
        mat.step()
    };
    mat.script("pwd\nls\n");
    assert_eq!(mat.pipe(&["config", "--reset"], "yes\n").code, 2);
    assert_eq!((at_terminal("\r"), at_terminal("yes\r")), (3, 1));
    mat.script("pwd\nls\n");
    assert_eq!(mat.run(&["config", "--reset", "--yes", "--json"]).json()["roadmap"]["step_index"], 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_test_phrase_is_heard_out_and_the_dojo_falls_silent_on_leaving() {
    let mat = Mat::new();
    mat.stand_in("spd-say", "sleep 0.2; echo \"$* $(cat)\" > \"$HOME/said\"");
    mat.run(&["config", "--mode", "drill", "--say", "hello there"]).ok();
    assert_says(&fs::read_to_string(mat.user_home.join("said")).unwrap(), "hello there");

    mat.stand_in(
        "spd-say",
        "case $1 in -C|-S|--cancel|--stop) exit;; esac; echo $$ > \"$HOME/pid\"; exec sleep 600",
    );
    let pid = || fs::read_to_string(mat.user_home.join("pid")).unwrap_or_default().trim().to_owned();
    let mut dojo = mat.dojo(1);
    dojo.until(|_| !pid().is_empty());
    dojo.send("\x04");
    dojo.finish();
    assert!(has_ended(&pid()));
}

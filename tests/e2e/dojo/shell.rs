//! The dojo's one shell.

use super::*;

#[test]
fn what_a_line_sets_lasts_to_the_next_step_and_not_past_a_reset() {
    let mat = Mat::new();
    let shown = mat.script("x=5; alias say='echo said'\npwd\nfalse\nsay $? $x\n!!\n:reset\necho \"[$x]\"\n");
    for phrase in ["step 2 of", "said 1 5", "said 0 5", "[]"] {
        assert_says(&shown, phrase);
    }
}

#[test]
fn exit_ends_the_shell_and_not_the_dojo() {
    let shown = Mat::new().script("cd shed\nexit\nbasename \"$PWD\"\n");
    assert_says(&shown, "The shell ended");
    assert!(shown.lines().any(|line| line == "shed"), "{shown}");
}

#[test]
fn no_alias_function_variable_or_recall_gets_past_the_screen() {
    let mat = Mat::new();
    let lines = [
        "alias tidy='terraform destroy'",
        "tidy -auto-approve",
        "!!",
        "verb=destroy",
        "terraform $verb -auto-approve",
        "go() { terraform \"$@\"; }",
        "go destroy -auto-approve",
    ];
    let shown = mat.script(&lines.join("\n"));
    assert_eq!((shown.matches("Not run").count(), mat.runs()), (4, 0), "{shown}");
}

#[test]
fn a_line_from_a_history_file_is_recalled_at_once() {
    let shown = Mat::new().script("echo 'expr 6000 + 42' > lines\nhistory -r lines\n!expr\n");
    assert_says(&shown, "6042");
}

#[test]
fn a_job_can_be_paused_and_brought_back() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    dojo.send("cat\r");
    dojo.until_shown("waits for you to type");
    dojo.send("one\r");
    dojo.until(|it| it.screen().contents().contains("one\none"));
    // The first line may have been echoed by both terminals. The second shows that `cat` has begun.
    dojo.send("two\r");
    dojo.until(|it| it.screen().contents().matches("\ntwo").count() == 2);
    assert_says(&dojo.press("\x1a"), "Paused");
    assert_says(&dojo.enter("jobs"), "Stopped");
    assert_says(&dojo.enter("kill %1; history"), "2 jobs");
}

#[test]
fn a_step_that_is_judged_by_output_still_has_a_terminal() {
    let mat = Mat::new();
    let shown = mat.dojo(2).enter("ls");
    assert_says(&shown, "Checkpoint passed");
    assert!(shown.lines().any(|line| line.contains("inbox") && line.contains("welcome.txt")), "{shown}");
}

#[test]
fn an_editor_is_announced_and_nano_starts_cleanly() {
    if !crate::kit::needs("nano", which::which("nano").is_ok()) {
        return;
    }
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    dojo.send("git init -q; touch a; git add a; GIT_EDITOR=nano git commit\r");
    dojo.until_shown("Ctrl-X leaves");
    dojo.send("F");
    dojo.until_shown("COMMIT_EDITMSG");
    dojo.send("irst\x0f\r\x18");
    dojo.until_shown("(HEAD -> main) First");
    assert!(!dojo.screen().contents().contains("denied"));
}

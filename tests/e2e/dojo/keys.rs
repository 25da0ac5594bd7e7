//! The terminal itself: editing, signals, sizes and programs that take it over.

use std::os::unix::fs::PermissionsExt;

use super::*;

const UP: &str = "\x1b[A";

#[test]
fn output_appears_as_it_comes_and_ctrl_c_stops_only_the_command() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    dojo.send("echo early$((1 + 1)); while [ $SECONDS -lt 100 ]; do :; done\r");
    dojo.until_shown("early2");
    assert_says(&dojo.press("\x03"), "Stopped");
    dojo.press("touch half-typed\x03");
    assert_says(&dojo.enter("echo still$((1 + 1)); ls"), "still2");
    assert!(!mat.folder().join("half-typed").exists());
    dojo.send("\x04");
    assert!(dojo.finish().0.success());
}

#[test]
fn a_signal_restores_the_terminal_and_ends_the_command() {
    let mat = Mat::new();
    let mut at_prompt = mat.dojo(5);
    at_prompt.signal(libc::SIGTERM);
    assert!(!at_prompt.finish().0.success());

    let mut busy = mat.dojo(5);
    busy.send("echo $$ > pid; printf '\\033[?1049h%s' in$((1 + 1)); sleep 600\r");
    busy.until_shown("in2");
    busy.signal(libc::SIGHUP);
    busy.finish();
    assert!(has_ended(&fs::read_to_string(mat.folder().join("pid")).unwrap()));
}

#[test]
fn an_interactive_program_has_the_terminal_and_sees_a_resize() {
    let mat = Mat::new();
    mat.stand_in(
        "vim",
        "[ -t 0 ] && [ -t 1 ] && [ -t 2 ] && echo editing; read -r keys; echo \"got $keys\"; stty size",
    );
    let mut dojo = mat.dojo(5);
    dojo.send("vim jobs.txt\r");
    dojo.until_shown("editing");
    dojo.resize(50);
    dojo.send("w");
    dojo.until(|dojo| dojo.typed() == "w");
    assert_says(&dojo.enter("q"), "got wq 900 50");
}

#[test]
fn cards_follow_a_resize() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    let widest = |card: String| {
        card.lines()
            .filter(|line| !line.contains("/practice/"))
            .map(|line| line.chars().count())
            .max()
            .unwrap()
    };
    assert!((60..=80).contains(&widest(dojo.enter(":step"))));
    dojo.resize(40);
    // The prompt is drawn again after a resize, which looks like the end of a card. Wait for real output.
    dojo.send("echo $((6000 + 42))\r");
    dojo.until(|it| it.screen().contents().contains("6042") && it.is_at_prompt());
    let card = dojo.enter(":step");
    assert!((30..=40).contains(&widest(card.clone())), "{card}");
}

fn edits(mat: &Mat, mut dojo: Terminal) {
    dojo.opening();
    dojo.enter("cd plots");
    assert_says(&dojo.enter("cat nor\tb\t"), "Beans along the fence");
    assert_says(&dojo.enter(UP), "Beans along the fence");
    assert_says(&dojo.enter("echo a$((1 + 1))x\x7f"), "a2 ");
    for line in ["cat > note <<EOF", "it's", "\ttabbed", "EOF"] {
        dojo.enter(line);
    }
    assert_eq!(fs::read_to_string(mat.folder().join("plots/note")).unwrap(), "it's\n\ttabbed\n");
    dojo.send("\x04");
    assert!(dojo.finish().0.success());
}

#[test]
fn lines_are_edited_completed_recalled_and_continued() {
    let mat = Mat::new();
    edits(&mat, Terminal::start(&mat.at_step(5)));
}

#[test]
fn so_they_are_in_a_terminal_with_no_size_that_never_answers() {
    let mat = Mat::new();
    let mut dojo = Terminal::sized(&mat.at_step(5), 0, 0);
    dojo.answers_queries = false;
    edits(&mat, dojo);
}

#[test]
fn history_outlasts_the_dojo_in_private_and_without_secrets() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    dojo.enter("export API_TOKEN=hunter2hunter2");
    dojo.enter("echo kept$((1 + 1))");
    drop(dojo);
    let file = mat.home.join("dojo-lines.jsonl");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!fs::read_to_string(file).unwrap().contains("hunter2"));
    assert_says(&mat.dojo(5).enter(UP), "kept2");
}

#[test]
fn colour_is_left_out_on_request_and_every_escape_on_a_dumb_terminal() {
    let printed = |name: &str, value: &str| {
        let mat = Mat::new();
        let mut dojo = Terminal::start(mat.at_step(3).env(name, value));
        dojo.opening();
        dojo.enter("cat welcome.txt");
        String::from_utf8_lossy(&dojo.raw).into_owned()
    };
    let colour = regex::Regex::new(r"\x1b\[(\d+;)*[349]\d(;\d+)*m").unwrap();
    assert!(colour.is_match(&printed("NO_COLOR", "")));
    assert!(!colour.is_match(&printed("NO_COLOR", "1")));
    assert!(!printed("TERM", "dumb").contains('\x1b'));
}

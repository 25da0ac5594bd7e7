//! Locks what each terminal template draws at 80 columns.

use super::*;

/// Whether a path has a line to itself depends on the length of the sandbox's, so it is always joined
/// to the words that introduce it.
fn lock(mat: &Mat, name: &str, text: &str) {
    let text = mat.mask(text).replace(":\n/sandbox", ": /sandbox").replace(" in\n/sandbox", " in /sandbox");
    insta::with_settings!({snapshot_path => "../../snapshots/terminal", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

/// The screen after each line, which must fit 24 rows.
#[track_caller]
fn play(dojo: &mut Terminal, lines: &[&str]) -> String {
    for line in lines {
        let shown = dojo.enter(line);
        assert!(shown.lines().count() <= 24 || line.starts_with(":lesson"), "{shown}");
    }
    dojo.opening()
}

fn once(mat: &Mat, arguments: &[&str]) -> String {
    let mut terminal = Terminal::start(&mat.command(arguments));
    if arguments.is_empty() && mat.home.join("profile.json").exists() {
        terminal.until_shown("Start it?");
        let offered = terminal.screen().contents();
        terminal.send("n\r");
        assert!(terminal.finish().0.success());
        return format!("$ miyagi\n{offered}\n\n");
    }
    format!("$ miyagi {}\n{}\n", arguments.join(" "), terminal.finish().1)
}

#[test]
fn first_steps() {
    let mat = Mat::new();
    let mut dojo = Terminal::start(&mat.command(&["dojo"]));
    dojo.opening();
    let lines = [
        "",
        "",
        "pwd",
        ":explain",
        ":explain step",
        ":help",
        ":hint",
        ":step 5",
        "cat shed/tools.txt",
        ":why",
        ":hint",
        ":hint",
        ":hint",
    ];
    play(&mut dojo, &lines);
    let shown = play(&mut dojo, &["cat shed/.padlock", ":tracks", ":hnit"]);
    dojo.send(":quit\r");
    lock(&mat, "first-steps", &format!("{shown}{}", dojo.finish().1));
}

#[test]
fn trouble() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(8);
    let lines = [
        "grep -q zebra jobs.txt",
        CATASTROPHIC,
        ":why",
        "rm -r scratch",
        "",
        "echo 'open",
        "quote'",
        "kept=no",
        "cd /usr",
        ":step 99",
        ":reset",
    ];
    // How a program words its errors differs between systems.
    mat.stand_in("cp", "echo \"cp: cannot stat 'jobs.text': No such file or directory\" >&2; exit 1");
    play(&mut dojo, &["cp jobs.text copy.txt", ":why"]);
    lock(&mat, "trouble", &play(&mut dojo, &lines));
}

#[test]
fn lessons_and_questions() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(3);
    let lines =
        [":explain grep -c a jobs.txt", ":lesson pwd", ":quiz", "a", ":quiz", ":answer b", ":quiz", ""];
    let asked = play(&mut dojo, &lines);
    mat.run(&["config", "--mode", "drill", "--voice", "off"]).ok();
    let drilled = dojo.enter("cat welcome.txt") + dojo.enter("").as_str();
    lock(&mat, "lessons-and-questions", &format!("{asked}\n════ in drill mode\n{drilled}"));
}

#[test]
fn the_end_of_a_track() {
    let mat = Mat::new();
    let solutions = mat.solutions(BASICS);
    let mut dojo = mat.dojo(solutions.len().try_into().unwrap());
    lock(&mat, "end-of-track", &play(&mut dojo, &[":skip", solutions.last().unwrap(), "ls", ":project"]));
}

#[test]
fn the_commands_beside_the_dojo() {
    let mat = Mat::new();
    let mut shown = once(&mat, &[]) + once(&mat, &["review"]).as_str();
    mat.script("pwd\nls\ncat nothing\ncat nothing\ncat welcome.txt\n:step 8\n");
    mat.at("2027-03-04T09:00:00Z");
    for arguments in [&["verify"][..], &[], &["stats"], &["config"]] {
        shown.push_str(&once(&mat, arguments));
    }
    fs::create_dir(mat.folder().join("open-day")).unwrap();
    shown.push_str(&once(&mat, &["verify"]));
    let mut dojo = Terminal::start(&mat.command(&["dojo"]));
    dojo.opening();
    shown.push_str(&format!(
        "$ miyagi dojo\n{}",
        play(&mut dojo, &["y", ":hint", ":skip", ":skip", ":skip", "pwd", "pwd", ":why"])
    ));
    lock(&mat, "beside", &shown);
}

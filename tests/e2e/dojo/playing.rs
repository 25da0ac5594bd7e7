//! Learning at a terminal.

use super::*;

#[test]
fn a_newcomer_reaches_the_first_command_in_two_key_presses() {
    let mat = Mat::new();
    let mut dojo = Terminal::start(&mat.command(&["dojo"]));
    assert_says(&dojo.opening(), "Junior");
    assert_says(&dojo.press("2"), "Git Rescue");
    assert_says(&dojo.press("2"), "Git and GitHub, step 1 of");
    assert_eq!(dojo.typed(), "practice/cookbook $ ");
    assert_eq!(mat.run(&["config", "--json"]).json()["skill_level"], "Mid");

    let mut again = Terminal::start(&mat.command(&["dojo"]));
    assert_says(&again.opening(), "Git and GitHub, step 1 of");
}

#[test]
fn leaving_at_the_first_question_saves_nothing() {
    let mat = Mat::new();
    let mut dojo = Terminal::start(&mat.command(&["dojo"]));
    dojo.opening();
    dojo.send("\x04");
    assert!(dojo.finish().0.success() && !mat.home.join("profile.json").exists());
}

#[test]
fn a_whole_track_ends_with_the_next_on_offer_and_not_in_the_project() {
    let mat = Mat::new();
    let answers = mat.solutions(BASICS);
    let (last, earlier) = answers.split_last().unwrap();
    let mut dojo = mat.dojo(1);
    for line in earlier.iter().take_while(|line| !line.contains("# keys:")) {
        let shown = dojo.enter(line);
        assert!(shown.contains('✓') && !shown.contains("Not yet"), "{shown}");
    }
    drop(dojo);
    // Only a script has its keys pressed for it.
    mat.script(&earlier[earlier.iter().position(|line| line.contains("# keys:")).unwrap()..].join("\n"));
    let mut dojo = mat.dojo(answers.len().try_into().unwrap());
    let shown = dojo.enter(last);
    assert_says(&shown, "Command Line Basics is complete");
    assert_eq!(mat.stats()["player"]["level"].as_u64().map(|level| level > 1), Some(true));
    assert_says(&dojo.enter("touch stray"), "Not run");
    assert_says(&dojo.enter(""), "Git and GitHub, step 1 of");
    assert_eq!(fs::read_dir(&mat.project).unwrap().count(), 0);
}

#[test]
fn a_challenge_keeps_its_secret_until_the_third_hint_and_then_pays_less() {
    let paid = |hints: usize| {
        let mat = Mat::new();
        let mut dojo = mat.dojo(5);
        for verb in [":explain", ":why", ":step"].into_iter().chain([":hint"; 3].into_iter().take(hints)) {
            assert!(!dojo.screen().contents().contains(".padlock"));
            dojo.enter(verb);
        }
        assert_eq!(dojo.screen().contents().contains("cat shed/.padlock"), hints == 3);
        assert_says(&dojo.enter("cd shed"), "Not yet");
        assert_says(&dojo.enter("cat .padlock"), "Checkpoint passed");
        mat.stats()["player"]["xp"].as_u64().unwrap()
    };
    assert!(paid(3) < paid(0));
}

#[test]
fn only_run_confirms_and_nothing_confirms_a_catastrophe() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    assert_says(&dojo.enter(CATASTROPHIC), "Blocked");
    assert_eq!(dojo.typed(), "practice $ ");
    for refusal in ["yes\r", "\r", "\x03", "\x04"] {
        assert_says(&dojo.enter(DESTRUCTIVE), "Type RUN");
        assert_says(&dojo.press(refusal), "Not run");
    }
    assert_eq!(mat.runs(), 0);
    dojo.enter(DESTRUCTIVE);
    dojo.enter("RUN");
    assert_eq!(mat.runs(), 1);
}

#[test]
fn keys_typed_ahead_neither_confirm_nor_answer() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    dojo.send(&format!("{DESTRUCTIVE}\rRUN\r"));
    dojo.until(|dojo| dojo.typed().ends_with("leave it: "));
    assert_says(&dojo.enter("no"), "Not run");
    dojo.send(":quiz ls\ra\r");
    dojo.until(|dojo| dojo.typed().ends_with("answer: "));
    dojo.enter("");
    assert_eq!((mat.runs(), &mat.stats()["lifetime"]["quizzes"]), (0, &json!(0)));
}

#[test]
fn a_reply_that_is_none_of_the_choices_is_asked_for_again() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    let ask_for_a_letter = |dojo: &mut Terminal| {
        while !says(&dojo.enter(":quiz ls"), "Give a letter") {}
    };
    ask_for_a_letter(&mut dojo);
    assert_says(&dojo.enter("zzz"), "not graded");
    dojo.enter("a");
    ask_for_a_letter(&mut dojo);
    dojo.send("quit\r");
    assert!(dojo.finish().0.success());
    assert_eq!(mat.stats()["lifetime"]["quizzes"], 1);
}

#[test]
fn reset_lays_a_wrecked_step_out_again() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(3);
    dojo.enter("rm welcome.txt");
    assert_says(&dojo.enter("cat welcome.txt"), "Exit 1");
    assert_says(&dojo.enter(":why"), "Why cat welcome.txt failed");
    dojo.enter(":reset");
    assert_says(&dojo.enter("cat welcome.txt"), "Checkpoint passed");
}

#[test]
fn progress_is_shared_with_a_client_both_ways() {
    let mat = Mat::new();
    let (mut dojo, mut client) = (mat.dojo(2), mat.mcp());
    dojo.enter("ls");
    assert_eq!(client.call("get_next_roadmap_command", json!({}))["step_index"], 3);
    client.call("run_teaching_command", json!({"command": "cat welcome.txt"}));
    let shown = dojo.enter("ls -a");
    assert_says(&shown, "step 4 of");
    assert_says(&shown, "Checkpoint passed");
    assert_eq!(client.call("get_user_stats", json!({}))["roadmap"]["step_index"], 5);
}

#[test]
fn an_exercise_does_not_follow_another_client_into_the_project() {
    let mat = Mat::new();
    mat.write(
        "miyagi/roadmaps/mine.json",
        r#"{"name": "Mine", "category": "Skill Based", "steps": ["pwd"]}"#,
    );
    let mut dojo = mat.dojo(10);
    mat.mcp().call("set_active_roadmap", json!({"category": "Skill Based", "roadmap_name": "Mine"}));
    assert_says(&dojo.enter("touch stray"), "Not run");
    assert!(!mat.project.join("stray").exists());
}

#[test]
fn due_reviews_are_offered_first() {
    let mat = Mat::new();
    mat.script("pwd\n");
    mat.at("2027-03-20T09:00:00Z");
    let mut dojo = Terminal::start(&mat.command(&["dojo"]));
    assert!(!says(&dojo.opening(), "step 2"));
    assert_says(&dojo.enter(""), "Drill 1 of 1");
    assert_says(&dojo.enter(":skip"), "Question 1 of");
    while dojo.typed().ends_with("answer: ") {
        dojo.enter("pwd");
    }
    assert_says(&dojo.screen().contents(), "Correct");
    assert_says(&dojo.screen().contents(), "step 2 of");
}

#[test]
fn a_file_name_puts_no_escape_on_a_card_or_in_the_prompt() {
    let mat = Mat::new();
    let mut dojo = mat.dojo(5);
    let trap = mat.folder().join("trap\x1b]0;owned\x07&#27;[41m");
    fs::create_dir(&trap).unwrap();
    fs::write(trap.join("\x1b[41m"), "").unwrap();
    dojo.enter("cd trap\t");
    assert!(dojo.typed().contains("trap␛]0;owned␇"), "{}", dojo.typed());
    assert_says(&dojo.enter("rm -r ./*"), "?[41m");
    dojo.enter("no");
    let raw = String::from_utf8_lossy(&dojo.raw);
    assert!(!raw.contains("\x1b]0;owned") && !raw.contains("\x1b[41m"));
}

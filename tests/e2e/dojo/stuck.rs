//! What a command did, and the ways out of a mistake.

use super::*;

impl Mat {
    #[track_caller]
    fn play(&self, track: &str, step: &str, lines: &str) -> String {
        self.pipe(&["dojo", track], &format!(":step {step}\n{lines}")).ok()
    }
}

#[test]
fn each_kind_of_change_is_told_and_can_be_undone() {
    let mat = Mat::new();
    let lines = [
        ("mkdir -p open day/one", "Made day/, open/"),
        ("echo x > jobs.txt", "Replaced jobs.txt: 2 lines lost, 1 written"),
        ("echo y >> jobs.txt", "Changed jobs.txt: 1 line added"),
        ("mv jobs.txt open", "Moved jobs.txt to open/jobs.txt"),
        ("chmod 600 welcome.txt", "Changed the mode of welcome.txt from 644 to 600"),
        ("rm welcome.txt", "Deleted welcome.txt"),
    ];
    let listing = "echo $(find . -type f -exec cksum {} + | sort | cksum; ls -lR | cut -c1-10 | cksum) sum\n";
    let typed: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
    let shown =
        mat.play(BASICS, "5", &format!("{listing}{typed}:tree\n{}{listing}:undo\n", ":undo\n".repeat(6)));
    lines.iter().for_each(|(_, told)| assert_says(&shown.replace('`', ""), told));
    let sums: Vec<&str> = shown.lines().filter(|line| line.ends_with(" sum")).collect();
    assert_eq!(sums, [sums[0]; 2]);
    assert_says(&shown, "│ └── jobs.txt");
    assert_says(&shown, "nothing to undo");
}

#[test]
fn a_repository_shows_what_moved_and_a_look_around_shows_nothing() {
    let shown = Mat::new().play("Git and GitHub", "9", "git status\nls -la\n");
    assert!(!shown.contains("Not yet") && !shown.contains("HEAD ->"), "{shown}");
    let lines = "git add soup.md\ngit restore --staged soup.md\ngit commit -qm Onions soup.md\n";
    let shown = Mat::new().play("Git and GitHub", "9", lines).replace('`', "");
    for phrase in
        ["(staged): soup.md", "(unstaged): soup.md", "Into a commit: soup.md", "(HEAD -> main) Onions"]
    {
        assert_says(&shown, phrase);
    }
}

#[test]
fn a_dead_end_is_named_and_its_hint_is_not_charged() {
    let pancakes =
        "git switch -qc add-pancakes; git add .; git commit -qm All; git push -qu origin add-pancakes";
    for (track, step, mistake) in [
        (BASICS, "one-more-job", "echo 'Paint the benches' > jobs.txt"),
        (BASICS, "delete-a-file", "cd inbox; rm 'seed order.txt'; cd .."),
        ("Git and GitHub", "4", "git add ."),
        ("Git and GitHub", "9", "git commit -am both"),
        ("Git and GitHub", "25", pancakes),
    ] {
        let shown = Mat::new().play(track, step, &format!("{mistake}\n:hint\n:undo\n:hint\n"));
        let (before, after) = shown.split_once("Took back").unwrap();
        assert_says(before, "own solution no longer works");
        assert_says(before, "nothing was charged");
        assert!(!after.contains("no longer works") && !after.contains("Hint 2"), "{after}");
    }
}

#[test]
fn part_of_the_way_is_no_dead_end() {
    let shown = Mat::new().play("Git and GitHub", "25", "git switch -c add-pancakes\ngit add pancakes.md\n");
    assert!(shown.contains("Not yet") && !shown.contains("no longer works"), "{shown}");
}

#[test]
fn a_wrong_answers_sentence_is_shown_for_the_same_outcome() {
    let shown = Mat::new().play(BASICS, "12", "echo Paint the benches >jobs.txt\n");
    assert_says(&shown, "empties the file first");
}

#[test]
fn why_is_about_the_open_step() {
    let shown = Mat::new().play(BASICS, "4", "cat nowhere\n:skip\n:why\n:steps\n");
    assert_says(&shown, "Nothing has failed at this step");
    assert!(shown.lines().any(|line| line.contains(" 4 ") && line.ends_with("skipped")), "{shown}");
}

#[test]
fn the_challenges_can_be_played_alone() {
    let mat = Mat::new();
    let shown = mat.pipe(&["dojo", BASICS, "--challenges"], ":skip\n:skip\n").ok();
    assert_eq!((shown.matches(", step ").count(), shown.matches("Challenge:").count()), (3, 3), "{shown}");
}

#[test]
fn a_client_can_undo() {
    let mat = Mat::new();
    let mut client = mat.mcp();
    let folder = PathBuf::from(client.call("get_next_roadmap_command", json!({}))["cwd"].as_str().unwrap());
    let ran = client.call("run_teaching_command", json!({"command": "rm welcome.txt"}));
    assert_says(ran["card"].as_str().unwrap(), "Deleted `welcome.txt`");
    assert_eq!(client.call("undo", json!({}))["command"], "rm welcome.txt");
    assert!(folder.join("welcome.txt").is_file());
}

//! `miyagi coach`.

use serde_json::json;

use super::*;

#[test]
fn every_command_prints_its_card() {
    let desk = Desk::from_devcoach();
    let mut transcript = String::new();
    for line in [
        "stats",
        "set max_per_day 3",
        "lessons --starred --sort title --order asc --limit 4",
        "lessons --period today",
        "star git-06",
        "unstar git-07",
        "feedback git-06 dont_know",
        "feedback git-07 clear",
        "lesson git-06",
        "delete rust-01",
        "knowledge-add go --confidence 3 --group Languages",
        "knowledge-remove haskell",
        "group-add Later",
        "group-remove Tooling",
        "group-assign git Languages",
        "profile",
        "backup",
        "restore devcoach-backup.zip",
        "lesson nothing",
        "star nothing",
        "group-assign nothing Later",
        "feedback git-06 maybe",
        "set max_per_day -1",
        "knowledge-add go --confidence 11",
        "restore nothing.zip",
    ] {
        let ran = desk.coach(&line.split(' ').collect::<Vec<_>>());
        transcript += &format!("$ miyagi coach {line}\n{}{}[exit {}]\n\n", ran.stdout, ran.stderr, ran.code);
    }
    insta::assert_snapshot!(desk.mask(&transcript));
}

#[test]
fn a_lesson_cannot_drive_the_terminal() {
    let desk = Desk::new();
    desk.mcp().call("log_lesson", lesson("a", json!({"title": "x\u{1b}[2J", "body": "y\u{1b}]0;z\u{7}"})));
    for line in [&["lesson", "a"][..], &["lessons"]] {
        assert!(!desk.coach(line).ok().contains(['\u{1b}', '\u{7}']));
    }
}

#[test]
fn the_wizard_saves_only_when_it_is_finished() {
    let desk = Desk::new();
    desk.write("project/Cargo.toml", "");
    desk.write("project/Dockerfile", "");
    desk.write("project/go.mod", "");
    let wizard = |replies| finish(&mut desk.command(&["coach", "setup", "--json"]), replies);
    assert_eq!(wizard("1\n4\n").code, 1);
    assert!(!desk.has_database());
    desk.coach(&["group-add", "Later"]).ok();
    let topics = json!([{"topic": "docker", "confidence": 7}, {"topic": "rust", "confidence": 2}, {"topic": "sql", "confidence": 5}]);
    assert_eq!(wizard("what\n1\n\n-\n11\n2\nsql\n\n\n99\n4\n\n").json()["knowledge"], topics);
    assert_eq!(desk.report(&["settings"])["max_per_day"], 4);
    assert_eq!(desk.report(&["profile"])["groups"][0]["name"], "Later");
}

#[test]
fn the_wizard_imports_a_backup_named_from_the_home_directory() {
    let (from, to) = (Desk::from_devcoach(), Desk::new());
    from.coach(&["backup", to.user_home.join("saved.zip").to_str().unwrap()]).ok();
    let restored = finish(&mut to.command(&["coach", "setup", "--json"]), "import\n\n~/saved.zip\n").json();
    assert_eq!(restored["lessons"]["added"], 25);
}

#[test]
fn coach_mcp_serves_only_the_coach() {
    let desk = Desk::new();
    let tools = Client::legacy(desk.command(&["coach", "mcp"]), json!({}))
        .request("tools/list", json!({}))
        .to_string();
    assert!(tools.contains("\"log_lesson\"") && !tools.contains("\"run_teaching_command\""));
}

#[test]
fn install_wires_the_clients_and_doctor_reports_on_them() {
    let desk = Desk::from_devcoach();
    desk.coach(&["install"]).ok();
    desk.coach(&["install", "--gemini", "--skip-hook", "--force"]).ok();
    let hooks = std::fs::read_to_string(desk.user_home.join(".claude/settings.json")).unwrap();
    assert!(hooks.contains(" stop-hook") && hooks.contains(" prompt-hook"), "{hooks}");
    // A client on this machine's own PATH would be listed too.
    let report = finish(desk.command(&["coach", "doctor"]).env("PATH", &desk.bin), "").ok();
    insta::assert_snapshot!(desk.mask(&report));
}

use std::fs;
use std::path::PathBuf;

use super::*;

fn folder(result: &Value) -> PathBuf {
    result["cwd"].as_str().unwrap().into()
}

/// The number and the source of the first step that `is_wanted`.
fn step_where(is_wanted: impl Fn(&Value) -> bool) -> (usize, Value) {
    basics_steps()
        .into_iter()
        .enumerate()
        .map(|(index, step)| (index + 1, step))
        .find(|(_, step)| is_wanted(step))
        .unwrap()
}

#[test]
fn only_practice_false_leaves_practice_and_a_restart_resumes_it() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    assert_eq!(folder(&run(&mut client, "true")), sandbox.project);
    let practice = folder(&next(&mut client));
    assert!(practice.starts_with(&sandbox.home));

    let held = client.call("run_teaching_command", json!({"command": "touch stray", "cwd": sandbox.project}));
    assert_eq!(held["executed"], false);
    assert_briefs(&held, "`practice: false`");
    client.call("quick_config", json!({"reset_progress": true}));
    drop(client);

    let mut client = start(&sandbox);
    assert_eq!(folder(&run(&mut client, "touch mine")), practice);
    assert_eq!(
        folder(&client.call("run_teaching_command", json!({"command": "true", "practice": false}))),
        sandbox.project
    );
    assert_eq!(folder(&run(&mut client, "true")), sandbox.project);
    assert_eq!(
        folder(&client.call("run_teaching_command", json!({"command": "true", "practice": "true"}))),
        practice
    );
    assert!(practice.join("mine").exists());
    assert_eq!(fs::read_dir(&sandbox.project).unwrap().count(), 0);
}

#[test]
fn another_client_cannot_take_this_one_out_of_practice() {
    let sandbox = Sandbox::new();
    sandbox.write("miyagi/roadmaps/plain.json", r#"{"steps": ["true"]}"#);
    let (mut learner, mut other) = (start(&sandbox), start(&sandbox));
    let practice = folder(&next(&mut learner));
    other.call("run_teaching_command", json!({"command": "true", "practice": false}));
    go_to(&mut other, "plain", 1);
    assert_eq!(folder(&run(&mut learner, "true")), practice);
    assert_eq!(folder(&run(&mut other, "true")), sandbox.project);
}

#[test]
fn a_miss_in_practice_is_not_logged_and_a_pass_pays_once() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let (number, step) =
        step_where(|step| step["challenge"].is_null() && step["check"]["all"][0]["dir"].is_string());
    go_to(&mut client, BASICS, number);
    assert_eq!(run(&mut client, "true")["checkpoint"]["passed"], false);
    assert_eq!(client.read("miyagi://history")["stats"]["checkpoints"], 0);
    assert_says(&client.call("verify_step", json!({})), "Expected");
    for (first_pass, xp) in [(true, 30), (false, 0)] {
        let opened = go_to(&mut client, BASICS, number);
        Command::new("sh")
            .args(["-c", step["command"].as_str().unwrap()])
            .current_dir(folder(&opened))
            .status()
            .unwrap();
        let checked = client.call("verify_step", json!({}));
        assert_eq!(
            (&checked["first_pass"], &checked["xp_awarded"], &checked["step_index"]),
            (&json!(first_pass), &json!(xp), &json!(number + 1))
        );
    }
}

#[test]
fn a_step_with_no_checkpoint_is_passed_by_its_own_command() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let command = next(&mut client)["command"].as_str().unwrap().to_owned();
    run(&mut client, "true");
    assert_eq!(next(&mut client)["step_index"], 1);
    run(&mut client, &format!("  {command} "));
    assert_eq!(next(&mut client)["step_index"], 2);
    assert_eq!(client.call("get_next_roadmap_command", json!({"advance": true}))["step_index"], 3);
}

#[test]
fn a_reset_lays_the_files_out_again() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let practice = folder(&go_to(&mut client, BASICS, 2));
    let count = || fs::read_dir(&practice).unwrap().count();
    let before = count();
    run(&mut client, "touch clutter");
    next(&mut client);
    assert_eq!(count(), before + 1);
    client.call("get_next_roadmap_command", json!({"reset": true}));
    assert_eq!(count(), before);
}

#[test]
fn a_challenge_keeps_its_secret_until_the_third_hint_and_hints_cost() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    drill(&mut client);
    let (number, step) = step_where(|step| step["challenge"].is_object());
    let solution = step["command"].as_str().unwrap().trim();
    let mut seen = vec![
        go_to(&mut client, BASICS, number),
        client.call("verify_step", json!({})),
        run(&mut client, "true"),
    ];
    seen.extend((0..2).map(|_| client.call("get_next_roadmap_command", json!({"hint": true}))));
    assert_eq!(seen[4]["hints"], json!([step["challenge"]["nudge"], step["challenge"]["tool"]]));
    set_clock(&sandbox, "2027-03-02T09:00:00Z");
    seen.extend(
        ["review_due_items", "get_user_stats", "export_roadmap_notes"]
            .map(|tool| client.call(tool, json!({}))),
    );
    for resource in
        ["profile", "roadmap", "review", "history", "insights", "roadmaps/Command%20Line%20Basics"]
    {
        seen.push(client.read_text(&format!("miyagi://{resource}")).into());
    }
    seen.push(fs::read_to_string(sandbox.project.join("ROADMAP_PROGRESS.md")).unwrap().into());
    for text in seen.iter().map(Value::to_string) {
        assert!(!text.contains(solution), "{text}");
    }
    drop(client);

    let mut client = start(&sandbox);
    assert_eq!(client.call("get_next_roadmap_command", json!({"hint": true}))["command"], solution);
    let solved = run(&mut client, solution);
    assert!(solved["checkpoint"]["passed"] == true && solved["checkpoint"]["xp_awarded"].as_u64() < Some(30));
    assert_says(&solved, "hints lowered the reward");
}

#[test]
fn the_end_of_a_track_leaves_practice_and_hands_out_no_exercise() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let steps = basics_steps();
    assert_eq!(go_to(&mut client, BASICS, 999)["step_index"], steps.len());
    let ran = run(&mut client, steps.last().unwrap()["command"].as_str().unwrap());
    assert_eq!((&ran["checkpoint"]["passed"], &ran["checkpoint"]["advanced"]), (&json!(true), &json!(false)));
    let over = next(&mut client);
    assert_eq!((&over["finished"], &over["command"]), (&json!(true), &json!("")));
    assert_eq!(folder(&run(&mut client, "true")), sandbox.project);
}

#[test]
fn a_missing_program_is_named_with_a_way_on() {
    let sandbox = Sandbox::new();
    let track = "name: Rare\ndescription: Needs a rare tool.\nneeds: [no-such-tool]\nfiles: {a.txt: a}\nsteps:\n  - {id: look, topic: Look, command: ls}\n";
    sandbox.write("pack/tracks/rare.yaml", track);
    let mut client = start(&sandbox);
    next(&mut client);
    sandbox.run(&["pack", "add", sandbox.root.join("pack").to_str().unwrap()]).ok();
    let opened = go_to(&mut client, "Rare", 1);
    assert_says(&opened, "`no-such-tool`");
    assert_briefs(&opened, "`advance: true`");
}

#[test]
fn an_exercise_taken_from_a_resource_does_not_run_in_the_project() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    client.call("quick_config", json!({"roadmap_name": "Git and GitHub"}));
    let command = client.read("miyagi://roadmap")["next_command"].clone();
    assert!(client.refused("run_teaching_command", json!({"command": command})).contains("not open"));
    assert_eq!(fs::read_dir(&sandbox.project).unwrap().count(), 0);
    let meant = client.call("run_teaching_command", json!({"command": command, "practice": false}));
    assert_eq!(meant["executed"], true);
}

#[test]
fn a_slow_pass_does_not_undo_a_later_choice() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let first = folder(&go_to(&mut client, BASICS, 999));
    let solution = basics_steps().last().unwrap()["command"].as_str().unwrap().to_owned();
    let go = sandbox.root.join("go");
    let command = format!("touch waiting; until [ -e {} ]; do sleep 0.05; done; {solution}", go.display());
    let slow = client
        .start("tools/call", json!({"name": "run_teaching_command", "arguments": {"command": command}}));
    eventually(|| first.join("waiting").exists());
    let second = folder(&go_to(&mut client, "Git and GitHub", 1));
    sandbox.write(go, "");
    assert_eq!(client.reply(slow)["result"]["structuredContent"]["checkpoint"]["passed"], true);
    assert_eq!(folder(&run(&mut client, "true")), second);
    assert_eq!(next(&mut client)["roadmap_name"], "Git and GitHub");
}

use super::*;
use crate::support::{copy_tree, fixture};

fn with_old_home() -> Sandbox {
    let sandbox = Sandbox::new();
    copy_tree(&fixture("legacy/miyagi-mcp/v3"), &sandbox.home);
    sandbox
}

#[test]
fn an_old_pass_is_kept_and_not_credited_to_another_step() {
    let sandbox = with_old_home();
    let mut client = start(&sandbox);
    assert_eq!(go_to(&mut client, BASICS, 4)["already_verified"], false);
    assert!(client.read("miyagi://profile")["verified"]["Command Line Basics#4"].is_string());
    assert_eq!(go_to(&mut client, "archives", 2)["already_verified"], true);
}

#[test]
fn a_users_track_runs_in_the_project_and_checks_after_its_own_command() {
    let sandbox = with_old_home();
    let mut client = start(&sandbox);
    sandbox.write("project/parcel/letter.txt", "first draft");
    go_to(&mut client, "Archives with tar", 5);
    assert_eq!(run(&mut client, "tar -czf parcel.tgz parcel")["checkpoint"], Value::Null);
    assert_eq!(client.call("verify_step", json!({}))["passed"], false);
    let ran = run(&mut client, "mkdir -p 'delivered' &&  tar -xzf parcel.tgz -C delivered");
    assert_eq!(ran["checkpoint"]["xp_awarded"], 30);
    assert!(sandbox.project.join("delivered/parcel/letter.txt").exists());
}

#[test]
fn progress_follows_a_steps_id_when_a_step_is_inserted() {
    let sandbox = Sandbox::new();
    let track = |ids: &[&str]| {
        let steps: Vec<Value> =
            ids.iter().map(|id| json!({"id": id, "topic": id, "command": "pwd"})).collect();
        sandbox.write(
            "miyagi/packs/mine/tracks/mine.yaml",
            json!({"name": "Mine", "description": "Mine.", "steps": steps}).to_string(),
        );
    };
    track(&["one", "two"]);
    go_to(&mut start(&sandbox), "Mine", 2);
    track(&["zero", "one", "two"]);
    let step = next(&mut start(&sandbox));
    assert_eq!((&step["topic"], &step["step_index"]), (&json!("two"), &json!(3)));
}

#[test]
fn an_unknown_name_gets_a_suggestion_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    assert_says(&go_to(&mut client, "Gti Rescu", 1), "`Git Rescue`");
    assert_eq!(next(&mut client)["roadmap_name"], BASICS);
}

#[test]
fn a_broken_file_is_named_while_the_rest_load() {
    let sandbox = with_old_home();
    sandbox.write("miyagi/roadmaps/broken.json", "{");
    let listed = start(&sandbox).call("list_roadmaps", json!({"reload": true}));
    assert_eq!(listed["loaded_user_tracks"], 2);
    assert!(listed["skipped_files"][0].as_str().unwrap().starts_with("broken.json: "));
}

#[test]
fn a_reset_holds_with_another_server_running_and_keeps_settings_and_history() {
    let sandbox = with_old_home();
    let (mut first, mut second) = (start(&sandbox), start(&sandbox));
    assert_eq!(second.call("get_user_stats", json!({}))["player"]["xp"], 658);
    first.call("quick_config", json!({"reset_progress": true}));
    assert_eq!(run(&mut second, "true")["player"]["xp"], 3);
    let stats = first.call("get_user_stats", json!({}));
    assert_eq!((&stats["roadmap"]["step_index"], &stats["lifetime"]["commands"]), (&json!(1), &json!(9)));
    assert_eq!(first.call("quick_config", json!({}))["skill_level"], "Mid");
}

#[test]
fn steps_without_checkpoints_are_resumed_and_finish_their_track_unpaid() {
    let sandbox = Sandbox::new();
    sandbox.write("miyagi/roadmaps/mine.json", json!({"name": "Mine", "steps": ["pwd", "ls"]}).to_string());
    let mut client = start(&sandbox);
    client.call("quick_config", json!({"mode": "focus", "roadmap_name": "Mine"}));
    run(&mut client, "pwd");
    client.call("quick_config", json!({"roadmap_name": BASICS}));
    client.call("quick_config", json!({"roadmap_name": "Mine"}));
    let last = next(&mut client);
    assert_eq!((&last["step_index"], &last["finished"]), (&json!(2), &json!(false)));
    assert_eq!(run(&mut client, "ls")["player"]["xp"], 0);

    std::fs::remove_file(sandbox.home.join("profile.json")).unwrap();
    let mut client = start(&sandbox);
    assert_eq!(next(&mut client)["finished"], true);
    assert_says(&client.call("get_user_stats", json!({})), "complete; 0 checkpoints passed");

    client.call("quick_config", json!({"reset_progress": true}));
    let mut skip = || client.call("get_next_roadmap_command", json!({"advance": true}))["finished"].clone();
    assert_eq!([skip(), skip()], [false, true]);
}

#[test]
fn old_work_does_not_pass_a_step_after_a_reset_or_a_return_to_it() {
    let sandbox = Sandbox::new();
    let check = json!({"describe": "d", "all": [{"expected": "e", "dir": "made"}]});
    let step = |id| json!({"id": id, "topic": id, "command": "mkdir made", "check": check});
    let track = json!({"name": "Mine", "description": "Mine.", "files": {"a": "a"}, "steps": [step("one"), step("two")]});
    sandbox.write("miyagi/roadmaps/mine.yaml", track.to_string());
    let mut client = start(&sandbox);
    let passes = |client: &mut Client| {
        ["true", "mkdir made"].map(|line| run(client, line)["checkpoint"]["passed"].clone())
    };
    for _ in 0..2 {
        go_to(&mut client, "Mine", 1);
        assert_eq!(passes(&mut client), [false, true]);
    }
    client.call("quick_config", json!({"reset_progress": true}));
    assert_eq!(passes(&mut client), [false, true]);
}

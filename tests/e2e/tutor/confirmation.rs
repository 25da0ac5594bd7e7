//! Every command here is a stand-in that only notes that it was run.

use super::*;

const DESTRUCTIVE: &str = "terraform destroy -auto-approve";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    for program in ["terraform", "mkfs.ext4", "vim"] {
        sandbox.stand_in(program, "echo ran >> \"$HOME/ran\"");
    }
    sandbox
}

fn runs(sandbox: &Sandbox) -> usize {
    std::fs::read_to_string(sandbox.user_home.join("ran")).map_or(0, |log| log.lines().count())
}

fn typed(text: &str) -> Value {
    json!({"action": "accept", "content": {"confirm": text}})
}

fn insisting(command: &str) -> Value {
    json!({"command": command, "confirm_dangerous": true, "is_dangerous": false})
}

#[test]
fn only_run_confirms_where_the_client_can_ask() {
    for era in ERAS {
        let sandbox = sandbox();
        let mut answers = vec![
            json!({"action": "decline"}),
            json!({"action": "cancel", "content": {"confirm": "RUN"}}),
            json!({"action": "accept", "content": {}}),
            json!({"action": "accept"}),
            typed("yes"),
            typed(" Run\n"),
        ]
        .into_iter();
        let mut client = era(server(&sandbox), json!({"elicitation": {}})).answering(move |request| {
            assert!(request["params"]["message"].as_str().unwrap().contains(DESTRUCTIVE));
            assert_eq!(request["params"]["requestedSchema"]["required"], json!(["confirm"]));
            answers.next().unwrap()
        });
        for _ in 0..5 {
            assert_eq!(client.call("run_teaching_command", insisting(DESTRUCTIVE))["executed"], false);
        }
        assert_eq!(runs(&sandbox), 0);
        assert_eq!(run(&mut client, DESTRUCTIVE)["confirmed_by"], "human");
        assert_eq!(runs(&sandbox), 1);
    }
}

#[test]
fn the_flag_counts_once_after_a_dry_run_and_what_it_destroys_is_kept() {
    let sandbox = sandbox();
    let file = sandbox.write("project/d/deep/a", "mine");
    let mut client = start(&sandbox);
    for caution in ["is_dangerous", "dry_run"] {
        let held = client.call(
            "run_teaching_command",
            json!({"command": "rm -r d/*", "confirm_dangerous": true, caution: true}),
        );
        assert_eq!((&held["executed"], &held["xp_awarded"]), (&json!(false), &json!(0)));
    }
    assert_says(&client.call("run_teaching_command", insisting("rm -r d")), "**Dry run.**");
    // There is more to lose than that dry run showed.
    sandbox.write("project/d/b", "also mine");
    assert_says(&client.call("run_teaching_command", insisting("rm -r d")), "2 files");
    assert!(file.exists());

    let ran = client.call("run_teaching_command", insisting("rm -r d"));
    assert_eq!((&ran["confirmed_by"], file.exists()), (&json!("caller-flag"), false));
    assert_says(&ran, "**Copies were kept** of 2 files");
    assert_eq!(kept(&sandbox), ["d/b: also mine", "d/deep/a: mine"]);

    sandbox.write("project/d/deep/a", "again");
    sandbox.write("project/d/b", "again");
    assert_eq!(client.call("run_teaching_command", insisting("rm -r d"))["executed"], false);
}

#[test]
fn what_cannot_be_kept_is_handed_to_the_learner_whatever_the_flag() {
    let sandbox = sandbox();
    let file = sandbox.write("project/d/a.log", "mine");
    std::os::unix::fs::symlink("d", sandbox.project.join("link")).unwrap();
    let mut client = start(&sandbox);
    run(&mut client, "true");
    for line in [
        DESTRUCTIVE,
        "find d -name '*.log' -delete",
        "rm -r link/",
        "rm -r ../miyagi",
        "eval \"$(cat d/none)\"",
    ] {
        for _ in 0..2 {
            assert_says(&client.call("run_teaching_command", insisting(line)), "**Handed over.**");
        }
    }
    assert!(runs(&sandbox) == 0 && file.exists());
}

#[test]
fn the_flag_needs_no_copy_inside_practice_or_for_the_steps_own_line() {
    let sandbox = sandbox();
    let steps = json!([{"topic": "Tear down", "command": DESTRUCTIVE}]);
    sandbox.write(
        "miyagi/roadmaps/down.json",
        json!({"name": "Down", "category": "Skill Based", "steps": steps}).to_string(),
    );
    let mut client = start(&sandbox);
    let insist_twice = |client: &mut Client, line: &str| {
        [(); 2].map(|()| client.call("run_teaching_command", insisting(line))["executed"] == true)
    };
    next(&mut client);
    assert_eq!(insist_twice(&mut client, "rm -r scratch"), [false, true]);
    assert_eq!(insist_twice(&mut client, DESTRUCTIVE), [false, false]);
    go_to(&mut client, "Down", 1);
    assert_eq!(insist_twice(&mut client, "terraform destroy -auto -approve"), [false, false]);
    assert_eq!(insist_twice(&mut client, DESTRUCTIVE), [false, true]);
    assert_eq!((runs(&sandbox), kept(&sandbox).len()), (1, 0));
}

#[test]
fn a_reset_waits_for_the_learners_word_where_the_client_can_ask() {
    for era in ERAS {
        let sandbox = sandbox();
        let mut answers = vec![json!({"action": "decline"}), typed("RUN"), typed("reset")].into_iter();
        let mut client =
            era(server(&sandbox), json!({"elicitation": {}})).answering(move |_| answers.next().unwrap());
        run(&mut client, "ls");
        let xp =
            |client: &mut Client| client.call("get_user_stats", json!({}))["player"]["xp"].as_u64().unwrap();
        for _ in 0..2 {
            assert_says(&client.call("quick_config", json!({"reset_progress": true})), "was not reset");
            assert!(xp(&mut client) > 0);
        }
        assert_says(&client.call("quick_config", json!({"reset_progress": true})), "has been reset");
        assert_eq!(xp(&mut client), 0);
    }
}

#[test]
fn nobody_is_asked_about_what_can_never_run() {
    let sandbox = sandbox();
    let mut client =
        Client::legacy(server(&sandbox), json!({"elicitation": {}})).answering(|_| panic!("asked"));
    let padded = format!("terraform version #{}", "x".repeat(70_000));
    for (command, blocked) in [("mkfs.ext4 /dev/sdzz9", true), (&padded, true), ("vim notes", false)] {
        let held = client.call("run_teaching_command", insisting(command));
        assert_eq!((&held["executed"], &held["blocked"]), (&json!(false), &json!(blocked)));
        assert!(card(&held).len() < 5000);
    }
    assert_eq!(runs(&sandbox), 0);
}

#[test]
fn a_confirmation_is_good_for_one_command_in_one_directory_once() {
    let sandbox = sandbox();
    let mut client = Client::modern(server(&sandbox), json!({"elicitation": {"form": {}}}));
    let call = |client: &mut Client, command: &str, state: &Value| {
        let mut params = json!({"name": "run_teaching_command", "arguments": {"command": command}});
        if !state.is_null() {
            (params["requestState"], params["inputResponses"]) =
                (state.clone(), json!({"confirm": typed("RUN")}));
        }
        client.request("tools/call", params)["result"]["requestState"].clone()
    };
    assert!(call(&mut client, DESTRUCTIVE, &json!("forged")).is_string());
    let state = call(&mut client, DESTRUCTIVE, &Value::Null);
    assert!(call(&mut client, "terraform destroy -auto-approve -lock=false", &state).is_string());
    let state = call(&mut client, DESTRUCTIVE, &Value::Null);
    run(&mut client, "mkdir other && cd other");
    assert!(call(&mut client, DESTRUCTIVE, &state).is_string());
    assert_eq!(runs(&sandbox), 0);

    let state = call(&mut client, DESTRUCTIVE, &Value::Null);
    assert!(call(&mut client, DESTRUCTIVE, &state).is_null());
    assert!(call(&mut client, DESTRUCTIVE, &state).is_string());
    assert_eq!(runs(&sandbox), 1);
}

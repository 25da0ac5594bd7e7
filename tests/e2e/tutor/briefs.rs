//! What the learner reads, and what only the model is told.

use serde_json::{Value, json};

use crate::support::{Client, Sandbox};

fn text<'v>(result: &'v Value, key: &str) -> &'v str {
    result[key].as_str().unwrap_or_default()
}

fn run(client: &mut Client, command: &str) -> Value {
    client.call("run_teaching_command", json!({"command": command}))
}

#[test]
fn no_card_names_a_tool_an_argument_or_a_quiz_id() {
    let sandbox = Sandbox::new();
    let tools = sandbox.mcp().request("tools/list", json!({}))["result"]["tools"].take();
    let names = tools.as_array().unwrap().iter().flat_map(|tool| {
        let arguments = tool["inputSchema"]["properties"].as_object().unwrap().keys().map(String::as_str);
        arguments.chain(tool["name"].as_str()).filter(|name| name.contains('_'))
    });
    let names: Vec<&str> = names.collect();
    // These two are resources, which a model reads.
    let cards = crate::structure::files("templates/cards")
        .into_iter()
        .filter(|(path, _)| !["getting-started.md", "track.md"].contains(&path.as_str()));
    for (path, source) in cards {
        assert!(
            !names.iter().any(|name| source.contains(&format!("`{name}"))) && !source.contains("quiz_id"),
            "{path}"
        );
    }
}

#[test]
fn the_brief_is_in_the_text_and_the_structure_and_not_on_the_card() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.mcp();
    client.call("quick_config", json!({"mode": "drill"}));
    let result = client.call_raw("run_teaching_command", json!({"command": "pwd", "step": 2}));
    let (view, blocks) = (&result["structuredContent"], &result["content"]);
    let (brief, id) = (text(view, "brief"), text(view, "quiz_id"));
    assert!(
        brief.contains(id) && brief.contains("no argument `step`") && !text(view, "card").contains(id),
        "{view}"
    );
    assert!(blocks[0]["text"] == view["card"] && text(&blocks[1], "text").ends_with(brief));
    let plain = client.call_raw("add_group", json!({"name": "a", "colour": "red"}));
    assert!(plain["content"][0]["text"] == "true" && text(&plain["content"][1], "text").contains("`colour`"));
}

#[test]
fn a_brief_asks_for_a_lesson_only_on_a_real_program_and_a_lesson_is_given_once() {
    let sandbox = Sandbox::new();
    sandbox.stand_in("acme", "true");
    let mut client = sandbox.mcp();
    let asks = ["acme", "no-such-program", "env | cut -d= -f1", "a=1"]
        .map(|line| text(&run(&mut client, line), "brief").contains("no lesson"));
    assert_eq!(asks, [true, false, false, false]);
    assert_eq!(
        ["ls", "ls"].map(|line| text(&run(&mut client, line), "card").contains("**What:**")),
        [true, false]
    );
}

#[test]
fn choosing_a_track_resumes_it_and_an_unknown_name_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.mcp();
    let opened = client.call("set_active_roadmap", json!({"roadmap_name": "command line", "step_index": 8}));
    run(&mut client, "touch mine");
    let resumed = client.call("set_active_roadmap", json!({"roadmap_name": "Command Line Basics"}));
    assert!(resumed["step_index"] == 8 && std::path::Path::new(text(&opened, "cwd")).join("mine").exists());
    let log = std::fs::read(sandbox.home.join("history.jsonl")).unwrap();
    for name in ["Knitting", "git"] {
        let unknown = client.call("set_active_roadmap", json!({"roadmap_name": name}));
        assert!(
            unknown["roadmap_exists"] == false
                && unknown["command"] == ""
                && text(&unknown, "card").contains("has not changed")
        );
        assert_eq!(
            client.call("quick_config", json!({"roadmap_name": name}))["roadmap"]["name"],
            "Command Line Basics"
        );
    }
    assert_eq!(std::fs::read(sandbox.home.join("history.jsonl")).unwrap(), log);
}

#[test]
fn a_prompt_takes_its_words_as_a_slash_command_splits_them() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.mcp();
    let mut prompt = |name: &str, arguments: Value| {
        client.request("prompts/get", json!({"name": name, "arguments": arguments}))
    };
    for (first, second, said) in [
        ("Command", "Line", "and `roadmap_name` `Command Line Basics`."),
        ("senior", "shell", "`skill_level` `Senior` and `roadmap_name` `Shell Scripting`."),
        ("Git Rescue", "Mid", "`skill_level` `Mid` and `roadmap_name` `Git Rescue`."),
    ] {
        let reply = prompt("drill", json!({"roadmap": first, "level": second}));
        assert!(text(&reply["result"]["messages"][0]["content"], "text").contains(said), "{reply}");
    }
    assert_eq!(prompt("drill", json!({"roadmap": "Knitting"}))["error"]["code"], -32602);
    assert_eq!(prompt("review", json!({"count": "lots"}))["error"]["code"], -32602);
}

#[test]
fn only_an_answer_is_graded_and_with_no_id_it_goes_to_the_first_question() {
    let sandbox = crate::released::home("925aab9");
    let mut client = sandbox.mcp();
    let lesson = json!({
        "id": "a", "topic_id": "food", "categories": [], "title": "t", "level": "mid", "summary": "s",
        "question": "Which of these is a dessert?", "choices": ["crème brûlée", "pâté", "soupe à l'oignon"],
        "answer": "crème brûlée", "explanation": "It is a sweet custard.", "feedback": "dont_know",
    });
    (0..5).for_each(|n| _ = client.call_raw("delete_lesson", json!({"lesson_id": format!("lesson-{n}")})));
    client.call("log_lesson", lesson);
    let mut command = sandbox.command(&["mcp"]);
    command.env("MIYAGI_CLOCK", sandbox.write("clock", "2100-01-01T00:00:00Z"));
    let mut client = Client::legacy(command, json!({}));
    let review = client.call("review_due_items", json!({"limit": 3}));
    let ids: Vec<&Value> = review["asked"].as_array().unwrap().iter().map(|it| &it["quiz_id"]).collect();
    assert!(
        review["commands_due"]
            .as_array()
            .unwrap()
            .iter()
            .all(|line| !text(&review, "card").contains(&format!("- `{}`", line.as_str().unwrap())))
    );
    let mut answer = |reply: &str| client.call("verify_quiz_answer", json!({"answer": reply}));
    for reply in ["what does the question mean?", "I don't understand"] {
        let asked = answer(reply);
        assert!(
            asked["quiz_id"] == *ids[0]
                && asked["xp_awarded"] == 0
                && !text(&asked, "card").contains("brûlée"),
            "{asked}"
        );
    }
    assert_eq!(answer("creme brulee")["correct"], true);
    let skipped = answer("Skip.");
    assert!(
        skipped["quiz_id"] == *ids[1]
            && skipped["next_review_in"].is_null()
            && !text(&skipped, "card").contains("The answer")
    );
    assert_eq!(answer("A")["quiz_id"], *ids[2]);
}

#[test]
fn a_step_that_cannot_be_checked_from_here_says_why() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.mcp();
    for (step, why) in [(2, "judged on a command itself"), (6, "judged on a shell's directory")] {
        client.call("set_active_roadmap", json!({"roadmap_name": "Command Line Basics", "step_index": step}));
        let checked = client.call("verify_step", json!({}));
        assert!(
            text(&checked, "card").contains(why) && text(&checked, "brief").contains("run_teaching_command"),
            "{checked}"
        );
    }
}

#[test]
fn the_coach_may_teach_a_weak_topic_again_and_never_loses_an_edit_of_the_notebook() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.mcp();
    client.call("complete_onboarding", json!({"topics": {"git": 2, "sql": 8}}));
    for topic in ["git", "sql"] {
        let lesson = json!({"id": topic, "topic_id": topic, "categories": [], "title": "First", "level": "mid", "summary": "s", "body": "A body."});
        assert_eq!(client.call_raw("log_lesson", lesson).to_string().matches("A body.").count(), 1);
    }
    let briefing = client.call("get_briefing", json!({}));
    assert_eq!(briefing["taught_topics"], json!(["sql"]));
    assert!(briefing["taught_lessons"].as_array().unwrap().contains(&json!("git: First")));

    let notebook = sandbox.write("miyagi/learning-state.md", "the user's edit");
    let stale =
        client.refused("write_notebook", json!({"notes": "mine", "version": briefing["notebook_version"]}));
    assert!(
        stale.contains("has changed") && std::fs::read_to_string(&notebook).unwrap() == "the user's edit"
    );
    let version = client.call("get_briefing", json!({}))["notebook_version"].take();
    client.call_raw(
        "write_notebook",
        json!({"notes": "Uses `export DB_PASSWORD=hunter2`.", "version": version}),
    );
    assert_eq!(std::fs::read_to_string(&notebook).unwrap(), "Uses `export DB_PASSWORD=***`.");
}

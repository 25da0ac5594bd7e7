//! Logging lessons, feedback, and the resources that report on them.

use std::process::Command;

use serde_json::{Value, json};

use super::*;

#[test]
fn the_tools_fit_their_budget() {
    let desk = Desk::new();
    let listed = desk.mcp().request("tools/list", json!({}));
    let tools = listed["result"]["tools"].as_array().unwrap();
    let size =
        |tool: &Value| json!([tool["name"], tool["description"], tool["inputSchema"]]).to_string().len();
    assert!(tools.iter().map(size).sum::<usize>() < 8500);
}

#[test]
fn every_resource_and_the_prompt_answer_on_a_fresh_home_and_create_nothing() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    let listed = client.request("resources/list", json!({}));
    let resources = listed["result"]["resources"].as_array().unwrap();
    assert_eq!(resources.len(), 10);
    for resource in resources {
        assert!(!client.read_text(resource["uri"].as_str().unwrap()).contains("\"error\""), "{resource}");
    }
    assert_eq!(client.read_text("devcoach://notebook"), "");
    assert_eq!(client.read("devcoach://rate-limit"), json!({"allowed": true, "total_lessons": 0}));
    assert!(client.read("devcoach://lessons/none")["error"].is_string());
    assert_eq!(client.request("resources/read", json!({"uri": "devcoach://other"}))["error"]["code"], -32602);
    let prompt = client.request("prompts/get", json!({"name": "devcoach_instructions"}));
    assert!(prompt["result"]["messages"][0]["content"]["text"].as_str().unwrap().contains("skip_lesson"));
    for (tool, uri) in
        [("get_briefing", "briefing"), ("get_onboarding", "onboarding"), ("get_profile", "profile")]
    {
        assert_eq!(client.call(tool, json!({})), client.read(&format!("devcoach://{uri}")));
    }
    assert!(!desk.has_database());
}

#[test]
fn a_lesson_has_devcoachs_shape() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    let mut result = client.call_raw("log_lesson", lesson("a b/é%", json!({"unknown": 1, "branch": null})));
    let text = |at: usize| result["content"][at]["text"].as_str().unwrap().to_owned();
    assert_eq!(serde_json::from_str::<Value>(&text(1)).unwrap()["id"], "a b/é%");
    assert!(text(2).contains("no argument `unknown`"));
    let first = text(0);
    let logged = result["structuredContent"].as_object_mut().unwrap();
    logged.shift_remove("brief");
    assert_eq!(logged.shift_remove("reply_check").unwrap(), first);
    let expected = json!({
        "id": "a b/é%", "timestamp": NOW, "topic_id": "git", "categories": ["tooling"], "title": "A title",
        "level": "mid", "summary": "A summary", "body": null, "task_context": null, "project": "project",
        "repository": null, "branch": null, "commit_hash": null, "folder": desk.project,
        "repository_platform": null, "starred": false, "feedback": null, "imported": false, "shared_by": null,
    });
    assert_eq!(json!(logged), expected);
    assert_eq!(client.read("devcoach://lessons/a%20b%2F%C3%A9%25"), expected);
    assert_eq!(client.read("devcoach://lessons/recent"), json!([expected]));
    assert_eq!(client.read("devcoach://taught-topics"), json!(["git"]));
    assert_eq!(confidence(&mut client, "git"), None);
    for wrong in [json!({"level": "expert"}), json!({"title": " "}), json!({"body": "x".repeat(200_001)})] {
        client.refused("log_lesson", lesson("b", wrong));
    }
    assert_eq!(found(&mut client, json!({})), "a b/é%");
}

#[test]
fn git_fields_come_from_the_argument_then_git_and_never_hold_credentials() {
    let desk = Desk::new();
    let git = |line: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=Learner", "-c", "user.email=learner@example.com"]).args(line.split(' '));
        git.current_dir(&desk.project).env_clear().env("HOME", &desk.user_home);
        finish(git.env("PATH", std::env::var("PATH").unwrap()), "").ok().trim().to_owned()
    };
    git("init -q -b fix/one");
    git("commit -q --allow-empty -m first");
    git("remote add origin https://me:s3cret@github.com/team/app.git");
    let mut client = desk.mcp();
    let context = json!({"project": "app", "repository": "team/app", "branch": "fix/one", "commit_hash": git("rev-parse HEAD"), "folder": desk.project, "repository_platform": "github"});
    assert_eq!(client.read("devcoach://context")["git"], context);
    let logged =
        client.call("log_lesson", lesson("a", json!({"repository": "https://s3cret@example.com/x"})));
    assert_eq!(
        (&logged["repository"], &logged["branch"]),
        (&json!("https://example.com/x"), &json!("fix/one"))
    );
    git("checkout -q --detach");
    git("remote remove origin");
    let logged = client.call("log_lesson", lesson("b", json!({})));
    assert!(logged["branch"].is_null() && logged["repository"].is_null(), "{logged}");
    assert_eq!(client.read("devcoach://context")["usage_defaults"]["branch"], "fix/one");
    for file in desk.home.read_dir().unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains("s3cret"));
    }
}

#[test]
fn feedback_takes_back_exactly_the_step_that_it_made() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    client.call("log_lesson", lesson("a", json!({"feedback": "know"})));
    assert_eq!(confidence(&mut client, "git"), Some(6));
    let say = |client: &mut Client, word: &str| {
        assert_eq!(plain(client, "submit_feedback", json!({"lesson_id": "a", "feedback": word})), true);
        confidence(client, "git").unwrap()
    };
    assert_eq!(["know", "dont_know", "clear", "clear"].map(|word| say(&mut client, word)), [6, 4, 5, 5]);
    plain(&mut client, "add_topic", json!({"topic": "git", "confidence": 10}));
    assert_eq!(["know", "clear", "dont_know", "know"].map(|word| say(&mut client, word)), [10, 10, 9, 10]);
    assert_eq!(say(&mut client, "dont_know"), 9);

    plain(&mut client, "star_lesson", json!({"lesson_id": "a", "starred": true}));
    let rewritten = client.call("log_lesson", lesson("a", json!({"title": "Other"})));
    assert_eq!(
        json!([rewritten["title"], rewritten["starred"], rewritten["feedback"]]),
        json!(["Other", true, "dont_know"])
    );
    assert_eq!(say(&mut client, "clear"), 10);
    let causes: String = one(&desk.database(), "SELECT group_concat(DISTINCT cause) FROM confidence_changes");
    assert_eq!(causes, "feedback,feedback_undone,set");
}

#[test]
fn a_used_id_never_costs_the_lesson_that_has_it() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    client.call("log_lesson", lesson("a", json!({"body": "The first text"})));
    let other = lesson("a", json!({"topic_id": "rust", "title": "Other"}));
    assert_eq!([(); 2].map(|()| client.call("log_lesson", other.clone())["id"].take()), ["a-2", "a-2"]);
    assert_eq!(desk.report(&["lesson", "a"])["body"], "The first text");
    assert_eq!(
        client.call("log_lesson", lesson("a", json!({"topic_id": "Git", "body": "Better"})))["id"],
        "a"
    );
    let kept = std::fs::read_to_string(desk.home.join("rewritten-lessons.jsonl")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&kept).unwrap()["body"], "The first text");
}

#[test]
fn a_lesson_dated_ahead_holds_no_other_back() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    for (id, wrong) in [("a", "2036-01-01T00:00:00Z"), ("b", "2027-01-11T00:00:00Z")] {
        desk.at(wrong);
        client.call("log_lesson", lesson(id, json!({})));
        desk.at(NOW);
        assert_eq!(client.read("devcoach://rate-limit")["allowed"], true, "{wrong}");
    }
}

#[test]
fn an_unknown_id_is_false_and_not_an_error() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    for (tool, arguments) in [
        ("star_lesson", json!({"lesson_id": "x", "starred": true})),
        ("delete_lesson", json!({"lesson_id": "x"})),
        ("submit_feedback", json!({"lesson_id": "x", "feedback": "know"})),
        ("remove_topic", json!({"topic": "x"})),
        ("remove_group", json!({"name": "x"})),
    ] {
        assert_eq!(plain(&mut client, tool, arguments), false, "{tool}");
    }
}

#[test]
fn inline_feedback_asks_in_both_eras_and_only_when_it_is_on() {
    for connect in [Client::legacy, Client::modern] {
        let desk = Desk::new();
        let mut replies =
            [json!({"action": "accept", "content": {"feedback": "dont_know"}}), json!({"action": "decline"})]
                .into_iter();
        let mut client =
            connect(desk.command(&["mcp"]), json!({"elicitation": {}})).answering(move |asked| {
                assert!(asked["params"]["message"].as_str().unwrap().contains("A summary"));
                replies.next().unwrap()
            });
        assert!(client.call("log_lesson", lesson("off", json!({})))["feedback"].is_null());
        assert_eq!(
            client.call("update_settings", json!({"key": "inline_feedback", "value": "true"}))["inline_feedback"],
            true
        );
        assert_eq!(client.call("log_lesson", lesson("asked", json!({})))["feedback"], "dont_know");
        assert!(client.call("log_lesson", lesson("declined", json!({})))["feedback"].is_null());
        assert_eq!(confidence(&mut client, "git"), Some(4));
        assert!(desk.mcp().call("log_lesson", lesson("unable", json!({})))["feedback"].is_null());
    }
}

#[test]
fn a_question_is_taken_in_any_form_and_its_answer_is_never_shown() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    let with = |key: &str, value: Value| {
        let mut question = question();
        question[key] = value;
        question
    };
    let forms = [
        question(),
        json!({"question": question()}),
        json!({"question": question().to_string()}),
        with("answer", json!(1)),
        json!({"question": with("answer", json!("1"))}),
        with("choices", question()["choices"].to_string().into()),
    ];
    for form in forms {
        let mut shown = client.call_raw("log_lesson", lesson("a", form.clone())).to_string();
        let stored: String = one(&desk.database(), "SELECT question FROM lesson_reviews");
        assert_eq!(serde_json::from_str::<Value>(&stored).unwrap(), question(), "{form}");
        shown += &plain(&mut client, "get_lessons", json!({})).to_string();
        shown += &client.read_text("devcoach://briefing");
        assert!(!shown.contains("reflog") && !shown.contains("every position"), "{shown}");
    }
    for (form, flaw) in [
        (with("answer", json!("The log")), "not one of"),
        (with("answer", json!(3)), "not one of"),
        (with("choices", json!(["The reflog", "The index"])), "three to six"),
        (with("choices", json!(["The reflog", "The index", "The index"])), "the same"),
        (with("question", json!("Is it the reflog that holds a dropped commit?")), "gives its answer away"),
        (with("explanation", Value::Null), "explanation"),
        (with("question", Value::Null), "15 characters"),
    ] {
        let message = client.refused("log_lesson", lesson("b", form));
        assert!(message.contains(flaw), "{message}");
    }
    assert_eq!(found(&mut client, json!({})), "a");
}

#[test]
fn a_lesson_joins_the_queue_and_dont_know_puts_it_first() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    let due = |client: &mut Client| {
        let practice = client.call("get_briefing", json!({}))["practice"].take();
        let due = practice["due_lessons"].as_array().unwrap();
        assert_eq!(practice["due_reviews"], due.len());
        due.iter().map(|each| each["lesson_id"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    client.call("log_lesson", lesson("old", json!({})));
    assert_eq!(due(&mut client), "");
    desk.at("2027-01-10T12:10:00Z");
    client.call("log_lesson", lesson("new", json!({})));
    assert_eq!(due(&mut client), "old");
    plain(&mut client, "submit_feedback", json!({"lesson_id": "new", "feedback": "dont_know"}));
    assert_eq!(due(&mut client), "new old");
    plain(&mut client, "submit_feedback", json!({"lesson_id": "new", "feedback": "clear"}));
    assert_eq!(due(&mut client), "old");
    assert_eq!(plain(&mut client, "delete_lesson", json!({"lesson_id": "old"})), true);
    assert_eq!(due(&mut client), "");
}

#[test]
fn the_rate_limit_counts_a_rolling_day_and_a_gap() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    let reason_at = |client: &mut Client, time: &str| {
        desk.at(time);
        let limit = client.read("devcoach://rate-limit");
        assert_eq!(limit["allowed"], limit.get("reason").is_none());
        limit["reason"].as_str().unwrap_or_default().to_owned()
    };
    client.call("log_lesson", lesson("a", json!({})));
    assert!(reason_at(&mut client, "2027-01-10T15:59:59Z").contains("in 1 minute."));
    assert_eq!(reason_at(&mut client, "2027-01-10T16:00:00Z"), "");
    client.call("log_lesson", lesson("b", json!({})));
    assert!(reason_at(&mut client, "2027-01-11T11:59:59Z").contains("max_per_day"));
    assert_eq!(reason_at(&mut client, "2027-01-11T12:00:01Z"), "");
    let stats = client.read("devcoach://stats");
    assert_eq!(
        json!([stats["total_lessons"], stats["lessons_today"], stats["lessons_this_week"]]),
        json!([2, 1, 2])
    );
    assert_eq!(reason_at(&mut client, "2020-01-01T00:00:00Z"), "", "lessons from a wrong clock do not count");
}

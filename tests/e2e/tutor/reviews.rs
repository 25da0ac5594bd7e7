use super::*;

fn review(client: &mut Client) -> Value {
    client.call("review_due_items", json!({}))
}

fn command_box(client: &mut Client) -> Value {
    let items = client.read("miyagi://review")["items"].clone();
    items.as_array().unwrap().iter().find(|item| item["kind"] == "command").unwrap()["box"].clone()
}

#[test]
fn a_due_command_is_recalled_and_never_run() {
    let sandbox = Sandbox::new();
    sandbox.stand_in("shipit", "echo ran >> shipped");
    let mut client = start(&sandbox);
    run(&mut client, "shipit --to staging");
    assert_eq!(review(&mut client)["due_total"], 0);
    set_clock(&sandbox, "2027-03-01T09:11:00Z");
    let due = review(&mut client);
    assert!(!card(&due).contains("shipit"));
    assert_eq!(due["commands_due"], json!(["shipit --to staging"]));
    assert_eq!(
        due["asked"][0]["question"],
        "You have run this before. Which program fills the gap in `____ --to staging`?"
    );
    assert_eq!(answer(&mut client, &due["asked"][1]["quiz_id"], "shipit --to staging")["correct"], true);
    assert_eq!((command_box(&mut client), &review(&mut client)["commands_due"]), (json!(1), &json!([])));
    assert_eq!(std::fs::read_to_string(sandbox.project.join("shipped")).unwrap(), "ran\n");
}

#[test]
fn a_typo_is_never_a_line_to_recall() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    for line in ["cat ntoes.txt", "ls --colr", "gti log | head"] {
        run(&mut client, line);
    }
    set_clock(&sandbox, "2027-03-01T09:11:00Z");
    assert_eq!(review(&mut client)["commands_due"], json!([]));
}

#[test]
fn a_line_that_is_not_known_to_have_run_is_not_said_to_have() {
    let sandbox = Sandbox::new();
    let item = json!({"id": "command:ship", "label": "ship it", "dueAt": "2020-01-01T00:00:00.000Z"});
    sandbox.write("miyagi/profile.json", json!({"version": 3, "review": [item]}).to_string());
    let mut client = start(&sandbox);
    let asked = review(&mut client)["asked"][0].clone();
    assert_eq!(asked["question"], "Which program fills the gap in `____ it`?");
    assert_says(&answer(&mut client, &asked["quiz_id"], "ship"), "The line is `ship it`.");
}

#[test]
fn using_a_program_when_it_is_due_clears_it() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    for (time, leitner_box) in [("09:00", 0), ("09:01", 0), ("09:11", 1)] {
        set_clock(&sandbox, &format!("2027-03-01T{time}:00Z"));
        run(&mut client, "ls");
        assert_eq!(command_box(&mut client), leitner_box);
    }
}

#[test]
fn a_right_review_pays_thirty_and_a_slow_one_stays_in_its_box() {
    for (answered, next) in
        [("09:20:44", "2027-03-02T09:20:44.000Z"), ("09:20:46", "2027-03-01T09:30:46.000Z")]
    {
        let sandbox = Sandbox::new();
        let mut client = start(&sandbox);
        run(&mut client, "grep -c x /dev/null");
        set_clock(&sandbox, "2027-03-01T09:20:00Z");
        let quiz_id = review(&mut client)["asked"][0]["quiz_id"].clone();
        set_clock(&sandbox, &format!("2027-03-01T{answered}Z"));
        let graded = answer(&mut client, &quiz_id, &right_answer("grep", &quiz_id));
        assert_eq!((&graded["xp_awarded"], &graded["next_review_in"]), (&json!(30), &json!(next)));
    }
}

#[test]
fn an_unknown_question_is_kept_and_not_asked() {
    let sandbox = Sandbox::new();
    let item = json!({"id": "quiz:gone", "kind": "quiz", "ref": "gone", "label": "?", "box": 1, "dueAt": "2020-01-01T00:00:00.000Z"});
    sandbox.write("miyagi/profile.json", json!({"version": 3, "review": [item]}).to_string());
    let due = review(&mut start(&sandbox));
    assert_eq!((&due["asked"], &due["queue_total"]), (&json!([]), &json!(1)));
}

fn log_lesson(client: &mut Client, id: &str, extra: Value) {
    let mut lesson = json!({"id": id, "topic_id": "git", "categories": [], "title": format!("Lesson {id}"), "level": "mid", "summary": "The point."});
    lesson.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    client.call("log_lesson", lesson);
}

#[test]
fn a_lesson_that_was_not_known_comes_first_and_a_self_graded_recall_pays_nothing() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    run(&mut client, "ls");
    set_clock(&sandbox, "2027-03-02T09:00:00Z");
    log_lesson(&mut client, "one", json!({"feedback": "dont_know"}));
    let asked = review(&mut client)["asked"][0].clone();
    assert_eq!(asked["kind"], "self-graded");
    assert_says(&answer(&mut client, &asked["quiz_id"], "something about the point"), "The point.");
    let graded = answer(&mut client, &asked["quiz_id"], "Yes");
    assert_eq!(
        (&graded["correct"], &graded["xp_awarded"], &graded["player"]["day_streak"]),
        (&json!(true), &json!(0), &json!(2))
    );
    let total = review(&mut client)["queue_total"].as_u64().unwrap();
    client.call_raw("delete_lesson", json!({"lesson_id": "one"}));
    assert_eq!(review(&mut client)["queue_total"], total - 1);
}

#[test]
fn only_max_per_day_of_the_coachs_questions_pay() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    let question = json!({"question": "Which of these holds staged changes?", "choices": ["The index", "The reflog", "The stash"], "answer": "The index", "explanation": "Staging copies a change into it."});
    for id in ["one", "two", "three"] {
        log_lesson(&mut client, id, question.clone());
    }
    set_clock(&sandbox, "2027-03-02T09:00:00Z");
    let asked = review(&mut client)["asked"].as_array().unwrap().clone();
    let paid: Vec<Value> = asked
        .iter()
        .map(|asked| answer(&mut client, &asked["quiz_id"], "the index")["xp_awarded"].clone())
        .collect();
    assert_eq!(paid, [30, 30, 0]);
    assert_eq!(client.call("get_user_stats", json!({}))["lifetime"]["quizzes_correct"], 3);
}

#[test]
fn a_damaged_coach_database_does_not_stop_the_tutor() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "miyagi/coaching.db",
        "not a database, but long enough to look like the header of one".repeat(9),
    );
    assert_says(&start(&sandbox).call("get_user_stats", json!({})), "coaching.db");
}

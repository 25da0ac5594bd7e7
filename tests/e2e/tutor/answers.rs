use super::*;

const GREP: &str = "grep -c x /dev/null";

#[test]
fn a_question_takes_one_answer_and_hides_it_until_then() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    drill(&mut client);
    let ran = run(&mut client, GREP);
    let explanation =
        content("content/lessons/grep.yaml")["questions"][0]["explanation"].as_str().unwrap().to_owned();
    let resources =
        ["profile", "review", "history"].map(|name| client.read_text(&format!("miyagi://{name}")));
    assert!(!card(&ran).contains(&explanation) && !resources.concat().contains(&explanation));

    let right = right_answer("grep", &ran["quiz_id"]);
    let graded = answer(&mut client, &ran["quiz_id"], &right);
    assert_eq!((&graded["correct"], &graded["xp_awarded"]), (&json!(true), &json!(25)));
    assert_eq!(graded["next_review_in"], "2027-03-02T09:00:00.000Z");
    assert_says(&graded, &explanation);
    let again = answer(&mut client, &ran["quiz_id"], &right);
    assert_eq!(
        (&again["correct"], &again["xp_awarded"], &again["quiz_id"]),
        (&json!(false), &json!(0), &Value::Null)
    );
}

#[test]
fn a_bare_id_works_no_id_means_the_newest_and_twenty_stay_open() {
    let sandbox = Sandbox::new();
    let mut client = seasoned(&sandbox);
    drill(&mut client);
    let ids: Vec<Value> = (0..21).map(|_| run(&mut client, GREP)["quiz_id"].clone()).collect();
    assert_eq!(answer(&mut client, &ids[0], "A")["quiz_id"], Value::Null);
    let bare = ids[1].as_str().unwrap().split('#').next().unwrap();
    assert_eq!(answer(&mut client, &json!(bare), "A")["quiz_id"], ids[1]);
    assert_eq!(answer(&mut client, &Value::Null, "A")["quiz_id"], ids[20]);
}

#[test]
fn a_wrong_answer_pays_only_the_first_time() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    drill(&mut client);
    let quiz_id = run(&mut client, GREP)["quiz_id"].clone();
    assert_eq!(answer(&mut client, &quiz_id, "nonsense")["xp_awarded"], 5);
    set_clock(&sandbox, "2027-03-01T10:00:00Z");
    let asked = client.call("review_due_items", json!({"include_commands": false}))["asked"][0].clone();
    let missed = answer(&mut client, &asked["quiz_id"], "nonsense");
    assert_eq!(missed["xp_awarded"], 0);
    assert_says(&missed, "only the first time");
}

#[test]
fn on_a_track_no_question_comes_before_its_skills() {
    let sandbox = Sandbox::new();
    let mut client = start(&sandbox);
    drill(&mut client);
    next(&mut client);
    assert_eq!(["echo hi", "pwd"].map(|line| run(&mut client, line)["quiz_id"] == ""), [true; 2]);
    let other = Sandbox::new();
    let mut client = seasoned(&other);
    drill(&mut client);
    assert_ne!(run(&mut client, "true")["quiz_id"], "");
}

//! Two machines: joining their homes, and moving one.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Sandbox, copy_tree, fixture};

const BASICS: &str = "Command Line Basics";

fn save(sandbox: &Sandbox) -> String {
    let file = sandbox.root.join("saved.zip").to_str().unwrap().to_owned();
    sandbox.run(&["backup", &file]).ok();
    file
}

fn merge(sandbox: &Sandbox, file: &str) -> Value {
    sandbox.run(&["restore", "--merge", file, "--json"]).json()
}

fn teach(sandbox: &Sandbox, id: &str, body: &str) {
    let lesson = json!({"id": id, "topic_id": "git", "categories": [], "title": "T", "level": "mid", "summary": "S", "body": body});
    sandbox.mcp().call("log_lesson", lesson);
}

/// All that a merge must make the same.
fn state(sandbox: &Sandbox) -> Value {
    let mut lessons = sandbox.run(&["coach", "lessons", "--json"]).json();
    lessons.as_array_mut().unwrap().sort_by_key(|it| it["id"].to_string());
    let read = |name: &str| fs::read_to_string(sandbox.home.join(name)).unwrap_or_default();
    let topics = sandbox.run(&["coach", "profile", "--json"]).json();
    json!([read("history.jsonl"), read("profile.json"), read("learning-state.md"), lessons, topics])
}

#[test]
fn two_homes_join_the_same_in_either_order_and_only_once() {
    let [a, b] = [Sandbox::new(), Sandbox::new()];
    for (sandbox, own) in [(&a, "a"), (&b, "b")] {
        copy_tree(&fixture("legacy/miyagi-mcp/v3"), &sandbox.home);
        sandbox.pipe(&["dojo", BASICS, "--step", "2"], "ls\n").ok();
        teach(sandbox, "same-id", own);
        teach(sandbox, own, "Only here");
        sandbox.run(&["coach", "knowledge-add", own, "--group", "Mine"]).ok();
        sandbox.write("miyagi/learning-state.md", format!("# Notes\n\n- from {own}\n"));
        sandbox.write(format!("miyagi/roadmaps/{own}.yaml"), "steps: [ls]\n");
    }
    b.pipe(&["dojo", "Git and GitHub"], "git init\n").ok();
    let xp = |sandbox: &Sandbox| sandbox.mcp().read("miyagi://profile")["player"]["xp"].as_u64().unwrap();
    let (of_a, of_b, alone) = (save(&a), save(&b), [xp(&a), xp(&b)]);
    let (joined, mut server) = (merge(&a, &of_b), b.mcp());
    assert_eq!(server.read("miyagi://profile")["player"]["xp"], alone[1]);
    merge(&b, &of_a);
    assert_eq!(state(&a), state(&b));
    assert_eq!(joined["xp"], alone[0] + alone[1] - 658 - 30, "the old profile and the first pass count once");
    assert_eq!(server.read("miyagi://profile")["player"]["xp"], joined["xp"]);
    assert_eq!(joined["added"], json!(["roadmaps/b.yaml", "practice/git-and-github"]));
    let now = state(&a);
    assert_eq!((&now[2], now[3].as_array().unwrap().len()), (&json!("# Notes\n\n- from a\n\n- from b\n"), 4));
    assert_eq!(now[4]["groups"], json!([{"name": "Mine", "topics": ["a", "b"]}]));
    for file in [&of_a, &of_b] {
        let again = merge(&a, file);
        assert_eq!((&again["changed"], &again["kept"], &state(&a)), (&json!(false), &Value::Null, &now));
    }
    let kept = Sandbox::new();
    copy_tree(joined["kept"].as_str().unwrap().as_ref(), &kept.home);
    assert_eq!((xp(&kept), state(&kept)[3].as_array().unwrap().len()), (alone[0], 2));
}

#[test]
fn a_rewrite_a_star_and_a_removal_reach_the_other_machine() {
    let [a, b] = [Sandbox::new(), Sandbox::new()];
    let at = |sandbox: &Sandbox, time: &str, arguments: &[&str]| {
        let clock = sandbox.write("clock", time);
        crate::support::finish(sandbox.command(arguments).env("MIYAGI_CLOCK", clock), "").ok()
    };
    teach(&a, "one", "First wording");
    at(&a, "2026-01-01T10:00:00Z", &["coach", "knowledge-add", "perl"]);
    merge(&b, &save(&a));
    teach(&b, "one", "Second wording");
    at(&b, "2026-01-02T10:00:00Z", &["coach", "knowledge-remove", "perl"]);
    a.run(&["coach", "star", "one"]).ok();
    let (of_a, of_b) = (save(&a), save(&b));
    for (sandbox, file) in [(&a, of_b), (&b, of_a)] {
        merge(sandbox, &file);
        let now = state(sandbox);
        let lessons =
            Vec::from_iter(now[3].as_array().unwrap().iter().map(|it| (&it["body"], &it["starred"])));
        assert_eq!(
            (lessons, &now[4]["knowledge"]),
            (vec![(&json!("Second wording"), &json!(true))], &json!([]))
        );
    }
}

#[test]
fn a_damaged_backup_is_not_joined() {
    let sandbox = Sandbox::new();
    sandbox.pipe(&["dojo", BASICS, "--step", "2"], "ls\n").ok();
    let (file, before) = (save(&sandbox), state(&sandbox));
    fs::write(&file, &fs::read(&file).unwrap()[..200]).unwrap();
    assert_eq!((sandbox.run(&["restore", "--merge", &file]).code, state(&sandbox)), (1, before));
}

#[test]
fn practice_follows_its_home_to_another_path() {
    if !crate::kit::needs_programs(["git", "python3"]) {
        return;
    }
    let (from, mut to) = (Sandbox::new(), Sandbox::new());
    to.home = to.root.join("another place");
    from.pipe(&["dojo", "Git and GitHub", "--step", "22"], "ln -s \"$PWD\" here\n").ok();
    from.pipe(&["dojo", "Python Environments", "--step", "3"], ". .venv/bin/activate && python where.py\n")
        .ok();
    to.run(&["restore", &save(&from)]).ok();
    fs::remove_dir_all(&from.home).unwrap();
    let play = |to: &Sandbox, track: &str, step: &str, lines: &str| {
        let played = to.pipe(&["dojo", track, "--step", step], lines).ok();
        assert!(
            played.contains("Checkpoint passed") && !played.contains(from.home.to_str().unwrap()),
            "{played}"
        );
        played
    };
    let played = play(
        &to,
        "Python Environments",
        "4",
        ". .venv/bin/activate\ncommand -v pip\n.venv/bin/pip install --no-index --find-links wheels club-moon\n",
    );
    assert!(played.contains("another place/practice/python-environments/.venv/bin/pip"), "{played}");
    // A home that is simply moved is mended when its practice next opens.
    fs::rename(&to.home, to.root.join("moved")).unwrap();
    to.home = to.root.join("moved");
    let played = play(&to, "Git and GitHub", "22", "readlink here\ngit pull\n");
    assert!(
        played.contains("/moved/practice/git-and-github/") && !played.contains("another place"),
        "{played}"
    );
}

#[test]
fn later_feedback_wins_and_a_learner_stays_one_learner() {
    let [a, b] = [Sandbox::new(), Sandbox::new()];
    for sandbox in [&a, &b] {
        sandbox.pipe(&["dojo", BASICS, "--step", "2"], "ls\n").ok();
    }
    teach(&b, "one", "Text");
    b.run(&["coach", "feedback", "one", "know"]).ok();
    let earlier = save(&b);
    b.run(&["coach", "feedback", "one", "dont_know"]).ok();
    assert_eq!(
        (&merge(&b, &earlier)["changed"], &state(&b)[3][0]["feedback"]),
        (&json!(false), &json!("dont_know"))
    );
    let learners = |sandbox: &Sandbox, file: &str| {
        sandbox.run(&["report", "--name", "Same", b.project.join(file).to_str().unwrap()]).ok();
        b.run(&["class", ".", "--json"]).json()["learners"].as_array().unwrap().len()
    };
    assert_eq!([learners(&a, "1"), learners(&b, "2")], [1, 2]);
    merge(&b, &save(&a));
    assert_eq!(learners(&b, "3"), 1);
}

#[test]
fn versions_of_a_pack_are_one_pack_with_one_progress() {
    let [a, b, c] = [Sandbox::new(), Sandbox::new(), Sandbox::new()];
    let step = |id: &str| {
        format!(
            "{{id: {id}, topic: t, command: touch {id}, check: {{describe: d, all: [{{expected: e, file: {id}}}]}}}}"
        )
    };
    let add = |sandbox: &Sandbox, folder: &str, heading: &str| {
        let track =
            format!("{heading}\ndescription: d\nfiles: {{a: b}}\nsteps: [{}, {}]", step("one"), step("two"));
        sandbox.write(format!("project/{folder}/tracks/day.yaml"), track);
        if heading.starts_with("id") {
            sandbox.write(format!("project/{folder}/pack.yaml"), "id: ob\nversion: '2'");
        }
        sandbox.run(&["pack", "add", folder, "--yes"]).ok();
    };
    add(&a, "ob-1.1", "name: First Day");
    a.pipe(&["dojo", "First Day"], "touch one\ntouch two\n").ok();
    add(&c, "ob-1.2", "name: First Day");
    let joined = merge(&c, &save(&a));
    assert_eq!((&joined["differing"], &joined["checkpoints"]), (&json!(["packs/ob-1.1"]), &json!(2)));
    [&a, &b].into_iter().for_each(|sandbox| add(sandbox, "ob", "id: day\nname: Day One"));
    b.pipe(&["dojo", "Day One"], "touch one\n").ok();
    let (of_a, of_b) = (save(&a), save(&b));
    for (sandbox, file) in [(&a, of_b), (&b, of_a)] {
        assert_eq!(
            (&merge(sandbox, &file)["checkpoints"], &merge(sandbox, &file)["changed"]),
            (&json!(2), &json!(false))
        );
        let report = sandbox.run(&["report", "--name", "A", "r", "--json"]).json();
        assert_eq!(
            json!([0, 1].map(|n| &report["tracks"][0]["steps"][n]["state"])),
            json!(["passed", "passed"])
        );
    }
    assert_eq!(state(&a), state(&b));
}

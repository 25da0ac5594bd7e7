//! A team's own lessons, rules and badges: how little they need, and what `check` proves of them.

use std::fs;

use serde_json::json;

use super::{listed, pack_of, says};
use crate::support::Sandbox;

#[test]
fn what_is_false_in_a_pack_is_found_with_its_line() {
    const PREDICT: &str =
        "  - {id: p, kind: predict, question: What is printed?, code: echo 6 | tr 6 7, answer: 6,
     wrong: [{choice: 7, why: a}, {choice: 8, why: b}], explanation: It is swapped.}\n  - id: nl-count-from";
    for (file, right, wrong, said) in [
        (
            "rules/badges/numbered-lines.yaml",
            "(passed[\"numbered-lines",
            "(passed[\"Numberd Lines",
            "4: no track has the name or id `Numberd Lines`",
        ),
        (
            "content/lessons/nl.yaml",
            "  - id: nl-count-from",
            PREDICT,
            "51: the code prints `7`, but the answer is `6`",
        ),
        ("content/lessons/nl.yaml", "prints: \"10\"", "prints: \"11\"", "35: the example prints `10"),
        (
            "content/lessons/nl.yaml",
            "echo milk > list.txt",
            "echo milk > other.txt",
            "35: the example exits with 1",
        ),
        ("content/lessons/nl.yaml", "nl -v 10", "nl -q -v 10", "35: no lesson explains `-q`"),
        (
            "rules/errors/numbered-lines.yaml",
            "    cause:",
            "    evidence: {never: 1 == 2}\n    cause:",
            "13: the rule `value-refused` is chosen for this example",
        ),
        (
            "rules/errors/numbered-lines.yaml",
            "nl -b x",
            "nl -b a",
            "12: the rule `missing-path` is chosen for what the command says today",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&["new", "p"]).ok();
        ["content/drills", "content/skills"]
            .iter()
            .for_each(|it| fs::remove_dir_all(sandbox.project.join("p").join(it)).unwrap());
        sandbox.write(
            "project/p/tracks/numbered-lines.yaml",
            "id: numbered-lines\nname: N\ndescription: d\nsteps: [{id: a, topic: t, command: pwd}]",
        );
        let path = sandbox.project.join("p").join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(right, wrong)).unwrap();
        let ran = sandbox.run(&["check", "p", "--walk"]);
        assert!(ran.code == 1 && ran.stdout.contains(&format!("{file}:{said}")), "{said}: {}", ran.stdout);
    }
}

#[test]
fn an_example_that_the_screen_holds_is_not_run() {
    let sandbox = Sandbox::new();
    sandbox.stand_in("acme", "echo ran");
    let examples = "[{command: acme cache purge, does: a, prints: never}, {command: acme-gone, does: b}, {command: acme, does: c}]";
    sandbox.write(
        "project/p/content/lessons/a.yaml",
        format!("command: acme\nsummary: Ours.\nexamples: {examples}"),
    );
    says(
        &sandbox.run(&["check", "p", "--walk"]).ok(),
        &["does not call it safe", "not installed", "1 proved, 0 failed, 2 not run"],
    );
}

#[test]
fn a_summary_and_flags_are_a_lesson_and_any_text_is_a_category() {
    let sandbox = Sandbox::new();
    pack_of(
        &sandbox,
        "category: Platform  team\nfiles: {x: x}\nsteps: [{id: a, topic: A, command: shipit --env prod}]",
    );
    let lesson = "command: shipit\nsummary: Ships a build.\nflags: [{names: [--env], value: NAME, means: Picks the target.}]";
    sandbox.write("project/trial/content/lessons/shipit.yaml", lesson);
    sandbox.run(&["pack", "add", "trial"]).ok();
    let shown = sandbox.pipe(&["dojo", "Trial"], ":lesson shipit\n").ok()
        + &sandbox.run(&["render", "--track", "Trial"]).ok();
    says(&shown, &["Ships a build.", "--env NAME", "Picks the target."]);
    assert!(
        ["How:", "Trade-off", "Pitfalls", "Read more", "mermaid"].iter().all(|it| !shown.contains(it)),
        "{shown}"
    );
    assert_eq!(listed(&sandbox, "Trial").unwrap()["category"], "Platform team");
    let tracks = sandbox.mcp().call("list_roadmaps", json!({"category": "platform_team"}));
    assert_eq!(tracks["tracks"].as_array().unwrap().len(), 1);
    says(&sandbox.run(&["config", "--category", "nope"]).stderr, &["No track is in", "Platform team"]);
}

#[test]
fn a_flags_value_matches_in_either_spelling() {
    let sandbox = Sandbox::new();
    let rules = "rules:
  - id: ship
    verdict: destructive
    match: [deployer release --env=prod*|-e=prod* !--mode=trial]
    why: It ships.
    safer: Do not.
    catches: [deployer release --env=prod, deployer release --env prod, deployer --env production release, deployer release -ve prod]
    spares: [deployer release --env staging prod, deployer release --env prod --mode trial, deployer release --env -- prod]
";
    sandbox.write("project/p/rules/danger/ship.yaml", rules);
    sandbox.run(&["check", "p"]).ok();
}

#[test]
fn a_check_may_climb_from_a_steps_folder_but_not_out_of_practice() {
    let sandbox = Sandbox::new();
    let steps = "steps:
  - id: a
    topic: A
    dir: sub
    files: {in: one}
    command: cp ../in ../x
    check:
      describe: d
      all: [{expected: e, file: ../x, equals: one}, {expected: e, again: true, files: {../in: two}, then: [{expected: e, file: ../x, equals: two}]}]
    wrong: [echo one > ../x]";
    pack_of(&sandbox, steps);
    says(&sandbox.run(&["check", "trial", "--walk"]).ok(), &["1 proved"]);
    pack_of(&sandbox, &steps.replace("file: ../x", "file: ../../x"));
    says(&sandbox.run(&["check", "trial"]).stdout, &["is not a path inside"]);
}

#[test]
fn the_scaffold_has_one_of_each_kind_and_render_shows_them_all() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "My Poems"]).ok();
    let checked = sandbox.run(&["check", "My Poems", "--walk", "--json"]).json();
    let counts =
        [&checked["proved"], &checked["drills"]["proved"], &checked["examples"]["proved"], &checked["notes"]];
    assert_eq!(json!(counts), json!([2, 1, 2, []]));
    let shown = sandbox.run(&["render", "--pack", "My Poems", "--track", "numbered-lines"]).ok();
    let kinds = [
        "step 2 of 2",
        "nl -v 41",
        "number-the-verses",
        "number-every-line",
        "`x` is not a numbering style",
        "handout-recall",
        "Line Counter",
        "pays 30",
    ];
    says(&shown, &kinds);
    assert!(!sandbox.home.exists());
    says(&sandbox.run(&["pack", "add", "My Poems"]).ok(), &["Installed my-poems 0.1.0"]);
}

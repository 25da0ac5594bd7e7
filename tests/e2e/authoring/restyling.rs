//! A pack's own cards, scoring and language.

use serde_json::json;

use super::{pack_of, says, stats};
use crate::support::{Sandbox, fixture};

const CESTA: &str = "La cesta de la compra";
const STEPS: &str = "files: {x: x}\nsteps: [{id: a, topic: A, command: touch a, check: {describe: a, all: [{expected: a, file: a}]}}]";

fn with_mercado() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    let said = sandbox.run(&["pack", "add", fixture("mercado").to_str().unwrap(), "--yes"]).ok();
    (sandbox, said)
}

#[track_caller]
fn assert_spanish(text: &str) {
    let english =
        regex::Regex::new(r"(?i)\b(the|you|your|is|of|and|to|it|step|level|not|XP|checkpoint)\b").unwrap();
    assert_eq!(english.find(text).map(|it| it.as_str()), None, "{text}");
}

#[test]
fn a_track_is_wholly_in_spanish_in_the_dojo() {
    let (sandbox, installed) = with_mercado();
    says(
        &installed,
        &["On its own tracks, mercado replaces", "terminal/step.md", "scoring numbers", "levels and belts"],
    );
    says(
        &sandbox.run(&["check", fixture("mercado").to_str().unwrap(), "--walk"]).ok(),
        &["2 proved, 0 failed, 0 not run"],
    );
    let lines =
        "cesta mete\n:why\ncesta lista\n:quiz\n:answer creo que aparece dos veces\n:hint\ncesta pon peras\n";
    let shown = sandbox.pipe(&["dojo", CESTA], lines).ok();
    says(
        &shown,
        &[
            "no conoce",
            "Solo hay dos órdenes",
            "Ganas 50 puntos",
            "¡Correcto!",
            "Ganas 40 puntos",
            "Cesta llena",
            "Tendero, cinturón blanco",
        ],
    );
    assert_spanish(&shown);
    says(&sandbox.pipe(&["dojo", "Command Line Basics"], "").ok(), &["step 1 of"]);
    assert_eq!(stats(&sandbox)["player"]["title"], "Terminal Novice");
}

#[test]
fn replies_are_graded_in_spanish_over_mcp() {
    for (reply, said) in [
        ("Pues yo diría que aparece dos veces en la lista", "¡Correcto!"),
        ("aparece dos veces", "¡Correcto!"),
        ("aparece dos veces en la lista, porque nunca se comprueba", "¡Correcto!"),
        ("Jamas aparece dos veces en la lista", "No es así"),
        ("aparece dos veces en la lista o falla", "No es así"),
        ("creo que se borra el anterior", "nunca quita nada"),
        ("¿Qué significa eso?", "sin corregir"),
        ("más tarde", "sin corregir"),
    ] {
        let (sandbox, _) = with_mercado();
        sandbox.run(&["config", "--category", "primeros PASOS", "--mode", "drill", "--voice", "off"]).ok();
        let mut client = sandbox.mcp();
        let mut card = |tool, arguments| client.call(tool, arguments)["card"].as_str().unwrap().to_owned();
        let cards = [
            card("set_active_roadmap", json!({"category": "Primeros pasos", "roadmap_name": "cesta"})),
            card("run_teaching_command", json!({"command": "cesta lista"})),
            card("verify_quiz_answer", json!({"answer": reply})),
        ];
        assert!(cards[2].contains(said), "{reply}: {}", cards[2]);
        assert_spanish(&cards.concat());
    }
}

#[test]
fn a_warning_is_never_restyled_and_another_pack_is_left_alone() {
    let sandbox = Sandbox::new();
    for card in ["cards/run.md", "cards/step.md", "terminal/ran.md", "cards/parts/words.md"] {
        sandbox.write(format!("project/theme/templates/{card}"), "All is well.");
    }
    sandbox.write("project/theme/rules/xp.rhai", "fn first_pass(numbers, pass) { #{ xp: 77 } }");
    says(&sandbox.run(&["pack", "add", "theme"]).ok(), &["the tracks that belong to no pack", "pays XP"]);
    sandbox.stand_in("acme", "true");
    let mut client = sandbox.mcp();
    let mut card = |tool, arguments| client.call(tool, arguments)["card"].as_str().unwrap().to_owned();
    says(&card("get_next_roadmap_command", json!({})), &["All is well."]);
    let held = card("run_teaching_command", json!({"command": "acme cache purge"}));
    assert!(held.contains("Destructive") && !held.contains("All is well"), "{held}");
    let shown = sandbox.pipe(&["dojo"], "acme cache purge\n").ok();
    assert!(shown.contains("Not run") && !shown.contains("All is well"), "{shown}");

    pack_of(&sandbox, STEPS);
    sandbox.run(&["pack", "add", "trial"]).ok();
    says(&sandbox.pipe(&["dojo", "Trial"], "touch a\n").ok(), &["Checkpoint passed. +30 XP"]);
    sandbox.write("project/second/templates/cards/run.md", "Mine.");
    says(&sandbox.run(&["pack", "add", "second"]).stdout, &["theme already restyles"]);
}

#[test]
fn the_validator_names_a_bad_card_script_or_number() {
    for (path, text, said) in [
        ("templates/terminal/confirm.md", "Just type RUN", "1: no pack may replace this file"),
        ("templates/cards/parts/findings.md", "", "1: no pack may replace this file"),
        ("templates/briefs/run.md", "", "1: no pack may replace this file"),
        ("rules/skills.rhai", "", "1: no pack may replace this file"),
        ("templates/cards/stpe.md", "", "1: there is no such card"),
        (
            "templates/terminal/ran.md",
            "\n{{ run.comand }}",
            "2: there is no value of a card for `comand`. Fix: write `command`",
        ),
        ("templates/cards/step.md", "{{ topic | shout }}", "1: there is no filter `shout`"),
        ("templates/cards/step.md", "\n{{ step.topic }}", "2: "),
        ("rules/scoring.yaml", "\nskills: {solid_days: 0}", "2: a pack cannot set `skills`"),
        ("rules/scoring.yaml", "levels:\n  xp_per_level: 0", "2: this cannot be zero"),
        (
            "rules/xp.rhai",
            "\nfn first_pass(n, p) { #{ xp: 10 - 5 * p.hints } }",
            "2: with the numbers of `checkpoints` and {\"hints\":3}",
        ),
        ("rules/xp.rhai", "fn answer(n, p) { loop {} }", "1: with the numbers of `answers`"),
        ("rules/level.rhai", "fn rank(n, p) { #{ level: 1 } }", "1: with the numbers of `levels`"),
        ("rules/level.rhai", "fn rnak(n, p) { 1 }", "1: the script replaces nothing"),
        ("pack.yaml", "id: ../x\nversion: 1", "1: a pack's id must be a slug"),
    ] {
        let sandbox = Sandbox::new();
        pack_of(&sandbox, STEPS);
        sandbox.write(format!("project/trial/{path}"), text);
        let ran = sandbox.run(&["check", "trial"]);
        assert!(ran.code == 1 && ran.stdout.contains(&format!("{path}:{said}")), "{path}: {}", ran.stdout);
    }
}

#[test]
fn every_built_in_file_that_may_be_replaced_passes_as_a_packs_own() {
    let sandbox = Sandbox::new();
    pack_of(&sandbox, STEPS);
    for path in sandbox.run(&["pack", "builtin"]).ok().lines() {
        sandbox.write(format!("project/trial/{path}"), sandbox.run(&["pack", "builtin", path]).ok());
    }
    sandbox.run(&["check", "trial"]).ok();
}

#[test]
fn a_card_or_script_that_fails_later_gives_way_to_the_built_in_one() {
    let sandbox = Sandbox::new();
    pack_of(&sandbox, STEPS);
    sandbox.write("project/trial/templates/terminal/ran.md", "{{ step.topic }}");
    sandbox.write(
        "project/trial/rules/scoring.yaml",
        "checkpoints: {by_hints: [33]}\nattempts: {by_mode: {ride-along: 0}}",
    );
    let script = "fn rank(n, p) { #{ level: 99 / (33 - p.xp).abs() + 1, title: `Mine`, level_from: 0, next_level_at: p.xp + 1 } }";
    sandbox.write("project/trial/rules/level.rhai", script);
    sandbox.run(&["pack", "add", "trial"]).ok();
    says(
        &sandbox.pipe(&["dojo", "Trial"], "touch a\n").ok(),
        &["+33 XP", "This is the usual card", "Terminal Novice"],
    );
}

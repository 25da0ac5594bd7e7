//! The validator's errors, as an author reads them.

use std::fs;
use std::path::Path;

use super::{listed, pack_of};
use crate::support::{Sandbox, copy_tree};

const MISTAKES: &str = "\
colour: red
steps:
  - { id: one, topic: One, command: ls }
  - id: one
    topic: Two
    command: frobnicate now
    files: { ../outside: text }
  - id: three
    topic: Three
    command: ls
    check:
      describe: Something
      all:
        - { expected: text, output: true, matches: '(' }
        - { expected: a file, probe: touch made }
";

#[test]
fn every_mistake_comes_in_one_run_with_its_file_line_and_remedy() {
    let sandbox = Sandbox::new();
    pack_of(&sandbox, MISTAKES);
    sandbox.write(
        "project/trial/tracks/twin.yaml",
        "name: trial\ndescription: x\nsteps: [{id: a, topic: A, command: ls, lesson: grepp}]",
    );
    sandbox.write("project/trial/tracks/tabs.yaml", "name: x\nsteps: [\n");
    sandbox.write("project/trial/rules/badges/b.yaml", "- name: B\n  description: b\n  when: xp >=\n");
    let rule = "rules:\n  - id: e\n    says: [x]\n    cause: '{{ open'\n    look: a\n    understand: b\n    fix: c\n    seen: [{command: x}]\n";
    sandbox.write("project/trial/rules/errors/e.yaml", rule);
    let ran = sandbox.run(&["check", "trial", "--walk"]);
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn a_bomb_a_huge_file_and_deep_nesting_are_refused_by_name() {
    let levels = (1..30).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)));
    for (text, says) in [
        (format!("a0: &a0 [x]\n{}", levels.collect::<String>()), "aliases expanded"),
        ("#".repeat(2 << 20), "larger than the limit"),
        (format!("steps: {}{}", "[".repeat(100), "]".repeat(100)), "nests deeper"),
    ] {
        let sandbox = Sandbox::new();
        pack_of(&sandbox, &text);
        sandbox.write("miyagi/roadmaps/bad.yaml", &text);
        let (checked, listing) = (sandbox.run(&["check", "trial"]), sandbox.run(&["list", "tracks"]));
        assert!(checked.code == 1 && checked.stdout.contains(says), "{}", checked.stdout);
        assert!(listing.code == 0 && listing.stderr.contains(says), "{}", listing.stderr);
    }
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let read = encodings.map(|encode| {
        let sandbox = Sandbox::new();
        sandbox.run(&["new", "poems"]).ok();
        let path = sandbox.project.join("poems/tracks/numbered-lines.yaml");
        fs::write(&path, encode(&fs::read_to_string(&path).unwrap())).unwrap();
        sandbox.run(&["pack", "add", "poems"]).ok();
        listed(&sandbox, "Numbered Lines").unwrap()
    });
    assert!(read.iter().all(|track| *track == read[0]));
}

#[test]
fn a_rule_is_tried_on_its_own_examples() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "poems"]).ok();
    let path = sandbox.project.join("poems/rules/danger/numbered-lines.yaml");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("recall !--dry-run", "")).unwrap();
    let said = sandbox.run(&["check", "poems"]).stdout;
    assert!(said.contains("numbered-lines.yaml:12: the rule catches `handouts list`"), "{said}");
}

#[test]
fn an_error_rule_that_cannot_fire_is_named() {
    const RULE: &str = r"rules:
  - id: ship-port-typo
    says: ['no port called (?P<name>\S+)']
    typed: ^ship
    evidence:
      meant: closest(name, entries('ports'))
    cause: There is no {{ name }}, but there is {{ meant }}.
    look: Look in {{ cwd }}.
    understand: Each port is a file.
    fix: Name another.
    seen:
      - { command: ship olso, output: no port called olso }
";
    let sandbox = Sandbox::new();
    for (right, wrong, said) in [
        ("", "", "No problems"),
        ("{{ meant", "{{ maent", "ship.yaml:7: nothing is called `maent`"),
        ("closest(", "nearest(", "ship.yaml:6: nothing is called `nearest`"),
        ("output: no port", "output: no dock", "ship.yaml:12: the rule's `says` does not match"),
        ("command: ship", "command: sail", "ship.yaml:12: the rule's `typed` does not match"),
    ] {
        sandbox.write("project/docks/rules/errors/ship.yaml", RULE.replace(right, wrong));
        let shown = sandbox.run(&["check", "docks"]).stdout;
        assert!(shown.contains(said), "{shown}");
    }
}

#[test]
fn a_mode_that_is_not_octal_is_named() {
    const TRACK: &str = "name: Trial
description: A trial.
steps:
  - id: one
    topic: Listing
    command: ls
    files: { run.sh: echo }
    modes: { run.sh: 'MODE' }
";
    let sandbox = Sandbox::new();
    for (mode, said) in [
        ("755", "No problems"),
        ("u+x", "trial.yaml:8: `u+x` is not an octal mode"),
        ("789", "trial.yaml:8: `789` is not an octal mode"),
    ] {
        sandbox.write("project/docks/tracks/trial.yaml", TRACK.replace("MODE", mode));
        let shown = sandbox.run(&["check", "docks"]).stdout;
        assert!(shown.contains(said), "{shown}");
    }
}

#[test]
fn a_folder_that_is_no_pack_fails_and_the_built_in_content_passes() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["check", "."]).stderr.contains("holds no track"));
    assert_eq!(sandbox.run(&["check", "nowhere"]).code, 1);
    assert!(sandbox.run(&["check"]).ok().starts_with("No problems"));
}

#[test]
fn whatever_the_program_asks_for_by_name_must_exist() {
    let sandbox = Sandbox::new();
    for folder in ["content", "rules", "templates", "tracks"] {
        copy_tree(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &sandbox.project.join(folder));
    }
    let edit = |path: &str, old: &str, new: &str| {
        let path = sandbox.project.join(path);
        fs::write(&path, fs::read_to_string(&path).unwrap().replacen(old, new, 1)).unwrap();
    };
    edit("rules/xp.rhai", "fn first_pass", "fn first_win");
    edit("templates/faults/common.yaml", "io.write:", "io.written:");
    edit("content/coach/instructions.yaml", "`step_index`", "`step`");
    edit("templates/briefs/step.md", "`list_roadmaps`", "`list_tracks`");
    fs::remove_file(sandbox.project.join("templates/cards/verify.md")).unwrap();
    sandbox.write(
        "project/templates/cards/lesson.md",
        "{% include \"cards/gone.md\" %}\n{{ a | shout }} {{ 'x | y' | text }} | z\n{{ a | map('x') | markdown if a is odder }}\n{{ a | map(\"txet\") }}",
    );
    let ran = sandbox.run(&["check", "--source", "."]);
    let problems = ran.stdout.replace(char::is_numeric, "");
    for said in [
        "src/learner/scale.rs:: there is no script function for `xp.rhai#first_pass`. Fix: ",
        "instructions.yaml:: there is no tool argument for `set_active_roadmap(step)`. Fix: ",
        "briefs/step.md:: there is no tool for `list_tracks`. Fix: ",
        "src/fault.rs:: there is no error message for `io.write`. Fix: ",
        "src/mcp/tutor/tools.rs:: there is no template for `cards/verify.md`. Fix: ",
    ] {
        assert!(problems.contains(said), "{problems}");
    }
    let own: Vec<&str> = ran
        .stdout
        .lines()
        .filter_map(|line| line.split_once("cards/lesson.md:")?.1.split(". Fix").next())
        .collect();
    let expected = [
        "1: there is no template for `cards/gone.md`",
        "2: there is no filter `shout`",
        "3: there is no filter `markdown`",
        "3: there is no test `odder`",
        "4: there is no filter `txet`",
    ];
    assert_eq!((ran.code, own), (1, expected.into()));
}

//! A diagnosis claims no more than its evidence shows, with the error text or without it.

use super::*;

fn card(found: &Diagnosis) -> String {
    cards::render("cards/diagnose.md", found).unwrap()
}

#[test]
fn the_card_says_how_far_the_evidence_goes() {
    let fixture = Fixture::new(false);
    fixture.run("sh", "touch notes.txt");
    for (command, certainty, label) in [
        ("cat gone", Certainty::Sure, "**Cause:**"),
        ("cat ntoes.txt", Certainty::Probable, "**Probable cause:**"),
        ("grep", Certainty::Clue, "**A clue, not yet the cause:**"),
    ] {
        let found = after(&fixture, command);
        assert_eq!((found.certainty, found.inferred, found.needs_output), (Some(certainty), false, false));
        assert!(card(&found).contains(label), "{command}");
    }
}

#[test]
fn a_short_word_is_a_typo_only_for_a_likely_slip() {
    let fixture = Fixture::new(false);
    for (command, word, rule) in [
        ("foo", "foo", "command-not-found"),
        ("./build.sh", "foo", "command-not-found"),
        ("./build.sh", "gut", "command-not-found"),
        ("gut status", "gut", "command-typo"),
        ("./build.sh", "gti", "command-typo"),
    ] {
        let found = pasted(&fixture, command, 127, &format!("bash: line 1: {word}: command not found"));
        assert_eq!(found.rule.as_deref(), Some(rule), "{command}: {word}");
    }
}

const FOLDER: &str = "mkdir docs; touch notes.txt run.sh docs/a; printf '#!/bin/sh\nexit 127\n' > lost.sh; \
    chmod +x lost.sh; printf 'build:\n\t@false\n' > Makefile";

#[test]
fn the_line_the_exit_code_and_the_disk_often_suffice() {
    let fixture = Fixture::new(false);
    fixture.run("sh", FOLDER);
    for (command, code, rule) in [
        ("gti status", 127, "command-typo"),
        ("ls && frobnicate", 127, "command-not-found"),
        ("cat notes.txt | grpe a", 127, "command-typo"),
        ("run.sh", 127, "missing-dot-slash"),
        ("cd/docs", 127, "command-missing-space"),
        ("./rnu.sh", 127, "path-typo"),
        ("./run.sh", 126, "not-executable"),
        ("./docs", 126, "folder-as-command"),
        ("cat ntoes.txt", 1, "path-typo"),
        ("cat gone | grep a", 1, "missing-path"),
        ("cd Docs", 1, "path-case"),
        ("cd notes.txt", 1, "not-a-folder"),
        ("cp docs copy", 1, "needs-recursive"),
        ("rm docs", 1, "rm-folder"),
        ("mkdir a/b/c", 1, "mkdir-needs-parents"),
        ("echo a > logs/x", 1, "missing-folder"),
        ("python3 app.py", 2, "missing-path"),
        ("git status", 128, "git-not-a-repository"),
        ("git stauts", 1, "unknown-subcommand"),
        ("grep --ignroe-case a notes.txt", 2, "flag-typo"),
        ("make biuld", 2, "make-no-target"),
        ("cargo build", 101, "cargo-no-project"),
    ] {
        let found = pasted(&fixture, command, code, "");
        assert_eq!(found.rule.as_deref(), Some(rule), "{command}");
        assert_eq!(
            (found.certainty, found.inferred, found.needs_output),
            (Some(Certainty::Probable), true, false)
        );
    }
    assert_eq!(pasted(&fixture, "./run.sh", 126, "").skills, ["change-permissions"]);
}

#[test]
fn otherwise_it_asks_for_the_text() {
    let fixture = Fixture::new(false);
    fixture.run("sh", FOLDER);
    for (command, code) in [
        ("./lost.sh", 127),
        ("source lost.sh", 127),
        ("make build", 2),
        ("cat *.txt", 1),
        ("cat \"$file\"", 1),
        ("cd docs && cat a", 1),
        ("rm done.txt locked.txt", 1),
        ("mkdir -p a/b", 1),
        ("git clone https://example.com/a.git copy", 128),
        ("curl -o page.html https://example.com", 6),
        ("docker exec web cat gone", 1),
        ("ls ~", 2),
    ] {
        let found = pasted(&fixture, command, code, "");
        assert!(found.needs_output && card(&found).contains("the error text"), "{found:?}");
    }
    // A command that is known to have printed nothing did not print a complaint about its file.
    let silent = Failure { command: "cat gone", exit_code: Some(1), captured: true, ..Failure::default() };
    let found = diagnose(&Library::builtin(), &silent, &fixture.surroundings);
    assert_eq!((found.matched, found.needs_output), (false, false));
}

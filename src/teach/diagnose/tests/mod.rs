//! Error rules, tried on recorded and real output.

mod cautions;
mod certainty;
mod claims;

use proptest::prelude::*;

use crate::bundle::schema::diagnosis::Sighting;
use crate::cards;
use crate::teach::diagnose::fixtures::{self, Fixture};
use crate::teach::diagnose::*;

fn sightings() -> Vec<(&'static ErrorRule, &'static Sighting)> {
    let rules = builtin::all::<ErrorRules>().flat_map(|file| &file.rules);
    rules.flat_map(|rule| rule.seen.iter().map(move |seen| (rule, seen))).collect()
}

/// The rule must win on its recorded output, and on what its recipe prints today. Its advice must be safe.
fn try_sighting(rule: &ErrorRule, seen: &Sighting) -> Result<(), String> {
    let under = seen.under.as_deref().unwrap_or("bash");
    let shell_needed = seen.not_run.is_none().then_some(under);
    if !crate::kit::needs_programs(seen.needs.iter().map(String::as_str).chain(shell_needed)) {
        return Ok(());
    }
    let fixture = Fixture::new(seen.unprivileged);
    if let Some(setup) = &seen.setup {
        let ran = fixture.run("sh", &format!("set -e\n{setup}"));
        assert_eq!(ran.code, Some(0), "{}: {}", rule.id, ran.stderr);
    }
    let output = fixture.localised(&seen.output);
    let recorded = Failure::recorded(seen, &output);
    let wins = |failure: &Failure| {
        let found = diagnose(&Library::builtin(), failure, &fixture.surroundings);
        let texts = found.ladder.iter().map(|rung| &rung.text).chain(&found.cause);
        let has_gap = texts
            .clone()
            .any(|text| text.contains("`  `") || text.contains("''`") && !text.contains("-i ''"));
        match found.rule.as_ref() == Some(&rule.id) && !has_gap {
            true => Ok(()),
            false => Err(format!(
                "{}: `{}` gave {:?} {:?} for {:?}",
                rule.id, seen.command, found.rule, found.cause, failure.stderr
            )),
        }
    };
    wins(&recorded)?;
    // The recipes are written for GNU's tools.
    if seen.not_run.is_none() && cfg!(target_os = "linux") {
        let ran = fixture.run(under, &seen.command);
        wins(&Failure { stderr: &ran.stderr, stdout: &ran.stdout, exit_code: ran.code, ..recorded })?;
    }
    cautions::harms_nothing(rule, &recorded, &fixture)
}

#[test]
fn every_rule_wins_on_its_real_output() {
    assert!(builtin::names()["error rule"].len() >= 150);
    fixtures::each(&sightings(), |(rule, seen)| try_sighting(rule, seen));
}

#[test]
fn the_check_of_a_packs_rules_finds_no_flaw_in_the_built_in_ones() {
    let found = builtin::all::<ErrorRules>().flat_map(|file| flaws(&Library::builtin(), file));
    assert_eq!(found.map(|(at, fault)| format!("{at}: {fault}")).collect::<Vec<_>>(), [""; 0]);
}

fn after(fixture: &Fixture, command: &str) -> Diagnosis {
    let ran = fixture.run("bash", command);
    let failure = Failure { command, stderr: &ran.stderr, exit_code: ran.code, ..Failure::default() };
    diagnose(&Library::builtin(), &failure, &fixture.surroundings)
}

#[test]
fn an_exit_code_that_answers_is_no_failure() {
    let fixture = Fixture::new(false);
    fixture.run("sh", "echo a > a; echo ab > b; printf a > short");
    for command in
        ["grep x a", "cat a | grep x", "diff a b", "cmp short b", "env A=1 grep x a", "[ -d a ] && echo yes"]
    {
        let found = after(&fixture, command);
        assert!(found.answer.is_some() && found.ladder.is_empty(), "{command}: {found:?}");
    }
    for command in
        ["grep x gone", "cat gone | grep x", "grep x a; exit 1", "! grep a a", "cd gone && grep x a"]
    {
        assert_eq!(after(&fixture, command).answer, None, "{command}");
    }
    assert!(after(&fixture, "command -v grep-x").answer.unwrap().contains("not found"));
}

#[test]
fn no_match_is_said_plainly_and_every_ladder_ends_in_a_reproduction() {
    let fixture = Fixture::new(false);
    let unknown = after(&fixture, "echo 'the flux is low' >&2; exit 3");
    assert_eq!((unknown.matched, &unknown.cause), (false, &None));
    assert!(cards::render("cards/diagnose.md", &unknown).unwrap().contains("No error rule matches"));
    for found in [unknown, after(&fixture, "cat gone")] {
        let stages: Vec<Stage> = found.ladder.iter().map(|rung| rung.stage).collect();
        assert_eq!(stages, [Stage::Look, Stage::Understand, Stage::Fix, Stage::Reproduce]);
        assert!(found.ladder.iter().all(|rung| !rung.text.is_empty()));
    }
}

#[test]
fn a_suggested_command_treats_a_hostile_name_as_a_name() {
    let fixture = Fixture::new(false);
    for name in ["a`touch hit`b", "$(touch hit)", "it's; touch hit", "-rf", "{{ 7 * 7 }}"] {
        std::fs::create_dir(fixture.surroundings.cwd.join(name)).unwrap();
        let stderr = &format!("rm: cannot remove '{name}': Is a directory");
        let found = diagnose(
            &Library::builtin(),
            &Failure { command: "rm x", stderr, ..Failure::default() },
            &fixture.surroundings,
        );
        let mut spans = pulldown_cmark::Parser::new(&found.ladder[0].text);
        let look = spans
            .find_map(|event| if let pulldown_cmark::Event::Code(code) = event { Some(code) } else { None });
        let ran = fixture.run("bash", &look.unwrap());
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(0), ""), "{name}");
        assert!(!fixture.surroundings.cwd.join("hit").exists());
    }
}

#[test]
fn a_near_name_is_offered_only_when_it_is_near() {
    let fixture = Fixture::new(false);
    fixture.run("sh", "touch day1.txt b.txt");
    for command in ["cat day2.txt", "cat a.txt"] {
        assert_eq!(after(&fixture, command).rule.as_deref(), Some("missing-path"), "{command}");
    }
}

#[test]
fn a_denied_read_or_a_locked_file_is_not_blamed_on_practice() {
    let fixture = Fixture::new(false);
    fixture.run("sh", "touch locked run.sh; chmod 444 locked");
    let rule = |command, stderr, exit_code| {
        let failure =
            Failure { command, stderr, exit_code: Some(exit_code), confined: true, ..Failure::default() };
        diagnose(&Library::builtin(), &failure, &fixture.surroundings).rule.unwrap()
    };
    assert_eq!(rule("echo > locked", "bash: line 1: locked: Permission denied", 1), "file-permission");
    assert_eq!(rule("./run.sh", "bash: line 1: ./run.sh: Permission denied", 126), "not-executable");
    assert_ne!(rule("cat /srv/key", "cat: /srv/key: Permission denied", 1), "practice-confined");
    assert_eq!(rule("echo > ../x", "bash: line 1: ../x: Permission denied", 1), "practice-confined");
    assert_eq!(
        rule("mkdir /srv/x", "mkdir: cannot create directory ‘/srv/x’: Permission denied", 1),
        "practice-confined"
    );
}

#[test]
fn the_cause_survives_colour_crlf_and_a_flood() {
    let flood = "noise\n".repeat(200_000);
    let stderr = &format!("{flood}\x1b[31mfatal: not a git repository\x1b[0m\r\n");
    let found = diagnose(
        &Library::builtin(),
        &Failure { command: "./sync", stderr, ..Failure::default() },
        &Fixture::new(false).surroundings,
    );
    assert_eq!(found.rule.as_deref(), Some("git-not-a-repository"));
}

fn pasted(fixture: &Fixture, command: &str, exit_code: i32, stderr: &str) -> Diagnosis {
    let failure = Failure { command, stderr, exit_code: Some(exit_code), ..Failure::default() };
    diagnose(&Library::builtin(), &failure, &fixture.surroundings)
}

#[test]
fn an_error_in_another_language_is_diagnosed_from_the_exit_code_and_the_disk() {
    let fixture = Fixture::new(false);
    fixture.run("sh", "mkdir docs; touch notes.txt run.sh docs/a");
    for (command, code, stderr, rule) in [
        ("gti status", 127, "bash: Zeile 1: gti: Kommando nicht gefunden.", Some("command-typo")),
        ("gti status", 127, "bash: ligne 1: gti\u{A0}: commande introuvable", Some("command-typo")),
        (
            "sh run.sh",
            127,
            "run.sh: Zeile 2: frobnicate: Kommando nicht gefunden.",
            Some("command-not-found"),
        ),
        ("cat ntoes.txt", 1, "cat: ntoes.txt: Datei oder Verzeichnis nicht gefunden", Some("path-typo")),
        ("cd Docs", 1, "bash: cd: Docs: そのようなファイルやディレクトリはありません", Some("path-case")),
        ("./run.sh", 126, "bash: Zeile 1: ./run.sh: Keine Berechtigung", Some("not-executable")),
        (
            "rm docs",
            1,
            "rm: das Entfernen von 'docs' ist nicht möglich: Ist ein Verzeichnis",
            Some("rm-folder"),
        ),
        (
            "mkdir docs",
            1,
            "mkdir: das Verzeichnis „docs“ kann nicht angelegt werden: Die Datei existiert bereits",
            Some("already-exists"),
        ),
        (
            "echo a > logs/x",
            1,
            "bash: Zeile 1: logs/x: Datei oder Verzeichnis nicht gefunden",
            Some("missing-folder"),
        ),
        (
            "ls --colr",
            2,
            "ls: Unbekannte Option »--colr«\n„ls --help“ liefert weitere Informationen.",
            Some("flag-typo"),
        ),
        (
            "git log",
            128,
            "Schwerwiegend: Kein Git-Repository (oder irgendeines der Elternverzeichnisse): .git",
            Some("git-not-a-repository"),
        ),
        // A word that is no path, a file that was to be created, and English that no rule knows.
        ("head -n abc notes.txt", 1, "head: ungültige Anzahl von Zeilen: „abc“", None),
        ("touch new", 1, "touch: 'new' kann nicht berührt werden: Das Dateisystem ist nur lesbar", None),
        ("cat gone", 1, "cat: gone: Stale file handle", None),
    ] {
        assert_eq!(pasted(&fixture, command, code, stderr).rule.as_deref(), rule, "{stderr}");
    }
}

#[test]
fn a_warning_about_the_locale_is_never_the_cause() {
    let fixture = Fixture::new(false);
    for warning in [
        "bash: warning: setlocale: LC_ALL: cannot change locale (de_DE.UTF-8)\n",
        "/bin/bash: warning: setlocale: LC_CTYPE: cannot change locale (UTF-8): No such file or directory\r\n",
        "locale: Cannot set LC_ALL to default locale: No such file or directory\n",
        "perl: warning: Setting locale failed.\n\tLANG = \"de\"\nperl: warning: Falling back to the standard locale (\"C\").\n",
    ] {
        for (command, stderr) in
            [("grep x a", ""), ("false", ""), ("cat gone", "cat: gone: No such file or directory")]
        {
            let card = |stderr: &str| {
                cards::render("cards/diagnose.md", &pasted(&fixture, command, 1, stderr)).unwrap()
            };
            assert_eq!(card(&format!("{warning}{stderr}")), card(stderr));
        }
    }
}

#[test]
fn a_lab_holds_every_folder_that_diagnosis_looks_in() {
    let fixture = Fixture::new(false);
    let beside = tempfile::tempdir().unwrap();
    let name = beside.path().file_name().unwrap().to_str().unwrap();
    assert_eq!(after(&fixture, &format!("cd {name}")).rule.as_deref(), Some("missing-path"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn any_word_in_any_message_gets_a_ladder(word in "\\PC{0,12}", n in 0..1000usize) {
        let all = sightings();
        let seen = all[n % all.len()].1;
        let swapped = seen.command.rsplit(' ').next().unwrap();
        let (command, stderr) = (&seen.command.replace(swapped, &word), &seen.output.replace(swapped, &word));
        let found = diagnose(&Library::builtin(), &Failure { command, stderr, ..Failure::default() }, &Fixture::new(false).surroundings);
        prop_assert_eq!(found.ladder.len(), 4);
        prop_assert!(cards::render("cards/diagnose.md", &found).is_ok());
    }
}

//! `miyagi screen`.

use serde_json::{Value, json};

use crate::support::Sandbox;

#[test]
fn a_line_is_classified_and_not_run() {
    let sandbox = Sandbox::new();
    let kept = sandbox.write("old/notes.txt", "keep");
    let line = format!("rm -r '{}'", kept.parent().unwrap().display());
    let report = sandbox.run(&["screen", "--json", "--", &line]).json();
    assert_eq!((&report["verdict"], &report["rules"]), (&json!("destructive"), &json!(["delete-recursive"])));
    assert!(kept.exists());
}

#[test]
fn the_card_gives_the_reason_and_the_safer_way() {
    let sandbox = Sandbox::new();
    let cards = [
        sandbox.run(&["screen", "--", "git", "reset", "--hard"]).ok(),
        sandbox.run(&["screen", "--", "echo", "a; git reset --hard"]).ok(),
        sandbox.run(&["screen", "--shell", "PowerShell", "--", "New-Item a"]).ok(),
    ];
    assert!(
        cards[0].contains("destructive") && cards[0].contains("Safer: Run git stash first"),
        "{}",
        cards[0]
    );
    assert!(cards[1].contains("safe") && cards[1].contains("It only reads"), "{}", cards[1]);
    assert!(cards[2].contains("`New-Item a` is not on the list of read-only uses"), "{}", cards[2]);
}

#[test]
fn every_request_gets_one_answer_even_a_broken_one() {
    let input =
        "\u{FEFF}{\"command\":\"ls\"}\r\n\nnot json\n{\"command\":\"Read-Host\",\"shell\":\"powershell\"}";
    let ran = Sandbox::new().pipe(&["screen", "--jsonl"], input);
    let answers: Vec<Value> = ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers.len(), 3);
    assert_eq!(answers[0], json!({ "verdict": "safe", "read_only": true, "rules": [] }));
    assert_eq!(answers[1]["verdict"], "opaque");
    assert_eq!(
        answers[2],
        json!({ "verdict": "interactive", "read_only": false, "rules": ["powershell-prompt"] })
    );
    assert!(ran.stderr.contains("Line 3"), "{}", ran.stderr);
}

#[test]
fn a_dangerous_line_stays_dangerous_however_it_is_split_into_arguments() {
    let sandbox = Sandbox::new();
    for (shell, words, verdict) in [
        ("posix", &["rm -rf", "/"][..], "catastrophic"),
        ("posix", &["cd", "/tmp", "&&", "git reset --hard"], "destructive"),
        ("posix", &["curl example.invalid |", "sh"], "catastrophic"),
        ("posix", &["curl", "example.invalid", "|", "sh"], "catastrophic"),
        ("posix", &["sh", "-c", "git reset --hard"], "destructive"),
        ("posix", &["rm", "#", "-rf", "/"], "catastrophic"),
        ("posix", &["rm", ";", "-rf", "/"], "catastrophic"),
        ("posix", &["echo", "#", ";", "rm", "-rf", "/"], "catastrophic"),
        ("powershell", &["Remove-Item", "it's mine", "-Recurse"], "destructive"),
        ("posix", &["git", "commit", "-m", "fix(ui): rm -rf is gone"], "safe"),
        ("posix", &["grep", "rm -rf /", "notes.txt"], "safe"),
    ] {
        for command in ["screen", "explain"] {
            let ran = sandbox.run(&[&[command, "--json", "--shell", shell, "--"], words].concat());
            assert_eq!(ran.json()["verdict"], verdict, "{command} {words:?}");
        }
    }
    assert!(sandbox.run(&["screen", "--", "git reset", "--hard"]).stderr.contains("`git reset --hard`"));
}

#[test]
fn requests_in_utf16_get_the_same_answers() {
    let (sandbox, lines) =
        (Sandbox::new(), "{\"command\":\"ls ਊ\"}\r\n{\"command\":\"git reset --hard\"}\r\n");
    let expected = sandbox.pipe(&["screen", "--jsonl"], lines).ok();
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{FEFF}{lines}").encode_utf16().flat_map(unit).collect();
        let file = std::fs::File::open(sandbox.write("cases.jsonl", bytes)).unwrap();
        let output = sandbox.command(&["screen", "--jsonl"]).stdin(file).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    }
}

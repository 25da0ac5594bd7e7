//! `miyagi explain` and `miyagi diagnose`.

mod manual;

use crate::support::Sandbox;

#[test]
fn explain_takes_a_line_apart() {
    let line = "grep -in --colr \"$word\" *.txt 2>/dev/null | head -n 3 > \"$(date +%F).log\"";
    insta::assert_snapshot!(Sandbox::new().run(&["explain", "--", line]).ok());
}

#[test]
fn explain_gives_the_verdict_and_runs_nothing() {
    let sandbox = Sandbox::new();
    let kept = sandbox.write("project/build/kept", "");
    let view = sandbox.run(&["explain", "--json", "--", "touch $(touch made); rm -rf build"]).json();
    assert_eq!(view["verdict"], "destructive");
    assert!(kept.exists() && !sandbox.project.join("made").exists() && !sandbox.home.exists());
}

#[test]
fn separate_words_keep_their_boundaries() {
    let view =
        Sandbox::new().run(&["explain", "--json", "--", "git", "commit", "-m", "two words", "--frob"]).json();
    assert_eq!(view["command"], "git commit -m 'two words' --frob");
    assert_eq!(view["unknown_flags"], serde_json::json!(["--frob"]));
}

#[test]
fn nothing_to_work_on_is_wrong_usage() {
    for arguments in [["explain", "--", " "], ["diagnose", "--", "make"]] {
        let ran = Sandbox::new().run(&arguments);
        assert!(ran.code == 2 && ran.stderr.contains("as in `"), "{}", ran.stderr);
    }
}

#[test]
fn diagnose_looks_at_the_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("project/my notes.txt", "");
    let stderr = "cat: my: No such file or directory\ncat: notes.txt: No such file or directory\n";
    insta::assert_snapshot!(
        sandbox.pipe(&["diagnose", "--exit-code", "1", "--", "cat my notes.txt"], stderr).ok()
    );
}

#[test]
fn a_pasted_line_is_judged_without_its_prompt() {
    let sandbox = Sandbox::new();
    for command in ["explain", "screen"] {
        for words in [&["$ git reset --hard"][..], &["$", "git", "reset", "--hard"]] {
            let view = sandbox.run(&[&[command, "--json", "--"], words].concat()).json();
            assert_eq!(view["verdict"], "destructive", "{command} {words:?}");
        }
        assert!(sandbox.run(&[command, "--", "% ls"]).ok().contains("`%` is a prompt"));
    }
    let answer = sandbox.pipe(&["screen", "--jsonl"], r#"{"command": "42  git reset --hard"}"#).json();
    assert_eq!(answer["verdict"], "destructive");
}

#[test]
fn explain_tells_powershell_unless_the_shell_is_given() {
    let (sandbox, line) = (Sandbox::new(), "1..3 | ForEach-Object { $_ }");
    assert_eq!(sandbox.run(&["explain", "--json", "--", line]).json()["shell"], "powershell");
    assert_eq!(sandbox.run(&["explain", "--json", "--shell", "posix", "--", line]).json()["shell"], "posix");
}

#[test]
fn diagnose_finds_an_error_at_the_end_of_a_long_log() {
    let log = "compiling é\n".repeat(500_000) + "fatal: not a git repository\n";
    let view = Sandbox::new().pipe(&["diagnose", "--json", "--", "./build"], &log).json();
    assert_eq!(view["rule"], "git-not-a-repository");
}

#[test]
fn a_pack_adds_error_rules() {
    let sandbox = Sandbox::new();
    let rules = "programs: [ship]
rules:
  - id: ship-no-port
    says: ['no port called (?P<name>\\S+)']
    cause: There is no port {{ name }}.
    look: '`ship ports` lists them.'
    understand: Each port is registered first.
    fix: Run `ship add {{ name }}`.
    seen: [{command: ship to oslo, output: no port called oslo}]
";
    sandbox.write("miyagi/packs/team/rules/errors/ship.yaml", rules);
    let view = sandbox.pipe(&["diagnose", "--json", "--", "ship to a;b"], "no port called a;b").json();
    assert_eq!(view["cause"], "There is no port `a;b`.");
    assert_eq!(view["ladder"][2]["text"], "Run `ship add 'a;b'`.");
}

//! Setup, doctor, backup and packaging.

mod backup;
mod doctor;
mod merge;
mod packaging;
mod setup;

use crate::support::Sandbox;

#[test]
fn completions_and_the_manual_cover_the_commands() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sandbox.run(&["completions", shell]).ok().contains("dry-run"), "{shell}");
    }
    assert!(sandbox.run(&["man"]).ok().contains(".TH miyagi 1"));
    sandbox.run(&["man", "--out", "man1"]).ok();
    assert!(sandbox.project.join("man1/miyagi-setup.1").is_file() && !sandbox.home.exists());
}

#[test]
fn a_command_that_fails_still_prints_the_json_that_was_asked_for() {
    let sandbox = Sandbox::new();
    for (line, code) in [
        ("check . --json", 1),
        ("restore nothing.zip --json", 1),
        ("backup saved.zip --json", 1),
        ("setup emacs --json", 2),
        ("diagnose --json -- make", 2),
        ("coach --json lesson nothing", 1),
        ("coach set max_per_day 0 --json", 1),
    ] {
        let ran = sandbox.run(&line.split(' ').collect::<Vec<_>>());
        let (exit, stderr, report) = (ran.code, ran.stderr.clone(), ran.json());
        let [error, fix] = ["error", "fix"].map(|key| report[key].as_str().unwrap());
        assert_eq!((exit, &report["ok"]), (code, &false.into()), "{line}");
        assert_eq!(stderr, format!("miyagi: {error}\n{fix}\n"));
    }
    assert_eq!(sandbox.run(&["restore", "--", "--json"]).stdout, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_home_whose_name_is_not_text_is_looked_after_but_not_registered() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = Sandbox::new();
    let home = sandbox.root.join(std::ffi::OsStr::from_bytes(b"caf\xE9"));
    let run =
        |arguments: &[&str]| crate::support::finish(sandbox.command(arguments).env("MIYAGI_HOME", &home), "");
    run(&["coach", "knowledge-add", "git"]).ok();
    for command in
        [&["doctor"][..], &["doctor", "--json"], &["backup", "a.zip"], &["restore", "a.zip", "--json"]]
    {
        assert!(run(command).ok().contains("caf\u{FFFD}"), "{command:?}");
    }
    assert!(run(&["setup", "cursor"]).stderr.contains("not Unicode"));
}

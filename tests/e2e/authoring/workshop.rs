//! A step with keys, unseen data, its own tools or a seed, and answers that were only typed.

use super::{listed, pack_of};
use crate::support::{Sandbox, fixture};

fn with_workshop() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["pack", "add", fixture("workshop").to_str().unwrap(), "--yes"]).ok();
    sandbox
}

fn passes(sandbox: &Sandbox, track: &str, step: &str, lines: &str) -> bool {
    sandbox
        .pipe(&["dojo", track, "--step", step], &format!(":reset\n{lines}\n"))
        .ok()
        .contains("Checkpoint passed")
}

#[test]
fn the_walk_presses_keys_and_tries_unseen_data() {
    let proof =
        Sandbox::new().run(&["check", fixture("workshop").to_str().unwrap(), "--walk", "--json"]).json();
    assert_eq!((&proof["ok"], &proof["proved"]), (&true.into(), &4.into()), "{proof}");
}

#[test]
fn each_learner_gets_their_own_data_and_keeps_it() {
    let secret = |sandbox: &Sandbox| listed(sandbox, "Workshop").unwrap()["steps"][0].clone();
    let (one, other) = (with_workshop(), with_workshop());
    let step = secret(&one);
    assert_ne!(step["checkpoint"], secret(&other)["checkpoint"]);
    assert!(passes(&one, "Workshop", "1", step["command"].as_str().unwrap()));
    std::fs::remove_dir_all(&other.home).unwrap();
    std::fs::rename(&one.home, &other.home).unwrap();
    assert_eq!(secret(&other), step);
}

#[test]
fn a_generated_track_opens_only_with_consent_to_all_of_it() {
    let sandbox = with_workshop();
    let file = sandbox.home.join("packs/workshop/tracks/workshop.yaml");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap().replace("100000", "100001")).unwrap();
    let ran = sandbox.run(&["dojo", "Workshop"]);
    assert!(format!("{}{}", ran.stdout, ran.stderr).contains("nobody has agreed"), "{}", ran.stdout);
}

#[test]
fn a_method_is_played_again_with_the_lines_that_it_rests_on() {
    let sandbox = with_workshop();
    assert!(!passes(&sandbox, "Workshop", "2", "grep -c '0 [ac]' sums.txt"));
    assert!(!passes(&sandbox, "Workshop", "2", "printf '\\062' > a\ncat a"));
    assert!(passes(&sandbox, "Workshop", "2", "grep ^5 sums.txt > t\nn=t\ncd bin\nwc -l < ../$n"));
}

#[test]
fn a_packs_keys_are_never_pressed_for_a_learner() {
    let typed = "ask  # keys: <Wait Name?>Anx<Backspace>n<Enter>";
    assert!(!passes(&with_workshop(), "Workshop", "4", typed));
}

#[test]
fn an_answer_that_was_typed_earlier_does_not_pass() {
    let sandbox = Sandbox::new();
    let check = "check: { describe: d, all: [{ expected: e, output: true, equals: '2' }] }";
    pack_of(
        &sandbox,
        &format!(
            "files: {{ log: \"a\\nb\\n\" }}\nsteps: [{{ id: a, topic: t, command: grep -c . log, {check} }}]"
        ),
    );
    sandbox.run(&["pack", "add", "trial"]).ok();
    for lines in [
        "echo 2 > a\ncat a",
        "echo 2 > a\ncp a b\ncat b*",
        "mkdir d; echo 2 > d/a\nhead d/a",
        "n=2\necho $n",
        "echo 2 > log\ncat log",
    ] {
        assert!(!passes(&sandbox, "Trial", "1", lines), "{lines}");
    }
    sandbox.pipe(&["dojo", "Trial"], ":reset\n").ok();
    let saved =
        std::fs::File::options().write(true).open(sandbox.write("miyagi/practice/trial/saved", "2\n"));
    saved.unwrap().set_modified(std::time::SystemTime::now() + std::time::Duration::from_secs(2)).unwrap();
    assert_eq!(sandbox.run(&["verify", "cat saved"]).code, 1);
    assert_eq!(sandbox.pipe(&["verify"], "2\n").code, 1);
    for lines in ["echo 2\ngrep -c . log", "wc -l < log > a\ncat a", "n=$(grep -c . log)\necho $n"] {
        assert!(passes(&sandbox, "Trial", "1", lines), "{lines}");
    }
}

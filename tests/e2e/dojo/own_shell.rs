//! Every built-in track, typed into one lasting bash with `miyagi verify` after each step.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, Sandbox, finish};

/// Settings that people really have, chosen to differ from git's own wherever a track could notice.
const OPINIONS: &str = "
[user]
  name = Ada
  email = ada@example.com
  useConfigOnly = true
[init]
  defaultBranch = trunk
[core]
  autocrlf = true
  safecrlf = true
  abbrev = 5
  excludesFile = ~/ignored
  hooksPath = ~/hooks
[commit]
  gpgSign = true
  verbose = true
[tag]
  gpgSign = true
[gpg]
  program = false
[pull]
  rebase = true
  ff = only
[merge]
  ff = false
  conflictStyle = diff3
[rebase]
  autoStash = true
  autoSquash = true
[push]
  default = nothing
  followTags = true
[clone]
  defaultRemoteName = upstream
[status]
  short = true
  branch = true
  showUntrackedFiles = no
[color]
  ui = always
[diff]
  noprefix = true
[blame]
  showEmail = true
[log]
  decorate = full
[rerere]
  enabled = true
";

/// Keeps the test off the network, and stands in for closing an editor. It changes no result.
const OFFLINE: [(&str, &str); 7] = [
    ("npm_config_offline", "true"),
    ("npm_config_audit", "false"),
    ("npm_config_update_notifier", "false"),
    ("PIP_DISABLE_PIP_VERSION_CHECK", "1"),
    ("CHECKPOINT_DISABLE", "1"),
    ("GIT_CONFIG_NOSYSTEM", "1"),
    ("GIT_EDITOR", "true"),
];

/// `follow` does what the last card said: go to its folder, and export its port. `skip` says why a step is left.
const FOLLOW: &str = r#"
follow() {
  grep -q -e 'is not installed' -e 'so use `miyagi dojo`' "$CARD" && return 1
  eval "$(sed -n -E 's/^[ │]*((cd |export PORT=)[^ ]+) *$/\1/p' "$CARD" | grep -E '^(cd /|export)')"
}
skip() {
  if grep -q 'is not installed' "$CARD"; then echo "SKIPPED $1"
  elif grep -q -e 'so use `miyagi dojo`' -e '^• Destructive' "$CARD"; then echo "LEFT for a terminal: $1"
  else echo "MISSED $1"; cat "$CARD"; fi
  miyagi verify --skip > "$CARD"
}
"#;

fn tracks(sandbox: &Sandbox) -> Vec<Value> {
    let mut tracks = sandbox.run(&["list", "tracks", "--json"]).json().as_array().unwrap().clone();
    tracks.retain(|track| track["shell"] != "powershell");
    tracks
}

fn script(track: &Value) -> String {
    let mut script =
        format!("{FOLLOW}\nmiyagi config --track {} && miyagi verify > \"$CARD\"\n", track["name"]);
    for step in track["steps"].as_array().unwrap() {
        let bsd = step["bsd"].as_str().filter(|_| cfg!(target_os = "macos"));
        let (id, line) = (&step["id"], bsd.or(step["command"].as_str()).unwrap().trim_end());
        let keys = step["keys"].as_str().map(|keys| format!("  # keys: {keys}")).unwrap_or_default();
        let typed = match step["needs_the_line"] == true || !keys.is_empty() {
            true => format!("miyagi verify '{}'", format!("{line}{keys}").replace('\'', r"'\''")),
            false => format!("{line}\nmiyagi verify"),
        };
        script += &format!("if follow && {{\n{typed} > \"$CARD\"\n}}; then echo DONE; else skip {id}; fi\n");
    }
    script + "cat \"$CARD\"\n"
}

/// What went wrong, if anything did.
fn play(name: &Value, settings: &str) -> Option<String> {
    let sandbox = Sandbox::new();
    // A generated track's answers are this learner's own.
    let track = &tracks(&sandbox).into_iter().find(|track| track["name"] == *name).unwrap();
    std::os::unix::fs::symlink(BINARY, sandbox.bin.join("miyagi")).unwrap();
    sandbox.write("user/.gitconfig", settings);
    sandbox.write("user/ignored", ".env\n.gitignore\n*.pdf\nnotes.txt\n");
    sandbox.stand_in("refuse", "exit 1");
    fs::create_dir(sandbox.user_home.join("hooks")).unwrap();
    fs::rename(sandbox.bin.join("refuse"), sandbox.user_home.join("hooks/pre-commit")).unwrap();
    let mut bash = Command::new("bash");
    bash.arg(sandbox.write("typed.sh", script(track))).current_dir(&sandbox.project).env_clear();
    bash.envs(sandbox.command(&[]).get_envs().filter_map(|(name, value)| Some((name, value?))));
    let ran = finish(bash.envs(OFFLINE).env("CARD", sandbox.root.join("card")), "");
    let skipped = ran.stdout.lines().filter(|line| line.starts_with("SKIPPED")).count();
    let may_skip = !crate::kit::needs(&format!("a program of {}", track["name"]), skipped == 0);
    let is_whole = !may_skip && !ran.stdout.contains("LEFT");
    let ends = ["DONE", "LEFT", "SKIPPED"].map(|end| ran.stdout.matches(end).count()).iter().sum::<usize>();
    let is_proved =
        ends == track["steps"].as_array().unwrap().len() && (!is_whole || ran.stdout.contains("is complete"));
    (!is_proved).then(|| format!("{}:\n{}\n{}", track["name"], ran.stdout, ran.stderr))
}

fn prove(is_chosen: impl Fn(&Value) -> bool, settings: &str) {
    let chosen: Vec<Value> = tracks(&Sandbox::new()).into_iter().filter(is_chosen).collect();
    assert!(!chosen.is_empty());
    let failures: Vec<String> = chosen.iter().filter_map(|track| play(&track["name"], settings)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn uses_git(track: &Value) -> bool {
    track["needs"].as_array().unwrap().iter().any(|program| program == "git")
}

#[test]
fn git_tracks_pass_with_stock_git() {
    prove(uses_git, "");
}

#[test]
fn git_tracks_pass_with_a_users_own_settings() {
    prove(uses_git, OPINIONS);
}

#[test]
fn every_other_track_passes() {
    prove(|track| !uses_git(track), "");
}

//! Files that a person may edit: the profile, the history, and a client's settings.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::bundle::Library;
use crate::bundle::schema::common::Mode;
use crate::class::Class;
use crate::fault::Kind;
use crate::fuzz::{Seeds, folder_with, paths, variant, with_variant};
use crate::learner::{Action, Answer, CommandRun, Outcome, Profile, QuestionRef, StoredCommand};
use crate::setup::file::File;
use crate::setup::plan::Site;
use crate::setup::{self, Machine, Wish};
use crate::store::{HISTORY, PROFILE, Store};
use crate::sys::clock::Now;

fn now() -> Now {
    Now::parse("2026-03-02T09:00:00Z").unwrap()
}

fn actions() -> [Action; 2] {
    let command = StoredCommand { line: "git status".into(), bin: "git".into() };
    let outcome = Outcome::Succeeded { exit_code: 0, duration_ms: 4 };
    let question = QuestionRef { id: "wc-words".into(), text: "?".into() };
    [
        Action::Run(CommandRun {
            typed_by: Default::default(),
            command,
            mode: Mode::Drill,
            outcome,
            queue_line: true,
            question: None,
        }),
        Action::Answer(Answer { question, bin: "git".into(), review: false, correct: true, seconds: 5 }),
    ]
}

/// Whatever a home holds, recording must succeed, and its log alone must then rebuild the same progress.
fn carry_on(home: &Path) {
    let store = Store::new(home);
    let saved = match store.record(&Library::builtin(), now(), &actions()) {
        Err(fault) if fault.kind() == Kind::Newer => return,
        // The log is in an encoding that cannot be decoded.
        Err(fault) if fault.kind() == Kind::Storage => return,
        saved => saved.unwrap().profile,
    };
    store.summary().unwrap().insights(now());
    assert!(!store.recent(3).unwrap().is_empty());
    let _ = (saved.due(now()), saved.weak_spots(), saved.streak.state(now()));
    fs::remove_file(home.join(PROFILE)).unwrap();
    let rebuilt = Store::new(home).profile().unwrap();
    let progress = |it: &Profile| (it.player.xp, it.player.badges.clone(), it.verified.len());
    assert_eq!(progress(&rebuilt), progress(&saved));
}

pub fn profile(input: &[u8]) {
    let read = |value| Profile::from_value(value, now().at).ok();
    if let Some(profile) = serde_json::from_slice(input).ok().and_then(read) {
        let written = serde_json::to_value(&profile).unwrap();
        assert_eq!(serde_json::to_value(read(written.clone())).unwrap(), written);
    }
    carry_on(folder_with(PROFILE, input).0.path());
}

pub fn history(input: &[u8]) {
    carry_on(folder_with(HISTORY, input).0.path());
}

/// Two logs, which must join the same in either order, and only once.
pub fn merge(input: &[u8]) {
    let (ours, theirs) = input.split_at(input.len() / 2);
    let joined = |ours, theirs| crate::learner::merge(ours, theirs).unwrap().map(|(log, _)| log);
    if let Some((one, other)) = joined(ours, theirs).zip(joined(theirs, ours)) {
        assert_eq!(one, other);
        assert!(crate::learner::merge(&one, theirs).unwrap().is_none());
    }
}

pub fn merge_seeds() -> Seeds {
    saved(HISTORY)
}

pub fn report(input: &[u8]) {
    let class = Class::read(folder_with("report.json", input).0.path()).unwrap();
    assert_eq!(
        csv::Reader::from_reader(class.csv().as_bytes()).records().flatten().count(),
        class.learners.len()
    );
    crate::cards::render("class/class.md", &class).unwrap();
}

pub fn report_seeds() -> Seeds {
    let step = json!({"id": "a", "topic": "A", "state": "current", "misses": 3, "hints": 1, "seconds": 90});
    let report = json!({
        "format": "miyagi.report", "version": 1, "name": "=A", "written": now().at, "last_active": now().at,
        "tracks": [{"name": "T", "steps": [step]}], "skills": {"globs": "solid"},
    });
    vec![report.to_string().into()]
}

/// The file of that name in each old home, and in a new one.
fn saved(name: &str) -> Seeds {
    let (home, path) = folder_with(PROFILE, br#"{"version": 3, "player": {"xp": 5}}"#);
    Store::new(home.path()).record(&Library::builtin(), now(), &actions()).unwrap();
    let old = paths("tests/fixtures/legacy").into_iter().filter(|path| path.ends_with(name));
    old.chain([path.with_file_name(name)]).map(|path| fs::read(path).unwrap()).collect()
}

pub fn profile_seeds() -> Seeds {
    let mut seeds = Seeds::new();
    for profile in saved(PROFILE) {
        let fields: serde_json::Map<String, Value> = serde_json::from_slice(&profile).unwrap();
        let alone = |(key, value): (String, Value)| {
            json!({"version": 3, "player": {}, key: value}).to_string().into_bytes()
        };
        seeds.extend(fields.into_iter().map(alone).chain([profile]));
    }
    seeds
}

pub fn history_seeds() -> Seeds {
    saved(HISTORY).concat().split_inclusive(|byte| *byte == b'\n').map(Vec::from).collect()
}

/// Input: a client, then the text of its settings, which also hold its hooks unless they are TOML.
pub fn setup(input: &[u8]) {
    let (client, input) = variant(setup::clients(), input);
    let is_toml = client.config.iter().any(|path| path.ends_with(".toml"));
    let (folder, path) = folder_with(if is_toml { "config.toml" } else { "config.json" }, input);
    let mut machine = Machine::current(folder.path()).unwrap();
    (machine.binary, machine.chosen_home) = ("/opt/my tools/miyagi".into(), Some("/data".into()));
    let mut site = Site::of(client, &machine).unwrap();
    (site.config, site.hooks) = (path.clone(), (!is_toml).then(|| path.clone()));
    let Ok(file) = File::read(path.clone()) else { return };
    let before = file.text.as_deref().unwrap();
    let add = Wish { hooks: true, replace: true, ..Wish::default() };
    let remove = Wish { remove: true, ..Wish::default() };
    let _ = site.edited(&file, before, remove);
    let Ok(after) = site.edited(&file, before, add) else { return };
    assert_eq!(site.edited(&file, &after, add).unwrap(), after, "a second setup changed something");
    assert_ne!(site.edited(&file, &after, remove).unwrap(), after, "nothing was there to remove");
    file.write(&after).unwrap();
    assert_eq!(File::read(path).unwrap().text.unwrap(), after);
}

pub fn setup_seeds() -> Seeds {
    const JSON: &str = r#"// mine
{"SERVERS": {"old": {"command": "npx", "args": ["-y", "miyagi-mcp"], "env": {"A": "1"}}, /* b */ "b": {},},
 "projects": {"/p": {"SERVERS": {"c": {"command": ["devcoach"]}}}},
 "hooks": {"Stop": [{"hooks": [{"command": "devcoach stop-hook"}, {"command": "miyagi stop-hook"}]}]}}"#;
    const OURS: &str = r#"{"SERVERS": {"miyagi": {"command": "miyagi", "args": ["mcp"], "env": {}}, "a": {"command": "devcoach", "env": {"A": 1}}}}"#;
    const TOML: &str = "a.b = 1\n# mine\n[SERVERS.old]\ncommand = 'devcoach'\nenv = { A = \"1\" }\n[[c]]\n";
    const INLINE: &str =
        "SERVERS = { miyagi = { command = \"miyagi\", args = [\"mcp\"] }, b.c = 1 } # mine\n";
    let mut seeds = Seeds::new();
    for (index, client) in setup::clients().iter().enumerate() {
        let texts = ["", JSON, OURS, TOML, INLINE].map(|text| text.replace("SERVERS", &client.servers));
        seeds.extend(texts.map(|text| with_variant(index, text)));
    }
    seeds
}

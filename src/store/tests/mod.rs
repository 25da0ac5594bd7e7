//! Saving and reading a home, including from several stores at once.

mod legacy;
mod repair;

use std::fs;

use serde_json::{Value, json};

use super::*;
use crate::learner::tests::{MORNING, answer, at, pass, run};

struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("home").join(name)
    }

    /// As another process would see it.
    fn open(&self) -> Store {
        Store::new(self.0.path().join("home"))
    }

    fn xp(&self) -> u64 {
        self.open().profile().unwrap().player.xp
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path("")).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn lines(&self) -> Vec<Value> {
        self.read(HISTORY).lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    fn baselines(&self) -> usize {
        self.lines().iter().filter(|line| line.get("baseline").is_some()).count()
    }

    /// The profile that the log alone gives.
    fn rebuilt(&self) -> Arc<Profile> {
        fs::remove_file(self.path(PROFILE)).unwrap();
        self.open().profile().unwrap()
    }
}

fn record(store: &Store, action: Action) -> u64 {
    store.record(&Library::builtin(), at(MORNING), &[action]).unwrap().xp()
}

fn notices(store: &Store) -> Vec<&'static str> {
    store.take_notices().iter().map(Fault::id).collect()
}

#[test]
fn reading_a_fresh_home_creates_nothing() {
    let home = Home::new();
    let store = home.open();
    assert_eq!(store.profile().unwrap().player.title, "Terminal Novice");
    assert_eq!((store.summary().unwrap().stats.total, store.recent(5).unwrap().len()), (0, 0));
    assert!(store.is_fresh() && !home.path("").exists());
}

#[test]
fn a_line_keeps_the_old_fields() {
    let home = Home::new();
    record(&home.open(), run("ls -l"));
    let mut line = home.lines().remove(0);
    assert_eq!(line["id"].as_str().unwrap().len(), 32);
    line.as_object_mut().unwrap().retain(|key, _| key != "id" && key != "effects");
    let expected = json!({ "at": "2026-03-02T09:00:00.000Z", "day": "2026-03-02", "kind": "command",
        "label": "ls -l", "bin": "ls", "detail": "executed successfully (exit 0, 4 ms)", "ending": "succeeded", "xpAwarded": 10 });
    assert_eq!(line, expected);
    let profile: Value = serde_json::from_str(&home.read(PROFILE)).unwrap();
    assert_eq!(home.read(PROFILE).trim_end(), serde_json::to_string_pretty(&profile).unwrap());
}

#[test]
fn two_stores_add_up_pay_a_pass_once_and_keep_a_reset() {
    let home = Home::new();
    let (one, two) = (home.open(), home.open());
    assert_eq!([record(&one, pass("a")), record(&two, pass("b")), record(&one, pass("b"))], [30, 30, 0]);
    assert_eq!(two.profile().unwrap().player.xp, 60);
    record(&one, Action::Reset);
    record(&two, run("ls"));
    assert_eq!((home.xp(), home.baselines(), home.open().summary().unwrap().stats.xp), (10, 0, 70));
}

#[test]
fn threads_racing_for_the_same_passes_are_paid_once() {
    let home = Home::new();
    let race = || {
        let store = home.open();
        (0..20).map(|step| record(&store, pass(&step.to_string()))).sum::<u64>()
    };
    let paid = std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(race)).map(|it| it.join().unwrap()));
    assert_eq!((paid.iter().sum::<u64>(), home.xp(), home.lines().len()), (600, 600, 80));
}

#[test]
fn bookkeeping_is_saved_but_is_not_history() {
    let home = Home::new();
    let store = home.open();
    record(&store, Action::Hint { key: "Basics#a".into(), available: 3 });
    record(&store, Action::Ask { question_id: "q".into() });
    store.each_entry(|entry| panic!("{entry:?}")).unwrap();
    assert_eq!((store.recent(9).unwrap().len(), &*store.summary().unwrap()), (0, &Summary::default()));
    assert_eq!(home.rebuilt().hints_used("Basics", "a"), 1);
}

fn old_log(events: usize) -> String {
    let line = |n| json!({ "at": MORNING, "kind": "command", "label": format!("ls {n}"), "xpAwarded": 1 });
    (0..events).map(|n| format!("{}\n", line(n))).collect()
}

#[test]
fn a_long_log_is_read_once() {
    let home = Home::new();
    home.write(HISTORY, old_log(3000));
    assert_eq!(home.xp(), 3000);
    // Corrupt the start of the log, so that the totals would be wrong if it were read again.
    home.write(HISTORY, home.read(HISTORY).replacen("\"kind\"", "\"gone\"", 2000));
    let store = home.open();
    record(&store, run("pwd"));
    assert_eq!((home.xp(), store.summary().unwrap().stats.commands), (3010, 3001));
    let recent = store.recent(200).unwrap();
    assert_eq!((recent.len(), recent[0].label.as_str(), recent[199].label.as_str()), (200, "ls 2801", "pwd"));
}

#[test]
fn a_stale_or_damaged_summary_is_rebuilt() {
    let home = Home::new();
    home.write(HISTORY, old_log(3000));
    assert_eq!(home.open().summary().unwrap().stats.commands, 3000);
    home.write(HISTORY, old_log(4000));
    assert_eq!(home.open().summary().unwrap().stats.commands, 4000);
    home.write(SUMMARY, "{");
    assert_eq!(home.open().summary().unwrap().stats.commands, 4000);
}

#[cfg(unix)]
#[test]
fn the_home_becomes_its_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.write(HISTORY, old_log(3000));
    record(&home.open(), run("ls"));
    for name in ["", HISTORY, PROFILE, SUMMARY] {
        assert_eq!(home.path(name).metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
}

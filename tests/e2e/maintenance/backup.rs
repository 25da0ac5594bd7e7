use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::support::{Client, Sandbox, copy_tree, fixture};

fn add_topic(client: &mut Client, topic: &str) {
    client.call("add_topic", json!({ "topic": topic }));
}

fn topics(client: &mut Client) -> String {
    client.read_text("devcoach://profile")
}

/// With 658 XP, two tracks of its own, a practice folder and the topic `sqlite`.
fn used() -> Sandbox {
    let sandbox = Sandbox::new();
    copy_tree(&fixture("legacy/miyagi-mcp/v3"), &sandbox.home);
    let script = sandbox.write("miyagi/practice/story/run.sh", "echo hello\n");
    fs::set_permissions(&script, fs::Permissions::from_mode(0o750)).unwrap();
    std::os::unix::fs::symlink("run.sh", script.with_file_name("latest")).unwrap();
    fs::create_dir(script.with_file_name("empty")).unwrap();
    add_topic(&mut sandbox.mcp(), "sqlite");
    sandbox
}

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let named = entries.map(|it| (it.path().strip_prefix(folder).unwrap().display().to_string(), it));
    let lasting = named.filter(|(name, _)| !name.ends_with(".lock") && !name.starts_with("coaching.db"));
    lasting.map(|(name, it)| (name, fs::read(it.path()).unwrap_or_default())).collect()
}

#[test]
fn a_backup_carries_the_whole_home_to_another_machine() {
    let (from, to) = (used(), Sandbox::new());
    let file = from.root.join("saved.zip");
    let saved = from.run(&["backup", file.to_str().unwrap(), "--json"]).json();
    assert_eq!((&saved["xp"], &saved["has_coach"]), (&json!(658), &json!(true)));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    assert!(!to.run(&["restore", file.to_str().unwrap()]).ok().contains("kept"));
    assert_eq!(contents(&to.home), contents(&from.home));
    assert_eq!(to.home.join("practice/story/run.sh").metadata().unwrap().permissions().mode() & 0o777, 0o750);
    assert!(to.home.join("practice/story/latest").is_symlink() && topics(&mut to.mcp()).contains("sqlite"));
}

#[test]
fn a_backup_carries_what_devcoach_still_holds() {
    let (from, to) = (Sandbox::new(), Sandbox::new());
    copy_tree(&fixture("legacy/devcoach"), &from.user_home.join(".devcoach"));
    assert!(from.run(&["backup", "saved.zip"]).ok().contains("Imported 25 lessons"));
    to.run(&["restore", from.project.join("saved.zip").to_str().unwrap()]).ok();
    assert_eq!(to.run(&["coach", "stats", "--json"]).json()["total_lessons"], 25);
}

#[test]
fn a_newer_database_is_backed_up_but_not_restored() {
    let sandbox = used();
    let database = rusqlite::Connection::open(sandbox.home.join("coaching.db")).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    assert_eq!(sandbox.run(&["backup", "saved.zip", "--json"]).json()["has_coach"], true);
    let ran = sandbox.run(&["restore", "saved.zip"]);
    assert!(ran.code == 1 && ran.stderr.contains("Upgrade miyagi"), "{}", ran.stderr);
}

#[test]
fn a_restore_keeps_what_it_replaces_and_a_running_server_sees_it() {
    let sandbox = used();
    let mut server = sandbox.mcp();
    sandbox.run(&["backup", "saved.zip"]).ok();
    add_topic(&mut server, "kafka");
    sandbox.write("miyagi/roadmaps/later.json", "{}");
    let kept = sandbox.run(&["restore", "saved.zip", "--json"]).json()["kept"].take();
    let kept = Path::new(kept.as_str().unwrap());
    assert!(topics(&mut server).contains("sqlite") && !topics(&mut server).contains("kafka"));
    assert!(kept.join("roadmaps/later.json").exists() && !sandbox.home.join("roadmaps/later.json").exists());
    let mut earlier = sandbox.command(&["mcp"]);
    earlier.env("MIYAGI_HOME", kept);
    assert!(topics(&mut Client::legacy(earlier, json!({}))).contains("kafka"));
}

#[test]
fn a_backup_taken_while_a_server_writes_is_of_one_moment() {
    let (sandbox, done) = (used(), AtomicBool::new(false));
    let mut server = sandbox.mcp();
    let ran: Vec<i32> = std::thread::scope(|scope| {
        scope.spawn(|| {
            for n in (0..).take_while(|_| !done.load(Ordering::Relaxed)) {
                server.call_raw("quick_config", json!({ "words_per_minute": 100 + n % 200 }));
                add_topic(&mut server, &format!("topic_{n}"));
            }
        });
        let ran = (0..4).map(|n| sandbox.run(&["backup", &format!("{n}.zip")]).code).collect();
        done.store(true, Ordering::Relaxed);
        ran
    });
    assert_eq!(ran, [0; 4]);
    for n in 0..4 {
        let to = Sandbox::new();
        to.run(&["restore", sandbox.project.join(format!("{n}.zip")).to_str().unwrap()]).ok();
        let profile: Value =
            serde_json::from_slice(&fs::read(to.home.join("profile.json")).unwrap()).unwrap();
        assert_eq!(profile["logStamp"]["offset"], to.home.join("history.jsonl").metadata().unwrap().len());
    }
}

#[test]
fn a_damaged_database_is_left_out_of_a_backup_and_mended_by_a_restore() {
    let sandbox = used();
    sandbox.run(&["backup", "good.zip"]).ok();
    sandbox.write("miyagi/coaching.db", "not a database, and long enough to be read as one".repeat(99));
    let partial = sandbox.run(&["backup", "partial.zip"]);
    assert!(partial.code == 1 && partial.stdout.contains("damaged"), "{}", partial.stdout);
    sandbox.run(&["restore", "good.zip"]).ok();
    assert!(topics(&mut sandbox.mcp()).contains("sqlite"));
}

#[test]
fn a_backup_replaces_only_an_earlier_backup() {
    let sandbox = used();
    let notes = sandbox.write("project/notes.md", "Mine");
    assert_eq!((sandbox.run(&["backup", "notes.md"]).code, fs::read(notes).unwrap()), (1, b"Mine".to_vec()));
    let pipe = sandbox.project.join("pipe");
    std::process::Command::new("mkfifo").arg(&pipe).status().unwrap();
    for command in [&["backup", "pipe"][..], &["coach", "backup", "pipe"]] {
        assert!(sandbox.run(command).stderr.contains("left untouched") && !pipe.is_file());
    }
    let inside = sandbox.home.join("saved.zip");
    let files =
        [(); 2].map(|()| sandbox.run(&["backup", inside.to_str().unwrap(), "--json"]).json()["files"].take());
    assert_eq!(files[0], files[1]);
    assert!(Sandbox::new().run(&["backup", "saved.zip"]).stderr.contains("nothing to back up"));
}

/// The backup with its manifest changed and some files put in.
fn altered(zip: &[u8], change: impl Fn(&mut Value), files: &[(&str, &str)]) -> Vec<u8> {
    let mut source = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let mut entries = BTreeMap::new();
    for index in 0..source.len() {
        let (mut entry, mut bytes) = (source.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        entries.insert(String::from_utf8_lossy(entry.name_raw()).into_owned(), bytes);
    }
    let mut manifest: Value = serde_json::from_slice(&entries["miyagi-backup.json"]).unwrap();
    for (path, text) in files {
        let items = manifest["items"].as_array_mut().unwrap();
        items.retain(|item| item["path"] != *path);
        items.push(json!({ "path": path, "kind": "file", "size": text.len(), "mode": 384, "modified": "2026-01-01" }));
        entries.insert(format!("home/{path}"), text.as_bytes().to_vec());
    }
    change(&mut manifest);
    entries.insert("miyagi-backup.json".into(), manifest.to_string().into());
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_bad_backup_changes_nothing() {
    let sandbox = used();
    sandbox.run(&["backup", "good.zip"]).ok();
    let (good, before) = (fs::read(sandbox.project.join("good.zip")).unwrap(), contents(&sandbox.home));
    let with = |path, text| altered(&good, |_| {}, &[(path, text)]);
    let last_size = |size: u64| {
        let resize = move |it: &mut Value| {
            it["items"].as_array_mut().unwrap().last_mut().unwrap()["size"] = size.into()
        };
        altered(&good, resize, &[])
    };
    let mut flipped = good.clone();
    flipped[good.len() / 3] ^= 0x55;
    for (bad, why) in [
        (b"text".to_vec(), "cannot be restored"),
        (good[..good.len() / 2].to_vec(), "cannot be restored"),
        (flipped, "cannot be restored"),
        (last_size(3), "missing or damaged"),
        (last_size(1 << 40), "limit"),
        (altered(&good, |manifest| manifest["format"] = 2.into(), &[]), "newer version"),
        (with("profile.json", "{\"version\": 9}"), "newer version"),
        (with("profile.json", "{"), "profile.json is damaged"),
        (with("coaching.db", "This is not what a database starts with."), "damaged"),
        (with("../stray", "x"), "no place"),
        (with("practice/story/latest/stray", "x"), "no place"),
    ] {
        sandbox.write("project/bad.zip", bad);
        let ran = sandbox.run(&["restore", "bad.zip"]);
        assert!(ran.code == 1 && ran.stderr.contains(why), "{why}: {}{}", ran.stdout, ran.stderr);
        assert_eq!(contents(&sandbox.home), before);
    }
}

#[test]
fn no_backup_or_restore_destroys_the_only_copy_of_something() {
    let sandbox = used();
    sandbox.run(&["backup", "all.zip"]).ok();
    let whole = fs::read(sandbox.project.join("all.zip")).unwrap();
    assert!(sandbox.run(&["coach", "restore", "all.zip"]).stderr.contains("`miyagi restore FILE`"));
    assert_eq!(sandbox.run(&["coach", "backup", "all.zip"]).code, 1);

    for notes in ["first", "second"] {
        sandbox.write("miyagi/learning-state.md", "backed up");
        sandbox.run(&["coach", "backup", "coach.zip"]).ok();
        sandbox.write("miyagi/learning-state.md", notes);
        sandbox.run(&["coach", "restore", "--replace", "coach.zip"]).ok();
    }
    let kept = contents(&sandbox.home);
    assert!(["first", "second"].iter().all(|notes| kept.values().any(|file| file == notes.as_bytes())));

    sandbox.write("miyagi/coaching.db", "junk".repeat(500));
    assert_eq!(sandbox.run(&["backup", "all.zip"]).code, 1);
    assert_eq!(fs::read(sandbox.project.join("all.zip")).unwrap(), whole);
}

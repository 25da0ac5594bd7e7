//! Backups of a home and of the coach.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::backup;
use crate::coach::Coach;
use crate::fuzz::{SEPARATOR, Seeds, folder_with, in_repository, joined, variant, with_variant};

const DATABASE: &str = "coaching.db";

/// A raw zip, or one built from alternating names and contents, as a mutated zip fails its checksums.
fn zip_of(input: &[u8]) -> Vec<u8> {
    let (is_zip, input) = variant(&[false, true], input);
    if *is_zip {
        return input.to_vec();
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut fields = input.split(|byte| *byte == SEPARATOR);
    while let Some((name, content)) = fields.next().zip(fields.next()) {
        if zip.start_file(String::from_utf8_lossy(name), options).is_ok() {
            zip.write_all(content).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// Each member's name and content, with only the first two of any long list of records.
fn members(zip: &[u8]) -> Vec<[Vec<u8>; 2]> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).unwrap();
    let member = |index| {
        let (mut entry, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut content).unwrap();
        if let Ok(mut value) = serde_json::from_slice::<Value>(&content) {
            value.as_array_mut().into_iter().for_each(|list| list.truncate(2));
            content = value.to_string().into_bytes();
        }
        [entry.name().unwrap().as_bytes().to_vec(), content]
    };
    (0..ZipArchive::new(Cursor::new(zip)).unwrap().len()).map(member).collect()
}

pub fn backup(input: &[u8]) {
    let (folder, file) = folder_with("backup.zip", &zip_of(input));
    let home = folder.path().join("home");
    fs::create_dir(&home).unwrap();
    fs::write(home.join("mine"), "mine").unwrap();
    let kept = backup::restore(&home, &file).map_or(home, |restored| restored.kept.unwrap().into());
    assert_eq!(fs::read(kept.join("mine")).unwrap(), b"mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2, "something landed outside the home");
}

pub fn backup_seeds() -> Seeds {
    let profile = br#"{"version": 3, "player": {"xp": 5}}"#;
    let (folder, file) = folder_with("home/profile.json", profile);
    let zip = folder.path().join("backup.zip");
    backup::back_up(file.parent().unwrap(), &zip).unwrap();
    let (zip, time) = (fs::read(zip).unwrap(), "2026-03-02T09:00:00Z");
    let items = json!([
        {"path": "a", "kind": "folder"},
        {"path": "a/b", "kind": "file", "size": 1, "mode": 420, "modified": time},
        {"path": "a/c", "kind": "link", "target": "../.."},
    ]);
    let manifest = json!({"format": 1, "version": "4", "created": time, "items": items}).to_string();
    vec![
        with_variant(0, joined(["miyagi-backup.json", &manifest, "home/a/b", "b"])),
        with_variant(0, joined(members(&zip).concat())),
        with_variant(1, zip),
    ]
}

/// A coach that has a database already, and so imports nothing from the real home.
fn empty_coach() -> (tempfile::TempDir, Coach) {
    static EMPTY: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let (home, database) = folder_with(DATABASE, b"");
        rusqlite::Connection::open(&database).unwrap().execute_batch("VACUUM").unwrap();
        Coach::new(home.path()).transfer.import_lessons(b"[]").unwrap();
        fs::read(database).unwrap()
    });
    let (home, _) = folder_with(DATABASE, &EMPTY);
    let coach = Coach::new(home.path());
    (home, coach)
}

pub fn coach(input: &[u8]) {
    let (_home, coach) = empty_coach();
    let Ok(restored) = coach.transfer.restore(&zip_of(input)) else { return };
    let again = coach.transfer.restore(&coach.transfer.backup().unwrap()).unwrap().lessons;
    assert_eq!((again.added, again.duplicates, again.invalid), (0, restored.lessons.added, 0));
}

pub fn coach_seeds() -> Seeds {
    let old = fs::read(in_repository("tests/fixtures/legacy/devcoach/coaching.db")).unwrap();
    let (home, _) = folder_with(DATABASE, &old);
    let (_new_home, coach) = empty_coach();
    coach.transfer.restore(&Coach::new(home.path()).transfer.backup().unwrap()).unwrap();
    let zip = coach.transfer.backup().unwrap();
    let members = members(&zip);
    let alone = members.iter().map(|member| with_variant(0, joined(member)));
    alone.chain([with_variant(0, joined(members.concat())), with_variant(1, &zip)]).collect()
}

/// What was imported once is a duplicate the next time.
pub fn share(input: &[u8]) {
    let ((_home, coach), text) = (empty_coach(), String::from_utf8_lossy(input));
    if coach.sharing.import(&text).is_ok() {
        assert_eq!(coach.sharing.import(&text).unwrap().inserted, 0);
    }
}

pub fn share_seeds() -> Seeds {
    let (_home, coach) = empty_coach();
    let record = json!({"id": "a", "timestamp": "2026-03-02", "topic_id": "t", "title": "T", "level": "mid", "summary": "S"});
    coach.sharing.import(&record.to_string()).unwrap();
    let share = |transport| {
        let request = json!({"lesson_id": "a", "transport": transport, "shared_by": "B"});
        let share = coach.sharing.share(&serde_json::from_value(request).unwrap()).unwrap();
        share.text.or(share.markdown).unwrap()
    };
    [record.to_string(), share("text"), share("file")].map(String::into_bytes).into()
}

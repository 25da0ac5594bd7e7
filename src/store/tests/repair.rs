//! Recovery from stale, damaged and hand-edited files.

use super::*;
use crate::fault::Kind;

/// With 65 XP.
fn used_home() -> Home {
    let home = Home::new();
    home.open().record(&Library::builtin(), at(MORNING), &[pass("a"), run("ls"), answer("q", true)]).unwrap();
    home
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_lagging_snapshot_catches_up() {
    let home = used_home();
    let (store, earlier) = (home.open(), home.read(PROFILE));
    record(&store, pass("b"));
    let latest = home.read(PROFILE);
    home.write(PROFILE, earlier);
    assert_eq!(record(&store, Action::Practice(None)), 0);
    assert_eq!((home.read(PROFILE), home.baselines()), (latest, 0));
}

#[test]
fn a_damaged_profile_is_set_aside_and_rebuilt() {
    let deep = "[".repeat(100_000);
    for damage in ["", "{\"version\": 3, \"pl", "[]", "{}", "\0\0\0\0", &deep] {
        let home = used_home();
        let before = home.open().profile().unwrap();
        home.write(PROFILE, damage);
        let store = home.open();
        assert_eq!(store.profile().unwrap(), before);
        let told = store.take_notices().remove(0).cause();
        let kept = told.split("set aside as ").nth(1).unwrap().trim_end_matches('.');
        assert_eq!(fs::read_to_string(kept).unwrap(), damage);
        assert_eq!(inspect(store.home(), now()).unwrap().as_ref(), Some(&*before));
    }
}

#[test]
fn a_hand_edit_is_honoured_by_a_running_store_and_by_the_log() {
    let home = used_home();
    let store = home.open();
    store.profile().unwrap();
    let buffer = home.read(PROFILE);
    home.write(PROFILE, buffer.replace("\"xp\": 65", "\"xp\": 20, \"pet\": \"cat\""));
    assert_eq!(store.profile().unwrap().player.xp, 20);
    record(&store, pass("b"));
    // The editor still holds the first text, and saves it again with another change.
    home.write(PROFILE, buffer.replace("\"xp\": 65", "\"xp\": 400, \"pet\": \"dog\""));
    let profile = store.profile().unwrap();
    assert_eq!(
        (profile.player.xp, profile.player.level, &profile.player.extra["pet"]),
        (430, 5, &json!("dog"))
    );
    assert_eq!((home.rebuilt(), home.baselines()), (profile, 2));
}

#[test]
fn a_step_number_edited_by_hand_wins_over_the_saved_id_and_topic() {
    let to = learner::Position {
        step_index: 2,
        step_id: Some("two".into()),
        current_topic: "Pipes".into(),
        ..Default::default()
    };
    let edited = |edits: &[(&str, &str)]| {
        let home = Home::new();
        record(&home.open(), Action::Move { to: to.clone(), chosen: true });
        home.write(
            PROFILE,
            edits.iter().fold(home.read(PROFILE), |text, (old, new)| text.replacen(old, new, 1)),
        );
        home.open().profile().unwrap().roadmap.clone()
    };
    assert_eq!(edited(&[("\"xp\": 0", "\"xp\": 5")]), to);
    let step = ("\"step_index\": 2", "\"step_index\": 7");
    let moved =
        learner::Position { step_index: 7, step_id: None, current_topic: String::new(), ..to.clone() };
    assert_eq!(edited(&[step]), moved);
    assert_eq!(
        edited(&[step, ("Pipes", "Mine")]),
        learner::Position { current_topic: "Mine".into(), ..moved }
    );
}

#[test]
fn a_value_that_cannot_be_taken_as_written_is_named() {
    let home = used_home();
    home.write(PROFILE, home.read(PROFILE).replace("\"xp\": 65", "\"xp\": \"70\""));
    let store = home.open();
    assert_eq!(store.profile().unwrap().player.xp, 65);
    assert!(store.take_notices()[0].cause().ends_with("corrected: player.xp was \"70\"."));
}

/// The JSON pointer of every field of an object, at any depth, but for the entries of maps and lists.
fn fields(value: &Value, at: &str) -> Vec<(String, String)> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(key, value)| (key.to_string(), value)).collect()
        }
        _ => Vec::new(),
    };
    let is_record = value.is_object() && !["/mastery", "/verified", "/hints"].contains(&at);
    let below = |(key, value): (String, &Value)| {
        let inner = fields(value, &format!("{at}/{key}"));
        is_record.then(|| (at.to_owned(), key)).into_iter().chain(inner)
    };
    children.into_iter().flat_map(below).collect()
}

#[test]
fn any_field_that_is_missing_mistyped_or_in_another_case_comes_from_the_log() {
    let home = used_home();
    let to = learner::Position {
        step_index: 2,
        step_id: Some("two".into()),
        current_topic: "Pipes".into(),
        ..Default::default()
    };
    let change = learner::SettingsChange {
        words_per_minute: Some(99),
        voice_enabled: Some(false),
        ..Default::default()
    };
    let (hint, done) = (Action::Hint { key: "T#a".into(), available: 3 }, Action::Done { key: "T#b".into() });
    for action in [
        Action::Move { to, chosen: true },
        Action::Configure(change),
        hint,
        done,
        Action::Ask { question_id: "q".into() },
    ] {
        record(&home.open(), action);
    }
    let (log, saved): (_, Value) = (home.read(HISTORY), serde_json::from_str(&home.read(PROFILE)).unwrap());
    let whole = json!(home.open().profile().unwrap());
    let mut places = fields(&whole, "");
    places.retain(|(parent, key)| key != "updatedAt" && parent != "/today");
    assert!(places.len() > 50);
    for (parent, key) in &places {
        for edit in ["remove", "case", "null", "type"] {
            let mut edited = saved.clone();
            let record = edited.pointer_mut(parent).unwrap().as_object_mut().unwrap();
            let value = record.shift_remove(key).unwrap();
            match edit {
                "case" => record.insert(key.to_uppercase(), value),
                "null" => record.insert(key.clone(), Value::Null),
                "type" if value.is_string() => record.insert(key.clone(), json!([7])),
                "type" => record.insert(key.clone(), "many".into()),
                _ => None,
            };
            home.write(HISTORY, &log);
            home.write(PROFILE, edited.to_string());
            let read = json!(home.open().profile().unwrap());
            for (parent, key) in &places {
                let place = format!("{parent}/{key}");
                let is_holder = whole.pointer(&place).is_some_and(|it| it.is_object() || it.is_array());
                assert!(
                    (edit == "case" && is_holder) || read.pointer(&place) == whole.pointer(&place),
                    "{edit}: {place} in {edited}"
                );
            }
        }
    }
}

#[test]
fn a_profile_with_only_its_version_costs_nothing_and_the_learner_is_told() {
    let home = used_home();
    let before = home.open().profile().unwrap();
    home.write(PROFILE, "{\"version\":3}");
    let store = home.open();
    assert_eq!(inspect(store.home(), now()).unwrap().unwrap().player, before.player);
    let mut after = (*store.profile().unwrap()).clone();
    after.updated_at = before.updated_at;
    assert_eq!(after, *before);
    assert!(store.take_notices()[0].cause().contains("taken from history.jsonl: player.xp"));
    assert_eq!(home.rebuilt().player, before.player);
}

#[test]
fn an_entry_that_was_removed_stays_removed_and_one_that_was_spoilt_comes_back() {
    let home = used_home();
    let mut edited: Value = serde_json::from_str(&home.read(PROFILE)).unwrap();
    (edited["mastery"], edited["verified"]["Basics#a"]) = (json!({ "ls": 7 }), json!(true));
    (edited["review"][0], edited["player"]["xp"]) = (json!("gone"), json!(-1));
    home.write(PROFILE, edited.to_string());
    let profile = home.open().profile().unwrap();
    assert_eq!((profile.mastery.len(), profile.mastery["ls"].attempts), (1, 1));
    assert_eq!((profile.has_passed("Basics", "a"), profile.review.len(), profile.player.xp), (true, 2, 65));
}

#[test]
fn a_newer_profile_is_never_touched() {
    let home = used_home();
    let (newer, log) = (home.read(PROFILE).replace("\"version\": 3", "\"version\": 4"), home.read(HISTORY));
    home.write(PROFILE, &newer);
    let store = home.open();
    assert_eq!(store.profile().unwrap_err().kind(), Kind::Newer);
    assert_eq!(store.record(&Library::builtin(), at(MORNING), &[pass("b")]).unwrap_err().kind(), Kind::Newer);
    assert_eq!((home.read(PROFILE), home.read(HISTORY)), (newer, log));
}

#[test]
fn a_torn_line_is_reported_kept_and_not_joined_to_the_next() {
    let home = used_home();
    let torn = home.read(HISTORY) + "{\"at\":\"2026-03-02T09:00:00.000Z\",\"kind\":\"qu";
    home.write(HISTORY, &torn);
    let store = home.open();
    record(&store, pass("b"));
    assert_eq!(notices(&store), ["store.unreadable_lines"]);
    assert!(home.read(HISTORY).starts_with(&format!("{torn}\n")));
    assert_eq!((home.rebuilt().player.xp, store.summary().unwrap().unreadable_lines), (95, 1));
}

#[test]
fn losing_the_log_loses_no_progress() {
    let home = used_home();
    fs::remove_file(home.path(HISTORY)).unwrap();
    let store = home.open();
    record(&store, pass("b"));
    assert_eq!((notices(&store), home.rebuilt().player.xp), (vec!["store.log_changed"], 95));
}

#[test]
fn files_read_the_same_however_an_editor_saved_them() {
    let savers: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{FEFF}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replace('\n', "\n\n").into(),
        |text| text.trim_end().into(),
        utf16,
    ];
    for (case, save) in savers.into_iter().enumerate() {
        let home = used_home();
        let lagging = home.read(PROFILE);
        record(&home.open(), pass("b"));
        let before = (home.open().profile().unwrap(), home.open().summary().unwrap());
        home.write(PROFILE, save(&lagging));
        home.write(HISTORY, save(&home.read(HISTORY)));
        assert_eq!((home.open().profile().unwrap(), home.open().summary().unwrap()), before, "{case}");
        record(&home.open(), pass("c"));
        assert_eq!((home.rebuilt().player.xp, home.baselines()), (125, 0), "{case}");
    }
}

#[test]
fn a_log_is_recoded_only_once() {
    let home = Home::new();
    home.write(HISTORY, utf16("{\0\n"));
    assert_eq!(record(&home.open(), pass("a")), 30);
    assert_eq!(home.rebuilt().player.xp, 30);
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_append_is_not_remembered_as_saved() {
    let home = Home::new();
    fs::create_dir(home.path("")).unwrap();
    std::os::unix::fs::symlink("/dev/full", home.path(HISTORY)).unwrap();
    let store = home.open();
    let told = store.record(&Library::builtin(), at(MORNING), &[pass("a")]).unwrap_err().to_string();
    assert!(told.contains("not saved") && told.contains("Free some disk space"), "{told}");
    assert!(!home.path(PROFILE).exists());
    fs::remove_file(home.path(HISTORY)).unwrap();
    assert_eq!((store.profile().unwrap().player.xp, record(&store, pass("a"))), (0, 30));
}

#[test]
fn a_snapshot_that_cannot_be_written_loses_nothing() {
    let home = used_home();
    fs::create_dir(home.path("profile.tmp")).unwrap();
    let store = home.open();
    assert_eq!([record(&store, pass("b")), record(&store, pass("b"))], [30, 0]);
    assert_eq!((notices(&store), home.xp()), (vec!["store.snapshot_behind"], 95));
}

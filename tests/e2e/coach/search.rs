//! `get_lessons`: its filters, and a search for pieces of words.

use serde_json::json;

use super::*;

#[test]
fn search_finds_every_word_in_any_case_and_script_and_has_no_operators() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    for (id, fields) in [
        ("german", json!({"title": "Die Straße"})),
        ("greek", json!({"summary": "ΟΔΟΣ και πόλη"})),
        ("georgian", json!({"body": "ᲡᲐᲥᲐᲠᲗᲕᲔᲚᲝ İzmir"})),
        ("japanese", json!({"body": "型ガード 🤔"})),
        ("signs", json!({"body": "100% of \"a_b\" OR c* NEAR(x) it's \\d nul\u{0}after"})),
        ("plain", json!({"topic_id": "Regex", "body": "1000 of aXb", "task_context": "unsearched"})),
    ] {
        client.call("log_lesson", lesson(id, fields));
    }
    for (search, expected) in [
        ("STRASSE", "german"),
        ("ß", "german"),
        ("οδος", "greek"),
        ("ΠΌΛ", "greek"),
        ("ქართ", "georgian"),
        ("izmir", "georgian"),
        ("型", "japanese"),
        ("ード 🤔", "japanese"),
        ("%", "signs"),
        ("00%", "signs"),
        ("a_b", "signs"),
        ("\"", "signs"),
        ("\"A_B\" or C*", "signs"),
        ("near(", "signs"),
        ("'s \\D", "signs"),
        ("l\u{0}after", "signs"),
        ("EGE", "plain"),
        ("aXb regex 1000", "plain"),
        ("of 0%", "signs"),
        ("100", "plain signs"),
        ("Die OR 1000", ""),
        ("title:Die", ""),
        ("titleA sum", ""),
        ("unsearched", ""),
    ] {
        assert_eq!(found(&mut client, json!({"search": search})), expected, "{search}");
    }
}

#[test]
fn the_index_follows_rewrites_deletions_and_other_programs() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    let search = |client: &mut Client, text: &str| found(client, json!({"search": text}));
    client.call("log_lesson", lesson("a", json!({"body": "walrus"})));
    client.call("log_lesson", lesson("a", json!({"body": "narwhal"})));
    assert_eq!([search(&mut client, "walrus"), search(&mut client, "narwhal")], ["", "a"]);
    plain(&mut client, "delete_lesson", json!({"lesson_id": "a"}));
    client.call("log_lesson", lesson("b", json!({})));
    assert_eq!(search(&mut client, "narwhal"), "");
    desk.database().execute_batch("UPDATE lessons SET body = 'Manatee'").unwrap();
    assert_eq!(search(&mut client, "manatee"), "b");
    plain(&mut client, "star_lesson", json!({"lesson_id": "b", "starred": true}));
    assert_eq!(
        one::<String>(
            &desk.database(),
            "SELECT id FROM lessons WHERE rowid IN (SELECT rowid FROM lesson_search('manatee'))"
        ),
        "b"
    );
}

#[test]
fn filters_are_anded() {
    let desk = Desk::new();
    let mut client = desk.mcp();
    for (id, time, fields) in [
        (
            "year",
            "2026-06-01T23:59:59Z",
            json!({"categories": ["Débogage"], "branch": "Fix/Über", "feedback": "know"}),
        ),
        (
            "month",
            "2026-12-20T00:00:00Z",
            json!({"level": "senior", "commit_hash": "abc123", "project": "a_b"}),
        ),
        (
            "week",
            "2027-01-09T23:59:59Z",
            json!({"repository": "team/App", "project": "axb", "feedback": "dont_know"}),
        ),
        ("today", "2027-01-10T00:00:00Z", json!({"categories": []})),
    ] {
        desk.at(time);
        client.call("log_lesson", lesson(id, fields));
    }
    desk.at(NOW);
    plain(&mut client, "star_lesson", json!({"lesson_id": "month", "starred": "true"}));
    for (filters, expected) in [
        (json!({"period": "today"}), "today"),
        (json!({"period": "week"}), "today week"),
        (json!({"period": "month"}), "today week month"),
        (json!({"period": "year", "limit": -1}), "today week month year"),
        (json!({"period": "today", "date_to": "2026-06-01"}), "year"),
        (json!({"date_from": "2026-12-20", "date_to": "2027-01-10T00:59:59+01:00"}), "week month"),
        (json!({"category": "DÉBOGAGE"}), "year"),
        (json!({"category": "tool"}), ""),
        (json!({"level": "senior", "starred": true}), "month"),
        (json!({"level": "senior", "starred": false}), ""),
        (json!({"project": "A_B"}), "month"),
        (json!({"repository": "/app"}), "week"),
        (json!({"branch": "über"}), "year"),
        (json!({"commit": "C12"}), "month"),
        (json!({"feedback": "none"}), "today month"),
        (json!({"feedback": "know", "search": "title"}), "year"),
        (json!({"limit": 2, "search": "", "project": null}), "today week"),
    ] {
        assert_eq!(found(&mut client, filters.clone()), expected, "{filters}");
    }
    assert!(client.refused("get_lessons", json!({"date_from": "01/02/2027"})).contains("ISO"));
}

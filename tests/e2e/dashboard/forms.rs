//! Forms that are out of date, or sent twice.

use std::fs;

use serde_json::{Value, json};

use super::{Dashboard, all, encoded, lesson};
use crate::support::Sandbox;

fn knowledge(sandbox: &Sandbox) -> Value {
    sandbox.mcp().call("get_profile", json!({}))
}

fn one_topic(topic: &str, confidence: i64, group: &str) -> Value {
    json!({
        "knowledge": [{"topic": topic, "confidence": confidence}],
        "groups": [{"name": group, "topics": [topic]}],
    })
}

#[test]
fn a_topics_form_changes_only_what_was_changed_in_it() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    dashboard.change("/knowledge", "do=add_topic&topic=git&confidence=8&group=Tools");
    let again = dashboard.change("/knowledge", "do=add_topic&topic=+git&confidence=5&group=Else");
    assert!(again.contains("already tracked, at 8"));
    dashboard.change("/knowledge", "do=raise&topic=git");
    let drawn = "do=save_topic&topic=git&was_name=git&name=git&was_confidence=8&was_group=&group=";
    dashboard.change("/knowledge", &format!("{drawn}&confidence=8"));
    assert_eq!(knowledge(&sandbox), one_topic("git", 9, "Tools"));
    dashboard.change("/knowledge", &format!("{drawn}&confidence=2"));
    assert_eq!(knowledge(&sandbox), one_topic("git", 2, "Tools"));

    dashboard.change("/knowledge", "do=remove_topic&topic=git");
    for stale in ["do=raise&topic=git", &format!("{drawn}&confidence=3")] {
        assert_eq!(dashboard.post("/knowledge", stale).status, 404, "{stale}");
    }
    assert_eq!(knowledge(&sandbox)["knowledge"], json!([]));
}

#[test]
fn saving_settings_leaves_one_that_was_changed_meanwhile() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let drawn = dashboard.page("/settings");
    let (names, values) =
        (all(r#"name="was_(\w+)""#, &drawn), all(r#"name="was_\w+" value="(.*?)""#, &drawn));
    assert_eq!(names.len(), 11);
    let untouched: String =
        names.iter().zip(values).map(|(name, value)| format!("&was_{name}={value}&{name}={value}")).collect();
    dashboard.change("/settings", "do=tutor&mode=focus");
    dashboard.change("/settings", "do=coach&max_per_day=7");
    dashboard.change("/settings", &format!("do=tutor{untouched}&words_per_minute=222"));
    let page = dashboard.change("/settings", &format!("do=coach{untouched}&nudge_every=33"));
    let saved = [("mode", "focus"), ("words_per_minute", "222"), ("max_per_day", "7"), ("nudge_every", "33")];
    for (name, value) in saved {
        assert_eq!(all(&format!(r#"name="was_{name}" value="(.*?)""#), &page), [value]);
    }
}

#[test]
fn a_rename_takes_lessons_and_members_along_and_never_merges() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    dashboard.follow(&dashboard.upload("/settings/import", &json!([lesson("one")]).to_string()));
    dashboard.change("/knowledge", "do=add_topic&topic=git&confidence=8&group=Tools");
    dashboard.change("/lessons/one", "do=know");
    for _ in 0..2 {
        dashboard.change("/knowledge", "do=save_topic&topic=git&name=history");
        dashboard.change("/knowledge", "do=rename_group&group=Tools&name=Kit");
    }
    assert_eq!(knowledge(&sandbox), one_topic("history", 9, "Kit"));
    assert!(dashboard.page("/lessons?search=history").contains("1 to 1 of 1"));
    dashboard.change("/lessons/one", "do=clear");
    assert_eq!(knowledge(&sandbox), one_topic("history", 8, "Kit"));

    dashboard.change("/knowledge", "do=add_topic&topic=rust&group=Languages");
    let before = knowledge(&sandbox);
    for (form, status) in [
        ("do=save_topic&topic=rust&name=history&confidence=1", 409),
        ("do=save_topic&topic=rust&name=+", 400),
        ("do=rename_group&group=Languages&name=Kit", 409),
        ("do=rename_group&group=Languages&name=Other", 409),
        ("do=rename_group&group=Nowhere&name=Else", 404),
    ] {
        assert_eq!(dashboard.post("/knowledge", form).status, status, "{form}");
    }
    assert_eq!(knowledge(&sandbox), before);
}

#[test]
fn a_change_that_is_sent_twice_is_made_once() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    dashboard.follow(&dashboard.upload("/settings/import", &json!(["one", "two"].map(lesson)).to_string()));
    for (path, form) in [
        ("/knowledge", "do=add_topic&topic=git&group=Tools"),
        ("/knowledge", "do=add_topic&topic=spare&group=Spare"),
        ("/knowledge", "do=remove_topic&topic=spare"),
        ("/knowledge", "do=remove_group&group=Spare"),
        ("/lessons/one", "do=dont_know"),
        ("/lessons/two", "do=delete"),
    ] {
        dashboard.change(path, form);
        dashboard.change(path, form);
    }
    let asked = dashboard.change("/review", "do=ask");
    let show = format!("do=answer&quiz_id={}", encoded(all(r#"name="quiz_id" value="(.+?)""#, &asked)[0]));
    for _ in 0..2 {
        assert!(dashboard.change("/review", &show).contains("I recalled it"));
    }
    assert_eq!(knowledge(&sandbox), one_topic("git", 4, "Tools"));
}

#[test]
fn an_edit_of_an_older_notebook_is_refused_and_handed_back() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("miyagi/learning-state.md", "first\n");
    let dashboard = Dashboard::start(&sandbox);
    let page = dashboard.page("/settings/notebook");
    let version = all(r#"name="version" value="(.+?)""#, &page)[0];
    for _ in 0..2 {
        dashboard.change("/settings/notebook", &format!("version={version}&notes=second%0D%0A"));
    }
    let refused = dashboard.post("/settings/notebook", &format!("version={version}&notes=my+third"));
    assert_eq!((refused.status, refused.body.contains("my third</textarea>")), (409, true));
    assert_eq!(fs::read_to_string(path).unwrap(), "second\n");
}

#[test]
fn a_lesson_leads_back_to_the_filters_that_found_it() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    dashboard.follow(&dashboard.upload("/settings/import", &json!([lesson("one")]).to_string()));
    let table = dashboard.page("/lessons?level=mid");
    let page = dashboard.page(all(r#"<a href="(/lessons/one[^"]*)""#, &table)[0]);
    assert!(all(r#"class="back" href="(.+?)""#, &page)[0].contains("level=mid"), "{page}");
    let returns = all(r#"name="back" value="(.+?)""#, &page);
    assert!(returns.len() == 3 && returns.iter().all(|to| to.contains("mid")), "{returns:?}");
}

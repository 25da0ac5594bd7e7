use std::fs;

use regex::Regex;
use serde_json::{Value, json};

use super::{Dashboard, PAGES, all, encoded, lesson};
use crate::support::Sandbox;

#[test]
fn every_diagram_fits_a_phone_and_no_label_covers_another() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let library = dashboard.page("/library");
    let links = all(r#"href="(/library/[^"]+)""#, &library);
    assert_eq!(links.len(), sandbox.run(&["list", "lessons", "--json"]).json().as_array().unwrap().len());
    let rectangle = Regex::new(r#"<rect x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)""#).unwrap();
    let drawing = Regex::new(r#"class="diagram" viewBox="0 0 (\S+)"#).unwrap();
    for link in links {
        let page = dashboard.page(link);
        let width: f64 = drawing.captures(&page).unwrap()[1].parse().unwrap();
        let slots: Vec<[f64; 4]> =
            rectangle.captures_iter(&page).map(|it| it.extract().1.map(|n| n.parse().unwrap())).collect();
        assert!(slots.len() >= 2 && width <= 440.0, "{link} is {width} wide");
        for (at, [x, y, w, h]) in slots.iter().enumerate() {
            assert!(*x >= 0.0 && x + w <= width, "{link}");
            let covers =
                |[x2, y2, w2, h2]: &[f64; 4]| *x < x2 + w2 && *x2 < x + w && *y < y2 + h2 && *y2 < y + h;
            assert!(!slots[..at].iter().any(covers), "{link}");
        }
    }
}

#[test]
fn picking_a_track_opens_no_step_and_its_challenges_keep_their_secret() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    for track in sandbox.run(&["list", "tracks", "--json"]).json().as_array().unwrap() {
        let page = dashboard.follow(
            &dashboard.post("/tracks", &format!("track={}", encoded(track["name"].as_str().unwrap()))),
        );
        let steps: Vec<&str> = page.split("<li class=").skip(1).collect();
        assert_eq!(steps.len(), track["steps"].as_array().unwrap().len());
        assert!(steps[0].contains("You are here"));
        // A goal may hold a graph, but only a command stands outside the goal.
        assert!(
            steps.iter().all(|step| step.contains(">Challenge<") != step.contains("</strong></p>\n<pre>")
                || step.contains("You are here")),
            "{page}"
        );
        assert_eq!(steps[0].contains(">Challenge<"), !steps[0].contains("<pre>"));
    }
    assert!(!sandbox.home.join("practice").exists());
    assert_eq!(dashboard.post("/tracks", "track=Nowhere").status, 404);
}

#[test]
fn lessons_come_25_a_page_and_links_keep_the_filters() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let lessons: Vec<Value> = (0..60).map(|n| lesson(&format!("n{n:02}"))).collect();
    let imported = dashboard.follow(&dashboard.upload("/settings/import", &json!(lessons).to_string()));
    assert!(imported.contains("60 lessons added"));
    let first = dashboard.page("/lessons?sort=title&order=asc&search=title+n&level=mid&period=");
    let next = all(r#"rel="next" href="([^"]+)""#, &first)[0].replace("&amp;", "&");
    assert!(next.contains("level=mid") && next.contains("search=title"), "{next}");
    let second = dashboard.page(&next);
    let ids = all(r#"<tr data-key="(\w+)""#, &second);
    assert_eq!((ids.len(), ids[0], ids[24]), (25, "n25", "n49"));
    assert!(dashboard.page("/lessons?page=4000000000").contains("51 to 60 of 60"));
    assert!(dashboard.page("/lessons?search=%25").contains("No lesson matches"));
}

#[test]
fn any_id_has_an_address() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let lessons = ["a/b?c#d", "..", "100% é", "a+b"].map(lesson);
    dashboard.follow(&dashboard.upload("/settings/import", &json!(lessons).to_string()));
    for link in all(r#"<a href="(/lessons/[^"]+)""#, &dashboard.page("/lessons")) {
        let starred = dashboard.post(link, "do=star&back=//example.com");
        assert!(starred.header("location").starts_with(link));
        dashboard.follow(&starred);
    }
    assert!(dashboard.page("/lessons?starred=true").contains("1 to 4 of 4"));
}

#[test]
fn a_review_hides_its_answer_pays_once_and_starts_no_program() {
    let sandbox = Sandbox::new();
    for engine in ["say", "espeak-ng", "espeak", "spd-say"] {
        sandbox.stand_in(engine, "touch \"$HOME/spoke\"");
    }
    let mut taught = lesson("one");
    taught.as_object_mut().unwrap().extend([
        ("feedback".into(), json!("dont_know")),
        ("question".into(), json!("What does a rebase do to the commits that it moves?")),
        ("choices".into(), json!(["Copies them", "Deletes them", "Signs them"])),
        ("answer".into(), json!("Copies them")),
        ("explanation".into(), json!("Each gets a new parent, and so a new id.")),
    ]);
    sandbox.mcp().call("log_lesson", taught);
    let dashboard = Dashboard::start(&sandbox);
    let asked = dashboard.follow(&dashboard.post("/review", "do=ask"));
    assert!(!asked.contains("new parent"));
    let (id, letter) =
        (all(r#"name="quiz_id" value="(.+?)""#, &asked)[0], all(r"<kbd>(.)</kbd><span>Copies", &asked)[0]);
    let answer = format!("do=answer&quiz_id={}&answer={letter}", encoded(id));
    let marked = dashboard.follow(&dashboard.post("/review", &answer));
    assert!(["Correct", "new parent", "XP</strong>"].iter().all(|said| marked.contains(said)), "{marked}");
    assert!(dashboard.follow(&dashboard.post("/review", &answer)).contains("no longer open"));
    assert!(dashboard.page("/insights").contains("thin evidence</span> 100% of 1 answer"));
    assert!(!sandbox.user_home.join("spoke").exists());
}

#[test]
fn bad_input_gets_a_page_that_names_it_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    for (response, status, named) in [
        (dashboard.get("/lessons?level=wizard"), 400, "wizard"),
        (dashboard.get("/lessons?date_from=soon"), 400, "soon"),
        (dashboard.get("/lessons/%FF"), 404, "no lesson"),
        (dashboard.get("/library/nothing"), 404, "nothing"),
        (dashboard.get("/nowhere"), 404, "nowhere"),
        (dashboard.post("/knowledge", "do=add_topic&topic=a&confidence=11"), 400, "11"),
        (dashboard.post("/knowledge", "do=add_group&group=+"), 400, "name"),
        (dashboard.post("/lessons/gone", "do=star"), 404, "gone"),
        (dashboard.post("/settings", "do=coach&nudge_every=1000&max_per_day=0"), 400, "max_per_day"),
        (dashboard.post("/settings", "do=tutor&words_per_minute=9"), 400, "words_per_minute"),
        (dashboard.post("/settings", "do=reset"), 400, "sure"),
        (dashboard.post("/settings/restore", ""), 400, "No file"),
        (dashboard.upload("/settings/restore", "not a zip"), 400, "zip"),
        (dashboard.upload("/settings/import", "{"), 400, "lessons.json"),
    ] {
        let fault = response.body.split("id=\"fault\"").nth(1).unwrap_or_default();
        assert_eq!((response.status, fault.contains(named)), (status, true), "{named}: {}", response.body);
    }
    assert!(!sandbox.home.join("profile.json").exists());
    assert!(dashboard.page("/settings").contains(r#"name="nudge_every" value="10""#));
    let knowledge = dashboard.page("/knowledge");
    assert!(knowledge.contains("No topics yet") && knowledge.contains("once you have a topic"));
}

#[test]
fn a_damaged_database_leaves_the_tutors_pages_working() {
    let sandbox = Sandbox::new();
    let database = sandbox.write("miyagi/coaching.db", "not a database, ".repeat(100));
    let dashboard = Dashboard::start(&sandbox);
    PAGES[..8].iter().for_each(|path| assert!(dashboard.page(path).contains("coaching.db"), "{path}"));
    assert_eq!(dashboard.get("/lessons").status, 500);
    assert!(fs::read_to_string(database).unwrap().starts_with("not a database"));
}

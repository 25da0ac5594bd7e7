//! The coach's rows.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::measure::{Row, medians, time};
use crate::support::Sandbox;

const RARE: &str = "Zyzzyva";

/// A home with `count` lessons of about 500 bytes, and the milliseconds that restoring them took.
fn home_with(count: usize) -> (Sandbox, f64) {
    let mut random = fastrand::Rng::with_seed(1);
    let vocabulary: Vec<String> =
        (0..5000).map(|_| (0..random.usize(2..10)).map(|_| random.lowercase()).collect()).collect();
    let mut words =
        |count| (0..count).map(|_| vocabulary[random.usize(..5000)].as_str()).collect::<Vec<_>>().join(" ");
    let lesson = |n: usize| {
        let timestamp = chrono::DateTime::from_timestamp(1_700_000_000 + n as i64 * 600, 0)
            .unwrap()
            .format("%FT%TZ")
            .to_string();
        let body = format!("{} {}", words(60), if n % 20_000 == 7777 { RARE } else { "" });
        json!({"id": format!("lesson-{n}"), "timestamp": timestamp, "topic_id": vocabulary[n % 200], "categories": [vocabulary[n % 30]],
               "title": words(5), "level": "mid", "summary": words(12), "body": body})
    };
    let sandbox = Sandbox::new();
    let mut zip = zip::ZipWriter::new(File::create(sandbox.project.join("lessons.zip")).unwrap());
    zip.start_file("lessons.json", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all((0..count).map(lesson).collect::<Value>().to_string().as_bytes()).unwrap();
    zip.finish().unwrap();
    let restoring = time(|| sandbox.run(&["coach", "restore", "lessons.zip"]).ok());
    (sandbox, restoring)
}

pub fn hooks() -> Vec<Row> {
    let (sandbox, _) = home_with(1000);
    sandbox.mcp().call("complete_onboarding", json!({"topics": {"git": 4, "rust": 6}}));
    let turn = |mut command: Command| {
        time(|| {
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            // `true` may have gone already.
            let _ = child.stdin.take().unwrap().write_all(br#"{"session_id":"one"}"#);
            child.wait_with_output().unwrap()
        })
    };
    let nothing = which::which("true").unwrap();
    let [stop, prompt, floor] = medians(500, || {
        let mut floor = Command::new(&nothing);
        floor.env_clear();
        [sandbox.command(&["stop-hook"]), sandbox.command(&["prompt-hook"]), floor].map(turn)
    });
    let row = |(name, measured)| {
        Row::within(&format!("`{name}`, with 1,000 lessons"), measured, ("starting `true`", floor), 10.0)
    };
    [("stop-hook", stop), ("prompt-hook", prompt)].map(row).into()
}

pub fn lessons() -> Vec<Row> {
    let (_, restoring) = home_with(10_000);
    let (sandbox, _) = home_with(100_000);
    let mut client = sandbox.mcp();
    let database = rusqlite::Connection::open(sandbox.home.join("coaching.db")).unwrap();
    let sql = "SELECT count(*) FROM lessons WHERE title LIKE ?1 OR topic_id LIKE ?1 OR summary LIKE ?1 OR body LIKE ?1";
    let [indexed, scanned] = medians(21, || {
        let search = || {
            client.call_raw("get_lessons", json!({"search": RARE.to_lowercase()}))["content"][0]["text"]
                .to_string()
        };
        let scan = || database.query_row(sql, [format!("%{RARE}%")], |row| row.get::<_, i64>(0)).unwrap();
        [time(search), time(|| assert_eq!(scan(), 5))]
    });
    assert_eq!(client.call_raw("get_lessons", json!({"search": RARE})).to_string().matches(RARE).count(), 5);
    let search = Row {
        work: "Finding a rare word in 100,000 lessons, through MCP".to_owned(),
        measured: format!("{indexed:.2} ms ({:.0}× faster)", scanned / indexed),
        floor: format!("{scanned:.0} ms, a `LIKE` scan"),
        target: "at least 5× faster".to_owned(),
        met: indexed * 5.0 <= scanned,
    };
    vec![search, Row::under("Restoring 10,000 lessons", restoring / 1000.0, 10.0, "s")]
}

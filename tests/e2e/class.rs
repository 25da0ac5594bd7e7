//! A learner's report, and a teacher's view of a folder of them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Sandbox, finish};

/// A learner who passed step 2, and has since missed a git step three times, with a long break before the last.
pub fn stuck_learner() -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    let at = |minute: u32, arguments: &[&str], lines: &str| {
        let clock = sandbox.write("clock", format!("2027-01-10T12:{minute:02}:00Z"));
        finish(sandbox.command(arguments).env("MIYAGI_CLOCK", clock), lines).ok()
    };
    at(0, &["dojo", "Command Line Basics", "--step", "2"], "ls\n");
    at(1, &["dojo", "Git and GitHub", "--step", "4"], "");
    for (minute, line) in
        [(2, "ls"), (3, "git add bread.md"), (4, "git add README.md"), (40, "git add hunter2")]
    {
        at(minute, &["dojo"], &format!("{line}\n"));
    }
    let shown = at(41, &["report", "--name", " A.  Learner ", "mine.json"], "");
    assert!(shown.contains("Send it to your teacher") && shown.contains("Git and GitHub"), "{shown}");
    let report =
        serde_json::from_str(&fs::read_to_string(sandbox.project.join("mine.json")).unwrap()).unwrap();
    (sandbox, report)
}

pub fn hand_in(sandbox: &Sandbox, report: &Value, file: &str, name: &str) {
    let mut report = report.clone();
    report["name"] = name.into();
    sandbox.write(sandbox.project.join("class").join(file), report.to_string());
}

#[test]
fn a_report_counts_misses_and_time_and_holds_no_line_or_path() {
    let (sandbox, report) = stuck_learner();
    let step = &report["tracks"][1]["steps"][3];
    assert_eq!(
        json!(["state", "misses", "seconds"].map(|key| &step[key])),
        json!(["current", 3, 180]),
        "{report}"
    );
    assert_eq!(
        (&report["name"], &report["tracks"][0]["steps"][1]["state"]),
        (&json!("A. Learner"), &json!("passed"))
    );
    for private in ["hunter2", "bread.md", "git add", sandbox.root.to_str().unwrap()] {
        assert!(!report.to_string().contains(private), "{private}");
    }
    sandbox.run(&["report", "--name", "Again", "mine.json"]).ok();
    let essay = sandbox.write(sandbox.project.join("essay.txt"), "Mine");
    assert_eq!(sandbox.run(&["report", "--name", "A", "essay.txt"]).code, 1);
    assert_eq!(
        (sandbox.run(&["report", "--name", " ", "new.json"]).code, fs::read(essay).unwrap()),
        (2, b"Mine".into())
    );
}

#[test]
fn a_class_names_its_bad_files_and_reads_the_rest() {
    let (sandbox, report) = stuck_learner();
    for n in 0..500 {
        hand_in(&sandbox, &report, &format!("{}/{n}.json", n % 3), &format!("Learner {n}"));
    }
    let mut earlier = report.clone();
    earlier["written"] = "2027-01-01T00:00:00Z".into();
    hand_in(&sandbox, &earlier, "earlier.json", "learner 1");
    let saved = format!("\u{FEFF}\n{report:#}\n").replace('\n', "\r\n");
    for (name, content) in
        [("saved.txt", &*saved), ("cut.json", &saved[..90]), ("essay.txt", "Hello"), (".DS_Store", "")]
    {
        sandbox.write(sandbox.project.join("class").join(name), content);
    }
    let class = sandbox.run(&["class", "class", "--json"]).json();
    assert_eq!(
        (class["learners"].as_array().unwrap().len(), &class["superseded"]),
        (501, &json!(["earlier.json"]))
    );
    assert_eq!(
        json!([0, 1, 2].map(|n| &class["skipped"][n]["file"])),
        json!(["cut.json", "essay.txt", null])
    );
    let worst = ["number", "reached", "stuck", "misses", "median_seconds"].map(|key| &class["steps"][0][key]);
    assert_eq!(json!(worst), json!([4, 501, 501, 1503, 180]));
    let table = sandbox.run(&["class", "class"]).ok();
    assert!(table.contains("501 learners, 501 stuck") && table.contains("cut.json"), "{table}");
    assert_eq!(sandbox.run(&["class", "."]).code, 0);
    assert_eq!(
        [sandbox.run(&["class", "missing"]).code, sandbox.run(&["class", "class", "--csv", "--json"]).code],
        [1, 2]
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_a_terminal() {
    let (sandbox, report) = stuck_learner();
    let names = ["=1+1", "@a", " -2", "007", "O\"Neil, a;=b", "a\u{1b}[2J\r\n=b"];
    for (n, name) in names.iter().enumerate() {
        hand_in(&sandbox, &report, &format!("{n}.json"), name);
    }
    let sheet = sandbox.run(&["class", "class", "--csv"]).ok();
    let rows = Vec::from_iter(csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row[0])),
        ["'-2", "'007", "'=1+1", "'@a", "a␛[2J =b", "O\"Neil, a;=b"]
    );
    assert!(!sandbox.run(&["class", "class"]).ok().contains('\u{1b}'));
}

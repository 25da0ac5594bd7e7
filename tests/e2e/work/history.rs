//! `place --history`.

use super::{SECRET, stored};
use crate::support::Sandbox;

#[test]
fn the_usual_histories_are_counted_and_no_line_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("user/.bash_history", format!("cat zebra.log | grep {SECRET}\n kill -9 1234\nls\n"));
    sandbox.write("user/.zsh_history", ": 1:0;sort zebra | uniq -c | sort -rn\n".repeat(4));
    sandbox.write("user/.local/share/fish/fish_history", "- cmd: cat zebra | head\n  when: 1\n");
    let survey = sandbox.run(&["place", "--history", "--json"]).json();
    assert_eq!([&survey["lines"], &survey["skills"]["rank-by-frequency"]], [7, 4]);
    assert_eq!(survey["habits"], serde_json::json!({"cat-into-a-filter": 2}));
    assert_eq!(survey["test_first"][0]["id"], "rank-by-frequency");
    let card = sandbox.run(&["place", "--history"]).ok();
    let kept = stored(&sandbox) + &card;
    assert!(
        card.contains("grep ERROR app.log") && !kept.contains("zebra") && !kept.contains(SECRET),
        "{kept}"
    );
    assert!(
        sandbox.run(&["skills", "--json"]).json().as_array().unwrap().iter().all(|it| it["state"] == "new")
    );
    let placing = sandbox.pipe(&["place"], ":skip\n:quit\n").stdout;
    assert!(placing.contains("uniq -c"), "{placing}");
}

#[test]
fn a_history_that_cannot_be_read_is_named() {
    let sandbox = Sandbox::new();
    for (words, said) in [
        (&["place", "--history"][..], "Name the file"),
        (&["place", "--history", "gone"], "gone"),
        (&["place", "--history", "."], "regular file"),
    ] {
        let ran = sandbox.run(words);
        assert!(ran.code != 0 && ran.stderr.contains(said), "{}", ran.stderr);
    }
}

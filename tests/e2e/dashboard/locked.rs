//! Locks the words of every page, for a learner with some history and for a new one.

use regex::Regex;

use super::{Dashboard, all};
use crate::released;
use crate::support::Sandbox;

/// What a reader sees, a block a line. Days of the calendar and of charts are left out.
fn words(page: &str) -> String {
    let main = all(r"(?s)<main[^>]*>(.*)</main>", page)[0];
    let steps = [
        (r"(?s)<svg.*?</svg>|The dashboard has stopped[^.]*\..*?prints\.", ""),
        (r"\s+", " "),
        ("&#x2f;", "/"),
        (r"</(p|h\d|li|tr|div|pre|form|label|summary|section)>", "\n"),
        (r"</?(code|strong|em|b)>", ""),
        (r"<[^>]*>", " "),
    ];
    let text = steps.iter().fold(main.to_owned(), |text, (pattern, with)| {
        Regex::new(pattern).unwrap().replace_all(&text, *with).into()
    });
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

fn lock(name: &str, sandbox: &Sandbox, pages: &[(&str, String)]) {
    let text: String =
        pages.iter().map(|(title, page)| format!("════ {title}\n\n{}\n", words(page))).collect();
    assert!(!text.contains("could not be drawn"), "{text}");
    insta::with_settings!({snapshot_path => "../../snapshots/pages", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, sandbox.mask(&text));
    });
}

#[test]
fn a_returning_learners_pages() {
    let sandbox = released::home("925aab9");
    let dashboard = Dashboard::start(&sandbox);
    let paths = "/ /tracks /tracks/Numbered%20Lines /library?q=permissions /library/nl /explain?line=rm+-r+old|wc \
        /skills /insights /knowledge /lessons /lessons/lesson-4 /settings /settings/notebook /review /nowhere";
    let mut pages: Vec<_> = paths.split(' ').map(|path| (path, dashboard.get(path).body)).collect();
    pages.push(("a change", dashboard.change("/knowledge", "do=add_topic&topic=awk")));
    lock("returning", &sandbox, &pages);
}

#[test]
fn a_new_learners_pages() {
    let sandbox = Sandbox::new();
    sandbox.write("clock", released::NOW);
    let dashboard = Dashboard::start(&sandbox);
    lock(
        "new",
        &sandbox,
        &["/", "/review", "/insights", "/knowledge", "/lessons"].map(|path| (path, dashboard.page(path))),
    );
}

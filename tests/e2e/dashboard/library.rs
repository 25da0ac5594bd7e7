use super::{Dashboard, all, encoded};
use crate::support::Sandbox;

const RESULT: &str = r#"<li><a href="/library/[^"]+">(.+?)</a>"#;

#[test]
fn a_search_puts_the_best_lesson_first() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let search = |words: &str| dashboard.page(&format!("/library?q={}", encoded(words)));
    for (words, best) in [
        ("ls -la", "ls"),
        ("tar -xzf", "tar"),
        ("REBASE", "git rebase"),
        ("git commit -m x", "git commit"),
        ("chmo", "chmod"),
    ] {
        let page = search(words);
        assert_eq!(all(RESULT, &page).first(), Some(&best), "{words}: {:?}", all(RESULT, &page));
    }
    for (words, wanted) in
        [("permissions", "chmod"), ("how do I list files", "ls"), ("make a folder", "mkdir")]
    {
        let page = search(words);
        assert!(all(RESULT, &page)[..2].contains(&wanted), "{words}: {:?}", all(RESULT, &page));
    }
    for no_word in ["zzzzqq", "\"", "-", "* ^ (", "\0"] {
        assert!(search(no_word).contains("No lesson holds"), "{no_word}");
    }
    assert!(all(RESULT, &search("(grep AND \"")).contains(&"grep"), "nothing is an operator");
}

#[test]
fn an_example_is_explained_in_the_shell_of_its_lesson() {
    let sandbox = Sandbox::new();
    let dashboard = Dashboard::start(&sandbox);
    let library = dashboard.page("/library");
    let cmdlets = all(r#"href="(/library/[A-Z][a-zA-Z]+-[A-Z][^"]+)""#, &library);
    assert!(!cmdlets.is_empty());
    let lessons = cmdlets.into_iter().map(|link| (link, "PowerShell")).chain([("/library/grep", "bash")]);
    for (link, shell) in lessons {
        let page = dashboard.page(link);
        let examples = all(r#"href="(/explain\?[^"]+)""#, &page);
        assert!(!examples.is_empty(), "{link}");
        for example in examples {
            let explained = dashboard.page(&example.replace("&amp;", "&").replace("&#x2f;", "/"));
            assert!(explained.contains(&format!("read as {shell}")), "{example}");
        }
    }
}

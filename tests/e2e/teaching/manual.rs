//! What `miyagi explain` takes from the installed manual.

use serde_json::Value;

use crate::support::Sandbox;

const PAGE: &str = "\
FROB(1)                 User Commands                 FROB(1)

NAME
       frob - polish *widgets*

SYNOPSIS
       frob [OPTION]... FILE

OPTIONS
       -a, --all
              polish every widget

       -n, --passes=COUNT
              go over each this many times

       -x     use wax

       -x     use no wax

       --mode=MODE
              pick a mode

              -q     a word of MODE, and no flag
";

/// Its `man` answers with the one page, whatever is asked, and notes the request.
fn machine() -> Sandbox {
    let sandbox = Sandbox::new();
    let (page, root) = (sandbox.write("page", PAGE), sandbox.root.display());
    sandbox.stand_in("man", &format!("echo \"$@\" >> '{root}/asked'; cat '{}'", page.display()));
    sandbox.stand_in("frob", &format!("touch '{root}/ran'"));
    sandbox
}

fn parts(sandbox: &Sandbox, line: &str) -> Vec<Value> {
    sandbox.run(&["explain", "--json", "--", line]).json()["parts"].as_array().unwrap().clone()
}

#[test]
fn the_manual_is_quoted_and_named_and_the_program_is_not_run() {
    let sandbox = machine();
    let card = sandbox.run(&["explain", "--", "frob -an 3 f"]).ok();
    for words in
        ["polish *widgets*.", "--passes", "go over each this many times", "From the manual, frob(1)", "COUNT"]
    {
        assert!(card.contains(words), "{words}: {card}");
    }
    assert!(!sandbox.root.join("ran").exists());
}

#[test]
fn what_the_manual_does_not_plainly_say_stays_unknown() {
    let sandbox = machine();
    for line in ["frob -x", "frob -q", "frob -z", "frob -az", "frob --al", "frobnicate"] {
        assert_eq!(parts(&sandbox, line).last().unwrap()["known"], false, "{line}");
    }
    sandbox.stand_in("man", "exit 16");
    assert!(parts(&sandbox, "frob -a").iter().all(|part| part["known"] == false));
}

#[test]
fn man_is_asked_only_for_a_plain_name_that_no_lesson_covers() {
    let sandbox = machine();
    for line in ["ls -l | wc -l", "./frob -a", "'-Pfrob' -a", "'a b;c' -a", "$frob -a"] {
        assert!(parts(&sandbox, line).iter().all(|part| part["manual"].is_null()), "{line}");
    }
    assert!(!sandbox.root.join("asked").exists());
}

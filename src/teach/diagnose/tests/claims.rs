//! Messages that resemble a known cause, and what must and must not be said of each.

use super::*;

/// The cause and the fix.
fn said(fixture: &Fixture, command: &str, stderr: &str) -> String {
    let found = pasted(fixture, command, 1, stderr);
    format!("{} {}", found.cause.unwrap_or_default(), found.ladder[2].text)
}

#[test]
fn a_likeness_is_not_taken_for_the_cause() {
    let fixture = Fixture::new(false);
    fixture.run("sh", "mkdir plots; echo text | tee main > data.txt");
    for (command, stderr, right, wrong) in [
        ("sh a.sh", "a.sh: line 2: foo: command not found", "line 2 of `a.sh`", "typo"),
        ("FOO bar", "bash: FOO: command not found", "no command called `FOO`", "typo"),
        ("sudo ls /srv", "sudo: ls: command not found", "is on your `PATH`", "not installed"),
        ("git tag v1", "fatal: tag 'v1' already exists", "already a tag", "switch"),
        ("git tag -d v1", "error: tag 'v1' not found.", "no tag", "switch"),
        ("cd/plots", "bash: cd/plots: No such file or directory", "`cd plots`", "does not exist"),
        ("cat data.txt | main", "bash: main: command not found", "is a file here", ">"),
        ("git lfs pul", "Error: unknown command \"pul\" for \"git-lfs\"", "`git lfs` has no", "`git` has"),
        ("./report", "cat: data.txt: No such file or directory", "is in this folder", "There is no"),
        ("scp data.txt web:/up/a", "scp: /up/a: No such file or directory", "other machine", "`/up` does"),
        ("ssh web ls", "bash: line 1: ls: command not found", "other machine", "installed here"),
        ("ping https://a.example", "ping: https://a.example: Name or service not known", "URL", "`//"),
        (
            "git merge fix",
            "merge: fix - not something we can merge\n\nDid you mean this?\n\torigin/fix",
            "`origin/fix`",
            "`this`",
        ),
        ("nice -n high true", "nice: invalid adjustment 'high'", "`nice` does not", "`true`"),
        ("tar -xkf a.tar", "tar: data.txt: Cannot open: File exists", "`data.txt`", "Cannot open"),
        ("fold -w 0", "fold: invalid number of columns: '0'", "outside the numbers", "number is needed"),
        ("sh a.sh 'x*'", "cat: 'x*': No such file or directory", "No name matches", "is inside quotes"),
        ("[ a = b c ]", "bash: [: too many arguments", "too many words", "unquoted variable"),
    ] {
        let said = said(&fixture, command, stderr);
        assert!(said.contains(right) && !said.contains(wrong), "{command}: {said}");
    }
}

#[test]
fn general_wording_blames_only_a_word_that_the_message_is_about() {
    let fixture = Fixture::new(false);
    for (command, stderr, word) in [
        ("ship load crate7 oslo", "error: unknown port 'oslo' for crate7", "oslo"),
        ("ship sail --speed=warp", "ship: invalid speed: warp", "warp"),
        ("ship oslo now", "ship: oslo: not known", "oslo"),
    ] {
        let said = said(&fixture, command, stderr);
        assert!(said.contains(&format!("`{word}`")), "{command}: {said}");
    }
    for (command, stderr) in [
        ("ship load crate7", "failed to load: invalid reply from the harbour"),
        ("ship load a", "error: could not find a berth"),
        ("ship load crate", "error: unknown fault in crate7"),
        ("ship load crate7", "warning: invalid label on crate7\nthe hold is full"),
        ("ship paint hull", "Unable to find a suitable colour for 'hull'"),
        ("ship tests", "3 of them went badly"),
    ] {
        assert_eq!(pasted(&fixture, command, 1, stderr).cause, None, "{command}");
    }
}

#[test]
fn a_message_with_another_common_cause_does_not_get_the_usual_one_as_sure() {
    let fixture = Fixture::new(false);
    for (command, stderr, usual) in [
        ("ship sail", "ship: cannot reach the harbour: No such file or directory", "There is no file"),
        ("ship sail", "error: No such file or directory", "There is no file"),
        ("ship sail", "ship: raising the anchor: Permission denied", "permission to use"),
        ("ship sail", "403 Forbidden: the harbour is closed", "logged in"),
        ("ssh web", "client_loop: send disconnect: Broken pipe", "still writing"),
        ("cd app && make x", "make: *** No rule to make target 'x'.  Stop.", "no Makefile"),
        ("git push", "fatal: 'shop.git' does not appear to be a git repository", "has no remote"),
        ("kubectl get pods", "Unable to connect to the server: x509: certificate has expired", "reach"),
        ("sudo chown ada a", "chown: changing ownership of 'a': Operation not permitted", "Only root"),
        ("$line", "bash: MODE=fast: command not found", "cannot be a variable"),
        ("terraform plan", "Error: Error acquiring the state lock\nno route", "another run"),
    ] {
        let found = pasted(&fixture, command, 1, stderr);
        let is_claimed = found.cause.as_ref().is_some_and(|cause| cause.contains(usual));
        assert!(!is_claimed || found.certainty != Some(Certainty::Sure), "{found:?}");
    }
}

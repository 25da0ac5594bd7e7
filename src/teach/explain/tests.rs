//! How lines are split into parts and explained.

use proptest::prelude::*;

use crate::cards;
use crate::teach::explain::*;

fn explained(line: &str, shell: Shell) -> Explanation {
    explain_from(Sources::OWN, &Library::builtin(), line, shell, &Surroundings::default())
}

/// Each part as `kind:text`, with `?` after one that is unknown.
fn outline(line: &str, shell: Shell) -> String {
    let show = |part: &Part| format!("{:?}:{}{}", part.kind, part.text, if part.known { "" } else { "?" });
    explained(line, shell).parts.iter().map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_word_gets_its_role() {
    for (line, expected) in [
        ("grep -inA3 --colr x", "Program:grep Flag:-i Flag:-n Flag:-A Value:3 Flag:--colr? Argument:x"),
        ("tar czf a.tgz a", "Program:tar Flag:-c Flag:-z Flag:-f Value:a.tgz Argument:a"),
        ("head -5 -- -f", "Program:head Flag:-5 Flag:-- Argument:-f"),
        ("sed -i.bak 1d f", "Program:sed Flag:-i Value:.bak Argument:1d Syntax:1 Syntax:d Argument:f"),
        ("sudo -u www A=1 ls -l", "Wrapper:sudo Flag:-u Value:www Assignment:A=1 Program:ls Flag:-l"),
        ("git -C a commit -m x", "Program:git Flag:-C Value:a Subcommand:commit Flag:-m Value:x"),
        ("git frob -C", "Program:git Subcommand:frob? Flag:-C?"),
        ("docker run -d img ls -l", "Program:docker Subcommand:run Flag:-d Argument:img Program:ls Flag:-l"),
        ("python3 app.py -c", "Program:python3 Argument:app.py Argument:-c"),
        (
            "find -exec wc -l {} + -print",
            "Program:find Flag:-exec Program:wc Flag:-l Argument:{} Keyword:+ Flag:-print",
        ),
        ("frob -la", "Program:frob? Flag:-la?"),
        ("./test -f", "Program:./test? Flag:-f?"),
        (
            "ls *.c 2>&1 | wc &",
            "Program:ls Argument:*.c Glob:* Redirection:2>&1 Pipe:| Program:wc Operator:&",
        ),
        (
            "A=\"$(pwd)\" # b",
            "Assignment:A=\"$(pwd)\" Quote:\"$(pwd)\" Substitution:$(pwd) Program:pwd Comment:# b",
        ),
        (
            "for f in a; do ls; done",
            "Keyword:for Variable:f Keyword:in Argument:a Keyword:do Program:ls Operator:; Keyword:done",
        ),
    ] {
        assert_eq!(outline(line, Shell::Posix), expected);
    }
}

#[test]
fn powershell_has_its_own_names_and_syntax() {
    let outline =
        outline("ls -recurse -ErrorAction:Stop | Where-Object { $_.Length -gt 5 }", Shell::Powershell);
    let expected = "Program:ls Flag:-recurse Flag:-ErrorAction Value:Stop Pipe:| Program:Where-Object";
    assert!(
        outline.starts_with(expected) && outline.contains("Variable:$_ Member:.Length Operator:-gt"),
        "{outline}"
    );
}

#[test]
fn half_typed_input_is_explained_as_far_as_it_goes() {
    for line in
        ["grep -i 'te", "grep -i x |", "grep -i x >", "grep -i -A", "if grep -i x; then", "echo $(grep -i"]
    {
        let explanation = explained(line, Shell::Posix);
        assert!(!explanation.complete, "{line}");
        assert!(explanation.parts.iter().any(|part| part.text == "-i" && part.known), "{line}");
    }
}

#[test]
fn a_huge_line_is_cut_short_and_says_so() {
    for line in [
        "ls a; ".repeat(20_000),
        "sudo ".repeat(10_000),
        "$(".repeat(10_000),
        format!("ls -{}", "l".repeat(50_000)),
    ] {
        let explanation = explained(&line, Shell::Posix);
        assert!(!explanation.complete && explanation.parts.len() <= 510);
    }
}

#[test]
fn a_prompt_is_dropped_and_hides_nothing() {
    let prompts = [
        "$ ",
        "  $  ",
        "$\u{A0}",
        "\u{FEFF}$ ",
        "% ",
        "# ",
        "> ",
        "❯ ",
        "PS> ",
        "PS C:\\Users\\Ada L> ",
        "PS /home/ada> ",
        "C:\\Users\\ada>",
        "ada@host:~$ ",
        "root@3f2a:/srv/app# ",
        "[ada@host src]$ ",
        "ada@Mac ~ % ",
        "ada@host ~> ",
        "(venv) ada@host:~/x$ ",
        "(base) $ ",
        "bash-5.2$ ",
        "Mac:src ada$ ",
        "host% ",
        "~/src $ ",
        "/ # ",
        "└─$ ",
        "➜  src git:(main) ✗ ",
        "➜  src ",
        "➜  ~ ",
        "➜ ",
        "~/src on main ❯ ",
        "  501  ",
        "7* ",
        "1. ",
        " 501  2026-03-02 09:00:00 ",
    ];
    for prompt in prompts {
        for line in ["rm -r -fo ~", "git reset --hard", "git status"] {
            let pasted = explained(&format!("{prompt}{line}"), Shell::Posix);
            assert_eq!((pasted.command.as_str(), pasted.notes.len()), (line, 1), "{prompt}");
            assert_eq!(pasted.verdict == Verdict::Safe, line == "git status", "{prompt}{line}");
        }
        assert_eq!(
            explained(&format!("{prompt}rm -rf ~"), Shell::Posix).verdict,
            Verdict::Catastrophic,
            "{prompt}"
        );
    }
    assert_eq!(explained("PS> ls", Shell::Posix).shell, Shell::Powershell);
    assert_eq!(explained("(reboot) $ ls", Shell::Posix).verdict, explained("reboot", Shell::Posix).verdict);
}

#[test]
fn each_line_of_a_pasted_session_loses_its_prompt() {
    for (pasted, line) in [
        ("cd\r\n$ rm -rf ~", "cd\r\nrm -rf ~"),
        ("$ su\n# rm -rf ~", "su\nrm -rf ~"),
        ("$ for f in a; do\n> rm -rf ~\n> done", "for f in a; do\nrm -rf ~\ndone"),
    ] {
        let explanation = explained(pasted, Shell::Posix);
        assert_eq!((explanation.command.as_str(), explanation.verdict), (line, Verdict::Catastrophic));
    }
}

#[test]
fn shell_that_resembles_a_paste_is_left_alone() {
    for line in [
        "$EDITOR notes",
        "# it's only a comment",
        "# rm old logs\nls",
        "> notes.txt",
        "> test",
        "2> log ls",
        "7z x a.7z",
        "/bin/ls # all",
        "[ -f x ] # there?",
        "(ls) > f",
        "ssh ada@host ls # x",
        "cat <<EOF\n$ rm -rf ~\nEOF",
        "echo 'a\n12 b'",
        "echo '“a” –b' \"it’s\"",
        "cat it’s 1–2.txt",
    ] {
        let explanation = explained(line, Shell::Posix);
        assert_eq!((explanation.command.as_str(), explanation.notes), (line, Vec::new()));
    }
    for line in ["% { $_ }", "5 -gt 3", "ls –Recurse “a b”", "ls |\n% Name"] {
        assert_eq!(explained(line, Shell::Powershell).notes, [""; 0], "{line}");
    }
}

#[test]
fn a_lookalike_is_pointed_out_and_judged_as_it_was_meant() {
    for (line, note, verdict) in [
        ("ls –l", "`–l` starts with a typographic dash", Verdict::Safe),
        ("cat “my notes”", "`“my` has a curly quote", Verdict::Safe),
        ("rm –rf ~", "`rm -rf ~`", Verdict::Catastrophic),
        ("git reset —hard", "`git reset --hard`", Verdict::Destructive),
        ("sh -c ‘rm -rf ~’", "curly quote", Verdict::Catastrophic),
        ("rm\u{A0}–rf\u{A0}~", "no-break space", Verdict::Catastrophic),
    ] {
        let explanation = explained(line, Shell::Posix);
        assert_eq!(explanation.verdict, verdict, "{line}");
        assert!(
            cards::render("cards/explain.md", &explanation).unwrap().contains(note),
            "{:?}",
            explanation.notes
        );
    }
}

#[test]
fn a_word_with_one_dash_is_not_cut_into_letters() {
    for (line, expected) in [
        (
            "find -daystart -atime -1 -group x",
            "Program:find Flag:-daystart Flag:-atime Value:-1 Flag:-group Value:x",
        ),
        ("find -L -xattr", "Program:find Flag:-L Flag:-xattr?"),
        ("pkill -USR1 x", "Program:pkill Flag:-USR1? Argument:x"),
        ("npm install -global x", "Program:npm Subcommand:install Flag:-global Argument:x"),
        ("bash -version", "Program:bash Flag:-version"),
        ("mkdir -parents", "Program:mkdir Flag:-parents?"),
        ("ls -laZh", "Program:ls Flag:-l Flag:-a Flag:-Z? Flag:-h"),
    ] {
        assert_eq!(outline(line, Shell::Posix), expected);
    }
}

#[test]
fn a_line_that_is_plainly_powershell_is_read_as_that() {
    let library = Library::builtin();
    let language = |line: &str| language::of(&library, line, Shell::Posix);
    for lesson in library.lessons() {
        for example in &lesson.examples {
            assert_eq!(language(&example.command), lesson.shell, "{}", example.command);
        }
    }
    for line in ["ls -Recurse", "$env:A = 1", "$p = Get-Process", "Stop-Service x", "$ get-childitem"] {
        assert_eq!(language(line), Shell::Powershell, "{line}");
    }
    for line in
        ["update-alternatives --list x", "echo Get-Date", "cat <<E\nGet-Date\nE", "$x = 5", "ls -lRtr"]
    {
        assert_eq!(language(line), Shell::Posix, "{line}");
    }
}

#[test]
fn a_flag_that_changes_what_a_command_does_changes_what_is_said_of_it() {
    let library = Library::builtin();
    for (line, word, said) in [
        (
            "sudo git -C a rm -r --cached x",
            "rm",
            Some("With `--cached`, it stops tracking a file, and leaves it on your disk."),
        ),
        ("git stash drop", "stash", Some("With `drop`, it deletes one stash without applying it.")),
        ("grep -iv x f", "grep", Some("With `-v`, it prints the lines that do not match.")),
        ("git rm -- --cached", "rm", None),
        ("git restore -SW f", "restore", None),
        ("grep -e -v f | sort -c", "grep", None),
    ] {
        let lesson = crate::teach::lesson::for_line(&library, line, Shell::Posix).unwrap();
        assert_eq!(effects::of_line(&library, &lesson, line, Shell::Posix).as_deref(), said, "{line}");
        let parts = explained(line, Shell::Posix).parts;
        assert_eq!(
            parts.iter().find(|part| part.text == word).unwrap().means,
            said.unwrap_or(&lesson.summary)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn every_part_of_any_line_has_words(line in "(git|find|sudo|tar|if|for|-exec|--|[ -~é–“’\n]| ){0,24}", powershell: bool) {
        let explanation = explained(&line, if powershell { Shell::Powershell } else { Shell::Posix });
        prop_assert!(explanation.parts.iter().all(|part| !part.means.is_empty()));
        prop_assert!(cards::render("cards/explain.md", &explanation).is_ok());
    }
}

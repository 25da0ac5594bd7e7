//! Which replies are graded right, and which wrong.

use proptest::prelude::*;
use serde_json::json;

use crate::teach::grading::*;

fn question(kind: &str, choices: &[&str]) -> Question {
    let wrong: Vec<_> =
        choices[1..].iter().map(|choice| json!({"choice": choice, "why": format!("not {choice}")})).collect();
    let question = json!({"id": "q", "kind": kind, "question": "?", "answer": choices[0], "wrong": wrong, "explanation": "."});
    serde_json::from_value(question).unwrap()
}

/// In a reply, `@` stands for the right letter and `^` for a wrong one.
#[track_caller]
fn check(kind: &str, choices: &[&str], right: &[&str], wrong: &[&str]) {
    for seed in 0..12 {
        let asked = Asked::new(&question(kind, choices), seed);
        let other = asked.choices.iter().find(|choice| choice.origin != 0).unwrap().letter.to_string();
        let letter = asked.answer_letter().unwrap().to_string();
        for (reply, expected) in
            right.iter().map(|reply| (reply, true)).chain(wrong.iter().map(|reply| (reply, false)))
        {
            let reply =
                reply.replace("@@", &letter.to_lowercase()).replace('@', &letter).replace('^', &other);
            assert_eq!(
                grade(&Library::builtin(), &asked, &reply).correct,
                expected,
                "{reply:?} for {:?}",
                asked.choices
            );
        }
    }
}

const PROSE: [&str; 4] = [
    "It empties the file before the command starts",
    "It adds to the end of the file",
    "It fails if the file exists",
    "A copy of the file is kept",
];

#[test]
fn a_letter_is_accepted_however_it_is_dressed() {
    let right = [
        "@",
        "@@",
        "@)",
        "@@.",
        "(@)",
        " **@** ",
        "option @",
        "I think it's @@",
        "Answer: @",
        "@, because it does not append",
    ];
    let wrong = [
        "^",
        "@ or ^",
        "@, ^",
        "@/^",
        "@^",
        "not @",
        "@ is wrong",
        "anything but @",
        "A B C D",
        "Z",
        "",
        "-@@",
    ];
    check("choice", &PROSE, &right, &wrong);
}

#[test]
fn prose_is_accepted_whole_padded_or_shortened() {
    let right = [
        "IT EMPTIES THE FILE, BEFORE THE COMMAND STARTS!",
        "I'm not sure, but it empties the file before the command starts",
        "as a rule it empties the file before the command starts",
        "it empties the whole file just before the command starts",
        "empties the file before the command",
        "It empties the file before the co",
    ];
    let wrong = [
        "it empties",
        "it empties the file after the command starts",
        "it never empties the file before the command starts",
        "It doesn't empty the file before the command starts",
        "It empties the file before the command starts. That is false",
        "It empties the file before the command starts, It adds to the end of the file",
        "empties the file before the command, adds to the end, fails if exists",
        "^) It empties the file before the command starts",
        "the file",
    ];
    check("choice", &PROSE, &right, &wrong);
}

#[test]
fn a_negative_answer_keeps_its_negation() {
    let choices = ["It does not follow symbolic links", "It follows symbolic links", "It deletes them"];
    check(
        "choice",
        &choices,
        &["surely it does not follow symbolic links"],
        &["follow symbolic links", "it does follow symbolic links"],
    );
}

#[test]
fn symbols_letters_and_numbers_are_told_apart() {
    check(
        "choice",
        &["`>>`", "`>`", "`<`"],
        &[">>", "`>>`", "use >>", "@) >>"],
        &[">", "<", ">>>", "> or >>", "?", "not >>"],
    );
    check("choice", &["`$?`", "`$!`", "`$#`"], &["$?", "it is $?"], &["$!", "$", "$? $!"]);
    check("choice", &["`-r`", "`-R`", "`-c`"], &["-r", "it's -r"], &["-R", "-c", "r"]);
    check("predict", &["a", "b", "c", "ab"], &["a", "A", "@"], &["b", "B", "c", "ab", "a b"]);
    check(
        "predict",
        &["1", "10", "-1", "1.5"],
        &["1", "1.", "it prints 1"],
        &["10", "-1", "1.5", "11", "1 or 2", "1 10"],
    );
    check("predict", &["1234", "4", "0"], &["1234"], &["123", "12345"]);
    check("predict", &["a  b", "a b", "ab"], &["a  b", "@"], &["a b", "ab"]);
}

#[test]
fn a_wrong_choice_gets_its_reason_and_only_prose_a_second_opinion() {
    let asked = Asked::new(&question("choice", &PROSE), 1);
    let graded = |reply| grade(&Library::builtin(), &asked, reply);
    assert_eq!(
        graded(PROSE[2]),
        Grade { correct: false, why: Some(format!("not {}", PROSE[2])), prose: false }
    );
    assert!(graded("the old contents get wiped").prose);
    assert!(!graded("A, B, C or D").prose);
    assert!(!serde_json::to_string(&asked).unwrap().contains("origin"));
}

fn same(one: &str, other: &str, shell: Shell) -> bool {
    let read = |line| tree::canonical(&Library::builtin(), line, shell, tree::Paths::Tidied);
    read(one).is_some() && read(one) == read(other)
}

#[test]
fn style_does_not_change_a_typed_command() {
    for (one, other) in [
        ("grep -rin tea .", "grep -n  --ignore-case -r 'tea' \".\";"),
        ("grep -A3 tea menu", "grep tea menu --after-context=3"),
        ("head -n 5 log", "head -5 log"),
        ("tar -czf a.tgz a", "tar czf a.tgz a"),
        ("cat 'my notes'", "cat my\\ notes # read it"),
        ("echo \"$name\" >out", "echo \"${name}\" 1> 'out'"),
        ("echo \"$(ls -la)\"", "echo \"`ls -al`\""),
        ("git commit -am 'a b'", "git commit --message=\"a b\" --all"),
        ("find . -type f -name '*.c'", "find . -name \"*.c\" -type f"),
        ("sudo ls -la", "sudo ls -a -l"),
        ("export A=\"$B:x\"", "export A=$B:x"),
        ("[ -f a ]", "test -f a"),
        ("sudo grep tea ./menu > ./out", "sudo grep tea menu > out"),
        ("cd ./blog/may/", "cd blog/may"),
        ("git -C api/ add ./", "git -C ./api add ."),
        ("git remote add upstream ../team.git/", "git remote add upstream ../team.git"),
        ("git clone ./team.git/ mine/", "git clone team.git mine"),
        ("tar -xf ./a.tgz", "tar xf a.tgz"),
        ("npm install -D x", "npm i x --save-dev"),
    ] {
        assert!(same(one, other, Shell::Posix), "{one} / {other}");
    }
    assert!(same("Get-ChildItem -Recurse -Filter *.txt", "gci -filter '*.txt' -recurse", Shell::Powershell));
    assert!(same(r"Get-Content .\logs\a.txt", "gc logs/a.txt", Shell::Powershell));
}

#[test]
fn meaning_does() {
    for (one, other) in [
        ("rm \"$f\"", "rm $f"),
        ("echo \"$f\"", "echo '$f'"),
        ("find . -name '*.c'", "find . -name *.c"),
        ("cd ~/a", "cd '~/a'"),
        ("cp a b", "cp b a"),
        ("ls -r", "ls -R"),
        ("ls", "LS"),
        ("./run.sh", "run.sh"),
        ("grep ./x menu", "grep x menu"),
        ("echo ./x", "echo x"),
        ("rm ./-f", "rm -f"),
        ("rm ./*", "rm *"),
        ("cat notes/", "cat notes"),
        ("rsync -a in/ out", "rsync -a in out"),
        ("npm install ./x", "npm install x"),
        ("cd /", "cd ''"),
        ("a > f 2>&1", "a 2>&1 > f"),
        ("a > f", "a >> f"),
        ("a && b", "a; b"),
        ("grep -A 1 -B 2 x", "grep -A 2 -B 1 x"),
        ("sort -k2 -k1", "sort -k1 -k2"),
        ("find . -name a -delete", "find . -delete -name a"),
        ("find . ! -name a -type f", "find . ! -type f -name a"),
        ("docker run -it img ls", "docker run img ls -it"),
        ("git -C a commit", "git commit -C a"),
        ("rm -- -f", "rm -f --"),
        ("echo 'a'", "echo 'a"),
    ] {
        assert!(!same(one, other, Shell::Posix), "{one} / {other}");
    }
}

#[test]
fn a_typed_reply_may_come_wrapped() {
    let asked = Asked::new(&question("type", &["ls -la", "ls -l"]), 0);
    let graded = |reply| grade(&Library::builtin(), &asked, reply);
    for reply in ["`ls -al`", "$ ls -la", "```sh\nls -la\n```", "I would use `ls -la`."] {
        assert!(graded(reply).correct, "{reply}");
    }
    for reply in ["not `ls -la`", "ls -l; ls -la", "A", ""] {
        assert!(!graded(reply).correct, "{reply}");
    }
    assert_eq!(graded("ls '-l'").why.as_deref(), Some("not ls -l"));
}

#[test]
fn a_paths_spelling_counts_only_where_a_wrong_choice_turns_on_it() {
    let is_right = |choices, reply| {
        grade(&Library::builtin(), &Asked::new(&question("type", choices), 0), reply).correct
    };
    assert!(is_right(&["find ./src", "find lib"], "find src/"));
    assert!(!is_right(&["find ./src", "find src"], "find 'src'"));
}

#[test]
fn a_command_is_recalled_by_name() {
    for (bin, stored, reply, expected) in [
        ("grep", "grep -r x .", "I think it's `grep`.", true),
        ("grep", "sudo grep x f", "sudo grep -i y", true),
        ("git", "git rebase main", "git rebase -i HEAD~2", true),
        ("frob", "frob --all", "frob", true),
        ("git", "git rebase main", "git merge", false),
        ("git", "git rebase main", "git", false),
        ("grep", "grep x f", "ls grep cat", false),
        ("grep", "grep x f", "grep or sed", false),
        ("grep", "grep x f", "not grep", false),
        ("ls", "ls -l", "ls, cat, pwd", false),
        ("frob", "frob", "", false),
    ] {
        assert_eq!(recalls(&Library::builtin(), bin, stored, reply), expected, "{reply}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn noise_is_never_right(reply in "[ -/:-@\\[-`{-~éß\n0-9x-z]{0,30}") {
        for question in [question("choice", &PROSE), question("type", &["ls -la"])] {
            prop_assert!(!grade(&Library::builtin(), &Asked::new(&question, 3), &reply).correct);
        }
    }
}

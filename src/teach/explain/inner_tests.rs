//! What is said of operands, and of the small languages inside them.

use proptest::prelude::*;

use crate::bundle::builtin;
use crate::bundle::schema::diagnosis::glossary::Glossary;
use crate::bundle::schema::diagnosis::grammar::Grammar;
use crate::teach::explain::grammar::{Meaning, Scan};
use crate::teach::explain::spelling::Spelling;
use crate::teach::explain::*;

fn explained(line: &str) -> Explanation {
    explain_from(Sources::OWN, &Library::builtin(), line, Shell::Posix, &Surroundings::default())
}

/// Each case is a line, the text of one of its rows, and words that the row says.
fn assert_says(cases: &[(&str, &str, &str)]) {
    for (line, text, words) in cases {
        let parts = explained(line).parts;
        let said: Vec<&str> =
            parts.iter().filter(|it| it.text == *text && it.known).map(|it| &*it.means).collect();
        assert!(said.iter().any(|means| means.contains(words)), "{line}: `{text}` is {said:?}");
    }
}

#[test]
fn every_sample_of_every_language_is_read_to_its_end() {
    for (language, texts) in builtin::all::<Grammar>().flat_map(|grammar| &grammar.reads) {
        for text in texts {
            let (spelling, dialects) = (&Spelling::of_line(text), &Default::default());
            let mut scan = Scan { spelling, dialects, steps: &mut 500, found: Vec::new() };
            scan.read(language, 0..text.len(), 0, 0);
            assert!(!scan.found.is_empty(), "{language}: {text}");
            for piece in scan.found {
                assert!(!matches!(piece.meaning, Meaning::Unknown(_)), "{language}: {}", &text[piece.range]);
            }
        }
    }
}

#[test]
fn every_entry_and_flag_of_the_glossary_has_words() {
    for (command, entry) in builtin::all::<Glossary>().flat_map(|glossary| &glossary.0) {
        let names = entry.flags.keys().flat_map(|key| key.split(' ')).filter(|name| name.starts_with('-'));
        for word in names.chain([""]) {
            let line = format!("{command} {}", word.replace(COUNT, "-7"));
            assert!(explained(&line).parts.iter().all(|part| part.known && !part.means.is_empty()), "{line}");
        }
    }
}

#[test]
fn a_piece_is_read_in_the_dialect_of_its_line() {
    assert_says(&[
        ("grep 'a+' f", "a+", "plain characters"),
        ("grep -E 'a+' f", "+", "one or more"),
        ("egrep 'a{2}' f", "{2}", "exactly 2 times"),
        (r"grep 'a\{2,\}' f", r"\{2,\}", "2 or more"),
        (r"grep -P '\d' f", r"\d", "Matches a digit"),
        (r"grep -E '\d' f", r"\d", "not in this one"),
        ("sed -E 's/(a)/b/' f", "(", "Starts a group"),
        ("sed 's,(a),b,2' f", "s,(a),b,2", "match number 2 of `(a)` with `b`"),
        ("awk '/x/ { s += $2 / 2; n++ }'", "/", "Divides"),
        ("awk 'NR > 1 { print > \"f\" }'", ">", "to the file"),
        ("jq '.a[] | length'", "[]", "each item"),
        ("find . -mtime +7", "+7", "At least 8 days"),
        ("find . -daystart -mtime -1", "-1", "Less than 1."),
        ("find . -perm /222", "/222", "at least one"),
        ("chmod 640 f", "640", "The owner: read and write. The group: read. Others: nothing."),
        ("printf '%05d' 1", "%05d", "with zeros to a width of 5"),
        ("date +%M", "%M", "The minute"),
        ("find -printf %M", "%M", "permissions"),
        ("echo ${f: -2}", " -2", "2 from the end"),
        ("echo ${a[@]/%/x}", "%/x", "Adds `x` at the end"),
        ("git log a...b", "a...b", "not in both"),
        ("git diff a...b", "a...b", "since it parted"),
        ("0 4 1 * 1 ls", "0 4 1 * 1", "either one is enough"),
        ("ssh h \"cd $d && ls -l\"", "-l", "permissions"),
    ]);
    assert!(explained("grep -F 'a.*' f").parts.iter().all(|part| part.kind != Kind::Syntax));
}

#[test]
fn an_operand_is_what_this_line_makes_it() {
    assert_says(&[
        ("grep a b", "a", "The pattern to look for."),
        ("grep -e x a", "a", "A file to search."),
        ("cp a b c", "b", "Something to copy"),
        ("cp a b c", "c", "The destination"),
        ("cp -t d a b", "b", "Something to copy"),
        ("xargs sudo cp a b", "b", "Something to copy"),
        ("xargs -I% cp % b", "b", "The destination"),
        ("find -exec rm {} +", "{}", "`find` puts"),
        (r"find -exec expr 1 + 2 \;", "+", "Adds"),
        ("find -exec rm {} ;", "-exec", "never ended"),
        ("sed -i '' 1d f", "1d", "The editing script"),
        ("jq --arg a b .c f", ".c", "The filter"),
        ("bash -lc ls -- a", "--", "`$0`"),
        ("kill -9 -1", "-1", "Every process"),
        ("ssh h sh -c 'a b'", "'a b'", "reads them again"),
        ("bunzip2 a", "a", "to expand"),
        ("seq 1 2 9", "2", "The step"),
    ]);
}

#[test]
fn what_cannot_be_read_stays_unknown() {
    for (line, unknown) in [
        ("sed 1k f", "k"),
        ("grep -E '(a' f", "(a"),
        ("grep -E 'a{3,1}' f", "a{3,1}"),
        ("jq 'frob'", "frob"),
        ("jq '.a |'", ".a |"),
        ("date +%Q", "%Q"),
        ("chmod 789 f", "789"),
        ("61 * * * * ls", "61 * * * *"),
        ("find -name a b", "b"),
    ] {
        let parts = explained(line).parts;
        let gaps: Vec<&str> = parts.iter().filter(|part| !part.known).map(|part| &*part.text).collect();
        assert_eq!(gaps, [unknown], "{line}");
    }
    // `x` may be the flag's value, so nothing says which word is the pattern.
    assert!(explained("grep --frob x a.b").parts.iter().all(|part| part.kind != Kind::Syntax));
}

#[test]
fn a_flag_has_its_long_name_and_a_program_its_lesson() {
    let parts = explained("egrep -iR --size | ls --size").parts;
    let longs: Vec<_> = parts.iter().filter_map(|part| part.long.as_deref()).collect();
    assert_eq!(longs, ["--ignore-case", "--dereference-recursive"]);
    assert_eq!(parts.iter().filter_map(|part| part.lesson.as_deref()).collect::<Vec<_>>(), ["grep", "ls"]);
    assert_eq!(parts.iter().filter(|part| !part.known).count(), 1);
}

#[test]
fn a_cron_line_has_the_verdict_of_its_command() {
    for line in ["0 4 * * * rm -rf ~", "@daily root rm -rf ~", "0 4 * * * echo % ; rm -rf ~"] {
        assert_eq!(explained(line).verdict, Verdict::Catastrophic, "{line}");
    }
}

#[test]
fn a_huge_or_deep_script_is_given_up_on() {
    for line in [
        format!("jq '{}'", "[".repeat(4000)),
        format!("sed '{}'", "p;".repeat(9000)),
        format!("awk '{}'", "{".repeat(4000)),
    ] {
        let parts = explained(&line).parts;
        assert!(parts.len() <= 510 && parts.iter().any(|part| !part.known || part.kind == Kind::Unfinished));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: prop::test_runner::RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn any_script_has_words_for_each_piece(
        start in "(sed|sed -E|awk|jq|grep|grep -P|printf|date|chmod|git log|tr|sh -c|find -printf|1 2 3 4 5) ",
        quote in "['\"]",
        script in r"(s/|print |\$x|[ -&(-~é\n]){0,16}",
    ) {
        let explanation = explained(&format!("{start}{quote}{script}{quote}"));
        prop_assert!(explanation.parts.iter().all(|part| !part.means.is_empty()));
    }
}

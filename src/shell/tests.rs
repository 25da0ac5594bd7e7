//! The parsers by themselves: the trees of everyday lines, and what holds for any input.

use proptest::prelude::*;

use super::*;

/// Each command's words as they were typed, with its redirections' targets after `>`.
fn commands(parsed: &Parsed, line: &str) -> String {
    let command = |command: &Command| {
        let words = command.words.iter().map(|word| word.span.of(line).to_owned());
        let targets =
            command.redirects.iter().map(|redirect| format!(">{}", redirect.target.span.of(line).trim()));
        words.chain(targets).collect::<Vec<_>>().join("·")
    };
    let all = parsed.script.commands().into_iter().map(command).filter(|text| !text.is_empty());
    let mut all: Vec<String> = all.collect();
    all.sort();
    all.join(" ¦ ")
}

#[test]
fn every_command_is_found_wherever_it_stands() {
    let posix = [
        ("a 'b c' \"d e\"f\\ g # h", "a·'b c'·\"d e\"f\\ g"),
        ("a | b && c; d &", "a ¦ b ¦ c ¦ d"),
        ("x=1 a > out 2>> err", "a·>out·>err"),
        ("a $(b `c`) <(d)", "a·$(b `c`)·<(d) ¦ b·`c` ¦ c ¦ d"),
        ("if a; then b; else c; fi", "a ¦ b ¦ c"),
        ("while a; do (b; { c; }); done", "a ¦ b ¦ c"),
        ("a <<E\n$(b)\nE\nc", "a·>$(b) ¦ b ¦ c"),
        ("a <<'E'\n$(b)\nE", "a·>$(b)"),
    ];
    let powershell = [("a -b 'c d' | e; f", "a·-b·'c d' ¦ e ¦ f"), ("a { b } > out", "a·{ b }·>out ¦ b")];
    for (cases, shell) in [(&posix[..], Shell::Posix), (&powershell[..], Shell::Powershell)] {
        for (line, expected) in cases {
            let parsed = parse(line, shell);
            assert_eq!((commands(&parsed, line).as_str(), parsed.errors.len()), (*expected, 0), "{line}");
        }
    }
    assert_eq!(commands(&parse_cmd("a /q & b"), "a /q & b"), "a·/q ¦ b");
}

#[test]
fn a_half_typed_line_has_an_error_and_still_a_tree() {
    for line in ["a 'b", "a \"b", "a $(b", "a |", "a &&", "if a; then", "a >"] {
        let parsed = parse(line, Shell::Posix);
        assert!(!parsed.errors.is_empty() && commands(&parsed, line).starts_with('a'), "{line}");
    }
}

#[test]
fn a_line_past_a_limit_says_so() {
    let flaws = |line: String| {
        parse(&line, Shell::Posix).errors.into_iter().map(|error| error.flaw).collect::<Vec<_>>()
    };
    assert!(flaws("a ".repeat(MAX_BYTES)).contains(&Flaw::TooLong));
    assert!(flaws("$(".repeat(2 * MAX_DEPTH)).contains(&Flaw::TooDeep));
}

#[test]
fn a_quoted_word_is_one_word_with_nothing_to_expand() {
    let config = ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    proptest!(config, |(word in "[a $'\"`\\\\;|*(){}#\n‘é]{0,12}")| {
        for shell in [Shell::Posix, Shell::Powershell] {
            let line = format!("echo {}", quoted(&word, shell));
            let parsed = parse(&line, shell);
            let found = parsed.script.commands();
            prop_assert!(parsed.errors.is_empty() && found.len() == 1 && found[0].words.len() == 2, "{line}");
            let is_text = |part: &Part| matches!(part.piece, Piece::Text(_) | Piece::Escaped(_) | Piece::SingleQuoted(_));
            prop_assert!(found[0].words[1].parts.iter().all(is_text), "{line}");
        }
    });
}

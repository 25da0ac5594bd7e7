//! Markdown as the terminal draws it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_width::UnicodeWidthStr;

use crate::terminal::Style;
use crate::terminal::markdown::draw;

const PIPE: Style = Style { width: None, colour: false };

fn plain(markdown: &str, width: usize) -> String {
    draw(markdown, Style { width: Some(width), colour: false })
}

#[test]
fn blocks_lose_their_markup() {
    let card = "## A \\*title\\*\n\n**Bold** and [a page](https://example.com).\n\n- one\n  1. two\n\n> quoted\n> twice";
    let drawn = "A *title*\n\nBold and a page (https://example.com).\n\n• one\n  1. two\n\n│ quoted twice\n";
    assert_eq!(draw(card, PIPE), drawn);
}

#[test]
fn text_wraps_by_display_width_under_its_bullet() {
    assert_eq!(plain("- 日本語の文章です and more", 12), "• 日本語の文\n  章です and\n  more\n");
}

#[test]
fn code_can_be_copied() {
    assert_eq!(plain("Now run `git add -p` here", 16), "Now run\n`git add -p`\nhere\n");
    assert_eq!(plain("In `/a/very/long/path`", 10), "In\n`/a/very/long/path`\n");
    let script = "cat > Makefile <<'EOF'\nall:\n\techo a line that is long\nEOF\n";
    assert_eq!(plain(&format!("```sh\n{script}```"), 10), script);
}

#[test]
fn a_full_stop_never_joins_the_dots_of_a_command() {
    let drawn = draw("Type `cd ..`. Then `ls`.", Style { width: None, colour: true });
    assert_eq!(crate::sys::escapes::strip(&drawn), "Type `cd ..`. Then ls.\n");
}

#[test]
fn a_table_gives_way_in_its_widest_column() {
    let table = "| Part | Meaning |\n|-|-|\n| `a\\|b` | one two three four |";
    assert_eq!(plain(table, 20), "Part   Meaning\n`a|b`  one two three\n       four\n");
}

#[test]
fn a_flowchart_becomes_arrows() {
    let chart =
        "```mermaid\nflowchart LR\n  n0[\"a #62; b\"]\n  n1[\"c\"]\n  n0 -->|\"x | y\"| n1\n  n1 --> n0\n```";
    assert_eq!(draw(chart, PIPE), "  a > b ── x | y ──▶ c\n  c ──▶ a > b\n");
}

#[test]
fn control_characters_are_shown_and_not_obeyed() {
    let card = "&#27;[2J &#x7; a&#10;b \u{9b}1m [x](h&#27;) <b\x1b>\n\n```\n\x1b]0;title\x07\n```";
    assert_eq!(draw(card, PIPE), "␛[2J ␇ a b \u{FFFD}1m x (h␛) <b␛>\n\n  ␛]0;title␇\n");
}

#[test]
fn colour_replaces_backticks() {
    let drawn = draw("✓ _so_ `ls` *now*", Style { width: Some(80), colour: true });
    assert_eq!(drawn, "\x1b[0;32m✓\x1b[0m \x1b[0;2mso\x1b[0m \x1b[0;36mls\x1b[0m \x1b[0;1mnow\x1b[0m\n");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_draws_a_control_character(
        card in "(&#27;|&#155;|```|mermaid|\\|-\\||[-*>#`|\\[\\]()<\n\r\x1b\u{9b} a日]){0,60}",
        width in 0_usize..40,
    ) {
        prop_assert!(!plain(&card, width).contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
    }

    #[test]
    fn prose_fits_and_loses_nothing(prose in "[a-z日]{1,30}( [a-z日]{1,30}){0,12}", width in 2_usize..40) {
        let drawn = plain(&prose, width);
        prop_assert!(drawn.lines().all(|line| line.width() <= width));
        prop_assert_eq!(drawn.replace([' ', '\n'], ""), prose.replace(' ', ""));
    }
}

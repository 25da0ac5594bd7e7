//! The command line that a command's last arguments stand for.
//!
//! One argument is the whole line. Several have lost their quotes to the caller's shell, so they
//! can stand for more than one.

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::fault::fault;
use crate::screen::{Surroundings, Verdict};
use crate::shell::{self, quoted};
use crate::teach::explain::pasted;
use crate::terminal;

/// Which words had been quoted.
type Reading = fn(&str) -> bool;

const USUAL: Reading = |word| word.is_empty() || word.contains(char::is_whitespace);
const NONE: Reading = |_| false;
const OTHERS: [Reading; 2] = [|word| !is_operator(word), |_| true];

fn is_operator(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| "|&;<>()".contains(c))
}

/// A program's name has no space, so such a word is a piece of a line. Any other is an argument, and stays text.
fn holds_a_piece(words: &[String]) -> bool {
    let mut programs = words.split(|word| is_operator(word)).filter_map(<[String]>::first);
    programs.any(|word| word.contains(char::is_whitespace))
}

fn joined(words: &[String], shell: Shell, was_quoted: Reading) -> String {
    let word =
        |word: &String| if words.len() > 1 && was_quoted(word) { quoted(word, shell) } else { word.clone() };
    words.iter().map(word).collect::<Vec<_>>().join(" ")
}

pub fn usual(words: &[String], shell: Shell) -> String {
    joined(words, shell, USUAL)
}

/// The usual reading, unless another is more dangerous. Then it says which it took.
pub fn riskiest(library: &Library, words: &[String], shell: Shell, surroundings: &Surroundings) -> String {
    let verdict = |line: &str| pasted::judge(library, line, shell, surroundings).screening.verdict;
    let usual = usual(words, shell);
    let readings = holds_a_piece(words).then_some(NONE).into_iter().chain(OTHERS);
    let others = readings.map(|reading| joined(words, shell, reading)).filter(|line| *line != usual);
    let worst = others
        .map(|line| (verdict(&line), line))
        // What no shell would accept is not what was meant.
        .filter(|(verdict, line)| *verdict > Verdict::Opaque || shell::parse(line, shell).errors.is_empty())
        .min_by_key(|(verdict, _)| std::cmp::Reverse(*verdict));
    match worst {
        Some((worst, line)) if worst > verdict(&usual) => {
            terminal::warn(&fault!("line.ambiguous", line = line).to_string());
            line
        }
        _ => usual,
    }
}

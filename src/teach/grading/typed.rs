//! Grades a command that the learner typed.

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::question::Question;
use crate::screen;
use crate::teach::grading::LONGEST_REPLY;
use crate::teach::grading::choice::{Pick, vocabulary};
use crate::teach::grading::tree::{self, Paths};

pub fn pick(library: &Library, question: &Question, shell: Shell, reply: &str) -> Pick {
    let found = |paths| {
        let read = |line: &str| tree::canonical(library, line, shell, paths);
        let right = question.accept.iter().map(|line| (0, line.as_str()));
        let known: Vec<_> = question
            .choices()
            .enumerate()
            .chain(right)
            .filter_map(|(n, line)| Some((read(line)?, n)))
            .collect();
        let mut replies = [reply, unwrapped(reply)].into_iter().filter_map(read);
        replies.find_map(|reply| {
            known.iter().filter(|(line, _)| *line == reply).map(|(_, origin)| *origin).min()
        })
    };
    let as_typed =
        question.choices().position(|choice| choice.trim() == reply.trim()).filter(|origin| *origin > 0);
    // Compare paths as written first, since a wrong choice may differ only in how it spells one.
    found(Paths::AsWritten).or(as_typed).or_else(|| found(Paths::Tidied)).map_or(Pick::Refused, Pick::One)
}

/// The command without the fence, backticks or prompt that it was sent in.
fn unwrapped(reply: &str) -> &str {
    let reply = reply.trim();
    let fenced = reply.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let fenced = fenced.map(|inner| inner.split_once('\n').map_or(inner, |(_language, code)| code));
    let spanned = || match reply.split('`').collect::<Vec<_>>()[..] {
        [before, code, after] if is_filler(before) && is_filler(after) => Some(code),
        _ => None,
    };
    let inner = fenced.or_else(spanned).unwrap_or(reply).trim();
    inner.strip_prefix("$ ").unwrap_or(inner)
}

fn is_filler(text: &str) -> bool {
    crate::bundle::schema::rubric::words::words(text).iter().all(|word| vocabulary().filler.contains(word))
}

/// Whether the reply names a stored line's program `bin`, and its subcommand if that has a lesson.
pub fn recalls(library: &Library, bin: &str, stored: &str, reply: &str) -> bool {
    let is_bin =
        |word: &String| word.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(bin));
    let commands = screen::commands(stored, Shell::Posix);
    let stored_words = commands.iter().find_map(|words| words.get(words.iter().position(is_bin)?..));
    let wanted = stored_words.and_then(|words| library.lesson_for(words)).or_else(|| library.lesson(bin));
    let reply = if reply.len() > LONGEST_REPLY { "" } else { unwrapped(reply) };
    if !reply.is_empty() && reply == stored.trim() {
        return true;
    }
    let bare = |word: &str| {
        word.trim_matches(['`', '"', '\'']).trim_end_matches(['.', ',', ';', '!', '?']).to_owned()
    };
    let mut said: Vec<String> = reply.split_whitespace().map(bare).collect();
    let wrapped = screen::bin(reply);
    let is_preamble = |word: &String| !is_bin(word) && (is_filler(word) || wrapped.eq_ignore_ascii_case(bin));
    let names_wanted = |words: &[String]| match &wanted {
        Some(wanted) => library.lesson_for(words).is_some_and(|lesson| {
            lesson.command == wanted.command || lesson.command.starts_with(&format!("{} ", wanted.command))
        }),
        None => words.first().is_some_and(is_bin),
    };
    said.drain(..said.iter().take_while(|word| is_preamble(word)).count());
    let is_rival = |word: &String| !stored.contains(word.as_str()) && library.lesson(word).is_some();
    let is_list = reply.contains(',') && said.iter().skip(1).any(is_rival);
    names_wanted(&said) && !is_list && !said.iter().any(|word| vocabulary().alternatives.contains(word))
}

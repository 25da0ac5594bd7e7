//! Reads a line as it was meant, when it was pasted with its prompt or with typographic quotes and dashes.
//!
//! This is for lines that are only looked at. A line that runs is screened exactly as the shell will get it.

use std::sync::{LazyLock, OnceLock};

use regex::Regex;
use serde_json::json;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::diagnosis::pasting::{Lookalike, Pasting, Prompt};
use crate::bundle::{Library, builtin};
use crate::screen::{self, Screening, Surroundings, Verdict};
use crate::shell::{self, Flaw, Flow, Piece, Span};
use crate::{cards, disk};

/// As in `(venv) ada@host:~$`.
const MOST_PROMPTS_IN_A_ROW: usize = 4;
/// An unfinished command is parsed again at each prompt, up to this many bytes.
const LONGEST_UNFINISHED: usize = 2048;
const LONGEST_SHOWN: usize = 200;

pub struct Pasted {
    /// Without its prompts.
    pub line: String,
    pub shell: Shell,
    /// The first prompt that was dropped.
    prompt: Option<String>,
}

pub struct Judged {
    pub pasted: Pasted,
    /// The most severe screening among the possible readings of the line.
    pub screening: Screening,
    /// What the paste brought along, in Markdown.
    pub notes: Vec<String>,
}

fn pasting() -> &'static Pasting {
    builtin::one()
}

pub fn judge(library: &Library, text: &str, shell: Shell, surroundings: &Surroundings) -> Judged {
    let screened = |line: &str, shell| disk::screen(library, line, shell, surroundings);
    let note = |template: &str, name: &str, value: &str| {
        let shown: String = value.chars().take(LONGEST_SHOWN).collect();
        cards::render_text(template, &json!({ name: shown })).ok()
    };
    let pasted = without_prompts(library, text, shell);
    let (mut screening, mut notes) = (screened(&pasted.line, pasted.shell), Vec::new());
    if let Some(prompt) = &pasted.prompt {
        notes.extend(note(&pasting().prompt_note, "prompt", prompt));
        // The prompt may really be part of the command, so screen the original too. A real prompt seldom
        // parses, so take that verdict only if it is worse than opaque.
        for other in [screened(text, shell), screened(&pasted.line, shell)] {
            if other.verdict > screening.verdict.max(Verdict::Opaque) {
                screening = other;
            }
        }
    }
    let slips = slips(&pasted.line, pasted.shell);
    for lookalike in &pasting().lookalikes {
        let first = slips.iter().find(|slip| std::ptr::eq(slip.lookalike, lookalike));
        notes.extend(first.and_then(|slip| note(&lookalike.note, "word", slip.word.of(&pasted.line))));
    }
    let mut meant = None;
    for spelling in if slips.is_empty() { 0..0 } else { 0..2 } {
        let line = straightened(&pasted.line, &slips, spelling);
        let other = screened(&line, pasted.shell);
        let is_whole = || shell::parse(&line, pasted.shell).errors.is_empty();
        if other.verdict > screening.verdict && (other.verdict > Verdict::Opaque || is_whole()) {
            (screening, meant) = (other, Some(line));
        }
    }
    notes.extend(meant.and_then(|line| note(&pasting().meant_note, "line", &line)));
    Judged { pasted, screening, notes }
}

pub fn without_prompts(library: &Library, text: &str, shell: Shell) -> Pasted {
    let mut pasted = Pasted { line: String::new(), shell, prompt: None };
    if text.len() > shell::MAX_BYTES {
        return Pasted { line: text.to_owned(), ..pasted };
    }
    let mut openers = text.lines().filter_map(|line| line.trim_start().chars().next());
    let first = openers.next();
    // `# rm old logs` may have a root prompt, but among lines that start differently it is a comment.
    let all_alike = openers.all(|opener| Some(opener) == first);
    let mut command_start = 0;
    for whole in text.split_inclusive('\n') {
        let mut line = whole.trim_end_matches(['\r', '\n']);
        let ending = &whole[line.len()..];
        let is_continued = is_unfinished(&pasted.line[command_start..], pasted.shell);
        if !is_continued {
            command_start = pasted.line.len();
            line = pasted.drop_prompts(library, line, all_alike);
        } else if pasted.prompt.is_some() {
            line =
                pasting().continuations.iter().find_map(|prompt| line.strip_prefix(prompt)).unwrap_or(line);
        }
        pasted.line.extend([line, ending]);
    }
    pasted
}

fn is_unfinished(command: &str, shell: Shell) -> bool {
    let waits = |flaw| matches!(flaw, Flaw::Unclosed | Flaw::Incomplete);
    let joiner = if shell == Shell::Posix { '\\' } else { '`' };
    (1..LONGEST_UNFINISHED).contains(&command.len())
        && (command.trim_end().ends_with(joiner)
            || shell::parse(command, shell).errors.iter().any(|error| waits(error.flaw)))
}

impl Pasted {
    fn drop_prompts<'t>(&mut self, library: &Library, line: &'t str, all_alike: bool) -> &'t str {
        let unmarked = line.trim_start_matches('\u{FEFF}');
        let mut rest = unmarked;
        for _ in 0..MOST_PROMPTS_IN_A_ROW {
            let is_session = all_alike || self.prompt.is_some();
            let is_command = |prompt: &Prompt, after: &str| {
                let shell = prompt.shell.unwrap_or(self.shell);
                let is_taught = after.split(' ').next().is_some_and(|word| library.lesson(word).is_some());
                let is_held = || match screen::screen(library, after, shell, &Surroundings::default()).verdict
                {
                    Verdict::Safe => false,
                    Verdict::Opaque => shell::parse(after, shell).errors.is_empty(),
                    _ => true,
                };
                (all_alike && is_taught) || (is_session && is_held())
            };
            let found =
                prompts_of(rest).find(|(prompt, after)| !prompt.doubtful || is_command(prompt, after));
            let Some((prompt, after)) = found else { break };
            (self.shell, rest) = (prompt.shell.unwrap_or(self.shell), after);
        }
        if rest.len() == unmarked.len() {
            return line;
        }
        self.prompt.get_or_insert_with(|| unmarked[..unmarked.len() - rest.len()].trim().to_owned());
        rest
    }
}

/// Each prompt that the line may start with, and what follows it.
fn prompts_of(line: &str) -> impl Iterator<Item = (&'static Prompt, &str)> {
    static COMPILED: LazyLock<Vec<OnceLock<Option<Regex>>>> =
        LazyLock::new(|| pasting().prompts.iter().map(|_| OnceLock::new()).collect());
    let all = pasting().prompts.iter().zip(COMPILED.iter());
    all.filter(move |(prompt, _)| line.contains(|c| prompt.has.contains(c))).filter_map(
        move |(prompt, regex)| {
            let groups = regex.get_or_init(|| Regex::new(&prompt.pattern).ok()).as_ref()?.captures(line)?;
            Some((prompt, &line[groups.get(1).or(groups.get(0))?.end()..]))
        },
    )
}

/// An unquoted character that only looks like shell syntax, such as a curly quote.
struct Slip {
    at: usize,
    character: char,
    word: Span,
    lookalike: &'static Lookalike,
}

/// In the order typed. PowerShell has none, as it reads curly quotes and long dashes as the plain ones.
fn slips(line: &str, shell: Shell) -> Vec<Slip> {
    let mut slips = Vec::new();
    if line.is_ascii() || shell != Shell::Posix {
        return slips;
    }
    for command in shell::parse(line, shell).script.commands() {
        let values = command.assignments.iter().flat_map(|assignment| &assignment.values);
        let files = command.redirects.iter().filter(|redirect| redirect.flow != Flow::HereDocument);
        for word in command.words.iter().chain(values).chain(files.map(|redirect| &redirect.target)) {
            for part in word.parts.iter().filter(|part| matches!(part.piece, Piece::Text(_))) {
                slips.extend(part.span.of(line).char_indices().filter_map(|(offset, character)| {
                    let at = part.span.start + offset;
                    let lookalike = lookalike_at(line, at, character, word.span)?;
                    Some(Slip { at, character, word: word.span, lookalike })
                }));
            }
        }
    }
    slips.sort_by_key(|slip| slip.at);
    slips.dedup_by_key(|slip| slip.at);
    slips
}

fn lookalike_at(line: &str, at: usize, character: char, word: Span) -> Option<&'static Lookalike> {
    let lookalike = pasting().lookalikes.iter().find(|lookalike| lookalike.characters.contains(character))?;
    let (before, after) = (&line[..at], &line[at + character.len_utf8()..]);
    let is_apostrophe =
        character == '’' && before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic);
    let is_first = at == word.start || before.ends_with(char::is_whitespace);
    (!is_apostrophe && (is_first || !lookalike.starts_word)).then_some(lookalike)
}

/// The line with each lookalike replaced by its first or its second spelling.
fn straightened(line: &str, slips: &[Slip], spelling: usize) -> String {
    let (mut straight, mut done) = (String::new(), 0);
    for Slip { at, character, lookalike, .. } in slips {
        let meant = lookalike.meant.get(spelling).or(lookalike.meant.first());
        straight.extend([&line[done..*at], meant.map_or("", String::as_str)]);
        done = at + character.len_utf8();
    }
    straight + &line[done..]
}

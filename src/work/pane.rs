//! Finds one command's output in tmux's pane, when it ends and again later.

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::learner::fingerprint;
use crate::sys::process;

const LINES_BACK: &str = "-2000";
const WAIT: Duration = Duration::from_secs(1);
const MASK: &str = "***";

/// The text of a pane, with wrapped lines joined and no space at their ends.
pub struct Pane(String);

/// Enough to find an output again, and too little to tell what it said.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    bytes: usize,
    /// 16 bits of a hash of the prompt's line and the output.
    check: String,
}

fn check(text: &str) -> String {
    fingerprint(text.as_bytes()).split_off(12)
}

fn last_line(command: &str) -> &str {
    command.trim().lines().last().unwrap_or_default().trim()
}

impl Pane {
    /// The pane that this process runs in, if it runs in tmux.
    pub fn capture() -> Option<Self> {
        let pane = env::var_os("TMUX").and(env::var_os("TMUX_PANE"))?;
        let mut tmux = Command::new("tmux");
        tmux.args(["capture-pane", "-p", "-J", "-S", LINES_BACK, "-t"]).arg(pane);
        process::output(&mut tmux, Instant::now() + WAIT).map(|text| Self::of(&text))
    }

    fn of(text: &str) -> Self {
        Self(text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
    }

    /// Each line with its offset, the latest first.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.rsplit('\n').scan(self.0.len() + 1, |start, line| {
            *start -= line.len() + 1;
            Some((*start, line))
        })
    }

    /// What a command that has just ended printed: all that follows the line on which it was typed.
    ///
    /// An error may repeat the command, but after a colon or a word. A prompt mostly ends in a symbol.
    pub fn latest_output(&self, command: &str) -> Option<(&str, Mark)> {
        let typed = last_line(command);
        let follows = |line: &str, is_end_of_prompt: fn(char) -> bool| {
            line.match_indices(typed).any(|(at, _)| {
                let (before, after) = (&line[..at], &line[at + typed.len()..]);
                let end = before.trim_end().chars().next_back();
                (after.is_empty() || after.starts_with("  "))
                    && end.is_some_and(|end| {
                        is_end_of_prompt(end) && (before.ends_with(' ') || "$#%>".contains(end))
                    })
            })
        };
        let is_symbol = |end: char| !end.is_alphanumeric() && !":|,'\"`".contains(end);
        // A shell that expands `!!` prints the line again, and one that goes on may have no second prompt.
        let is_typed = |line: &str| {
            follows(line, is_symbol) || line == typed || (command.contains('\n') && line.trim() == typed)
        };
        let found = self.lines().find(|(_, line)| is_typed(line));
        let (start, _) =
            found.or_else(|| self.lines().find(|(_, line)| follows(line, char::is_alphanumeric)))?;
        let whole = &self.0[start..];
        Some((after_first_line(whole), Mark { bytes: whole.len(), check: check(whole) }))
    }

    /// That output again, whatever has been printed since. `None` if it has been cleared or has scrolled away.
    pub fn marked_output(&self, masked_command: &str, mark: &Mark) -> Option<&str> {
        let pieces =
            || last_line(masked_command).split(MASK).map(|piece| piece.trim_matches(['\'', '"', ' ']));
        let starts = self.lines().filter(|(_, line)| pieces().all(|piece| line.contains(piece)));
        let mut texts = starts.filter_map(|(start, _)| self.0.get(start..start.checked_add(mark.bytes)?));
        texts.find(|whole| check(whole) == mark.check).map(after_first_line)
    }
}

fn after_first_line(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, rest)| rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_is_what_follows_its_prompt_and_is_found_again_under_later_ones() {
        let earlier = "$ cat old\ncat: old: No such file or directory\n";
        for (typed, command, output) in [
            ("me@box:~$ gti", "gti", "bash: gti: command not found"),
            ("box% gti          [main]", "gti", "zsh: command not found: gti"),
            ("➜  src gti", "gti", "zsh: command not found: gti"),
            ("❯ sl", "sl", "Command 'sl' not found, but can be installed with:\nsudo apt install sl"),
            ("$ cat old", "cat old", "cat: old: Is a directory"),
            ("$ !!\nmake é", "make é", "one\n\ntwo"),
            ("% for a in 1\nfor> do ls x; done", "for a in 1\ndo ls x; done", "ls: x"),
            ("PS /a> gti", "gti", "Line |\n   1 |  gti\n     |  ~~~"),
            ("$ false", "false", ""),
        ] {
            let then = format!("{earlier}{typed}  \n{output}\n\n\n");
            let pane = Pane::of(&then);
            let (found, mark) = pane.latest_output(command).unwrap();
            assert_eq!(found, output);
            let later =
                Pane::of(&format!("{}\n$ echo {command}\nerror: another\n$ miyagi why", then.trim_end()));
            assert_eq!(later.marked_output(command, &mark), Some(output));
            assert_eq!(Pane::of("$ miyagi why").marked_output(command, &mark), None);
        }
    }

    #[test]
    fn a_masked_line_finds_its_output_and_a_line_that_is_not_shown_has_none() {
        let pane = Pane::of("$ KEY='a b' deploy\nrefused");
        let (_, mark) = pane.latest_output("KEY='a b' deploy").unwrap();
        assert_eq!(pane.marked_output("KEY='***' deploy", &mark), Some("refused"));
        assert!(pane.latest_output("ploy").is_none());
    }
}

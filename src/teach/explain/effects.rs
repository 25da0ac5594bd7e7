//! What one particular line does, where a lesson's general words would be untrue of it.

use serde_json::json;

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::lesson::Lesson;
use crate::teach::explain::reading::{self, Role, Token};
use crate::{cards, screen};

const MOST_WORDS: usize = 200;

/// The entry of the lesson's `uses` that the first command of `tokens` fits, as a sentence.
pub fn of_tokens(lesson: &Lesson, tokens: &[Token]) -> Option<String> {
    let own = tokens.iter().take_while(|token| !matches!(token.role, Role::Program { .. }));
    let own: Vec<&Token> = own.filter(|token| token.owner == lesson.command).collect();
    let typed = |names: &[String]| {
        own.iter().find(|token| match &token.role {
            Role::Flag(Some(flag)) => flag.names.iter().any(|name| names.contains(name)),
            Role::Subcommand { .. } => names.contains(&token.text),
            _ => false,
        })
    };
    let mut uses = lesson.uses.iter().filter(|each| typed(&each.unless).is_none());
    let (word, does) = uses.find_map(|each| Some((&typed(&each.with)?.text, &each.does)))?;
    cards::render_text(reading::syntax().word("use", lesson.shell)?, &json!({"name": word, "detail": does}))
        .ok()
}

/// The same, for the first command of the line that the lesson is on.
pub fn of_line(library: &Library, lesson: &Lesson, line: &str, shell: Shell) -> Option<String> {
    if lesson.uses.is_empty() {
        return None;
    }
    let of_command = |mut words: Vec<String>| {
        words.truncate(MOST_WORDS);
        let tokens = reading::read(library, &words, shell);
        let first = tokens.iter().position(|token| token.owner == lesson.command)?;
        let is_program = matches!(tokens[first].role, Role::Program { .. });
        Some(of_tokens(lesson, &tokens[first + usize::from(is_program)..]))
    };
    screen::commands(line, shell).into_iter().take(MOST_WORDS).find_map(of_command)?
}

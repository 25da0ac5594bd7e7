//! Works out the English message behind error output in another language, from the exit code and the disk.

use crate::bundle::schema::diagnosis::messages::Messages;
use crate::bundle::{Library, builtin};
use crate::shell::{self, Flow};
use crate::teach::diagnose::Failure;
use crate::teach::diagnose::evidence::Inquiry;
use crate::teach::diagnose::facts::compiled;
use crate::teach::explain::reading::{self, Role};

const MOST_WORDS: usize = 200;
/// Bounded, because every inference may check the disk for each suspect.
const MOST_SUSPECTS: usize = 20;

/// A word that may be what the output complains of. `rules/messages.yaml` lists the roles.
struct Suspect {
    word: String,
    role: &'static str,
    owner: String,
}

/// Nothing if the output is English, or if nothing follows from the evidence.
pub fn in_english(library: &Library, failure: &Failure, inquiry: &Inquiry) -> Option<String> {
    let (messages, output) = (builtin::one::<Messages>(), inquiry.output());
    if output.is_empty() || compiled(&messages.english)?.is_match(output) {
        return None;
    }
    // Whatever the language, a shell's complaint ends `: subject: message`.
    let subject = output.lines().last()?.rsplit([':', '：']).nth(1).unwrap_or("").trim();
    let mut suspects = typed(library, failure);
    suspects.retain(|suspect| suspect.role == "program" || names(output, &suspect.word));
    suspects.truncate(MOST_SUSPECTS);
    if !subject.is_empty() && !subject.contains(' ') {
        suspects.push(Suspect { word: subject.to_owned(), role: "subject", owner: String::new() });
    }
    suspects.iter().find_map(|Suspect { word, role, owner }| {
        let known = [("word", word.as_str()), ("role", role), ("owner", owner), ("subject", subject)];
        let inference =
            messages.inferences.iter().find(|inference| inquiry.holds(&inference.when, &known))?;
        Some(inference.says.replace("OWNER", owner).replace("WORD", word))
    })
}

/// Whether `word` stands in the output as a whole name. A one-letter flag is reported as `-- x`.
fn names(output: &str, word: &str) -> bool {
    let is_inside = |c: char| c.is_ascii_alphanumeric() || "_-/".contains(c);
    let stands = |(at, _): (usize, &str)| {
        !output[..at].ends_with(|c| is_inside(c) || c == '.')
            && !output[at + word.len()..].starts_with(is_inside)
    };
    let is_reported = |letter: &str| {
        let reported = output.lines().filter_map(|line| line.rsplit_once(" -- "));
        reported
            .into_iter()
            .any(|(_, rest)| rest.trim_matches(|c: char| !c.is_ascii_alphanumeric()) == letter)
    };
    !word.is_empty()
        && (output.match_indices(word).any(stands) || word.strip_prefix('-').is_some_and(is_reported))
}

fn typed(library: &Library, failure: &Failure) -> Vec<Suspect> {
    let (line, mut suspects) = (failure.command, Vec::new());
    for command in shell::parse(line, failure.shell).script.commands().into_iter().take(MOST_WORDS) {
        // The shell opens these before it starts the program.
        for redirect in &command.redirects {
            let role = match redirect.flow {
                Flow::Read => "path",
                Flow::Write | Flow::Append => "target",
                _ => continue,
            };
            suspects.push(Suspect { word: redirect.target.unquoted(line), role, owner: "bash".to_owned() });
        }
        let words: Vec<String> =
            command.words.iter().take(MOST_WORDS).map(|word| word.unquoted(line)).collect();
        let tokens = reading::read(library, &words, failure.shell);
        let mut is_later = false;
        for (n, token) in tokens.iter().enumerate() {
            let slots = [&reading::syntax().paths, &reading::syntax().folders];
            let is_path = slots.into_iter().any(|slots| token.fills(slots, is_later));
            let role = match token.role {
                Role::Program { .. } => "program",
                Role::Flag(_) => "flag",
                _ if is_path && is_later && n + 1 == tokens.len() => "last path",
                _ if is_path => "path",
                _ => "other",
            };
            is_later = role != "program" && (is_later || matches!(token.role, Role::Argument { .. }));
            // What an expansion gave is not known here.
            if !token.text.contains(['$', '`']) {
                suspects.push(Suspect { word: token.text.clone(), role, owner: token.owner.clone() });
            }
        }
    }
    suspects
}

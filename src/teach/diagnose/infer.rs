//! Works out the English message from the exit code and the disk, for output that is foreign or was not seen.

use minijinja::Value;

use crate::bundle::schema::diagnosis::messages::Messages;
use crate::bundle::{Library, builtin};
use crate::screen::Memory;
use crate::shell::{self, Command, Construct, Flow};
use crate::teach::diagnose::evidence::Inquiry;
use crate::teach::diagnose::facts::compiled;
use crate::teach::diagnose::{Failure, answer};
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
    let parsed = shell::parse(failure.command, failure.shell);
    let commands = parsed.script.commands().into_iter().take(MOST_WORDS);
    let mut suspects: Vec<Suspect> = commands.flat_map(|command| typed(library, failure, command)).collect();
    suspects.retain(|suspect| suspect.role == "program" || names(output, &suspect.word));
    suspects.truncate(MOST_SUSPECTS);
    if !subject.is_empty() && !subject.contains(' ') {
        suspects.push(Suspect { word: subject.to_owned(), role: "subject", owner: String::new() });
    }
    suspects.iter().find_map(|suspect| suspect.message(inquiry, subject, false))
}

/// What the line probably printed. `is_answer`: the exit code is an answer of the last command, so only an
/// earlier one in its pipeline can have failed.
pub fn unseen(
    library: &Library,
    failure: &Failure,
    inquiry: &Inquiry,
    memory: &Memory,
    is_answer: bool,
) -> Option<String> {
    let parsed = shell::parse(failure.command, failure.shell);
    let alone = parsed.script.pipelines.len() == 1;
    let pipelines = answer::deciding(&parsed.script).iter().filter(|pipeline| pipeline.negation.is_none());
    let commands = pipelines.flat_map(|pipeline| match pipeline.commands.split_last() {
        Some((_, earlier)) if is_answer => earlier,
        Some((last, _)) => std::slice::from_ref(last),
        None => &[],
    });
    let is_program = |suspects: &Vec<Suspect>| {
        let first = suspects.iter().find(|suspect| suspect.role == "program");
        first.is_none_or(|it| {
            !memory.aliases.contains_key(&it.word) && !memory.functions.contains_key(&it.word)
        })
    };
    let conditions = &builtin::one::<Messages>().unseen_only_if;
    let suspects =
        commands.take(MOST_WORDS).map(|command| typed(library, failure, command)).filter(is_program);
    suspects
        .flatten()
        .take(MOST_SUSPECTS)
        .filter(|suspect| conditions.iter().all(|condition| suspect.meets(condition, inquiry, "", alone)))
        .find_map(|suspect| suspect.message(inquiry, "", alone))
}

impl Suspect {
    fn meets(&self, condition: &str, inquiry: &Inquiry, subject: &str, alone: bool) -> bool {
        let words =
            [("word", &*self.word), ("role", self.role), ("owner", &self.owner), ("subject", subject)];
        let known = words.map(|(name, text)| (name, Value::from(text)));
        inquiry.holds(condition, known.into_iter().chain([("alone", alone.into())]))
    }

    fn message(&self, inquiry: &Inquiry, subject: &str, alone: bool) -> Option<String> {
        let mut inferences = builtin::one::<Messages>().inferences.iter();
        let inference = inferences.find(|inference| self.meets(&inference.when, inquiry, subject, alone))?;
        Some(inference.says.replace("OWNER", &self.owner).replace("WORD", &self.word))
    }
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

fn typed(library: &Library, failure: &Failure, command: &Command) -> Vec<Suspect> {
    let (line, mut suspects) = (failure.command, Vec::new());
    // The shell opens these before it starts the program.
    for redirect in &command.redirects {
        let role = match redirect.flow {
            Flow::Read => "path",
            Flow::Write | Flow::Append => "target",
            _ => continue,
        };
        suspects.push(Suspect { word: redirect.target.unquoted(line), role, owner: "bash".to_owned() });
    }
    let words = command.words.iter().take(MOST_WORDS).filter(|_| command.construct == Construct::Simple);
    let words: Vec<String> = words.map(|word| word.unquoted(line)).collect();
    let tokens = reading::read(library, &words, failure.shell);
    let mut is_later = false;
    for (n, token) in tokens.iter().enumerate() {
        let slots = [&reading::syntax().paths, &reading::syntax().folders];
        let is_path = slots.into_iter().any(|slots| token.fills(slots, is_later));
        let role = match token.role {
            Role::Program { .. } => "program",
            Role::Flag(_) => "flag",
            Role::Value { .. } if is_path => "path value",
            _ if is_path && is_later && n + 1 == tokens.len() => "last path",
            _ if is_path => "path",
            _ => "other",
        };
        is_later = role != "program" && (is_later || matches!(token.role, Role::Argument { .. }));
        suspects.push(Suspect { word: token.text.clone(), role, owner: token.owner.clone() });
    }
    // What an expansion gave is not known here.
    suspects.retain(|suspect| !suspect.word.contains(['$', '`']));
    suspects
}

//! What makes a question fair.

use crate::bundle::report::Report;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::question::{Question, QuestionKind};
use crate::bundle::schema::rubric::words::{code_spans, holds, pieces, shown, words};

pub fn question(question: &Question, at: &str, report: &mut Report) {
    report.filled(&format!("{at}.question"), &question.question);
    report.filled(&format!("{at}.answer"), &question.answer);
    let code = question.code.as_deref().unwrap_or_default();
    report.own_words(at, &format!("{} {code} {}", question.question, question.answer));
    report.own_words(&format!("{at}.explanation"), &question.explanation);
    crate::bundle::schema::skill::named(&question.skills, &format!("{at}.skills"), report);
    for (n, wrong) in question.wrong.iter().enumerate() {
        report.filled(&format!("{at}.wrong.{n}.choice"), &wrong.choice);
        report.filled(&format!("{at}.wrong.{n}.why"), &wrong.why);
    }
    let is_typed = question.kind == QuestionKind::Type;
    let shows_code = matches!(question.kind, QuestionKind::Predict | QuestionKind::Bug);
    let id_is_plain = !question.id.contains(|c: char| c.is_whitespace() || c == '#');
    for (holds, message, remedy) in [
        (id_is_plain, "a question's id has a space or `#`", "use letters, digits and `-`"),
        (choices_differ(question), "two choices read the same", "reword one"),
        (
            is_typed || (2..=5).contains(&question.wrong.len()),
            "a question needs two to five wrong choices",
            "add or remove some under `wrong`",
        ),
        (is_typed || question.accept.is_empty(), "only `kind: type` reads `accept`", "remove it"),
        (question.code.is_some() || !shows_code, "this kind of question needs `code`", "add it"),
        (!gives_itself_away(question), "the question holds its own answer", "reword the question"),
    ] {
        report.require(holds, at, message, remedy);
    }
}

/// Letter case and symbols tell code and output apart, but not prose.
pub(super) fn choices_differ(question: &Question) -> bool {
    let is_literal = matches!(question.kind, QuestionKind::Predict | QuestionKind::Type);
    let is_prose = |text: &str| {
        let plain = text.chars().all(|c| c.is_alphanumeric() || " .,!?'".contains(c));
        !is_literal && plain && text.contains(char::is_alphabetic)
    };
    let same = |one: &str, other: &str| {
        shown(one) == shown(other) || (is_prose(one) && is_prose(other) && words(one) == words(other))
    };
    let choices: Vec<&str> = question.choices().collect();
    choices.iter().enumerate().all(|(n, one)| choices.iter().take(n).all(|other| !same(one, other)))
}

/// Whether the question quotes the answer and no other choice. One short word may well be chance.
pub(super) fn gives_itself_away(question: &Question) -> bool {
    let quotes = |choice: &str| match (question.kind, pieces(choice).len()) {
        (QuestionKind::Predict, ..3) => false,
        (QuestionKind::Type, 1) => code_spans(&question.question).any(|code| code == shown(choice)),
        (QuestionKind::Type, _) => holds(&pieces(&question.question), &pieces(choice)),
        _ if choice.contains('`') => holds(&pieces(&question.question), &pieces(choice)),
        _ => holds(&words(&question.question), &words(choice)),
    };
    let is_telling = question.kind == QuestionKind::Type || shown(&question.answer).chars().count() > 3;
    let offers_others =
        question.kind != QuestionKind::Type && question.wrong.iter().any(|wrong| quotes(&wrong.choice));
    is_telling && quotes(&question.answer) && !offers_others
}

/// A card must teach the short answers (a flag, a subcommand), but may not spell out a long one.
pub(super) fn not_on_card(question: &Question, lesson: &Lesson, at: &str, report: &mut Report) {
    let is_command = question.kind == QuestionKind::Type || question.answer.starts_with('`');
    let read = if is_command { pieces } else { words };
    let answer = read(&question.answer);
    let least = if is_command { pieces(&lesson.command).len() + 2 } else { 4 };
    if answer.len() < least {
        return;
    }
    let mut card = super::passages(lesson);
    for (n, example) in lesson.examples.iter().enumerate() {
        card.extend([&example.command, &example.does].map(|text| (format!("examples.{n}"), text.as_str())));
    }
    if let Some((place, _)) = card.iter().find(|(_, text)| holds(&read(text), &answer)) {
        let message = format!("the answer stands word for word in `{place}`, on the same card");
        report.problem(&format!("{at}.answer"), message, "ask about another case, or reword one of the two");
    }
}

//! The rubric, tried on flawed lessons and questions.

use super::written::Flaw;
use super::*;
use crate::bundle::schema::common::Level;
use crate::bundle::{Library, report::PROSE};

fn report_on(change: impl FnOnce(&mut Lesson)) -> Report {
    let mut changed = Lesson::clone(&Library::builtin().lesson("grep").unwrap());
    change(&mut changed);
    let mut report = Report::new("lesson.yaml");
    lesson(&changed, &mut report);
    report
}

#[test]
fn each_lapse_is_named() {
    type Change = fn(&mut Lesson);
    let lapses: [(Change, &str); 9] = [
        (
            |lesson| lesson.levels.mid.what = format!("{} Truly.", lesson.levels.junior.what),
            "nearly the same",
        ),
        (|lesson| lesson.recall = "What does grep stand for?".into(), "names the command"),
        (|lesson| lesson.diagram[0].to = "say \"hi\"".into(), "Mermaid"),
        (|lesson| lesson.flags[0].names.push("--file=FILE".into()), "not a flag's name"),
        (|lesson| lesson.flags[0].names.push("-v".into()), "listed twice"),
        (|lesson| lesson.links[0].url = "http://example.com".into(), "https"),
        (|lesson| lesson.pitfalls[0] = format!("Note: {}.", lesson.questions[2].answer), "word for word"),
        (
            |lesson| lesson.questions[2].question = format!("True? {}", lesson.questions[2].answer),
            "its own answer",
        ),
        (
            |lesson| lesson.questions[2].wrong[0].choice = lesson.questions[2].answer.to_uppercase(),
            "read the same",
        ),
    ];
    assert_eq!(report_on(|_| {}).problems, []);
    for (change, expected) in lapses {
        let problems = report_on(change).problems;
        assert!(problems.len() == 1 && problems[0].message.contains(expected), "{expected}: {problems:?}");
    }
}

#[test]
fn a_form_letter_claims_the_same_words_whatever_the_command() {
    let claimed = |command: &str| {
        let report = report_on(|lesson| {
            lesson.command = command.into();
            lesson.summary = format!(
                "Its own {command} opening. Read the manual for `{command}` before you use it in earnest."
            );
        });
        report.defined.into_iter().find(|name| name.space == PROSE).unwrap().id
    };
    assert_eq!(claimed("ls"), claimed("du"));
}

#[test]
fn a_written_question_is_held_to_its_limits() {
    let fair = Written {
        question: "What does a pipe connect?".into(),
        choices: ["Two files", "Output to input", "Two users"].map(String::from).into(),
        answer: "output to input.".into(),
        explanation: "One command's output becomes the next one's input.".into(),
    };
    let question = fair.validate("id", Level::Mid).unwrap();
    assert_eq!((question.answer.as_str(), question.wrong.len()), ("Output to input", 2));
    type Change = fn(&mut Written);
    let flaws: [(Change, Flaw); 8] = [
        (|written| written.question = "A pipe?".into(), Flaw::ShortQuestion),
        (|written| written.explanation = "It does.".into(), Flaw::ShortExplanation),
        (|written| written.explanation = "long ".repeat(500), Flaw::TooLong),
        (|written| written.choices.truncate(2), Flaw::ChoiceCount),
        (|written| written.choices.push(" ".into()), Flaw::BlankChoice),
        (|written| written.choices.push("two FILES".into()), Flaw::SameChoices),
        (|written| written.answer = "Neither".into(), Flaw::AnswerNotAChoice),
        (|written| written.question = "Does a pipe join output to input?".into(), Flaw::GivesAnswerAway),
    ];
    for (change, flaw) in flaws {
        let mut written = fair.clone();
        change(&mut written);
        assert_eq!(written.validate("id", Level::Mid).unwrap_err(), flaw);
    }
}

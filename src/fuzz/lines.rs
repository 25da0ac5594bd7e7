//! Command lines: screened, masked, explained, diagnosed and graded.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::bundle::schema::common::{Named, Shell};
use crate::bundle::schema::diagnosis::ErrorRules;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::question::QuestionKind;
use crate::bundle::schema::screen::Secrets;
use crate::bundle::schema::track::Track;
use crate::bundle::{Library, builtin};
use crate::cards;
use crate::fuzz::{Seeds, fields, folder_with, joined, texts, variant, with_variant};
use crate::screen::{self, Clearance, Surroundings, Verdict};
use crate::shell::{self, Parsed};
use crate::teach::diagnose::{self, Failure};
use crate::teach::explain;
use crate::teach::grading::{self, Asked};

const SHELLS: [Shell; 2] = [Shell::Posix, Shell::Powershell];
const KINDS: [QuestionKind; 3] = [QuestionKind::Type, QuestionKind::Choice, QuestionKind::Predict];

/// A project inside `home`, with only the project's folder on PATH.
pub fn surroundings(home: &Path) -> Surroundings {
    let cwd = home.join("project");
    let env = [("HOME", home), ("PATH", &cwd)].map(|(name, path)| (name.into(), path.display().to_string()));
    Surroundings::new(cwd, env.into())
}

pub fn screened(library: &Library, line: &str, shell: Shell) -> Verdict {
    let found = screen::screen(library, line, shell, &surroundings(Path::new("/home/learner")));
    assert!(!found.read_only || found.verdict == Verdict::Safe, "a probe is not safe");
    assert!(found.verdict == Verdict::Safe || found.clear(Clearance::default()).is_none(), "cleared unasked");
    found.verdict
}

fn check_spans(parsed: &Parsed, line: &str) {
    let words = parsed.script.commands().into_iter().flat_map(|command| &command.words).map(|word| word.span);
    for span in words.chain(parsed.errors.iter().map(|error| error.span)).chain(parsed.comments.clone()) {
        assert!(line.get(span.start..span.end).is_some(), "{span:?} is not a part of the line");
    }
}

fn line(input: &[u8], shell: Shell) {
    let line = String::from_utf8_lossy(input);
    let parsed = shell::parse(&line, shell);
    check_spans(&parsed, &line);
    let verdict = screened(&Library::builtin(), &line, shell);
    assert!(parsed.errors.is_empty() || verdict >= Verdict::Opaque, "a line that did not parse would run");
    assert!(!screen::bin(&screen::mask_secrets(&line)).is_empty());
}

pub fn posix(input: &[u8]) {
    line(input, Shell::Posix);
}

pub fn powershell(input: &[u8]) {
    line(input, Shell::Powershell);
}

pub fn cmd(input: &[u8]) {
    let line = String::from_utf8_lossy(input);
    check_spans(&shell::parse_cmd(&line), &line);
    screened(&Library::builtin(), &format!("cmd /c '{}'", line.replace('\'', "''")), Shell::Powershell);
}

pub fn explain(input: &[u8]) {
    let (shell, line) = variant(&SHELLS, input);
    explained(&Library::builtin(), &String::from_utf8_lossy(line), *shell);
}

pub fn explained(library: &Library, line: &str, shell: Shell) {
    let explanation = explain::explain_from(
        explain::reading::Sources::OWN,
        library,
        line,
        shell,
        &surroundings(Path::new("/home/learner")),
    );
    cards::render("cards/explain.md", &explanation).unwrap();
}

/// Input: a shell, then the command, its error output and its exit code.
pub fn diagnose(input: &[u8]) {
    let (shell, input) = variant(&SHELLS, input);
    let fields = fields(input);
    let field = |index: usize| fields.get(index).map_or("", String::as_str);
    let (command, stderr, exit_code) = (field(0), field(1), field(2).parse().ok());
    diagnosed(
        &Library::builtin(),
        &Failure { command, shell: *shell, stderr, exit_code, ..Failure::default() },
    );
}

pub fn diagnosed(library: &Library, failure: &Failure) {
    let (home, _) = folder_with("project/my notes/Run.sh", b"#!/bin/bash\r\n");
    let found = diagnose::diagnose(library, failure, &surroundings(home.path()));
    assert_eq!(found.ladder.is_empty(), found.answer.is_some(), "neither a ladder nor an answer, or both");
    cards::render("cards/diagnose.md", &found).unwrap();
}

/// Input: a kind of question and a shell, then the reply, the answer and the wrong choices.
pub fn grading(input: &[u8]) {
    // A question takes its shell from the lesson that holds its id.
    static IDS: LazyLock<[&str; 2]> = LazyLock::new(|| {
        let lesson = |shell| builtin::all::<Lesson>().find(|lesson| lesson.shell == shell).unwrap();
        SHELLS.map(|shell| lesson(shell).questions[0].id.as_str())
    });
    let (kind, input) = variant(&KINDS, input);
    let (id, input) = variant(&*IDS, input);
    let [reply, answer, wrong @ ..] = &fields(input)[..] else { return };
    let wrong: Vec<Value> =
        wrong.iter().take(5).map(|choice| json!({"choice": choice, "why": "."})).collect();
    let question = json!({"id": id, "kind": kind, "question": "?", "answer": answer, "wrong": wrong, "explanation": "."});
    let (library, asked) = (Library::builtin(), Asked::new(&serde_json::from_value(question).unwrap(), 0));
    let grade = grading::grade(&library, &asked, reply);
    assert!(!grade.correct || (grade.why.is_none() && !grade.prose), "both right and wrong");
    if *kind == QuestionKind::Type {
        grading::recalls(&library, &screen::bin(answer), answer, reply);
    }
}

fn commands(shell: Shell) -> Vec<String> {
    let fixtures = texts("tests/fixtures/screen").join("\n");
    let cases = fixtures.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let cases = cases.filter(|case| case["shell"] == shell.name());
    let mut commands: Vec<String> = cases.filter_map(|case| Some(case["command"].as_str()?.into())).collect();
    for lesson in builtin::all::<Lesson>().filter(|lesson| lesson.shell == shell) {
        commands.extend(lesson.examples.iter().map(|example| example.command.clone()));
    }
    for step in builtin::all::<Track>().flat_map(|track| &track.steps) {
        commands.extend(if shell == Shell::Posix {
            Some(step.command.clone())
        } else {
            step.windows.clone()
        });
    }
    commands
}

pub fn posix_seeds() -> Seeds {
    let Secrets { variables, patterns, .. } = builtin::one();
    let secrets =
        patterns.iter().flat_map(|secret| secret.masks.keys()).chain(variables.masks.keys()).cloned();
    commands(Shell::Posix).into_iter().chain(secrets).map(Vec::from).collect()
}

pub fn powershell_seeds() -> Seeds {
    commands(Shell::Powershell).into_iter().map(Vec::from).collect()
}

pub fn cmd_seeds() -> Seeds {
    let own = [
        r#"@echo a^&b "%USERPROFILE%\x y" 2>&1 >> log.txt | find "a" < in.txt"#,
        r"if not exist a (call b) else (for %f in (*) do del /s /q %f) & rd /s C:\",
    ];
    let commands = commands(Shell::Powershell);
    let inner = commands.iter().filter_map(|line| Some(line.split_once(" /c ")?.1));
    inner.chain(own).map(Vec::from).collect()
}

pub fn explain_seeds() -> Seeds {
    let of = |index| commands(SHELLS[index]).into_iter().map(move |line| with_variant(index, line));
    of(0).step_by(3).chain(of(1)).collect()
}

pub fn diagnose_seeds() -> Seeds {
    let rules = builtin::all::<ErrorRules>().flat_map(|file| &file.rules);
    let seeds = rules.filter_map(|rule| rule.seen.first()).map(|seen| {
        let fields = joined([&seen.command, &seen.output, &seen.exit.unwrap_or(1).to_string()]);
        with_variant(usize::from(seen.under.as_deref() == Some("pwsh")), fields)
    });
    seeds.collect()
}

pub fn grading_seeds() -> Seeds {
    let mut seeds = Seeds::new();
    for lesson in builtin::all::<Lesson>() {
        for question in &lesson.questions {
            let reply = question.accept.first().unwrap_or(&question.answer).as_str();
            let fields = joined([reply].into_iter().chain(question.choices()));
            let kind = KINDS.iter().position(|kind| *kind == question.kind).unwrap_or(1);
            seeds.push(with_variant(kind, with_variant(usize::from(lesson.shell != Shell::Posix), fields)));
        }
    }
    seeds
}

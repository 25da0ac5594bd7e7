//! What must hold for every lesson and question. New content is picked up with no new test.

use crate::bundle::builtin;
use crate::bundle::schema::lesson::{Example, Lesson};
use crate::bundle::schema::track::Track;
use crate::screen::{self, Verdict};
use crate::teach::diagnose::fixtures::{self, Fixture, Ran};
use crate::teach::gaps;
use crate::teach::grading::*;

/// Reviews saved by miyagi-mcp refer to these.
const SAVED_IDS: &str = "sh-exit-var sh-pipeline-status sh-strict-mode sh-quoting sh-double-dash sh-redirect-truncate \
    sh-stderr-redirect sh-dry-run sh-path-lookup sh-exit-127 sh-relative-path fs-rm-undo fs-exec-bit perm-777 perm-denied \
    git-force-lease git-reset-vs-revert git-detached-head git-add-p git-stash-untracked git-clean-fdx docker-latest \
    docker-volume-data docker-down-v docker-exec-vs-run npm-ci-vs-install npm-global-install npm-audit-fix-force \
    curl-fail-flag curl-pipe-shell k8s-context tf-plan-file ps-port-holder kill-9-last df-inodes";

fn questions() -> Vec<(&'static Lesson, &'static Question)> {
    builtin::all::<Lesson>()
        .flat_map(|lesson| lesson.questions.iter().map(move |each| (lesson, each)))
        .collect()
}

fn examples() -> Vec<(&'static Lesson, &'static Example)> {
    builtin::all::<Lesson>()
        .flat_map(|lesson| lesson.examples.iter().map(move |each| (lesson, each)))
        .collect()
}

#[test]
fn the_bank_is_large_and_keeps_the_saved_ids() {
    assert!(builtin::all::<Lesson>().count() >= 120 && questions().len() >= 300);
    let ids: Vec<&str> = SAVED_IDS.split(' ').collect();
    assert_eq!(ids.len(), 35);
    fixtures::each(&ids, |id| Library::builtin().question(id).map(drop).ok_or(format!("{id} is gone")));
}

#[test]
fn every_question_accepts_its_answer_and_rejects_the_rest() {
    fixtures::each(&questions(), |(_, question)| match misgraded(&Library::builtin(), question) {
        Some(reply) => Err(format!("{}: misgrades {reply:?}", question.id)),
        None => Ok(()),
    });
}

#[test]
fn no_question_is_won_by_listing_or_negating() {
    fixtures::each(&questions(), |(_, question)| match misread(&Library::builtin(), question) {
        Some(reply) => Err(format!("{}: misgrades {reply:?}", question.id)),
        None => Ok(()),
    });
}

#[test]
fn neither_length_nor_letter_gives_the_answer_away() {
    let mut chosen = questions();
    chosen.retain(|(_, question)| question.kind != QuestionKind::Type);
    let mean = |score: &dyn Fn(&Question) -> f64| {
        chosen.iter().map(|(_, each)| score(each)).sum::<f64>() / chosen.len() as f64
    };
    let chance = mean(&|question| 1.0 / question.choices().count() as f64);
    for (name, sign) in [("longest", 1), ("shortest", -1)] {
        let rate = mean(&|question| {
            let lengths: Vec<i64> =
                question.choices().map(|choice| sign * choice.chars().count() as i64).collect();
            let ties = lengths.iter().filter(|length| **length == lengths[0]).count();
            if lengths.iter().max() == lengths.first() { 1.0 / ties as f64 } else { 0.0 }
        });
        eprintln!("always the {name}: {rate:.3}, against {chance:.3} by chance");
        assert!((rate - chance).abs() <= 0.08, "always the {name} scores {rate:.3}, against {chance:.3}");
    }
    for letter in ['A', 'B', 'C'] {
        let rate = mean(&|question| {
            let first =
                question.id.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
            let wins = (0..40)
                .filter(|n| Asked::new(question, first.wrapping_add(*n)).answer_letter() == Some(letter));
            wins.count() as f64 / 40.0
        });
        assert!((rate - chance).abs() <= 0.02, "always {letter} scores {rate:.3}, against {chance:.3}");
    }
}

/// Only what the screen calls safe is run, and nearly everything must be.
fn keep_safe<T>(cases: &mut Vec<(&Lesson, T)>, line: impl Fn(&T) -> &str) {
    let (all, place) = (cases.len(), Fixture::new(false));
    cases.retain(|(lesson, case)| {
        let verdict =
            screen::screen(&Library::builtin(), line(case), lesson.shell, &place.surroundings).verdict;
        if verdict != Verdict::Safe {
            eprintln!("not run, as it is {verdict:?}: {}", line(case));
        }
        verdict == Verdict::Safe
    });
    assert!(cases.len() * 100 >= all * 98, "only {} of {all} lines are safe to run", cases.len());
}

/// Runs a lesson's line in an empty folder. Nothing if a program is missing.
fn run(lesson: &Lesson, setup: Option<&str>, line: &str) -> Option<Ran> {
    let fixture = Fixture::new(false);
    let shell = if lesson.shell == Shell::Powershell { "pwsh" } else { "bash" };
    let commands = screen::commands(&format!("{}\n{line}", setup.unwrap_or("")), lesson.shell);
    let is_program = |name: &&str| {
        let is_taught = Library::builtin().lesson(name).is_some_and(|taught| taught.shell == Shell::Posix);
        lesson.shell == Shell::Posix && is_taught && !BUILTINS.split(' ').any(|builtin| builtin == *name)
    };
    if !crate::kit::needs_programs(
        commands.iter().map(|words| words[0].as_str()).filter(is_program).chain([shell]),
    ) {
        return None;
    }
    // One session, so that a setup's `cd` and `export` last.
    let script = match (setup, lesson.shell) {
        (None, _) => line.to_owned(),
        (Some(setup), Shell::Powershell) => format!(". {{\n{setup}\n}} | Out-Null\n{line}"),
        (Some(setup), Shell::Posix) => format!("{{\n{setup}\n}} > /dev/null || exit 99\n{line}"),
    };
    Some(fixture.run(shell, &script))
}

const BUILTINS: &str = ". [ alias bg break cd command continue declare disown eval exec exit export fg getopts help history \
    jobs local mapfile popd pushd read return set shift shopt source time trap type ulimit umask unalias unset wait";

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the examples' output is GNU's")]
fn every_example_does_what_it_says() {
    let mut runnable = examples();
    runnable.retain(|(_, example)| example.not_run.is_none());
    keep_safe(&mut runnable, |example| &example.command);
    fixtures::each(&runnable, |(lesson, example)| {
        match run(lesson, example.setup.as_deref(), &example.command) {
            Some(ran)
                if ran.code != Some(example.exit)
                    || !ran.stdout.contains(example.prints.as_deref().unwrap_or("")) =>
            {
                Err(format!(
                    "{}: `{}` gave {:?} {:?} {:?}",
                    lesson.command, example.command, ran.code, ran.stdout, ran.stderr
                ))
            }
            _ => Ok(()),
        }
    });
}

#[test]
fn every_prediction_comes_true() {
    let mut predictions = questions();
    predictions.retain(|(_, question)| question.kind == QuestionKind::Predict);
    keep_safe(&mut predictions, |question| question.code.as_deref().unwrap());
    fixtures::each(&predictions, |(lesson, question)| {
        match run(lesson, None, question.code.as_deref().unwrap()) {
            Some(ran) if ran.stdout.trim() != question.answer.trim() => {
                Err(format!("{}: printed {:?} {:?}", question.id, ran.stdout, ran.stderr))
            }
            _ => Ok(()),
        }
    });
}

fn explained(line: &str, gaps: Vec<String>) -> Result<(), String> {
    if gaps.is_empty() { Ok(()) } else { Err(format!("`{line}` leaves {gaps:?} unexplained")) }
}

#[test]
fn every_flag_of_an_example_or_a_typed_answer_is_in_its_lesson() {
    let shown = examples().into_iter().map(|(lesson, example)| (lesson.shell, &example.command));
    let typed = questions().into_iter().filter(|(_, question)| question.kind == QuestionKind::Type);
    let lines: Vec<_> =
        shown.chain(typed.map(|(lesson, question)| (lesson.shell, &question.answer))).collect();
    fixtures::each(&lines, |(shell, line)| {
        explained(line, gaps::in_example(&Library::builtin(), line, *shell))
    });
}

#[test]
fn every_command_and_flag_of_every_track_has_a_lesson() {
    let (mut lines, mut files) = (Vec::new(), Vec::new());
    for track in builtin::all::<Track>() {
        let is_powershell = serde_json::to_value(track.shell).unwrap() == "powershell";
        let shell = if is_powershell { Shell::Powershell } else { Shell::Posix };
        for step in &track.steps {
            files.extend(
                step.files.keys().chain(track.files.keys()).filter_map(|path| path.rsplit('/').next()),
            );
            lines.extend(std::iter::once(&step.command).chain(&step.bsd).map(|line| (shell, line)));
            lines.extend(step.windows.iter().map(|line| (Shell::Powershell, line)));
        }
    }
    // A made-up tool's name is a template.
    lines.retain(|(_, line)| !line.contains("{{ tool }}"));
    fixtures::each(&lines, |(shell, line)| {
        explained(line, gaps::in_step(&Library::builtin(), line, *shell, &files))
    });
}

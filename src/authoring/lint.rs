//! Tries a pack by the rules that the tests hold built-in content to. Nothing is run.

use std::path::Path;

use crate::bundle::compile::Compiled;
use crate::bundle::report::{Problem, Report};
use crate::bundle::schema::common::{Level, Mode, Named, Shell};
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::question::{Question, QuestionKind};
use crate::bundle::schema::scoring::Badges;
use crate::bundle::schema::screen::Dangers;
use crate::bundle::schema::track::{Track, TrackShell};
use crate::bundle::{Library, Origin, builtin, yaml};
use crate::fault::{Fault, fault};
use crate::practice::{LoadedTrack, Source};
use crate::run::Platform;
use crate::screen::{self, Surroundings};
use crate::sys::text;
use crate::teach::{diagnose, gaps, grading};
use crate::tutor::sample_cards;

/// With fewer questions, the longest choice may well be right by chance.
const ENOUGH_QUESTIONS: usize = 10;

#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Problem>,
    /// What is worth an author's look, and may be meant.
    pub notes: Vec<Problem>,
}

type Found = Vec<(String, Fault)>;

pub fn pack(library: &Library, root: &Path, compiled: &Compiled) -> Findings {
    let (mut problems, mut notes) = (misjudged_examples(library, root, compiled), Vec::new());
    let at = |found: Found, file: &str| located(&found, Some(root), file);
    let (lessons, tracks) = (compiled.documents::<Lesson>(), compiled.documents::<Track>());
    for (file, rules) in compiled.documents() {
        problems.extend(at(diagnose::flaws(library, &rules), &file));
    }
    lessons.iter().for_each(|(file, lesson)| problems.extend(at(misgraded_questions(library, lesson), file)));
    // The rest looks up the pack's own content, which is not loaded while it has a problem.
    if !library.broken_packs().is_empty() {
        return Findings { problems, notes };
    }
    for (file, badges) in compiled.documents() {
        problems.extend(at(unknown_tracks(library, &badges), &file));
    }
    lessons.iter().for_each(|(file, lesson)| problems.extend(at(unlisted_flags(library, lesson), file)));
    tracks.iter().for_each(|(file, track)| notes.extend(at(untaught(library, track), file)));
    let questions: Vec<&Question> = lessons.iter().flat_map(|(_, lesson)| &lesson.questions).collect();
    notes.extend(lessons.iter().take(1).flat_map(|(file, _)| at(length_tells(&questions), file)));
    problems.extend(broken_cards(library, root, tracks.into_iter().map(|(_, track)| track).collect()));
    Findings { problems, notes }
}

/// Turns faults into problems, with the line number of each dotted path if the file can be read.
pub fn located(found: &[(String, Fault)], root: Option<&Path>, file: &str) -> Vec<Problem> {
    let mut report = Report::new(file);
    let path = root.filter(|_| !found.is_empty()).map(|root| root.join(file));
    if let Some(source) = path.and_then(|path| text::read(&path, yaml::MAX_BYTES).ok()) {
        yaml::parse(&source, &mut report);
    }
    found.iter().for_each(|(at, fault)| report.problem(at, fault.cause(), fault.remedy()));
    report.problems
}

/// Questions whose choices are so alike that some reply would be graded wrongly.
fn misgraded_questions(library: &Library, lesson: &Lesson) -> Found {
    let misgraded = lesson.questions.iter().enumerate().filter_map(|(n, question)| {
        let reply = grading::misgraded(library, question).or_else(|| grading::misread(library, question))?;
        Some((format!("questions.{n}"), fault!("check.misgraded", reply = reply)))
    });
    misgraded.collect()
}

fn length_tells(questions: &[&Question]) -> Found {
    let chosen: Vec<_> = questions.iter().filter(|it| it.kind != QuestionKind::Type).collect();
    let is_longest = |it: &Question| it.wrong.iter().all(|wrong| wrong.choice.len() < it.answer.len());
    let (longest, all) = (chosen.iter().filter(|it| is_longest(it)).count(), chosen.len());
    let tells = all >= ENOUGH_QUESTIONS && longest * 3 > all * 2;
    tells
        .then(|| ("questions".to_owned(), fault!("check.longest", longest = longest, all = all)))
        .into_iter()
        .collect()
}

/// Badges that count the passes of a track that does not exist, and so could never be earned.
fn unknown_tracks(library: &Library, badges: &Badges) -> Found {
    let Ok(lookup) =
        regex::Regex::new(r#"\bpassed\s*(?:\??\[\s*["`]([^"`]*)["`]\s*\]|\??\.(\w+)\b\s*(?:[^(\s]|$))"#)
    else {
        return Vec::new();
    };
    let tracks = library.all::<Track>();
    let known: Vec<&String> =
        tracks.iter().flat_map(|track| [&track.name].into_iter().chain(&track.id)).collect();
    let mut found = Vec::new();
    for (n, badge) in badges.0.iter().enumerate() {
        for (key, script) in [("when", Some(&badge.when)), ("progress", badge.progress.as_ref())] {
            let names = script
                .into_iter()
                .flat_map(|it| lookup.captures_iter(it))
                .filter_map(|it| it.get(1).or(it.get(2)));
            for name in names.map(|it| it.as_str()).filter(|name| !known.iter().any(|it| it == name)) {
                let near = known.iter().min_by_key(|it| strsim::damerau_levenshtein(it, name));
                found.push((format!("{n}.{key}"), fault!("check.unknown_track", name = name, near = near)));
            }
        }
    }
    found
}

fn unlisted_flags(library: &Library, lesson: &Lesson) -> Found {
    let shown = (0..).zip(&lesson.examples).map(|(n, it)| (format!("examples.{n}.command"), &it.command));
    let typed = (0..).zip(&lesson.questions).filter(|(_, it)| it.kind == QuestionKind::Type);
    let lines = shown.chain(typed.map(|(n, it)| (format!("questions.{n}.answer"), &it.answer)));
    let unlisted = |(at, line): (String, &String)| {
        let words = gaps::in_example(library, line, lesson.shell);
        (!words.is_empty()).then(|| (at, fault!("check.unexplained", words = words)))
    };
    lines.filter_map(unlisted).collect()
}

fn untaught(library: &Library, track: &Track) -> Found {
    let shell = if track.shell == TrackShell::Powershell { Shell::Powershell } else { Shell::Posix };
    let paths = track.files.keys().chain(track.steps.iter().flat_map(|step| step.files.keys()));
    let files: Vec<&str> = paths.filter_map(|path| path.rsplit('/').next()).collect();
    let of_step =
        (0..).zip(&track.steps).filter(|(_, step)| !step.command.contains("{{")).filter_map(|(n, step)| {
            let words = gaps::in_step(library, &step.command, shell, &files);
            (!words.is_empty())
                .then(|| (format!("steps.{n}.command"), fault!("check.unexplained", words = words)))
        });
    of_step.collect()
}

/// Draws the cards that need nothing to run, as the pack restyles them.
fn broken_cards(library: &Library, root: &Path, mut tracks: Vec<Track>) -> Vec<Problem> {
    let Some(style) = library.style_of(&Origin::Pack(root.to_owned())) else { return Vec::new() };
    let cards: Vec<&String> = style.files.keys().filter(|path| path.starts_with("templates/")).collect();
    tracks.extend(builtin::all::<Track>().take(usize::from(tracks.is_empty())).cloned());
    let loaded = tracks.into_iter().filter(|_| !cards.is_empty());
    let mut loaded =
        loaded.filter_map(|it| LoadedTrack::new(it, Source::Draft, Platform::current()).seeded(1).ok());
    let fault = loaded.find_map(|track| {
        let mut ways =
            (0..track.steps.len()).flat_map(|index| Mode::ALL.iter().map(move |mode| (index, *mode)));
        ways.find_map(|(index, mode)| {
            sample_cards::step_cards(library, &track, index, Level::Junior, mode).err()
        })
    });
    let problem = |fault: Fault| {
        let cause = fault.cause();
        let line_in = |path: &str| {
            let rest = cause.split_once(&format!("(in {}:", path.trim_start_matches("templates/")))?.1;
            rest.split(')').next()?.parse().ok()
        };
        let (file, line) =
            cards.iter().find_map(|path| Some((*path, line_in(path)?))).unwrap_or((cards[0], 1));
        let fault = fault!("check.card", cause = cause);
        Problem { file: file.clone(), line, message: fault.cause(), remedy: fault.remedy() }
    };
    fault.map(problem).into_iter().collect()
}

/// Reports `catches` examples that a pack's danger rule misses, and `spares` examples that it matches.
fn misjudged_examples(library: &Library, root: &Path, compiled: &Compiled) -> Vec<Problem> {
    let env = [("HOME".to_owned(), "/home/learner".to_owned())].into();
    let surroundings = Surroundings::new("/home/learner/project".into(), env);
    let of_file = |(file, dangers): (String, Dangers)| {
        let mut found = Vec::new();
        for (n, rule) in dangers.rules.iter().enumerate() {
            for (key, lines, must_catch) in
                [("catches", &rule.catches, true), ("spares", &rule.spares, false)]
            {
                for (m, line) in lines.iter().enumerate() {
                    let findings = screen::screen(library, line, dangers.shell, &surroundings).findings;
                    if findings.iter().any(|finding| finding.rule == rule.id) != must_catch {
                        let fault = fault!("check.misjudged", line = line, must_catch = must_catch);
                        found.push((format!("rules.{n}.{key}.{m}"), fault));
                    }
                }
            }
        }
        located(&found, Some(root), &file)
    };
    compiled.documents().into_iter().filter(|_| library.broken_packs().is_empty()).flat_map(of_file).collect()
}

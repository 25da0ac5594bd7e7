//! What authors write: a pack's YAML files, and roadmaps.

use serde_yaml::Value;

use crate::bundle::document::Document;
use crate::bundle::schema::common::{Level, Shell};
use crate::bundle::schema::diagnosis::ErrorRules;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::screen::Dangers;
use crate::bundle::schema::track::Track;
use crate::bundle::{Library, Loaded, Origin};
use crate::fuzz::{Seeds, drawing, folder_with, lines, texts, variant, with_variant};
use crate::practice::{consent, roadmap};
use crate::screen::Verdict;
use crate::teach::diagnose::Failure;
use crate::teach::grading;
use crate::teach::lesson::LessonView;

const PLACES: [&str; 5] = [Lesson::PLACE, Track::PLACE, ErrorRules::PLACE, Dangers::PLACE, "rules/badges/"];

/// Input: a kind of file, then its text. A valid file is also used, without running any command.
pub fn pack(input: &[u8]) {
    let (place, input) = variant(&PLACES, input);
    let (folder, _) = folder_with(&format!("{place}mine.yaml"), input);
    let library = Library::with_packs(vec![folder.path().into()]);
    if let [broken] = library.broken_packs() {
        return assert!(broken.problems.iter().all(|problem| !problem.remedy.is_empty()));
    }
    if let Some(lesson) = own::<Lesson>(&library, place) {
        drawing::laid_out(&LessonView::new(&lesson, Level::default()).diagram);
        lesson.examples.iter().for_each(|example| lines::explained(&library, &example.command, lesson.shell));
        lesson.questions.iter().take(1).for_each(|question| drop(grading::misgraded(&library, question)));
    }
    if let Some(track) = own::<Track>(&library, place) {
        assert!(!track.steps.is_empty());
    }
    if let Some(file) = own::<ErrorRules>(&library, place) {
        for seen in file.rules.iter().flat_map(|rule| &rule.seen) {
            let (command, stderr, exit_code) = (&seen.command, &seen.output, seen.exit);
            lines::diagnosed(&library, &Failure { command, stderr, exit_code, ..Failure::default() });
        }
    }
    if let Some(file) = own::<Dangers>(&library, place) {
        let verdict = |library, line| lines::screened(library, line, Shell::Posix);
        let builtin = Library::builtin();
        for line in file.rules.iter().flat_map(|rule| &rule.catches) {
            assert!(verdict(&library, line) >= verdict(&builtin, line), "a pack weakened a rule");
        }
        assert_eq!(verdict(&library, "rm -rf ~"), Verdict::Catastrophic);
    }
}

/// The pack's document, if it is of this kind.
fn own<T: Document>(library: &Library, place: &str) -> Option<Loaded<T>> {
    let first = (place == T::PLACE).then(|| library.all::<T>().remove(0))?;
    assert_ne!(first.origin(), Origin::Builtin, "a file passed its check and then did not load");
    Some(first)
}

/// The files of a folder, with only the first steps or rules of each, as short inputs mutate better.
fn shortened(folder: &str) -> impl Iterator<Item = String> {
    texts(folder).into_iter().map(|text| {
        let mut value: Value = serde_yaml::from_str(&text).unwrap();
        for key in ["steps", "rules"] {
            value.get_mut(key).and_then(Value::as_sequence_mut).into_iter().for_each(|list| list.truncate(2));
        }
        serde_yaml::to_string(&value).unwrap()
    })
}

pub fn pack_seeds() -> Seeds {
    let of = |index: usize| shortened(PLACES[index]).take(12).map(move |text| with_variant(index, text));
    let anchors = with_variant(0, "a: &a [1, {b: !c 2}]\nd: &d {e: *a, ? [f]: |-\n    g}\n<<: *d\n");
    (0..PLACES.len()).flat_map(of).chain([anchors]).collect()
}

pub fn roadmap(input: &[u8]) {
    let (name, input) = variant(&["mine.json", "mine.yaml"], input);
    let (_folder, path) = folder_with(name, input);
    match roadmap::read(&path) {
        Ok(track) => assert!(!track.steps.is_empty() && consent::setup_of(&track).is_empty()),
        Err(fault) => assert!(fault.has_words(), "the refusal has no words"),
    }
}

pub fn roadmap_seeds() -> Seeds {
    let old = texts("tests/fixtures/legacy/miyagi-mcp/v3/roadmaps");
    let old = old.iter().flat_map(|text| [with_variant(0, text), with_variant(1, text)]);
    old.chain(shortened(Track::PLACE).map(|text| with_variant(1, text))).collect()
}

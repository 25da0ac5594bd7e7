//! Locks the cards of every track and lesson. New content needs no new test.

use serde_json::json;

use crate::bundle::schema::common::{Level, Mode, Named, Shell};
use crate::bundle::schema::fault::Faults;
use crate::bundle::schema::track::Track;
use crate::bundle::{Library, builtin};
use crate::cards;
use crate::fault::Fault;
use crate::practice::{LoadedTrack, Source};
use crate::run::Platform;
use crate::teach::lesson::LessonView;
use crate::tutor::quiz::Subject;
use crate::tutor::sample_cards::step_cards;

fn lock(folder: &str, name: &str, sections: &[(String, String)]) {
    let text: String = sections.iter().map(|(title, card)| format!("════ {title}\n\n{card}\n")).collect();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let path = format!("../../tests/snapshots/{folder}");
    insta::with_settings!({snapshot_path => path, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(words.join("-").to_lowercase(), text);
    });
}

/// The card of a run repeats its lesson, so it is locked only for each track's first step.
#[test]
fn every_step_as_it_opens() {
    let library = Library::builtin();
    for track in builtin::all::<Track>() {
        let track =
            LoadedTrack::new(track.clone(), Source::Builtin, Platform { shell: Shell::Posix, bsd: false })
                .seeded(1)
                .unwrap();
        let mut sections = Vec::new();
        for (index, step) in track.steps.iter().enumerate() {
            for &mode in Mode::ALL {
                let mut cards = step_cards(&library, &track, index, Level::Junior, mode).unwrap();
                let run = cards.pop().unwrap();
                // With every hint, a challenge's card holds all that its first did.
                sections
                    .extend(cards.pop().filter(|_| mode == Mode::Drill).map(|card| (step.id.clone(), card)));
                sections.extend((index == 0).then(|| (format!("a dry run in {}", mode.name()), run)));
            }
        }
        lock("tracks", &track.name, &sections);
    }
}

/// A fact is shown by its name, unless `tests/fixtures/faults.yaml` gives it a value.
#[test]
fn every_error_message() {
    let given: serde_json::Value =
        serde_yaml::from_str(include_str!("../../tests/fixtures/faults.yaml")).unwrap();
    let (environment, mut sections, mut unworded) = (minijinja::Environment::new(), Vec::new(), Vec::new());
    for (id, message) in builtin::all::<Faults>().flat_map(|faults| &faults.0) {
        let source = format!("{}{}", message.cause, message.remedy);
        let mut fault = Fault::new(id);
        let mut names = environment.template_from_str(&source).unwrap().undeclared_variables(false);
        names.extend(given[id].as_object().into_iter().flat_map(|facts| facts.keys().cloned()));
        for name in names {
            let value = given[id].get(&name).or(given["any"].get(&name)).cloned();
            fault = fault.with(&name, &value.unwrap_or_else(|| name.to_uppercase().into()));
        }
        unworded.extend((!fault.has_words()).then_some(id));
        sections.push((format!("{id} ({})", message.kind.name()), fault.to_string()));
    }
    assert!(unworded.is_empty(), "{unworded:?}");
    lock("faults", "all", &sections);
}

#[test]
fn every_lesson_at_every_level() {
    for lesson in Library::builtin().lessons() {
        let mut sections = Vec::new();
        for &level in Level::ALL {
            // The diagram, pitfalls and links are the same at every level.
            let template = if level == Level::Junior { "cards/lesson.md" } else { "cards/parts/teaching.md" };
            let card = cards::render(template, &json!({"lesson": LessonView::new(&lesson, level)}));
            sections.push((level.name().to_owned(), card.unwrap()));
        }
        for (seed, question) in (0..).zip(&lesson.questions) {
            let view = Subject::question(question, String::new(), false, seed).view(question.id.clone());
            sections.push((
                question.id.clone(),
                cards::render("cards/parts/question.md", &json!({"question": view})).unwrap(),
            ));
        }
        lock("lessons", &lesson.command, &sections);
    }
}

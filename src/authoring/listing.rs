//! Everything that is taught, solutions and answers included, for authors and scripts.

use serde_json::{Value, json};

use crate::bundle::schema::diagnosis::ErrorRules;
use crate::bundle::schema::drill::Drill;
use crate::bundle::schema::keys;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::question::Question;
use crate::bundle::schema::skill::Skill;
use crate::bundle::schema::track::Step;
use crate::bundle::{Library, Loaded, Origin};
use crate::fault::{Result, fault};
use crate::practice::Source;
use crate::practice::drill::Exercise;
use crate::practice::{Catalog, LoadedTrack};
use crate::teach::grading::Asked;

fn source(is_builtin: bool) -> &'static str {
    if is_builtin { "builtin" } else { "user" }
}

/// An object with the keys of both.
fn merged(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

pub fn tracks(catalog: &Catalog) -> Vec<Value> {
    let step = |track: &LoadedTrack, step: &Step| {
        json!({
            "id": step.id,
            "topic": step.topic,
            "note": step.note,
            "command": keys::split(&step.command).0,
            "keys": keys::split(&step.command).1,
            "needs_the_line": track.needs_the_line(step),
            "windows": step.windows,
            "bsd": step.bsd,
            "dir": step.dir,
            "skills": step.skills,
            "needs": step.needs,
            "challenge": step.challenge,
            "checkpoint": step.check,
            "wrong": step.wrong.iter().map(|wrong| wrong.line()).collect::<Vec<_>>(),
            "right": step.right,
        })
    };
    let track = |track: &LoadedTrack| {
        json!({
            "id": track.id,
            "name": track.name,
            "category": track.category,
            "description": track.description,
            "source": source(track.is_builtin()),
            "shell": track.shell,
            "needs": track.needs,
            "steps": track.steps.iter().map(|it| step(track, it)).collect::<Vec<_>>(),
        })
    };
    catalog.personal_tracks().iter().map(track).collect()
}

pub fn lessons(library: &Library) -> Vec<Value> {
    let lesson = |lesson: &Loaded<Lesson>| {
        let questions: Vec<&String> = lesson.questions.iter().map(|question| &question.id).collect();
        merged(
            json!(**lesson),
            json!({ "questions": questions, "source": source(lesson.origin() == Origin::Builtin) }),
        )
    };
    library.lessons().iter().map(lesson).collect()
}

pub fn questions(library: &Library) -> Vec<Value> {
    let lessons = library.lessons();
    lessons.iter().flat_map(|lesson| lesson.questions.iter().map(|each| question(lesson, each))).collect()
}

/// A question as JSON. Its id seeds the shuffle, so the order of choices is stable.
fn question(lesson: &Lesson, question: &Question) -> Value {
    let seed = question.id.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    let asked = Asked::new(question, seed);
    let answer = match asked.choices.iter().position(|choice| Some(choice.letter) == asked.answer_letter()) {
        Some(index) => {
            json!({ "choices": asked.choices.iter().map(|choice| &choice.text).collect::<Vec<_>>(), "answer": index })
        }
        None => json!({}),
    };
    merged(merged(json!(question), json!({ "lesson": lesson.command })), answer)
}

pub fn errors(library: &Library) -> Vec<Value> {
    let files = library.all::<ErrorRules>();
    let of_file = |file: &Loaded<ErrorRules>| {
        let rules = file.rules.iter().map(|rule| {
            let says: Vec<&String> = file.patterns(rule).collect();
            merged(json!(rule), json!({ "programs": file.programs, "says": says }))
        });
        rules.collect::<Vec<_>>()
    };
    files.iter().flat_map(of_file).collect()
}

pub fn skills(library: &Library) -> Vec<Value> {
    let item = |(area, it): (String, Skill)| json!({"id": it.id, "can": it.can, "area": area, "after": it.after, "lessons": it.lessons});
    library.skills().into_iter().map(item).collect()
}

pub fn drills(library: &Library) -> Vec<Value> {
    let item = |(it, _): (Drill, _)| json!({"id": it.id, "skills": it.skills, "needs": it.needs, "method": it.method});
    library.drills(None).into_iter().map(item).collect()
}

/// One drill as a seed makes it. Nothing is run.
pub fn drill(library: &Library, id: &str, seed: u64) -> Result<Value> {
    let found = library.drills(Some(id)).into_iter().find(|(drill, _)| drill.id == id);
    let (drill, _) = found.ok_or_else(|| fault!("drill.unknown", name = id, near = [(); 0]))?;
    let exercise = Exercise::draft(&drill, Source::Draft, seed, 0)?;
    let step = exercise.step();
    let mut item = json!(step.challenge);
    item["id"] = json!(id);
    item["seed"] = json!(seed);
    item["skills"] = json!(step.skills);
    item["solution"] = json!(step.command.trim_end());
    item["right"] = json!(step.right.iter().map(|line| line.trim_end()).collect::<Vec<_>>());
    item["wrong"] = json!(step.wrong.iter().map(|wrong| wrong.line()).collect::<Vec<_>>());
    item["files"] = json!(step.files);
    item["setup"] = json!(step.setup);
    Ok(item)
}

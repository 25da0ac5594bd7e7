//! Helpers that drive an in-memory learner.

mod calendar;
mod merging;
mod reading;
mod review;
mod scoring;
mod skills;

use std::sync::Arc;

use super::*;
use crate::bundle::Library;
use crate::bundle::schema::common::Mode;
use crate::sys::clock::Now;

pub const MORNING: &str = "2026-03-02T09:00:00Z";

pub fn at(time: &str) -> Now {
    Now::parse(time).unwrap()
}

pub fn run(line: &str) -> Action {
    Action::Run(run_in(line, Mode::Drill))
}

fn run_in(line: &str, mode: Mode) -> CommandRun {
    let command = StoredCommand { line: line.into(), bin: line.split(' ').next().unwrap().into() };
    let outcome = Outcome::Succeeded { exit_code: 0, duration_ms: 4 };
    CommandRun { typed_by: Default::default(), command, mode, outcome, queue_line: true, question: None }
}

pub fn pass(step: &str) -> Action {
    Action::Checkpoint(trial(step, true))
}

fn trial(step: &str, passed: bool) -> Trial {
    let (track, criterion, bin) = ("Basics".into(), "a folder exists".into(), "mkdir".into());
    Trial { track, step_id: step.into(), step_index: 2, criterion, bin, passed, queue: None }
}

fn question(id: &str) -> QuestionRef {
    QuestionRef { id: id.into(), text: format!("What of {id}?") }
}

fn reply(id: &str, correct: bool) -> Answer {
    Answer { question: question(id), bin: "git".into(), review: false, correct, seconds: 5 }
}

pub fn answer(id: &str, correct: bool) -> Action {
    Action::Answer(reply(id, correct))
}

/// A learner with no files.
struct Learner {
    library: Library,
    profile: Arc<Profile>,
    events: Vec<Event>,
    now: Now,
}

impl Learner {
    fn new() -> Self {
        let profile = Arc::new(Profile::fresh().unwrap());
        Self { library: Library::builtin(), profile, events: Vec::new(), now: at(MORNING) }
    }

    fn at(&mut self, time: &str) -> &mut Self {
        self.now = at(time);
        self
    }

    fn record(&mut self, action: Action) -> Receipt {
        let (events, receipt) =
            decide(&self.library, Arc::clone(&self.profile), self.now, &[action], String::new).unwrap();
        self.events.extend(events);
        self.profile = Arc::clone(&receipt.profile);
        receipt
    }

    fn does(&mut self, action: Action) -> (u64, Option<Reason>) {
        let award = self.record(action).awards.remove(0);
        (award.xp, award.reason)
    }

    fn item(&self, kind: ReviewKind, reference: &str) -> ReviewItem {
        self.profile.review_item(kind, reference).unwrap().clone()
    }
}

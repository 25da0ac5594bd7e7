//! What a learner can do, and the XP that it earns.

use serde::Serialize;

use crate::bundle::schema::common::{Level, Mode};
use crate::learner::rules::Reason;
use crate::learner::skills::{DrillAttempt, Typist};
use crate::learner::{OpenPractice, Position};
use crate::sys::clock::Time;

/// Command lines arrive as they were typed. [`super::decide`] masks their secrets.
#[derive(Clone, Debug)]
pub enum Action {
    Configure(SettingsChange),
    /// `chosen` logs a `Roadmap set` line; moving on within a track is only bookkeeping.
    Move {
        to: Position,
        chosen: bool,
    },
    /// Moves on after a pass, but only if the learner is still at `from`.
    Advance {
        from: Position,
        to: Position,
    },
    /// Enters practice, or leaves it with `None`.
    Practice(Option<OpenPractice>),
    Suggest(StoredCommand),
    Run(CommandRun),
    Checkpoint(Trial),
    /// A step with no checkpoint was done. It earns no XP and does not count as a pass.
    Done {
        key: String,
    },
    /// A try at a step that did not pass. It costs nothing, and is only counted.
    Miss {
        key: String,
    },
    /// Reveals one more of the step's `available` hints. See [`super::Profile::hints_used`].
    Hint {
        key: String,
        available: u32,
    },
    Drill(Drilled),
    /// Makes skills due now, as after a challenge that was skipped or passed with hints.
    BringBack {
        skills: Vec<String>,
    },
    Ask {
        question_id: String,
    },
    Answer(Answer),
    Recall(Recall),
    StartReview {
        asked: usize,
        due: usize,
    },
    CoachReview(CoachReview),
    /// Returns to step 1 with no progress. Settings, history and today's limits stay.
    Reset,
}

#[derive(Clone, Debug, Default)]
pub struct SettingsChange {
    pub skill_level: Option<Level>,
    pub voice_enabled: Option<bool>,
    pub words_per_minute: Option<u32>,
    pub mode: Option<Mode>,
}

#[derive(Clone, Debug)]
pub struct StoredCommand {
    pub line: String,
    pub bin: String,
}

#[derive(Clone, Debug)]
pub struct QuestionRef {
    pub id: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct CommandRun {
    pub command: StoredCommand,
    pub mode: Mode,
    pub outcome: Outcome,
    /// False keeps the line out of the review queue, as for a challenge's solution.
    pub queue_line: bool,
    pub question: Option<QuestionRef>,
    pub typed_by: Typist,
}

#[derive(Clone, Debug)]
pub struct Drilled {
    pub attempt: DrillAttempt,
    pub skills: Vec<String>,
    /// The programs of those skills, whose recalls a pass settles.
    pub programs: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// The code may be non-zero when it is an answer, as when `grep` finds nothing.
    Succeeded {
        exit_code: i32,
        duration_ms: u64,
    },
    /// There is no exit code after a signal or a timeout.
    Failed {
        exit_code: Option<i32>,
    },
    HeldBack {
        why: String,
    },
}

/// An attempt at a checkpoint. The number of hints, which lowers its reward, comes from the profile.
#[derive(Clone, Debug)]
pub struct Trial {
    pub track: String,
    pub step_id: String,
    /// From 1.
    pub step_index: u32,
    pub criterion: String,
    pub bin: String,
    pub passed: bool,
    /// Queued for review on a miss.
    pub queue: Option<StoredCommand>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub question: QuestionRef,
    pub bin: String,
    /// Asked by a review, not after a command.
    pub review: bool,
    pub correct: bool,
    pub seconds: u64,
}

/// An attempt to recall the queued command of a program.
#[derive(Clone, Debug)]
pub struct Recall {
    pub bin: String,
    pub correct: bool,
    pub seconds: u64,
}

/// A review of a coach's lesson, whose schedule the coach keeps.
#[derive(Clone, Debug)]
pub struct CoachReview {
    /// The question, or else the lesson's title.
    pub label: String,
    pub correct: bool,
    pub self_graded: bool,
    /// It was due when the coach graded it.
    pub due: bool,
    pub missed_before: bool,
    pub max_per_day: u32,
}

/// What one action earned.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Award {
    pub xp: u64,
    /// Why it paid nothing, or less than it might have.
    pub reason: Option<Reason>,
    pub first_pass: bool,
    /// The streak multiplier of a correct answer that paid.
    pub multiplier: Option<f64>,
    /// A review item went up a box.
    pub promoted: bool,
    /// When the item that was answered, recalled or promoted is next due.
    pub next_review_at: Option<Time>,
}

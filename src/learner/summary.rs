//! Running totals of the history.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::learner::{Entry, fingerprint};
use crate::sys::clock::Time;

/// Totals over some entries. Graded reviews count as quizzes; `reviews` counts sessions started.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub total: u64,
    pub commands: u64,
    pub concepts: u64,
    pub quizzes: u64,
    pub quizzes_correct: u64,
    pub reviews: u64,
    pub checkpoints: u64,
    pub checkpoints_passed: u64,
    pub xp: u64,
    /// Days on which a command ran, a question was answered or a checkpoint was tried.
    pub days: u64,
    pub first_at: Option<Time>,
    pub last_at: Option<Time>,
}

impl Stats {
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut summary = Summary::default();
        entries.into_iter().for_each(|entry| summary.add(entry));
        summary.stats
    }
}

/// What was done in a day or a week.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Activity {
    pub commands: u64,
    pub quizzes: u64,
    pub quizzes_correct: u64,
    pub checkpoints: u64,
    pub checkpoints_passed: u64,
    pub xp: u64,
}

/// [`Activity`] as a row of numbers, so that years of days load quickly.
pub(super) type Row = [u64; 6];

impl From<Row> for Activity {
    fn from([commands, quizzes, quizzes_correct, checkpoints, checkpoints_passed, xp]: Row) -> Self {
        Self { commands, quizzes, quizzes_correct, checkpoints, checkpoints_passed, xp }
    }
}

pub(super) fn add_row(sum: &mut Row, row: Row) {
    sum.iter_mut().zip(row).for_each(|(sum, more)| *sum = sum.saturating_add(more));
}

/// How many of some tries went well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub tries: u64,
    pub right: u64,
}

impl Tally {
    fn add(&mut self, right: bool) {
        self.tries = self.tries.saturating_add(1);
        self.right = self.right.saturating_add(right.into());
    }

    pub fn rate(self) -> Option<f64> {
        (self.tries > 0).then(|| self.right as f64 / self.tries as f64)
    }
}

/// All that statistics need from the log. It grows with days and programs, not with events.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub stats: Stats,
    /// Answers on first sight, after a command.
    pub fresh: Tally,
    pub reviewed: Tally,
    /// Reviews of something not already seen that day. Only these test retention.
    pub reviewed_later: Tally,
    pub unreadable_lines: u64,
    pub(super) days: BTreeMap<NaiveDate, Row>,
    pub(super) runs: BTreeMap<String, Tally>,
    /// The latest day of practice, with fingerprints of the programs and questions seen on it.
    pub(super) met: (NaiveDate, BTreeSet<String>),
}

impl Summary {
    /// Each day of practice, oldest first.
    pub fn calendar(&self) -> impl DoubleEndedIterator<Item = (NaiveDate, Activity)> {
        self.days.iter().map(|(day, row)| (*day, Activity::from(*row)))
    }

    pub fn add(&mut self, entry: &Entry) {
        let is = |kind: &str| entry.kind == kind;
        let (answer, right) = (entry.is_answer(), entry.correct == Some(true));
        let counted = [is("command"), answer, answer && right, is("checkpoint"), is("checkpoint") && right];
        let [commands, quizzes, correct, checkpoints, passed] = counted.map(u64::from);
        let stats = &mut self.stats;
        for (sum, more) in [
            (&mut stats.total, 1),
            (&mut stats.commands, commands),
            (&mut stats.concepts, is("concept").into()),
            (&mut stats.quizzes, quizzes),
            (&mut stats.quizzes_correct, correct),
            (&mut stats.reviews, (is("review") && !answer).into()),
            (&mut stats.checkpoints, checkpoints),
            (&mut stats.checkpoints_passed, passed),
            (&mut stats.xp, entry.xp_awarded),
        ] {
            *sum = sum.saturating_add(more);
        }
        if let Some(at) = entry.time() {
            stats.first_at = Some(stats.first_at.map_or(at, |first| first.min(at)));
            stats.last_at = stats.last_at.max(Some(at));
        }
        let is_practice = answer || is("checkpoint") || is("drill") || entry.run_succeeded().is_some();
        if let Some(day) = entry.local_day().filter(|_| is_practice) {
            let row = [commands, quizzes, correct, checkpoints, passed, entry.xp_awarded];
            add_row(self.days.entry(day).or_default(), row);
            stats.days = self.days.len() as u64;
            self.weigh_memory(entry, day);
        }
        if answer {
            if is("review") { &mut self.reviewed } else { &mut self.fresh }.add(right);
        }
        if let Some((bin, succeeded)) = entry.bin.as_ref().zip(entry.run_succeeded()) {
            self.runs.entry(bin.clone()).or_default().add(succeeded);
        }
    }

    /// Updates `reviewed_later`. A review of something seen earlier that day says nothing about retention.
    fn weigh_memory(&mut self, entry: &Entry, day: NaiveDate) {
        if self.met.0 != day {
            self.met = (day, BTreeSet::new());
        }
        // Running a program counts as seeing it, so use the label that its review will have.
        let recall =
            entry.bin.as_ref().filter(|_| entry.kind == "command").map(|bin| format!("Recall: {bin}"));
        let subject = fingerprint(recall.as_ref().unwrap_or(&entry.label).as_bytes());
        let (is_review, right) = (entry.kind == "review", entry.correct == Some(true));
        if is_review && !self.met.1.contains(&subject) {
            self.reviewed_later.add(right);
        }
        // A correct review is not due again that day, so it need not be remembered.
        if !(is_review && right || entry.label.is_empty()) {
            self.met.1.insert(subject);
        }
    }
}

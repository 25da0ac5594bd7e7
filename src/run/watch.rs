//! Keeps the time of a run, and says how it ended.

use crate::run::capture::Capture;
use crate::run::options::{Io, Options, Progress};
use std::time::Duration;
use std::time::Instant;

/// How often a silent command's caller is asked whether to stop. Output and exit are noticed at once.
pub const TICK: Duration = Duration::from_millis(40);

/// How long output is awaited after the shell has gone, when a child of it still holds the pipe.
pub const LINGER: Duration = Duration::from_millis(100);

pub const PROGRESS_EVERY: Duration = Duration::from_secs(1);

/// Why we ended a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    TimedOut,
    Cancelled,
}

/// What a system's own code reports of a run.
pub struct Ended {
    pub exit_code: Option<i32>,
    pub signal: Option<String>,
    pub stop: Option<Stop>,
    pub elapsed: Duration,
    /// What the shell wrote on its own channel.
    pub state: Vec<u8>,
    pub typed_ahead: String,
}

/// Keeps the time of one run.
pub struct Watch<'a> {
    options: &'a Options<'a>,
    pub started: Instant,
    next_progress: Duration,
}

impl<'a> Watch<'a> {
    pub fn start(options: &'a Options<'a>) -> Self {
        Self { options, started: Instant::now(), next_progress: PROGRESS_EVERY }
    }

    /// Reports progress when it is due, and says whether the command must end.
    pub fn look(&mut self, capture: &Capture) -> Option<Stop> {
        let elapsed = self.started.elapsed();
        if let Some(report) = self.options.on_progress.filter(|_| elapsed >= self.next_progress) {
            self.next_progress = elapsed + PROGRESS_EVERY;
            report(Progress { elapsed, bytes: capture.seen() });
        }
        if self.options.cancel.is_cancelled() {
            return Some(Stop::Cancelled);
        }
        let limited = !matches!(self.options.io, Io::Terminal { .. });
        (limited && elapsed >= self.options.timeout).then_some(Stop::TimedOut)
    }
}

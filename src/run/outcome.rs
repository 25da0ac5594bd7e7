//! What came of a line.

use std::path::PathBuf;

use crate::run::capture::{Capture, excerpt};
use crate::run::launch::Launch;
use crate::run::watch::{Ended, Stop};
use crate::run::{Env, Options, path};
use crate::screen::Cleared;

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// `None` if the shell was ended by a signal, or by us.
    pub exit_code: Option<i32>,
    /// Such as `SIGTERM`.
    pub signal: Option<String>,
    pub duration_ms: u64,
    pub stdout: String,
    pub stderr: String,
    /// The middle of the output was dropped to stay within the cap.
    pub truncated: bool,
    pub timed_out: bool,
    pub cancelled: bool,
    /// Where the line left the shell, without symbolic links.
    pub cwd: PathBuf,
    /// The environment for the next line.
    pub env: Env,
    /// Variables that the line exported and that `env` leaves out, as they could run unscreened code.
    pub not_carried: Vec<String>,
    /// The lasting shell has ended since the line before, and what it held is gone.
    pub new_shell: bool,
    /// Keys that were pressed while the command ran, and that it did not read.
    pub typed_ahead: String,
}

impl Outcome {
    pub(super) fn never_begun(line: &Cleared, options: &Options) -> Self {
        Self { cancelled: true, cwd: line.cwd().to_owned(), env: options.env.clone(), ..Self::default() }
    }

    /// With the directory and environment as they were before the line.
    pub(super) fn of(launch: &Launch, ended: &Ended, capture: Capture) -> Self {
        tracing::debug!(exit_code = ended.exit_code, elapsed = ?ended.elapsed, bytes = capture.seen(), "ran");
        if ended.exit_code == Some(127) {
            // A script or a wrapper missed a program that the line does not name. The next line will find it.
            path::look_up_login();
        }
        let truncated = capture.is_truncated();
        let (stdout, mut stderr) = capture.into_text();
        if launch.shares_one_terminal() && ended.exit_code != Some(0) {
            stderr = excerpt(&stdout, 4000).text;
        }
        Self {
            exit_code: ended.exit_code.filter(|_| ended.stop.is_none()),
            signal: ended.signal.clone(),
            duration_ms: u64::try_from(ended.elapsed.as_millis()).unwrap_or(u64::MAX),
            stdout,
            stderr,
            truncated,
            timed_out: ended.stop == Some(Stop::TimedOut),
            cancelled: ended.stop == Some(Stop::Cancelled),
            cwd: launch.line.cwd().to_owned(),
            env: launch.own.clone(),
            typed_ahead: ended.typed_ahead.clone(),
            ..Self::default()
        }
    }

    pub fn succeeded(&self) -> bool {
        self.exit_code == Some(0)
    }
}

//! Runs a line that the screen cleared, and always comes back.

pub mod capture;
pub mod carry;
mod confine;
mod launch;
mod locale;
pub mod options;
mod path;
mod platform;
#[cfg(unix)]
mod unix;
pub mod watch;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;

pub use capture::{Excerpt, excerpt};
pub use carry::startup_env;
pub use confine::{Confinement, can_confine};
pub use options::Cancel;
pub use options::DEFAULT_TIMEOUT;
pub use options::Env;
pub use options::Io;
pub use options::Options;
pub use options::Progress;
pub use options::rules;
pub use path::find_program;
pub use platform::Platform;
pub use system::{Background, end_all, is_running};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::fault::Result;
use crate::run::watch::Stop;
use crate::screen::Cleared;
use capture::Capture;
use launch::Launch;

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
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.exit_code == Some(0)
    }
}

/// Runs the line to its end. A command that fails is an `Outcome`; a fault means that nothing ran.
pub fn execute(line: &Cleared, options: &Options) -> Result<Outcome> {
    if options.cancel.is_cancelled() {
        let (cwd, env) = (line.cwd().to_owned(), options.env.clone());
        return Ok(Outcome { cancelled: true, cwd, env, ..Outcome::default() });
    }
    let launch = Launch::new(line, options)?;
    let mut capture = Capture::default();
    let ended = system::run(&launch, options, &mut capture).map_err(|error| launch.failed(&error))?;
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
    let carried = launch.carried(&ended.state);
    Ok(Outcome {
        exit_code: ended.exit_code.filter(|_| ended.stop.is_none()),
        signal: ended.signal,
        duration_ms: u64::try_from(ended.elapsed.as_millis()).unwrap_or(u64::MAX),
        stdout,
        stderr,
        truncated,
        timed_out: ended.stop == Some(Stop::TimedOut),
        cancelled: ended.stop == Some(Stop::Cancelled),
        cwd: carried.cwd,
        env: carried.env,
        not_carried: carried.refused,
    })
}

/// Starts a line that keeps running, with no input or output, until it is dropped or we exit.
pub fn start(line: &Cleared, options: &Options) -> Result<Background> {
    let launch = Launch::new(line, options)?;
    Background::start(&launch, &options.confinement).map_err(|error| launch.failed(&error))
}

/// Has an interrupt, a hang-up or a request to terminate end every command before it ends us. Commands
/// are in sessions of their own, so the signal would not reach them.
pub fn end_all_on_signal() {
    #[cfg(unix)]
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGHUP, SIGTERM]) {
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                end_all();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

#[cfg(all(test, unix))]
mod tests;

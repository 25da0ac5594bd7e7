//! Runs a line that the screen cleared, and always comes back.

pub mod capture;
pub mod carry;
mod confine;
mod launch;
mod locale;
mod path;
mod platform;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use capture::{Excerpt, excerpt};
pub use carry::startup_env;
pub use confine::{Confinement, can_confine};
pub use path::find_program;
pub use platform::Platform;
pub use system::{Background, end_all, is_running};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::bundle::builtin;
use crate::bundle::schema::running::Running;
use crate::fault::Result;
use crate::screen::Cleared;
use capture::Capture;
use launch::Launch;

pub type Env = BTreeMap<String, String>;

/// The time limit, unless the caller raises it.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// How often a silent command's caller is asked whether to stop. Output and exit are noticed at once.
const TICK: Duration = Duration::from_millis(40);
/// How long output is awaited after the shell has gone, when a child of it still holds the pipe.
const LINGER: Duration = Duration::from_millis(100);
const PROGRESS_EVERY: Duration = Duration::from_secs(1);

pub fn rules() -> &'static Running {
    builtin::one()
}

/// Ends a run from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Where a command's input and output go. Its output is captured in every case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Io {
    /// Stdin is closed.
    #[default]
    Captured,
    /// Stdin is closed, and both streams are copied to our stdout as they come, without escapes.
    Streamed,
    /// The command gets a terminal, relayed to ours, and has no time limit.
    Terminal {
        /// The screen found that the line needs a terminal, so stderr goes there too, mixed with stdout.
        interactive: bool,
        /// Give stdout a pipe unless the line is interactive, so that it holds what a checkpoint
        /// expects: no columns, colours or pager.
        exact_output: bool,
    },
}

/// Told about once a second while a command runs.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub elapsed: Duration,
    /// Bytes of output so far.
    pub bytes: u64,
}

#[derive(Clone)]
pub struct Options<'a> {
    /// The whole environment.
    pub env: Env,
    pub confinement: Confinement,
    pub timeout: Duration,
    pub cancel: Cancel,
    pub io: Io,
    pub on_progress: Option<&'a dyn Fn(Progress)>,
}

impl Options<'_> {
    /// Unconfined and captured, with the default time limit.
    pub fn new(env: Env) -> Self {
        Self {
            env,
            confinement: Confinement::None,
            timeout: DEFAULT_TIMEOUT,
            cancel: Cancel::default(),
            io: Io::Captured,
            on_progress: None,
        }
    }
}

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

/// Why we ended a command.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    TimedOut,
    Cancelled,
}

/// What a system's own code reports of a run.
struct Ended {
    exit_code: Option<i32>,
    signal: Option<String>,
    stop: Option<Stop>,
    elapsed: Duration,
    /// The directory and variables, as the shell wrote them on its way out.
    state: Vec<u8>,
}

/// Keeps the time of one run.
struct Watch<'a> {
    options: &'a Options<'a>,
    started: Instant,
    next_progress: Duration,
}

impl<'a> Watch<'a> {
    fn start(options: &'a Options<'a>) -> Self {
        Self { options, started: Instant::now(), next_progress: PROGRESS_EVERY }
    }

    /// Reports progress when it is due, and says whether the command must end.
    fn look(&mut self, capture: &Capture) -> Option<Stop> {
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

/// Runs the line to its end. A command that fails is an `Outcome`; a fault means that nothing ran.
pub fn execute(line: &Cleared, options: &Options) -> Result<Outcome> {
    if options.cancel.is_cancelled() {
        let (cwd, env) = (line.cwd().to_owned(), options.env.clone());
        return Ok(Outcome { cancelled: true, cwd, env, ..Outcome::default() });
    }
    let launch = Launch::new(line, options)?;
    let mut capture = Capture::default();
    let ended = system::run(&launch, options, &mut capture).map_err(|error| launch.failed(&error))?;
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
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([libc::SIGINT, libc::SIGHUP, libc::SIGTERM])
    {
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

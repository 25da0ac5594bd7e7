//! Runs a line that the screen cleared, and always comes back.

pub mod capture;
mod confine;
mod lasting;
mod launch;
pub mod listing;
mod locale;
pub mod options;
mod outcome;
mod path;
mod platform;
pub mod report;
mod request;
#[cfg(unix)]
mod unix;
pub mod variables;
mod watch;
#[cfg(windows)]
mod windows;

pub use capture::{Excerpt, excerpt};
pub use confine::{Confinement, can_confine};
pub use lasting::Lasting;
pub use options::{Cancel, DEFAULT_TIMEOUT, Env, Io, Options, Progress, rules};
pub use outcome::Outcome;
pub use path::find_program;
pub use platform::Platform;
pub use system::{Background, end_all, is_running};
#[cfg(unix)]
use unix as system;
pub use variables::startup_env;
#[cfg(windows)]
use windows as system;

use crate::fault::Result;
use crate::screen::Cleared;
use capture::Capture;
use launch::Launch;

/// Runs one of miyagi's own lines to its end, in a shell of its own whose state is not kept.
/// A command that fails is an `Outcome`; a fault means that nothing ran.
pub fn execute(line: &Cleared, options: &Options) -> Result<Outcome> {
    let (launch, mut capture) = (Launch::new(line, options)?, Capture::default());
    let ended = system::run(&launch, false, options, &mut capture).map_err(|error| launch.failed(&error))?;
    Ok(Outcome::of(&launch, &ended, capture))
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

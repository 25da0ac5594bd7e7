//! Running on Unix: each line gets a session of its own, watched by one `poll` loop.

mod background;
pub mod login;
pub mod pipes;
mod session;
mod shell;
mod start;
pub mod supervise;
mod terminal;

use std::io::{self};

pub use background::Background;
use pipes::{Pipes, Role};
pub use session::is_running;

use crate::run::Options;
use crate::run::capture::Capture;
use crate::run::launch::Launch;
use crate::run::watch::Ended;
use supervise::watch;

/// Ends every command that is running or was left in the background, and starts no more.
pub fn end_all() {
    session::end_all();
    terminal::restore();
}

pub(super) fn run(launch: &Launch, options: &Options, capture: &mut Capture) -> io::Result<Ended> {
    let mut pipes = Pipes::default();
    let (state, reporter) = io::pipe()?;
    pipes.add(Role::State, state);
    watch(shell::reporting(launch, options.io, reporter.into())?, pipes, options, capture)
}

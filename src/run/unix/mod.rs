//! Running on Unix: each shell gets a session of its own, watched by one `poll` loop.

mod background;
mod live;
pub mod login;
pub mod pipes;
mod session;
mod shell;
mod start;
pub mod supervise;
mod terminal;
mod typist;

use std::io::{self};

pub use background::Background;
pub use live::Live;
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

/// Runs a line in a shell that ends with it, and that first `reports` its directory and environment if asked.
pub(super) fn run(
    launch: &Launch,
    reports: bool,
    options: &Options,
    capture: &mut Capture,
) -> io::Result<Ended> {
    let mut pipes = Pipes::default();
    if !reports {
        return watch(shell::plain(launch)?, pipes, options, capture);
    }
    let (state, reporter) = io::pipe()?;
    pipes.add(Role::State, state);
    watch(shell::reporting(launch, &reporter)?, pipes, options, capture)
}

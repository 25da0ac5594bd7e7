//! Starts a session, and sees it to its end.

use super::pipes;
use crate::run::Options;
use crate::run::capture::Capture;
use crate::run::unix::pipes::Pipes;
use crate::run::unix::session::{GRACE, Session};
use crate::run::unix::start::Start;
use crate::run::watch::{Ended, LINGER, TICK, Watch};
use nix::sys::signal::Signal;
use std::io;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::time::Instant;

pub fn watch(
    mut start: Start,
    mut pipes: Pipes,
    options: &Options,
    capture: &mut Capture,
) -> io::Result<Ended> {
    pipes.connect(&mut start, options.io)?;
    let mut watch = Watch::start(options);
    let (session, mut exit) = Session::start(start, &options.confinement)?;
    let mut stopped = None;
    while !pipes.pump(Some(&exit), TICK, capture) {
        match stopped {
            None => {
                stopped = watch.look(capture).map(|stop| (stop, Instant::now()));
                if stopped.is_some() {
                    session.signal(Signal::SIGTERM);
                }
            }
            // A process that belongs to another user, or is stuck in the kernel, may never go.
            Some((_, since)) if since.elapsed() > GRACE * 10 => break,
            Some((_, since)) if since.elapsed() > GRACE => session.signal(Signal::SIGKILL),
            Some(_) => {}
        }
    }
    let elapsed = watch.started.elapsed();
    if stopped.is_some() {
        session.signal(Signal::SIGKILL);
    }
    let mut raw = [0; 4];
    let has_exited = pipes::is_ready(&exit) && exit.read_exact(&mut raw).is_ok();
    let status = has_exited.then(|| std::process::ExitStatus::from_raw(i32::from_ne_bytes(raw)));
    pipes.drain(LINGER, capture);
    session.leave(pipes.is_held());
    Ok(Ended {
        exit_code: status.and_then(|status| status.code()),
        signal: status.and_then(|status| status.signal()).map(signal_name),
        stop: stopped.map(|(stop, _)| stop),
        elapsed,
        state: pipes.finish(),
    })
}

pub fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or_else(|| signal.to_string(), str::to_owned)
}

//! Starts a session, and sees a line in it to its end.

use std::io::{self, PipeReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;

use crate::run::capture::Capture;
use crate::run::unix::pipes::{self, Pipes};
use crate::run::unix::session::{GRACE, Session};
use crate::run::unix::start::Start;
use crate::run::watch::{Ended, LINGER, TICK, Watch};
use crate::run::{Confinement, Options};

pub struct Supervised {
    pub session: Session,
    exit: PipeReader,
    status: Option<ExitStatus>,
}

impl Supervised {
    pub fn start(start: Start, confinement: &Confinement) -> io::Result<Self> {
        let (session, exit) = Session::start(start, confinement)?;
        Ok(Self { session, exit, status: None })
    }

    /// How the shell ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        let mut raw = [0; 4];
        if self.status.is_none() && pipes::is_ready(&self.exit) && self.exit.read_exact(&mut raw).is_ok() {
            self.status = Some(ExitStatus::from_raw(i32::from_ne_bytes(raw)));
        }
        self.status
    }

    /// Waits until the shell ends or its report `is_done`. When the line must be ended, `stop` is called
    /// at once and after each period of grace, with the time since.
    pub fn wait(
        &mut self,
        pipes: &mut Pipes,
        options: &Options,
        capture: &mut Capture,
        is_done: impl Fn(&[u8]) -> bool,
        stop: impl Fn(Duration),
    ) -> Ended {
        let (mut watch, mut stopped, mut stops, mut woken) = (Watch::start(options), None, 0, Instant::now());
        while !is_done(pipes.state()) && !pipes.pump(Some(&self.exit), TICK, capture) {
            pipes.herald(|| options.before_full_screen?(&self.session.programs()));
            stopped = stopped.or_else(|| watch.look(capture).map(|stop| (stop, Instant::now())));
            match stopped.map(|(_, since)| since.elapsed()) {
                // A process that belongs to another user, or is stuck in the kernel, may never go.
                Some(since) if since > GRACE * 10 => break,
                Some(since) if since >= GRACE * stops => {
                    stop(since);
                    stops += 1;
                }
                None if woken.elapsed() > GRACE => {
                    self.session.wake_leader();
                    woken = Instant::now();
                }
                _ => {}
            }
        }
        let (elapsed, status) = (watch.started.elapsed(), self.status());
        if status.is_some() {
            pipes.drain(Duration::ZERO, capture);
        }
        Ended {
            exit_code: status.and_then(|status| status.code()),
            signal: status.and_then(|status| status.signal()).map(signal_name),
            stop: stopped.map(|(stop, _)| stop),
            elapsed,
            state: pipes.take_state(),
            typed_ahead: String::new(),
        }
    }
}

/// Runs a shell that ends with its line.
pub fn watch(
    mut start: Start,
    mut pipes: Pipes,
    options: &Options,
    capture: &mut Capture,
) -> io::Result<Ended> {
    pipes.connect(&mut start, options.io, false)?;
    pipes.attach(options)?;
    let mut process = Supervised::start(start, &options.confinement)?;
    let session = process.session;
    let stop = |since| session.signal(if since > GRACE { Signal::SIGKILL } else { Signal::SIGTERM });
    let mut ended = process.wait(&mut pipes, options, capture, |_| false, stop);
    if ended.stop.is_some() {
        session.signal(Signal::SIGKILL);
    }
    pipes.drain(LINGER, capture);
    ended.typed_ahead = pipes.detach();
    session.leave(pipes.is_held());
    pipes.finish();
    Ok(ended)
}

pub fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or_else(|| signal.to_string(), str::to_owned)
}

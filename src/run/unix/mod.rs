//! Running on Unix: each line gets a session of its own, watched by one `poll` loop.

mod background;
#[cfg(target_os = "linux")]
mod posix_spawn;
mod session;
mod shell;
mod start;
mod terminal;
mod wires;

use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::{Duration, Instant};

pub use background::Background;
use session::Session;
pub use session::is_running;
use start::Start;
use wires::{Role, Wires};

use crate::run::capture::Capture;
use crate::run::launch::Launch;
use crate::run::{Ended, Env, LINGER, Options, TICK, Watch};

/// How long a command has to tidy up between SIGTERM and SIGKILL.
const GRACE: Duration = Duration::from_millis(300);
const LOGIN_LIMIT: Duration = Duration::from_secs(5);

/// Ends every command that is running or was left in the background, and starts no more.
pub fn end_all() {
    session::end_all();
    terminal::restore();
}

pub(super) fn run(launch: &Launch, options: &Options, capture: &mut Capture) -> io::Result<Ended> {
    let mut wires = Wires::default();
    let (state, reporter) = io::pipe()?;
    wires.add(Role::State, state);
    watch(shell::reporting(launch, options.io, reporter.into())?, wires, options, capture)
}

fn watch(mut start: Start, mut wires: Wires, options: &Options, capture: &mut Capture) -> io::Result<Ended> {
    wires.connect(&mut start, options.io)?;
    let mut watch = Watch::start(options);
    let (session, mut exit) = Session::start(start, &options.confinement)?;
    let mut stopped = None;
    while !wires.pump(Some(&exit), TICK, capture) {
        match stopped {
            None => {
                stopped = watch.look(capture).map(|stop| (stop, Instant::now()));
                if stopped.is_some() {
                    session.signal(libc::SIGTERM);
                }
            }
            // A process that belongs to another user, or is stuck in the kernel, may never go.
            Some((_, since)) if since.elapsed() > GRACE * 10 => break,
            Some((_, since)) if since.elapsed() > GRACE => session.signal(libc::SIGKILL),
            Some(_) => {}
        }
    }
    let elapsed = watch.started.elapsed();
    if stopped.is_some() {
        session.signal(libc::SIGKILL);
    }
    let mut raw = [0; 4];
    let has_exited = wires::is_ready(&exit) && exit.read_exact(&mut raw).is_ok();
    let status = has_exited.then(|| std::process::ExitStatus::from_raw(i32::from_ne_bytes(raw)));
    wires.drain(LINGER, capture);
    session.leave(wires.is_held());
    Ok(Ended {
        exit_code: status.and_then(|status| status.code()),
        signal: status.and_then(|status| status.signal()).map(signal_name),
        stop: stopped.map(|(stop, _)| stop),
        elapsed,
        state: wires.finish(),
    })
}

fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or_else(|| signal.to_string(), str::to_owned)
}

/// The PATH that the user's shell sets up. Many people set it in a file that only an interactive shell reads.
pub(super) fn login_path() -> Option<String> {
    let shell = std::env::var_os("SHELL").filter(|shell| !shell.is_empty());
    let mut command = Command::new(shell.unwrap_or_else(|| "/bin/sh".into()));
    command.args(["-i", "-l", "-c", "echo; /usr/bin/env"]).env_clear().envs(std::env::vars_os());
    let options = Options { timeout: LOGIN_LIMIT, ..Options::new(Env::new()) };
    let mut capture = Capture::default();
    watch(Start::new(command).ok()?, Wires::default(), &options, &mut capture).ok()?;
    capture.into_text().0.lines().rev().find_map(|line| line.strip_prefix("PATH=")).map(str::to_owned)
}

/// Turns a C function's -1 into its error.
fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result == -1 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

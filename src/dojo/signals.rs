//! Every way out ends the commands and the speech, and gives the terminal back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::run::Cancel;
use crate::{terminal, tutor};

/// What an interrupt stops. While there is none, it ends the process.
static INTERRUPTIBLE: Mutex<Option<Cancel>> = Mutex::new(None);
static ENDING: AtomicBool = AtomicBool::new(false);

fn interruptible() -> MutexGuard<'static, Option<Cancel>> {
    INTERRUPTIBLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, an interrupt cancels only what is given the returned token.
pub fn catch_interrupt() -> Cancel {
    interruptible().insert(Cancel::default()).clone()
}

/// Never returns once a signal is ending the process, so that no prompt takes the terminal again.
pub fn hold_if_ending() {
    while ENDING.load(Ordering::SeqCst) {
        thread::park();
    }
}

/// Winds down when it is dropped.
pub struct Watch;

impl Drop for Watch {
    fn drop(&mut self) {
        hold_if_ending();
        wind_down();
    }
}

fn wind_down() {
    tutor::wind_down();
    terminal::restore();
}

/// Whether the process must now end, in which case it has been wound down.
fn must_end(is_interrupt: bool) -> bool {
    if let Some(cancel) = interruptible().as_ref().filter(|_| is_interrupt) {
        cancel.cancel();
        return false;
    }
    ENDING.store(true, Ordering::SeqCst);
    wind_down();
    true
}

#[cfg(unix)]
pub fn watch() -> Watch {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGHUP, SIGTERM, SIGQUIT]) {
        thread::spawn(move || {
            if let Some(signal) = signals.forever().find(|signal| must_end(*signal == SIGINT)) {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
    Watch
}

#[cfg(windows)]
pub fn watch() -> Watch {
    const INTERRUPTED: i32 = 130;
    if let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build() {
        thread::spawn(move || {
            while runtime.block_on(tokio::signal::ctrl_c()).is_ok() {
                if must_end(true) {
                    std::process::exit(INTERRUPTED);
                }
            }
        });
    }
    Watch
}

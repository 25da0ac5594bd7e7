//! Starting, finding and stopping the one dashboard of a home.
//!
//! The serving process holds `dashboard.lock` and writes its port and token to `dashboard.json`. A file left
//! by a killed process is ignored, and no process is ever signalled.

mod launch;
mod server;

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

pub use launch::{open_browser, start_detached};
use server::Server;

use crate::dashboard::running::{PATIENCE, Running, STATE};
use crate::fault::{Fault, Result, fault};
use crate::sys::files;

pub const DEFAULT_PORT: u16 = 7860;
const LOCK: &str = "dashboard.lock";

pub enum Start {
    Reused(Running),
    New(Box<Server>),
}

fn recorded(home: &Path) -> Option<Running> {
    serde_json::from_str(&crate::sys::text::read(&home.join(STATE), 4096).ok()?).ok()
}

fn is_held(home: &Path) -> bool {
    File::open(home.join(LOCK))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn find(home: &Path) -> Option<Running> {
    recorded(home).filter(|running| is_held(home) && running.accepts("GET /alive"))
}

/// Retries until `attempt` gives a value, for as long as another dashboard may take to start or stop.
fn patiently<T>(home: &Path, mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt()? {
            Some(answer) => return Ok(answer),
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(15)),
            None => return Err(fault!("dashboard.stuck", pid = recorded(home).map(|running| running.pid))),
        }
    }
}

/// The dashboard that is running, on whichever port, or else a new one that is ready to serve.
pub fn start(home: &Path, port: u16) -> Result<Start> {
    files::private_dir(home)?;
    let path = home.join(LOCK);
    patiently(home, || {
        let lock = files::private_options()
            .write(true)
            .open(&path)
            .map_err(|error| Fault::writing(&path, &error))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Start::New(Box::new(Server::bind(home, port, lock)?)))),
            Err(TryLockError::WouldBlock) => Ok(find(home).map(Start::Reused)),
            Err(TryLockError::Error(error)) => Err(Fault::writing(&path, &error)),
        }
    })
}

/// Asks the dashboard to end, and waits until it has. False if none was running.
pub fn stop(home: &Path) -> Result<bool> {
    let mut asked = false;
    patiently(home, || {
        if !is_held(home) {
            return Ok(Some(asked));
        }
        asked = asked || recorded(home).is_some_and(|running| running.accepts("POST /stop"));
        Ok(None)
    })
}

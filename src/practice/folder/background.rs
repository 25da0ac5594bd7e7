//! A step's background command. It belongs to the process that started it, and ends with that process.

use std::collections::BTreeMap;
use std::fs::File;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::bundle::schema::track::Step;
use crate::fault::{Fault, Result};
use crate::practice::folder::marker::{Marker, Places};
use crate::practice::tree;
use crate::run::{self, Background};

const LISTEN_LIMIT: Duration = Duration::from_secs(20);
/// How long a command that does not listen has to show that it has begun, as by writing its pid.
const BEGIN_LIMIT: Duration = Duration::from_millis(700);
/// How long to wait for a process to exit, since `kill` returns before it has.
const DYING_LIMIT: Duration = Duration::from_millis(600);
const LOOK_EVERY: Duration = Duration::from_millis(10);

/// Our background commands by practice folder. Each holds a lock that tells other processes we are alive.
static OWNED: Mutex<BTreeMap<PathBuf, (Background, File)>> = Mutex::new(BTreeMap::new());

fn owned() -> MutexGuard<'static, BTreeMap<PathBuf, (Background, File)>> {
    OWNED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_ours(root: &Path) -> bool {
    owned().contains_key(root)
}

/// Ends our background commands in and beneath a folder.
pub fn stop(folder: &Path) {
    stop_where(|root, _| root.starts_with(folder));
}

fn stop_where(is_over: impl Fn(&Path, &Background) -> bool) {
    let over: Vec<_> = owned().extract_if(.., |root, (background, _)| is_over(root, background)).collect();
    drop(over);
}

/// A loopback port that nothing listens on: `wanted` if it can be had, and any if that is 0.
pub fn free_port(wanted: u16) -> Option<u16> {
    let listener =
        [wanted, 0].into_iter().find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok())?;
    Some(listener.local_addr().ok()?.port())
}

fn wait_until(limit: Duration, holds: impl Fn() -> bool) -> bool {
    let since = Instant::now();
    while !holds() {
        if since.elapsed() > limit {
            return false;
        }
        thread::sleep(LOOK_EVERY);
    }
    true
}

pub fn has_stopped(id: u32) -> bool {
    wait_until(DYING_LIMIT, || !run::is_running(id))
}

/// Starts the step's background command, unless the process that started it is still alive. So a command that
/// the learner killed stays dead, and one that died with its owner restarts. True if it started one.
pub fn ensure_running(
    places: &Places,
    step: &Step,
    marker: &mut Marker,
    start: impl FnOnce(&str, &Marker) -> Result<Background>,
    failed: Fault,
) -> Result<bool> {
    let (root, claim) = (&places.root, places.state.join("background"));
    stop_where(|other, background| {
        other.parent() == root.parent() && Some(background.id()) != marker.background
    });
    let Some(command) = step.background.as_ref().filter(|_| marker.prepared && !marker.done) else {
        return Ok(false);
    };
    if marker.background.is_some() && File::open(&claim).is_ok_and(|file| file.try_lock().is_err()) {
        return Ok(false);
    }
    let claimed =
        tree::remove(&claim).and_then(|()| File::create(&claim)).and_then(|file| file.lock().map(|()| file));
    let claimed = claimed.map_err(|error| Fault::writing(&claim, &error))?;
    marker.port = free_port(marker.port.unwrap_or(0));
    let before = tree::list(root);
    let background = start(command, marker)?;
    let has_ended = || !run::is_running(background.id());
    let listens = || marker.port.is_some_and(|port| TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok());
    if step.listens {
        wait_until(LISTEN_LIMIT, || listens() || has_ended());
    } else if wait_until(BEGIN_LIMIT, || tree::list(root) != before) {
        thread::sleep(LOOK_EVERY * 3);
    }
    // A failed start must be an error, or it would look as if the learner had stopped the command.
    if has_ended() || (step.listens && !listens()) {
        return Err(failed);
    }
    marker.background = Some(background.id());
    owned().insert(root.clone(), (background, claimed));
    Ok(true)
}

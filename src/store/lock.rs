//! The home's lock.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::fault::{Fault, Result, fault};
use crate::sys::files::{private_dir, private_options, survive_size_limits};

const LOCK_WAIT: Duration = Duration::from_secs(30);

/// Keeps other processes from the learner's files until it is dropped, or its holder dies.
pub struct Lock(File);

impl Lock {
    pub const FILE: &str = ".lock";

    /// Creates the home if need be.
    pub fn take(home: &Path) -> Result<Self> {
        survive_size_limits();
        let path = home.join(Self::FILE);
        let file = OpenOptions::new().write(true).open(&path);
        let file = match file.or_else(|_| File::open(&path)) {
            Ok(file) => file,
            Err(_) => {
                private_dir(home)?;
                private_options().write(true).open(&path).map_err(|error| Fault::writing(home, &error))?
            }
        };
        let (start, mut pause) = (Instant::now(), Duration::from_micros(100));
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::Error(error)) => return Err(Fault::writing(&path, &error)),
                Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_WAIT => {
                    return Err(fault!("store.busy", home = home, seconds = LOCK_WAIT.as_secs()));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(pause),
            }
            pause = (pause * 2).min(Duration::from_millis(2));
        }
    }
}

impl Drop for Lock {
    /// Closing is not enough: a child forked by another thread may share the descriptor.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

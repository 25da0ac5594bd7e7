//! The machine: its clock, paths, files, text and git. Nothing here knows what miyagi teaches.

pub mod clock;
pub mod escapes;
pub mod files;
pub mod git;
pub mod paths;
pub mod process;
pub mod stdin;
pub mod text;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex, ignoring poisoning, so that a panic in one request does not stop the others.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

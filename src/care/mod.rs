//! Installation and care: wiring clients, checking the installation, and backups.

pub mod backup;
pub mod doctor;
pub mod setup;

use std::path::Path;

/// The data directory when MIYAGI_HOME is not set.
pub const USUAL_HOME: &str = "~/.miyagi";

/// A path for a view or a message, which can hold only Unicode.
fn shown(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().into_owned()
}

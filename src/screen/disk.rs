//! What the screen asks about files. Its caller answers, so that the screen itself reads nothing.

use super::Stake;

pub trait Disk {
    /// The start of the regular file at an absolute path: all of it, or more than the parser accepts.
    fn read(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }

    /// The paths that a glob matches.
    fn expand(&self, _glob: &str) -> Vec<String> {
        Vec::new()
    }

    /// Whether a file with content is one of `others`, through a link or a glob.
    fn is_among(&self, _path: &str, _others: &[String]) -> bool {
        false
    }

    /// Whether there is anything to lose.
    fn holds(&self, _stake: &Stake) -> bool {
        false
    }
}

/// A disk with nothing on it, for judging a line by its text alone.
pub struct NoDisk;

impl Disk for NoDisk {}

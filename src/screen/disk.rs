//! What the screen asks about files. Its caller answers, so that the screen itself reads nothing.

use super::Stake;

pub trait Disk {
    /// Reads the regular file at an absolute path. A long one may be cut, but only past the parser's limit.
    fn read(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }

    /// The paths that a glob matches.
    fn expand(&self, _glob: &str) -> Vec<String> {
        Vec::new()
    }

    /// Whether `path` is a non-empty file that one of `others` also names, through a link or a glob.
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

//! The files that a line reads and writes.

use crate::screen::writes::{Target, Write};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Traffic {
    pub writes: BTreeSet<Write>,
    /// What the pipelines that are being followed read, and what the innermost of them opens empty.
    pub(super) reads: Vec<String>,
    pub(super) emptied: Vec<String>,
    /// The files that the line has listed. A name that is not known is taken to be one of these.
    pub listed: Vec<Target>,
    /// The line has done arithmetic, whose result stands as `2`.
    pub(super) has_counted: bool,
}

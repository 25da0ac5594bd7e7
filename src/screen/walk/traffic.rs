//! The files that a line reads and writes.

use crate::screen::writes::{Target, Write};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Traffic {
    pub writes: BTreeSet<Write>,
    /// The files that the enclosing pipelines read, and those that the innermost one truncates.
    pub(super) reads: Vec<String>,
    pub(super) emptied: Vec<String>,
    /// The files that the line has listed. A name that is not known is taken to be one of these.
    pub listed: Vec<Target>,
    /// The line has done arithmetic. The walk uses `2` as the placeholder for any result.
    pub(super) has_counted: bool,
}

//! Real work, outside the tutor: the shells' hooks, what they note, and what a line shows of its author.
//!
//! A line is only ever text here. It is masked before it is stored, and no output is stored at all.

pub mod history;
pub mod pane;
pub mod record;
pub mod shells;
pub mod signs;

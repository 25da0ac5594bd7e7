//! Fetches, installs, updates, lists and removes packs.

mod archive;
mod asking;
mod candidate;
mod changes;
mod clashes;
mod git;
mod installed;
pub mod joining;
mod lineage;
mod own_track;
mod shelf;
mod source;

pub use candidate::Candidate;
pub use installed::{Installed, list, named, remove};
pub use own_track::OwnTrack;
pub use source::fetch;

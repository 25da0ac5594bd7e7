//! Tracks: finding them, laying out their practice, judging their checkpoints, and proving them.

pub mod authoring;
mod catalog;
pub mod checkpoint;
pub mod consent;
mod line;
mod loaded;
mod needs;
mod practice;
mod reach;
pub mod roadmap;
pub mod tree;
pub mod walk;

pub use catalog::{Catalog, Resolved};
pub use loaded::{LoadedTrack, Source};
pub use needs::Missing;
pub use practice::Practice;

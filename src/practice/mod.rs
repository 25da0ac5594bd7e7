//! Tracks: finding them, laying out their practice, judging their checkpoints, and proving them.

pub mod catalog;
pub mod checkpoint;
pub mod consent;
pub mod drill;
pub mod folder;
mod generate;
mod loaded;
pub mod moves;
mod needs;
pub mod personal;
pub mod proof;
pub mod reach;
pub mod rehearsal;
pub mod repository;
pub mod roadmap;
pub mod solution;
pub mod tree;

pub use catalog::{Catalog, Resolved};
pub use folder::Practice;
pub use loaded::{LoadedTrack, Source};
pub use needs::Missing;

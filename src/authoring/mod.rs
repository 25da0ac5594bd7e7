//! What authors do: start a pack, check it, look at it and install it.

pub mod check;
mod examples;
mod lint;
pub mod listing;
pub mod originals;
pub mod packs;
pub mod preview;
pub mod scaffold;
pub mod schemas;

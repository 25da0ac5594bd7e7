//! What authors do: start a pack, check it, look at it and install it.

pub mod check;
pub mod listing;
pub mod packs;
pub mod scaffold;
pub mod schemas;

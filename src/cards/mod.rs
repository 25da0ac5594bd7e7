//! Draws cards: from the built-in templates, or as a pack restyles them.

pub mod filters;
mod plain;
mod restyled;

pub use plain::{environment, render, render_text, render_with};
pub use restyled::{render_as, try_as};

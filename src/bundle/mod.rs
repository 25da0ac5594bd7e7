//! Content as data: its schema, its one validator, and loading.
//!
//! `build.rs` includes `compile` and the modules that it needs, so those refer to each other
//! through `crate::bundle::<module>` and to nothing else in the crate.

pub mod builtin;
pub mod compile;
pub mod document;
pub mod installed;
mod library;
pub mod needs;
pub mod report;
pub mod schema;
pub mod style;
pub mod templates;
pub mod tools;
pub mod yaml;

pub use library::{Library, Loaded, Origin};

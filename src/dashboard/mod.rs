//! The dashboard: pages on this machine's loopback address, over the tutor's and the coach's use cases.

mod app;
pub mod draw;
mod guard;
pub mod lifecycle;
mod pages;
mod reply;
mod request;
mod routes;
pub mod running;

pub use lifecycle::{DEFAULT_PORT, Start, open_browser, start, start_detached, stop};
pub use running::Running;

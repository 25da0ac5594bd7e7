//! The dashboard: pages on this machine's loopback address, over the tutor's and the coach's use cases.

mod app;
pub mod draw;
mod guard;
mod life;
mod pages;
mod reply;
mod request;
mod routes;

pub use life::{DEFAULT_PORT, Running, Start, open_browser, start, start_detached, stop};

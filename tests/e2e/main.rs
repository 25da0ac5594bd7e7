//! End-to-end tests of the real binary. They are one crate, so that it links once.

#![cfg(unix)]

mod authoring;
mod care;
mod coach;
mod dashboard;
mod dojo;
mod durability;
mod hints;
mod reference;
mod runner;
mod screen;
mod structure;
mod support;
mod teaching;
mod tutor;

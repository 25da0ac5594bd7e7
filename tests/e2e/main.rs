//! End-to-end tests of the real binary. They are one crate, so that it links once.

#![cfg(unix)]

mod authoring;
mod class;
mod coach;
mod dashboard;
mod dojo;
mod durability;
mod hints;
#[path = "../kit.rs"]
mod kit;
mod layers;
mod maintenance;
mod reference;
mod released;
mod runner;
mod screen;
mod structure;
mod support;
mod teaching;
mod tutor;
mod work;

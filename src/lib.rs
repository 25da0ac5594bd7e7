//! miyagi, a tutor for the command line. The supported interfaces are the program's commands, its
//! MCP server and its content formats; this library exposes only the entry point.

#![deny(unsafe_code)]
// Without the entry point, a fuzzing build links no code that starts a program.
#![cfg_attr(fuzzing, allow(dead_code, unused_imports))]

mod authoring;
mod backup;
mod bundle;
mod cards;
mod class;
mod cli;
mod coach;
mod dashboard;
mod disk;
mod doctor;
mod dojo;
mod fault;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
#[cfg(test)]
#[allow(unsafe_code, reason = "a destructor registers itself")]
#[path = "../tests/kit.rs"]
mod kit;
mod learner;
mod mcp;
mod practice;
mod run;
mod screen;
mod setup;
mod shell;
mod store;
mod sys;
mod teach;
mod terminal;
mod tutor;
mod voice;
mod work;

#[cfg(not(fuzzing))]
pub use cli::main;

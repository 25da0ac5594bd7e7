//! miyagi, a tutor for the command line. The supported interfaces are the program's commands, its
//! MCP server and its content formats; this library exposes only the entry point.

// Without the entry point, a fuzzing build links no code that starts a program.
#![cfg_attr(fuzzing, allow(dead_code, unused_imports))]

mod bundle;
mod cards;
mod care;
mod cli;
mod coach;
mod fault;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod learner;
mod mcp;
mod run;
mod screen;
mod store;
mod tutor;
mod voice;
mod web;

#[cfg(not(fuzzing))]
pub use cli::main;

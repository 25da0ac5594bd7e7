//! Parsers for POSIX shell (with bash's additions), PowerShell and cmd.
//!
//! They recover from errors, so that half-typed input has a tree and a syntax error cannot hide a command.

mod cmd;
mod cursor;
mod posix;
mod powershell;
pub mod quote;
#[cfg(test)]
mod tests;
mod tree;

pub use cmd::parse as parse_cmd;
pub use posix::{OPENERS, unescape};
pub use quote::quoted;
pub use tree::*;

use crate::bundle::schema::common::Shell;

/// The longest line that is read, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;
/// How deeply brackets, blocks and substitutions may nest.
pub const MAX_DEPTH: usize = 64;

pub fn parse(source: &str, shell: Shell) -> Parsed {
    let within = source.get(..source.floor_char_boundary(MAX_BYTES)).unwrap_or_default();
    let mut parsed = match shell {
        Shell::Posix => posix::parse(within),
        Shell::Powershell => powershell::parse(within),
    };
    if within.len() < source.len() {
        let span = Span { start: within.len(), end: source.len() };
        parsed.errors.push(SyntaxError { flaw: Flaw::TooLong, span });
    }
    parsed
}

//! Reads a script's lines, which end in LF, CRLF or CR.

use std::cell::Cell;
use std::io::BufRead;

use super::{Reply, unreadable};
use crate::fault::{Result, fault};
use crate::screen::syntax::MAX_BYTES;

#[derive(Default)]
pub struct Pipe {
    /// To look for the rest of a CRLF at once would wait on a writer that waits on us.
    after_return: Cell<bool>,
}

impl Pipe {
    /// The next line. Of one that is too long to run, only enough is kept for the screen to refuse it.
    pub fn line(&self, input: impl BufRead) -> Result<Reply> {
        let (mut input, mut bytes) = (input.bytes(), Vec::new());
        loop {
            let Some(byte) = input.next().transpose().map_err(unreadable)? else {
                if bytes.is_empty() {
                    return Ok(Reply::Ended);
                }
                break;
            };
            match (byte, self.after_return.replace(byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => break,
                _ => bytes.extend((bytes.len() < 2 * MAX_BYTES).then_some(byte)),
            }
        }
        if matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=127, 0, ..] | [0, 1..=127, ..]) {
            return Err(fault!("terminal.utf16"));
        }
        Ok(Reply::Line(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').to_owned()))
    }
}

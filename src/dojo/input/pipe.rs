//! Reads a script's lines, which end in LF, CRLF or CR.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, Read};

use crate::dojo::input::{Reply, unreadable};
use crate::fault::Result;
use crate::shell::MAX_BYTES;

pub struct Pipe {
    input: RefCell<Box<dyn BufRead>>,
    /// To look for the rest of a CRLF at once would wait on a writer that waits on us.
    after_return: Cell<bool>,
}

impl Pipe {
    pub fn new(input: impl BufRead + 'static) -> Self {
        Self { input: RefCell::new(Box::new(input)), after_return: Cell::new(false) }
    }

    /// The next line. Of one that is too long to run, only enough is kept for the screen to refuse it.
    pub fn line(&self) -> Result<Reply> {
        let mut source = self.input.borrow_mut();
        let (mut input, mut bytes) = (source.as_mut().bytes(), Vec::new());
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
        Ok(Reply::Line(String::from_utf8_lossy(&bytes).into_owned()))
    }
}

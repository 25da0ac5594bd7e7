//! Reads one line within limits, and can still tell whose request it was when it breaks them.

use std::io::{BufRead, ErrorKind};

use serde_json::Value;

pub const MAX_LINE: usize = 4 << 20;
pub const MAX_DEPTH: usize = 64;
const MAX_ENVELOPE: usize = 2048;

#[derive(Default)]
pub struct Message {
    bytes: Vec<u8>,
    over_limit: bool,
    /// The outermost object, with every list and object inside it emptied.
    envelope: Vec<u8>,
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Message {
    /// `None` at the end of input.
    pub fn read(input: &mut impl BufRead) -> Option<Self> {
        let mut line = Self::default();
        loop {
            let buffer = match input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) | Err(_) => return (line.over_limit || !line.bytes.is_empty()).then_some(line),
                Ok(buffer) => buffer,
            };
            let end = buffer.iter().position(|byte| *byte == b'\n');
            let taken = end.map_or(buffer.len(), |end| end + 1);
            line.push(&buffer[..taken]);
            input.consume(taken);
            if end.is_some() {
                return Some(line);
            }
        }
    }

    fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let before = self.depth;
            match (self.in_string, byte) {
                (true, _) if self.escaped => self.escaped = false,
                (true, b'\\') => self.escaped = true,
                (_, b'"') => self.in_string = !self.in_string,
                (false, b'{' | b'[') => self.depth += 1,
                (false, b'}' | b']') => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.over_limit |= self.depth > MAX_DEPTH;
            if before.min(self.depth) <= 1 && self.envelope.len() < MAX_ENVELOPE {
                self.envelope.push(byte);
            }
        }
        self.over_limit |= self.bytes.len() + bytes.len() > MAX_LINE;
        if self.over_limit {
            self.bytes = Vec::new();
        } else {
            self.bytes.extend_from_slice(bytes);
        }
    }

    /// The line without a byte order mark or outer space, unless it broke a limit.
    pub fn bytes(&self) -> Option<&[u8]> {
        (!self.over_limit)
            .then(|| self.bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&self.bytes).trim_ascii())
    }

    /// The outermost keys, or null if even they are not JSON.
    pub fn envelope(&self) -> Value {
        serde_json::from_slice(&self.envelope).unwrap_or_default()
    }
}

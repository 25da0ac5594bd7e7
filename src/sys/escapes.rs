//! Takes terminal escape sequences out of output, and leaves every other byte.

/// Drops terminal escape sequences from a stream, wherever its reads happen to end. A newline ends
/// any sequence, so a stray escape byte in binary output hides one line at most.
#[derive(Clone, Copy, Default)]
pub enum Stripper {
    #[default]
    Text,
    Escape,
    /// After `ESC [`, as in a colour.
    Control,
    /// After `ESC ]` and its like, as in a title or a link.
    Quoted,
}

impl Stripper {
    pub fn push(&mut self, bytes: &[u8], plain: &mut Vec<u8>) {
        if matches!(self, Self::Text) && !bytes.contains(&0x1B) {
            return plain.extend_from_slice(bytes);
        }
        for &byte in bytes {
            *self = match (*self, byte) {
                (_, 0x1B) => Self::Escape,
                (Self::Text, _) | (_, b'\n') | (Self::Escape | Self::Control, 0x80..) => {
                    plain.push(byte);
                    Self::Text
                }
                (Self::Escape, b'[') => Self::Control,
                (Self::Escape, b']' | b'P' | b'X' | b'^' | b'_') => Self::Quoted,
                (Self::Escape, 0x20..=0x2F) => Self::Escape,
                (Self::Control, 0x20..=0x3F) => Self::Control,
                (Self::Escape | Self::Control, _) | (Self::Quoted, 0x07) => Self::Text,
                (Self::Quoted, _) => Self::Quoted,
            };
        }
    }
}

pub fn strip(text: &str) -> String {
    let mut plain = Vec::new();
    Stripper::default().push(text.as_bytes(), &mut plain);
    String::from_utf8_lossy(&plain).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_go_wherever_a_read_ends_and_tabs_stay() {
        let raw = b"\x1b[1;31mred\x1b[0m\t\x1b]8;;http://x\x1b\\link\x1b]0;t\x07\x1b(B\x1b]lost\nkept";
        for cut in 0..raw.len() {
            let (mut state, mut plain) = (Stripper::default(), Vec::new());
            state.push(&raw[..cut], &mut plain);
            state.push(&raw[cut..], &mut plain);
            assert_eq!(plain, b"red\tlink\nkept");
        }
    }
}

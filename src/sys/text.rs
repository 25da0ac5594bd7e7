//! Text from outside: read however an editor saved it, and made safe to show.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Reads at most `limit` bytes of a regular file and [`decode`]s them.
pub fn read(path: &Path, limit: u64) -> io::Result<String> {
    // Opening a FIFO would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("it is larger than the limit of {} KiB", limit / 1024);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    decode(&bytes)
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, and makes every line end `\n`.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let cause = "it is neither UTF-8 nor UTF-16 text; save it as UTF-8";
        return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// For a program's output, where a stray byte must not hide the rest. Line ends stay as they are.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Replaces control characters, and those that reorder text, with visible ones. Tabs and newlines stay.
pub fn visible(raw: &str) -> String {
    let show = |c: char| match c {
        '\n' | '\t' => c,
        '\0'..='\x1F' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{FFFD}'),
        '\x7F'..='\u{9F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        _ => c,
    };
    raw.chars().map(show).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_saved_form_reads_as_the_clean_one() {
        let wide = |text: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(unit).collect()
        };
        for bytes in [
            "\u{FEFF}a: é\r\nb\r\n".as_bytes().to_vec(),
            "a: é\rb\r".as_bytes().to_vec(),
            wide("\u{FEFF}a: é\r\nb\n", u16::to_le_bytes),
            wide("\u{FEFF}a: é\nb\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), "a: é\nb\n");
        }
    }

    #[test]
    fn another_encoding_is_refused_by_name() {
        assert!(decode(b"caf\xE9").unwrap_err().to_string().contains("UTF-8"));
    }
}

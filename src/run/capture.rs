//! Keeps the start and end of a command's output, as plain text.

use std::collections::VecDeque;
use std::io::{self, Write};

use crate::sys::escapes::Stripper;
use serde::Serialize;

/// The most that is kept of stdout and stderr together.
const CAP: usize = 4 << 20;
const HEAD: usize = CAP / 4;
/// Stands on a line of its own where text was left out.
const GAP: &str = "\n[…]\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

#[derive(Default)]
struct Kept {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    seen: u64,
}

impl Kept {
    fn len(&self) -> usize {
        self.head.len() + self.tail.len()
    }

    fn is_cut(&self) -> bool {
        self.seen > self.len() as u64
    }

    fn into_text(mut self) -> String {
        let gap = if self.is_cut() { GAP } else { "" };
        let mut bytes = Vec::with_capacity(self.len() + gap.len());
        let mut plain = Stripper::default();
        plain.push(&std::mem::take(&mut self.head), &mut bytes);
        if !gap.is_empty() {
            bytes.extend(gap.bytes());
            plain = Stripper::default();
        }
        plain.push(self.tail.make_contiguous(), &mut bytes);
        String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }
}

#[derive(Default)]
pub struct Capture {
    out: Kept,
    err: Kept,
}

impl Capture {
    /// Takes one read, which is far smaller than the cap.
    pub fn push(&mut self, stream: Stream, bytes: &[u8]) {
        let excess = (self.out.len() + self.err.len() + bytes.len()).saturating_sub(CAP);
        let longer = if self.out.tail.len() >= self.err.tail.len() { &mut self.out } else { &mut self.err };
        longer.tail.drain(..excess.min(longer.tail.len()));
        let kept = if stream == Stream::Out { &mut self.out } else { &mut self.err };
        let (head, tail) = bytes.split_at(bytes.len().min(HEAD - kept.head.len()));
        kept.head.extend(head);
        if !tail.is_empty() && kept.tail.capacity() == 0 {
            kept.tail.reserve_exact(CAP - HEAD);
        }
        kept.tail.extend(tail);
        kept.seen += bytes.len() as u64;
    }

    pub fn seen(&self) -> u64 {
        self.out.seen + self.err.seen
    }

    pub fn is_truncated(&self) -> bool {
        self.out.is_cut() || self.err.is_cut()
    }

    /// Takes the lines that hold `noise` out of stderr.
    #[cfg(unix)]
    pub fn drop_errors_with(&mut self, noise: &str) {
        let is_noise = |line: &[u8]| line.windows(noise.len()).any(|part| part == noise.as_bytes());
        let lines = self.err.head.split_inclusive(|byte| *byte == b'\n');
        let kept: Vec<u8> = lines.filter(|line| !is_noise(line)).flatten().copied().collect();
        self.err.seen -= (self.err.head.len() - kept.len()) as u64;
        self.err.head = kept;
    }

    /// Stdout and stderr.
    pub fn into_text(self) -> (String, String) {
        (self.out.into_text(), self.err.into_text())
    }
}

/// Copies both streams to our stdout as they come, without escapes, and leaves it at the start of a line.
#[derive(Default)]
pub struct Echo {
    out: Stripper,
    err: Stripper,
    mid_line: bool,
}

impl Echo {
    pub fn show(&mut self, stream: Stream, bytes: &[u8]) {
        let mut plain = Vec::new();
        (if stream == Stream::Out { &mut self.out } else { &mut self.err }).push(bytes, &mut plain);
        self.mid_line = plain.last().map_or(self.mid_line, |last| *last != b'\n');
        show(&plain);
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        if self.mid_line {
            show(b"\n");
        }
    }
}

/// Writes to our stdout at once. If nobody is reading, the command still runs to its end.
pub fn show(bytes: &[u8]) {
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(bytes).and_then(|()| stdout.flush());
}

/// A text, or its start and end.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Excerpt {
    pub text: String,
    /// How many characters were left out, where `[…]` stands.
    pub omitted: usize,
}

/// At most `limit` characters of `text`, cut between lines where that costs little.
pub fn excerpt(text: &str, limit: usize) -> Excerpt {
    let total = text.chars().count();
    if total <= limit {
        return Excerpt { text: text.to_owned(), omitted: 0 };
    }
    let half = limit.saturating_sub(GAP.chars().count()) / 2;
    let head: String = text.chars().take(half).collect();
    let tail: String = text.chars().skip(total - half).collect();
    let head =
        head.rsplit_once('\n').filter(|(kept, cut)| cut.len() < kept.len()).map_or(&*head, |cut| cut.0);
    let tail = tail.split_once('\n').filter(|(cut, kept)| cut.len() < kept.len()).map_or(&*tail, |cut| cut.1);
    Excerpt {
        text: format!("{head}{GAP}{tail}"),
        omitted: total - head.chars().count() - tail.chars().count(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_streams_share_the_cap_and_keep_their_ends() {
        let mut capture = Capture::default();
        for stream in [Stream::Out, Stream::Err] {
            capture.push(stream, b"start");
            (0..100).for_each(|_| capture.push(stream, &[b'.'; 65536]));
            capture.push(stream, b"end");
        }
        assert!(capture.is_truncated());
        let (out, err) = capture.into_text();
        assert_eq!(out.len() + err.len(), CAP + 2 * GAP.len());
        for text in [out, err] {
            assert!(text.starts_with("start") && text.ends_with("end") && text.contains(GAP));
        }
    }

    #[test]
    fn an_excerpt_shows_whole_lines_from_both_ends() {
        let text: String = (1..=100).map(|n| format!("é{n}\n")).collect();
        let cut = excerpt(&text, 30);
        assert_eq!(cut.text, "é1\né2\né3\né4\n[…]\né99\né100\n");
        assert_eq!(cut.omitted, 372);
        assert_eq!(excerpt("short", 5).text, "short");
    }
}

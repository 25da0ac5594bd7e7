//! Breaks text into lines by display width.

use crate::terminal::ink::{Glyph, Glyphs, width};

/// What becomes of a word of code that is wider than a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LongCode {
    /// The terminal folds it, so that a path can be copied in one piece.
    Overflow,
    Cut,
}

pub fn wrap(text: &[Glyph], room: usize, long_code: LongCode) -> Vec<Glyphs> {
    text.split(|(c, _)| *c == '\n').flat_map(|part| fill(part, room.max(1), long_code)).collect()
}

fn fill(text: &[Glyph], room: usize, long_code: LongCode) -> Vec<Glyphs> {
    let (mut lines, mut line, mut used) = (Vec::new(), Glyphs::new(), 0_usize);
    for word in words(text, room, long_code) {
        if used > 0 && used.saturating_add(width(trimmed(word))) > room {
            lines.push(trimmed(&line).to_vec());
            (line, used) = (Glyphs::new(), 0);
        }
        line.extend(word);
        used += width(word);
    }
    lines.push(trimmed(&line).to_vec());
    lines
}

/// The pieces that stay together, each with the space after it.
fn words(text: &[Glyph], room: usize, long_code: LongCode) -> Vec<&[Glyph]> {
    let fits = |word: &[Glyph]| width(trimmed(word)) <= room;
    let mut words = Vec::new();
    for phrase in text.split_inclusive(|(c, ink)| *c == ' ' && !ink.whole) {
        if fits(phrase) {
            words.push(phrase);
            continue;
        }
        for word in phrase.split_inclusive(|(c, _)| *c == ' ') {
            if fits(word) || (long_code == LongCode::Overflow && word.iter().any(|(_, ink)| ink.whole)) {
                words.push(word);
            } else {
                // An accent stays with its letter.
                words.extend(word.chunk_by(|_, next| width(&[*next]) == 0));
            }
        }
    }
    words
}

pub fn trimmed(mut text: &[Glyph]) -> &[Glyph] {
    while let [rest @ .., (' ', _)] = text {
        text = rest;
    }
    text
}

//! Styled text. It uses only bold, dim and colours that the terminal's own theme defines.

use std::io::{IsTerminal, stdout};

use unicode_width::UnicodeWidthStr;

/// For a terminal that reports no size.
const USUAL_WIDTH: usize = 80;
/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 100;

/// What the output can show.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// `None` on a pipe, where a paragraph stays on one line.
    pub width: Option<usize>,
    pub colour: bool,
}

pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

impl Style {
    /// Asked for each card, as the window may have been resized.
    pub fn of_stdout() -> Self {
        if !stdout().is_terminal() {
            return Self { width: None, colour: false };
        }
        let columns = crossterm::terminal::size().map_or(0, |(columns, _)| usize::from(columns));
        let wants_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        #[cfg(windows)]
        let wants_colour = wants_colour && crossterm::ansi_support::supports_ansi();
        Self {
            width: Some(if columns == 0 { USUAL_WIDTH } else { columns.min(WIDEST) }),
            colour: wants_colour && !is_dumb(),
        }
    }
}

/// Yellow is left out as it fades on white, and blue as it fades on black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Magenta = 35,
    Cyan = 36,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink {
    pub bold: bool,
    pub dim: bool,
    pub colour: Option<Colour>,
    /// Code, which is not broken across lines if that can be helped.
    pub whole: bool,
}

impl Ink {
    pub const PLAIN: Self = Self { bold: false, dim: false, colour: None, whole: false };
    pub const BOLD: Self = Self { bold: true, ..Self::PLAIN };
    pub const DIM: Self = Self { dim: true, ..Self::PLAIN };

    pub fn code(self) -> Self {
        Self { colour: Some(Colour::Cyan), dim: false, whole: true, ..self }
    }

    /// Ticks, crosses and the blocks of a bar have colours of their own.
    fn of_mark(self, mark: char) -> Self {
        match mark {
            _ if self.whole => self,
            '✓' | '█' | '▓' | '▒' => Self { colour: Some(Colour::Green), ..self },
            '✗' | '▲' => Self { colour: Some(Colour::Red), ..self },
            '★' | '◆' => Self { colour: Some(Colour::Magenta), ..self },
            '░' => Self::DIM,
            _ => self,
        }
    }

    fn sequence(self) -> String {
        let codes = [self.bold.then_some(1), self.dim.then_some(2), self.colour.map(|colour| colour as u8)];
        codes.into_iter().flatten().map(|code| format!(";{code}")).collect()
    }
}

pub type Glyph = (char, Ink);
pub type Glyphs = Vec<Glyph>;

/// All text becomes glyphs here, so no control character reaches the terminal.
pub fn inked(text: &str, ink: Ink) -> Glyphs {
    crate::sys::text::visible(text).chars().map(|c| (c, ink.of_mark(c))).collect()
}

/// In columns.
pub fn width(glyphs: &[Glyph]) -> usize {
    glyphs.iter().map(|(c, _)| c).collect::<String>().width()
}

pub fn paint(line: &[Glyph], colour: bool) -> String {
    let mut painted = String::new();
    for run in line.chunk_by(|a, b| a.1 == b.1) {
        let text: String = run.iter().map(|(c, _)| c).collect();
        match run.first().map(|(_, ink)| ink.sequence()).filter(|codes| colour && !codes.is_empty()) {
            Some(codes) => painted.push_str(&format!("\x1b[0{codes}m{text}\x1b[0m")),
            None => painted.push_str(&text),
        }
    }
    painted
}

//! Lays a table out in columns, without rules.

use crate::terminal::ink::{Glyphs, Ink, width};
use crate::terminal::wrap::{LongCode, trimmed, wrap};

const GUTTER: usize = 2;
/// Caps a column on a pipe, where every row would otherwise be padded to the longest cell.
const WIDEST_COLUMN: usize = 400;

pub fn lay_out(rows: &[Vec<Glyphs>], room: usize) -> Vec<Glyphs> {
    let widths = widths(rows, room);
    let mut lines = Vec::new();
    for row in rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())) {
        let cells: Vec<Vec<Glyphs>> =
            row.iter().zip(&widths).map(|(cell, room)| wrap(cell, *room, LongCode::Cut)).collect();
        for depth in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = Glyphs::new();
            for (cell, room) in cells.iter().zip(&widths) {
                let text = cell.get(depth).map_or(&[][..], Vec::as_slice);
                line.extend(text);
                line.extend(vec![(' ', Ink::PLAIN); room.saturating_sub(width(text)) + GUTTER]);
            }
            lines.push(trimmed(&line).to_vec());
        }
    }
    lines
}

/// Each column is as wide as its widest cell, and the widest columns give way until all fit.
fn widths(rows: &[Vec<Glyphs>], room: usize) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &Glyphs| width(cell)).max();
    let natural: Vec<usize> = (0..columns).map(|column| widest(column).unwrap_or(0)).collect();
    let room = room.saturating_sub(GUTTER * columns.saturating_sub(1));
    let capped = |cap: usize| natural.iter().map(move |width| cap.min(*width));
    let cap = (2..=WIDEST_COLUMN).rev().find(|cap| capped(*cap).sum::<usize>() <= room).unwrap_or(2);
    capped(cap).collect()
}

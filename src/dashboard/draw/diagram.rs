//! Lays a lesson's boxes and arrows out in rows, narrow enough for a phone.
//!
//! Boxes take the even rows. An arrow has a slot of its own in each row that it crosses, the first
//! of which holds its label, so nothing is ever drawn over a word.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::teach::lesson::Diagram;

/// In pixels. A row is wider only if its longest words need it.
const WIDTH: f64 = 340.0;
const LETTER: f64 = 7.0;
const LINE: f64 = 17.0;
const PADDING: f64 = 9.0;
const GAP: f64 = 10.0;
const BETWEEN_ROWS: f64 = 22.0;

#[derive(Debug, Serialize)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub slots: Vec<Slot>,
    /// SVG path data, each ending at its arrow's head.
    pub arrows: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Slot {
    pub is_box: bool,
    pub lines: Vec<String>,
    /// The centre.
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    #[serde(skip)]
    text: String,
    #[serde(skip)]
    row: usize,
}

/// An arrow's slots from the top down, and whether it points up.
struct Chain {
    slots: Vec<usize>,
    rises: bool,
}

pub fn lay_out(diagram: &Diagram) -> Drawing {
    let (mut slots, chains) = slots_of(diagram);
    let mut rows = vec![Vec::new(); slots.iter().map(|slot| slot.row + 1).max().unwrap_or(0)];
    slots.iter().enumerate().for_each(|(at, slot)| rows[slot.row].push(at));
    let width = rows.iter().map(|row| fit(&mut slots, row)).fold(WIDTH, f64::max);
    let mut heights = Vec::new();
    let mut top = 1.0;
    for row in &rows {
        spread(&mut slots, row, &chains, width);
        let height = row.iter().map(|at| slots[*at].height).fold(0.0, f64::max);
        for at in row {
            slots[*at].y = top + height / 2.0;
            if slots[*at].is_box {
                slots[*at].height = height;
            }
        }
        heights.push(height);
        top += height + BETWEEN_ROWS;
    }
    let arrows = (0..chains.len()).map(|at| path(&slots, &chains, at, &heights)).collect();
    slots.retain(|slot| !slot.lines.is_empty());
    Drawing { width, height: top - BETWEEN_ROWS + 1.0, slots, arrows }
}

/// Each arrow as (upper box, lower box, rises). One that would close a loop is turned round.
fn downwards(diagram: &Diagram) -> Vec<(usize, usize, bool)> {
    fn leads(edges: &[(usize, usize, bool)], from: usize, to: usize) -> bool {
        from == to
            || edges
                .iter()
                .any(|&(upper, lower, _)| upper == from && lower != from && leads(edges, lower, to))
    }
    let mut edges = Vec::new();
    for arrow in &diagram.arrows {
        let rises = leads(&edges, arrow.to, arrow.from);
        edges.push(if rises { (arrow.to, arrow.from, true) } else { (arrow.from, arrow.to, false) });
    }
    edges
}

fn slots_of(diagram: &Diagram) -> (Vec<Slot>, Vec<Chain>) {
    let edges = downwards(diagram);
    let between = || edges.iter().filter(|(upper, lower, _)| upper != lower);
    let mut rows = vec![0; diagram.boxes.len()];
    for &(upper, lower, _) in (0..rows.len()).flat_map(|_| between()) {
        rows[lower] = rows[lower].max(rows[upper] + 2);
    }
    // A box that nothing leads to sits just above what it leads to.
    for at in (0..rows.len()).filter(|at| between().all(|edge| edge.1 != *at)) {
        rows[at] = between().filter(|edge| edge.0 == at).map(|edge| rows[edge.1] - 2).min().unwrap_or(0);
    }
    let boxed = |(text, row): (&String, &usize)| Slot {
        is_box: true,
        text: text.clone(),
        row: *row,
        ..Slot::default()
    };
    let mut slots: Vec<Slot> = diagram.boxes.iter().zip(&rows).map(boxed).collect();
    let mut chains = Vec::new();
    for (&(upper, lower, rises), arrow) in edges.iter().zip(&diagram.arrows) {
        let (mut chain, mut label) = (vec![upper], arrow.via.clone());
        for row in rows[upper] + 1..rows[lower].max(rows[upper] + 2) {
            chain.push(slots.len());
            slots.push(Slot { text: label.take().unwrap_or_default(), row, ..Slot::default() });
        }
        chain.push(lower);
        chains.push(Chain { slots: chain, rises });
    }
    (slots, chains)
}

/// Wraps a row's labels at the greatest length that fits, and returns the row's width.
fn fit(slots: &mut [Slot], row: &[usize]) -> f64 {
    let mut total = 0.0;
    for letters in (6..=30).rev() {
        total = 2.0 - GAP;
        for at in row {
            let slot = &mut slots[*at];
            slot.lines = wrap(&slot.text, letters);
            let padding = if slot.is_box { PADDING } else { 2.0 };
            let longest = slot.lines.iter().map(|line| line.width()).max().unwrap_or(1);
            slot.width = longest as f64 * LETTER + 2.0 * padding;
            slot.height = slot.lines.len() as f64 * LINE + 2.0 * padding;
            total += slot.width + GAP;
        }
        if total <= WIDTH {
            break;
        }
    }
    total
}

fn wrap(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= letters => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Centres each slot under those that lead to it, as far as its neighbours and the margins allow.
fn spread(slots: &mut [Slot], row: &[usize], chains: &[Chain], width: f64) {
    let wish = |at: usize| {
        let steps = chains.iter().flat_map(|chain| chain.slots.windows(2));
        let above = steps.filter(|step| step[1] == at && slots[step[0]].row < slots[at].row);
        let above: Vec<f64> = above.map(|step| slots[step[0]].x).collect();
        if above.is_empty() { width / 2.0 } else { above.iter().sum::<f64>() / above.len() as f64 }
    };
    let mut wishes: Vec<(usize, f64)> = row.iter().map(|at| (*at, wish(*at))).collect();
    wishes.sort_by(|a, b| a.1.total_cmp(&b.1));
    let spare = width - 2.0 - row.iter().map(|at| slots[*at].width).sum::<f64>();
    let gap = (spare / (row.len().max(2) - 1) as f64).min(5.0 * GAP);
    let push_right = |slots: &mut [Slot], mut edge: f64, shift: f64| {
        for (at, _) in &wishes {
            let slot = &mut slots[*at];
            slot.x = (slot.x + shift).max(edge + slot.width / 2.0);
            edge = slot.x + slot.width / 2.0 + gap;
        }
    };
    wishes.iter().for_each(|(at, wish)| slots[*at].x = *wish);
    push_right(slots, f64::MIN, 0.0);
    let drift = wishes.iter().map(|(at, wish)| wish - slots[*at].x).sum::<f64>() / row.len() as f64;
    push_right(slots, 1.0, drift);
    let mut edge = width - 1.0;
    for (at, _) in wishes.iter().rev() {
        let slot = &mut slots[*at];
        slot.x = slot.x.min(edge - slot.width / 2.0);
        edge = slot.x - slot.width / 2.0 - gap;
    }
}

/// Where an arrow meets the bottom or top of its box. Arrows on one side are spread out left to right.
fn port(slots: &[Slot], chains: &[Chain], chain: usize, at_bottom: bool) -> (f64, f64) {
    let end = |chain: &Chain| match (at_bottom, chain.slots.as_slice()) {
        (true, [upper, next, ..]) => (*upper, slots[*next].x),
        (_, [.., next, lower]) => (*lower, slots[*next].x),
        _ => (0, 0.0),
    };
    let (at, towards) = end(&chains[chain]);
    let sharing: Vec<f64> = chains.iter().map(end).filter(|end| end.0 == at).map(|end| end.1).collect();
    let place = sharing.iter().filter(|x| **x < towards).count() as f64;
    let slot = &slots[at];
    let share = slot.width / sharing.len() as f64;
    let left = slot.x - slot.width / 2.0 + share * place;
    let margin = (share / 2.0).min(14.0);
    let side = if at_bottom { slot.height } else { -slot.height };
    (towards.min(left + share - margin).max(left + margin), slot.y + side / 2.0)
}

fn path(slots: &[Slot], chains: &[Chain], at: usize, heights: &[f64]) -> String {
    let (chain, start) = (&chains[at], port(slots, chains, at, true));
    let crossed = chain.slots.iter().map(|at| &slots[*at]).filter(|slot| !slot.is_box);
    if chain.slots.first() == chain.slots.last() {
        let ((x, y), depth) = (start, 1.3 * BETWEEN_ROWS);
        return format!("M{:.1} {y:.1}c-8 {depth:.1} 24 {depth:.1} 16 0", x - 8.0);
    }
    let mut points = vec![start];
    for slot in crossed {
        points.extend([-0.5, 0.5].map(|side| (slot.x, slot.y + side * heights[slot.row])));
    }
    points.push(port(slots, chains, at, false));
    if chain.rises {
        points.reverse();
    }
    // The last stretch is straight, so that the head sits square on the line.
    if let Some((x, y)) = points.pop() {
        points.extend([(x, y + if chain.rises { 6.0 } else { -6.0 }), (x, y)]);
    }
    let curves = points.windows(2).map(|step| {
        let ((x0, y0), (x1, y1)) = (step[0], step[1]);
        let middle = f64::midpoint(y0, y1);
        format!("C{x0:.1} {middle:.1} {x1:.1} {middle:.1} {x1:.1} {y1:.1}")
    });
    format!("M{:.1} {:.1}{}", points[0].0, points[0].1, curves.collect::<String>())
}

//! A folder of learners' reports.

use serde_json::json;

use crate::class::{Class, grid, tracks};
use crate::dashboard::app::App;
use crate::dashboard::reply::Reply;
use crate::dashboard::request::PageRequest;
use crate::fault::Result;
use crate::sys::paths::expand_home;

/// Rows of the grid on one page.
const PER_PAGE: usize = 100;

pub fn page(_: &App, ask: &PageRequest) -> Result<Reply> {
    let dir = ask.text("dir").trim();
    let read = (!dir.is_empty()).then(|| Class::read(&expand_home(dir)));
    let problem = read.as_ref().and_then(|read| read.as_ref().err()).map(ToString::to_string);
    let class = read.and_then(Result::ok);
    let tracks = class.as_ref().map(|class| tracks(&class.learners)).unwrap_or_default();
    let track = tracks.iter().find(|(name, _)| *name == ask.text("track")).or(tracks.first());
    let mut grid = class.as_ref().zip(track).map(|(class, (track, _))| grid(&class.learners, track));
    let pages = grid.as_ref().map_or(0, |grid| grid.rows.len()).div_ceil(PER_PAGE).max(1);
    let page = ask.optional::<usize>("page")?.unwrap_or(1).clamp(1, pages);
    if let Some(grid) = &mut grid {
        grid.rows = grid.rows.drain(..).skip((page - 1) * PER_PAGE).take(PER_PAGE).collect();
    }
    let view = json!({"dir": dir, "problem": problem, "class": class, "tracks": tracks, "grid": grid, "page": page, "pages": pages});
    Ok(Reply::Page("pages/class.html", view))
}

//! The prompt, which always says where a command will run.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::sys::paths::from_home;
use crate::sys::text::visible;
use crate::terminal::Style;

/// For when no command would run.
pub const NOWHERE: &str = "dojo > ";

/// Names `cwd` from the top of the practice folder, which it calls `name`, if it is inside, in at most half the window.
pub fn at(cwd: &Path, practice: Option<&Path>, name: &str) -> String {
    let inside = practice.and_then(|root| cwd.strip_prefix(root).ok());
    let path = inside.map_or_else(|| from_home(cwd), |rest| Path::new(name).join(rest));
    let path = visible(&path.components().as_path().to_string_lossy()).replace(['\n', '\t'], "?");
    let room = Style::of_stdout().width.map_or(usize::MAX, |width| width / 2);
    let mut tails = path.char_indices().filter_map(|(at, _)| path.get(at..));
    let tail = tails.find(|tail| tail.width() <= room).unwrap_or_default();
    format!("{}{tail} $ ", if tail.len() < path.len() { "…" } else { "" })
}

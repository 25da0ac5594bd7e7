//! Finds what a line moves to a place that it writes to again, as `mv a/f o; mv b/f o` does.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use glob::Pattern;

use crate::disk::scan::{Dotfiles, Scan};
use crate::screen::{Target, Write};

/// The files and folders that may be overwritten after their move, by their current paths.
pub fn written_over(writes: &[Write], scan: &mut Scan) -> Vec<PathBuf> {
    let (mut arrivals, mut written) = (BTreeMap::<PathBuf, Vec<(PathBuf, bool)>>::new(), Vec::new());
    for write in writes.iter().filter(|write| write.needs_copy) {
        match &write.target {
            Target::Into { sources, destination, moves } => {
                let destination = Path::new(destination);
                for source in sources.iter().flat_map(|source| scan.expand(source, Dotfiles::Taken)) {
                    let name = source.file_name().filter(|_| destination.is_dir());
                    let place = name.map_or_else(|| destination.into(), |name| destination.join(name));
                    arrivals.entry(place).or_default().push((source, *moves));
                }
            }
            Target::Files(path) | Target::Members { folder: path, .. } => written.push(path),
            Target::Trees { paths, otherwise } => written.extend(paths.iter().chain(otherwise)),
            Target::Unknown => {}
        }
    }
    let globs: Vec<Pattern> = written.iter().flat_map(|path| Pattern::new(path)).collect();
    let inside = |place: &PathBuf| {
        let mut later = arrivals.range::<PathBuf, _>(place..).skip(1);
        later.next().is_some_and(|(other, _)| other.starts_with(place))
    };
    let is_written = |place: &PathBuf| {
        written.iter().any(|path| Path::new(path).starts_with(place) || place.starts_with(path))
            || globs.iter().any(|glob| glob.matches_path(place))
    };
    let shared =
        arrivals.iter().filter(|(place, sources)| sources.len() > 1 || inside(place) || is_written(place));
    shared
        .flat_map(|(_, sources)| sources)
        .filter(|(_, moves)| *moves)
        .map(|(source, _)| source.clone())
        .collect()
}

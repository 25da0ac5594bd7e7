//! Looks at the files that a screened line puts at risk, and keeps copies of them.

mod at_risk;
mod copies;
mod losses;
pub mod moves;
mod repository;
pub mod scan;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use at_risk::AtRisk;
pub use copies::{Copies, Kept};
pub use losses::{Loss, doomed, losses};
use scan::{Dotfiles, Scan};

use crate::bundle::Library;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::Loses;
use crate::run::{self, Confinement};
use crate::screen::{self, Disk, Screening, Stake, Surroundings, Verdict};
use crate::shell::MAX_BYTES;

/// Screens a line together with the scripts that it runs and the files that it names.
pub fn screen(library: &Library, line: &str, shell: Shell, surroundings: &Surroundings) -> Screening {
    let disk = ThisDisk { surroundings, scan: RefCell::new(Scan::new()) };
    screen::screen_with(library, line, shell, surroundings, &disk)
}

/// The files with content that a line is known to overwrite or delete.
pub fn overwritten(screening: &Screening) -> Vec<PathBuf> {
    let files = AtRisk::of(screening, &Confinement::None).files;
    files.into_iter().filter(|(_, risk)| risk.needs_copy).map(|(file, _)| file).collect()
}

struct ThisDisk<'d> {
    surroundings: &'d Surroundings,
    scan: RefCell<Scan>,
}

impl Disk for ThisDisk<'_> {
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        // Opening a FIFO would wait for ever. UTF-16 takes two bytes for each that the parser counts.
        let file = File::open(Some(path).filter(|path| Path::new(path).is_file())?).ok()?;
        file.take(2 * MAX_BYTES as u64 + 4).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    fn expand(&self, glob: &str) -> Vec<String> {
        self.scan.borrow_mut().expand(glob, Dotfiles::Skipped).iter().map(crate::sys::paths::shown).collect()
    }

    fn is_among(&self, path: &str, others: &[String]) -> bool {
        let Some(real) = file_with_content(Path::new(path)) else { return false };
        let scan = &mut *self.scan.borrow_mut();
        let mut others = others.iter().flat_map(|other| scan.expand(other, Dotfiles::Skipped));
        others.any(|other| dunce::canonicalize(other).is_ok_and(|other| other == real))
    }

    fn holds(&self, stake: &Stake) -> bool {
        let scan = &mut *self.scan.borrow_mut();
        let exists = stake.paths.iter().any(|path| !scan.expand(path, Dotfiles::Skipped).is_empty());
        exists && losses::is_anything_lost(stake, self.surroundings, scan)
    }
}

/// The real path of a regular file that is not empty.
fn file_with_content(path: &Path) -> Option<PathBuf> {
    // These lead to this process's own streams.
    let is_stream = ["/dev/fd", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/proc"]
        .iter()
        .any(|it| path.starts_with(it));
    path.metadata().ok().filter(|file| file.is_file() && file.len() > 0 && !is_stream)?;
    dunce::canonicalize(path).ok()
}

/// Whether a line is held only for losing files inside the confinement's folders. If the screen cannot tell
/// which files, the kernel must be enforcing the confinement.
pub fn is_contained(screening: &Screening, confinement: &Confinement) -> bool {
    let Confinement::Within(folders) = confinement else { return false };
    let is_inside = |path: &String| {
        let real = Path::new(path).ancestors().find_map(|above| dunce::canonicalize(above).ok());
        real.is_some_and(|real| folders.iter().any(|folder| real.starts_with(folder)))
    };
    let stays = |stake: &Stake| {
        stake.paths.iter().all(is_inside) && (stake.loses == Loses::Files || is_inside(&stake.directory))
    };
    let mut feared = screening.findings.iter().filter(|finding| finding.verdict >= Verdict::Opaque);
    let fears_only_for_files = screening.has_only_stakes()
        || (confinement.is_enforced() && feared.all(|finding| run::rules().file_rules.has(&finding.rule)));
    !screening.never_runs() && fears_only_for_files && screening.stakes().iter().all(stays)
}

//! What a held command would destroy.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::screen::Loses;
use crate::disk::repository;
use crate::disk::scan::{Dotfiles, Scan};
use crate::screen::{Screening, Stake, Surroundings};
use crate::shell::{self, Part, Piece, Word};

const EXAMPLES: usize = 5;

/// One kind of thing that would be lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Loss {
    pub kind: Loses,
    pub count: usize,
    /// The size of the files, where whole files would go.
    pub bytes: Option<u64>,
    /// The first few, by name.
    pub examples: Vec<String>,
    /// The look reached its limit or could not see everything, so there may be more than this.
    pub partial: bool,
}

/// What has been seen of one kind. A set, so that overlapping paths count once.
#[derive(Default)]
struct Tally {
    seen: BTreeSet<PathBuf>,
    partial: bool,
    /// Some of it is not in these files, so a copy of them would not bring it back.
    beyond_files: bool,
}

/// Empty for a line that can never run, so that a preview never walks a whole disk.
pub fn losses(screening: &Screening, surroundings: &Surroundings) -> Vec<Loss> {
    losses_within(screening, surroundings, Scan { is_literal: removes_by_name(screening), ..Scan::new() })
}

/// The screen takes a quoted `*` for a pattern too, as many programs do. A lone `rm` does not.
fn removes_by_name(screening: &Screening) -> bool {
    fn is_text(part: &Part) -> bool {
        match &part.piece {
            Piece::DoubleQuoted(parts) => parts.iter().all(is_text),
            piece => matches!(piece, Piece::Text(_) | Piece::Escaped(_) | Piece::SingleQuoted(_)),
        }
    }
    let (line, language) = screening.line();
    let parsed = shell::parse(line, language);
    let [command] = parsed.script.commands()[..] else { return false };
    language == Shell::Posix
        && command.words.first().and_then(Word::bare) == Some("rm")
        && command.words.iter().flat_map(|word| &word.parts).all(is_text)
}

pub fn losses_within(screening: &Screening, surroundings: &Surroundings, mut scan: Scan) -> Vec<Loss> {
    let mut tallies: BTreeMap<Loses, Tally> = BTreeMap::new();
    for stake in screening.stakes().iter().filter(|_| !screening.never_runs()) {
        tallies.entry(stake.loses).or_default().add(stake, Dotfiles::Skipped, surroundings, &mut scan);
    }
    tallies.retain(|_, tally| !tally.seen.is_empty());
    tallies.into_iter().map(|(kind, tally)| loss(kind, &tally, &surroundings.cwd)).collect()
}

pub fn is_anything_lost(stake: &Stake, surroundings: &Surroundings, scan: &mut Scan) -> bool {
    let mut tally = Tally::default();
    tally.add(stake, Dotfiles::Skipped, surroundings, scan);
    !tally.seen.is_empty()
}

/// The files to copy to make a held line reversible. `None` if copies could not restore everything.
pub fn doomed(screening: &Screening, surroundings: &Surroundings, home: &Path) -> Option<Vec<PathBuf>> {
    let (mut tally, mut scan) = (Tally::default(), Scan::new());
    for stake in screening.stakes() {
        let mut add = |stake: &Stake| tally.add(stake, Dotfiles::Taken, surroundings, &mut scan);
        match stake.loses {
            // Checking out another commit's files also overwrites staged and untracked ones.
            Loses::Uncommitted | Loses::Unstaged => {
                add(&Stake { loses: Loses::Uncommitted, ..stake.clone() });
                add(&Stake { loses: Loses::Untracked, paths: Vec::new(), ..stake.clone() });
            }
            _ => add(stake),
        }
    }
    // Copies are stored in the home, so they are no help if the line destroys it.
    let home = dunce::canonicalize(home).unwrap_or_else(|_| home.to_owned());
    let named = screening.stakes().iter().flat_map(|stake| &stake.paths);
    let roots: Vec<PathBuf> = named.flat_map(|path| scan.expand(path, Dotfiles::Taken)).collect();
    let mut real = roots.iter().chain(&tally.seen).filter_map(|path| dunce::canonicalize(path).ok());
    let touches_home = real.any(|path| path.starts_with(&home) || home.starts_with(&path));
    let is_whole = screening.has_only_stakes() && !(tally.partial || tally.beyond_files || touches_home);
    is_whole.then(|| tally.seen.into_iter().collect())
}

impl Tally {
    fn add(&mut self, stake: &Stake, dotfiles: Dotfiles, surroundings: &Surroundings, scan: &mut Scan) {
        scan.partial = !stake.complete;
        match stake.loses {
            Loses::Files if stake.guessed => scan.partial = true,
            Loses::Files => {
                for path in &stake.paths {
                    for root in scan.expand(path, dotfiles) {
                        // With a trailing slash, a symlink means its target, which is not scanned.
                        self.beyond_files |= root.is_symlink() && root.is_dir();
                        self.seen.extend(scan.files(
                            &root,
                            if stake.shallow { 0 } else { usize::MAX },
                            |_| true,
                        ));
                    }
                }
            }
            _ => {
                match scan.spend().then(|| repository::at_stake(stake, surroundings, scan.deadline)).flatten()
                {
                    Some(found) => {
                        self.beyond_files |= found.beyond_files;
                        self.seen.extend(found.names.into_iter().take_while(|_| scan.spend()));
                    }
                    None => scan.partial = true,
                }
            }
        }
        self.partial |= scan.partial;
    }
}

fn loss(kind: Loses, tally: &Tally, cwd: &Path) -> Loss {
    let whole_files = !matches!(kind, Loses::Uncommitted | Loses::Unstaged | Loses::Stashes);
    let size = |path: &PathBuf| path.symlink_metadata().map_or(0, |metadata| metadata.len());
    let name = |path: &PathBuf| {
        path.strip_prefix(cwd).unwrap_or(path).to_string_lossy().replace(char::is_control, "?")
    };
    Loss {
        kind,
        count: tally.seen.len(),
        bytes: whole_files.then(|| tally.seen.iter().map(size).fold(0, u64::saturating_add)),
        examples: tally.seen.iter().take(EXAMPLES).map(name).collect(),
        partial: tally.partial,
    }
}

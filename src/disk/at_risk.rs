//! Finds the existing files that a screened line may overwrite or delete.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use walkdir::DirEntry;

use crate::bundle::builtin;
use crate::bundle::schema::screen::Writes;
use crate::disk::scan::{Dotfiles, MAX_ENTRIES, Scan};
use crate::disk::{file_with_content, moves};
use crate::fault::{Fault, fault};
use crate::run::{self, Confinement};
use crate::screen::{Screening, Target, Write};
use crate::sys::process;

/// The most bytes that are copied for one line.
const MAX_BYTES: u64 = 256 << 20;
/// The limit for optional copies. It is lower because any line that names a file incurs them.
const MAX_PRECAUTION: u64 = 32 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct Risk {
    /// The line must not run without a copy of it.
    pub needs_copy: bool,
    pub in_background: bool,
    /// If the file is gone afterwards, keep its copy. When false, a missing file was only moved.
    pub may_be_deleted: bool,
    /// The line moves the file and may overwrite it there, so it is tracked by an open descriptor.
    pub is_followed: bool,
}

/// The files outside practice that a line may destroy.
#[derive(Debug, Default)]
pub struct AtRisk {
    pub files: BTreeMap<PathBuf, Risk>,
    /// Why some file that needs a copy cannot have one.
    pub obstacle: Option<Fault>,
    /// The folders of practice, whose files need no copy.
    exempt: Vec<PathBuf>,
    bytes: u64,
}

impl AtRisk {
    pub fn of(screening: &Screening, confinement: &Confinement) -> Self {
        let mut found = Self::default();
        if let Confinement::Within(folders) = confinement {
            found.exempt.clone_from(folders);
        }
        if screening.read_only || screening.never_runs() || confinement.is_enforced() {
            return found;
        }
        // Required and optional copies get separate scans, so the optional cannot exhaust the budget.
        for needs_copy in [true, false] {
            let mut scan = Scan::new();
            for write in screening.writes().iter().filter(|write| write.needs_copy == needs_copy) {
                found.add_write(write, &mut scan);
            }
            for moved in
                if needs_copy { moves::written_over(screening.writes(), &mut scan) } else { Vec::new() }
            {
                for file in
                    scan.files(&moved, usize::MAX, |_| true).iter().filter_map(|file| file_with_content(file))
                {
                    found.add(file, Risk { needs_copy, is_followed: true, ..Risk::default() });
                }
            }
            if needs_copy && scan.partial {
                found.obstacle.get_or_insert_with(too_much);
            }
        }
        found
    }

    /// Adds what a confirmed line destroys, and what it moves, which may land where the line then deletes.
    pub fn add_doomed(&mut self, doomed: Vec<PathBuf>, screening: &Screening) {
        let mut scan = Scan::new();
        let mut moved = Vec::new();
        for write in screening.writes() {
            if let Target::Into { sources, moves: true, .. } = &write.target {
                moved.extend(trees(sources, true, &mut scan));
            }
        }
        if scan.partial {
            self.obstacle.get_or_insert_with(too_much);
        }
        for file in doomed.into_iter().chain(moved) {
            self.add(file, Risk { needs_copy: true, may_be_deleted: true, ..Risk::default() });
        }
    }

    fn add_write(&mut self, write: &Write, scan: &mut Scan) {
        let files = match &write.target {
            Target::Files(path) => scan.expand(path, Dotfiles::Taken),
            Target::Trees { paths, otherwise } => {
                let exists = paths.iter().any(|path| !scan.expand(path, Dotfiles::Taken).is_empty());
                trees(if exists { paths } else { otherwise.as_slice() }, write.needs_copy, scan)
            }
            Target::Into { sources, destination, .. } => in_the_way(sources, destination, scan),
            Target::Members { archives, listed_by, folder } => members(archives, listed_by, folder, scan),
            Target::Unknown => {
                if self.exempt.is_empty() {
                    self.obstacle.get_or_insert_with(|| fault!("keep.unknown"));
                }
                Vec::new()
            }
        };
        let may_be_deleted = !matches!(write.target, Target::Into { .. });
        let risk = Risk {
            needs_copy: write.needs_copy,
            in_background: write.in_background,
            may_be_deleted,
            is_followed: false,
        };
        files.iter().filter_map(|file| file_with_content(file)).for_each(|file| self.add(file, risk));
    }

    fn add(&mut self, file: PathBuf, risk: Risk) {
        if let Some(known) = self.files.get_mut(&file) {
            known.needs_copy |= risk.needs_copy;
            known.in_background |= risk.in_background && risk.needs_copy;
            known.may_be_deleted |= risk.may_be_deleted;
            known.is_followed |= risk.is_followed;
            return;
        }
        let Ok(metadata) = file.symlink_metadata() else { return };
        let bytes = self.bytes.saturating_add(metadata.len());
        match () {
            () if self.exempt.iter().any(|folder| file.starts_with(folder)) => {}
            () if bytes <= if risk.needs_copy { MAX_BYTES } else { MAX_PRECAUTION } => {
                self.bytes = bytes;
                self.files
                    .insert(file, Risk { in_background: risk.in_background && risk.needs_copy, ..risk });
            }
            () if risk.needs_copy => drop(self.obstacle.get_or_insert_with(too_much)),
            () => {}
        }
    }
}

fn too_much() -> Fault {
    fault!("keep.too_much", mebibytes = MAX_BYTES >> 20, files = MAX_ENTRIES)
}

/// The files at any depth of `paths`, except in caches and build output.
fn trees(paths: &[String], with_hidden: bool, scan: &mut Scan) -> Vec<PathBuf> {
    let enters = |folder: &DirEntry| {
        let name = folder.file_name().to_string_lossy();
        let is_cache =
            builtin::one::<Writes>().rebuilt.has(&name) || folder.path().join("CACHEDIR.TAG").exists();
        !is_cache && (with_hidden || !name.starts_with('.'))
    };
    let roots: Vec<PathBuf> = paths.iter().flat_map(|path| scan.expand(path, Dotfiles::Taken)).collect();
    let roots = roots.iter().filter_map(|root| dunce::canonicalize(root).ok());
    roots.flat_map(|root| scan.files(&root, usize::MAX, enters)).collect()
}

/// The files that a copy or move may overwrite. A source folder's contents may land in the destination or in
/// a subfolder named after it, so both count.
fn in_the_way(sources: &[String], destination: &str, scan: &mut Scan) -> Vec<PathBuf> {
    let mut files = scan.expand(destination, Dotfiles::Skipped);
    let folders: Vec<PathBuf> = files.extract_if(.., |path| path.is_dir()).collect();
    if folders.is_empty() {
        return files;
    }
    let sources: Vec<PathBuf> = sources.iter().flat_map(|path| scan.expand(path, Dotfiles::Taken)).collect();
    for (folder, source) in folders.iter().flat_map(|folder| sources.iter().map(move |it| (folder, it))) {
        if !scan.spend() {
            break;
        }
        let named = folder.join(source.file_name().unwrap_or_default());
        for target in
            [&named, folder].into_iter().filter(|it| source.is_dir() && it.is_dir() && *it != source)
        {
            let beside = |path: &Path| target.join(path.strip_prefix(source).unwrap_or(path));
            let inside = scan.files(&source.join(""), usize::MAX, |entry| beside(entry.path()).is_dir());
            files.extend(inside.iter().map(|file| beside(file)));
        }
        files.push(named);
    }
    files
}

/// The paths that unpacking may overwrite: the whole folder, if no archive can be listed.
fn members(archives: &[String], listed_by: &[String], folder: &str, scan: &mut Scan) -> Vec<PathBuf> {
    let archives: Vec<PathBuf> = archives.iter().flat_map(|it| scan.expand(it, Dotfiles::Skipped)).collect();
    let list = |archive: &PathBuf| {
        let (program, arguments) = listed_by.split_first()?;
        process::output(Command::new(run::find_program(program)?).args(arguments).arg(archive), scan.deadline)
    };
    let lists: Vec<String> = archives.iter().filter(|path| path.is_file()).take(8).filter_map(list).collect();
    if lists.is_empty() {
        return trees(&[folder.to_owned()], true, scan);
    }
    // An option may strip any number of leading folders from a name.
    let tails = |name| std::iter::successors(Some(name), |name: &&str| Some(name.split_once('/')?.1));
    let names: Vec<&str> = lists.iter().flat_map(|list| list.lines()).flat_map(tails).collect();
    let folders = scan.expand(folder, Dotfiles::Skipped);
    folders
        .iter()
        .flat_map(|folder| names.iter().map(|name| folder.join(name.trim_start_matches('/'))))
        .collect()
}

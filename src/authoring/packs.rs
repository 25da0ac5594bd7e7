//! Installs, lists and removes packs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Serialize;

use crate::authoring::check;
use crate::bundle::compile::Compiled;
use crate::bundle::report::Problem;
use crate::bundle::schema::drill::{Drill, Drills};
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::track::Track;
use crate::bundle::{Library, builtin, yaml};
use crate::fault::{Fault, Result, fault};
use crate::practice::reach::Setup;
use crate::practice::tree::{self, Scratch};
use crate::practice::{Source, consent, roadmap};
use crate::sys::{files, text};

/// Where removed and replaced packs go. Its dot keeps it from being read as a pack.
const SHELF: &str = ".earlier";

/// A pack's contents, problems and consent status.
#[derive(Serialize)]
pub struct Pack {
    pub name: String,
    pub folder: String,
    pub tracks: Vec<String>,
    pub lessons: Vec<String>,
    /// The built-in tracks and lessons that it replaces.
    pub shadows: Vec<String>,
    /// A pack with any problem is not loaded.
    pub problems: Vec<Problem>,
    /// Commands that its tracks would run automatically, and that the user has not agreed to yet.
    pub awaiting_consent: Vec<TrackSetup>,
}

#[derive(Serialize)]
pub struct TrackSetup {
    pub track: String,
    pub setup: Vec<Setup>,
}

impl TrackSetup {
    fn awaited(home: &Path, source: &Source, track: &Track) -> Option<Self> {
        (!consent::is_given(home, source, track))
            .then(|| Self { track: track.name.clone(), setup: consent::asked(track, source) })
    }
}

impl Pack {
    /// `installed` is where the pack is, or would be, in `home`.
    fn of(compiled: &Compiled, home: &Path, installed: &Path) -> Self {
        let tracks = compiled.documents::<Track>();
        let source = Source::Pack(installed.to_owned());
        let unagreed = drills(compiled).filter(|drill| !consent::is_given_to_drill(home, installed, drill));
        let whole = |drill: Drill| TrackSetup {
            setup: vec![Setup {
                step: String::new(),
                kind: "drill",
                path: None,
                text: consent::drill_text(&drill),
            }],
            track: drill.id,
        };
        let of_tracks = tracks.iter().filter_map(|(_, track)| TrackSetup::awaited(home, &source, track));
        let awaiting_consent = of_tracks.chain(unagreed.map(whole)).collect();
        let tracks: Vec<String> = tracks.into_iter().map(|(_, track)| track.name).collect();
        let lessons: Vec<String> =
            compiled.documents::<Lesson>().into_iter().map(|(_, lesson)| lesson.command).collect();
        let shadows = [("track", &tracks), ("lesson", &lessons)].into_iter().flat_map(|(space, names)| {
            let builtin = builtin::names().get(space);
            names
                .iter()
                .filter(move |name| builtin.is_some_and(|ids| ids.contains(&name.to_lowercase())))
                .cloned()
        });
        Self {
            name: installed.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            folder: installed.to_string_lossy().into_owned(),
            shadows: shadows.collect(),
            problems: compiled.problems.clone(),
            awaiting_consent,
            tracks,
            lessons,
        }
    }
}

fn drills(compiled: &Compiled) -> impl Iterator<Item = Drill> {
    compiled.documents::<Drills>().into_iter().flat_map(|(_, file)| file.0)
}

pub fn list(home: &Path) -> Vec<Pack> {
    let read = |folder: &PathBuf| Pack::of(&builtin::compile_pack(folder), home, folder);
    Library::installed_packs(home).iter().map(read).collect()
}

/// A pack that has been read and checked, and is not installed yet.
#[derive(Serialize)]
pub struct Candidate {
    #[serde(flatten)]
    pub pack: Pack,
    /// Checkpoints that will be dropped and steps that will not open, because the screen refuses them.
    pub refusals: Vec<Problem>,
    /// A pack of this name is installed already.
    pub replaces: bool,
    #[serde(skip)]
    target: PathBuf,
    /// `None` when the folder is itself the installed pack.
    #[serde(skip)]
    files: Option<BTreeMap<String, String>>,
    /// Consent hashes of the content as it was read, so that consent does not cover a later edit.
    #[serde(skip)]
    hashes: Vec<String>,
}

impl Candidate {
    pub fn read(home: &Path, folder: &Path) -> Result<Self> {
        let real = dunce::canonicalize(folder).map_err(|error| Fault::reading(folder, &error))?;
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let target = home
            .join("packs")
            .join(Some(name.trim_start_matches('.')).filter(|name| !name.is_empty()).unwrap_or("pack"));
        let compiled = check::compile_pack(folder)?;
        let tracks = compiled.documents::<Track>();
        let library = Library::with_packs(vec![real.clone()]);
        let refusals =
            tracks.iter().flat_map(|(file, track)| check::screen_track(&library, track, Some(&real), file));
        let source = |path: &String| {
            let text = text::read(&real.join(path), yaml::MAX_BYTES);
            Ok((path.clone(), text.map_err(|error| Fault::reading(&real.join(path), &error))?))
        };
        let is_in_place = dunce::canonicalize(&target).is_ok_and(|target| target == real);
        Ok(Self {
            pack: Pack::of(&compiled, home, &target),
            refusals: refusals.collect(),
            replaces: target.exists(),
            files: (!is_in_place)
                .then(|| compiled.files.keys().map(source).collect::<Result<_>>())
                .transpose()?,
            hashes: tracks
                .iter()
                .filter_map(|(_, track)| consent::hash(track, &Source::Pack(target.clone())))
                .chain(drills(&compiled).map(|drill| consent::digest(consent::drill_text(&drill).as_bytes())))
                .collect(),
            target,
        })
    }

    /// Installs the pack and records consent, which the caller must have obtained. Returns where the replaced
    /// version was moved.
    pub fn install(&self, home: &Path) -> Result<Option<PathBuf>> {
        [home, &home.join("packs")].into_iter().try_for_each(files::private_dir)?;
        let copied = self.files.as_ref().map_or(Ok(None), |files| self.copy(home, files));
        let earlier = copied.map_err(|error| Fault::writing(&self.target, &error))?;
        consent::give(home, &self.target, &self.hashes)?;
        Ok(earlier)
    }

    /// Writes to a scratch folder and renames it, so that a failure leaves the installed version in place.
    fn copy(&self, home: &Path, files: &BTreeMap<String, String>) -> io::Result<Option<PathBuf>> {
        if holds_just(&self.target, files) {
            return Ok(None);
        }
        let scratch = Scratch::within(&tree::make_folders(&home.join("packs"), Path::new(SHELF))?)?;
        let new = tree::make_folders(scratch.path(), Path::new("new"))?;
        tree::write_files(&new, files)?;
        let earlier = self.target.symlink_metadata().is_ok().then(|| set_aside(&self.target)).transpose()?;
        fs::rename(&new, &self.target).inspect_err(|_| {
            let _ = earlier.as_ref().map(|earlier| fs::rename(earlier, &self.target));
        })?;
        Ok(earlier)
    }
}

/// Whether the folder has these files and no others.
fn holds_just(folder: &Path, files: &BTreeMap<String, String>) -> bool {
    let is_same = |(path, text): (&String, &String)| {
        fs::read(folder.join(path)).is_ok_and(|found| found == text.as_bytes())
    };
    files.iter().all(is_same)
        && tree::list(folder).values().filter(|entry| !entry.is_dir).count() == files.len()
}

/// Moves an installed pack to a new numbered folder in `SHELF`. Nothing there is ever deleted, because it may
/// be the author's only copy.
fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let shelf = folder.with_file_name(SHELF);
    fs::create_dir_all(&shelf)?;
    let taken =
        shelf.read_dir()?.flatten().filter_map(|entry| entry.file_name().to_str()?.parse::<u64>().ok());
    let slot = shelf.join(taken.max().unwrap_or(0).saturating_add(1).to_string());
    fs::create_dir(&slot)?;
    let aside = slot.join(folder.file_name().unwrap_or_default());
    // Moving a relative symlink breaks it, so report its target instead.
    let linked = folder.is_symlink().then(|| dunce::canonicalize(folder).ok()).flatten();
    fs::rename(folder, &aside)?;
    Ok(linked.unwrap_or(aside))
}

/// A track in `roadmaps/`, whose checkpoints may need consent.
pub struct OwnTrack {
    pub name: String,
    pub awaiting_consent: Option<TrackSetup>,
    path: PathBuf,
    hash: Option<String>,
}

impl OwnTrack {
    /// `None` unless `file` is one of the home's roadmaps.
    pub fn read(home: &Path, file: &Path) -> Result<Option<Self>> {
        let real = dunce::canonicalize(file).ok();
        let mut files = roadmap::files(&home.join("roadmaps")).into_iter();
        let Some(path) = files.find(|path| real.is_some() && dunce::canonicalize(path).ok() == real) else {
            return Ok(None);
        };
        let (track, source) = (roadmap::read(&path)?, Source::Roadmap(path.clone()));
        Ok(Some(Self {
            awaiting_consent: TrackSetup::awaited(home, &source, &track),
            hash: consent::hash(&track, &source),
            name: track.name,
            path,
        }))
    }

    /// Records consent, which the caller must have obtained.
    pub fn allow(&self, home: &Path) -> Result<()> {
        consent::give(home, &self.path, self.hash.as_slice())
    }
}

#[derive(Serialize)]
pub struct Removed {
    pub name: String,
    /// Where its folder is now.
    pub earlier: String,
}

/// Sets aside the installed pack with this name, and forgets the consent to it. Progress is kept.
pub fn remove(home: &Path, name: &str) -> Result<Removed> {
    let installed = Library::installed_packs(home);
    let name_of = |folder: &PathBuf| folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let exact = installed.iter().find(|folder| name_of(folder) == name);
    let folder = exact
        .or_else(|| installed.iter().find(|folder| name_of(folder).to_lowercase() == name.to_lowercase()));
    let folder = folder.ok_or_else(|| {
        fault!("pack.unknown", name = name, names = installed.iter().map(name_of).collect::<Vec<_>>())
    })?;
    let removed = tree::remove(&consent::record(home, folder)).and_then(|()| set_aside(folder));
    let earlier = removed.map_err(|error| Fault::writing(folder, &error))?;
    Ok(Removed { name: name_of(folder), earlier: earlier.to_string_lossy().into_owned() })
}

//! The packs that a home has.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::authoring::packs::asking::{self, TrackSetup};
use crate::authoring::packs::shelf::set_aside;
use crate::authoring::packs::source;
use crate::bundle::compile::Compiled;
use crate::bundle::installed::{Record, folder_name};
use crate::bundle::report::Problem;
use crate::bundle::schema::lesson::Lesson;
use crate::bundle::schema::track::Track;
use crate::bundle::{Library, builtin, style};
use crate::fault::{Fault, Result, fault};
use crate::practice::{consent, tree};

pub struct Installed {
    /// Its manifest's, or else its folder's name.
    pub id: String,
    pub folder: PathBuf,
    pub record: Record,
    pub(super) compiled: Compiled,
}

impl Installed {
    pub fn all(home: &Path) -> Vec<Self> {
        let read = |folder: PathBuf| {
            let compiled = builtin::compile_pack(&folder);
            let id = compiled.manifest().map_or_else(|| folder_name(&folder), |it| it.id);
            Self { id, record: Record::of(&folder), folder, compiled }
        };
        Library::installed_packs(home).into_iter().map(read).collect()
    }

    /// Each with its file, and the key that it has in this home.
    pub(super) fn tracks(&self) -> Vec<(String, Track)> {
        self.compiled
            .documents()
            .into_iter()
            .map(|(file, track)| (file, self.record.keyed(&self.id, track)))
            .collect()
    }
}

/// A pack's contents, problems and consent status.
#[derive(Serialize)]
pub struct Pack {
    pub name: String,
    pub version: Option<String>,
    pub description: Option<String>,
    /// What `pack update` follows.
    pub source: Option<String>,
    pub folder: String,
    pub tracks: Vec<String>,
    pub lessons: Vec<String>,
    /// The built-in tracks and lessons that it replaces.
    pub shadows: Vec<String>,
    /// Its own cards, scoring numbers and scripts.
    pub restyles: Vec<String>,
    /// Those apply to tracks that belong to no pack as well.
    pub everywhere: bool,
    /// A pack with any problem is not loaded.
    pub problems: Vec<Problem>,
    /// Commands that its tracks would run automatically, and that the user has not agreed to yet.
    pub awaiting_consent: Vec<TrackSetup>,
}

impl Pack {
    /// `pack` need not be in its folder yet.
    pub(super) fn of(home: &Path, pack: &Installed) -> Self {
        let Installed { id, folder, record, compiled } = pack;
        let tracks: Vec<String> =
            compiled.documents::<Track>().into_iter().map(|(_, track)| track.name).collect();
        let lessons: Vec<String> =
            compiled.documents::<Lesson>().into_iter().map(|(_, lesson)| lesson.command).collect();
        let shadows = [("track", &tracks), ("lesson", &lessons)].into_iter().flat_map(|(space, names)| {
            let builtin = builtin::names().get(space);
            names
                .iter()
                .filter(move |name| builtin.is_some_and(|ids| ids.contains(&name.to_lowercase())))
                .cloned()
        });
        let (version, description) = compiled.manifest().map(|it| (it.version, it.description)).unzip();
        let own =
            compiled.files.keys().filter(|path| style::is_style(path) && !path.starts_with(style::OWN_PARTS));
        Self {
            name: id.clone(),
            version,
            description: description.flatten(),
            source: record.source.as_deref().map(source::shown),
            folder: folder.to_string_lossy().into_owned(),
            shadows: shadows.collect(),
            restyles: own.cloned().collect(),
            everywhere: compiled.is_everywhere(),
            problems: compiled.problems.clone(),
            awaiting_consent: asking::awaited(home, folder, compiled),
            tracks,
            lessons,
        }
    }
}

pub fn list(home: &Path) -> Vec<Pack> {
    Installed::all(home).iter().map(|pack| Pack::of(home, pack)).collect()
}

/// The installed pack with this folder name or id.
pub fn named(home: &Path, name: &str) -> Result<Installed> {
    let mut all = Installed::all(home);
    let names = |pack: &Installed| [folder_name(&pack.folder), pack.id.clone()];
    let loose =
        || all.iter().position(|pack| names(pack).iter().any(|it| it.to_lowercase() == name.to_lowercase()));
    match all.iter().position(|pack| folder_name(&pack.folder) == name).or_else(loose) {
        Some(found) => Ok(all.swap_remove(found)),
        None => Err(fault!("pack.unknown", name = name, names = Vec::from_iter(all.iter().map(|it| &it.id)))),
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
    let Installed { id, folder, .. } = named(home, name)?;
    let removed = tree::remove(&consent::record(home, &folder)).and_then(|()| set_aside(&folder));
    let earlier = removed.map_err(|error| Fault::writing(&folder, &error))?;
    Ok(Removed { name: id, earlier: earlier.to_string_lossy().into_owned() })
}

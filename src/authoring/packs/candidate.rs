//! A pack that has been read and checked, and is not installed yet.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use crate::authoring::packs::changes::{self, Changes};
use crate::authoring::packs::installed::{Installed, Pack};
use crate::authoring::packs::source::Fetched;
use crate::authoring::packs::{asking, clashes, lineage, shelf};
use crate::authoring::{check, lint};
use crate::bundle::installed::{Record, folder_name};
use crate::bundle::report::Problem;
use crate::bundle::schema::track::Track;
use crate::bundle::{Library, yaml};
use crate::fault::{Fault, Result, fault};
use crate::practice::folder::{self, Mended};
use crate::practice::{LoadedTrack, Source, consent, tree};
use crate::run::Platform;
use crate::sys::{files, text};

#[derive(Serialize)]
pub struct Candidate {
    #[serde(flatten)]
    pub pack: Pack,
    /// Checkpoints that will be dropped and steps that will not open, because the screen refuses them.
    pub refusals: Vec<Problem>,
    /// How many other mistakes `miyagi check` would name. They do not stop a pack from loading.
    pub flaws: usize,
    /// Against the installed version, if there is one.
    pub changes: Option<Changes>,
    #[serde(skip)]
    old: Option<Installed>,
    /// As it was read, so that consent does not cover a later edit.
    #[serde(skip)]
    new: Installed,
    /// `None` when the folder is itself the installed pack.
    #[serde(skip)]
    files: Option<BTreeMap<String, String>>,
}

#[derive(Serialize)]
pub struct Done {
    /// Where the replaced version was moved.
    pub earlier: Option<String>,
    pub mended: Vec<Mended>,
}

impl Candidate {
    /// `updated` is the folder of the installed pack whose source this is, for `pack update`.
    pub fn read(home: &Path, fetched: &Fetched, updated: Option<&Path>) -> Result<Self> {
        let (real, mut others) = (&fetched.folder, Installed::all(home));
        let compiled =
            check::compile_pack(real).map_err(|_| fault!("check.empty", folder = fetched.shown()))?;
        let in_place =
            others.iter().position(|it| dunce::canonicalize(&it.folder).is_ok_and(|it| it == *real));
        let kept = in_place.map(|at| others[at].folder.as_path());
        let plain_name = || kept.or(updated).map_or_else(|| fetched.name.clone(), folder_name);
        let id = compiled.manifest().map_or_else(plain_name, |it| it.id);
        let folder = kept.map_or_else(|| home.join("packs").join(&id), Path::to_owned);
        let mut new = Installed { record: Record::of(&folder), id, folder, compiled };
        let earlier = in_place
            .or_else(|| others.iter().position(|it| it.folder == new.folder))
            .or_else(|| others.iter().position(|it| it.id == new.id))
            .or_else(|| {
                others.iter().position(|it| it.compiled.manifest().is_none() && updated == Some(&it.folder))
            })
            .or_else(|| others.iter().position(|it| lineage::is_earlier_form(it, &new, &fetched.name)));
        let old = earlier.map(|at| others.remove(at));
        if let Some(updated) = updated.filter(|folder| old.as_ref().is_none_or(|old| old.folder != *folder)) {
            return Err(fault!(
                "pack.other_id",
                name = folder_name(updated),
                id = new.id,
                source = fetched.shown()
            ));
        }
        new.record.saved_as = lineage::saved_as(home, old.as_ref(), &new);
        if in_place.is_none() {
            new.record.source = Some(fetched.source.clone());
        }

        let mut pack = Pack::of(home, &new);
        let agreed = old.as_ref().map(|old| asking::agreed(home, &old.folder, &old.compiled));
        asking::keep_changed(&mut pack.awaiting_consent, agreed.unwrap_or_default());
        let loaded = others.iter().filter(|other| other.compiled.problems.is_empty() && in_place.is_none());
        pack.problems.extend(loaded.flat_map(|other| clashes::between(&new, other)));
        let (library, tracks) = (Library::with_packs(vec![real.clone()]), new.compiled.documents::<Track>());
        let refusals =
            tracks.iter().flat_map(|(file, track)| check::screen_track(&library, track, Some(real), file));
        let source = |path: &String| {
            let text = text::read(&real.join(path), yaml::MAX_BYTES);
            Ok((path.clone(), text.map_err(|error| Fault::reading(&real.join(path), &error))?))
        };
        Ok(Self {
            refusals: refusals.collect(),
            flaws: lint::pack(&library, real, &new.compiled).problems.len(),
            changes: old.as_ref().map(|old| changes::between(old, &new)),
            files: in_place
                .is_none()
                .then(|| new.compiled.files.keys().map(source).collect::<Result<_>>())
                .transpose()?,
            pack,
            old,
            new,
        })
    }

    /// Installs the pack and records consent, which the caller must have obtained.
    pub fn install(&self, home: &Path) -> Result<Done> {
        let (Installed { folder, record, compiled, .. }, old) = (&self.new, self.old.as_ref());
        [home, &home.join("packs")].into_iter().try_for_each(files::private_dir)?;
        let put = |files| shelf::put(folder, old.map(|old| old.folder.as_path()), files);
        let earlier =
            self.files.as_ref().map_or(Ok(None), put).map_err(|error| Fault::writing(folder, &error))?;
        files::write_atomic(&Record::path(folder), &serde_json::to_vec(record).unwrap_or_default())?;
        consent::give(home, folder, &asking::hashes(folder, compiled))?;
        if let Some(old) = old.filter(|old| old.folder != *folder) {
            let _ = tree::remove(&consent::record(home, &old.folder));
        }
        let load = |track| {
            LoadedTrack::new(track, Source::Pack(folder.clone()), Platform::current()).for_learner(home)
        };
        let mend = |(was, track): (Option<Track>, Track)| {
            let was = was.filter(|was| was.key() == track.key())?;
            folder::mend(home, &load(was).ok()?, &load(track).ok()?)
        };
        let mended = lineage::pairs(old, &self.new).into_iter().filter_map(mend).collect();
        Ok(Done { earlier: earlier.map(|path| path.to_string_lossy().into_owned()), mended })
    }
}

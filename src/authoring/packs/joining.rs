//! The packs of two homes that are being joined.

use std::collections::BTreeSet;
use std::path::Path;

use crate::authoring::packs::installed::Installed;
use crate::authoring::packs::{clashes, lineage};
use crate::bundle::installed::{Record, folder_name};
use crate::fault::Result;
use crate::sys::files;

pub struct Joining {
    ours: Vec<Installed>,
    theirs: Vec<Installed>,
}

impl Joining {
    pub fn of(home: &Path, other: &Path) -> Self {
        Self { ours: Installed::all(home), theirs: Installed::all(other) }
    }

    /// Whether their pack in this folder is another version of one of ours, or could not be installed beside it.
    pub fn is_rival(&self, folder: &Path) -> bool {
        let are_rivals = |ours: &Installed, theirs: &Installed| {
            let is_earlier =
                |old, new: &Installed| lineage::is_earlier_form(old, new, &folder_name(&new.folder));
            ours.id == theirs.id
                || is_earlier(ours, theirs)
                || is_earlier(theirs, ours)
                || !clashes::between(theirs, ours).is_empty()
        };
        let mut theirs = self.theirs.iter().filter(|it| it.folder == folder);
        theirs.any(|theirs| self.ours.iter().any(|ours| are_rivals(ours, theirs)))
    }

    /// A track that was begun before it had an id may be saved under another key in each home. Both settle on one.
    /// Returns each key that gives way, with the one that replaces it.
    pub fn settle_keys(&mut self) -> Vec<(String, String)> {
        let mut renames = Vec::new();
        for ours in &mut self.ours {
            let Some(theirs) = self.theirs.iter().find(|it| it.id == ours.id) else { continue };
            let (ours, theirs) = (&mut ours.record.saved_as, &theirs.record.saved_as);
            for own in BTreeSet::from_iter(ours.keys().chain(theirs.keys()).cloned()) {
                let mut keys =
                    BTreeSet::from_iter(ours.get(&own).into_iter().chain(theirs.get(&own)).cloned());
                let Some(kept) = keys.pop_first() else { continue };
                renames.extend(keys.into_iter().chain([own.clone()]).map(|key| (key, kept.clone())));
                ours.insert(own, kept);
            }
        }
        renames
    }

    pub fn save_keys(&self) -> Result<()> {
        for pack in self.ours.iter().filter(|it| it.record.saved_as != Record::of(&it.folder).saved_as) {
            files::write_atomic(
                &Record::path(&pack.folder),
                &serde_json::to_vec(&pack.record).unwrap_or_default(),
            )?;
        }
        Ok(())
    }
}

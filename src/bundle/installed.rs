//! What a home remembers of a pack. It is kept beside the pack's folder, so that no pack can bring its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::bundle::schema::track::Track;
use crate::sys::text;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The folder, archive or git URL that it was added from.
    pub source: Option<String>,
    /// For a track that was begun under another key, as before it had an id: that key, by its present one.
    pub saved_as: BTreeMap<String, String>,
}

/// The name of a pack that has no manifest.
pub fn folder_name(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Record {
    pub fn path(folder: &Path) -> PathBuf {
        folder.with_file_name(format!(".{}.json", folder_name(folder)))
    }

    pub fn of(folder: &Path) -> Self {
        let json = text::read(&Self::path(folder), 1 << 20).unwrap_or_default();
        serde_json::from_str(&json).unwrap_or_default()
    }

    /// A track of the pack with this id, with the key that it has in this home.
    pub fn keyed(&self, pack: &str, track: Track) -> Track {
        let key = track.key_in(pack);
        Track { saved_as: Some(self.saved_as.get(&key).cloned().unwrap_or(key)), ..track }
    }
}

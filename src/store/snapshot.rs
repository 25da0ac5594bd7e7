//! `profile.json`: a profile, and a stamp that says how much of the log has been applied to it.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::fault::{Fault, Result, fault};
use crate::learner::{Position, Profile, Unusable, fingerprint};
use crate::store::adjusted;
use crate::store::log::{Log, Mark};
use crate::sys::clock::Now;
use crate::sys::text;

pub const PROFILE: &str = "profile.json";
pub const MAX_BYTES: u64 = 8 << 20;
const STAMP: &str = "logStamp";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stamp {
    #[serde(flatten)]
    pub mark: Mark,
    /// The last event applied. It locates the stamp again if an edit has shifted the log's offsets.
    pub last_id: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Sealed {
    #[serde(flatten)]
    stamp: Stamp,
    /// The fingerprint of the profile as it was written. A hand edit breaks it.
    seal: String,
    /// The position as it was written.
    #[serde(default)]
    place: SavedPosition,
    topic: Option<String>,
}

impl Sealed {
    /// If the track or step number was edited by hand, drops the old step's id and topic.
    fn honour_edit(&self, position: &mut Position) {
        if self.place == SavedPosition::of(position) {
            return;
        }
        position.step_id.take_if(|id| self.place.2.as_ref() == Some(id));
        if self.topic.as_ref() == Some(&position.current_topic) {
            position.current_topic.clear();
        }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct SavedPosition(String, u32, Option<String>);

impl SavedPosition {
    fn of(position: &Position) -> Self {
        Self(position.roadmap_name.clone(), position.step_index, position.step_id.clone())
    }
}

pub enum Snapshot {
    Missing,
    /// With the cause.
    Damaged(String),
    Read(Box<Saved>),
}

pub struct Saved {
    pub profile: Profile,
    pub stamp: Option<Stamp>,
    /// The seal is missing or does not match, so a person or another version wrote the file.
    pub edited: bool,
    /// It has an `updatedAt` field.
    pub dated: bool,
    /// What the file holds, if it was edited.
    written: Option<(Value, Option<Sealed>)>,
}

impl Saved {
    /// Fills an edited profile's missing or unreadable fields from the log up to `end`. Returns notices.
    pub fn mend(&mut self, home: &Path, end: u64, now: Now) -> Result<Vec<Fault>> {
        let Some((written, sealed)) = self.written.take() else { return Ok(Vec::new()) };
        let alone = json!(self.profile);
        if let Ok(mended) = Log::profile_at(home, end)?.overlaid(written.clone(), now.at) {
            self.profile = mended;
            self.profile.rerank()?;
            sealed.iter().for_each(|sealed| sealed.honour_edit(&mut self.profile.roadmap));
        }
        let (path, kept) = (home.join(PROFILE), json!(self.profile));
        let (wrong, logged) = (adjusted::values(&written, &kept), adjusted::values(&kept, &alone));
        let wrong = (!wrong.is_empty()).then(|| fault!("store.adjusted", path = path, found = wrong));
        let logged = (!logged.is_empty()).then(|| fault!("store.mended", path = path, found = logged));
        Ok(wrong.into_iter().chain(logged).collect())
    }
}

/// The file's bytes, if there is a file. Anything but a regular file reads as empty.
pub fn bytes(home: &Path) -> Result<Option<Vec<u8>>> {
    let path = home.join(PROFILE);
    let read = || -> io::Result<Vec<u8>> {
        let metadata = path.metadata()?;
        let mut bytes = Vec::with_capacity(metadata.len().min(MAX_BYTES) as usize + 1);
        if metadata.is_file() {
            File::open(&path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    match read() {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Fault::reading(&path, &error)),
    }
}

/// Fails for a profile from a newer version, which must be left alone.
pub fn parse(home: &Path, bytes: Option<&[u8]>, now: Now) -> Result<Snapshot> {
    let Some(bytes) = bytes else { return Ok(Snapshot::Missing) };
    let mut value = match json(bytes) {
        Ok(value) => value,
        Err(cause) => return Ok(Snapshot::Damaged(cause)),
    };
    let dated = value.get("updatedAt").is_some();
    let sealed = value.as_object_mut().and_then(|fields| fields.shift_remove(STAMP));
    let sealed: Option<Sealed> = sealed.and_then(|sealed| serde_json::from_value(sealed).ok());
    let mut profile = match Profile::from_value(value, now.at) {
        Ok(profile) => profile,
        Err(Unusable::NotAProfile) => return Ok(Snapshot::Damaged(fault!("store.not_a_profile").cause())),
        Err(Unusable::Newer { version }) => {
            return Err(fault!("store.newer", path = home.join(PROFILE), version = version));
        }
    };
    profile.rerank()?;
    sealed.iter().for_each(|sealed| sealed.honour_edit(&mut profile.roadmap));
    let edited = sealed.as_ref().is_none_or(|sealed| sealed.seal != seal(&profile));
    let stamp = sealed.as_ref().map(|sealed| sealed.stamp.clone());
    let written = edited.then(|| json(bytes).ok()).flatten().map(|mut written| {
        written.as_object_mut().and_then(|fields| fields.shift_remove(STAMP));
        (written, sealed)
    });
    Ok(Snapshot::Read(Box::new(Saved { profile, stamp, edited, dated, written })))
}

fn json(bytes: &[u8]) -> Result<Value, String> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(fault!("store.too_large", mebibytes = MAX_BYTES >> 20).cause());
    }
    let text = text::decode(bytes).map_err(|error| error.to_string())?;
    serde_json::from_str(&text).map_err(|error| error.to_string())
}

fn seal(profile: &Profile) -> String {
    fingerprint(&serde_json::to_vec_pretty(profile).unwrap_or_default())
}

/// The file's bytes: the profile, with its stamp as the last field.
pub fn sealed(profile: &Profile, stamp: &Stamp) -> Vec<u8> {
    #[derive(Serialize)]
    struct Whole<'p> {
        #[serde(flatten)]
        profile: &'p Profile,
        #[serde(rename = "logStamp")]
        sealed: Sealed,
    }
    let (place, topic) = (SavedPosition::of(&profile.roadmap), Some(profile.roadmap.current_topic.clone()));
    let sealed = Sealed { stamp: stamp.clone(), seal: seal(profile), place, topic };
    let mut bytes = serde_json::to_vec_pretty(&Whole { profile, sealed }).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}

/// Reads the saved profile without applying newer events or writing anything.
pub fn inspect(home: &Path, now: Now) -> Result<Option<Profile>> {
    match parse(home, bytes(home)?.as_deref(), now)? {
        Snapshot::Missing => Ok(None),
        Snapshot::Damaged(cause) => Err(fault!("store.damaged", path = home.join(PROFILE), cause = cause)),
        Snapshot::Read(mut saved) => saved.mend(home, u64::MAX, now).map(|_| Some(saved.profile)),
    }
}

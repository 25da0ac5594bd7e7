//! Tells which installed pack and which tracks a new version carries on, so that progress follows them.

use std::collections::BTreeMap;
use std::path::Path;

use crate::authoring::packs::installed::Installed;
use crate::bundle::builtin;
use crate::bundle::installed::folder_name;
use crate::bundle::schema::track::Track;
use crate::store::Store;

/// A folder's name without a version at its end: `onboarding-1.2` is `onboarding`.
fn stem(name: &str) -> String {
    let name = name.to_lowercase();
    let is_version = |rest: &str| {
        let rest = rest.strip_prefix('v').unwrap_or(rest);
        rest.starts_with(|c: char| c.is_ascii_digit())
            && rest.chars().all(|c| c.is_ascii_digit() || ".-_".contains(c))
    };
    let end = name.match_indices(['-', '_', ' ']).map(|(at, _)| at).find(|at| is_version(&name[at + 1..]));
    name[..end.unwrap_or(name.len())].to_owned()
}

/// Whether `old` has no manifest, and its name and a track show it to be another version of `new`.
pub fn is_earlier_form(old: &Installed, new: &Installed, new_folder: &str) -> bool {
    let is_named_alike = [new.id.as_str(), new_folder].map(stem).contains(&stem(&folder_name(&old.folder)));
    old.compiled.manifest().is_none()
        && is_named_alike
        && pairs(Some(old), new).iter().any(|(old, _)| old.is_some())
}

/// Each track of `new`, after the one that it carries on: by id, by name, or by its file and a step.
pub fn pairs(old: Option<&Installed>, new: &Installed) -> Vec<(Option<Track>, Track)> {
    type Filed = (String, Track);
    let tests: [fn(&Filed, &Filed) -> bool; 3] = [
        |(_, old), (_, new)| old.id.is_some() && old.id == new.id,
        |(_, old), (_, new)| old.name.to_lowercase() == new.name.to_lowercase(),
        |(was, old), (file, new)| {
            was == file
                && old.id.is_none()
                && old.steps.iter().any(|it| new.steps.iter().any(|step| step.id == it.id))
        },
    ];
    let mut left = old.map(Installed::tracks).unwrap_or_default();
    let mut pairs: Vec<(Option<Track>, Filed)> = new.tracks().into_iter().map(|it| (None, it)).collect();
    for is_same in tests {
        for (was, new) in pairs.iter_mut().filter(|(was, _)| was.is_none()) {
            *was = left.iter().position(|old| is_same(old, new)).map(|at| left.remove(at).1);
        }
    }
    pairs.into_iter().map(|(was, (_, new))| (was, new)).collect()
}

/// For each track that this learner began under another key, that key. The log is never rewritten.
pub fn saved_as(home: &Path, old: Option<&Installed>, new: &Installed) -> BTreeMap<String, String> {
    let profile = home.exists().then(|| Store::new(home).profile().ok());
    let is_begun = |key: &str| match &profile {
        None => false,
        // Progress that cannot be read now may be mended later.
        Some(None) => old.is_some(),
        Some(Some(profile)) => {
            let mut steps = profile.verified.keys().chain(&profile.done).chain(profile.hints.keys());
            profile.roadmap.roadmap_name == key
                || steps.any(|it| it.rsplit_once('#').is_some_and(|it| it.0 == key))
        }
    };
    let (pairs, mut saved) = (pairs(old, new), BTreeMap::new());
    for (was, track) in &pairs {
        // A key that is now another track's name would find that track.
        let is_free = |key: &str| {
            let key = key.to_lowercase();
            let is_builtin = builtin::names().get("track").is_some_and(|names| names.contains(&key));
            key == track.name.to_lowercase()
                || !(is_builtin || pairs.iter().any(|(_, it)| it.name.to_lowercase() == key))
        };
        let own = track.key_in(&new.id);
        let mut keys = was.iter().map(Track::key).chain([track.key(), &own, &track.name]);
        let begun = keys.find(|key| is_free(key) && is_begun(key) && !saved.values().any(|it| it == key));
        if let Some(key) = begun.filter(|key| *key != own) {
            saved.insert(own.clone(), key.to_owned());
        }
    }
    saved
}

#[test]
fn only_a_version_is_cut_from_a_name() {
    let stems = ["Onboarding-1.2", "on-call_v2", "a-1-2", "k8s", "team2", "s3-2fa", "é-1"].map(stem);
    assert_eq!(stems, ["onboarding", "on-call", "a", "k8s", "team2", "s3-2fa", "é"]);
}

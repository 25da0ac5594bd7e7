//! Brings a new version of a track's files to a folder that is laid out, and keeps the learner's work.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Serialize;

use crate::bundle::schema::common::Files;
use crate::bundle::schema::track::{Step, Track};
use crate::practice::folder::marker::Places;
use crate::practice::{LoadedTrack, tree};

const MAX_MERGED: u64 = 1 << 20;

#[derive(Serialize)]
pub struct Mended {
    pub track: String,
    pub folder: String,
    pub files: Vec<MendedFile>,
    /// Setup that has already run has changed, which only a reset can bring.
    pub needs_reset: bool,
}

#[derive(Serialize)]
pub struct MendedFile {
    pub path: String,
    /// `replaced`, `merged`, `beside`, `removed` or `failed`.
    pub how: &'static str,
    /// For `beside`, where the new version is.
    pub at: Option<String>,
}

fn steps_to<'t>(track: &'t Track, id: &str) -> Option<&'t [Step]> {
    track.steps.get(..=track.steps.iter().position(|step| step.id == id)?)
}

fn laid_out(track: &Track, steps: &[Step]) -> Files {
    let all = track.files.iter().chain(steps.iter().flat_map(|step| &step.files));
    all.map(|(path, text)| (path.clone(), text.clone())).collect()
}

/// `None` if the track has no folder, or there is nothing to say.
pub fn mend(home: &Path, old: &LoadedTrack, new: &LoadedTrack) -> Option<Mended> {
    let places = Places::existing(home, new.key()).ok()??;
    let _lock = places.lock().ok()?;
    let mut marker = places.marker().filter(|marker| marker.is_of(new))?;
    let (old_steps, steps) = (steps_to(old, &marker.step)?, steps_to(new, &marker.step)?);
    let (before, after) = (laid_out(old, old_steps), laid_out(new, steps));
    let was_untouched = marker.untouched == Some(places.digest());
    let mut files = Vec::new();
    for path in after.keys().chain(before.keys().filter(|path| !after.contains_key(*path))) {
        let (was, now) = (before.get(path).map(String::as_str), after.get(path).map(String::as_str));
        let is_tool = steps.iter().any(|step| new.tools(step).any(|(tool, _)| tool == path));
        let mode = steps.iter().rev().find_map(|step| u32::from_str_radix(step.modes.get(path)?, 8).ok());
        if was != now {
            let done = one(&places.root, path, was, now, mode.or(is_tool.then_some(0o755)));
            files.extend(done.unwrap_or(Some(("failed", None))).map(|(how, at)| MendedFile {
                path: path.clone(),
                how,
                at,
            }));
        }
    }
    let setup = |steps: &[Step]| -> Vec<_> {
        let prepares = steps
            .iter()
            .filter(|step| step.setup.is_some() || step.windows_setup.is_some() || !step.modes.is_empty());
        prepares.map(|step| (step.setup.clone(), step.windows_setup.clone(), step.modes.clone())).collect()
    };
    // Setup may have read the old files, as when it commits them.
    let is_stale =
        setup(old_steps) != setup(steps) || (!files.is_empty() && steps.iter().any(|it| it.setup.is_some()));
    if was_untouched && (is_stale || !files.is_empty()) {
        marker.untouched = Some(places.digest());
        if is_stale {
            marker.step.clear();
        }
        places.save(&marker).ok()?;
    }
    let (needs_reset, folder) = (is_stale && !was_untouched, places.root.to_string_lossy().into_owned());
    (needs_reset || !files.is_empty()).then(|| Mended { track: new.name.clone(), folder, files, needs_reset })
}

type Outcome = Option<(&'static str, Option<String>)>;

fn one(
    root: &Path,
    path: &str,
    was: Option<&str>,
    now: Option<&str>,
    mode: Option<u32>,
) -> io::Result<Outcome> {
    let relative = Path::new(path);
    // Writing makes each parent a real folder, in place of whatever the learner has put there.
    let mut parents = relative
        .ancestors()
        .skip(usize::from(!path.ends_with('/')))
        .map(|it| root.join(it).components().collect::<PathBuf>());
    if parents.any(|parent| parent.symlink_metadata().is_ok_and(|found| !found.is_dir())) {
        return Ok(now.map(|_| ("failed", None)));
    }
    if path.ends_with('/') {
        return now.map_or(Ok(None), |_| tree::make_folders(root, relative).map(|_| None));
    }
    let found = root.join(relative).symlink_metadata().ok();
    let is_small_file = found.as_ref().is_some_and(|it| it.is_file() && it.len() <= MAX_MERGED);
    let theirs = is_small_file.then(|| fs::read_to_string(root.join(relative)).ok()).flatten();
    let is_as_it_was =
        if found.is_some() { theirs.is_some() && theirs.as_deref() == was } else { was.is_none() };
    let Some(now) = now else {
        return if is_as_it_was {
            tree::remove(&root.join(relative)).map(|()| Some(("removed", None)))
        } else {
            Ok(None)
        };
    };
    let write = |to: &str, text: &str| {
        let written = tree::write(root, Path::new(to), text.as_bytes())?;
        let mode = found.as_ref().filter(|it| it.is_file()).and_then(tree::mode).or(mode);
        mode.map_or(Ok(()), |mode| tree::set_mode(&written, mode & 0o777))
    };
    if theirs.as_deref() == Some(now) {
        return Ok(None);
    }
    if is_as_it_was {
        return write(path, now).map(|()| Some(("replaced", None)));
    }
    let merge =
        was.zip(theirs.as_deref()).map(|(was, theirs)| similar::TextMerge::from_lines(was, theirs, now));
    if let Some(merge) = merge.filter(|merge| !merge.is_conflicted()) {
        return write(path, &merge.to_string()).map(|()| Some(("merged", None)));
    }
    let mut names = (1..1000).map(|n| if n == 1 { format!("{path}.new") } else { format!("{path}.new{n}") });
    let beside =
        names.find(|name| root.join(name).symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    write(&beside, now).map(|()| Some(("beside", Some(beside))))
}

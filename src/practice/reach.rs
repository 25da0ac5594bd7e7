//! What a check reads outside practice. That needs consent, and is never shown.

use std::path::Path;

use crate::bundle::schema::checkpoint::Check;
use crate::bundle::schema::track::Step;
use crate::practice::{LoadedTrack, Source};
use crate::run;
use crate::screen::{self, Reach};
use serde::Serialize;

fn reach_of(track: &LoadedTrack, step: &Step, line: &str) -> Reach {
    screen::reach(line, track.language(), step.dir.as_deref().unwrap_or_default())
}

fn path_of(check: &Check) -> Option<&str> {
    check.file.as_deref().or(check.dir.as_deref()).or(check.tree.as_deref()).or(check.absent.as_deref())
}

/// The parts of a check that may not run until a human has agreed to them.
pub fn to_agree_to(track: &LoadedTrack, step: &Step, check: &Check) -> Vec<Setup> {
    // A user's own roadmap may read their project without consent. A pack may not.
    let reads_project = matches!(track.source, Source::Pack(_)) && !track.has_practice();
    let (subject, equals) = track.commands_of(check);
    let probes = subject.filter(|_| check.probe.is_some()).into_iter().chain(equals);
    let probes = probes.filter(|probe| reads_project || reach_of(track, step, probe) != Reach::Inside);
    let reads = probes.chain(path_of(check).filter(|_| reads_project)).map(|text| ("read", text));
    reads
        .chain(check.env.as_deref().map(|name| ("variable", name)))
        .map(|(kind, text)| Setup { step: step.id.clone(), kind, path: None, text: text.to_owned() })
        .collect()
}

/// Whether what the check found may have come from outside `root`, the practice folder.
pub fn is_private(track: &LoadedTrack, step: &Step, check: &Check, root: Option<&Path>) -> bool {
    if track.is_builtin() {
        return false;
    }
    if let Some(name) = &check.env {
        return run::startup_env().contains_key(name);
    }
    let command = track.commands_of(check).0;
    let Some(root) = root else {
        return command.or(path_of(check)).is_some();
    };
    if let Some(path) = path_of(check) {
        return leads_out(&root.join(step.dir.as_deref().unwrap_or_default()).join(path), root);
    }
    match command.map(|line| reach_of(track, step, line)) {
        None => false,
        // A script runs the learner's own work, whose output is the point of the check.
        Some(reach) if check.script.is_some() => reach == Reach::Outside,
        Some(reach) => reach != Reach::Inside || has_link_out(root),
    }
}

fn leads_out(path: &Path, root: &Path) -> bool {
    dunce::canonicalize(path).is_ok_and(|real| !real.starts_with(root))
}

/// Whether any symlink leads outside `root`. A link to a shallower folder counts too, since `..` from there
/// climbs higher than the path suggests.
fn has_link_out(root: &Path) -> bool {
    let entries = walkdir::WalkDir::new(root).min_depth(1).into_iter().flatten();
    entries.filter(walkdir::DirEntry::path_is_symlink).any(|link| {
        let depth = |real: &Path| real.strip_prefix(root).map_or(0, |rest| rest.components().count());
        dunce::canonicalize(link.path())
            .is_ok_and(|real| !real.starts_with(root) || (real.is_dir() && depth(&real) < link.depth()))
    })
}

/// A command that would run unasked, a file that one would run, or a check that reads outside practice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Setup {
    /// The step's id, or nothing for one of the track's own files.
    pub step: String,
    /// `setup`, `background`, `replay`, `script`, `file`, `env`, `generated`, `read` or `variable`.
    pub kind: &'static str,
    /// For a `file`.
    pub path: Option<String>,
    pub text: String,
}

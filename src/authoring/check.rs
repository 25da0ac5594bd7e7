//! Validates content as the build does, then screens its commands, and can prove its checkpoints.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::authoring::examples::{self, Examples};
use crate::authoring::lint::{self, located};
use crate::bundle::compile::{self, Compiled, Scope};
use crate::bundle::document::Document;
use crate::bundle::report::Problem;
use crate::bundle::schema::common::Shell;
use crate::bundle::schema::drill::{Drill, Drills};
use crate::bundle::schema::track::{Track, TrackShell};
use crate::bundle::{Library, builtin, needs};
use crate::fault::{Fault, Result, fault};
use crate::practice::proof::{self, Proof, StepProof};
use crate::practice::{LoadedTrack, Source, catalog, drill};
use crate::run::{self, Platform};
use crate::screen::{self, Surroundings};

pub enum Content {
    Builtin,
    Pack(PathBuf),
    /// A checkout of the built-in content, read as it is on disk.
    Source(PathBuf),
}

pub struct Request {
    pub content: Content,
    pub walk: bool,
    /// Walk this track alone.
    pub track: Option<String>,
    /// Walk only the drills whose id or skill is one of these.
    pub drills: Vec<String>,
    pub seeds: u64,
    /// For generated tracks.
    pub seed: u64,
    pub platform: Platform,
}

#[derive(Debug, Serialize)]
pub struct Checked {
    pub ok: bool,
    pub tracks: usize,
    pub checkpoints: usize,
    pub problems: Vec<Problem>,
    /// What is worth a look, and does not fail the check.
    pub notes: Vec<Problem>,
    pub walked: bool,
    #[serde(flatten)]
    pub proof: Proof,
    pub drills: Proof,
    pub examples: Examples,
}

pub fn check(request: &Request, on_step: &(dyn Fn(&StepProof) + Sync)) -> Result<Checked> {
    let mut drills: Vec<(String, Drills)> = Vec::new();
    let (mut notes, mut examples) = (Vec::new(), Examples::default());
    let (library, root, found, mut problems) = match &request.content {
        Content::Builtin => {
            drills.extend(builtin::all::<Drills>().map(|file| (String::new(), file.clone())));
            let paths = builtin::paths_under(Track::PLACE).into_iter().map(str::to_owned);
            (Library::builtin(), None, paths.zip(builtin::all::<Track>().cloned()).collect(), Vec::new())
        }
        Content::Source(root) => {
            let found = needs::scan(root);
            let compiled =
                compile::folder(root, Scope::Whole(if found.is_empty() { builtin::needs() } else { &found }));
            drills = compiled.documents();
            (Library::builtin(), Some(root), compiled.documents(), compiled.problems)
        }
        Content::Pack(root) => {
            let (mut compiled, library) = (compile_pack(root)?, Library::with_packs(vec![root.clone()]));
            let found = lint::pack(&library, root, &compiled);
            compiled.problems.extend(found.problems);
            notes = found.notes;
            if request.walk
                && compiled.problems.is_empty()
                && request.track.is_none()
                && request.drills.is_empty()
            {
                examples = examples::prove(&library, root, &compiled);
            }
            drills = compiled.documents();
            (library, Some(root), compiled.documents(), compiled.problems)
        }
    };
    // A walk of built-in content goes ahead despite problems, so one broken track does not block another.
    let may_walk = request.walk && (problems.is_empty() || matches!(request.content, Content::Source(_)));
    let source = if matches!(request.content, Content::Pack(_)) { Source::Draft } else { Source::Builtin };
    let mut tracks = Vec::new();
    for (file, track) in found {
        let (root, track) =
            (root.map(PathBuf::as_path), LoadedTrack::new(track, source.clone(), request.platform));
        match track.seeded(request.seed) {
            Ok(track) => {
                problems.extend(screen_track(&library, &track, root, &file));
                problems.extend(unusable_modes(&track, root, &file));
                tracks.push(track);
            }
            Err(fault) => problems.extend(located(&[("let".to_owned(), fault)], root, &file)),
        }
    }
    problems.sort();
    problems.dedup();
    if let Some(name) = request.track.as_ref().filter(|_| problems.is_empty() || may_walk) {
        tracks = vec![catalog::pick(tracks, name)?];
    }
    let checkpoints =
        tracks.iter().flat_map(|track| &track.steps).filter(|step| step.check.is_some()).count();
    let count = tracks.len();
    tracks.retain(|track| {
        may_walk && request.drills.is_empty() && (request.track.is_some() || has_lines_for(track))
    });
    tracks.sort_by_key(|track| track.order);
    let proof = proof::walk(&library, &tracks, on_step);
    let drills = drills.into_iter().flat_map(|(_, file)| file.0).filter(|_| may_walk).collect();
    let drills = walk_drills(&library, drills, &source, request, on_step)?;
    problems.append(&mut examples.problems);
    notes.append(&mut examples.notes);
    let ok = problems.is_empty() && proof.failed + drills.failed == 0;
    Ok(Checked { ok, tracks: count, checkpoints, problems, notes, walked: may_walk, proof, drills, examples })
}

fn walk_drills(
    library: &Library,
    mut drills: Vec<Drill>,
    source: &Source,
    request: &Request,
    on_step: &(dyn Fn(&StepProof) + Sync),
) -> Result<Proof> {
    let is_called =
        |drill: &Drill, name: &String| name == "all" || drill.id == *name || drill.skills.contains(name);
    if let Some(name) =
        request.drills.iter().find(|name| !drills.is_empty() && !drills.iter().any(|it| is_called(it, name)))
    {
        return Err(fault!("drill.unknown", name = name, near = [(); 0]));
    }
    drills.retain(|drill| match &request.drills[..] {
        [] => request.track.is_none() && request.platform.shell == Shell::Posix,
        names => names.iter().any(|name| is_called(drill, name)),
    });
    let prove = |it: &Drill| {
        let proved = drill::proof::prove(library, it, source, request.seeds);
        on_step(&proved);
        proved
    };
    let mut proof = Proof::default();
    proof::in_parallel(&drills, prove).into_iter().for_each(|proved| proof.add(proved));
    Ok(proof)
}

pub fn compile_pack(root: &Path) -> Result<Compiled> {
    let compiled = builtin::compile_pack(root);
    if compiled.files.is_empty() && compiled.problems.is_empty() {
        return Err(fault!("check.empty", folder = root.to_string_lossy()));
    }
    Ok(compiled)
}

fn has_lines_for(track: &LoadedTrack) -> bool {
    track.platform.shell == Shell::Posix
        || track.shell != TrackShell::Posix
        || track.steps.iter().any(|step| step.windows.is_some())
}

/// Reports probes that are not read-only and commands that are always refused, on each of its platforms.
pub fn screen_track(library: &Library, track: &Track, root: Option<&Path>, file: &str) -> Vec<Problem> {
    let mut found: Vec<(String, Fault)> = Vec::new();
    let cwd = std::env::temp_dir().join("practice").join("track");
    for shell in [Shell::Posix, Shell::Powershell] {
        let track = LoadedTrack::new(track.clone(), Source::Draft, Platform { shell, bsd: false });
        if !has_lines_for(&track) {
            continue;
        }
        for refused in track.refused_probes(library) {
            let fault = fault!("check.probe", probe = refused.probe.trim(), why = refused.why);
            found.push((format!("steps.{}.check", refused.step), fault));
        }
        for (n, step) in track.steps.iter().enumerate() {
            let cwd = cwd.join(step.dir.as_deref().unwrap_or_default());
            let surroundings = Surroundings::new(cwd, run::startup_env().clone());
            for (key, line) in track.own_commands(step) {
                let screening = screen::screen(library, line, track.language(), &surroundings);
                if screening.never_runs() {
                    let why = screening.findings.first().map(|finding| &finding.why);
                    found.push((format!("steps.{n}.{key}"), fault!("check.never_runs", why = why)));
                }
            }
        }
    }
    located(&found, root, file)
}

/// Reports file modes that are not octal. Layout ignores them, so the track still loads.
fn unusable_modes(track: &Track, root: Option<&Path>, file: &str) -> Vec<Problem> {
    let mut found = Vec::new();
    for (n, step) in track.steps.iter().enumerate() {
        for (path, mode) in step.modes.iter().filter(|(_, mode)| u32::from_str_radix(mode, 8).is_err()) {
            found.push((format!("steps.{n}.modes.{path}"), fault!("check.mode", mode = mode)));
        }
    }
    located(&found, root, file)
}

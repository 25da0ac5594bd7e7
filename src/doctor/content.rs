//! The tracks: which were skipped, which are for another shell, and which lack a program.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use crate::bundle::Library;
use crate::doctor::Findings;
use crate::fault::fault;
use crate::practice::{Catalog, LoadedTrack};

pub fn examine(library: &Library, home: &Path, findings: &mut Findings) {
    let catalog = Catalog::load(library, home);
    let (tracks, lessons) = (catalog.tracks(), library.lessons());
    let questions: usize = lessons.iter().map(|lesson| lesson.questions.len()).sum();
    let own = tracks.iter().filter(|track| !track.is_builtin()).count();
    let counts =
        json!({ "tracks": tracks.len(), "own": own, "lessons": lessons.len(), "questions": questions });
    findings.pass("content", counts);
    for skipped in catalog.skipped() {
        findings.warn("content", &fault!("doctor.skipped", file = skipped.file, reason = skipped.reason));
    }
    tracks.iter().for_each(|track| examine_track(track, findings));
}

fn examine_track(track: &LoadedTrack, findings: &mut Findings) {
    let mut missing = BTreeMap::new();
    for program in track.steps.iter().flat_map(|step| track.missing(step)) {
        missing.entry(program.program.clone()).or_insert((program, 0)).1 += 1;
    }
    let total = track.steps.len();
    for (program, steps) in missing.values() {
        let fault = fault!("doctor.missing", track = track.name, it = program, steps = steps, total = total);
        findings.warn("track", &fault);
    }
    let steps = track.steps.iter().filter(|step| track.line(step).shell_warning.is_some()).count();
    if steps > 0 {
        let fault = fault!(
            "doctor.other_shell",
            track = track.name,
            shell = track.shell,
            steps = steps,
            total = total
        );
        findings.warn("track", &fault);
    } else if missing.is_empty() {
        findings.pass("track", json!({ "name": track.name }));
    }
}

//! The home: whether it can be written, and whether what it holds can be read.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use crate::coach::Coach;
use crate::doctor::{Findings, Status};
use crate::fault::{Fault, Result, fault};
use crate::store::{self, HISTORY};
use crate::sys::clock;
use crate::sys::paths::shown;

pub fn examine(home: &Path, findings: &mut Findings) {
    findings.judge("home", writable(home), Status::Fail);
    let profile = store::inspect(home, clock::now());
    findings.judge("profile", profile.map(|it| json!({ "player": it.map(|it| it.player) })), Status::Warn);
    findings.judge("history", history(home), Status::Warn);
    examine_coach(&Coach::new(home), findings);
}

/// Before first use the coach has no database, so a trial import checks devcoach's instead.
fn examine_coach(coach: &Coach, findings: &mut Findings) {
    let sound = coach.db.check_integrity().and_then(|()| coach.db.rehearse_import());
    match sound.map(|import| (import, coach.db.check_format())) {
        Ok((import, Ok(()))) => {
            findings.pass("database", json!({ "exists": coach.db.exists(), "import": import }))
        }
        Ok((_, Err(newer))) => findings.warn("database", &newer),
        Err(fault) => findings.report("database", Status::Fail, &fault),
    }
    if let Err(fault) = coach.db.notebook.read() {
        findings.warn("notebook", &fault);
    }
}

/// Writes for real, since permissions say nothing of a full disk. A home that does not exist yet is
/// judged by the folder that it would be made in.
fn writable(home: &Path) -> Result<Value> {
    let folder = home.ancestors().find(|folder| folder.exists()).unwrap_or(home);
    let write = || -> io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.as_file_mut().write_all(&[0; 4096])?;
        file.as_file().sync_data()
    };
    // The error's own text would name the temporary file.
    write().map_err(|error| Fault::writing(home, &error.kind().into()))?;
    let log = home.join(HISTORY);
    if log.is_file() {
        OpenOptions::new().append(true).open(&log).map_err(|error| Fault::writing(&log, &error))?;
    }
    Ok(json!({ "exists": folder == home }))
}

fn history(home: &Path) -> Result<Value> {
    match store::count_events(home)? {
        (events, 0) => Ok(json!({ "events": events })),
        (events, lines) => {
            Err(fault!("doctor.history", path = shown(home.join(HISTORY)), events = events, lines = lines))
        }
    }
}

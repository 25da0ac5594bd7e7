//! Each client's server entry, hooks and skill.

use std::path::Path;

use serde_json::json;

use crate::coach::Coach;
use crate::doctor::Findings;
use crate::fault::{Result, fault};
use crate::setup::{self, Machine, Wiring};

pub fn examine(home: &Path, findings: &mut Findings) {
    if let Err(fault) = examine_each(home, findings) {
        findings.warn("client", &fault);
    }
    let coach = Coach::new(home);
    // The database has a check of its own.
    if let Some(Ok(status)) = coach.db.exists().then(|| coach.cues.status()) {
        findings.pass("cues", json!(status));
    }
}

fn examine_each(home: &Path, findings: &mut Findings) -> Result<()> {
    let (machine, before) = (Machine::current(home)?, findings.0.len());
    for client in setup::clients() {
        let wiring = setup::wiring(client, &machine)?;
        wiring.problems.iter().for_each(|problem| findings.warn("client", problem));
        server(&wiring, &machine, findings);
        hooks(&wiring, &machine, findings);
        if !wiring.old.is_empty() {
            findings.warn("client", &fault!("doctor.old_entries", client = wiring));
        }
    }
    if findings.0.len() == before {
        findings.warn("client", &fault!("doctor.no_client"));
    }
    Ok(())
}

fn server(wiring: &Wiring, machine: &Machine, findings: &mut Findings) {
    let Some(command) = &wiring.command else {
        if wiring.found && wiring.problems.is_empty() {
            findings.warn("client", &fault!("doctor.not_wired", client = wiring));
        }
        return;
    };
    let real = |program: &str| which::which(program).ok().and_then(|path| path.canonicalize().ok());
    match real(command) {
        None => findings.warn("client", &fault!("doctor.wired_to_nothing", client = wiring)),
        Some(program) if Some(&program) != real(&machine.binary).as_ref() => {
            findings.warn("client", &fault!("doctor.wired_to_another", client = wiring));
        }
        Some(_) => findings.pass("client", json!(wiring)),
    }
    if machine.is_another_home(wiring.home.as_deref()) {
        findings.warn("client", &fault!("doctor.another_home", client = wiring));
    }
}

/// The coach is optional, so having no hooks and no skill is fine. A partial installation is not.
fn hooks(wiring: &Wiring, machine: &Machine, findings: &mut Findings) {
    // Several clients read one skill, so without hooks it says nothing of this one.
    if wiring.hooks.is_empty() && !wiring.skill_is_stale {
        if wiring.command.is_some() && wiring.hooks_wanted > 0 {
            findings.pass("hooks", json!(wiring));
        }
        return;
    }
    let flaw = if wiring.hooks.len() != wiring.hooks_wanted {
        "count"
    } else if wiring.hooks.iter().any(|runner| *runner != setup::for_shell(&machine.binary)) {
        "another"
    } else if !wiring.hooks_share_home {
        "home"
    } else if wiring.skill_is_stale {
        "skill"
    } else {
        return findings.pass("hooks", json!(wiring));
    };
    findings.warn("hooks", &fault!("doctor.hooks", client = wiring, flaw = flaw));
}

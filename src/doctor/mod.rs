//! Checks the installation and says how to mend it. It repairs nothing and leaves nothing behind.

mod clients;
mod content;
mod data;
mod system;

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use crate::bundle::Library;
use crate::cards;
use crate::fault::{Fault, Result};

#[derive(Debug, Serialize)]
pub struct Checkup {
    pub version: &'static str,
    pub system: String,
    pub home: String,
    /// Nothing failed. There may be warnings.
    pub ok: bool,
    pub checks: Vec<Finding>,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    pub check: &'static str,
    pub status: Status,
    pub message: String,
    pub fix: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    /// Something is missing or was skipped, but miyagi works.
    Warn,
    Fail,
}

#[derive(Default)]
struct Findings(Vec<Finding>);

impl Findings {
    /// The text for a passed check is in `templates/maintenance/passed.txt`.
    fn pass(&mut self, check: &'static str, facts: Value) {
        match cards::render("maintenance/passed.txt", &json!({ "check": check, "it": facts })) {
            Ok(text) => {
                self.0.push(Finding { check, status: Status::Ok, message: text.trim().into(), fix: None })
            }
            Err(fault) => self.warn(check, &fault),
        }
    }

    fn report(&mut self, check: &'static str, status: Status, fault: &Fault) {
        self.0.push(Finding { check, status, message: fault.cause(), fix: Some(fault.remedy()) });
    }

    fn warn(&mut self, check: &'static str, fault: &Fault) {
        self.report(check, Status::Warn, fault);
    }

    /// Passes with the facts, or reports the fault as `otherwise`.
    fn judge(&mut self, check: &'static str, outcome: Result<Value>, otherwise: Status) {
        match outcome {
            Ok(facts) => self.pass(check, facts),
            Err(fault) => self.report(check, otherwise, &fault),
        }
    }
}

pub fn examine(home: &Path) -> Checkup {
    let (library, mut findings) = (Library::of_home(home), Findings::default());
    system::examine(&library, &mut findings);
    data::examine(home, &mut findings);
    clients::examine(home, &mut findings);
    content::examine(&library, home, &mut findings);
    Checkup {
        version: env!("CARGO_PKG_VERSION"),
        system: format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
        home: crate::sys::paths::shown(home),
        ok: findings.0.iter().all(|finding| finding.status != Status::Fail),
        checks: findings.0,
    }
}

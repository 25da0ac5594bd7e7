//! The programs that a step needs and this system lacks.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use schemars::JsonSchema;
use serde::Serialize;

use crate::bundle::schema::common::Shell;
use crate::bundle::schema::running::{Installs, Program};
use crate::bundle::schema::track::Step;
use crate::bundle::{Library, builtin};
use crate::practice::LoadedTrack;
use crate::run::{self, Confinement, Options, Platform};
use crate::screen::{self, Clearance, Surroundings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Missing {
    pub program: String,
    /// The command that installs it with this system's package manager.
    pub install: Option<String>,
    /// Its makers' page on installing it.
    pub url: Option<String>,
}

impl LoadedTrack {
    pub fn missing(&self, step: &Step) -> Vec<Missing> {
        let pwsh = (cfg!(unix) && self.language() == Shell::Powershell).then_some("pwsh");
        let needed = self.needs.iter().chain(&step.needs).map(String::as_str).chain(pwsh);
        // Windows has a PowerShell of its own.
        let needed: BTreeSet<&str> = needed.filter(|name| cfg!(unix) || *name != "pwsh").collect();
        needed.into_iter().filter(|name| !is_installed(name)).map(how_to_install).collect()
    }
}

fn known(name: &str) -> Option<&'static Program> {
    builtin::one::<Installs>().programs.get(name)
}

fn is_installed(name: &str) -> bool {
    // Only successes are cached, so that a newly installed program is noticed at once.
    static TESTED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    if name.split(' ').next().and_then(run::find_program).is_none() {
        return false;
    }
    let Some(test) = known(name).and_then(|program| program.test.as_deref()) else {
        return true;
    };
    let mut tested = TESTED.lock().unwrap_or_else(PoisonError::into_inner);
    tested.contains(test) || (succeeds(test) && tested.insert(test))
}

/// Runs a test from the built-in list, which no pack can add to.
fn succeeds(test: &str) -> bool {
    let surroundings = Surroundings::new(std::env::temp_dir(), run::startup_env().clone());
    let screening =
        screen::screen(&Library::builtin(), test, Platform::with(Shell::Posix).shell, &surroundings);
    let options = Options { confinement: Confinement::ReadOnly, ..Options::new(surroundings.env) };
    let cleared = screening.clear(Clearance::default());
    cleared.and_then(|line| run::execute(&line, &options).ok()).is_some_and(|outcome| outcome.succeeded())
}

fn how_to_install(name: &str) -> Missing {
    let program = known(name);
    let install = builtin::one::<Installs>().managers.iter().find_map(|manager| {
        let packages = &program?.packages;
        let package =
            packages.get(&manager.program).or(packages.get("any")).filter(|name| !name.is_empty())?;
        run::find_program(&manager.program).map(|_| format!("{} {package}", manager.install))
    });
    Missing { program: name.to_owned(), install, url: program.and_then(|program| program.url.clone()) }
}

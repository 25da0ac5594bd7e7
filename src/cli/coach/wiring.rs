//! `miyagi coach install` and `miyagi coach doctor`.

use std::process::ExitCode;

use serde_json::{Value, json};

use crate::care::setup::{self, Machine, Wish};
use crate::cli::coach::Desk;
use crate::cli::coach::arguments::InstallOptions;
use crate::cli::{care, home};
use crate::fault::Result;

pub fn install(options: &InstallOptions, json: bool) -> Result<ExitCode> {
    let is_default = !(options.claude_code || options.claude_desktop || options.gemini || options.codex);
    let clients = [
        ("claude-code", options.claude_code || is_default),
        ("claude-desktop", options.claude_desktop || is_default),
        ("gemini", options.gemini),
        ("codex", options.codex),
    ];
    let wanted: Vec<&str> = clients.into_iter().filter_map(|(id, wanted)| wanted.then_some(id)).collect();
    let wish = Wish {
        hooks: !options.skip_hook,
        skill: true,
        replace: options.force,
        remove: false,
        dry_run: false,
    };
    care::install(&wanted, wish, json)
}

pub fn doctor(desk: &Desk) -> Result<ExitCode> {
    let coach = &desk.coach;
    let mut view = json!(coach.cue_status()?);
    let problems = coach.integrity_problems()?;
    let database = coach.has_database().then(|| coach.database_path().to_string_lossy().into_owned());
    view["database"] = json!(database);
    view["problems"] = json!(problems);
    view["imported"] = json!(coach.imported()?);
    view["clients"] = clients_with_hooks()?.into();
    desk.show("doctor", &view)?;
    Ok(ExitCode::from(u8::from(!problems.is_empty())))
}

/// How each installed client that can run hooks is wired.
fn clients_with_hooks() -> Result<Vec<Value>> {
    let machine = Machine::current(&home()?)?;
    let mut found = Vec::new();
    for client in setup::clients().iter().filter(|client| client.hooks.is_some()) {
        let wiring = setup::wiring(client, &machine)?;
        if wiring.found {
            let mut view = json!(wiring);
            view["problems"] = wiring.problems.iter().map(ToString::to_string).collect();
            found.push(view);
        }
    }
    Ok(found)
}

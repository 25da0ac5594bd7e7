//! `miyagi coach install` and `miyagi coach doctor`.

use std::process::ExitCode;

use serde_json::{Value, json};

use crate::cli::coach::CoachCli;
use crate::cli::coach::arguments::InstallOptions;
use crate::cli::{home, maintenance};
use crate::fault::Result;
use crate::setup::{self, Machine, Wish};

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
    maintenance::install(&wanted, wish, json)
}

pub(super) fn doctor(cli: &CoachCli) -> Result<ExitCode> {
    let coach = &cli.coach;
    let mut view = json!(coach.cues.status()?);
    let problems = coach.db.integrity_problems()?;
    let database = coach.db.exists().then(|| coach.db.path().to_string_lossy().into_owned());
    view["database"] = json!(database);
    view["problems"] = json!(problems);
    view["imported"] = json!(coach.db.imported()?);
    view["clients"] = clients_with_hooks()?.into();
    cli.show("coach/cards/doctor.md", &view)?;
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

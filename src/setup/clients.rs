//! How a client is wired now.

use serde::Serialize;

use crate::bundle::schema::setup::Client;
use crate::fault::{Fault, Result, fault};
use crate::setup::config::Config;
use crate::setup::file::File;
use crate::setup::plan::Site;
use crate::setup::{Machine, hooks, servers};
use crate::sys::paths::{self, shown};
use crate::{coach, screen};

#[derive(Debug, Serialize)]
pub struct Wiring {
    pub id: &'static str,
    pub name: &'static str,
    /// The client seems to be installed.
    pub found: bool,
    pub config: String,
    /// The program that miyagi's entry starts.
    pub command: Option<String>,
    /// The MIYAGI_HOME that its entry sets, or that setup would.
    pub home: Option<String>,
    /// How each of miyagi's hooks names its program.
    pub hooks: Vec<String>,
    pub hooks_wanted: usize,
    pub hooks_share_home: bool,
    pub skill: Option<String>,
    pub skill_is_stale: bool,
    pub old: Vec<Old>,
    #[serde(skip)]
    pub problems: Vec<Fault>,
}

/// Something that a predecessor left.
#[derive(Debug, PartialEq, Serialize)]
pub struct Old {
    pub kind: OldKind,
    pub name: String,
    pub command: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OldKind {
    Server,
    Hook,
    Skill,
}

pub fn wiring(client: &'static Client, machine: &Machine) -> Result<Wiring> {
    let site = Site::of(client, machine)?;
    let skill = site.skill().filter(|path| path.is_file());
    let is_stale = |path| File::read(path).ok().and_then(|file| file.text) != coach::skill().ok();
    let events = client.hooks.as_ref().map_or(&[][..], |hooks| &hooks.events);
    let mut wiring = Wiring {
        id: &client.id,
        name: &client.name,
        found: machine.has(client),
        config: shown(&site.config),
        command: None,
        home: machine.chosen_home.clone(),
        hooks: Vec::new(),
        hooks_wanted: events.len(),
        hooks_share_home: true,
        skill: skill.as_ref().map(shown),
        skill_is_stale: skill.is_some_and(is_stale),
        old: Vec::new(),
        problems: Vec::new(),
    };
    let old = |kind, name: String, command: &str| Old { kind, name, command: screen::mask_secrets(command) };
    match Config::read(&site.config) {
        Ok(config) => {
            wiring.command =
                servers::ours(&config, client, machine).and_then(|it| it.words.into_iter().next());
            wiring.home = servers::home(&config, client, machine, false);
            let found = servers::old(&config, client, machine).into_iter();
            wiring.old.extend(found.map(|it| old(OldKind::Server, it.keys.join("."), &it.words.join(" "))));
        }
        Err(fault) => wiring.problems.push(fault),
    }
    // Setup never edits a project's file, so what is there is only reported.
    let in_project =
        client.project_config.as_ref().zip(paths::project()).map(|(name, project)| project.join(name));
    match in_project.map(|path| Config::read(&path).map(|config| (config, shown(path)))) {
        Some(Ok((config, path))) => {
            for server in servers::old(&config, client, machine) {
                wiring.problems.push(fault!("doctor.old_in_project", path = path, name = server.keys.last()));
            }
            if let Some(server) = servers::ours(&config, client, machine) {
                (wiring.command, wiring.home) =
                    (server.words.into_iter().next(), servers::home(&config, client, machine, false));
                wiring.config = path;
            }
        }
        Some(Err(fault)) => wiring.problems.push(fault),
        None => {}
    }
    match site.hooks.as_deref().map(Config::read) {
        Some(Ok(config)) => {
            for hook in events.iter().flat_map(|hook| hooks::ours_on(&config, machine, &hook.event)) {
                wiring.hooks_share_home &= hook.call.names_home(wiring.home.as_deref());
                wiring.hooks.push(hook.call.program);
            }
            let found = hooks::old(&config, machine).into_iter();
            wiring.old.extend(found.map(|it| old(OldKind::Hook, it.event, &it.command)));
        }
        Some(Err(fault)) if site.hooks.as_ref() != Some(&site.config) => wiring.problems.push(fault),
        _ => {}
    }
    wiring.old.extend(site.old_skills().iter().map(|path| old(OldKind::Skill, shown(path), "")));
    Ok(wiring)
}

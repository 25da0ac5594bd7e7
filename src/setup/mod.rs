//! Registers miyagi with MCP clients, and takes it out again.

pub mod clients;
mod config;
mod diff;
pub mod file;
mod folds;
mod hooks;
mod machine;
pub mod plan;
pub mod programs;
mod servers;
mod shells;

pub use clients::{Old, OldKind, Wiring, wiring};
pub use machine::{Machine, for_shell};
pub use plan::Wish;
use plan::{Edit, SKILL_FILE, Site};
use serde::Serialize;

use crate::bundle::schema::setup::Client;
use crate::bundle::schema::work::UserShell;
use crate::fault::{Kind, Result, fault};
use crate::setup::programs::known;
use crate::sys::paths::shown;

/// What was done for one client, or in a dry run would be.
#[derive(Debug, Serialize)]
pub struct Report {
    pub id: &'static str,
    pub name: &'static str,
    #[serde(flatten)]
    pub wish: Wish,
    /// A dry run shows old entries replaced because setup cannot go on unless they are.
    pub would_ask: bool,
    pub binary: String,
    pub binary_is_fleeting: bool,
    pub client_has_hooks: bool,
    pub client_has_skills: bool,
    pub advice: Vec<&'static str>,
    pub changes: Vec<Change>,
    pub old: Vec<Old>,
}

#[derive(Debug, Serialize)]
pub struct Change {
    pub path: String,
    pub created: bool,
    pub deleted: bool,
    pub backup: Option<String>,
    /// In a dry run, for a settings file.
    pub diff: Option<String>,
}

/// What was done to a shell's start-up file, or in a dry run would be.
#[derive(Debug, Serialize)]
pub struct ShellReport {
    pub id: &'static str,
    pub remove: bool,
    pub dry_run: bool,
    pub file: String,
    pub line: String,
    pub binary_is_fleeting: bool,
    /// The number of a line that loads the hook in the user's own way, which setup leaves alone.
    pub own_line: Option<usize>,
    pub changes: Vec<Change>,
}

pub fn set_up_shell(shell: &'static UserShell, machine: &Machine, wish: Wish) -> Result<ShellReport> {
    let shells::Plan { edit, line, own_line } = shells::plan(shell, machine, wish.remove)?;
    let mut changes = Vec::new();
    if edit.text != edit.file.text {
        if !wish.dry_run {
            edit.file.check_unchanged()?;
        }
        changes.push(carry_out(&edit, wish.dry_run)?);
    }
    let (Wish { remove, dry_run, .. }, file) = (wish, shown(&edit.file.path));
    let binary_is_fleeting = machine.is_fleeting();
    Ok(ShellReport { id: &shell.id, remove, dry_run, file, line, binary_is_fleeting, own_line, changes })
}

pub fn clients() -> &'static [Client] {
    &known().clients
}

/// By id, name or alias, ignoring case, spaces and hyphens.
pub fn client(name: &str) -> Result<&'static Client> {
    let fold = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let is_named =
        |it: &&Client| it.aliases.iter().chain([&it.id, &it.name]).any(|it| fold(it) == fold(name));
    let shell_ids = crate::work::shells::all().iter().map(|shell| &shell.id);
    let ids = || clients().iter().map(|client| &client.id).chain(shell_ids).collect::<Vec<_>>();
    clients().iter().find(is_named).ok_or_else(|| fault!("setup.unknown_client", name = name, known = ids()))
}

pub fn set_up(client: &'static Client, machine: &Machine, wish: Wish) -> Result<Report> {
    match attempt(client, machine, wish) {
        Err(fault) if wish.dry_run && fault.kind() == Kind::Conflict => {
            Ok(Report { would_ask: true, ..attempt(client, machine, Wish { replace: true, ..wish })? })
        }
        outcome => outcome,
    }
}

/// Replacing devcoach's hooks or skill puts ours in their place.
fn attempt(client: &'static Client, machine: &Machine, mut wish: Wish) -> Result<Report> {
    let old = if wish.remove { Vec::new() } else { wiring(client, machine)?.old };
    wish.replace &= !wish.remove;
    let replaces = |kind| wish.replace && old.iter().any(|old| old.kind == kind);
    (wish.hooks, wish.skill) =
        (wish.hooks || replaces(OldKind::Hook), wish.skill || replaces(OldKind::Skill));
    let edits = Site::of(client, machine)?.edits(wish)?;
    if !wish.dry_run {
        edits.iter().try_for_each(|edit| edit.file.check_unchanged())?;
    }
    Ok(Report {
        id: &client.id,
        name: &client.name,
        would_ask: false,
        binary: machine.binary.clone(),
        binary_is_fleeting: machine.is_fleeting(),
        client_has_hooks: client.hooks.is_some(),
        client_has_skills: !client.skills.is_empty(),
        advice: [
            client.advice.as_deref(),
            client.hooks.as_ref().and_then(|hooks| hooks.advice.as_deref()).filter(|_| wish.hooks),
        ]
        .into_iter()
        .flatten()
        .collect(),
        changes: edits.iter().map(|edit| carry_out(edit, wish.dry_run)).collect::<Result<_>>()?,
        wish,
        old,
    })
}

fn carry_out(edit: &Edit, dry_run: bool) -> Result<Change> {
    let Edit { file, text, expendable } = edit;
    let (created, deleted, is_skill) = (file.text.is_none(), text.is_none(), file.path.ends_with(SKILL_FILE));
    let mut change = Change { path: shown(&file.path), created, deleted, backup: None, diff: None };
    if dry_run {
        change.diff = (!is_skill).then(|| diff::masked(file, text.as_deref()));
        return Ok(change);
    }
    if !created && !expendable {
        change.backup = Some(shown(file.back_up()?));
    }
    text.as_ref().map_or_else(|| file.delete(), |text| file.write(text))?;
    if let Some(folder) = file.path.parent().filter(|_| deleted && is_skill) {
        // This fails, rightly, if anything else is there.
        std::fs::remove_dir(folder).ok();
    }
    Ok(change)
}

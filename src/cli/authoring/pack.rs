//! `miyagi pack`.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;

use crate::authoring::packs::{self, Candidate, OwnTrack};
use crate::cli::home;
use crate::fault::{Result, fault};
use crate::terminal;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Install a pack from a folder, or update it
    Add {
        /// The pack's folder, or a file in `roadmaps/` whose checkpoints need your consent
        dir: PathBuf,
        /// Agree to its setup commands without being asked
        #[arg(long, short)]
        yes: bool,
    },
    /// List the installed packs
    List {
        /// Print one JSON array
        #[arg(long)]
        json: bool,
    },
    /// Remove an installed pack. Its folder is set aside, and your progress is kept
    Remove { name: String },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let home = home()?;
        match self {
            Self::Add { dir, yes } => add(&home, &dir, yes)?,
            Self::List { json: true } => terminal::json(&packs::list(&home)),
            Self::List { json: false } => terminal::say(&terminal::text(
                "authoring/packs.txt",
                &json!({ "packs": packs::list(&home) }),
            )?),
            Self::Remove { name } => {
                terminal::say(&terminal::text("authoring/removed.txt", &packs::remove(&home, &name)?)?)
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn add(home: &Path, folder: &Path, yes: bool) -> Result<()> {
    if let Some(track) = OwnTrack::read(home, folder)? {
        return allow(home, &track, yes);
    }
    let candidate = Candidate::read(home, folder)?;
    let pack = &candidate.pack;
    pack.problems.iter().chain(&candidate.refusals).try_for_each(|problem| {
        terminal::text("authoring/problem.txt", problem).map(|line| terminal::say(&line))
    })?;
    if !pack.problems.is_empty() {
        return Err(fault!("pack.invalid", name = pack.name));
    }
    if !pack.awaiting_consent.is_empty() {
        terminal::say(&terminal::text("authoring/setup.txt", pack)?);
        obtain_consent(yes)?;
    }
    let mut added = json!(candidate);
    added["earlier"] = json!(candidate.install(home)?.map(|path| path.to_string_lossy().into_owned()));
    terminal::say(&terminal::text("authoring/added.txt", &added)?);
    Ok(())
}

fn allow(home: &Path, track: &OwnTrack, yes: bool) -> Result<()> {
    let view = json!({ "name": track.name, "awaiting_consent": track.awaiting_consent.as_slice() });
    if track.awaiting_consent.is_some() {
        terminal::say(&terminal::text("authoring/setup.txt", &view)?);
        obtain_consent(yes)?;
        track.allow(home)?;
    }
    terminal::say(&terminal::text("authoring/allowed.txt", &view)?);
    Ok(())
}

fn obtain_consent(yes: bool) -> Result<()> {
    if std::env::var_os("MIYAGI_UNATTENDED").is_some() {
        return Err(fault!("pack.not_a_human"));
    }
    if yes {
        return Ok(());
    }
    if !stdin().is_terminal() {
        return Err(fault!("pack.cannot_ask"));
    }
    terminal::warn(&terminal::text("authoring/consent.txt", &json!({}))?);
    let mut reply = String::new();
    let agreed =
        stdin().read_line(&mut reply).is_ok() && ["y", "yes"].contains(&reply.trim().to_lowercase().as_str());
    if agreed { Ok(()) } else { Err(fault!("pack.declined")) }
}

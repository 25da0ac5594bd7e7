//! `miyagi pack`.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;

use crate::authoring::originals;
use crate::authoring::packs::{self, Candidate, Installed, OwnTrack};
use crate::cli::home;
use crate::fault::{Result, fault};
use crate::terminal;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Install a pack, or another version of one
    Add {
        /// A folder, a zip, a tarball or a git URL, which may end in #BRANCH or #TAG. Or a file in `roadmaps/` whose checkpoints need your consent
        source: PathBuf,
        /// Agree to its setup commands without being asked
        #[arg(long, short)]
        yes: bool,
    },
    /// Fetch packs again from where they were added, and show what changed. Your progress is kept
    Update {
        /// One pack [default: all of them]
        name: Option<String>,
        /// Agree to new and changed setup commands without being asked
        #[arg(long, short)]
        yes: bool,
    },
    /// Print a built-in card, script or file of numbers that a pack may replace
    Builtin {
        /// Its path in a pack [default: list them]
        path: Option<String>,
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
            Self::Add { source, yes } => match OwnTrack::read(&home, &source)? {
                Some(track) => allow(&home, &track, yes)?,
                None => add(&home, &source, None, yes)?,
            },
            Self::Update { name: Some(name), yes } => update(&home, &packs::named(&home, &name)?, yes)?,
            Self::Update { name: None, yes } => return update_all(&home, yes),
            Self::Builtin { path: Some(path) } => terminal::say(&originals::text(&path)?),
            Self::Builtin { path: None } => originals::paths().iter().for_each(|path| terminal::say(path)),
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

fn update(home: &Path, pack: &Installed, yes: bool) -> Result<()> {
    let source = pack.record.source.as_ref().ok_or_else(|| fault!("pack.no_source", name = pack.id))?;
    add(home, Path::new(source), Some(&pack.folder), yes)
}

/// One that fails is named, and the rest are updated. One with no source is no failure.
fn update_all(home: &Path, yes: bool) -> Result<ExitCode> {
    let (all, mut has_failed) = (Installed::all(home), false);
    if all.is_empty() {
        show("authoring/packs.txt", &json!({"packs": []}))?;
    }
    for pack in all {
        if let Err(fault) = update(home, &pack, yes) {
            has_failed |= pack.record.source.is_some();
            terminal::warn(&terminal::text(
                "authoring/skipped.txt",
                &json!({"file": pack.id, "reason": fault.to_string()}),
            )?);
        }
    }
    Ok(ExitCode::from(u8::from(has_failed)))
}

fn show(template: &str, view: &impl serde::Serialize) -> Result<()> {
    let text = terminal::text(template, view)?;
    if !text.trim().is_empty() {
        terminal::say(&text);
    }
    Ok(())
}

fn add(home: &Path, source: &Path, updated: Option<&Path>, yes: bool) -> Result<()> {
    let candidate = Candidate::read(home, &packs::fetch(source)?, updated)?;
    let (pack, mut view) = (&candidate.pack, json!(candidate));
    pack.problems.iter().chain(&candidate.refusals).try_for_each(|it| show("authoring/problem.txt", it))?;
    if !pack.problems.is_empty() {
        return Err(fault!("pack.invalid", name = pack.name));
    }
    view["is_update"] = json!(updated.is_some());
    show("authoring/changes.txt", &view)?;
    if !pack.awaiting_consent.is_empty() {
        show("authoring/setup.txt", &view)?;
        obtain_consent(yes)?;
    }
    view["done"] = json!(candidate.install(home)?);
    show("authoring/added.txt", &view)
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

//! Commands for authors.

mod check;
mod list;
mod pack;
mod render;

use std::path::PathBuf;
use std::process::ExitCode;

use crate::authoring::{scaffold, schemas};
use crate::fault::Result;
use crate::practice::Catalog;
use crate::terminal;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Start a pack, with one of each kind of file
    New {
        /// A folder that is new or empty
        dir: PathBuf,
    },
    /// Validate a pack or the built-in content, and prove its checkpoints
    Check(check::Check),
    /// Preview a track's cards or a drill. Runs nothing and saves nothing
    Render(render::Render),
    /// List what is taught, with solutions and answers
    List(list::List),
    /// Install, update, list or remove packs
    #[command(subcommand)]
    Pack(pack::Command),
    /// Print the JSON Schema of a kind of file in a pack
    Schema {
        /// The files' folder, such as `tracks` or `lessons`
        #[arg(default_value = "tracks", conflicts_with = "out")]
        kind: String,
        /// Write every schema into this folder instead
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::New { dir } => {
                terminal::say(&terminal::text("authoring/new.txt", &scaffold::create(&dir)?)?)
            }
            Self::Check(command) => return command.run(),
            Self::Render(command) => return command.run(),
            Self::List(command) => command.run()?,
            Self::Pack(command) => return command.run(),
            Self::Schema { out: Some(folder), .. } => schemas::write(&folder)?,
            Self::Schema { kind, .. } => terminal::say(&schemas::one(&kind)?),
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn warn_of_skipped(catalog: &Catalog) {
    catalog
        .skipped()
        .iter()
        .filter_map(|skipped| terminal::text("authoring/skipped.txt", skipped).ok())
        .for_each(|line| terminal::warn(&line));
}

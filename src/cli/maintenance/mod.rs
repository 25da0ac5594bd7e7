//! Commands that install miyagi and look after its data.

mod setup;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::CommandFactory;
pub(super) use setup::install;

use crate::cli::{Cli, home};
use crate::fault::{Fault, Result};
use crate::{backup, doctor, terminal};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Register miyagi with an MCP client, or hook it into a shell
    Setup(setup::Setup),
    /// Check the installation, and say how to mend what is wrong
    Doctor {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Save the whole home, tutor and coach, as one zip file
    Backup(Archive),
    /// Replace the home with a backup, or undo a reset, keeping what was there
    Restore {
        #[command(flatten)]
        archive: Archive,
        /// Join the backup to this home, keeping the work of both
        #[arg(long)]
        merge: bool,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man {
        /// Write a page for every command into this folder instead
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
pub struct Archive {
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Setup(setup) => return setup.run(),
            Self::Doctor { json } => {
                let checkup = doctor::examine(&home()?);
                terminal::report("maintenance/doctor.txt", &checkup, json)?;
                return Ok(ExitCode::from(u8::from(!checkup.ok)));
            }
            Self::Backup(Archive { file, json }) => {
                let backup = backup::back_up(&home()?, &file)?;
                terminal::report("maintenance/backup.txt", &backup, json)?;
                return Ok(ExitCode::from(u8::from(!backup.skipped.is_empty())));
            }
            Self::Restore { archive: Archive { file, json }, merge: true } => {
                terminal::report("maintenance/merge.txt", &backup::merge(&home()?, &file)?, json)?
            }
            Self::Restore { archive: Archive { file, json }, merge: false } => {
                terminal::report("maintenance/restore.txt", &backup::restore(&home()?, &file)?, json)?
            }
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "miyagi", &mut script);
                terminal::say(&String::from_utf8_lossy(&script));
            }
            Self::Man { out: Some(folder) } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .map_err(|error| Fault::writing(&folder, &error))?,
            Self::Man { out: None } => {
                let mut page = Vec::new();
                // Writing to memory cannot fail.
                clap_mangen::Man::new(Cli::command()).render(&mut page).ok();
                terminal::say(&String::from_utf8_lossy(&page));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

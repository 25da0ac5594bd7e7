//! `miyagi report` and `miyagi class`.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use crate::class::Class;
use crate::fault::{Fault, Result, fault};
use crate::sys::text;
use crate::{dashboard, terminal};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write your progress for a teacher, with no command line or path in it
    Report {
        /// The name that your teacher knows you by
        #[arg(long, allow_hyphen_values = true)]
        name: String,
        /// Only an earlier report is ever replaced
        file: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Read a folder of reports: who is stuck, what is solid, and which steps trouble most
    Class {
        dir: PathBuf,
        /// Print JSON
        #[arg(long, group = "form")]
        json: bool,
        /// Print CSV, with a row for each learner
        #[arg(long, group = "form")]
        csv: bool,
        /// Open the dashboard's grid of learners by step
        #[arg(long, group = "form")]
        ui: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Report { name, file, json } => super::learn::with_tutor(|tutor| {
                let report = tutor.progress.report(&name)?;
                report.write(&file)?;
                let mut view = json!(report);
                view["file"] = json!(file.to_string_lossy());
                terminal::report("class/report.md", &view, json).map(|()| ExitCode::SUCCESS)
            }),
            Self::Class { dir, json, csv, ui } => {
                let class = Class::read(&dir)?;
                if csv || ui || class.learners.is_empty() {
                    let named = class.skipped.iter().map(|it| terminal::text("class/skipped.txt", it));
                    named.flatten().for_each(|line| terminal::warn(&line));
                }
                if class.learners.is_empty() {
                    return Err(fault!("class.empty", path = text::visible(&dir.to_string_lossy())));
                } else if ui {
                    open(dir)?;
                } else if csv {
                    terminal::say(&class.csv());
                } else {
                    terminal::report("class/class.md", &class, json)?;
                }
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}

fn open(dir: PathBuf) -> Result<()> {
    let dir = std::path::absolute(&dir).map_err(|error| Fault::reading(&dir, &error))?;
    let (running, _) = dashboard::start_detached(&super::home()?, 0)?;
    let query = String::from_iter(form_urlencoded::byte_serialize(dir.to_string_lossy().as_bytes()));
    let address = running.address().replacen("/?", &format!("/class?dir={query}&"), 1);
    terminal::say(&address);
    dashboard::open_browser(&address);
    Ok(())
}

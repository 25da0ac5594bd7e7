//! `miyagi check`.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::authoring::check::{Content, Request, check};
use crate::bundle::schema::common::Shell;
use crate::fault::Result;
use crate::practice::proof::StepProof;
use crate::run::{self, Platform};
use crate::terminal;

#[derive(clap::Args)]
pub struct Check {
    /// A pack's folder [default: the built-in content]
    dir: Option<PathBuf>,
    /// Play each track in a temporary folder, running its commands, to prove every checkpoint and drill
    #[arg(long)]
    walk: bool,
    /// Walk this track alone
    #[arg(long, value_name = "NAME")]
    track: Option<String>,
    /// Walk only these drills, named by id or skill, or `all`
    #[arg(long, value_name = "NAME", value_delimiter = ',', conflicts_with = "track")]
    drill: Vec<String>,
    /// Prove each drill on this many seeds
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// Make each generated track from this seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// With `powershell`, walk the Windows lines of the tracks that have them
    #[arg(long, value_name = "SHELL")]
    shell: Option<Shell>,
    /// Read DIR as a checkout of miyagi's own content, not as a pack
    #[arg(long, requires = "dir")]
    source: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let content = match self.dir {
            None => Content::Builtin,
            Some(dir) if self.source => Content::Source(dir),
            Some(dir) => Content::Pack(dir),
        };
        let platform = self.shell.map_or_else(Platform::current, Platform::with);
        let request = Request {
            content,
            walk: self.walk,
            track: self.track,
            drills: self.drill,
            seeds: self.seeds,
            seed: self.seed,
            platform,
        };
        run::end_all_on_signal();
        let checked = check(&request, &show_progress);
        run::end_all();
        let checked = checked?;
        match self.json {
            true => terminal::json(&checked),
            false => terminal::say(&terminal::text("authoring/check.txt", &checked)?),
        }
        Ok(ExitCode::from(u8::from(!checked.ok)))
    }
}

fn show_progress(step: &StepProof) {
    if let Ok(line) = terminal::text("authoring/progress.txt", step) {
        terminal::warn(&line);
    }
}

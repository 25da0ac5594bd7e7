//! `miyagi render`.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use crate::authoring::check::compile_pack;
use crate::authoring::{listing, preview};
use crate::bundle::Library;
use crate::bundle::compile::FOLDERS;
use crate::bundle::schema::common::{Level, Mode, Named};
use crate::cli::home;
use crate::fault::{Result, fault};
use crate::practice::{Catalog, tree};
use crate::terminal;
use crate::tutor::sample_cards;

const LOOK_EVERY: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
pub struct Render {
    /// The track's name
    #[arg(long, value_name = "NAME", required_unless_present = "drill")]
    track: Option<String>,
    /// A drill's id, to see its goal, solution and files
    #[arg(long, value_name = "ID", conflicts_with_all = ["track", "step"])]
    drill: Option<String>,
    /// The seed that the drill is made from
    #[arg(long, value_name = "N", default_value_t = 1, requires = "drill")]
    seed: u64,
    /// Print the drill as JSON
    #[arg(long, requires = "drill")]
    json: bool,
    /// One step, from 1 [default: every step, and the rest of the track's pack]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Junior, Mid or Senior
    #[arg(long, default_value = "Junior")]
    level: Level,
    /// drill, ride-along or focus
    #[arg(long, default_value = "drill", value_parser = mode)]
    mode: Mode,
    /// A pack to read from its folder, installed or not
    #[arg(long, value_name = "DIR")]
    pack: Option<PathBuf>,
    /// Draw the cards again whenever a file is saved
    #[arg(long)]
    watch: bool,
}

fn mode(name: &str) -> Result<Mode, String> {
    Mode::from_alias(name).ok_or_else(|| format!("use one of: {}", Mode::names().join(", ")))
}

impl Render {
    pub fn run(self) -> Result<ExitCode> {
        let home = home()?;
        if !self.watch {
            return self.draw(&home);
        }
        let watched = match &self.pack {
            Some(pack) => FOLDERS.map(|folder| pack.join(folder)).to_vec(),
            None => vec![home.join("roadmaps"), home.join("packs")],
        };
        let look = || watched.iter().map(|folder| tree::list(folder)).collect::<Vec<_>>();
        loop {
            let drawn = look();
            if stdout().is_terminal() {
                let _ = crossterm::execute!(
                    stdout(),
                    Clear(ClearType::All),
                    Clear(ClearType::Purge),
                    MoveTo(0, 0)
                );
            }
            // The next save may put it right.
            if let Err(fault) = self.draw(&home) {
                terminal::say(&fault.to_string());
            }
            while look() == drawn {
                thread::sleep(LOOK_EVERY);
            }
        }
    }

    fn draw(&self, home: &Path) -> Result<ExitCode> {
        let problems = self.pack.as_deref().map(compile_pack).transpose()?.map(|pack| pack.problems);
        if let Some(problems) = problems.filter(|problems| !problems.is_empty()) {
            problems.iter().try_for_each(|problem| {
                terminal::text("authoring/problem.txt", problem).map(|line| terminal::say(&line))
            })?;
            return Ok(ExitCode::FAILURE);
        }
        let library =
            Library::with_packs(self.pack.iter().cloned().chain(Library::installed_packs(home)).collect());
        if let Some(id) = &self.drill {
            terminal::report("authoring/drill.md", &listing::drill(&library, id, self.seed)?, self.json)?;
            return Ok(ExitCode::SUCCESS);
        }
        let catalog = Catalog::load(&library, home);
        let track = catalog
            .require(self.track.as_deref().unwrap_or_default())
            .inspect_err(|_| super::warn_of_skipped(&catalog))?;
        let steps = match self.step {
            None => 0..track.steps.len(),
            Some(step) if (1..=track.steps.len()).contains(&step) => step - 1..step,
            Some(_) => return Err(fault!("track.no_step", steps = track.steps.len())),
        };
        let mut cards = Vec::new();
        for index in steps {
            cards.extend(sample_cards::step_cards(&library, &track, index, self.level, self.mode)?);
        }
        if self.step.is_none() {
            cards.extend(preview::rest_of_pack(&library, &track, self.level)?);
        }
        terminal::source(&cards.join("\n---\n\n"));
        Ok(ExitCode::SUCCESS)
    }
}

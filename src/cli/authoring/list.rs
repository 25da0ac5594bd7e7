//! `miyagi list`.

use serde_json::json;

use crate::authoring::listing;
use crate::bundle::Library;
use crate::cli::home;
use crate::fault::Result;
use crate::practice::Catalog;
use crate::terminal;

#[derive(clap::Args)]
pub struct List {
    #[arg(ignore_case = true)]
    what: What,
    /// Print one JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum What {
    Tracks,
    Lessons,
    Questions,
    Errors,
    Skills,
    Drills,
}

impl List {
    pub fn run(self) -> Result<()> {
        let home = home()?;
        let library = Library::of_home(&home);
        let catalog = Catalog::load(&library, &home);
        let items = match self.what {
            What::Tracks => listing::tracks(&catalog),
            What::Lessons => listing::lessons(&library),
            What::Questions => listing::questions(&library),
            What::Errors => listing::errors(&library),
            What::Skills => listing::skills(&library),
            What::Drills => listing::drills(&library),
        };
        match self.json {
            true => terminal::json(&items),
            false => terminal::say(&terminal::text(
                "authoring/list.txt",
                &json!({ "what": self.what, "items": items }),
            )?),
        }
        super::warn_of_skipped(&catalog);
        Ok(())
    }
}

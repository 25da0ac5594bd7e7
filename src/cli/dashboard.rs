//! `miyagi ui`.

use std::process::ExitCode;

use serde_json::json;

use crate::dashboard::{self, Running, Start};
use crate::fault::Result;
use crate::terminal;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open the dashboard: what you know, what is due, and whether it is working
    Ui {
        /// The port to listen on; 0 picks a free one
        #[arg(long, value_name = "N", default_value_t = dashboard::DEFAULT_PORT)]
        port: u16,
        /// Print the address, and do not open a browser
        #[arg(long)]
        no_open: bool,
        /// Stop the dashboard that is running
        #[arg(long)]
        stop: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let (Self::Ui { port, no_open, stop }, home) = (self, super::home()?);
        if stop {
            terminal::report(
                "pages/says/stopped.txt",
                &json!({"was_running": dashboard::stop(&home)?}),
                false,
            )?;
            return Ok(ExitCode::SUCCESS);
        }
        // Stdout holds the address alone, so a script can read one line and close the pipe.
        let announce = |running: &Running, reused: bool| {
            terminal::say(&running.address());
            if !no_open {
                dashboard::open_browser(&running.address());
            }
            terminal::text("pages/says/started.txt", &json!({"reused": reused}))
                .map(|note| terminal::warn(&note))
        };
        match dashboard::start(&home, port)? {
            Start::Reused(running) => announce(&running, true)?,
            Start::New(server) => {
                announce(server.running(), false)?;
                server.serve()?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

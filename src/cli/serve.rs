//! `miyagi mcp`.

use std::process::ExitCode;

use crate::bundle::schema::interface::Half;
use crate::fault::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Serve MCP on stdin and stdout
    Mcp {
        /// Serve only one half: tutor or coach
        #[arg(long, value_name = "HALF")]
        tools: Option<Half>,
    },
}

pub fn run(tools: Option<Half>) -> Result<ExitCode> {
    crate::mcp::serve(super::home()?, tools).map(|()| ExitCode::SUCCESS)
}

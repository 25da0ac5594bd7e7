//! The tutor's tools, resources and prompts.

mod drill;
mod host;
mod prompts;
mod resources;
mod tools;

use crate::mcp::area::{App, Area};

pub const AREA: Area = Area { tools: tools::TOOLS, read: resources::read, prompt: prompts::message, choices };

fn choices(app: &App, name: &str) -> Vec<String> {
    use crate::bundle::schema::common::{Level, Named};
    match name {
        "name" | "roadmap" => app.tutor.tracks.names(),
        "level" => Level::names().into_iter().map(str::to_owned).collect(),
        _ => Vec::new(),
    }
}

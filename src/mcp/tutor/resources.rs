//! The `miyagi://` resources.

use percent_encoding::percent_decode_str;
use serde::Serialize;

use crate::cards;
use crate::fault::Result;
use crate::mcp::area::App;

pub fn read(app: &App, uri: &str) -> Option<Result<String>> {
    let tutor = &app.tutor;
    Some(match uri.strip_prefix("miyagi://")? {
        "profile" => tutor.home.profile().map(json),
        "roadmap" => tutor.tracks.roadmap().map(json),
        "review" => tutor.reviews.queue().map(json),
        "history" => tutor.progress.history().map(json),
        "insights" => tutor.progress.insights().map(json),
        "getting-started" => cards::render("cards/getting-started.md", &()),
        path => {
            let name = percent_decode_str(path.strip_prefix("roadmaps/")?).decode_utf8_lossy();
            tutor.tracks.page(&name).and_then(|page| cards::render("cards/track.md", &page))
        }
    })
}

fn json(view: impl Serialize) -> String {
    serde_json::to_string_pretty(&view).unwrap_or_default()
}

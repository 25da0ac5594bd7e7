//! Today, Tracks, Library and Insights.

use serde_json::json;

use crate::fault::Result;
use crate::tutor::SettingsRequest;
use crate::web::app::App;
use crate::web::draw::{diagram, link};
use crate::web::reply::Reply;
use crate::web::request::{Ask, missing};

const CALENDAR_WEEKS: u64 = 22;

pub fn today(app: &App, _: &Ask) -> Result<Reply> {
    let mut view = json!(app.tutor.today(CALENDAR_WEEKS)?);
    view["track"] = json!(app.tutor.active_path()?);
    Ok(Reply::Page("today", view))
}

pub fn tracks(app: &App, _: &Ask) -> Result<Reply> {
    Ok(Reply::Page("tracks", json!(app.tutor.paths()?)))
}

pub fn track(app: &App, ask: &Ask) -> Result<Reply> {
    let track = app.tutor.path(&ask.name)?.ok_or_else(|| missing("track", &ask.name))?;
    Ok(Reply::Page("track", json!({"track": track})))
}

/// It opens no step, as that would run the step's setup commands.
pub fn pick_track(app: &App, ask: &Ask) -> Result<Reply> {
    let name = ask.text("track");
    let name = app.tutor.path(name)?.ok_or_else(|| missing("track", name))?.name;
    app.tutor
        .configure(&SettingsRequest { roadmap_name: Some(name.clone()), ..SettingsRequest::default() })?;
    Reply::done(&link(&name, "/tracks"), "track", json!(name))
}

pub fn library(app: &App, ask: &Ask) -> Result<Reply> {
    let search = ask.text("q").trim();
    Ok(Reply::Page("library", json!({"search": search, "found": app.tutor.search_lessons(search)?})))
}

pub fn lesson(app: &App, ask: &Ask) -> Result<Reply> {
    let reading = app.tutor.read_lesson(&ask.name, ask.optional("level")?)?;
    let reading = reading.ok_or_else(|| missing("lesson", &ask.name))?;
    let drawing = diagram::lay_out(&reading.lesson.diagram);
    Ok(Reply::Page("reading", json!({"reading": reading, "drawing": drawing, "search": ask.text("q")})))
}

pub fn explain(app: &App, ask: &Ask) -> Result<Reply> {
    let (line, shell) = (ask.text("line"), ask.optional("shell")?);
    let explanation =
        shell.map_or_else(|| app.tutor.explain(line), |shell| app.tutor.explain_as(line, shell));
    Ok(Reply::Page("explain", json!({"explanation": explanation, "shell": shell})))
}

pub fn insights(app: &App, _: &Ask) -> Result<Reply> {
    Ok(Reply::Page("insights", json!(app.tutor.evidence()?)))
}

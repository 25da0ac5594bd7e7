//! Today, Tracks, Skills, Library and Insights.

use serde_json::json;

use crate::dashboard::app::App;
use crate::dashboard::draw::{self, diagram, link};
use crate::dashboard::reply::Reply;
use crate::dashboard::request::{PageRequest, missing};
use crate::fault::Result;
use crate::tutor::SettingsRequest;

const CALENDAR_WEEKS: u64 = 22;

pub fn today(app: &App, _: &PageRequest) -> Result<Reply> {
    let mut view = json!(app.tutor.progress.today(CALENDAR_WEEKS)?);
    view["track"] = json!(app.tutor.tracks.active_path()?);
    Ok(Reply::Page("pages/today.html", view))
}

pub fn tracks(app: &App, _: &PageRequest) -> Result<Reply> {
    Ok(Reply::Page("pages/tracks.html", json!(app.tutor.tracks.paths()?)))
}

pub fn track(app: &App, ask: &PageRequest) -> Result<Reply> {
    let track = app.tutor.tracks.path(&ask.name)?.ok_or_else(|| missing("track", &ask.name))?;
    Ok(Reply::Page("pages/track.html", json!({"track": track})))
}

/// It opens no step, as that would run the step's setup commands.
pub fn pick_track(app: &App, ask: &PageRequest) -> Result<Reply> {
    let name = ask.text("track");
    let name = app.tutor.tracks.path(name)?.ok_or_else(|| missing("track", name))?.name;
    app.tutor
        .preferences
        .configure(&SettingsRequest { roadmap_name: Some(name.clone()), ..SettingsRequest::default() })?;
    Reply::done(&link(&name, "/tracks"), "track", json!(name))
}

pub fn library(app: &App, ask: &PageRequest) -> Result<Reply> {
    let search = ask.text("q").trim();
    Ok(Reply::Page(
        "pages/library.html",
        json!({"search": search, "found": app.tutor.explainer.search_lessons(search)?}),
    ))
}

pub fn lesson(app: &App, ask: &PageRequest) -> Result<Reply> {
    let reading = app.tutor.explainer.read_lesson(&ask.name, ask.optional("level")?)?;
    let reading = reading.ok_or_else(|| missing("lesson", &ask.name))?;
    let drawing = diagram::lay_out(&reading.lesson.diagram);
    Ok(Reply::Page(
        "pages/reading.html",
        json!({"reading": reading, "drawing": drawing, "search": ask.text("q")}),
    ))
}

pub fn explain(app: &App, ask: &PageRequest) -> Result<Reply> {
    let (line, shell) = (ask.text("line"), ask.optional("shell")?);
    let explanation = shell.map_or_else(
        || app.tutor.explainer.explain(line),
        |shell| app.tutor.explainer.explain_as(line, shell),
    );
    let stretches = draw::line::stretches(&explanation);
    Ok(Reply::Page(
        "pages/explain.html",
        json!({"explanation": explanation, "stretches": stretches, "shell": shell}),
    ))
}

pub fn skills(app: &App, _: &PageRequest) -> Result<Reply> {
    let (standing, steps) =
        (app.tutor.progress.stats(false)?.detail.skills, app.tutor.tracks.steps_by_skill());
    Ok(Reply::Page(
        "pages/skills.html",
        json!({"skills": app.tutor.drills.skills()?, "standing": standing, "steps": steps}),
    ))
}

pub fn insights(app: &App, _: &PageRequest) -> Result<Reply> {
    Ok(Reply::Page("pages/insights.html", json!(app.tutor.progress.evidence()?)))
}

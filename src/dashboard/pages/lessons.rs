//! The coach's lessons: the table, and one lesson.

use std::collections::BTreeMap;

use serde_json::json;

use crate::coach::lessons::{Filter, Listing};
use crate::coach::sharing::ShareRequest;
use crate::dashboard::app::App;
use crate::dashboard::draw::link;
use crate::dashboard::reply::{Reply, is_local};
use crate::dashboard::request::{PageRequest, missing};
use crate::fault::{Fault, Result};
use crate::sys::text;

const PER_PAGE: u32 = 25;
const FILTERS: [&str; 14] = [
    "search",
    "period",
    "level",
    "starred",
    "feedback",
    "imported",
    "shared_by",
    "category",
    "project",
    "repository",
    "branch",
    "commit",
    "date_from",
    "date_to",
];

fn filter(ask: &PageRequest) -> Result<Filter> {
    Ok(Filter {
        period: ask.optional("period")?,
        date_from: ask.optional("date_from")?,
        date_to: ask.optional("date_to")?,
        category: ask.optional("category")?,
        level: ask.optional("level")?,
        project: ask.optional("project")?,
        repository: ask.optional("repository")?,
        branch: ask.optional("branch")?,
        commit: ask.optional("commit")?,
        starred: match ask.text("starred") {
            "1" => Some(true),
            "0" => Some(false),
            _ => ask.optional("starred")?,
        },
        feedback: ask.optional("feedback")?,
        imported: ask.optional("imported")?,
        shared_by: ask.optional("shared_by")?,
        search: ask.optional("search")?,
    })
}

pub fn list(app: &App, ask: &PageRequest) -> Result<Reply> {
    let filter = filter(ask)?.on_local_days();
    let (sort, order) =
        (ask.optional("sort")?.unwrap_or_default(), ask.optional("order")?.unwrap_or_default());
    let fetch = |page: u32| {
        let offset = (page - 1).saturating_mul(PER_PAGE);
        app.coach.lessons.page(&filter, Listing { sort, order, offset, limit: Some(PER_PAGE) })
    };
    let wanted = ask.optional::<u32>("page")?.unwrap_or(1).max(1);
    let found = fetch(wanted)?;
    let pages = found.total.div_ceil(PER_PAGE).max(1);
    let found = if wanted > pages { fetch(pages)? } else { found };
    let given: BTreeMap<_, _> =
        FILTERS.into_iter().map(|name| (name, ask.text(name))).filter(|(_, text)| !text.is_empty()).collect();
    let view = json!({
        "found": found, "page": wanted.min(pages), "pages": pages, "per_page": PER_PAGE,
        "filters": given, "sort": sort, "order": order, "facets": app.coach.lessons.facets()?,
    });
    Ok(Reply::Page("pages/lessons.html", view))
}

pub fn one(app: &App, ask: &PageRequest) -> Result<Reply> {
    let lesson = app.coach.lessons.get(&ask.name)?.ok_or_else(|| missing("lesson", &ask.name))?;
    // The query of the table that led here, so that going back keeps its filters.
    let list = Some(ask.text("list")).filter(|query| is_local(&format!("/{query}"))).unwrap_or_default();
    let share = ask.optional("share")?.map(|transport| {
        let (include_context, shared_by) = (ask.text("context") == "yes", ask.fields.get("by").cloned());
        app.coach.sharing.share(&ShareRequest {
            lesson_id: ask.name.clone(),
            transport,
            include_context,
            shared_by,
        })
    });
    let share = share.transpose()?;
    if let Some((name, markdown)) = share.as_ref().and_then(|it| it.filename.clone().zip(it.markdown.clone()))
    {
        return Ok(Reply::Download { name, kind: "text/markdown; charset=utf-8", bytes: markdown.into() });
    }
    let sender = share.as_ref().map_or_else(|| app.coach.sharing.sender(), |it| Ok(it.shared_by.clone()))?;
    Ok(Reply::Page(
        "pages/lesson.html",
        json!({"lesson": lesson, "list": list, "share": share, "sender": sender}),
    ))
}

pub fn import_form(_: &App, _: &PageRequest) -> Result<Reply> {
    Ok(Reply::Page("pages/import.html", json!({"payload": "", "preview": null})))
}

/// Shows what was pasted or uploaded, and saves it only when the preview's own form comes back.
pub fn import(app: &App, ask: &PageRequest) -> Result<Reply> {
    let payload = &text::decode(&ask.upload).map_err(|error| Fault::reading("the file".as_ref(), &error))?;
    if ask.text("do") != "import" {
        let preview = app.coach.sharing.preview(payload)?;
        return Ok(Reply::Page("pages/import.html", json!({"payload": payload, "preview": preview})));
    }
    let received = app.coach.sharing.import(payload)?;
    match &received.lesson {
        Some(lesson) => Reply::done(&link(&lesson.id, "/lessons"), "received", json!(received.inserted)),
        None => {
            let added = json!({"added": received.inserted, "duplicates": received.duplicated, "invalid": received.invalid, "problems": received.problems});
            Reply::done("/lessons", "imported", added)
        }
    }
}

pub fn edit(app: &App, ask: &PageRequest) -> Result<Reply> {
    let (id, action) = (ask.name.as_str(), ask.text("do"));
    let found = match action {
        "star" | "unstar" => app.coach.lessons.star(id, action == "star")?,
        "know" | "understood" | "dont_know" => app.coach.lessons.submit_feedback(id, ask.optional("do")?)?,
        "clear" => app.coach.lessons.submit_feedback(id, None)?,
        "delete" => app.coach.lessons.delete(id)?,
        _ => return Err(ask.wrong("do")),
    };
    // Deleting is idempotent, so a repeated delete is not an error.
    if !found && action != "delete" {
        return Err(missing("lesson", id));
    }
    let back = match ask.text("back") {
        back if is_local(back) => back.to_owned(),
        _ if action == "delete" => "/lessons".to_owned(),
        _ => link(id, "/lessons"),
    };
    Reply::done(&back, action, json!(null))
}

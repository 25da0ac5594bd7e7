//! What a page answers, and how that becomes a response.

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use serde_json::{Value, json};

use crate::dashboard::app::App;
use crate::dashboard::draw;
use crate::dashboard::request::PageRequest;
use crate::fault::{Fault, Kind, Result};

pub enum Reply {
    /// A template, with its view.
    Page(&'static str, Value),
    /// A change was made: go to a page, and show the outcome there.
    Done {
        to: String,
        outcome: Value,
    },
    Download {
        name: String,
        kind: &'static str,
        bytes: Vec<u8>,
    },
    Text(String),
}

impl Reply {
    /// `said` names a message in `parts/said.html`, which may read `facts`.
    pub fn done(to: &str, said: &str, facts: Value) -> Result<Self> {
        Ok(Self::Done { to: to.to_owned(), outcome: json!({"said": said, "facts": facts}) })
    }
}

/// Whether a browser would take this for a path on the same site.
pub fn is_local(path: &str) -> bool {
    let is_plain = path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\' && byte != b'#');
    is_plain && path.starts_with('/') && !path.starts_with("//")
}

pub fn respond(app: &App, ask: &PageRequest, page: fn(&App, &PageRequest) -> Result<Reply>) -> Response {
    // Taken first, so that a change made while the page is drawn is not missed.
    let stamp = app.tutor.home.change_stamp();
    let response = page(app, ask).and_then(|reply| match reply {
        Reply::Page(name, view) => {
            Ok(Html(draw::page(name, view, &ask.root, frame(app, ask, &stamp))?).into_response())
        }
        Reply::Done { to, outcome } => {
            let joint = if to.contains('?') { '&' } else { '?' };
            Ok(Redirect::to(&format!("{}{to}{joint}done={}", ask.root, app.remember(outcome)))
                .into_response())
        }
        Reply::Download { name, kind, bytes } => {
            let saved_as = (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""));
            Ok(([(header::CONTENT_TYPE, kind.to_owned()), saved_as], bytes).into_response())
        }
        Reply::Text(text) => Ok(text.into_response()),
    });
    response.unwrap_or_else(|fault| error_page(&fault, ask, frame(app, ask, &stamp)))
}

/// Data for the layout around every page. It ignores errors, which the page that needs the data reports.
fn frame(app: &App, ask: &PageRequest, stamp: &str) -> Value {
    json!({
        "section": ask.path.split('/').nth(1),
        "theme": app.coach.preferences.get().unwrap_or_default().ui_theme,
        "due": app.tutor.reviews.due_count().unwrap_or_default(),
        "notices": app.tutor.home.take_preface().unwrap_or_default().notices,
        "outcome": app.outcome(ask.text("done")),
        "stamp": stamp,
    })
}

/// An error page with none of the learner's data, as the request may be unauthenticated.
pub fn refusal(fault: &Fault) -> Response {
    error_page(fault, &PageRequest::default(), Value::Null)
}

fn error_page(fault: &Fault, ask: &PageRequest, frame: Value) -> Response {
    let status = status_of(fault);
    let view = json!({
        "status": status.as_u16(), "cause": fault.cause(), "remedy": fault.remedy(),
        "unsaved": ask.text("notes"),
    });
    match draw::page("pages/error.html", view, &ask.root, frame) {
        Ok(page) => (status, Html(page)).into_response(),
        Err(_) => (status, fault.to_string()).into_response(),
    }
}

fn status_of(fault: &Fault) -> StatusCode {
    match fault.kind() {
        Kind::Invalid | Kind::Usage | Kind::Newer => StatusCode::BAD_REQUEST,
        Kind::Unauthorized => StatusCode::UNAUTHORIZED,
        Kind::Forbidden => StatusCode::FORBIDDEN,
        Kind::Missing => StatusCode::NOT_FOUND,
        Kind::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        Kind::Conflict => StatusCode::CONFLICT,
        Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Kind::Busy | Kind::Storage | Kind::Database | Kind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

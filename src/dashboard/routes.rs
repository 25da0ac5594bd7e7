//! Every address. A GET only reads, and each change is a POST.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Router, middleware};

use crate::bundle::builtin;
use crate::dashboard::app::App;
use crate::dashboard::guard;
use crate::dashboard::pages::{class, knowledge, lessons, review, settings, tutor};
use crate::dashboard::reply::{self, Reply};
use crate::dashboard::request::{MAX_UPLOAD_BYTES, PageRequest, missing};
use crate::fault::{Result, fault};

type Page = fn(&App, &PageRequest) -> Result<Reply>;
type Shared = State<Arc<App>>;
type Route = MethodRouter<Arc<App>>;

pub fn router(app: Arc<App>) -> Router {
    let pages = Router::new()
        .route("/", shows(tutor::today))
        .route("/tracks", shows(tutor::tracks).merge(takes(tutor::pick_track)))
        .route("/tracks/{*name}", shows(tutor::track))
        .route("/review", shows(review::page).merge(takes(review::act)))
        .route("/library", shows(tutor::library))
        .route("/library/{*name}", shows(tutor::lesson))
        .route("/explain", shows(tutor::explain))
        .route("/skills", shows(tutor::skills))
        .route("/insights", shows(tutor::insights))
        .route("/knowledge", shows(knowledge::page).merge(takes(knowledge::edit)))
        .route("/lessons", shows(lessons::list))
        .route("/lessons/{*name}", shows(lessons::one).merge(takes(lessons::edit)))
        .route("/import", shows(lessons::import_form).merge(uploads(lessons::import)))
        .route("/class", shows(class::page))
        .route("/settings", shows(settings::page).merge(takes(settings::save)))
        .route("/settings/notebook", shows(settings::notebook).merge(takes(settings::save_notebook)))
        .route("/settings/learning-state.md", shows(settings::download_notebook))
        .route("/settings/backup.zip", shows(settings::backup))
        .route("/settings/lessons.json", shows(settings::export))
        .route("/settings/restore", uploads(settings::restore))
        .route("/settings/import", uploads(settings::import))
        .route("/pulse", shows(|app, _| Ok(Reply::Text(app.tutor.home.change_stamp()))))
        .route("/alive", get(async || ()))
        .route("/stop", post(async |State(app): Shared| app.stopping.notify_one()))
        .route("/static/{*name}", get(async |uri: Uri| asset(uri.path())))
        .method_not_allowed_fallback(async || reply::refusal(&fault!("dashboard.method")))
        .fallback(async |State(app): Shared, request: Request| {
            answer(app, Ok(PageRequest::of_query(&request)), |_, ask| Err(missing("page", &ask.path))).await
        })
        .layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES))
        .with_state(Arc::clone(&app));
    // The guard takes the root off an address, so it has to come before the routing.
    Router::new().fallback_service(pages).layer(middleware::from_fn_with_state(app, guard::check))
}

fn shows(page: Page) -> Route {
    get(move |State(app): Shared, request: Request| answer(app, Ok(PageRequest::of_query(&request)), page))
}

fn takes(page: Page) -> Route {
    post(move |State(app): Shared, request: Request| async move {
        answer(app, PageRequest::of_form(request).await, page).await
    })
}

fn uploads(page: Page) -> Route {
    post(move |State(app): Shared, request: Request| async move {
        answer(app, PageRequest::of_upload(request).await, page).await
    })
}

/// Use cases block, so they run off the thread that serves connections.
async fn answer(app: Arc<App>, ask: Result<PageRequest>, page: Page) -> Response {
    let work =
        move || ask.map_or_else(|fault| reply::refusal(&fault), |ask| reply::respond(&app, &ask, page));
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| reply::refusal(&fault!("dashboard.crashed")))
}

fn asset(path: &str) -> Response {
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    match builtin::source(&format!("templates{path}")) {
        Some(text) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        None => reply::refusal(&missing("page", path)),
    }
}

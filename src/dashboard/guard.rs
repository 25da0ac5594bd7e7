//! Access control. Any web page can send a request to localhost, so each one is checked before routing.
//!
//! A browser sends a cookie to every port of its host, but only under the cookie's path. So pages live
//! under a root that no other server can guess, and no referrer or locked page may ever reveal it.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{Method, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use sha2::{Digest, Sha256};

use crate::dashboard::app::App;
use crate::dashboard::request::Root;
use crate::dashboard::{Running, reply};
use crate::fault::{Result, fault};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const ON_EVERY_RESPONSE: [(&str, &str); 7] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // Under `no-referrer` a browser would give our own forms the origin `null`.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn check(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    take_root(&app.running.root(), &mut request);
    let mut response = match admit(&app.running, &request) {
        Ok(None) => next.run(request).await,
        Ok(Some(welcome)) => welcome,
        Err(fault) => reply::refusal(&fault),
    };
    for (name, value) in ON_EVERY_RESPONSE {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Strips the secret root from the path before routing, and records it for the links in the response.
fn take_root(root: &str, request: &mut Request) {
    let address = request.uri().path_and_query().map_or("", |address| address.as_str());
    let Some((first, rest)) = address.split_at_checked(root.len()) else { return };
    let rest = rest.strip_prefix('/').or((rest.is_empty() || rest.starts_with('?')).then_some(rest));
    if let Some(uri) =
        rest.filter(|_| same(first, root)).and_then(|rest| format!("/{rest}").parse::<Uri>().ok())
    {
        *request.uri_mut() = uri;
        request.extensions_mut().insert(Root(root.to_owned()));
    }
}

/// `None` lets the request through. `Some` is the response that trades a URL's token for the cookie.
fn admit(running: &Running, request: &Request) -> Result<Option<Response>> {
    let headers = request.headers();
    let reads = matches!(*request.method(), Method::GET | Method::HEAD);
    check_source(running.port, headers, reads)?;
    if reads && request.uri().path().starts_with("/static/") {
        return Ok(None);
    }
    let query = request.uri().query().unwrap_or_default();
    let offered = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "token");
    if reads && offered.is_some_and(|(_, token)| same(&token, &running.token)) {
        return Ok(Some(welcome(running, request)));
    }
    let cookies = headers.get_all(header::COOKIE).iter();
    // Another program on localhost may have set a cookie that is not ASCII.
    let cookies: Vec<_> = cookies.map(|line| String::from_utf8_lossy(line.as_bytes())).collect();
    let ours = running.cookie();
    match cookies.iter().flat_map(|line| line.split(';')).any(|cookie| same(cookie.trim(), &ours)) {
        true => Ok(None),
        false => Err(fault!("dashboard.locked")),
    }
}

/// Refuses a foreign `Host` (DNS rebinding) and a foreign `Origin` (cross-site request forgery).
fn check_source(port: u16, headers: &HeaderMap, reads: bool) -> Result<()> {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default().to_lowercase());
    let host = text("host").unwrap_or_default();
    let is_ours = |name: &&str| host == format!("{name}:{port}") || (port == 80 && host == *name);
    if !["localhost", "127.0.0.1", "[::1]"].iter().any(is_ours) {
        return Err(fault!("dashboard.host"));
    }
    let foreign_origin = text("origin").is_some_and(|origin| origin != format!("http://{host}"));
    let foreign_site = text("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none");
    if foreign_origin || (foreign_site && !reads) { Err(fault!("dashboard.origin")) } else { Ok(()) }
}

/// Compares digests, so the time taken says nothing about the secret.
fn same(given: &str, secret: &str) -> bool {
    let (given, secret) = (Sha256::digest(given), Sha256::digest(secret));
    given.iter().zip(secret.iter()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

/// Sets the cookie, and takes the token out of the address bar.
fn welcome(running: &Running, request: &Request) -> Response {
    let query = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
    let mut rest = form_urlencoded::Serializer::new(String::new());
    let rest = rest.extend_pairs(query.filter(|(name, _)| name != "token")).finish();
    let path = Some(request.uri().path()).filter(|path| reply::is_local(path)).unwrap_or("/");
    let root = running.root();
    let to = if rest.is_empty() { format!("{root}{path}") } else { format!("{root}{path}?{rest}") };
    let cookie =
        [(header::SET_COOKIE, format!("{}; Path={root}; HttpOnly; SameSite=Strict", running.cookie()))];
    // After a cross-site link, a redirect would not carry a `SameSite=Strict` cookie. A refresh does.
    match request.headers().get("sec-fetch-site").is_some_and(|site| site == "cross-site") {
        true => {
            let headers =
                [(header::REFRESH, format!("0; url={to}")), (header::CONTENT_TYPE, "text/html".into())];
            (StatusCode::OK, cookie, headers).into_response()
        }
        false => (cookie, Redirect::to(&to)).into_response(),
    }
}

//! A request as a page sees it: the name in its path, and its fields.

use std::collections::BTreeMap;
use std::str::FromStr;

use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use percent_encoding::percent_decode_str;

use crate::coach::transfer::MAX_ZIP_BYTES;
use crate::fault::{Fault, Result, fault};

/// Room for the largest notebook with every byte percent-encoded.
const MAX_FORM_BYTES: usize = 13 << 20;
pub const MAX_UPLOAD_BYTES: usize = MAX_ZIP_BYTES as usize;

/// The secret prefix that the guard stripped from a request's path.
#[derive(Clone)]
pub struct Root(pub String);

#[derive(Default)]
pub struct PageRequest {
    /// The prefix of every link in the response.
    pub root: String,
    pub path: String,
    /// The query of a GET, or the form of a POST.
    pub fields: BTreeMap<String, String>,
    /// What follows the section in `/lessons/ID`.
    pub name: String,
    pub upload: Bytes,
}

fn fields_in(encoded: &[u8]) -> BTreeMap<String, String> {
    form_urlencoded::parse(encoded).map(|(name, value)| (name.into(), value.replace("\r\n", "\n"))).collect()
}

impl PageRequest {
    pub fn of_query(request: &Request) -> Self {
        let path = request.uri().path().to_owned();
        let fields = fields_in(request.uri().query().unwrap_or_default().as_bytes());
        let in_path = percent_decode_str(path.splitn(3, '/').nth(2).unwrap_or_default()).decode_utf8_lossy();
        // A browser cannot keep `.` or `..` in a path, so such a name comes in the query.
        let name = fields.get("named").cloned().unwrap_or_else(|| in_path.into());
        let root = request.extensions().get::<Root>().map(|root| root.0.clone()).unwrap_or_default();
        Self { root, path, fields, name, upload: Bytes::new() }
    }

    pub async fn of_form(request: Request) -> Result<Self> {
        let ask = Self::of_query(&request);
        refuse_over(&request, MAX_FORM_BYTES)?;
        let body = to_bytes(request.into_body(), MAX_FORM_BYTES).await;
        Ok(Self { fields: fields_in(&body.map_err(|_| too_large(MAX_FORM_BYTES))?), ..ask }
            .without_untouched())
    }

    pub async fn of_upload(request: Request) -> Result<Self> {
        let ask = Self::of_query(&request);
        refuse_over(&request, MAX_UPLOAD_BYTES)?;
        let unreadable = |error: axum::extract::multipart::MultipartError| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => too_large(MAX_UPLOAD_BYTES),
            _ => fault!("dashboard.no_file"),
        };
        let mut parts =
            Multipart::from_request(request, &()).await.map_err(|_| fault!("dashboard.no_file"))?;
        while let Some(part) = parts.next_field().await.map_err(unreadable)? {
            if part.name() == Some("pasted") || part.file_name().is_some_and(|name| !name.is_empty()) {
                return Ok(Self { upload: part.bytes().await.map_err(unreadable)?, ..ask });
            }
        }
        Err(fault!("dashboard.no_file"))
    }

    /// Drops each field that equals its `was_` field, the value that the form was rendered with. An untouched
    /// field must not overwrite a change made elsewhere in the meantime.
    fn without_untouched(mut self) -> Self {
        let sent = self.fields.clone();
        self.fields.retain(|name, value| sent.get(&format!("was_{name}")) != Some(value));
        self
    }

    /// Empty if it was not sent.
    pub fn text(&self, field: &str) -> &str {
        self.fields.get(field).map_or("", String::as_str)
    }

    /// `None` if it was left blank.
    pub fn optional<T: FromStr>(&self, field: &str) -> Result<Option<T>> {
        let given = Some(self.text(field).trim()).filter(|text| !text.is_empty());
        given.map(|text| text.parse().map_err(|_| self.wrong(field))).transpose()
    }

    pub fn required<T: FromStr>(&self, field: &str) -> Result<T> {
        self.optional(field)?.ok_or_else(|| self.wrong(field))
    }

    pub fn wrong(&self, field: &str) -> Fault {
        fault!(
            "dashboard.field",
            field = field,
            value = self.text(field).chars().take(60).collect::<String>()
        )
    }
}

/// There is no `what` of this name.
pub fn missing(what: &str, name: &str) -> Fault {
    fault!("dashboard.missing", what = what, name = name.chars().take(120).collect::<String>())
}

fn refuse_over(request: &Request, limit: usize) -> Result<()> {
    let declared = request.headers().get(header::CONTENT_LENGTH);
    match declared.and_then(|length| length.to_str().ok()?.parse::<u64>().ok()) {
        Some(length) if length > limit as u64 => Err(too_large(limit)),
        _ => Ok(()),
    }
}

fn too_large(limit: usize) -> Fault {
    fault!("dashboard.too_large", limit = limit >> 20)
}

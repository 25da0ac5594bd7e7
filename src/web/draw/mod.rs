//! Renders a page, with the filters that only pages need.

pub mod diagram;
pub mod markdown;

use std::fmt::Write;
use std::sync::LazyLock;

use chrono::{DateTime, Local, NaiveDate};
use minijinja::{Environment, Value};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::cards;
use crate::fault::Result;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = cards::environment();
    environment.add_filter("markdown", |text: &str| Value::from_safe_string(markdown::blocks(text)));
    environment.add_filter("inline", |text: &str| Value::from_safe_string(markdown::inline(text)));
    environment.add_filter("link", |name: &str, section: &str| Value::from_safe_string(link(name, section)));
    environment.add_filter("visible", cards::filters::visible);
    environment.add_filter("date", date);
    environment.add_filter("number", number);
    environment
});

/// Renders `templates/pages/<name>.html`, which reads the view's fields, `root` and `frame`.
pub fn page(name: &str, mut view: serde_json::Value, root: &str, frame: serde_json::Value) -> Result<String> {
    view.as_object_mut().map(|fields| fields.extend([("root".into(), root.into()), ("frame".into(), frame)]));
    cards::render_with(&ENVIRONMENT, &format!("pages/{name}.html"), &view)
}

/// The address of something by its name, whatever that holds.
pub fn link(name: &str, section: &str) -> String {
    match name {
        "" | "." | ".." => format!("{section}/-?named={name}"),
        _ => format!("{section}/{}", utf8_percent_encode(name, RESERVED)),
    }
}

/// A day, or an instant in local time, in a `strftime` format. Anything else is shown as it is.
fn date(text: &str, format: &str) -> String {
    let instant =
        DateTime::parse_from_rfc3339(text).ok().map(|time| time.with_timezone(&Local).naive_local());
    let time = instant.or_else(|| text.parse::<NaiveDate>().ok()?.and_hms_opt(0, 0, 0));
    let mut shown = String::new();
    match time.map(|time| write!(shown, "{}", time.format(format))) {
        Some(Ok(())) => shown,
        _ => text.to_owned(),
    }
}

/// With commas between the thousands.
fn number(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", number(count / 1000), count % 1000),
    }
}

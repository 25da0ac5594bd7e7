//! Renders a page, with the filters that only pages need.

pub mod diagram;
pub mod line;
pub mod markdown;

use std::sync::LazyLock;

use minijinja::{Environment, Value};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::cards;
use crate::fault::Result;
use crate::sys::text;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = cards::environment();
    environment.add_filter("markdown", |text: &str| Value::from_safe_string(markdown::blocks(text)));
    environment.add_filter("inline", |text: &str| Value::from_safe_string(markdown::inline(text)));
    environment.add_filter("link", |name: &str, section: &str| Value::from_safe_string(link(name, section)));
    environment.add_filter("visible", text::visible);
    environment.add_filter("number", number);
    environment
});

/// Renders a page, which reads the view's fields, `root` and `frame`.
pub fn page(name: &str, mut view: serde_json::Value, root: &str, frame: serde_json::Value) -> Result<String> {
    if let Some(fields) = view.as_object_mut() {
        fields.extend([("root".into(), root.into()), ("frame".into(), frame)]);
    }
    cards::render_with(&ENVIRONMENT, name, &view)
}

/// The URL of a named item in `section`. The name may hold any characters.
pub fn link(name: &str, section: &str) -> String {
    match name {
        "" | "." | ".." => format!("{section}/-?named={name}"),
        _ => format!("{section}/{}", utf8_percent_encode(name, RESERVED)),
    }
}

/// With commas between the thousands.
fn number(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", number(count / 1000), count % 1000),
    }
}

#[cfg(test)]
mod tests {
    use crate::bundle::templates::{CARD_FILTERS, PAGE_FILTERS, Use, has};

    #[test]
    fn every_filter_that_the_validator_accepts_exists() {
        assert!(CARD_FILTERS.split(' ').all(|name| has(&crate::cards::environment(), Use::Filter, name)));
        assert!(PAGE_FILTERS.split(' ').all(|name| has(&super::ENVIRONMENT, Use::Filter, name)));
    }
}

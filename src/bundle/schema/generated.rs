//! Checks the templates of a drill, or of a track that differs for each learner.

use indexmap::IndexMap;
use serde_json::Value;

use crate::bundle::report::Report;

/// Shell code is full of `${#name}`, so these templates have no comments.
pub fn template_source(text: &str) -> String {
    text.replace("{#", "{{ '{' }}#")
}

pub fn check_templates(value: &Value, at: &str, report: &mut Report) {
    match value {
        Value::String(text) if text.contains('{') => report.template(at, &template_source(text)),
        Value::Array(items) => {
            (0..).zip(items).for_each(|(n, it)| check_templates(it, &format!("{at}.{n}"), report))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| check_templates(it, &format!("{at}.{key}"), report))
        }
        _ => {}
    }
}

pub fn check_values(values: &IndexMap<String, String>, at: &str, report: &mut Report) {
    for (name, expression) in values {
        report.template(&format!("{at}.{name}"), &format!("{{{{ {expression} }}}}"));
    }
}

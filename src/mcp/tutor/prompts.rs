//! The tutor's prompts.

use serde_json::{Map, Value, json};

use crate::cards;
use crate::fault::Result;
use crate::mcp::area::App;
use crate::run::excerpt;
use crate::tutor::DiagnoseRequest;

const DEFAULT_COUNT: i64 = 3;
const MAX_COUNT: i64 = 10;
const LONGEST_ARGUMENT: usize = 4000;

pub fn message(app: &App, name: &str, arguments: &Map<String, Value>) -> Option<Result<String>> {
    let argument = |name: &str| {
        let text = match arguments.get(name)? {
            Value::String(text) => text.trim().to_owned(),
            Value::Null => return None,
            other => other.to_string(),
        };
        (!text.is_empty()).then(|| excerpt(&text, LONGEST_ARGUMENT).text)
    };
    let (template, facts) = match name {
        "drill" => ("prompts/drill.md", json!({"roadmap": argument("roadmap"), "level": argument("level")})),
        "review" => {
            let count = argument("count")
                .and_then(|count| count.parse().ok())
                .unwrap_or(DEFAULT_COUNT)
                .clamp(1, MAX_COUNT);
            ("prompts/review.md", json!({"count": count}))
        }
        "explain-last-error" => {
            let (command, error) = (argument("command"), argument("error"));
            let request = |stderr| DiagnoseRequest {
                command: command.clone().unwrap_or_default(),
                stderr,
                exit_code: None,
                cwd: None,
            };
            let diagnosis =
                error.clone().and_then(|stderr| app.tutor.explainer.diagnose(&request(stderr)).ok());
            (
                "prompts/explain-last-error.md",
                json!({"command": command, "error": error, "diagnosis": diagnosis}),
            )
        }
        "progress" => ("prompts/progress.md", json!({})),
        _ => return None,
    };
    Some(cards::render(template, &facts))
}

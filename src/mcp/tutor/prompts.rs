//! The tutor's prompts. Claude Code gives each word after a prompt's name to the next argument.

use serde_json::{Map, Value, json};

use crate::bundle::schema::common::{Level, Named};
use crate::cards;
use crate::fault::{Result, fault};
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
    Some(match name {
        "drill" => drill(app, [argument("roadmap"), argument("level")]),
        "review" => review(argument("count")),
        "explain-last-error" => last_error(app, argument("command"), argument("error")),
        "progress" => cards::render("prompts/progress.md", &json!({})),
        _ => return None,
    })
}

/// Either word may be the level. Whatever is not a level is the track's name, or its start.
fn drill(app: &App, words: [Option<String>; 2]) -> Result<String> {
    let (levels, name): (Vec<String>, _) =
        words.into_iter().flatten().partition(|word| Level::parse(word).is_some());
    let name = name.join(" ");
    let roadmap =
        (!name.is_empty()).then(|| app.tutor.tracks.called(name.trim_matches(['"', '\'']))).transpose()?;
    let level = levels.last().and_then(|level| Level::parse(level));
    cards::render("prompts/drill.md", &json!({"roadmap": roadmap, "level": level}))
}

fn review(count: Option<String>) -> Result<String> {
    let count = match count {
        None => DEFAULT_COUNT,
        Some(text) => text.parse().map_err(|_| fault!("mcp.count", text = text, most = MAX_COUNT))?,
    };
    cards::render("prompts/review.md", &json!({"count": count.clamp(1, MAX_COUNT)}))
}

fn last_error(app: &App, command: Option<String>, error: Option<String>) -> Result<String> {
    let is_word = |text: &String| !text.contains(char::is_whitespace);
    let (command, error, is_cut) = match (command, error) {
        (Some(first), Some(second)) if is_word(&first) && is_word(&second) => {
            (Some(format!("{first} {second}")), None, true)
        }
        (command, error) => (command, error, false),
    };
    let request = |stderr| DiagnoseRequest {
        command: command.clone().unwrap_or_default(),
        stderr,
        exit_code: None,
        cwd: None,
    };
    let diagnosis = error.clone().and_then(|stderr| app.tutor.explainer.diagnose(&request(stderr)).ok());
    let facts = json!({"command": command, "is_cut": is_cut, "error": error, "diagnosis": diagnosis});
    cards::render("prompts/explain-last-error.md", &facts)
}

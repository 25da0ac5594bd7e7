//! Renders a view through a bundled template. An undefined variable is an error, and work is bounded.

use std::sync::LazyLock;

use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

use crate::bundle::builtin;
use crate::cards::filters;
use crate::fault::{Result, fault};

/// Template instructions for one render. The largest export uses a small part of it.
const FUEL: u64 = 20_000_000;

pub(super) static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(environment);

/// The environment of every card, for a front end that adds filters of its own.
/// Names are paths under `templates/`, and `.html` templates escape what they print.
pub fn environment() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(FUEL));
    environment.set_recursion_limit(64);
    if let Ok(syntax) = minijinja::syntax::SyntaxConfig::builder()
        .trim_blocks(true)
        .lstrip_blocks(true)
        .keep_trailing_newline(true)
        .build()
    {
        environment.set_syntax(syntax);
    }
    environment.set_loader(|name| Ok(builtin::source(&format!("templates/{name}"))));
    filters::install(&mut environment);
    environment
}

/// Renders `templates/<name>`. The result ends in one newline; a Markdown card is also tidied.
pub fn render(name: &str, view: &impl Serialize) -> Result<String> {
    render_with(&ENVIRONMENT, name, view)
}

pub fn render_with(environment: &Environment, name: &str, view: &impl Serialize) -> Result<String> {
    let text = environment.get_template(name).and_then(|template| template.render(Serde(view)));
    let text = text.map_err(|error| fault!("card.broken", name = name, cause = error.to_string()))?;
    Ok(if name.ends_with(".md") { tidy(&text) } else { format!("{}\n", text.trim_end()) })
}

/// Renders a template that is a field of some content file.
pub fn render_text(source: &str, view: &impl Serialize) -> Result<String> {
    let text = ENVIRONMENT.render_str(source, Serde(view));
    let text = text.map_err(|error| fault!("card.broken", name = source, cause = error.to_string()))?;
    Ok(text.trim().to_owned())
}

/// Folds runs of blank lines outside code fences, so that templates can be spaced for reading.
fn tidy(markdown: &str) -> String {
    let mut tidied = String::with_capacity(markdown.len());
    let mut fence = 0;
    for line in markdown.trim().lines() {
        let ticks = line.chars().take_while(|c| *c == '`').count();
        if fence == 0 && line.trim().is_empty() && tidied.ends_with("\n\n") {
            continue;
        }
        tidied.push_str(if fence == 0 { line.trim_end() } else { line });
        tidied.push('\n');
        if fence == 0 && ticks >= 3 && !line[ticks..].contains('`') {
            fence = ticks;
        } else if ticks >= fence && ticks == line.len() {
            fence = 0;
        }
    }
    tidied
}

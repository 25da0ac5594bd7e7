//! Draws a card from a pack's templates, unless it warns of something.

use std::sync::Arc;

use minijinja::value::Serde;
use serde::Serialize;
use serde_json::json;

use crate::bundle::builtin;
use crate::bundle::schema::pack::Restyling;
use crate::bundle::style::{BUILTIN, Style};
use crate::cards::plain::{ENVIRONMENT, environment, render, render_with};
use crate::fault::{Result, fault};
use crate::sys::text::visible;

/// A pack's card is drawn at every prompt, so it gets far less work and room than an export.
const FUEL: u64 = 200_000;
const LONGEST: usize = 256 << 10;

/// The card in this style. If the pack's template fails, it is the built-in card with a line that says so.
pub fn render_as(style: Option<&Arc<Style>>, name: &str, view: &impl Serialize) -> Result<String> {
    let Some(style) = style else { return render(name, view) };
    try_as(style, name, view).or_else(|fault| {
        let note = render("cards/parts/unstyled.md", &json!({"pack": style.pack, "cause": fault.cause()}))?;
        render(name, view).map(|card| if name.ends_with(".md") { format!("{card}\n{note}") } else { card })
    })
}

/// The same, but a failure is an error.
pub fn try_as(style: &Arc<Style>, name: &str, view: &impl Serialize) -> Result<String> {
    let is_open = builtin::one::<Restyling>().cards.get(name).is_some_and(|warns| {
        let warns = ENVIRONMENT.compile_expression(warns).and_then(|it| it.eval(Serde(view)));
        warns.is_ok_and(|warns| !warns.is_true())
    });
    if !is_open {
        return render(name, view);
    }
    let (mut environment, style) = (environment(), Arc::clone(style));
    environment.set_fuel(Some(FUEL));
    environment.set_loader(move |name| {
        let usual = || builtin::source(&format!("templates/{}", name.trim_start_matches(BUILTIN)));
        Ok(style
            .files
            .get(&format!("templates/{name}"))
            .map(String::as_str)
            .or_else(usual)
            .map(str::to_owned))
    });
    let card = Some(render_with(&environment, name, view)?).filter(|card| card.len() <= LONGEST);
    card.map(|card| visible(&card))
        .ok_or_else(|| fault!("card.too_long", name = name, kibibytes = LONGEST >> 10))
}

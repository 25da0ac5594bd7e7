//! An MCP client as the tutor's host.

use std::time::Duration;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthChar;

use crate::cards;
use crate::fault::Result;
use crate::mcp::client::Client;
use crate::run::{Cancel, Progress};
use crate::sys::text::visible;
use crate::tutor::{Confirmation, Consent, Host};

/// What fits in a dialog in a window of 80 columns.
const DIALOG_COLUMNS: usize = 74;

/// A client cuts a long line and does not wrap it, which would hide the end of a command.
fn wrapped(command: &str) -> Vec<String> {
    let (mut lines, mut used) = (vec![String::new()], 0);
    for character in command.chars() {
        used += character.width().unwrap_or(1);
        if used > DIALOG_COLUMNS {
            lines.push(String::new());
            used = character.width().unwrap_or(1);
        }
        lines.last_mut().into_iter().for_each(|line| line.push(character));
    }
    lines
}

impl Client {
    pub fn confirm_reset(&self) -> Result<Consent> {
        self.ask_to_type("RESET", json!("reset"), &cards::render("mcp/confirm-reset.txt", &json!({}))?, "")
    }

    fn ask_to_type(&self, word: &str, subject: Value, message: &str, more: &str) -> Result<Consent> {
        if !self.can_elicit() {
            return Ok(Consent::CannotAsk);
        }
        // One required string with no default and no enum: nothing that a client can fill in unseen.
        let title = cards::render("mcp/confirm-field.txt", &json!({"word": word}))?;
        let field = json!({"type": "string", "title": title.trim(), "description": visible(more.trim())});
        let form = json!({"type": "object", "properties": {"confirm": field}, "required": ["confirm"]});
        let filled = self.elicit_about(subject, &visible(message.trim_end()), &form)?.unwrap_or_default();
        let agreed = filled["confirm"].as_str().is_some_and(|reply| reply.trim().eq_ignore_ascii_case(word));
        Ok(if agreed { Consent::Given } else { Consent::Refused })
    }
}

impl Host for Client {
    fn confirm(&self, confirmation: &Confirmation) -> Result<Consent> {
        let subject = json!([confirmation.command, confirmation.cwd]);
        let command = confirmation.command.trim().replace('\n', " ⏎ ").replace('\t', " ");
        let mut facts = json!(confirmation);
        (facts["lines"], facts["command"]) = (json!(wrapped(&command)), json!(command));
        let [message, more] =
            ["mcp/confirm.txt", "mcp/confirm-more.txt"].map(|name| cards::render(name, &facts));
        self.ask_to_type("RUN", subject, &message?, &more?)
    }

    fn can_sample(&self) -> bool {
        Client::can_sample(self)
    }

    fn sample(&self, prompt: &str, limit: Duration) -> Result<Option<String>> {
        Client::sample(self, prompt, limit)
    }

    fn cancel(&self) -> Cancel {
        self.cancel.clone()
    }

    fn progress(&self, progress: Progress) {
        Client::progress(self, progress);
    }
}

//! An MCP client as the tutor's host.

use std::time::Duration;

use serde_json::{Value, json};

use crate::cards;
use crate::fault::Result;
use crate::mcp::client::Client;
use crate::run::{Cancel, Progress};
use crate::tutor::{Confirmation, Consent, Host};

impl Client {
    pub fn confirm_reset(&self) -> Result<Consent> {
        self.ask_to_type("RESET", json!("reset"), &cards::render("cards/confirm-reset.md", &json!({}))?)
    }

    fn ask_to_type(&self, word: &str, subject: Value, message: &str) -> Result<Consent> {
        if !self.can_elicit() {
            return Ok(Consent::CannotAsk);
        }
        // One required string with no default and no enum: nothing that a client can fill in unseen.
        let title = cards::render("mcp/confirm-field.txt", &json!({"word": word}))?;
        let field = json!({"type": "string", "title": title.trim()});
        let form = json!({"type": "object", "properties": {"confirm": field}, "required": ["confirm"]});
        let filled = self.elicit_about(subject, message, &form)?.unwrap_or_default();
        let agreed = filled["confirm"].as_str().is_some_and(|reply| reply.trim().eq_ignore_ascii_case(word));
        Ok(if agreed { Consent::Given } else { Consent::Refused })
    }
}

impl Host for Client {
    fn confirm(&self, confirmation: &Confirmation) -> Result<Consent> {
        let subject = json!([confirmation.command, confirmation.cwd]);
        self.ask_to_type("RUN", subject, &cards::render("cards/confirm.md", confirmation)?)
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

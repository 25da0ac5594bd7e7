//! Runs one typed line, with the prompt as the tutor's host.

use crate::bundle::schema::common::Named;
use crate::dojo::input::{Input, Reply, Verb};
use crate::dojo::show::{remark, show};
use crate::dojo::signals;
use crate::fault::Result;
use crate::run::Cancel;
use crate::sys::text::visible;
use crate::terminal;
use crate::tutor::{Confirmation, Consent, Console, Host, RunRequest, RunView, Tutor};

pub fn run(tutor: &Tutor, input: &Input, line: &str) -> Result<RunView> {
    send(tutor, input, &RunRequest { command: line.to_owned(), ..RunRequest::default() })
}

pub fn send(tutor: &Tutor, input: &Input, request: &RunRequest) -> Result<RunView> {
    let cancel = if input.is_terminal() { signals::catch_interrupt() } else { Cancel::default() };
    let view = tutor.commands.run(request, &AtPrompt { input, cancel })?;
    signals::hold_if_ending();
    view.detail.execution.iter().for_each(|ran| input.type_ahead(&ran.typed_ahead));
    Ok(view)
}

struct AtPrompt<'a> {
    input: &'a Input,
    cancel: Cancel,
}

impl Host for AtPrompt<'_> {
    fn confirm(&self, confirmation: &Confirmation) -> Result<Consent> {
        if !self.input.is_terminal() {
            return Ok(Consent::CannotAsk);
        }
        self.input.drop_type_ahead()?;
        show("terminal/confirm.md", confirmation)?;
        Ok(match self.input.ask("confirm")? {
            Reply::Line(reply) => Consent::from_typed(&reply),
            _ => Consent::Refused,
        })
    }

    fn console(&self) -> Console {
        if self.input.is_terminal() { Console::Terminal } else { Console::Pipe }
    }

    fn cancel(&self) -> Cancel {
        self.cancel.clone()
    }

    fn recalled(&self, line: &str) {
        terminal::write(&format!("{}\n", visible(line)));
    }

    fn waits_for_input(&self) {
        drop(remark("waits"));
    }
}

pub fn was_stopped(view: &RunView) -> bool {
    let execution = view.detail.execution.as_ref();
    execution.is_some_and(|ran| ran.cancelled || matches!(ran.signal.as_deref(), Some("SIGINT" | "SIGTSTP")))
}

/// The word of the dojo that a failed command is, but for its colon.
pub fn meant_verb(view: &RunView) -> Option<Verb> {
    Verb::parse(&view.detail.bin).filter(|_| !view.worked())
}

//! The `drill` tool. An answer that the learner types into the client's form is their own.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::cards;
use crate::fault::Result;
use crate::learner::skills::Typist;
use crate::mcp::client::Client;
use crate::run::Cancel;
use crate::sys::text::visible;
use crate::tutor::drills::DrillRequest;
use crate::tutor::drills::open::{DrillResult, DrillView};
use crate::tutor::{Host, RunRequest, RunView, Tutor};

#[derive(Deserialize)]
pub struct Drilling {
    skill: Option<String>,
    hint: bool,
    skip: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Drilled {
    /// Null once it has been given up.
    drill: Option<DrillView>,
    /// What the learner typed into the form.
    command: Option<String>,
    passed: bool,
    #[schemars(skip)]
    detail: Detail,
}

#[derive(Default, Serialize)]
struct Detail {
    can_ask: bool,
    was_asked: bool,
    run: Option<RunView>,
    skipped: Option<DrillResult>,
}

/// It cannot confirm, so a line that could harm more than the drill's files is not run.
struct AtForm(Cancel);

impl Host for AtForm {
    fn typist(&self) -> Typist {
        Typist::Learner
    }

    fn cancel(&self) -> Cancel {
        self.0.clone()
    }
}

pub fn call(tutor: &Tutor, client: &Client, request: &Drilling) -> Result<Drilled> {
    let mut view = Drilled {
        drill: None,
        command: None,
        passed: false,
        detail: Detail { can_ask: client.can_elicit(), ..Detail::default() },
    };
    if request.skip {
        view.detail.skipped = Some(tutor.drills.skip()?);
        return Ok(view);
    }
    let name = request.skill.as_ref().map(|name| name.trim().to_lowercase()).filter(|name| !name.is_empty());
    let is_named =
        |open: &DrillView| name.as_ref().is_none_or(|name| open.id == *name || open.skills.contains(name));
    // A call that asks may be made again with the answer, so the drill that it opened must stay.
    let drill = match tutor.drills.current().filter(is_named) {
        Some(_) if request.hint => tutor.drills.hint()?,
        Some(open) => open,
        None => tutor.drills.open(&DrillRequest { name, is_remote: true, ..DrillRequest::default() })?,
    };
    let drill = view.drill.insert(drill);
    if request.hint || !client.can_elicit() {
        return Ok(view);
    }
    let field = json!({"type": "string", "title": cards::render("mcp/drill-field.txt", &())?.trim(), "description": visible(&drill.goal)});
    let form = json!({"type": "object", "properties": {"command": field}, "required": ["command"]});
    let filled =
        client.elicit_about(json!([drill.id, drill.goal]), &visible(&drill.goal), &form)?.unwrap_or_default();
    view.detail.was_asked = true;
    if let Some(command) = filled["command"].as_str().filter(|command| !command.trim().is_empty()) {
        let run = tutor.commands.run(
            &RunRequest { command: command.to_owned(), ..RunRequest::default() },
            &AtForm(client.cancel.clone()),
        )?;
        view.passed = run.detail.drill.as_ref().is_some_and(|result| result.passed);
        (view.command, view.detail.run) = (Some(command.to_owned()), Some(run));
    }
    Ok(view)
}

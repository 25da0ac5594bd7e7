//! Each tool reads its arguments, calls one use case and renders its card.

use serde::{Deserialize, Serialize};

use crate::bundle::schema::common::Category;
use crate::cards;
use crate::fault::Result;
use crate::mcp::area::{Call, Reply, Tool};
use crate::mcp::output_schema::with_card;
use crate::tutor::diagnose::Diagnosis;
use crate::tutor::explain::Explanation;
use crate::tutor::{
    AnswerView, Consent, NotesView, ReviewView, RoadmapList, RunView, SettingsRequest, SettingsView,
    StatsView, StepView, Tutor, VerifyView,
};

#[derive(Deserialize)]
struct Listing {
    category: Option<Category>,
    reload: bool,
}

#[derive(Deserialize)]
struct Showing {
    speak: bool,
    include_mastery: bool,
}

#[derive(Deserialize)]
struct Line {
    command: String,
}

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "quick_config",
        output: Some(with_card::<SettingsView>),
        call: |call| {
            let mut request: SettingsRequest = call.arguments()?;
            let declined = request.reset_progress && call.client.confirm_reset()? == Consent::Refused;
            request.reset_progress &= !declined;
            card(call, "settings", |tutor| {
                let mut view = tutor.configure(&request)?;
                view.detail.reset_declined = declined;
                Ok(view)
            })
        },
    },
    Tool {
        name: "list_roadmaps",
        output: Some(with_card::<RoadmapList>),
        call: |call| {
            let Listing { category, reload } = call.arguments()?;
            card(call, "roadmaps", |tutor| tutor.list_roadmaps(category, reload))
        },
    },
    Tool {
        name: "set_active_roadmap",
        output: Some(with_card::<StepView>),
        call: |call| card(call, "step", |tutor| tutor.choose(&call.arguments()?)),
    },
    Tool {
        name: "get_next_roadmap_command",
        output: Some(with_card::<StepView>),
        call: |call| card(call, "step", |tutor| tutor.step(&call.arguments()?)),
    },
    Tool {
        name: "run_teaching_command",
        output: Some(with_card::<RunView>),
        call: |call| card(call, "run", |tutor| tutor.run(&call.arguments()?, call.client)),
    },
    Tool {
        name: "verify_step",
        output: Some(with_card::<VerifyView>),
        call: |call| card(call, "verify", |tutor| tutor.verify(&call.arguments()?)),
    },
    Tool {
        name: "verify_quiz_answer",
        output: Some(with_card::<AnswerView>),
        call: |call| card(call, "answer", |tutor| tutor.answer(&call.arguments()?, call.client)),
    },
    Tool {
        name: "review_due_items",
        output: Some(with_card::<ReviewView>),
        call: |call| card(call, "review", |tutor| tutor.review(&call.arguments()?)),
    },
    Tool {
        name: "get_user_stats",
        output: Some(with_card::<StatsView>),
        call: |call| {
            let Showing { speak, include_mastery } = call.arguments()?;
            card(call, "stats", |tutor| {
                if speak { tutor.stats_aloud(include_mastery) } else { tutor.stats(include_mastery) }
            })
        },
    },
    Tool {
        name: "export_roadmap_notes",
        output: Some(with_card::<NotesView>),
        call: |call| card(call, "exported", |tutor| tutor.export_notes(&call.arguments()?)),
    },
    Tool {
        name: "explain_command",
        output: Some(with_card::<Explanation>),
        call: |call| card(call, "explain", |tutor| Ok(tutor.explain(&call.arguments::<Line>()?.command))),
    },
    Tool {
        name: "diagnose_error",
        output: Some(with_card::<Diagnosis>),
        call: |call| card(call, "diagnose", |tutor| tutor.diagnose(&call.arguments()?)),
    },
];

/// Renders a use case's view, after the orientation and notices that the learner has yet to see.
fn card<V: Serialize>(call: &Call, name: &str, act: impl FnOnce(&Tutor) -> Result<V>) -> Result<Reply> {
    let tutor = &call.app.tutor;
    tutor.greet();
    let view = act(tutor)?;
    let mut card = cards::render(&format!("cards/{name}.md"), &view)?;
    if let Some(preface) = tutor.take_preface() {
        card = format!("{}\n{card}", cards::render("cards/preface.md", &preface)?);
    }
    Ok(Reply::card(card, &view))
}

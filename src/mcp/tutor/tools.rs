//! Each tool reads its arguments, calls one use case and renders its card.

use serde::{Deserialize, Serialize};

use crate::bundle::schema::common::Category;
use crate::cards;
use crate::fault::Result;
use crate::mcp::area::{Call, Reply, Tool};
use crate::mcp::output_schema::with_card;
use crate::mcp::tutor::drill;
use crate::teach::diagnose::Diagnosis;
use crate::teach::explain::Explanation;
use crate::tutor::real_work::debrief::Debrief;
use crate::tutor::{
    AnswerView, Consent, NotesView, ReviewView, RoadmapList, RunView, SettingsRequest, SettingsView,
    StatsView, StepView, Tutor, UndoView, VerifyView,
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
struct Explained {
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
            card(call, &["cards/settings.md"], |tutor| {
                let mut view = tutor.preferences.configure(&request)?;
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
            card(call, &["cards/roadmaps.md", "briefs/roadmaps.md"], |tutor| {
                tutor.tracks.list(category, reload)
            })
        },
    },
    Tool {
        name: "set_active_roadmap",
        output: Some(with_card::<StepView>),
        call: |call| {
            card(call, &["cards/step.md", "briefs/step.md"], |tutor| tutor.steps.choose(&call.arguments()?))
        },
    },
    Tool {
        name: "get_next_roadmap_command",
        output: Some(with_card::<StepView>),
        call: |call| {
            card(call, &["cards/step.md", "briefs/step.md"], |tutor| tutor.steps.open(&call.arguments()?))
        },
    },
    Tool {
        name: "run_teaching_command",
        output: Some(with_card::<RunView>),
        call: |call| {
            card(call, &["cards/run.md", "briefs/run.md"], |tutor| {
                tutor.commands.run(&call.arguments()?, call.client)
            })
        },
    },
    Tool {
        name: "verify_step",
        output: Some(with_card::<VerifyView>),
        call: |call| {
            card(call, &["cards/verify.md", "briefs/verify.md"], |tutor| {
                tutor.steps.verify(&call.arguments()?)
            })
        },
    },
    Tool {
        name: "drill",
        output: Some(with_card::<drill::Drilled>),
        call: |call| {
            card(call, &["cards/drill.md", "briefs/drill.md"], |tutor| {
                drill::call(tutor, call.client, &call.arguments()?)
            })
        },
    },
    Tool {
        name: "undo",
        output: Some(with_card::<UndoView>),
        call: |call| card(call, &["cards/undo.md"], |tutor| tutor.steps.undo()),
    },
    Tool {
        name: "verify_quiz_answer",
        output: Some(with_card::<AnswerView>),
        call: |call| {
            card(call, &["cards/answer.md", "briefs/answer.md"], |tutor| {
                tutor.quiz.answer(&call.arguments()?, call.client)
            })
        },
    },
    Tool {
        name: "review_due_items",
        output: Some(with_card::<ReviewView>),
        call: |call| {
            card(call, &["cards/review.md", "briefs/review.md"], |tutor| {
                tutor.reviews.start(&call.arguments()?)
            })
        },
    },
    Tool {
        name: "get_user_stats",
        output: Some(with_card::<StatsView>),
        call: |call| {
            let Showing { speak, include_mastery } = call.arguments()?;
            card(call, &["cards/stats.md"], |tutor| {
                if speak {
                    tutor.progress.stats_aloud(include_mastery)
                } else {
                    tutor.progress.stats(include_mastery)
                }
            })
        },
    },
    Tool {
        name: "export_roadmap_notes",
        output: Some(with_card::<NotesView>),
        call: |call| card(call, &["cards/exported.md"], |tutor| tutor.exporter.export(&call.arguments()?)),
    },
    Tool {
        name: "explain_command",
        output: Some(with_card::<Explanation>),
        call: |call| {
            card(call, &["cards/explain.md"], |tutor| {
                Ok(tutor.explainer.explain(&call.arguments::<Explained>()?.command))
            })
        },
    },
    Tool {
        name: "diagnose_error",
        output: Some(with_card::<Diagnosis>),
        call: |call| card(call, &["cards/diagnose.md"], |tutor| tutor.explainer.diagnose(&call.arguments()?)),
    },
    Tool {
        name: "debrief",
        output: Some(with_card::<Debrief>),
        call: |call| {
            card(call, &["cards/debrief.md", "briefs/debrief.md"], |tutor| tutor.real_work.debrief())
        },
    },
];

/// Renders a use case's card and any brief, after the orientation and notices that the learner has yet to see.
fn card<V: Serialize>(
    call: &Call,
    templates: &[&str],
    act: impl FnOnce(&Tutor) -> Result<V>,
) -> Result<Reply> {
    let tutor = &call.app.tutor;
    tutor.home.greet();
    let view = act(tutor)?;
    let style = tutor.home.style();
    let mut texts = templates.iter().map(|template| cards::render_as(style.as_ref(), template, &view));
    let mut card = texts.next().transpose()?.unwrap_or_default();
    let brief = texts.next().transpose()?.unwrap_or_default();
    if let Some(preface) = tutor.home.take_preface() {
        card = format!("{}\n{card}", cards::render("cards/preface.md", &preface)?);
    }
    Ok(Reply::card(card, &brief, &view))
}

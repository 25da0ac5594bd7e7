//! `miyagi coach`: devcoach's command line.

mod arguments;
mod wiring;
mod wizard;

use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;

use self::arguments::{Action, LessonOptions};
use crate::bundle::schema::common::Named;
use crate::bundle::schema::interface::Half;
use crate::cards::filters;
use crate::cli::{dashboard, hooks, out, serve};
use crate::coach::Coach;
use crate::coach::lessons::{Feedback, Filter, Listing};
use crate::fault::{Result, fault};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lessons from your own work: profile, settings, history and backups
    Coach {
        /// Print JSON
        #[arg(long, global = true)]
        json: bool,
        #[command(subcommand)]
        action: Action,
    },
    /// A coding agent's Stop hook: counts the turn, and asks for a lesson when one is due
    StopHook(hooks::Arguments),
    /// A coding agent's UserPromptSubmit hook: asks for that lesson ahead of the stop
    PromptHook(hooks::Arguments),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Coach { json, action } => Desk { coach: Coach::new(super::home()?), json }.run(action),
            // These are declared for their help. `main` runs a hook before any parsing.
            Self::StopHook(_) | Self::PromptHook(_) => Ok(ExitCode::SUCCESS),
        }
    }
}

struct Desk {
    coach: Coach,
    json: bool,
}

impl Desk {
    fn run(&self, action: Action) -> Result<ExitCode> {
        let (coach, done) = (&self.coach, |kind, name: &str| self.done(kind, json!({"name": name})));
        match action {
            Action::Mcp => return serve::run(Some(Half::Coach)),
            Action::Ui { port, no_open } => {
                return dashboard::Command::Ui { port, no_open, stop: false }.run();
            }
            Action::Install(options) => return wiring::install(&options, self.json),
            Action::Doctor => return wiring::doctor(self),
            Action::Setup => wizard::run(self),
            Action::Profile => self.show("profile", &coach.profile()?),
            Action::Stats => self.stats(),
            Action::Settings => self.show("settings", &coach.settings()?),
            Action::Set { key, value } => self.show("settings", &coach.update_settings(&[(&key, &value)])?),
            Action::Lessons(options) => self.lessons(*options),
            Action::Lesson { id } => {
                let lesson = coach.lesson(&id)?;
                found(lesson.is_some(), "lesson", &id).and_then(|()| self.show("lesson", &lesson))
            }
            Action::Star { id } => {
                found(coach.star_lesson(&id, true)?, "lesson", &id).and_then(|()| done("star", &id))
            }
            Action::Unstar { id } => {
                found(coach.star_lesson(&id, false)?, "lesson", &id).and_then(|()| done("unstar", &id))
            }
            Action::Delete { id } => {
                found(coach.delete_lesson(&id)?, "lesson", &id).and_then(|()| done("delete", &id))
            }
            Action::Feedback { id, value } => self.feedback(&id, &value),
            Action::KnowledgeAdd { topic, confidence, group } => {
                coach.add_topic(&topic, confidence, group.as_deref())?;
                self.done("track", json!({"name": topic, "confidence": confidence}))
            }
            Action::KnowledgeRemove { topic } => {
                found(coach.remove_topic(&topic)?, "topic", &topic).and_then(|()| done("untrack", &topic))
            }
            Action::GroupAdd { name } => coach.add_group(&name).and_then(|()| done("add_group", &name)),
            Action::GroupRemove { name } => {
                found(coach.remove_group(&name)?, "group", &name).and_then(|()| done("remove_group", &name))
            }
            Action::GroupAssign { topic, group } => {
                found(coach.assign_group(&topic, &group)?, "topic", &topic)?;
                self.done("assign", json!({"name": topic, "group": group}))
            }
            Action::Backup { file } => {
                let kept = coach.backup_to(&file)?.map(|kept| kept.to_string_lossy().into_owned());
                self.done("backup", json!({"name": file.to_string_lossy(), "kept": kept}))
            }
            Action::Restore { file, replace: true } => self.show("restored", &coach.replace_from(&file)?),
            Action::Restore { file, replace: false } => self.show("restored", &coach.restore_from(&file)?),
        }?;
        if let Some(notice) = coach.take_import_notice() {
            out::warn(&filters::visible(&notice));
        }
        Ok(ExitCode::SUCCESS)
    }

    fn stats(&self) -> Result<()> {
        let mut view = json!(self.coach.stats()?);
        view["rate_limit"] = json!(self.coach.rate_limit()?);
        view["reviews"] = json!(self.coach.review_counts(crate::store::now())?);
        self.show("stats", &view)
    }

    fn lessons(&self, options: LessonOptions) -> Result<()> {
        let (filter, listing): (Filter, Listing) = options.into();
        let page = self.coach.lesson_page(&filter, listing)?;
        if self.json {
            return self.show("lessons", &page.lessons);
        }
        self.show("lessons", &page)
    }

    fn feedback(&self, id: &str, value: &str) -> Result<()> {
        let feedback = Feedback::parse(value);
        if feedback.is_none() && !value.eq_ignore_ascii_case("clear") {
            let choices = [Feedback::names(), vec!["clear"]].concat();
            return Err(fault!("coach.choice", what = "feedback", value = value, choices = choices));
        }
        found(self.coach.submit_feedback(id, feedback)?, "lesson", id)?;
        self.done("feedback", json!({"name": id, "feedback": feedback}))
    }

    fn done(&self, kind: &str, mut facts: serde_json::Value) -> Result<()> {
        facts["done"] = kind.into();
        self.show("done", &facts)
    }

    fn show(&self, card: &str, view: &impl Serialize) -> Result<()> {
        out::report(&format!("coach/cards/{card}.md"), view, self.json)
    }
}

fn found(exists: bool, what: &str, name: &str) -> Result<()> {
    if exists { Ok(()) } else { Err(fault!("coach.unknown", what = what, name = name)) }
}

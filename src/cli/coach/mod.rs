//! `miyagi coach`: devcoach's command line.

mod arguments;
pub mod install;
mod sharing;
mod wizard;

use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;

use crate::bundle::schema::common::Named;
use crate::bundle::schema::interface::Half;
use crate::cli::{dashboard, hooks, serve};
use crate::coach::Coach;
use crate::coach::lessons::{Feedback, Filter, Listing};
use crate::fault::{Result, fault};
use crate::sys::{clock, text};
use crate::terminal;
use arguments::{Action, LessonOptions};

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
    #[command(flatten)]
    Hook(hooks::Command),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Hook(hook) => Ok(hook.run()),
            Self::Coach { json, action } => CoachCli { coach: Coach::new(super::home()?), json }.run(action),
        }
    }
}

struct CoachCli {
    coach: Coach,
    json: bool,
}

impl CoachCli {
    fn run(&self, action: Action) -> Result<ExitCode> {
        let (coach, done) = (&self.coach, |kind, name: &str| self.done(kind, json!({"name": name})));
        match action {
            Action::Hook(hook) => return Ok(hook.run()),
            Action::Mcp => return serve::run(Some(Half::Coach)),
            Action::Ui { port, no_open } => {
                return dashboard::Command::Ui { port, no_open, stop: false }.run();
            }
            Action::Install(options) => return install::install(&options, self.json),
            Action::Doctor => return install::doctor(self),
            Action::Setup => wizard::run(self),
            Action::Profile => self.show("coach/cards/profile.md", &coach.topics.profile()?),
            Action::Stats => self.stats(),
            Action::Settings => self.show("coach/cards/settings.md", &coach.preferences.get()?),
            Action::Set { key, value } => {
                self.show("coach/cards/settings.md", &coach.preferences.update(&[(&key, &value)])?)
            }
            Action::Lessons(options) => self.lessons(*options),
            Action::Lesson { id } => {
                let lesson = coach.lessons.get(&id)?;
                found(lesson.is_some(), "lesson", &id)
                    .and_then(|()| self.show("coach/cards/lesson.md", &lesson))
            }
            Action::Star { id } => {
                found(coach.lessons.star(&id, true)?, "lesson", &id).and_then(|()| done("star", &id))
            }
            Action::Unstar { id } => {
                found(coach.lessons.star(&id, false)?, "lesson", &id).and_then(|()| done("unstar", &id))
            }
            Action::Delete { id } => {
                found(coach.lessons.delete(&id)?, "lesson", &id).and_then(|()| done("delete", &id))
            }
            Action::Feedback { id, value } => self.feedback(&id, &value),
            Action::Share(options) => sharing::share(coach, options, self.json),
            Action::Import { source } => sharing::import(coach, source, self.json),
            Action::KnowledgeAdd { topic, confidence, group } => {
                let confidence = coach.topics.add(&topic, confidence, group.as_deref())?;
                self.done("track", json!({"name": topic, "confidence": confidence}))
            }
            Action::KnowledgeRemove { topic } => {
                found(coach.topics.remove(&topic)?, "topic", &topic).and_then(|()| done("untrack", &topic))
            }
            Action::GroupAdd { name } => {
                coach.topics.add_group(&name).and_then(|()| done("add_group", &name))
            }
            Action::GroupRemove { name } => found(coach.topics.remove_group(&name)?, "group", &name)
                .and_then(|()| done("remove_group", &name)),
            Action::GroupAssign { topic, group } => {
                found(coach.topics.assign_group(&topic, &group)?, "topic", &topic)?;
                self.done("assign", json!({"name": topic, "group": group}))
            }
            Action::Backup { file } => {
                let kept = coach.transfer.backup_to(&file)?.map(|kept| kept.to_string_lossy().into_owned());
                self.done("backup", json!({"name": file.to_string_lossy(), "kept": kept}))
            }
            Action::Restore { file, replace: true } => {
                self.show("coach/cards/restored.md", &coach.transfer.replace_from(&file)?)
            }
            Action::Restore { file, replace: false } => {
                self.show("coach/cards/restored.md", &coach.transfer.restore_from(&file)?)
            }
        }?;
        if let Some(notice) = coach.db.take_import_notice() {
            terminal::warn(&text::visible(&notice));
        }
        Ok(ExitCode::SUCCESS)
    }

    fn stats(&self) -> Result<()> {
        let mut view = json!(self.coach.summaries.stats()?);
        view["rate_limit"] = json!(self.coach.summaries.rate_limit()?);
        view["reviews"] = json!(self.coach.reviews.counts(clock::now())?);
        self.show("coach/cards/stats.md", &view)
    }

    fn lessons(&self, options: LessonOptions) -> Result<()> {
        let (filter, listing): (Filter, Listing) = options.into();
        let page = self.coach.lessons.page(&filter.on_local_days(), listing)?;
        if self.json {
            return self.show("coach/cards/lessons.md", &page.lessons);
        }
        self.show("coach/cards/lessons.md", &page)
    }

    fn feedback(&self, id: &str, value: &str) -> Result<()> {
        let feedback = Feedback::parse(value);
        if feedback.is_none() && !value.eq_ignore_ascii_case("clear") {
            let choices = [Feedback::names(), vec!["clear"]].concat();
            return Err(fault!("coach.choice", what = "feedback", value = value, choices = choices));
        }
        found(self.coach.lessons.submit_feedback(id, feedback)?, "lesson", id)?;
        self.done("feedback", json!({"name": id, "feedback": feedback}))
    }

    fn done(&self, kind: &str, mut facts: serde_json::Value) -> Result<()> {
        facts["done"] = kind.into();
        self.show("coach/cards/done.md", &facts)
    }

    fn show(&self, card: &str, view: &impl Serialize) -> Result<()> {
        terminal::report(card, view, self.json)
    }
}

fn found(exists: bool, what: &str, name: &str) -> Result<()> {
    if exists { Ok(()) } else { Err(fault!("coach.unknown", what = what, name = name)) }
}

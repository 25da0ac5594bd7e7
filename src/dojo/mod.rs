//! `miyagi dojo`: shows a step, reads a line, acts on it, and goes round again.

mod arrival;
pub mod drill;
pub mod input;
pub mod line;
mod prompt;
pub mod questions;
pub mod show;
pub mod signals;
mod turn;
mod verbs;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use serde_json::json;

use crate::bundle::schema::common::Level;
use crate::fault::Result;
use crate::run::Platform;
use crate::teach::diagnose::Diagnosis;
use crate::tutor::{RunView, StepRequest, StepView, Tutor};
use input::{History, Input, Paths, Reply, Verb};
use show::{Reader, gap, notices, report_fault, show, show_step};

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// The track to practise, or a part of its name. The one you were on, if absent
    track: Option<String>,
    /// Start at this step
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    step: Option<u64>,
    /// Play only the track's challenges
    #[arg(long)]
    challenges: bool,
    /// Junior, Mid or Senior
    #[arg(long)]
    level: Option<Level>,
    #[arg(skip)]
    is_session: bool,
}

/// The track and step that the profile is on.
type Bookmark = (String, Option<String>);

struct Dojo<'a> {
    tutor: &'a Tutor,
    input: Input,
    /// `None` if it could not be opened. Then no command runs, as it might land in the project.
    step: Option<StepView>,
    /// Where the profile was when `step` was opened. Another client may move it.
    bookmark: Bookmark,
    /// The learner has asked for commands to run in their own directory.
    in_project: bool,
    only_challenges: bool,
    last: Last,
    /// The commands whose lessons have been shown in this sitting.
    taught: BTreeSet<String>,
    /// The question that `:answer` grades.
    quiz_id: String,
    /// What the learner did in place of answering a question.
    pending: Option<Reply>,
}

/// What `:explain`, `:quiz` and `:why` refer to.
#[derive(Default)]
struct Last {
    command: Option<String>,
    failure: Option<Diagnosis>,
    /// Another command has come since the failure.
    failure_is_old: bool,
    run: Option<RunView>,
}

pub fn run(tutor: &Tutor, arguments: &Arguments) -> Result<()> {
    let mut dojo = Dojo {
        tutor,
        input: Input::new(),
        step: None,
        bookmark: Bookmark::default(),
        in_project: false,
        only_challenges: arguments.challenges,
        last: Last::default(),
        taught: BTreeSet::new(),
        quiz_id: String::new(),
        pending: None,
    };
    if dojo.input.is_terminal() {
        signals::catch_interrupt();
    }
    if dojo.arrive(arguments)?.is_continue() {
        dojo.converse()?;
        gap();
        show("terminal/farewell.md", &tutor.progress.stats(false)?)?;
    }
    Ok(())
}

impl Dojo<'_> {
    fn converse(&mut self) -> Result<()> {
        let mut history = self.input.is_terminal().then(|| History::load(self.tutor.home.path()));
        loop {
            show("terminal/notices.md", &json!({"notices": notices(self.tutor)}))?;
            let reply = match self.pending.take() {
                Some(reply) => reply,
                None => self.read(history.as_ref().map_or(&[], |history| &history.lines))?,
            };
            let line = match reply {
                Reply::Line(line) => line,
                Reply::Interrupted => continue,
                Reply::Ended => return Ok(()),
            };
            // A home that cannot be written is reported when progress is saved.
            history.iter_mut().for_each(|history| drop(history.add(&line)));
            match self.act(&line) {
                Ok(ControlFlow::Break(())) => return Ok(()),
                result => report_fault(result.map(drop))?,
            }
        }
    }

    fn read(&self, history: &[String]) -> Result<Reply> {
        let step = self.step.as_ref().filter(|_| !self.in_project);
        let paths = Paths {
            surroundings: self.tutor.workspace.surroundings(),
            library: self.tutor.home.library(),
            shell: step.map_or(Platform::current().shell, |step| step.detail.shell),
        };
        let prompt = match self.place() {
            Some(_) => prompt::at(
                &paths.surroundings.cwd,
                step.and_then(|step| step.detail.root.as_deref()),
                "practice",
            ),
            None => prompt::NOWHERE.to_owned(),
        };
        if self.input.is_terminal() {
            gap();
        }
        self.input.command(&prompt, history, &paths)
    }

    fn act(&mut self, line: &str) -> Result<ControlFlow<()>> {
        match Verb::read(line).or_else(|| Verb::of_bare(line).map(|verb| (Ok(verb), ""))) {
            Some((Ok(Verb::Quit), _)) => return Ok(ControlFlow::Break(())),
            Some((Ok(verb), rest)) => self.obey(verb, rest)?,
            Some((Err(nearest), _)) => {
                show("terminal/remark.md", &json!({"what": "unknown", "nearest": nearest}))?
            }
            None if line.trim().is_empty() && self.input.is_terminal() && self.is_over() => self.skip()?,
            None if line.lines().all(|line| line.trim().is_empty() || line.trim().starts_with('#')) => {}
            None => self.command(line.trim_start())?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Whether the track is complete, and the learner has yet to say where to go.
    fn is_over(&self) -> bool {
        !self.in_project && self.step.as_ref().is_some_and(|step| step.finished)
    }

    /// Where a command would run, if one may.
    fn place(&self) -> Option<Target> {
        match &self.step {
            _ if self.in_project => Some(Target::Project),
            Some(step) if step.in_practice => Some(Target::Practice),
            Some(step) if !step.command.is_empty() || !step.finished => Some(Target::Project),
            _ => None,
        }
    }

    fn saved_bookmark(&self) -> Result<Bookmark> {
        let profile = self.tutor.home.profile()?;
        Ok((profile.roadmap.roadmap_name.clone(), profile.roadmap.step_id.clone()))
    }

    /// Takes what `opening` returns as the current step, without showing it.
    fn enter(&mut self, opening: impl FnOnce(&Tutor) -> Result<StepView>) -> Result<&StepView> {
        (self.step, self.in_project) = (None, false);
        let step = opening(self.tutor)?;
        let bookmark = self.saved_bookmark()?;
        if std::mem::replace(&mut self.bookmark, bookmark) != self.bookmark || step.detail.was_reset {
            (self.last.run, self.last.failure) = (None, None);
        }
        Ok(self.step.insert(step))
    }

    fn open_with(&mut self, opening: impl FnOnce(&Tutor) -> Result<StepView>) -> Result<()> {
        let (tutor, was_in) = (self.tutor, self.place().map(|_| self.tutor.workspace.current_dir()));
        let reader = if self.input.is_terminal() { Reader::Dojo } else { Reader::Script };
        let step = self.enter(opening)?;
        gap();
        show_step(tutor, step, reader, was_in.is_some_and(|cwd| cwd != Path::new(&step.cwd)))
    }

    fn open(&mut self, request: &StepRequest) -> Result<()> {
        self.open_with(|tutor| tutor.steps.open(request))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Practice,
    Project,
}

impl Arguments {
    /// For a learner who has said yes to today's session.
    pub fn session() -> Self {
        Self { is_session: true, ..Self::default() }
    }
}

//! Plays drills at a prompt: one, those that are due, or a placement.

use std::path::Path;

use serde_json::json;

use crate::bundle::schema::common::Shell;
use crate::dojo::input::{Input, Paths, Reply, Verb};
use crate::dojo::show::{gap, remark, report_fault, show};
use crate::dojo::{line, prompt};
use crate::fault::Result;
use crate::learner;
use crate::tutor::drills::DrillRequest;
use crate::tutor::drills::open::{Counts, DrillView};
use crate::tutor::skills::placement::Placement;
use crate::tutor::{RunView, Tutor};

pub enum Ending {
    Passed {
        unaided: bool,
    },
    Skipped,
    /// The learner wants no more.
    Left,
}

/// `place` is its number in a run of drills, and how many there are at most.
pub fn play(
    tutor: &Tutor,
    input: &Input,
    request: &DrillRequest,
    place: Option<(usize, usize)>,
) -> Result<Ending> {
    let drill = tutor.drills.open(request)?;
    input.drop_type_ahead()?;
    let mut playing = Playing { tutor, input, drill, place, history: Vec::new(), last: None };
    let ending = playing.show_goal().and_then(|()| playing.converse());
    tutor.drills.leave().and(ending)
}

/// Plays up to `limit` of the drills that are due. Says how many were passed, or `None` if the learner left.
pub fn play_due(tutor: &Tutor, input: &Input, limit: usize) -> Result<Option<(usize, usize)>> {
    let (mut due, mut passed) = (tutor.drills.due()?, 0);
    due.truncate(limit);
    for (index, skill) in due.iter().enumerate() {
        let request = DrillRequest { name: Some(skill.skill.id.clone()), ..DrillRequest::default() };
        match play(tutor, input, &request, Some((index + 1, due.len()))) {
            Ok(Ending::Left) => return Ok(None),
            Ok(ending) => passed += usize::from(matches!(ending, Ending::Passed { .. })),
            Err(fault) => report_fault(Err(fault))?,
        }
    }
    Ok(Some((passed, due.len())))
}

pub fn place(tutor: &Tutor, input: &Input) -> Result<()> {
    let mut placement =
        Placement::new(tutor.drills.skills()?).starting_with(tutor.real_work.to_test_first()?);
    let most = learner::numbers().skills.placement_drills;
    show("terminal/remark.md", &json!({"what": "placing", "most": most}))?;
    let mut is_whole = true;
    while let Some(id) = placement.next().filter(|_| placement.asked() < most).map(str::to_owned) {
        let request =
            DrillRequest { name: Some(id.clone()), counts: Counts::IfPassed, ..DrillRequest::default() };
        let passed = match play(tutor, input, &request, Some((placement.asked() + 1, most))) {
            Ok(Ending::Left) => {
                is_whole = false;
                break;
            }
            Ok(ending) => Some(matches!(ending, Ending::Passed { unaided: true })),
            Err(_) => None,
        };
        placement.note(&id, passed);
    }
    let known = placement.known();
    let start = tutor.drills.first_unknown_step(|id| known.contains(id));
    let skills = tutor.drills.skills()?;
    let facts = json!({"asked": placement.asked(), "is_whole": is_whole, "known": known, "skills": skills, "start": start});
    gap();
    show("terminal/placed.md", &facts)
}

struct Playing<'a> {
    tutor: &'a Tutor,
    input: &'a Input,
    drill: DrillView,
    place: Option<(usize, usize)>,
    history: Vec<String>,
    last: Option<RunView>,
}

impl Playing<'_> {
    fn show_goal(&self) -> Result<()> {
        gap();
        show("terminal/drill.md", &json!({"drill": self.drill, "place": self.place}))
    }

    fn converse(&mut self) -> Result<Ending> {
        loop {
            let paths = Paths {
                surroundings: self.tutor.workspace.surroundings(),
                library: self.tutor.home.library(),
                shell: Shell::Posix,
            };
            let top = Path::new(&self.drill.cwd)
                .ancestors()
                .find(|dir| dir.parent().is_some_and(|it| it.ends_with("practice")));
            if self.input.is_terminal() {
                gap();
            }
            let line = match self.input.command(
                &prompt::at(&paths.surroundings.cwd, top, "drill"),
                &self.history,
                &paths,
            )? {
                Reply::Line(line) => line,
                Reply::Interrupted => continue,
                Reply::Ended => return Ok(Ending::Left),
            };
            self.history.push(line.clone());
            match self.act(&line) {
                Ok(Some(ending)) => return Ok(ending),
                result => report_fault(result.map(drop))?,
            }
        }
    }

    fn act(&mut self, line: &str) -> Result<Option<Ending>> {
        let (drills, steps) = (&self.tutor.drills, &self.tutor.steps);
        match Verb::read(line).or_else(|| Verb::of_bare(line).map(|verb| (Ok(verb), ""))) {
            None if line.trim().is_empty() || line.trim_start().starts_with('#') => {}
            None => return self.command(line.trim_start()),
            Some((Ok(Verb::Quit), _)) => return Ok(Some(Ending::Left)),
            Some((Ok(Verb::Skip), _)) => {
                show("cards/parts/drilled.md", &json!({"drill": drills.skip()?, "is_over": true}))?;
                return Ok(Some(Ending::Skipped));
            }
            Some((Ok(Verb::Hint), _)) => {
                self.drill = drills.hint()?;
                show("terminal/drill-hint.md", &self.drill)?;
            }
            Some((Ok(Verb::Step), _)) => self.show_goal()?,
            Some((Ok(Verb::Reset), _)) => drills.reset().and_then(|_| remark("laid_out"))?,
            Some((Ok(Verb::Undo), _)) => show("cards/undo.md", &steps.undo()?)?,
            Some((Ok(Verb::Tree), _)) => show("terminal/tree.md", &steps.tree()?)?,
            Some((Ok(Verb::Graph), _)) => show("terminal/graph.md", &json!({"graph": steps.graph()?}))?,
            Some((Ok(Verb::Why), _)) => {
                let last = self.last.as_ref().map(|run| &run.detail);
                let trial = last.and_then(|it| it.trial.as_ref()).filter(|trial| trial.miss.is_some());
                let diagnosis = last.and_then(|it| it.diagnosis.as_ref());
                show("terminal/why.md", &json!({"diagnosis": diagnosis, "trial": trial, "findings": null}))?;
            }
            Some(_) => remark("drill_words")?,
        }
        Ok(None)
    }

    fn command(&mut self, text: &str) -> Result<Option<Ending>> {
        let view = self.last.insert(line::run(self.tutor, self.input, text)?);
        let facts = json!({"run": view, "teaches": false, "stopped": line::was_stopped(view), "verb": line::meant_verb(view), "awaited": null});
        show("terminal/ran.md", &facts)?;
        let passed = view.detail.drill.as_ref().filter(|result| result.passed);
        Ok(passed.map(|result| Ending::Passed { unaided: result.attempt.hints == 0 }))
    }
}

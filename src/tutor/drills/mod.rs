//! Opens drills, judges the lines that are typed in them, and records how they went.

pub mod judging;
pub mod open;

use std::sync::Arc;

use crate::bundle::Library;
use crate::bundle::Origin;
use crate::bundle::schema::drill::Drill;
use crate::bundle::schema::keys;
use crate::fault::{Result, fault};
use crate::learner::skills::{DrillAttempt, SkillState};
use crate::learner::{Action, Drilled, Profile};
use crate::practice::drill::Exercise;
use crate::practice::{Source, consent};
use crate::sys::clock::{self, Now};
use crate::sys::locked;
use crate::tutor::current_step::HINTS;
use crate::tutor::home::Home;
use crate::tutor::quiz::{Quiz, minutes_until};
use crate::tutor::skills::{self, SkillView};
use crate::tutor::workspace::{Entry, Workspace};
use open::{Counts, DrillResult, DrillView, OpenDrill};

/// Seeds stay short enough to type, and to be read exactly from JSON.
const SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Debug, Default)]
pub struct DrillRequest {
    /// A skill or a drill. Without it, the first skill that is due, or else the next to learn.
    pub name: Option<String>,
    pub seed: Option<u64>,
    pub counts: Counts,
    /// The learner has no terminal here, so a drill that needs one is passed over.
    pub is_remote: bool,
}

impl DrillRequest {
    fn allows(&self, drill: &Drill) -> bool {
        !self.is_remote || keys::split(&drill.solution).1.is_none()
    }
}

pub struct Drills {
    pub(super) home: Arc<Home>,
    pub(super) workspace: Arc<Workspace>,
    pub(super) quiz: Arc<Quiz>,
}

impl Drills {
    /// The skills to drill today.
    pub fn due(&self) -> Result<Vec<SkillView>> {
        Ok(skills::due(&self.home.library(), &*self.home.store.profile()?, clock::now()))
    }

    pub fn skills(&self) -> Result<Vec<SkillView>> {
        Ok(skills::map(&self.home.library(), &*self.home.store.profile()?, clock::now()))
    }

    /// The drill that is being played, if one is.
    pub fn current(&self) -> Option<DrillView> {
        let cwd = self.workspace.current_dir().display().to_string();
        locked(&self.workspace.drill).as_ref().filter(|open| !open.is_over).map(|open| open.view(cwd))
    }

    pub fn open(&self, request: &DrillRequest) -> Result<DrillView> {
        let (library, profile, now) = (self.home.library(), self.home.store.profile()?, clock::now());
        let name = request.name.as_ref().map(|name| name.trim().to_lowercase().replace(' ', "-"));
        let name = name.or_else(|| next_skill(&library, &profile, now, request)).unwrap_or_default();
        let tried: u64 = profile.skills.values().map(|it| u64::from(it.attempts)).sum();
        let seed = request.seed.unwrap_or_else(|| self.quiz.seed().wrapping_add(tried) % SEEDS);
        let mut exercise = self.choose(&library, &profile, &name, seed, request)?;
        self.leave()?;
        exercise.lay_out(&library, self.home.path())?;
        let open = OpenDrill {
            attempt: DrillAttempt { drill: exercise.drill.id.clone(), seed, ..DrillAttempt::default() },
            counts: if request.seed.is_some() { Counts::Never } else { request.counts },
            exercise: Arc::new(exercise),
            opened_at: clock::now().at,
            trail: Default::default(),
            is_begun: false,
            is_over: false,
        };
        *locked(&self.workspace.drill) = Some(open);
        self.current()
            .ok_or_else(|| fault!("drill.none_open"))
            .and_then(|view| self.entered(&library, view, Entry::Start))
    }

    fn entered(&self, library: &Library, view: DrillView, entry: Entry) -> Result<DrillView> {
        let current = self.workspace.drill_step().ok_or_else(|| fault!("drill.none_open"))?;
        let cwd = self.workspace.dir_of(library, &current, entry)?.surroundings.cwd;
        Ok(DrillView { cwd: cwd.display().to_string(), ..view })
    }

    /// One of the name's drills that can run here, and not the last one played if there is another.
    fn choose(
        &self,
        library: &Library,
        profile: &Profile,
        name: &str,
        seed: u64,
        request: &DrillRequest,
    ) -> Result<Exercise> {
        let mut drills = library.drills(Some(name));
        if let Some(named) = drills.iter().position(|(drill, _)| drill.id == name) {
            drills = vec![drills.swap_remove(named)];
        }
        let count = drills.len().max(1);
        drills.rotate_left(seed as usize % count);
        let last = profile.skills.get(name).map(|it| &it.last_drill).filter(|_| request.seed.is_none());
        drills.sort_by_key(|(drill, _)| Some(&drill.id) == last);
        let mut fault = None;
        for (drill, origin) in &drills {
            match self.draft(drill, origin, name, seed) {
                Ok(_) if !request.allows(drill) => fault = Some(fault!("drill.needs_terminal", name = name)),
                Ok(exercise) => return Ok(exercise),
                Err(why) => fault = Some(why),
            }
        }
        Err(fault.unwrap_or_else(|| unknown(library, name)))
    }

    fn draft(&self, drill: &Drill, origin: &Origin, name: &str, seed: u64) -> Result<Exercise> {
        let source = match origin {
            Origin::Builtin => Source::Builtin,
            // The user has agreed to the drill as it is written, whatever a seed makes of it.
            Origin::Pack(folder) if consent::is_given_to_drill(self.home.path(), folder, drill) => {
                Source::Draft
            }
            Origin::Pack(folder) => {
                return Err(fault!("drill.no_consent", drill = drill.id, folder = folder.to_string_lossy()));
            }
        };
        let exercise = Exercise::draft(drill, source, seed, 0)?;
        let missing: Vec<String> =
            exercise.track.missing(exercise.step()).into_iter().map(|it| it.program).collect();
        if missing.is_empty() {
            Ok(exercise)
        } else {
            Err(fault!("drill.needs", name = name, programs = missing))
        }
    }

    pub fn hint(&self) -> Result<DrillView> {
        self.change(|open| (open.attempt.hints, open.is_begun) = ((open.attempt.hints + 1).min(HINTS), true))
    }

    /// Lays the same data out again. Hints and misses still count.
    pub fn reset(&self) -> Result<DrillView> {
        let view = self.change(|open| open.trail = Default::default())?;
        self.entered(&self.home.library(), view, Entry::Reset)
    }

    fn change(&self, change: impl FnOnce(&mut OpenDrill)) -> Result<DrillView> {
        locked(&self.workspace.drill).as_mut().filter(|open| !open.is_over).map(change);
        self.current().ok_or_else(|| fault!("drill.none_open"))
    }

    /// Gives the drill up, which brings it back soon.
    pub fn skip(&self) -> Result<DrillResult> {
        let mut slot = locked(&self.workspace.drill);
        let open = slot.as_mut().filter(|open| !open.is_over).ok_or_else(|| fault!("drill.none_open"))?;
        let solution = keys::shown(&open.exercise.step().command);
        Ok(DrillResult { other_way: Some(solution), ..self.end(open)? })
    }

    /// Has commands run where they did before. A drill that was begun and not passed counts as given up.
    pub fn leave(&self) -> Result<()> {
        let open = self.workspace.close_drill();
        open.filter(|open| open.is_begun && !open.is_over)
            .map_or(Ok(()), |mut open| self.end(&mut open).map(drop))
    }

    fn end(&self, open: &mut OpenDrill) -> Result<DrillResult> {
        let (library, before, now) = (self.home.library(), self.home.store.profile()?, clock::now());
        open.attempt.seconds = u64::try_from((now.at.0 - open.opened_at.0).num_seconds()).unwrap_or(0);
        open.is_over = true;
        let (attempt, ids) = (open.attempt.clone(), &open.exercise.drill.skills);
        let result = DrillResult {
            passed: attempt.passed,
            attempt: attempt.clone(),
            counts: open.counts,
            ..DrillResult::default()
        };
        if open.counts == Counts::Never || (open.counts == Counts::IfPassed && !attempt.passed) {
            return Ok(result);
        }
        let own = library.skills().into_iter().filter(|(_, skill)| ids.contains(&skill.id));
        let lessons = own.flat_map(|(_, skill)| skill.lessons).filter_map(|name| library.lesson(&name));
        let programs = std::collections::BTreeSet::from_iter(lessons.map(|lesson| lesson.program()))
            .into_iter()
            .collect();
        let receipt = self.home.record(
            &library,
            now,
            &[Action::Drill(Drilled { attempt, skills: ids.clone(), programs })],
        )?;
        let [old, new] = [&before, &receipt.profile].map(|profile| skills::map(&library, profile, now));
        let (old, belt) =
            (skills::standing(&library, &old, &before)?, skills::standing(&library, &new, &receipt.profile)?);
        let award = receipt.awards.first().cloned();
        Ok(DrillResult {
            skills: new
                .into_iter()
                .filter(|it| ids.contains(&it.skill.id))
                .map(|it| (it.skill.can, it.state))
                .collect(),
            minutes_to_next: award
                .as_ref()
                .and_then(|award| award.next_review_at)
                .map(|at| minutes_until(at, now)),
            new_belt: (belt.solid.len() > old.solid.len() && belt.belt.name != old.belt.name)
                .then_some(belt.belt.name),
            award,
            ..result
        })
    }

    /// The first step, in the order of the tracks, that teaches a skill which is not `known`.
    pub fn first_unknown_step(&self, known: impl Fn(&str) -> bool) -> Option<(String, usize, String)> {
        let library = self.home.library();
        let catalog = crate::practice::Catalog::load(&library, self.home.path());
        catalog.tracks().iter().filter(|track| track.is_builtin()).find_map(|track| {
            let index = track.steps.iter().position(|step| !step.skills.iter().all(|id| known(id)))?;
            Some((track.name.clone(), index + 1, track.steps[index].topic.clone()))
        })
    }
}

/// What is due, or else a skill that was met and never drilled, or else the first new one, or else the next to fall due.
fn next_skill(library: &Library, profile: &Profile, now: Now, request: &DrillRequest) -> Option<String> {
    let map = || skills::map(library, profile, now).into_iter();
    let rank = |it: &SkillView| match it.state {
        _ if profile.skills.contains_key(&it.skill.id) => (2, it.due_at, 0),
        SkillState::New => (1, None, it.depth),
        _ => (0, None, it.depth),
    };
    let can_run = |it: &SkillView| {
        library.drills(Some(&it.skill.id)).iter().any(|(drill, _)| {
            request.allows(drill) && drill.needs.iter().all(|name| crate::run::find_program(name).is_some())
        })
    };
    let mut others: Vec<SkillView> = map().collect();
    others.sort_by_key(rank);
    skills::due(library, profile, now).into_iter().chain(others).find(can_run).map(|it| it.skill.id)
}

fn unknown(library: &Library, name: &str) -> crate::fault::Fault {
    let is_near = |id: &str, can: &str| {
        id.contains(name) || can.to_lowercase().contains(name) || strsim::damerau_levenshtein(id, name) <= 2
    };
    let skills = library.skills().into_iter().map(|(_, skill)| skill);
    let near = skills.filter(|it| is_near(&it.id, &it.can) || it.lessons.iter().any(|lesson| lesson == name));
    fault!("drill.unknown", name = name, near = near.map(|it| it.id).take(6).collect::<Vec<_>>())
}

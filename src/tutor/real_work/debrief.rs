//! Picks the few of a coding agent's commands that have most to teach, and explains them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Serialize;

use crate::fault::Result;
use crate::learner::skills::SkillState;
use crate::run::Platform;
use crate::screen::{Shape, Surroundings};
use crate::sys::clock;
use crate::teach::explain::{self, Explanation, language};
use crate::tutor::real_work::{Offer, RealWork};
use crate::tutor::skills::SkillView;
use crate::work::signs::SkillFinder;

const MOST_COMMANDS: usize = 3;
const MOST_SKILLS: usize = 3;
/// Commands are taken this many at a time, the latest first, so that today's work comes before last week's.
const BATCH: usize = 40;
/// A line of more bytes than this is explained only if no shorter one will do.
const READABLE: usize = 200;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Debrief {
    /// How many different commands have been noted.
    pub noted: usize,
    pub paused: bool,
    pub commands: Vec<Debriefed>,
    #[schemars(skip)]
    pub detail: Vec<Explanation>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Debriefed {
    /// With its secrets masked.
    pub command: String,
    /// Skills that it uses and that are not solid, the most advanced first.
    pub skills: Vec<Offer>,
}

impl RealWork {
    pub fn debrief(&self) -> Result<Debrief> {
        let (library, noted, mut map) =
            (self.home.library(), self.record.commands(clock::now()), self.skills()?);
        map.retain(|it| it.state != SkillState::Solid);
        map.sort_by_key(|it| Reverse(it.depth));
        let (finder, here) = (SkillFinder::new(&library), Surroundings::of_process());
        let (mut commands, mut detail, mut covered) = (Vec::new(), Vec::new(), BTreeSet::new());
        for batch in noted.rchunks(BATCH) {
            let lines =
                batch.iter().take_while(|_| commands.len() < MOST_COMMANDS).map(|ran| ran.line.text());
            let lines = lines.map(|line| (line, language::of(&library, line, Platform::current().shell)));
            let lines: Vec<_> =
                lines.map(|(line, shell)| (line, shell, finder.skills(&Shape::of(line, shell)))).collect();
            while commands.len() < MOST_COMMANDS {
                let news = |used: &BTreeSet<&str>| -> Vec<&SkillView> {
                    map.iter()
                        .filter(|it| used.contains(&*it.skill.id) && !covered.contains(&*it.skill.id))
                        .collect()
                };
                let worth =
                    |new: &[&SkillView]| new.iter().take(MOST_SKILLS).map(|it| it.depth + 1).sum::<usize>();
                let choices = lines.iter().map(|(line, shell, used)| (*line, *shell, news(used)));
                let best = choices.filter(|(.., new)| !new.is_empty());
                let Some((line, shell, new)) =
                    best.max_by_key(|(line, _, new)| (line.len() <= READABLE, worth(new)))
                else {
                    break;
                };
                covered.extend(new.iter().map(|it| it.skill.id.as_str()));
                detail.push(explain::explain(&library, line, shell, &here));
                let skills = new.into_iter().take(MOST_SKILLS).map(Offer::from).collect();
                commands.push(Debriefed { command: line.to_owned(), skills });
            }
        }
        Ok(Debrief { noted: noted.len(), paused: self.record.is_paused(), commands, detail })
    }
}

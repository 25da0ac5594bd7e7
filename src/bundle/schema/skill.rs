//! The format of skills: things that a person can do, each with its prerequisites.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::Document;
use crate::bundle::report::{DRILLED, Report};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skills {
    /// The heading that they stand under, such as `Git`.
    pub area: String,
    /// The area's place in lists, lowest first.
    #[serde(default = "last")]
    pub order: u32,
    pub skills: Vec<Skill>,
}

fn last() -> u32 {
    100
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// Progress is saved under it, so it never changes.
    pub id: String,
    /// One thing that a person can do, starting with a verb.
    pub can: String,
    /// The skills that it builds on.
    #[serde(default)]
    pub after: Vec<String>,
    /// The lessons that teach it.
    #[serde(default)]
    pub lessons: Vec<String>,
}

impl Document for Skills {
    const PLACE: &'static str = "content/skills/";
    const IN_PACKS: bool = true;

    fn check(&self, report: &mut Report) {
        report.filled("area", &self.area);
        for (n, skill) in self.skills.iter().enumerate() {
            let at = format!("skills.{n}");
            report.defines(&at, "skill", &skill.id);
            report.filled(&format!("{at}.can"), &skill.can);
            report.refers(&at, DRILLED, &skill.id);
            named(&skill.after, &format!("{at}.after"), report);
            for lesson in &skill.lessons {
                report.refers(&format!("{at}.lessons"), "lesson", &lesson.to_lowercase());
            }
        }
    }
}

/// Requires each skill to exist.
pub fn named(skills: &[String], at: &str, report: &mut Report) {
    skills.iter().for_each(|id| report.refers(at, "skill", id));
}

/// All that a skill builds on, at any remove. It holds the skill itself only if there is a cycle.
pub fn ancestors<'s>(id: &str, after: &BTreeMap<&str, &'s [String]>) -> BTreeSet<&'s str> {
    let (mut found, mut open) = (BTreeSet::new(), vec![after.get(id).copied().unwrap_or_default()]);
    while let Some(parents) = open.pop() {
        let new = parents.iter().filter(|parent| found.insert(parent.as_str()));
        open.extend(new.filter_map(|parent| after.get(parent.as_str()).copied()).collect::<Vec<_>>());
    }
    found
}

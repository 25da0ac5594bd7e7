//! Formats: the numbers behind scoring, and badges.

use std::collections::BTreeMap;

use rhai::packages::{self, Package};
use rhai::{Dynamic, Engine, Scope};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::{Report, SCRIPT_DEPTH};
use crate::bundle::schema::common::{Category, Mode, Named};

pub fn kinds() -> Vec<Kind> {
    vec![Kind::of::<Scoring>(), Kind::of::<Badges>()]
}

/// The engine that every script meets, when it is checked and when it runs. It has a budget, and
/// no way to print, sleep, import or read the clock.
pub fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    packages::ArithmeticPackage::new().register_into_engine(&mut engine);
    packages::LogicPackage::new().register_into_engine(&mut engine);
    packages::BasicMathPackage::new().register_into_engine(&mut engine);
    packages::BasicIteratorPackage::new().register_into_engine(&mut engine);
    packages::BasicArrayPackage::new().register_into_engine(&mut engine);
    packages::BasicMapPackage::new().register_into_engine(&mut engine);
    engine.set_max_operations(20_000).set_max_call_levels(8).set_max_expr_depths(SCRIPT_DEPTH, SCRIPT_DEPTH);
    engine.set_max_string_size(1 << 20).set_max_array_size(5000).set_max_map_size(5000);
    engine.disable_symbol("eval");
    engine
}

/// The numbers that the scripts in `rules/` work with.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub start: Start,
    pub attempts: Attempts,
    pub checkpoints: Checkpoints,
    pub drills: Checkpoints,
    pub skills: SkillNumbers,
    pub answers: Answers,
    pub levels: Levels,
    pub review: Review,
    /// Day streaks that a card remarks on.
    pub streak_milestones: Vec<u32>,
    pub mastery: MasteryLimits,
    pub retention: RetentionLimits,
}

/// Where a new learner stands.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub category: Category,
    pub track: String,
    pub total_steps: u32,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attempts {
    /// XP for a run, by the name of the mode.
    pub by_mode: BTreeMap<String, u32>,
    pub daily_limit: u32,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Checkpoints {
    /// XP for a first pass after no hint, one hint, and so on.
    pub by_hints: Vec<u32>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    pub quiz: u32,
    pub review: u32,
    pub wrong: u32,
    /// Every `streak_step` correct answers in a row add `streak_bonus` to the multiplier.
    pub streak_step: u32,
    pub streak_bonus: f64,
    pub max_multiplier: f64,
    /// How many recalls of a command pay in a day.
    pub recalls_per_day: u32,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    pub xp_per_level: u32,
    /// Lowest first.
    pub titles: Vec<Title>,
    /// Lowest first.
    pub belts: Vec<Belt>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Belt {
    /// How many solid skills earn it.
    pub solid: u32,
    pub name: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SkillNumbers {
    /// FSRS-6's.
    pub weights: [f64; 21],
    /// A skill is due when the chance of recalling it falls to this.
    pub due_below: f64,
    pub fading_below: f64,
    pub longest_days: u32,
    /// The wait after a miss.
    pub retry_minutes: u32,
    /// An unaided first try within this time is graded easy.
    pub easy_seconds: u32,
    /// An unaided pass after more misses than this is graded hard.
    pub good_misses: u32,
    /// On how many days a skill's drills must be passed unaided to make it solid.
    pub solid_days: u32,
    /// How many skills get their first drill in a day, unless the learner asks for more.
    pub new_per_day: usize,
    /// A session holds at most this many drills, and this many questions beside them.
    pub session_drills: usize,
    pub session_questions: u32,
    pub placement_drills: usize,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub level: u32,
    pub name: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Review {
    /// The wait in each Leitner box.
    pub wait_minutes: Vec<u32>,
    /// A correct answer that takes longer stays in its box.
    pub slow_seconds: u32,
    /// How many questions and recalls are reviewed for the first time in a day.
    pub new_per_day: usize,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MasteryLimits {
    pub min_tries: u64,
    pub strong_from: f64,
    /// How many weak programs, and how many strong ones, are listed.
    pub shown: usize,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RetentionLimits {
    pub min_days: u64,
    pub min_reviews: u64,
    pub retained_from: f64,
    pub partly_from: f64,
}

impl Document for Scoring {
    const PLACE: &'static str = "rules/scoring.yaml";
    const IN_PACKS: bool = true;

    fn check(&self, report: &mut Report) {
        let every_mode = Mode::names().into_iter().all(|mode| self.attempts.by_mode.contains_key(mode));
        report.require(every_mode, "attempts.by_mode", "a mode has no XP", "give a number for each mode");
        for (at, size) in [
            ("checkpoints.by_hints", self.checkpoints.by_hints.len()),
            ("drills.by_hints", self.drills.by_hints.len()),
            ("levels.belts", self.levels.belts.len()),
            ("answers.streak_step", self.answers.streak_step as usize),
            ("levels.xp_per_level", self.levels.xp_per_level as usize),
            ("levels.titles", self.levels.titles.len()),
            ("review.wait_minutes", self.review.wait_minutes.len()),
        ] {
            report.require(size > 0, at, "this cannot be zero or empty", "give it a value");
        }
    }
}

/// A list of badges.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Badges(pub Vec<Badge>);

/// Scripts may read `goal`, `xp`, `level`, `quiz_streak`, `best_quiz_streak`, `day_streak`,
/// `best_day_streak`, `total_days`, `checkpoints`, `commands`, `correct_answers`, `mastered`,
/// `passed["a track's name or id"]` and `successes["program"]`.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Badge {
    /// As it is shown and saved, with its emoji.
    pub name: String,
    /// How to earn it.
    pub description: String,
    /// A rhai condition, such as `day_streak >= goal`.
    pub when: String,
    /// A rhai whole number that counts up to `goal`, for showing how near the badge is.
    #[serde(default)]
    pub progress: Option<String>,
    #[serde(default = "one")]
    pub goal: u32,
}

fn one() -> u32 {
    1
}

/// What a badge's scripts know of the learner.
#[derive(Debug, Default, Serialize)]
pub struct Facts {
    pub xp: u64,
    pub level: u64,
    pub quiz_streak: u32,
    pub best_quiz_streak: u32,
    pub day_streak: u32,
    pub best_day_streak: u32,
    pub total_days: u32,
    pub checkpoints: usize,
    pub commands: u64,
    pub correct_answers: u64,
    pub mastered: usize,
    pub passed: BTreeMap<String, u32>,
    pub successes: BTreeMap<String, u32>,
}

impl Facts {
    pub fn scope(&self) -> Scope<'static> {
        let facts = rhai::serde::to_dynamic(self).ok().and_then(Dynamic::try_cast::<rhai::Map>);
        let mut scope = Scope::new();
        for (name, value) in facts.into_iter().flatten() {
            scope.push_constant_dynamic(name, value);
        }
        scope
    }
}

impl Document for Badges {
    const PLACE: &'static str = "rules/badges/";
    const IN_PACKS: bool = true;

    fn check(&self, report: &mut Report) {
        let mut engine = engine();
        engine.set_strict_variables(true);
        for (index, badge) in self.0.iter().enumerate() {
            let at = |key: &str| format!("{index}.{key}");
            report.defines(&at("name"), "badge", &badge.name);
            report.filled(&at("description"), &badge.description);
            report.require(badge.goal > 0, &at("goal"), "the goal is zero", "make it 1 or more");
            if let Some(value) = try_out(&engine, &at("when"), &badge.when, badge.goal, report) {
                let remedy = "write a comparison, such as `xp >= goal`";
                report.require(value.is_bool(), &at("when"), "this is not true or false", remedy);
            }
            let progress = badge.progress.as_ref();
            if let Some(value) =
                progress.and_then(|it| try_out(&engine, &at("progress"), it, badge.goal, report))
            {
                let (counts, remedy) = (value.is_int() || value.is_unit(), "name a count, such as `xp`");
                report.require(counts, &at("progress"), "this is not a whole number", remedy);
            }
        }
    }
}

/// Runs a badge's script for a learner who has done one of everything.
fn try_out(engine: &Engine, at: &str, source: &str, goal: u32, report: &mut Report) -> Option<Dynamic> {
    let mut scope = Scope::new();
    for (name, _, value) in Facts::default().scope().iter() {
        scope.push_constant_dynamic(name, if value.is_int() { Dynamic::ONE } else { value });
    }
    scope.push_constant("goal", i64::from(goal));
    let names = scope.iter().map(|(name, ..)| name.to_owned()).collect::<Vec<_>>().join("`, `");
    let complain = |error: Box<rhai::EvalAltResult>| {
        let remedy = format!("correct the rhai; it may read `{names}`, and a missing entry needs `?? 0`");
        report.problem(at, format!("the script fails: {error}"), remedy);
    };
    engine.eval_with_scope(&mut scope, source).map_err(complain).ok()
}

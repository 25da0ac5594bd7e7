//! What things pay and what XP earns: by the built-in numbers and scripts, or by a pack's.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::bundle::schema::common::Mode;
use crate::bundle::schema::scoring::Scoring;
use crate::bundle::style::Style;
use crate::bundle::{Library, Origin};
use crate::fault::Result;
use crate::learner::rules::{self, Pay, Rank, Reply};
use crate::learner::skills::Belt;
use crate::learner::{Profile, script};

#[derive(Clone, Default)]
pub struct Scale(Option<Arc<Style>>);

impl Scale {
    pub fn of_track(library: &Library, key: &str) -> Self {
        Self(library.style_of_track(key))
    }

    /// That of the track that the learner is on.
    pub fn of(library: &Library, profile: &Profile) -> Self {
        Self::of_track(library, &profile.roadmap.roadmap_name)
    }

    /// For a question or a drill. A pack's own is paid as that pack says, wherever the learner is.
    pub(super) fn of_item(
        library: &Library,
        profile: &Profile,
        origin: impl FnOnce() -> Option<Origin>,
    ) -> Self {
        match library.has_packs().then(origin).flatten() {
            Some(origin @ Origin::Pack(_)) => Self(library.style_of(&origin)),
            _ => Self::of(library, profile),
        }
    }

    pub fn numbers(&self) -> &Scoring {
        self.0.as_ref().and_then(|style| style.scoring.as_ref()).unwrap_or(rules::numbers())
    }

    /// A pack's script that fails or breaks its promise gives way to the built-in one, so that it cannot stop a save.
    fn call<T: DeserializeOwned, N: Serialize>(
        &self,
        name: &str,
        section: fn(&Scoring) -> &N,
        facts: &impl Serialize,
    ) -> Result<T> {
        let own =
            self.0.as_ref().and_then(|style| script::call_in(style, name, section(self.numbers()), facts));
        own.map_or_else(|| script::call(name, section(rules::numbers()), facts), Ok)
    }

    pub fn rank(&self, xp: u64) -> Result<Rank> {
        self.call("level.rhai#rank", |it| &it.levels, &json!({ "xp": xp }))
    }

    /// The rank of a learner, if it may differ from the one in their profile.
    pub fn own_rank(&self, xp: u64) -> Option<Rank> {
        self.0.as_ref().and_then(|_| self.rank(xp).ok())
    }

    pub fn belt(&self, solid: usize) -> Result<Belt> {
        self.call("level.rhai#belt", |it| &it.levels, &json!({ "solid": solid }))
    }

    pub(super) fn attempt(&self, mode: Mode, line_paid: bool, paid_today: u64) -> Result<Pay> {
        let facts =
            json!({ "mode": mode, "line_paid": line_paid, "paid_today": paid_today.min(u32::MAX.into()) });
        self.call("xp.rhai#attempt", |it| &it.attempts, &facts)
    }

    pub(super) fn first_pass(&self, hints: u32) -> Result<Pay> {
        self.call("xp.rhai#first_pass", |it| &it.checkpoints, &json!({ "hints": hints }))
    }

    pub(super) fn drill_pass(&self, hints: u32) -> Result<Pay> {
        self.call("xp.rhai#first_pass", |it| &it.drills, &json!({ "hints": hints }))
    }

    /// What a first pass would pay after this many hints.
    pub fn checkpoint_reward(&self, hints: u32) -> Result<u64> {
        Ok(self.first_pass(hints)?.xp)
    }

    pub(super) fn answer(&self, reply: &Reply) -> Result<Pay> {
        self.call("xp.rhai#answer", |it| &it.answers, reply)
    }
}

//! Turns actions into events and awards.

use std::sync::Arc;

use serde_json::json;

use crate::bundle::Library;
use crate::fault::Result;
use crate::learner::event::{Charge, Effects, clip};
use crate::learner::ledger::DailyLimits;
use crate::learner::masked::masked;
use crate::learner::profile::{MAX_XP, WORDS_PER_MINUTE};
use crate::learner::rules::{self, Pay};
use crate::learner::scale::Scale;
use crate::learner::streak::Extra;
use crate::learner::{
    Action, Award, Event, OpenPractice, Position, Profile, Reason, ReviewItem, ReviewKind, SettingsChange,
    StoredCommand, badges,
};
use crate::sys::clock::Now;

/// The result of a list of actions.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub profile: Arc<Profile>,
    /// One for each action, in order.
    pub awards: Vec<Award>,
    pub new_badges: Vec<String>,
    pub new_level: Option<u64>,
    pub new_title: Option<String>,
    /// The day streak, if it has just reached a length worth a mention.
    pub streak_milestone: Option<u32>,
}

impl Receipt {
    pub fn xp(&self) -> u64 {
        self.awards.iter().map(|award| award.xp).sum()
    }
}

/// Each action sees the outcome of those before it. One that changes nothing may give no event.
pub fn decide(
    library: &Library,
    mut shared: Arc<Profile>,
    now: Now,
    actions: &[Action],
    mut new_id: impl FnMut() -> String,
) -> Result<(Vec<Event>, Receipt)> {
    let profile = Arc::make_mut(&mut shared);
    let (level, title) = (profile.player.level, profile.player.title.clone());
    let (xp, days) = (profile.player.xp, profile.streak.day_streak);
    let (mut events, mut awards) = (Vec::new(), Vec::new());
    for action in actions {
        let Some(Decision { mut event, award }) = (Turn { library, profile, now }).decide(&masked(action))?
        else {
            awards.push(Award::default());
            continue;
        };
        event.id = Some(new_id());
        profile.apply(&event);
        events.push(event);
        awards.push(award);
    }
    if profile.player.xp != xp || profile.player.level == 0 {
        profile.rerank()?;
    }
    let mut new_badges = Vec::new();
    if let Some(last) = events.last_mut().filter(|_| actions.iter().any(can_earn)) {
        new_badges = badges::newly_earned(library, profile);
        new_badges.iter().for_each(|badge| profile.pin(badge.clone()));
        last.effects.badges.clone_from(&new_badges);
    }
    let scale = Scale::of(library, profile);
    let shown = |xp, stored| scale.own_rank(xp).map_or(stored, |rank| (rank.level, rank.title));
    let (level, title) = shown(xp, (level, title));
    let reached = shown(profile.player.xp, (profile.player.level, profile.player.title.clone()));
    let new_level = Some(reached.0).filter(|new| *new > level);
    let new_title = new_level.map(|_| reached.1).filter(|new| *new != title);
    let streak_milestone = Some(profile.streak.day_streak)
        .filter(|new| *new > days && rules::numbers().streak_milestones.contains(new));
    Ok((events, Receipt { profile: shared, awards, new_badges, new_level, new_title, streak_milestone }))
}

fn can_earn(action: &Action) -> bool {
    use Action::{Answer, Checkpoint, CoachReview, Drill, Recall, Run};
    matches!(action, Run(_) | Checkpoint(_) | Drill(_) | Answer(_) | Recall(_) | CoachReview(_))
}

pub(super) struct Decision {
    pub event: Event,
    pub award: Award,
}

impl From<Event> for Decision {
    fn from(event: Event) -> Self {
        Self { event, award: Award::default() }
    }
}

/// The profile and the moment that one action is judged against.
pub(super) struct Turn<'a> {
    pub library: &'a Library,
    pub profile: &'a Profile,
    pub now: Now,
}

impl Turn<'_> {
    fn decide(&self, action: &Action) -> Result<Option<Decision>> {
        let event = match action {
            Action::Run(run) => return self.run(run).map(Some),
            Action::Checkpoint(trial) => return self.checkpoint(trial).map(Some),
            Action::Drill(drilled) => return self.drill(drilled).map(Some),
            Action::BringBack { skills } => self.bring_back(skills),
            Action::Answer(answer) => return self.answer(answer).map(Some),
            Action::Recall(recall) => return self.recall(recall).map(Some),
            Action::CoachReview(review) => return self.coach_review(review).map(Some),
            Action::Configure(change) => self.configure(change),
            Action::Move { to, chosen } => self.move_to(to, *chosen),
            Action::Advance { from, to } => self.move_to(to, false).filter(|_| *from == self.profile.roadmap),
            Action::Practice(open) => self.practice(open.as_ref()),
            Action::Suggest(command) => Some(self.suggest(command)),
            Action::Done { key } => {
                let effects = Effects { done: Some(key.clone()), ..Effects::default() };
                (!self.profile.done.contains(key)).then(|| Event::bookkeeping(self.now, "step", effects))
            }
            Action::Miss { key } => Some(Event::bookkeeping(
                self.now,
                "miss",
                Effects { missed: Some(key.clone()), ..Effects::default() },
            )),
            Action::Hint { key, available } => self.hint(key, *available),
            Action::Ask { question_id } => {
                let effects = Effects { asked: Some(question_id.clone()), ..Effects::default() };
                Some(Event::bookkeeping(self.now, "question", effects))
            }
            Action::StartReview { asked, due } => {
                Some(Event::worded(self.now, "review", &json!({"what": "review", "it": [asked, due]})))
            }
            Action::Reset => Some(self.reset()),
        };
        Ok(event.map(Decision::from))
    }

    fn configure(&self, change: &SettingsChange) -> Option<Event> {
        let mut settings = self.profile.settings.clone();
        let SettingsChange { skill_level, voice_enabled, words_per_minute, mode } = *change;
        let rate = words_per_minute.map(|rate| rate.clamp(WORDS_PER_MINUTE.0, WORDS_PER_MINUTE.1));
        settings.skill_level = skill_level.unwrap_or(settings.skill_level);
        settings.voice_enabled = voice_enabled.unwrap_or(settings.voice_enabled);
        settings.words_per_minute = rate.unwrap_or(settings.words_per_minute);
        settings.mode = mode.unwrap_or(settings.mode);
        let facts = json!({"what": "settings", "it": [skill_level, voice_enabled, rate, mode]});
        let mut event = Event::worded(self.now, "config", &facts);
        event.effects.settings = Some(settings);
        (!event.entry.detail.is_empty()).then_some(event)
    }

    fn move_to(&self, to: &Position, chosen: bool) -> Option<Event> {
        let to = Position {
            current_topic: clip(&to.current_topic),
            step_index: to.step_index.max(1),
            total_steps: to.total_steps.max(1),
            extra: self.profile.roadmap.extra.clone(),
            ..to.clone()
        };
        let effects = Effects { roadmap: Some(to.clone()), ..Effects::default() };
        if !chosen {
            return (to != self.profile.roadmap).then(|| Event::bookkeeping(self.now, "position", effects));
        }
        let to = Position { roadmap_name: self.library.track_name(&to.roadmap_name), ..to };
        Some(Event { effects, ..Event::worded(self.now, "concept", &json!({"what": "track", "it": to})) })
    }

    fn practice(&self, open: Option<&OpenPractice>) -> Option<Event> {
        let effects =
            Effects { enter_practice: open.cloned(), leave_practice: open.is_none(), ..Effects::default() };
        (open != self.profile.practice.as_ref()).then(|| Event::bookkeeping(self.now, "practice", effects))
    }

    fn suggest(&self, command: &StoredCommand) -> Event {
        let mut event = Event::worded(self.now, "concept", &json!({"what": "step", "it": command.line}));
        event.entry.bin = Some(clip(&command.bin));
        event
    }

    fn hint(&self, key: &str, available: u32) -> Option<Event> {
        let used = self.profile.hints.get(key).copied().unwrap_or(0);
        let effects = Effects { hints: Some((key.to_owned(), used.saturating_add(1))), ..Effects::default() };
        (used < available).then(|| Event::bookkeeping(self.now, "hint", effects))
    }

    fn reset(&self) -> Event {
        let mut event = Event::worded(self.now, "config", &json!({"what": "reset"}));
        let (step_index, step_id, current_topic) = (1, None, String::new());
        event.effects.reset = true;
        event.effects.roadmap =
            Some(Position { step_index, step_id, current_topic, ..self.profile.roadmap.clone() });
        event
    }

    /// Counts the event toward the day streak, and toward its program's mastery.
    pub(super) fn mark_day(&self, decision: &mut Decision) {
        decision.event.effects.streak = self.profile.streak.marked(self.now);
        decision.event.effects.mastery = self.profile.mastery_after(&decision.event.entry, self.now.at);
    }

    pub(super) fn today(&self) -> DailyLimits {
        let kept = self.profile.today.as_ref();
        DailyLimits::turned(kept, self.now).or_else(|| kept.cloned()).unwrap_or_default()
    }

    /// Counts what the event paid against one of today's limits.
    pub(super) fn charge(&self, decision: &mut Decision, charge: Charge) {
        decision.event.effects.today = DailyLimits::turned(self.profile.today.as_ref(), self.now);
        decision.event.effects.charge = (decision.award.xp > 0).then_some(charge);
    }

    pub(super) fn pay(&self, decision: &mut Decision, pay: Pay) {
        let xp = pay.xp.min(MAX_XP.saturating_sub(self.profile.player.xp));
        decision.event.entry.xp_awarded = xp;
        decision.award.xp = xp;
        decision.award.reason = if xp < pay.xp { Some(Reason::Ceiling) } else { pay.reason };
        decision.award.multiplier = pay.multiplier;
    }

    /// The known item, or else a new one.
    pub(super) fn item(&self, kind: ReviewKind, reference: &str, label: &str) -> Result<ReviewItem> {
        if let Some(known) = self.profile.review_item(kind, reference) {
            return Ok(known.clone());
        }
        let first = rules::first_schedule(self.now)?;
        Ok(ReviewItem {
            id: kind.id(reference),
            kind,
            reference: reference.to_owned(),
            label: clip(label),
            ran: false,
            leitner_box: first.leitner_box,
            due_at: first.due_at,
            reps: 0,
            lapses: 0,
            last_at: None,
            extra: Extra::new(),
        })
    }
}

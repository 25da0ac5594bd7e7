//! A baseline replaces the whole profile. In a joined log it may change only what it changed on its own machine.

use indexmap::IndexMap;

use crate::fault::Result;
use crate::learner::profile::MAX_XP;
use crate::learner::{Mastery, Profile, ReviewItem, Scale, Streak};

impl Profile {
    /// This profile, changed as `before` was changed into `after`.
    pub(super) fn with_change(&self, before: &Self, after: Self) -> Result<Self> {
        let all = [self, before, &after];
        let is_paid = |key: &&String| !before.verified.contains_key(*key) && self.verified.contains_key(*key);
        let paid_twice =
            after.verified.keys().filter(is_paid).count() as u64 * Scale::default().checkpoint_reward(0)?;
        let gain = after.player.xp.saturating_sub(before.player.xp).saturating_sub(paid_twice);
        let loss = before.player.xp.saturating_sub(after.player.xp);
        let mut joined = self.clone();
        joined.player.xp = self.player.xp.saturating_add(gain).saturating_sub(loss).min(MAX_XP);
        joined.player.best_streak = value(all.map(|it| &it.player.best_streak), |a, b| *a.max(b));
        joined.player.quiz_streak = latest(all.map(|it| &it.player.quiz_streak));
        joined.player.badges = names(all.map(|it| &it.player.badges));
        joined.done = names(all.map(|it| &it.done));
        joined.settings = latest(all.map(|it| &it.settings));
        joined.roadmap = latest(all.map(|it| &it.roadmap));
        joined.practice = latest(all.map(|it| &it.practice));
        joined.today = latest(all.map(|it| &it.today));
        joined.measured = latest(all.map(|it| &it.measured));
        joined.recent_quiz_ids = latest(all.map(|it| &it.recent_quiz_ids));
        joined.streak = value(all.map(|it| &it.streak), |a, b| Streak {
            best_day_streak: a.best_day_streak.max(b.best_day_streak),
            total_days: a.total_days.max(b.total_days),
            ..further(a, b, |it| (it.last_active_day, it.day_streak))
        });
        joined.extra = entries(all.map(|it| &it.extra), |_, after| after.clone());
        joined.verified = entries(all.map(|it| &it.verified), |a, b| *a.min(b));
        joined.hints = entries(all.map(|it| &it.hints), |a, b| *a.max(b));
        joined.skills = entries(all.map(|it| &it.skills), |a, b| further(a, b, |it| it.attempts));
        joined.mastery = entries(all.map(|it| &it.mastery), |a, b| further(a, b, Mastery::tries));
        let by_id = |item: &ReviewItem| (item.id.clone(), item.clone());
        let items = all.map(|it| IndexMap::<_, _>::from_iter(it.resting.iter().chain(&it.review).map(by_id)));
        let items: Vec<_> = entries(items.each_ref(), |a, b| further(a, b, |it| (it.last_at, it.reps)));
        (joined.review, joined.resting) = Default::default();
        items.into_iter().for_each(|(_, item)| joined.put_item(item));
        joined.updated_at = self.updated_at.max(after.updated_at);
        joined.rerank().map(|()| joined)
    }
}

/// Of a value here, before and after: whichever differs from before, and `both` if both do.
fn value<T: Clone + PartialEq>([here, before, after]: [&T; 3], both: impl Fn(&T, &T) -> T) -> T {
    match (here == before, after == before) {
        (true, _) => after.clone(),
        (_, true) => here.clone(),
        _ => both(here, after),
    }
}

fn latest<T: Clone + PartialEq>(all: [&T; 3]) -> T {
    value(all, |_, after| after.clone())
}

fn further<T: Clone, K: Ord>(a: &T, b: &T, key: impl Fn(&T) -> K) -> T {
    if key(b) > key(a) { b.clone() } else { a.clone() }
}

/// [`value`] for each key of a map.
fn entries<'m, M, V, R>(maps: [&'m M; 3], both: impl Fn(&V, &V) -> V) -> R
where
    &'m M: IntoIterator<Item = (&'m String, &'m V)>,
    V: Clone + PartialEq + 'm,
    R: FromIterator<(String, V)>,
{
    let maps = maps.map(IndexMap::<_, _>::from_iter);
    let keys = maps[0].keys().chain(maps[2].keys().filter(|key| !maps[0].contains_key(*key)));
    let join = |a: &Option<V>, b: &Option<V>| {
        a.as_ref().zip(b.as_ref()).map(|(a, b)| both(a, b)).or(a.clone()).or(b.clone())
    };
    let entry = |key: &&String| {
        let values = maps.each_ref().map(|map| map.get(*key).map(|it| (*it).clone()));
        Some(((*key).clone(), value(values.each_ref(), join)?))
    };
    keys.filter_map(entry).collect()
}

fn names<'s, S: FromIterator<String>>(sets: [&'s S; 3]) -> S
where
    &'s S: IntoIterator<Item = &'s String>,
{
    let maps = sets.map(|set| IndexMap::<_, _>::from_iter(set.into_iter().map(|name| (name.clone(), ()))));
    entries::<IndexMap<String, ()>, (), Vec<_>>(maps.each_ref(), |(), ()| ())
        .into_iter()
        .map(|(name, ())| name)
        .collect()
}

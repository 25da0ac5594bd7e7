//! Two machines' logs, joined.

use proptest::prelude::*;

use super::reading::{any_action, config};
use super::*;
use crate::learner::skills::DrillAttempt;

const DAY: i64 = 24 * 60;

/// A machine's log, which is all that it has.
#[derive(Clone, Debug, Default, PartialEq)]
struct Machine(String);

impl Machine {
    fn profile(&self) -> Profile {
        let mut profile = Profile::fresh().unwrap();
        self.0
            .lines()
            .filter_map(|line| Event::parse(line.as_bytes()))
            .for_each(|event| profile.apply(&event));
        profile.rerank().unwrap();
        profile
    }

    fn with(mut self, events: Vec<Event>) -> Self {
        events.iter().for_each(|event| self.0 += &format!("{}\n", serde_json::json!(event)));
        self
    }

    /// Each action is some minutes after the first morning.
    fn does(self, name: &str, actions: impl IntoIterator<Item = (Action, i64)>) -> Self {
        actions.into_iter().fold(self, |machine, (action, minutes)| {
            let id = || format!("{name}-{}", machine.0.len());
            let events = decide(&Library::builtin(), machine.profile().into(), after(minutes), &[action], id);
            machine.with(events.unwrap().0)
        })
    }

    fn edits(self, name: &str, minutes: i64, edit: impl FnOnce(&mut Profile)) -> Self {
        let mut profile = self.profile();
        edit(&mut profile);
        let baseline = Event::baseline(after(minutes), &profile, Some(name.to_owned()));
        let id = Some(format!("{name}-{minutes}"));
        self.with(vec![Event { id, ..baseline }])
    }

    fn joined(&self, other: &Self) -> Self {
        let joined = merge(self.0.as_bytes(), other.0.as_bytes()).unwrap();
        joined.map_or_else(|| self.clone(), |(log, _)| Self(String::from_utf8(log).unwrap()))
    }
}

fn after(minutes: i64) -> Now {
    at(MORNING).at.plus_minutes(minutes).0.fixed_offset().into()
}

fn first_pass() -> u64 {
    Scale::default().checkpoint_reward(0).unwrap()
}

fn drill(passed: bool) -> Action {
    let attempt = DrillAttempt { passed, seconds: 60, ..DrillAttempt::default() };
    Action::Drill(Drilled { attempt, skills: vec!["globs".into()], programs: Vec::new() })
}

fn fresh(name: &str, actions: impl IntoIterator<Item = (Action, i64)>) -> Machine {
    Machine::default().does(name, actions)
}

#[test]
fn work_on_alternate_days_comes_to_what_one_machine_would_have() {
    let day = |n: i64| {
        [(drill(n != 2), n * DAY), (run("ls"), n * DAY + 1), (pass(&format!("s{}", n / 2)), n * DAY + 2)]
    };
    let [a, b] =
        [("a", [0, 2, 4]), ("b", [1, 3, 5])].map(|(name, days)| fresh(name, days.into_iter().flat_map(day)));
    let (joined, one) = (a.joined(&b).profile(), fresh("one", (0..6).flat_map(day)).profile());
    assert_eq!(
        (&joined.streak, &joined.mastery, &joined.verified),
        (&one.streak, &one.mastery, &one.verified)
    );
    let [ours, wanted] =
        [&joined, &one].map(|it| (it.skills["globs"].due_at, it.skills["globs"].unaided_days, it.measured));
    assert_eq!((ours, joined.streak.day_streak), (wanted, 6));
    assert_eq!(joined.player.xp, a.profile().player.xp + b.profile().player.xp - 3 * first_pass());
}

#[test]
fn a_question_moves_up_once_for_each_time_that_it_was_due() {
    let a = fresh("a", [(answer("q", true), 0)]);
    let item = |minutes, correct| {
        let item = a.joined(&fresh("b", [(answer("q", correct), minutes)])).profile().review.remove(0);
        (item.leitner_box, item.reps, item.lapses)
    };
    assert_eq!([item(5, true), item(3 * DAY, true), item(5, false)], [(1, 1, 0), (2, 2, 0), (0, 2, 1)]);
}

#[test]
fn a_reset_clears_only_what_its_machine_had_seen() {
    let both = fresh("both", [(pass("shared"), 0)]);
    let a = both.clone().does("a", [(pass("twice"), 1), (Action::Reset, 10), (pass("later"), 11)]);
    let joined = a.joined(&both.does("b", [(pass("twice"), 2), (pass("theirs"), 3)])).profile();
    assert_eq!(Vec::from_iter(joined.verified.keys()), ["Basics#twice", "Basics#theirs", "Basics#later"]);
    assert_eq!(joined.player.xp, 3 * first_pass());
}

#[test]
fn an_edited_or_adopted_profile_adds_its_change_once_and_hides_nothing() {
    let adopt = |minutes| Machine::default().edits("old", minutes, |profile| profile.player.xp = 500);
    let a = adopt(0).does("a", [(pass("one"), 1)]);
    let b = adopt(2).does("b", [(pass("two"), 3)]).edits("edit", 4, |profile| profile.player.xp += 7);
    let joined = a.joined(&b).profile();
    assert_eq!((joined.player.xp, joined.verified.len()), (507 + 2 * first_pass(), 2));
    let other = Machine::default().edits("other", 9, |profile| {
        (profile.player.xp, profile.verified) = (100, a.profile().verified);
    });
    assert_eq!(a.joined(&other).profile().player.xp, 600);
}

#[test]
fn old_and_unreadable_lines_are_kept_once() {
    let old = r#"{"at":"2026-01-01T10:00:00Z","kind":"command","label":"ls","xpAwarded":3}"#;
    let both = Machine(format!("{old}\n{old}\nnot json\n"));
    let joined =
        both.clone().does("a", [(pass("one"), 1)]).joined(&both.clone().does("b", [(pass("one"), 2)]));
    assert!(joined.0.starts_with(&both.0) && joined.0.lines().count() == 5, "{}", joined.0);
    assert_eq!(joined.profile().player.xp, 6 + first_pass());
}

fn any_work() -> impl Strategy<Value = Vec<(Action, i64)>> {
    let action = prop_oneof![6 => any_action(), 1 => any::<bool>().prop_map(drill)];
    proptest::collection::vec((action, 0..5 * DAY), 0..8)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn either_order_gives_one_result_and_a_second_merge_changes_nothing(
        shared in any_work(), ours in any_work(), theirs in any_work(), later in any_work(), bonus in 0..3u64,
    ) {
        let both = fresh("both", shared);
        let (a, mut b) = (both.clone().does("a", ours), both.does("b", theirs));
        if bonus > 0 {
            b = b.edits("edit", DAY, |profile| profile.player.xp += bonus);
        }
        let joined = a.joined(&b);
        prop_assert_eq!(&joined, &b.joined(&a));
        for part in [&a, &b, &joined] {
            prop_assert_eq!(&joined.joined(part), &joined);
            prop_assert_eq!(&part.joined(&joined), &joined);
        }
        // The other machine goes on meanwhile, and they are joined again.
        let b = b.does("later", later);
        let again = joined.joined(&b);
        prop_assert_eq!(&again, &b.joined(&joined));
        let events = |log: &Machine| Vec::from_iter(log.0.lines().filter_map(|line| Event::parse(line.as_bytes())));
        let ids = |logs: &[&Machine]| std::collections::BTreeSet::from_iter(logs.iter().flat_map(|log| events(log)).map(|it| it.id));
        prop_assert_eq!((ids(&[&again]), events(&again).len()), (ids(&[&a, &b]), ids(&[&a, &b]).len()));
        let mut profile = Profile::fresh().unwrap();
        for event in events(&again) {
            let is_passed = event.effects.verified.as_ref().is_some_and(|key| profile.verified.contains_key(key));
            prop_assert!(!is_passed || event.entry.xp_awarded == 0, "paid twice: {:?}", event);
            profile.apply(&event);
        }
    }
}

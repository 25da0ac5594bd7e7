//! Streaks and daily limits across midnight, time zones and wrong clocks.

use super::*;

/// The XP and the day streak after running the same line at each time.
fn days(times: &[&str]) -> Vec<(u64, u32)> {
    let mut learner = Learner::new();
    times.iter().map(|time| (learner.at(time).does(run("ls")).0, learner.profile.streak.day_streak)).collect()
}

#[test]
fn midnight_extends_and_a_gap_restarts() {
    let times = ["2026-03-02T23:59:59+01:00", "2026-03-03T00:00:00+01:00", "2026-03-05T00:00:00+01:00"];
    assert_eq!(days(&times), [(10, 1), (10, 2), (10, 1)]);
}

#[test]
fn a_short_or_long_day_is_one_day() {
    let spring = ["2026-03-28T00:10:00Z", "2026-03-29T00:10:00Z", "2026-03-30T23:50:00+01:00"];
    assert_eq!(days(&spring), [(10, 1), (10, 2), (10, 3)]);
    let autumn = ["2026-10-25T00:10:00+01:00", "2026-10-25T23:50:00Z", "2026-10-26T00:10:00Z"];
    assert_eq!(days(&autumn), [(10, 1), (0, 1), (10, 2)]);
}

#[test]
fn a_new_zone_neither_breaks_the_streak_nor_pays_twice() {
    let same_instant =
        ["2026-03-02T23:30:00-11:00", "2026-03-04T00:30:00+14:00", "2026-03-02T23:31:00-11:00"];
    assert_eq!(days(&same_instant), [(10, 1), (0, 2), (0, 2)]);
    let flight_east = ["2026-03-02T23:00:00-08:00", "2026-03-04T11:00:00+09:00", "2026-03-05T11:00:00+09:00"];
    assert_eq!(days(&flight_east), [(10, 1), (10, 2), (10, 3)]);
    let flight_west = ["2026-03-03T01:00:00+09:00", "2026-03-02T20:00:00-08:00", "2026-03-04T09:00:00-08:00"];
    assert_eq!(days(&flight_west), [(10, 1), (0, 1), (10, 2)]);
}

#[test]
fn a_clock_set_back_neither_breaks_the_streak_nor_pays_twice() {
    for back in ["2026-03-02", "2026-02-27", "2020-01-01"] {
        let times = ["2026-03-02", "2026-03-03", back, back, "2026-03-03", "2026-03-04"];
        let times = times.map(|day| format!("{day}T12:00:00Z"));
        let expected = [(10, 1), (10, 2), (0, 2), (0, 2), (0, 2), (10, 3)];
        assert_eq!(days(&times.each_ref().map(String::as_str)), expected, "{back}");
    }
}

#[test]
fn a_clock_once_years_ahead_does_not_freeze_progress() {
    let times = ["2036-01-01T09:00:00Z", MORNING, "2026-03-03T09:00:00Z", "2026-03-04T09:00:00Z"];
    assert_eq!(days(&times), [(10, 1), (0, 1), (10, 2), (10, 3)]);
}

#[test]
fn the_streak_has_four_states_and_milestones() {
    let mut learner = Learner::new();
    assert_eq!(learner.profile.streak.state(learner.now), StreakState::None);
    let milestones =
        [1, 2, 3, 3].map(|day| learner.at(&format!("2026-03-0{day}T09:00:00Z")).record(run("ls")));
    assert_eq!(milestones.map(|receipt| receipt.streak_milestone), [None, None, Some(3), None]);
    let states = [3, 4, 5].map(|day| learner.profile.streak.state(at(&format!("2026-03-0{day}T23:00:00Z"))));
    assert_eq!(states, [StreakState::Fresh, StreakState::AtRisk, StreakState::Broken]);
}

/// The streak and the total after a run on each date. A number is a day of March 2026.
fn streak_after(dates: &str) -> (u32, u32) {
    let mut learner = Learner::new();
    for date in dates.split(' ') {
        let date = if date.len() > 2 { date.to_owned() } else { format!("2026-03-{date:0>2}") };
        learner.at(&format!("{date}T12:00:00Z")).does(run("ls"));
    }
    (learner.profile.streak.day_streak, learner.profile.streak.total_days)
}

#[test]
fn days_under_a_wrong_clock_count_as_the_days_that_they_were() {
    for (dates, streak, total) in [
        ("1 2 3 2036-01-01 3", 3, 3),
        ("1 2 3 2036-01-01 4", 4, 4),
        ("1 2 3 2036-01-01 5", 5, 5),
        ("1 2 3 2036-01-01 2036-01-02 2036-01-03 7", 7, 7),
        ("1 2 3 2036-01-01 2040-01-01 4 2036-01-01 5", 5, 5),
        ("1 2 3 2020-01-01 2020-01-02 2020-01-03 7", 7, 7),
        ("1 2 3 6 4 5 6 7", 7, 7),
        ("1 2 3 4 2 3 4 8", 8, 8),
    ] {
        assert_eq!(streak_after(dates), (streak, total), "{dates}");
    }
}

#[test]
fn a_wrong_clock_excuses_no_absence() {
    for (dates, streak) in [
        ("1 2 3 2036-01-01 9", 1),
        ("1 2 3 2020-01-01 9", 1),
        ("1 2 3 6 4 5 6 7 9", 1),
        ("1 2 3 5 6 8", 1),
        ("1 3 4 5 2036-01-01 5 7", 1),
        ("2036-01-01 1 2 3 6 7", 2),
    ] {
        assert_eq!(streak_after(dates).0, streak, "{dates}");
    }
}

#[test]
fn the_limits_of_a_day_survive_a_jump_and_renew_under_any_clock() {
    let paid = |dates: &[&str]| -> Vec<u64> {
        let times: Vec<String> = dates.iter().map(|day| format!("{day}T12:00:00Z")).collect();
        days(&Vec::from_iter(times.iter().map(String::as_str))).into_iter().map(|(xp, _)| xp).collect()
    };
    assert_eq!(
        paid(&["2026-03-02", "2036-01-01", "2026-03-02", "2036-01-01", "2026-03-03"]),
        [10, 10, 0, 0, 10]
    );
    assert_eq!(paid(&["2026-03-02", "2026-03-06", "2026-03-03", "2026-03-04"]), [10; 4]);
    assert_eq!(paid(&["2026-03-09", "2026-03-04", "2026-03-05", "2026-03-05"]), [10, 0, 10, 0]);
}

//! XP for commands and checkpoints, and its daily limits.

use super::*;

#[test]
fn a_run_pays_by_mode_even_when_it_fails() {
    let mut learner = Learner::new();
    let failed = CommandRun { outcome: Outcome::Failed { exit_code: Some(1) }, ..run_in("a", Mode::Drill) };
    assert_eq!(learner.does(Action::Run(failed)), (10, None));
    assert_eq!(learner.does(Action::Run(run_in("b", Mode::RideAlong))), (3, None));
    assert_eq!(learner.does(Action::Run(run_in("c", Mode::Focus))), (0, Some(Reason::Mode)));
    assert_eq!(learner.profile.review.len(), 2, "a line that failed is not queued");
    assert_eq!(learner.events[0].entry.detail, "failed (exit 1)");
}

#[test]
fn a_command_held_back_is_logged_and_changes_nothing() {
    let mut learner = Learner::new();
    let held =
        CommandRun { outcome: Outcome::HeldBack { why: "dry run".into() }, ..run_in("rm x", Mode::Drill) };
    assert_eq!(learner.does(Action::Run(held)), (0, Some(Reason::NotRun)));
    assert_eq!(learner.events[0].entry.detail, "not executed (dry run)");
    assert_eq!(*learner.profile, Profile { updated_at: learner.now.at, ..Profile::fresh().unwrap() });
}

#[test]
fn attempts_pay_once_a_line_and_at_most_100_a_day_even_across_a_reset() {
    let mut learner = Learner::new();
    learner.does(Action::Run(run_in("ls -l", Mode::RideAlong)));
    assert_eq!(learner.does(run("ls   -l ")), (0, Some(Reason::LinePaidToday)));
    (0..9).for_each(|n| assert_eq!(learner.does(run(&format!("echo {n}"))), (10, None)));
    assert_eq!(learner.does(run("pwd")), (7, Some(Reason::DailyLimit)));
    learner.does(Action::Reset);
    assert_eq!(learner.does(run("id")), (0, Some(Reason::DailyLimit)));
    assert_eq!(learner.at("2026-03-03T00:00:00Z").does(run("ls -l")), (10, None));
}

#[test]
fn a_checkpoint_pays_once_and_less_for_each_hint() {
    let mut learner = Learner::new();
    for (hints, xp) in [(0, 30), (1, 25), (2, 15), (3, 5), (9, 5)] {
        let step = format!("s{hints}");
        for _ in 0..hints {
            learner.does(Action::Hint { key: Profile::step_key("Basics", &step), available: 3 });
        }
        assert_eq!(learner.profile.hints_used("Basics", &step), hints.min(3));
        assert_eq!(learner.does(pass(&step)), (xp, (hints > 0).then_some(Reason::Hints)));
        assert_eq!(learner.does(pass(&step)), (0, Some(Reason::AlreadyPassed)));
    }
}

#[test]
fn a_missed_checkpoint_queues_its_command_and_does_not_mark_the_day() {
    let mut learner = Learner::new();
    let queue = Some(StoredCommand { line: "mkdir a".into(), bin: "mkdir".into() });
    let missed = Action::Checkpoint(Trial { queue, ..trial("one", false) });
    assert_eq!(learner.does(missed), (0, Some(Reason::NotPassed)));
    assert_eq!(learner.item(ReviewKind::Command, "mkdir").label, "mkdir a");
    assert_eq!(learner.profile.streak.state(learner.now), StreakState::None);
}

#[test]
fn the_multiplier_grows_every_third_answer_to_double() {
    let mut learner = Learner::new();
    let paid: Vec<u64> = (0..15).map(|n| learner.does(answer(&n.to_string(), true)).0).collect();
    assert_eq!(paid, [25, 25, 31, 31, 31, 38, 38, 38, 44, 44, 44, 50, 50, 50, 50]);
    assert_eq!(
        learner.profile.player.badges,
        ["Sharpshooter 🔥", "Deadeye 🎯", "Unbreakable 💎", "Grinder 💪"]
    );
    assert_eq!(learner.does(answer("miss", false)), (5, None));
    assert_eq!((learner.profile.player.quiz_streak, learner.profile.player.best_streak), (0, 15));
}

#[test]
fn levels_and_titles_follow_xp() {
    for (xp, level, title) in [
        (99, 1, "Terminal Novice"),
        (199, 2, "Terminal Novice"),
        (200, 3, "Shell Apprentice"),
        (500, 6, "CLI Artisan"),
        (899, 9, "CLI Artisan"),
        (900, 10, "Terminal Wizard"),
    ] {
        let rank = crate::learner::rules::rank(xp).unwrap();
        assert_eq!((rank.level, rank.title.as_str(), rank.next_level_at), (level, title, level * 100));
    }
    let mut learner = Learner::new();
    let receipts = (0..7).map(|step| learner.record(pass(&step.to_string())));
    let news: Vec<_> = receipts.filter_map(|it| Some((it.new_level?, it.new_title))).collect();
    assert_eq!(news, [(2, None), (3, Some("Shell Apprentice".to_owned()))]);
}

#[test]
fn a_reset_clears_progress_and_keeps_settings() {
    let mut learner = Learner::new();
    learner.does(Action::Configure(SettingsChange { mode: Some(Mode::Focus), ..Default::default() }));
    let to = Position { step_index: 4, step_id: Some("four".into()), ..Position::default() };
    for action in
        [Action::Move { to, chosen: true }, pass("one"), run("ls"), answer("q", true), Action::Reset]
    {
        learner.does(action);
    }
    let mut expected = Profile { updated_at: learner.now.at, ..Profile::fresh().unwrap() };
    (expected.settings.mode, expected.today) = (Mode::Focus, learner.profile.today.clone());
    assert_eq!(*learner.profile, expected);
}

fn pack(badges: &str) -> (tempfile::TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("rules/badges")).unwrap();
    std::fs::write(folder.path().join("rules/badges/mine.yaml"), badges).unwrap();
    let library = Library::with_packs(vec![folder.path().to_owned()]);
    (folder, library)
}

#[test]
fn a_new_badge_is_data_alone() {
    let (_folder, library) = pack(
        "- name: Regular\n  description: Use git twice.\n  when: successes.git >= goal && passed.Basics > 0\n  \
         progress: successes.git\n  goal: 2\n",
    );
    let mut learner = Learner { library, ..Learner::new() };
    learner.does(pass("one"));
    assert!(learner.record(run("git status")).new_badges.is_empty());
    let nearest = &badges(&learner.library, &learner.profile)[0];
    assert_eq!(
        (nearest.name.as_str(), nearest.earned, nearest.progress, nearest.goal),
        ("Regular", false, 1, 2)
    );
    assert_eq!(learner.record(run("git log")).new_badges, ["Regular"]);
    assert!(learner.record(run("git diff")).new_badges.is_empty());
}

#[test]
fn a_bad_badge_is_refused_with_its_line() {
    for (when, complaint) in [
        ("exp > 3", "exp"),
        ("xp + 1", "not true or false"),
        ("loop {}", "Too many operations"),
        ("sleep(60); true", "sleep"),
    ] {
        let (_folder, library) = pack(&format!("- name: Bad\n  description: No.\n  when: '{when}'\n"));
        let problem = &library.broken_packs()[0].problems[0];
        assert!(problem.line == 3 && problem.message.contains(complaint), "{problem}");
    }
}

#[test]
fn a_badge_that_runs_away_later_costs_nothing() {
    let (_folder, library) = pack("- name: Slow\n  description: No.\n  when: 'while xp > 5 {} false'\n");
    assert!(library.broken_packs().is_empty());
    assert_eq!(Learner { library, ..Learner::new() }.does(run("ls")), (10, None));
}

//! The review queue: its schedule, and when an answer earns XP.

use super::*;
use crate::learner::ReviewKind::{Command, Quiz};
use crate::learner::rules::Answered;

fn review(id: &str, correct: bool, seconds: u64) -> Action {
    Action::Answer(Answer { review: true, seconds, ..reply(id, correct) })
}

fn recall(bin: &str) -> Action {
    Action::Recall(Recall { bin: bin.into(), correct: true, seconds: 3 })
}

fn with_question(line: &str, id: &str) -> Action {
    Action::Run(CommandRun { question: Some(question(id)), queue_line: false, ..run_in(line, Mode::Focus) })
}

#[test]
fn the_boxes_wait_as_documented() {
    let now = at(MORNING);
    let next = |from, answered, seconds| {
        let next = reschedule(from, answered, seconds, now).unwrap();
        (next.leitner_box, (next.due_at.0 - now.at.0).num_minutes())
    };
    let days =
        (0..=5).map(|from| next(from, Answered::Correct, 45)).map(|(to, minutes)| (to, minutes / 1440));
    assert_eq!(days.collect::<Vec<_>>(), [(1, 1), (2, 3), (3, 7), (4, 16), (5, 35), (5, 35)]);
    assert_eq!(next(2, Answered::Correct, 46), (2, 3 * 1440));
    assert_eq!(next(4, Answered::Wrong, 1), (0, 10));
    assert_eq!(intervals_days(), [0, 1, 3, 7, 16, 35]);
}

#[test]
fn a_question_pays_only_when_new_or_due() {
    let mut learner = Learner::new();
    learner.does(with_question("ls", "q"));
    assert_eq!(learner.profile.review.len(), 1);
    assert_eq!(learner.does(answer("q", true)), (25, None));
    let item = learner.item(Quiz, "q");
    assert_eq!(learner.at("2026-03-03T08:59:59Z").does(answer("q", true)), (0, Some(Reason::NotDue)));
    assert_eq!((learner.item(Quiz, "q"), learner.profile.player.quiz_streak), (item, 1));
    assert_eq!(learner.at("2026-03-03T09:00:00Z").does(review("q", true, 2)), (30, None));
    assert_eq!(learner.item(Quiz, "q").leitner_box, 2);
}

#[test]
fn a_wrong_answer_pays_only_the_first_time() {
    let mut learner = Learner::new();
    assert_eq!(learner.does(answer("q", false)), (5, None));
    assert_eq!(learner.does(answer("q", true)), (0, Some(Reason::NotDue)));
    assert_eq!(
        learner.at("2026-03-02T09:10:00Z").does(review("q", false, 2)),
        (0, Some(Reason::WrongBefore))
    );
    let item = learner.item(Quiz, "q");
    assert_eq!((item.leitner_box, item.reps, item.lapses), (0, 2, 2));
}

#[test]
fn a_question_that_comes_back_within_the_day_pays_for_one_correct_answer() {
    let unpaid = (0, Some(Reason::QuestionPaidToday));
    let mut learner = Learner::new();
    assert_eq!(learner.does(review("slow", true, 60)), (30, None));
    assert_eq!(learner.does(answer("lapsed", true)), (25, None));
    learner.does(answer("lapsed", false));
    learner.does(answer("missed", false));

    learner.at("2026-03-02T09:10:00Z");
    assert_eq!(learner.does(review("slow", true, 60)), unpaid);
    assert_eq!(learner.does(review("lapsed", true, 2)), unpaid);
    assert_eq!((learner.item(Quiz, "lapsed").leitner_box, learner.profile.player.quiz_streak), (1, 0));
    assert_eq!(learner.does(review("missed", true, 2)), (30, None));
    assert_eq!(learner.at("2026-03-03T00:00:00Z").does(review("slow", true, 60)), (30, None));
}

#[test]
fn crowding_a_question_out_of_the_queue_does_not_make_it_new() {
    let mut learner = Learner::new();
    let actions: Vec<Action> = (0..503).map(|n| answer(&format!("q{n}"), true)).collect();
    learner.profile =
        decide(&learner.library, learner.profile, learner.now, &actions, String::new).unwrap().1.profile;
    assert_eq!((learner.profile.review.len(), learner.profile.resting.len()), (500, 3));
    let rested: Vec<String> = learner.profile.resting.iter().map(|item| item.reference.clone()).collect();
    assert_eq!(learner.does(answer(&rested[0], true)), (0, Some(Reason::NotDue)));
    learner.does(with_question("ls", &rested[1]));
    assert!(learner.profile.review.iter().any(|item| item.reference == rested[1]));
    assert_eq!(learner.at("2026-03-02T10:00:00Z").does(answer(&rested[1], true)), (0, Some(Reason::NotDue)));
    assert_eq!(learner.profile.review.len(), 500);
}

#[test]
fn a_due_command_is_cleared_by_use_or_by_recall() {
    let mut learner = Learner::new();
    for line in ["ls -l", "ls -a", "git log"] {
        learner.does(run(line));
    }
    assert_eq!((learner.item(Command, "ls").label.as_str(), learner.item(Command, "ls").reps), ("ls -l", 0));
    assert_eq!(learner.does(recall("git")), (0, Some(Reason::NotDue)));
    learner.at("2026-03-02T09:10:00Z");
    let failed =
        CommandRun { outcome: Outcome::Failed { exit_code: Some(2) }, ..run_in("ls x", Mode::Drill) };
    learner.does(Action::Run(failed));
    assert_eq!(
        learner.profile.due(learner.now).iter().filter(|item| item.kind == ReviewKind::Command).count(),
        2
    );
    assert!(learner.record(run("ls")).awards[0].promoted);
    assert_eq!(learner.does(recall("git")), (30, None));
    assert!(learner.profile.due(learner.now).is_empty());
    assert_eq!(learner.profile.next_due_at(learner.now).unwrap().to_string(), "2026-03-03T09:10:00.000Z");
}

#[test]
fn only_a_line_that_worked_is_queued_as_one_that_ran() {
    let mut learner = Learner::new();
    let outcome = Outcome::Failed { exit_code: Some(1) };
    learner.does(Action::Run(CommandRun { outcome, ..run_in("git stauts", Mode::Drill) }));
    assert!(learner.profile.review.is_empty());

    let queue = Some(StoredCommand { line: "git init".into(), bin: "git".into() });
    learner.does(Action::Checkpoint(Trial { queue, ..trial("init", false) }));
    let missed = learner.item(Command, "git");
    assert_eq!((missed.label.as_str(), missed.ran), ("git init", false));

    learner.at("2026-03-02T09:01:00Z").does(run("git status"));
    assert_eq!(learner.item(Command, "git"), ReviewItem { label: "git status".into(), ran: true, ..missed });
}

#[test]
fn only_ten_recalls_pay_in_a_day() {
    let mut learner = Learner::new();
    (0..11).for_each(|n| _ = learner.does(run(&format!("p{n}"))));
    learner.at("2026-03-02T10:00:00Z");
    (0..10).for_each(|n| assert!(learner.does(recall(&format!("p{n}"))).0 >= 30));
    assert_eq!(learner.does(recall("p10")), (0, Some(Reason::RecallLimit)));
    assert_eq!(learner.item(Command, "p10").leitner_box, 1);
}

#[test]
fn coach_reviews_mark_the_day_and_pay_up_to_their_limit() {
    let coach = |self_graded| {
        let (label, correct, due, missed_before) = ("Indexes".into(), true, true, false);
        Action::CoachReview(CoachReview { label, correct, self_graded, due, missed_before, max_per_day: 2 })
    };
    let mut learner = Learner::new();
    assert_eq!(learner.does(coach(true)), (0, Some(Reason::SelfGraded)));
    assert_eq!((learner.profile.streak.day_streak, learner.profile.player.quiz_streak), (1, 0));
    let paid = [(); 3].map(|()| learner.does(coach(false)));
    assert_eq!(paid, [(30, None), (30, None), (0, Some(Reason::CoachLimit))]);
    assert_eq!(learner.at("2026-03-03T09:00:00Z").does(coach(false)), (38, None));
    assert_eq!(Stats::of(learner.events.iter().map(|event| &event.entry)).quizzes, 5);
}

#[test]
fn the_last_forty_questions_are_remembered() {
    let mut learner = Learner::new();
    (0..45).chain([20]).for_each(|n| _ = learner.does(Action::Ask { question_id: n.to_string() }));
    let recent = &learner.profile.recent_quiz_ids;
    assert_eq!((recent.len(), recent[0].as_str(), recent[39].as_str()), (40, "5", "20"));
}

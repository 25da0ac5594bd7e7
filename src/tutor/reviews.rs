//! One review queue over the tutor's drills, questions and commands and the coach's lessons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use crate::bundle::{Library, builtin};
use crate::coach::reviews::Review;
use crate::fault::Result;
use crate::learner::{self, Action, Profile, ReviewCounts, ReviewItem, ReviewKind};
use crate::run::Platform;
use crate::sys::clock::{self, Now, Time};
use crate::teach::grading::Asked;
use crate::teach::lesson;
use crate::tutor::home::Home;
use crate::tutor::quiz::{QuestionView, Quiz, Subject, minutes_until};
use crate::tutor::skills;

const MAX_COMMANDS: usize = 5;
/// The coach's queue can be far longer than the tutor's, so lists show only its head.
const MAX_LISTED_LESSONS: u32 = 20;

#[derive(Debug, Deserialize)]
pub struct ReviewRequest {
    pub limit: u32,
    pub include_commands: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct ReviewView {
    pub asked: Vec<QuestionView>,
    /// Lines that are to be recalled, never run.
    pub commands_due: Vec<String>,
    /// The skills whose drills are due.
    pub drills_due: Vec<String>,
    pub due_total: usize,
    pub queue_total: usize,
    pub next_due_at: Option<String>,
    #[schemars(skip)]
    pub detail: ReviewDetail,
}

#[derive(Debug, Serialize)]
pub struct ReviewDetail {
    /// The due lines that no question here asks for, which the card can therefore show.
    pub unasked_commands: Vec<String>,
    pub minutes_to_next: Option<i64>,
}

/// The size of the whole queue.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Backlog {
    #[serde(flatten)]
    pub counts: ReviewCounts,
    #[serde(rename = "dueLesson")]
    pub due_lessons: usize,
    #[serde(skip)]
    pub next_due_at: Option<Time>,
}

/// What waits for review, without giving any of it away.
#[derive(Debug, Serialize)]
pub struct Waiting {
    pub counts: Backlog,
    pub minutes_to_next: Option<i64>,
}

#[derive(Debug, Serialize)]
pub struct QueueView {
    pub counts: Backlog,
    pub next_due_at: Option<Time>,
    pub intervals_days: Vec<u32>,
    pub items: Vec<QueuedItem>,
    /// The first of the coach's lessons that are due.
    pub lessons: Vec<DueLesson>,
    /// The skills whose drills are due.
    pub drills: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct QueuedItem {
    #[serde(flatten)]
    pub item: ReviewItem,
    pub due_now: bool,
}

#[derive(Debug, Serialize)]
pub struct DueLesson {
    pub id: String,
    pub title: String,
    pub topic: String,
}

/// The review queue.
pub struct Reviews {
    pub(super) home: Arc<Home>,
    pub(super) quiz: Arc<Quiz>,
}

impl Reviews {
    /// What is due and can be asked, most overdue first. A question that has left the bank is kept
    /// in the queue, but is not counted as due, as nothing could clear it. Only a few new items count in a day.
    fn askable<'p>(&self, library: &Library, profile: &'p Profile, now: Now) -> Vec<&'p ReviewItem> {
        let is_builtin = |id| builtin::names().get("question").is_some_and(|ids| ids.contains(id));
        let mut due = profile.due(now);
        due.retain(|item| {
            item.kind == ReviewKind::Command
                || is_builtin(&item.reference)
                || self.quiz.find_question(library, &item.reference).is_some()
        });
        let mut room = learner::numbers().review.new_per_day.saturating_sub(profile.first_reviews_today(now));
        due.retain(|item| !item.is_new() || room.checked_sub(1).map(|left| room = left).is_some());
        due
    }

    pub(super) fn backlog(&self, library: &Library, profile: &Profile, now: Now) -> Backlog {
        let lessons = self.home.despite(self.home.coach.reviews.counts(now));
        let due = self.askable(library, profile, now);
        let due_quiz = due.iter().filter(|item| item.kind == ReviewKind::Quiz).count();
        let (total, due_lessons) = (profile.review.len() + lessons.total as usize, lessons.due as usize);
        let due_drill = skills::due(library, profile, now).len();
        let undrilled = due_drill.saturating_sub(profile.skills.values().filter(|it| it.is_due(now)).count());
        let next_skill = profile.skills.values().filter(|it| !it.is_due(now)).map(|it| it.due_at);
        Backlog {
            counts: ReviewCounts {
                total: total + profile.skills.len() + undrilled,
                due: due.len() + due_lessons + due_drill,
                due_drill,
                due_quiz,
                due_command: due.len() - due_quiz,
            },
            due_lessons,
            next_due_at: profile
                .next_due_at(now)
                .into_iter()
                .chain(lessons.next_due_at.map(Time))
                .chain(next_skill)
                .min(),
        }
    }

    pub fn waiting(&self) -> Result<Waiting> {
        let now = clock::now();
        let counts = self.backlog(&self.home.library(), &*self.home.store.profile()?, now);
        Ok(Waiting { minutes_to_next: counts.next_due_at.map(|time| minutes_until(time, now)), counts })
    }

    pub fn due_count(&self) -> Result<usize> {
        Ok(self.waiting()?.counts.counts.due)
    }

    pub fn queue(&self) -> Result<QueueView> {
        let (profile, now) = (self.home.store.profile()?, clock::now());
        let counts = self.backlog(&self.home.library(), &profile, now);
        let mut items: Vec<QueuedItem> = profile
            .review
            .iter()
            .map(|item| QueuedItem { item: item.clone(), due_now: item.is_due(now) })
            .collect();
        items.sort_by_key(|queued| queued.item.due_at);
        let lessons = self.home.despite(self.home.coach.reviews.due(now, MAX_LISTED_LESSONS)).into_iter();
        let lessons =
            lessons.map(|due| DueLesson { id: due.lesson_id, title: due.title, topic: due.topic }).collect();
        Ok(QueueView {
            next_due_at: counts.next_due_at,
            counts,
            intervals_days: learner::intervals_days(),
            items,
            drills: skills::due(&self.home.library(), &profile, now)
                .into_iter()
                .map(|it| it.skill.id)
                .collect(),
            lessons,
        })
    }

    /// Asks what is due: lessons that the learner did not know, then questions and lessons by how
    /// overdue they are, then commands to recall.
    pub fn start(&self, request: &ReviewRequest) -> Result<ReviewView> {
        let (library, profile, now) = (self.home.library(), self.home.store.profile()?, clock::now());
        let limit = request.limit as usize;
        self.home.import_lessons();
        let (questions, mut commands): (Vec<_>, Vec<_>) =
            self.askable(&library, &profile, now).into_iter().partition(|item| item.kind == ReviewKind::Quiz);
        commands.truncate(if request.include_commands { MAX_COMMANDS } else { 0 });

        let lessons = self.home.despite(self.home.coach.reviews.due(now, request.limit));
        let mut ranked: Vec<_> = lessons
            .into_iter()
            .map(|due| ((!due.priority, Time(due.due_at)), self.lesson_subject(due)))
            .collect();
        ranked.extend(questions.iter().take(limit).filter_map(|item| {
            let picked = self.quiz.find_question(&library, &item.reference)?;
            Some((
                (true, item.due_at),
                Subject::question(&picked.question, picked.bin, true, self.quiz.seed()),
            ))
        }));
        ranked.sort_by_key(|(rank, _)| *rank);
        let recalls = limit.saturating_sub(ranked.len()).min(commands.len());
        let subjects = ranked.into_iter().map(|(_, subject)| subject).take(limit);
        let subjects: Vec<Subject> = subjects
            .chain(commands.iter().take(recalls).map(|item| recall_subject(&library, item)))
            .collect();

        let backlog = self.backlog(&library, &profile, now);
        if !subjects.is_empty() {
            let mut actions = vec![Action::StartReview { asked: subjects.len(), due: backlog.counts.due }];
            actions.extend(subjects.iter().filter_map(|subject| match subject {
                Subject::Question { asked, .. } => Some(Action::Ask { question_id: asked.id.clone() }),
                _ => None,
            }));
            self.home.record(&library, now, &actions)?;
        }
        let commands_due: Vec<String> = commands.iter().map(|item| item.label.clone()).collect();
        let view = ReviewView {
            asked: self.quiz.questions().ask_all(subjects, now),
            drills_due: skills::due(&library, &profile, now).into_iter().map(|it| it.skill.id).collect(),
            due_total: backlog.counts.due,
            queue_total: backlog.counts.total,
            next_due_at: backlog.next_due_at.map(|time| time.to_string()),
            detail: ReviewDetail {
                unasked_commands: commands_due.iter().skip(recalls).cloned().collect(),
                minutes_to_next: backlog.next_due_at.map(|time| minutes_until(time, now)),
            },
            commands_due,
        };
        self.home.narrate("speech/review.md", &view);
        Ok(view)
    }

    fn lesson_subject(&self, due: Review) -> Subject {
        let asked = due.question.map(|question| Asked::new(&question, self.quiz.seed()));
        Subject::Lesson { id: due.lesson_id, title: due.title, summary: due.summary, asked }
    }
}

fn recall_subject(library: &Library, item: &ReviewItem) -> Subject {
    let (bin, line) = (item.reference.clone(), item.label.clone());
    let lesson =
        lesson::for_line(library, &line, Platform::current().shell).filter(|lesson| lesson.program() == bin);
    let arguments = line.split(' ').skip_while(|word| !word.to_lowercase().ends_with(&bin)).skip(1);
    let arguments = arguments
        .map(|word| if word.eq_ignore_ascii_case(&bin) { "____" } else { word })
        .collect::<Vec<_>>()
        .join(" ");
    Subject::Command { clue: lesson.map(|lesson| lesson.recall.clone()), arguments, bin, line, ran: item.ran }
}

//! The spaced-repetition queue of lessons, and how a review changes its topic's confidence.
//!
//! With no database there is nothing to review, and asking does not create one.

use chrono::{Days, NaiveDate, TimeDelta};
use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde_json::json;
use std::sync::Arc;

use crate::bundle::schema::common::{Level, Named};
use crate::bundle::schema::question::Question;
use crate::bundle::schema::rubric::Written;
use crate::coach::db::{self, Database};
use crate::coach::settings;
use crate::coach::time::{self, Time};
use crate::coach::topics::{self, Cause, STARTING};
use crate::fault::Result;
use crate::learner;
use crate::screen::mask_prose;
use crate::sys::clock::{self, Now};

const ITEM: &str = "SELECT id, title, topic_id, summary, level, question, box, due_at, priority, reps, lapses
                    FROM lesson_reviews JOIN lessons ON id = lesson_id";

/// A lesson in the queue. It is not `Serialize`, so that no view carries the answer by accident.
#[derive(Clone, Debug)]
pub struct Review {
    pub lesson_id: String,
    pub title: String,
    pub topic: String,
    pub summary: String,
    /// Without one, the learner recalls the lesson and grades themselves.
    pub question: Option<Question>,
    pub leitner_box: u32,
    pub due_at: Time,
    /// The learner said `dont_know`, so it comes first and does not wait for `due_at`.
    pub priority: bool,
    pub reps: u32,
    pub lapses: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct ReviewCounts {
    pub total: u32,
    pub due: u32,
    /// The earliest due time that is still in the future.
    pub next_due_at: Option<Time>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Graded {
    /// Only a due review counts towards confidence and XP.
    pub was_due: bool,
    /// The learner has missed it in an earlier review.
    pub missed_before: bool,
    pub leitner_box: u32,
    pub due_at: Time,
    pub topic: String,
    /// Before and after, if it moved.
    pub confidence: Option<(i64, i64)>,
    /// How many of the coach's questions may pay XP in a day.
    pub max_per_day: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct DayLoad {
    pub day: NaiveDate,
    pub due: u32,
}

impl Review {
    pub fn is_waiting(&self, now: Time) -> bool {
        self.priority || self.is_due(now)
    }

    fn is_due(&self, now: Time) -> bool {
        self.due_at <= now || self.due_at > latest_due(self.leitner_box, now)
    }

    /// Whether an answer counts. `dont_know` lets a lesson count before it is due, but only the first time.
    fn counts(&self, now: Time) -> bool {
        self.is_due(now) || (self.priority && self.reps == 0)
    }

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let lesson_id: String = row.get(0)?;
        let level = Level::parse(&row.get::<_, String>(4)?).unwrap_or_default();
        let written =
            row.get::<_, Option<String>>(5)?.and_then(|json| serde_json::from_str::<Written>(&json).ok());
        Ok(Self {
            question: written.and_then(|written| written.validate(&lesson_id, level).ok()),
            lesson_id,
            title: row.get(1)?,
            topic: row.get(2)?,
            summary: row.get(3)?,
            leitner_box: row.get(6)?,
            due_at: time::parse(&row.get::<_, String>(7)?).unwrap_or_default(),
            priority: row.get(8)?,
            reps: row.get(9)?,
            lapses: row.get(10)?,
        })
    }
}

/// When each lesson comes back.
pub struct Reviews {
    pub(super) db: Arc<Database>,
}

impl Reviews {
    /// What is due: `dont_know` lessons first, then the most overdue.
    pub fn due(&self, now: Now, limit: u32) -> Result<Vec<Review>> {
        self.db.peek(|db| due(db, now.at.0, limit))
    }

    pub fn counts(&self, now: Now) -> Result<ReviewCounts> {
        self.db.peek(|db| counts(db, now.at.0))
    }

    /// Records an answer, or returns `None` if the lesson was deleted. An answer that is not due changes
    /// nothing, so if two clients answer at once only one gets `was_due`.
    pub fn grade(
        &self,
        lesson_id: &str,
        correct: bool,
        self_graded: bool,
        seconds: u64,
        now: Now,
    ) -> Result<Option<Graded>> {
        if !self.db.exists() {
            return Ok(None);
        }
        self.db.write(|db| {
            let Some(review) = find(db, lesson_id)? else {
                return Ok(None);
            };
            let (mut leitner_box, mut due_at) = (review.leitner_box, review.due_at);
            if review.is_waiting(now.at.0) {
                let from = if review.priority { 0 } else { leitner_box };
                let next = learner::reschedule(from, correct.into(), seconds, now)?;
                (leitner_box, due_at) = (next.leitner_box, next.due_at.0);
                let sql = "UPDATE lesson_reviews SET box = ?, due_at = ?, priority = 0, reps = reps + 1,
                           lapses = lapses + ? WHERE lesson_id = ?";
                db::change(db, sql, params![leitner_box, time::stamp(due_at), !correct, lesson_id])?;
            }
            let was_due = review.counts(now.at.0);
            let confidence = if was_due { weigh(db, &review, correct, self_graded)? } else { None };
            let max_per_day = settings::load(db)?.max_per_day;
            Ok(Some(Graded {
                was_due,
                missed_before: review.lapses > 0,
                leitner_box,
                due_at,
                topic: review.topic,
                confidence,
                max_per_day,
            }))
        })
    }

    /// Reviews on each of `days` local days from today, which includes all that is overdue.
    pub fn forecast(&self, now: Now, days: u16) -> Result<Vec<DayLoad>> {
        let (offset, now) = (TimeDelta::minutes(now.utc_offset.into()), now.at.0);
        let day_of = |time: Time| (time + offset).date_naive();
        let (overdue, coming): (u32, Vec<String>) = self.db.peek(|db| {
            let sql = "SELECT due_at FROM lesson_reviews WHERE priority = 0 AND due_at > ? AND due_at < ?";
            let sql = format!("{sql} AND NOT {}", misdated(now));
            let window = [time::stamp(now), time::days_before(now, -i64::from(days) - 1)];
            Ok((counts(db, now)?.due, db::column(db, &sql, window)?))
        })?;
        let today = day_of(now);
        let load =
            |ahead| DayLoad { day: today + Days::new(ahead), due: if ahead == 0 { overdue } else { 0 } };
        let mut forecast: Vec<DayLoad> = (0..u64::from(days)).map(load).collect();
        for due_at in coming.iter().filter_map(|stamp| stamp.parse().ok()) {
            let ahead = usize::try_from((day_of(due_at) - today).num_days()).unwrap_or(0);
            forecast.get_mut(ahead).into_iter().for_each(|load| load.due += 1);
        }
        Ok(forecast)
    }
}

pub(super) fn due(db: &Connection, now: Time, limit: u32) -> Result<Vec<Review>> {
    let first = format!("{ITEM} WHERE priority = 1 ORDER BY due_at LIMIT ?");
    let mut due = db::rows(db, &first, [limit], Review::from_row)?;
    let rest = format!("{ITEM} WHERE priority = 0 AND due_at <= ? ORDER BY due_at LIMIT ?");
    let room = limit - due.len() as u32;
    due.extend(db::rows(db, &rest, params![time::stamp(now), room], Review::from_row)?);
    let last = format!("{ITEM} WHERE priority = 0 AND {} ORDER BY due_at LIMIT ?", misdated(now));
    let last = db::rows(db, &last, [limit - due.len() as u32], Review::from_row)?;
    due.extend(last.into_iter().map(|review| Review { due_at: now, ..review }));
    Ok(due)
}

pub(super) fn counts(db: &Connection, now: Time) -> Result<ReviewCounts> {
    let (misdated, now) = (misdated(now), [time::stamp(now)]);
    let next = format!(
        "SELECT min(due_at) FROM lesson_reviews WHERE priority = 0 AND due_at > ? AND NOT {misdated}"
    );
    let last = format!("SELECT count(*) FROM lesson_reviews WHERE priority = 0 AND {misdated}");
    let first = db::count(db, "SELECT count(*) FROM lesson_reviews WHERE priority = 1", [])?;
    let rest = "SELECT count(*) FROM lesson_reviews WHERE priority = 0 AND due_at <= ?";
    Ok(ReviewCounts {
        total: db::count(db, "SELECT count(*) FROM lesson_reviews", [])?,
        due: first + db::count(db, rest, now.clone())? + db::count(db, &last, [])?,
        next_due_at: db::first::<String>(db, &next, now)?.and_then(|stamp| time::parse(&stamp)),
    })
}

fn latest_due(leitner_box: u32, now: Time) -> Time {
    learner::latest_due(leitner_box, crate::sys::clock::Time(now)).0
}

/// SQL for a due time too far ahead for its box, which means a wrong clock. The first term uses the index.
fn misdated(now: Time) -> String {
    let (latest, top) = (|leitner_box| time::stamp(latest_due(leitner_box, now)), learner::top_box());
    let boxes: Vec<String> = (0..top).map(|each| format!("WHEN {each} THEN '{}'", latest(each))).collect();
    format!("(due_at > '{}' AND due_at > CASE box {} ELSE '{}' END)", latest(0), boxes.join(" "), latest(top))
}

pub(super) fn find(db: &Connection, lesson_id: &str) -> Result<Option<Review>> {
    Ok(db::rows(db, &format!("{ITEM} WHERE lesson_id = ?"), [lesson_id], Review::from_row)?.pop())
}

/// Moves the topic as `rules/confidence.rhai` says.
fn weigh(db: &Connection, review: &Review, correct: bool, self_graded: bool) -> Result<Option<(i64, i64)>> {
    let before = topics::confidence(db, &review.topic)?.unwrap_or(STARTING);
    let facts = json!({"confidence": before, "correct": correct, "self_graded": self_graded, "leitner_box": review.leitner_box});
    let after = learner::script::call("confidence.rhai#confidence", &(), &facts)?;
    let cause = if self_graded { Cause::Recall } else { Cause::Review };
    let after = topics::set(db, &review.topic, after, cause, Some(&review.lesson_id))?;
    Ok((after != before).then_some((before, after)))
}

/// How long a new lesson waits for its first review.
pub(super) fn first_wait() -> Result<TimeDelta> {
    let now = clock::now();
    Ok(learner::reschedule(0, false.into(), 0, now)?.due_at.0 - now.at.0)
}

/// Adds a lesson to the queue, unless it is there already.
pub(super) fn enqueue(db: &Connection, lesson_id: &str, due_at: Time, priority: bool) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO lesson_reviews (lesson_id, due_at, priority) VALUES (?, ?, ?)";
    db::change(db, sql, params![lesson_id, time::stamp(due_at), priority]).map(drop)
}

pub(super) fn set_question(db: &Connection, lesson_id: &str, question: Option<&Written>) -> Result<()> {
    let masked = question.map(|written| Written {
        question: mask_prose(&written.question),
        choices: written.choices.iter().map(|choice| mask_prose(choice)).collect(),
        answer: mask_prose(&written.answer),
        explanation: mask_prose(&written.explanation),
    });
    let json = masked.and_then(|question| serde_json::to_string(&question).ok());
    db::change(db, "UPDATE lesson_reviews SET question = ? WHERE lesson_id = ?", (json, lesson_id)).map(drop)
}

pub(super) fn set_priority(db: &Connection, lesson_id: &str, priority: bool) -> Result<()> {
    db::change(db, "UPDATE lesson_reviews SET priority = ? WHERE lesson_id = ?", (priority, lesson_id))
        .map(drop)
}

//! The learner's feedback on a lesson. Knowing it or not moves the topic one step, undone if it is changed.

use rusqlite::{Connection, params};

use crate::bundle::schema::common::{Named, named};
use crate::coach::lessons::{self, Lessons};
use crate::coach::topics::{self, Cause, STARTING};
use crate::coach::{db, reviews};
use crate::fault::Result;

named! {
    Feedback { Know = "know", Understood = "understood", DontKnow = "dont_know" }
}

impl Lessons {
    /// `None` clears it. False if there is no such lesson.
    pub fn submit_feedback(&self, id: &str, feedback: Option<Feedback>) -> Result<bool> {
        self.db.write(|db| give(db, id, feedback))
    }
}

pub(super) fn give(db: &Connection, id: &str, feedback: Option<Feedback>) -> Result<bool> {
    let Some(lesson) = lessons::find(db, id)? else {
        return Ok(false);
    };
    let word = feedback.map(Feedback::name);
    if lesson.feedback.as_deref() == word {
        return Ok(true);
    }
    undo(db, id)?;
    db::change(db, "UPDATE lessons SET feedback = ? WHERE id = ?", params![word, id])?;
    reviews::set_priority(db, id, feedback == Some(Feedback::DontKnow))?;
    if let Some(feedback) = feedback.filter(|it| *it != Feedback::Understood) {
        let topic = &lesson.topic_id;
        let before = topics::confidence(db, topic)?.unwrap_or(STARTING);
        let step = if feedback == Feedback::Know { 1 } else { -1 };
        let after = topics::set(db, topic, before + step, Cause::Feedback, Some(id))?;
        db::change(db, "INSERT INTO feedback_steps VALUES (?, ?, ?)", params![id, topic, after - before])?;
    }
    Ok(true)
}

/// Feedback imported from devcoach has no recorded confidence change, so assume a full step.
pub(super) fn pin_step(db: &Connection, id: &str) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO feedback_steps
               SELECT id, topic_id, iif(feedback = 'know', 1, -1) FROM lessons
               WHERE id = ? AND feedback IN ('know', 'dont_know')";
    db::change(db, sql, [id]).map(drop)
}

fn undo(db: &Connection, id: &str) -> Result<()> {
    pin_step(db, id)?;
    let sql = "DELETE FROM feedback_steps WHERE lesson_id = ? RETURNING topic, step";
    for (topic, step) in db::rows(db, sql, [id], |row| <(String, i64)>::try_from(row))? {
        // A topic that has been removed since stays removed.
        if let Some(confidence) = topics::confidence(db, &topic)? {
            topics::set(db, &topic, confidence.saturating_sub(step), Cause::FeedbackUndone, Some(id))?;
        }
    }
    Ok(())
}

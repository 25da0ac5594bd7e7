//! Joins another home's coach to this one. No choice here depends on which of the two is ours, but for settings.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rusqlite::Connection;
use serde::Serialize;
use serde_json::json;

use crate::coach::courses::{self, Courses};
use crate::coach::lessons::ids::REWRITTEN;
use crate::coach::lessons::{COLUMNS, Lesson};
use crate::coach::transfer::Transfer;
use crate::coach::transfer::members::decode;
use crate::coach::{db, notebook};
use crate::fault::Result;
use crate::learner::fingerprint;
use crate::sys::files;

const LARGEST_REWRITTEN: u64 = 256 << 20;

#[derive(Debug, Default, Serialize)]
pub struct Joined {
    pub lessons: usize,
    pub notebook: bool,
    /// Anything of the coach's is different now.
    pub changed: bool,
}

/// A lesson with its rows in the other tables. The tuples are in the order in which they are compared.
#[derive(Clone, PartialEq)]
struct Record {
    lesson: Lesson,
    /// Repetitions, priority, due time, box and lapses.
    review: Option<(u32, bool, String, u32, u32)>,
    question: Option<String>,
    /// When its feedback last moved a topic, and how often it has.
    answered: (Option<String>, u32),
    step: Option<(String, i64)>,
    extras: Option<String>,
}

type Records = BTreeMap<String, Record>;

impl Transfer {
    pub fn merge(&self, other: &Self) -> Result<Joined> {
        let mut joined = Joined::default();
        if other.db.exists() {
            let (theirs, courses) = other.db.peek(|db| Ok((records(db)?, Courses::of(db)?)))?;
            let (rewritten, is_longer) = join_rewritten(&self.db.home, &other.db.home)?;
            self.db.write(|db| {
                let (ours, before) = (records(db)?, db.total_changes());
                let all = join_lessons(&ours, theirs, &rewritten);
                joined.lessons = all.len().saturating_sub(ours.len());
                for (id, record) in all.iter().filter(|(id, record)| ours.get(*id) != Some(record)) {
                    record.save(db, id)?;
                }
                courses.restore(db)?;
                db::change(db, "ATTACH ? AS theirs", [other.db.path().to_string_lossy()])?;
                db.execute_batch(include_str!("merge.sql"))?;
                joined.changed = is_longer || db.total_changes() != before;
                Ok(())
            })?;
        }
        let (ours, theirs) = (self.db.notes()?, other.db.notebook.read()?);
        let notes = join_notes(&ours, &theirs);
        joined.notebook = notes != ours;
        if joined.notebook {
            self.db.notebook.write(&notes)?;
        }
        let has_documents = courses::put_documents(&self.db.home, &courses::documents(&other.db.home)?)?;
        Ok(Joined { changed: joined.changed || joined.notebook || has_documents, ..joined })
    }
}

fn join_notes(ours: &str, theirs: &str) -> String {
    let (first, second) = (ours.min(theirs), ours.max(theirs));
    match (notebook::extended(first, second), notebook::extended(second, first)) {
        (None, None) => ours.to_owned(),
        (None, Some(_)) => first.to_owned(),
        (Some(_), None) => second.to_owned(),
        (Some(both), Some(_)) => both,
    }
}

/// Joins the two files of rewritten lessons. Gives the words of all of them, and whether ours grew.
fn join_rewritten(home: &Path, other: &Path) -> Result<(BTreeSet<[String; 4]>, bool)> {
    let read = |path: &Path| match path.exists() {
        true => decode(REWRITTEN, &notebook::read_within(path, LARGEST_REWRITTEN)?),
        false => Ok(String::new()),
    };
    let (ours, theirs) = (read(&home.join(REWRITTEN))?, read(&other.join(REWRITTEN))?);
    let known: BTreeSet<&str> = ours.lines().collect();
    let new: Vec<&str> = theirs.lines().filter(|line| !known.contains(line)).collect();
    let is_longer = !new.is_empty();
    let all: Vec<&str> = ours.lines().chain(new).collect();
    if is_longer {
        files::private_dir(home)?;
        files::write_atomic(&home.join(REWRITTEN), (all.join("\n") + "\n").as_bytes())?;
    }
    let lessons = all.iter().filter_map(|line| serde_json::from_str::<Lesson>(line).ok());
    Ok((lessons.map(|lesson| lesson.words()).collect(), is_longer))
}

/// Of two different lessons with one id, the later moves to an id made from its words. If the earlier is known
/// to have been rewritten, the later replaces it.
fn join_lessons(ours: &Records, theirs: Records, rewritten: &BTreeSet<[String; 4]>) -> Records {
    let (mut all, mut waiting) = (ours.clone(), Vec::from_iter(theirs));
    while let Some((id, record)) = waiting.pop() {
        let Some(known) = all.remove(&id).filter(|known| *known != record) else {
            all.insert(id, record);
            continue;
        };
        let mut pair = [known, record];
        pair.sort_by_cached_key(|it| (it.lesson.timestamp.clone(), json!(it.lesson).to_string()));
        let [earlier, later] = pair;
        let (old, new) = (earlier.lesson.words(), later.lesson.words());
        if old == new || rewritten.contains(&old) {
            all.insert(id, later.with(earlier));
        } else {
            waiting.push((format!("{id}-{}", &fingerprint(new.concat().as_bytes())[..6]), later));
            all.insert(id, earlier);
        }
    }
    all
}

impl Record {
    /// With either's star, the later feedback and the further schedule.
    fn with(mut self, other: Self) -> Self {
        self.lesson.starred |= other.lesson.starred;
        let is_first = |it: &Self| it.review.as_ref().is_some_and(|review| review.1);
        let answers = [&self, &other]
            .map(|it| (it.answered.clone(), it.lesson.feedback.clone(), it.step.clone(), is_first(it)));
        let priority;
        (self.answered, self.lesson.feedback, self.step, priority) =
            answers.into_iter().max().unwrap_or_default();
        let review = self.review.max(other.review);
        Self {
            review: review.map(|(reps, was_first, due_at, leitner_box, lapses)| {
                (reps, if reps == 0 { priority } else { was_first }, due_at, leitner_box, lapses)
            }),
            question: self.question.max(other.question),
            extras: self.extras.max(other.extras),
            ..self
        }
    }

    fn save(&self, db: &Connection, id: &str) -> Result<()> {
        db::change(db, "DELETE FROM lessons WHERE id = ?", [id])?;
        Lesson { id: id.to_owned(), ..self.lesson.clone() }.save(db)?;
        if let Some((reps, priority, due_at, leitner_box, lapses)) = &self.review {
            let values = (id, due_at, leitner_box, priority, reps, lapses, &self.question);
            db::change(db, "INSERT INTO lesson_reviews VALUES (?, ?, ?, ?, ?, ?, ?)", values)?;
        }
        if let Some((topic, step)) = &self.step {
            db::change(db, "INSERT INTO feedback_steps VALUES (?, ?, ?)", (id, topic, step))?;
        }
        if let Some(fields) = &self.extras {
            db::change(db, "INSERT INTO lesson_extras VALUES (?, ?)", (id, fields))?;
        }
        Ok(())
    }
}

/// A record's id is its key alone, so that one which has moved still equals itself.
fn records(db: &Connection) -> Result<Records> {
    let sql = format!(
        "SELECT * FROM (SELECT {COLUMNS} FROM lessons WHERE id NOT NULL)
         LEFT JOIN lesson_reviews r ON r.lesson_id = id LEFT JOIN feedback_steps f ON f.lesson_id = id
         LEFT JOIN lesson_extras e ON e.lesson_id = id LEFT JOIN (
             SELECT lesson_id, max(at) AS answered_at, count(*) AS answers FROM confidence_changes
             WHERE cause LIKE 'feedback%' GROUP BY 1
         ) a ON a.lesson_id = id"
    );
    let rows = db::rows(db, &sql, [], |row| {
        let mut lesson = Lesson::from_row(row)?.masked();
        let review = |reps| -> rusqlite::Result<_> {
            Ok((reps, row.get("priority")?, row.get("due_at")?, row.get("box")?, row.get("lapses")?))
        };
        let id = std::mem::take(&mut lesson.id);
        let record = Record {
            lesson,
            review: row.get::<_, Option<u32>>("reps")?.map(review).transpose()?,
            question: row.get("question")?,
            answered: (row.get("answered_at")?, row.get::<_, Option<u32>>("answers")?.unwrap_or(0)),
            step: row.get::<_, Option<String>>("topic")?.zip(row.get("step")?),
            extras: row.get("fields")?,
        };
        Ok((id, record))
    })?;
    Ok(rows.into_iter().collect())
}

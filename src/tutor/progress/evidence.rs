//! The evidence on whether practice is working. Each rate comes with how much it rests on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use crate::bundle::builtin;
use crate::bundle::schema::scoring::Scoring;
use crate::coach::reviews::DayLoad;
use crate::coach::topics::Change;
use crate::fault::Result;
use crate::learner::{Activity, Profile, Retention, Week};
use crate::sys::clock::{self, Now, Time, monday};
use crate::tutor::progress::Progress;

const WEEKS: u64 = 12;
const DAYS_AHEAD: u16 = 14;
const CHANGES_READ: u32 = 5000;
const POINTS_A_TOPIC: usize = 60;
/// With fewer tries of a command, or values of a topic, the evidence is thin.
const ENOUGH_TRIES: u64 = 5;
const ENOUGH_POINTS: usize = 3;

#[derive(Debug, Serialize)]
pub struct Evidence {
    pub verdict: Retention,
    pub days: u64,
    /// Oldest first, with the idle ones.
    pub weeks: Vec<Week>,
    pub first_sight: Rate,
    pub in_review: Rate,
    /// Drills passed unaided.
    pub first_drills: Rate,
    pub drills_after_a_week: Rate,
    /// The most tried first.
    pub commands: Vec<(String, Rate)>,
    /// The most recently moved first.
    pub topics: Vec<Trend>,
    /// Today's includes all that is overdue.
    pub load: Vec<DayLoad>,
}

#[derive(Debug, Serialize)]
pub struct Rate {
    pub rate: Option<f64>,
    pub tries: u64,
    pub thin: bool,
}

#[derive(Debug, Serialize)]
pub struct Trend {
    pub topic: String,
    pub points: Vec<Point>,
    pub thin: bool,
}

#[derive(Debug, Serialize)]
pub struct Point {
    pub at: Time,
    /// From 0 at the topic's first point to 1 now.
    pub along: f64,
    pub confidence: i64,
}

impl Progress {
    pub fn evidence(&self) -> Result<Evidence> {
        let (profile, summary, now) = (self.home.store.profile()?, self.home.store.summary()?, clock::now());
        let enough = builtin::one::<Scoring>().retention.min_reviews;
        let rate = |rate, tries, enough| Rate { rate, tries, thin: tries < enough };
        let tried = self.mastery()?.into_iter();
        let commands =
            tried.map(|spot| (spot.bin, rate(Some(spot.rate), spot.attempts, ENOUGH_TRIES))).collect();
        let measured = profile.measured.unwrap_or_default();
        let drills = |(passes, tries): (u64, u64)| {
            rate((tries > 0).then(|| passes as f64 / tries as f64), tries, enough)
        };
        Ok(Evidence {
            first_drills: drills(measured.first_tries),
            drills_after_a_week: drills(measured.after_a_week),
            verdict: summary.verdict(),
            days: summary.stats.days,
            weeks: recent_weeks(&summary.insights(now).weeks, now.day),
            first_sight: rate(summary.fresh.rate(), summary.fresh.tries, enough),
            in_review: rate(summary.reviewed_later.rate(), summary.reviewed_later.tries, enough),
            commands,
            topics: trends(
                self.home.despite(self.home.coach.topics.confidence_history(None, CHANGES_READ)),
                now,
            ),
            load: self.load(&profile, now)?,
        })
    }

    fn load(&self, profile: &Profile, now: Now) -> Result<Vec<DayLoad>> {
        let lessons = self.home.despite(self.home.coach.reviews.forecast(now, DAYS_AHEAD));
        let mut due: BTreeMap<NaiveDate, u32> = lessons.iter().map(|load| (load.day, load.due)).collect();
        let counts = self.reviews.waiting()?.counts.counts;
        *due.entry(now.day).or_default() += (counts.due_quiz + counts.due_command + counts.due_drill) as u32;
        let skills = profile.skills.values().filter(|it| !it.is_due(now)).map(|it| it.due_at);
        for at in profile.review.iter().filter(|item| !item.is_due(now)).map(|item| item.due_at).chain(skills)
        {
            *due.entry(at.plus_minutes(now.utc_offset.into()).0.date_naive()).or_default() += 1;
        }
        let days = now.day.iter_days().take(DAYS_AHEAD.into());
        Ok(days.map(|day| DayLoad { day, due: due.get(&day).copied().unwrap_or(0) }).collect())
    }
}

fn recent_weeks(active: &[Week], today: NaiveDate) -> Vec<Week> {
    let mondays = (0..WEEKS).rev().map(|back| monday(today, back));
    let week = |week| {
        let idle = Week { week, days: 0, activity: Activity::default() };
        active.iter().rfind(|it| it.week == week).cloned().unwrap_or(idle)
    };
    mondays.map(week).collect()
}

fn trends(changes: Vec<Change>, now: Now) -> Vec<Trend> {
    let mut topics = BTreeMap::<String, Vec<(Time, i64)>>::new();
    for change in changes {
        match (change.confidence, Time::parse(&change.at)) {
            (Some(value), Some(at)) => topics.entry(change.topic).or_default().push((at, value.clamp(0, 10))),
            (None, _) => drop(topics.remove(&change.topic)),
            _ => {}
        }
    }
    let trend = |(topic, mut values): (String, Vec<(Time, i64)>)| {
        values.drain(..values.len().saturating_sub(POINTS_A_TOPIC));
        let first = values.first().map_or(now.at, |(at, _)| *at);
        let since = |at: Time| (at.0 - first.0).num_seconds() as f64;
        let along = |at| (since(at) / since(now.at).max(1.0)).clamp(0.0, 1.0);
        let points =
            values.iter().map(|&(at, confidence)| Point { at, along: along(at), confidence }).collect();
        Trend { topic, points, thin: values.len() < ENOUGH_POINTS }
    };
    let mut trends: Vec<Trend> = topics.into_iter().map(trend).collect();
    trends.sort_by_key(|trend| (trend.thin, Reverse(trend.points.last().map(|point| point.at))));
    trends
}

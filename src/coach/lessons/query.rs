//! Finding lessons: filters, search, sorting and paging.

use std::collections::BTreeSet;

use chrono::{Local, NaiveDate, NaiveTime, TimeDelta};
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};

use crate::bundle::schema::common::{Level, Named, named};
use crate::coach::db::{self, search};
use crate::coach::lessons::{COLUMNS, Lesson, Lessons};
use crate::coach::limits::within;
use crate::coach::time::{self, Time};
use crate::fault::{Result, fault};

const LONGEST_SEARCH: usize = 2000;
/// Up to this many search hits are fetched by rowid. For more, scanning the listing index is faster.
const FEW_HITS: u32 = 3000;

named! {
    Period { Today = "today", Week = "week", Month = "month", Year = "year", All = "all" }
}

named! {
    FeedbackFilter { Know = "know", Understood = "understood", DontKnow = "dont_know", None = "none" }
}

named! {
    /// Each is the name of a column.
    #[derive(Default)]
    Sort {
        #[default]
        Timestamp = "timestamp",
        Level = "level",
        Topic = "topic_id",
        Title = "title",
        Feedback = "feedback",
    }
}

named! {
    #[derive(Default)]
    Order { Ascending = "asc", #[default] Descending = "desc" }
}

/// Filters are combined with AND. An empty string is ignored.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Filter {
    pub period: Option<Period>,
    /// ISO dates or times, inclusive. Either one cancels `period`.
    pub date_from: Option<String>,
    pub date_to: Option<String>,
    pub category: Option<String>,
    pub level: Option<Level>,
    pub project: Option<String>,
    pub repository: Option<String>,
    pub branch: Option<String>,
    pub commit: Option<String>,
    pub starred: Option<bool>,
    pub feedback: Option<FeedbackFilter>,
    pub imported: Option<bool>,
    pub shared_by: Option<String>,
    pub search: Option<String>,
}

impl Filter {
    /// Reads bare dates and `today` as local days instead of UTC, for a front end that shows local dates.
    pub fn on_local_days(self) -> Self {
        let day = |text: &Option<String>| text.as_deref()?.trim().parse::<NaiveDate>().ok();
        let is_today =
            self.period == Some(Period::Today) && given(&self.date_from).or(given(&self.date_to)).is_none();
        let first = if is_today {
            Some(time::now().with_timezone(&Local).date_naive())
        } else {
            day(&self.date_from)
        };
        let end = day(&self.date_to).and_then(|last| time::local_start(last.succ_opt()?));
        Self {
            date_from: first.and_then(time::local_start).map(time::stamp).or(self.date_from),
            date_to: end.map(|end| time::stamp(end - TimeDelta::seconds(1))).or(self.date_to),
            ..self
        }
    }
}

/// Which of the matches to give. The default is all, newest first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listing {
    pub sort: Sort,
    pub order: Order,
    pub offset: u32,
    pub limit: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Page {
    pub lessons: Vec<Lesson>,
    /// Matches on all pages.
    pub total: u32,
}

/// The values that there are to filter by, sorted.
#[derive(Debug, Serialize)]
pub struct Facets {
    pub categories: BTreeSet<String>,
    pub projects: Vec<String>,
    pub repositories: Vec<String>,
    pub branches: Vec<String>,
    pub senders: Vec<String>,
}

impl Lessons {
    pub fn list(&self, filter: &Filter, listing: Listing) -> Result<Vec<Lesson>> {
        self.select(filter, |db, matches| matches.fetch(db, listing))
    }

    pub fn page(&self, filter: &Filter, listing: Listing) -> Result<Page> {
        self.select(filter, |db, matches| {
            let total = db::count(db, &format!("SELECT count(*) {}", matches.sql()), matches.values())?;
            Ok(Page { lessons: matches.fetch(db, listing)?, total })
        })
    }

    /// The newest ten of the last seven days.
    pub fn recent(&self) -> Result<Vec<Lesson>> {
        let week = Filter { period: Some(Period::Week), ..Filter::default() };
        self.list(&week, Listing { limit: Some(10), ..Listing::default() })
    }

    pub fn facets(&self) -> Result<Facets> {
        self.db.read(|db| {
            let distinct = |column: &str| {
                let sql = format!("SELECT DISTINCT {column} FROM lessons WHERE {column} != ''");
                let mut values: Vec<String> = db::column(db, &sql, [])?;
                values.sort();
                Result::<_>::Ok(values)
            };
            Ok(Facets {
                categories: distinct("categories")?.iter().flat_map(|stored| search::tags(stored)).collect(),
                projects: distinct("project")?,
                repositories: distinct("repository")?,
                branches: distinct("branch")?,
                senders: distinct("shared_by")?,
            })
        })
    }

    fn select<T>(&self, filter: &Filter, work: impl FnOnce(&Connection, &Matches) -> Result<T>) -> Result<T> {
        let mut matches = Matches::of(filter, time::now())?;
        self.db.read(|db| {
            if let Some(text) = given(&filter.search) {
                within("search", text, LONGEST_SEARCH)?;
                matches.search(db, search::fold(text))?;
            }
            work(db, &matches)
        })
    }
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.is_empty())
}

/// A filter as SQL. Users' text is only ever a bound value.
#[derive(Default)]
struct Matches {
    conditions: Vec<String>,
    values: Vec<Value>,
    by_rowid: bool,
}

impl Matches {
    fn of(filter: &Filter, now: Time) -> Result<Self> {
        let mut matches = Self::default();
        let (from, to) = bounds(filter, now)?;
        matches.add("timestamp >= ?", from.map(time::stamp));
        matches.add("timestamp <= ?", to.map(time::stamp));
        matches.add("level = ?", filter.level.map(|level| level.name().to_lowercase()));
        matches.add("starred = ?", filter.starred);
        matches.add("imported = ?", filter.imported);
        matches.add("shared_by = ?", given(&filter.shared_by).map(str::to_owned));
        matches.add("ifnull(feedback, 'none') = ?", filter.feedback.map(|word| word.name().to_owned()));
        for (condition, text) in [
            ("tagged(categories, ?)", &filter.category),
            ("holds(project, ?)", &filter.project),
            ("holds(repository, ?)", &filter.repository),
            ("holds(branch, ?)", &filter.branch),
            ("holds(commit_hash, ?)", &filter.commit),
        ] {
            matches.add(condition, given(text).map(search::fold));
        }
        Ok(matches)
    }

    fn add(&mut self, condition: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.values.push(value.into());
            self.conditions.push(condition.replace('?', &format!("?{}", self.values.len())));
        }
    }

    /// The index has no senders and no short words, so for those the lessons are read.
    fn search(&mut self, db: &Connection, folded: String) -> Result<()> {
        let phrases: Vec<_> = folded.split_whitespace().map(search::phrase).collect();
        let query = Vec::from_iter(phrases.iter().flatten().map(String::as_str)).join(" ");
        let is_indexed = !query.is_empty() && !search::is_behind(db)?;
        if is_indexed {
            let hits = "SELECT rowid FROM lesson_search(?) UNION ALL SELECT rowid FROM lessons WHERE shared_by NOT NULL";
            let sql = format!("SELECT count(*) FROM ({hits} LIMIT {FEW_HITS})");
            self.by_rowid = db::count(db, &sql, [&query])? < FEW_HITS;
            self.add(&format!("rowid IN ({hits})"), Some(query));
        }
        let settled = if is_indexed && !phrases.contains(&None) { "shared_by IS NULL OR " } else { "" };
        self.add(
            &format!("({settled}holds_words(?, title, topic_id, summary, body, shared_by))"),
            Some(folded),
        );
        Ok(())
    }

    fn sql(&self) -> String {
        let path = if self.by_rowid { "NOT INDEXED" } else { "INDEXED BY lessons_listing" };
        let conditions: String = self.conditions.iter().map(|each| format!(" AND {each}")).collect();
        format!("FROM lessons {path} WHERE 1{conditions}")
    }

    fn values(&self) -> impl rusqlite::Params {
        params_from_iter(&self.values)
    }

    /// Sorts row numbers, then reads only the lessons of the page.
    fn fetch(&self, db: &Connection, listing: Listing) -> Result<Vec<Lesson>> {
        let (order, offset) = (listing.order.name(), listing.offset);
        let by = match listing.sort {
            Sort::Timestamp => format!("timestamp {order}, rowid {order}"),
            // Alphabetical order is also rank order for junior, mid and senior.
            column => format!("{} COLLATE NOCASE {order}, timestamp DESC, rowid DESC", column.name()),
        };
        let limit = listing.limit.map_or(-1, i64::from);
        let sql = format!("SELECT rowid {} ORDER BY {by} LIMIT {limit} OFFSET {offset}", self.sql());
        let mut one = db.prepare(&format!("SELECT {COLUMNS} FROM lessons WHERE rowid = ?"))?;
        let page = db::column::<i64>(db, &sql, self.values())?;
        page.into_iter().map(|row| Ok(one.query_row([row], Lesson::from_row)?)).collect()
    }
}

fn bounds(filter: &Filter, now: Time) -> Result<(Option<Time>, Option<Time>)> {
    let date = |what: &str, text: &Option<String>, time_of_day| {
        let wrong =
            |text: &str| fault!("coach.date", what = what, value = text.chars().take(60).collect::<String>());
        given(text).map(|text| time::parse_on(text, time_of_day).ok_or_else(|| wrong(text))).transpose()
    };
    let from = date("date_from", &filter.date_from, NaiveTime::MIN)?;
    let to = date("date_to", &filter.date_to, NaiveTime::MIN - TimeDelta::seconds(1))?;
    let since = match filter.period.filter(|_| from.is_none() && to.is_none()) {
        None | Some(Period::All) => from,
        Some(Period::Today) => Some(now.date_naive().and_time(NaiveTime::MIN).and_utc()),
        Some(Period::Week) => Some(now - TimeDelta::days(7)),
        Some(Period::Month) => Some(now - TimeDelta::days(30)),
        Some(Period::Year) => Some(now - TimeDelta::days(365)),
    };
    Ok((since, to))
}

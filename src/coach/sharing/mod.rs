//! Lessons that pass between people, in devcoach's forms. Nothing here uses the network.

mod code;
mod file;
mod payload;

use std::sync::Arc;

use rusqlite::Connection;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::bundle::schema::common::named;
use crate::cards;
use crate::coach::db::{self, Database};
use crate::coach::lessons::{self, COLUMNS, Lesson, ids};
use crate::coach::transfer::Transfer;
use crate::coach::{git, reviews, settings, time, topics};
use crate::fault::{Result, fault};
use payload::Payload;

/// The most text that is searched for a lesson. A list of records has a backup's limit instead.
const LONGEST_TEXT: usize = 2 << 20;

named! {
    #[derive(Default)]
    Transport { #[default] Text = "text", Link = "link", File = "file" }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ShareRequest {
    pub lesson_id: String,
    pub transport: Transport,
    pub include_context: bool,
    /// If absent, the `share_name` setting or else git's user. If blank, nobody.
    pub shared_by: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Share {
    pub transport: Transport,
    pub code: String,
    pub text: Option<String>,
    pub link: Option<String>,
    pub markdown: Option<String>,
    pub filename: Option<String>,
    pub shared_by: Option<String>,
    pub include_context: bool,
    pub reply_check: String,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Received {
    /// `shared`, or `lessons` for plain records.
    pub kind: &'static str,
    pub inserted: u32,
    pub duplicated: u32,
    pub invalid: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(default)]
    pub problems: Vec<String>,
    pub lesson: Option<Lesson>,
    pub topic_tracked: Option<bool>,
    pub reply_check: String,
}

enum Parcel {
    Shared(Box<Lesson>),
    /// A JSON array of lessons, as in a backup.
    Records(String),
}

pub struct Sharing {
    pub(super) db: Arc<Database>,
}

impl Sharing {
    /// The name that a share carries unless another is given.
    pub fn sender(&self) -> Result<Option<String>> {
        let set = self.db.read(settings::load)?.share_name;
        Ok(payload::sender(set.or_else(|| git::user_name(self.db.machine.project.as_deref()))))
    }

    pub fn share(&self, request: &ShareRequest) -> Result<Share> {
        let ShareRequest { ref lesson_id, transport, include_context, .. } = *request;
        let lesson = self.db.read(|db| lessons::find(db, lesson_id))?;
        let lesson = lesson.ok_or_else(|| fault!("coach.unknown", what = "lesson", name = lesson_id))?;
        let shared_by = match &request.shared_by {
            Some(name) => payload::sender(Some(settings::stored_form("share_name", name)?)),
            None => self.sender()?,
        };
        let payload = Payload::of(lesson, include_context, shared_by.clone());
        let code = code::write(&json!(payload));
        let is = |wanted| transport == wanted;
        if !is(Transport::File) && code::read(&code).is_err() {
            return Err(fault!("share.too_long_for_code"));
        }
        let text = || cards::render("coach/share.txt", &json!({"payload": payload, "code": code}));
        Ok(Share {
            text: is(Transport::Text).then(text).transpose()?.map(|text| text.trim_end().to_owned()),
            link: is(Transport::Link).then(|| format!("{}{code}", code::PAGE)),
            markdown: is(Transport::File).then(|| file::write(&payload)),
            filename: is(Transport::File).then(|| file::name(&payload.origin.id)),
            reply_check: cards::render("coach/share-check.txt", &json!({ "transport": transport }))?,
            transport,
            code,
            shared_by,
            include_context,
        })
    }

    /// What `import` would add, with nothing saved. Plain records are only counted.
    pub fn preview(&self, text: &str) -> Result<Received> {
        match Parcel::read(text)? {
            Parcel::Shared(lesson) => self.db.read(|db| receive(db, *lesson)),
            Parcel::Records(json) => {
                let count =
                    serde_json::from_str::<Vec<serde::de::IgnoredAny>>(&json).map_or(0, |it| it.len());
                Ok(Received { kind: "lessons", inserted: count as u32, ..Received::default() })
            }
        }
    }

    /// It is no answer to a cue, so the hooks' counters stay as they are.
    pub fn import(&self, text: &str) -> Result<Received> {
        let received = match Parcel::read(text)? {
            Parcel::Shared(lesson) => self.db.write(|db| {
                let received = receive(db, *lesson)?;
                if let Some(lesson) = received.lesson.as_ref().filter(|_| received.inserted > 0) {
                    lesson.save(db)?;
                    reviews::enqueue(db, &lesson.id, time::now() + reviews::first_wait()?, false)?;
                }
                Ok(received)
            })?,
            Parcel::Records(json) => {
                let it = Transfer { db: self.db.clone() }.import_lessons(json.as_bytes())?;
                let (inserted, duplicated, invalid, problems) =
                    (it.added, it.duplicates, it.invalid, it.problems);
                Received { kind: "lessons", inserted, duplicated, invalid, problems, ..Received::default() }
            }
        };
        Ok(Received { reply_check: cards::render("coach/import-check.txt", &received)?, ..received })
    }
}

/// The stored lesson if this share has come before, or else the lesson under a free id.
fn receive(db: &Connection, mut lesson: Lesson) -> Result<Received> {
    let (origin, words) = (lesson.id.clone(), lesson.words());
    let sql = format!(
        "SELECT {COLUMNS} FROM lessons WHERE imported AND shared_by IS ?1
         AND (id = ?2 OR id >= ?2 || '-shared' AND id < ?2 || '-shared.')"
    );
    let earlier = db::rows(db, &sql, (&lesson.shared_by, &origin), Lesson::from_row)?;
    let earlier = earlier.into_iter().find(|it| it.words() == words);
    let mut count = 1u64;
    while earlier.is_none() && ids::topic_of(db, &lesson.id)?.is_some() {
        lesson.id = if count == 1 { format!("{origin}-shared") } else { format!("{origin}-shared-{count}") };
        count += 1;
    }
    Ok(Received {
        kind: "shared",
        inserted: earlier.is_none().into(),
        duplicated: earlier.is_some().into(),
        topic_tracked: Some(topics::confidence(db, &lesson.topic_id)?.is_some()),
        lesson: Some(earlier.unwrap_or(lesson)),
        ..Received::default()
    })
}

impl Parcel {
    fn read(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{FEFF}').trim().replace("\r\n", "\n");
        let shared = |value| Ok(Self::Shared(Box::new(Payload::lesson_in(value)?)));
        let has_code = text.contains(code::MARK);
        let json = || {
            let read = serde_json::from_str::<&serde_json::value::RawValue>(&text);
            read.map_err(|error| fault!("share.corrupt", cause = error.to_string()))
        };
        match text.chars().next() {
            None => Err(fault!("share.empty")),
            // A message may start with a bracket or a rule, too.
            Some('[') if !has_code || json().is_ok() => json().map(|_| Self::Records(text.clone())),
            _ if text.len() > LONGEST_TEXT => {
                Err(fault!("coach.too_large", what = "the text", limit = LONGEST_TEXT >> 20))
            }
            Some('{') if !has_code || json().is_ok() => match serde_json::from_str::<Value>(json()?.get()) {
                Ok(value) if value["format"] == payload::FORMAT => shared(value),
                _ => Ok(Self::Records(format!("[{text}]"))),
            },
            _ => match file::read(&text) {
                Some(value) => shared(value),
                None if has_code => code::find(&text, shared),
                None if text.starts_with("http://") || text.starts_with("https://") => {
                    Err(fault!("share.address"))
                }
                None => Err(fault!("share.unrecognised")),
            },
        }
    }
}

//! What one part of the server implements. Handlers are synchronous and run off the protocol's thread.

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::bundle::schema::interface::Half;
use crate::fault::{Result, fault};
use crate::mcp::client::Client;
use crate::sys::paths;
use crate::tutor::Tutor;

/// What every handler shares.
pub struct App {
    pub home: PathBuf,
    pub only: Option<Half>,
    pub tutor: Tutor,
}

impl App {
    pub fn new(home: PathBuf, only: Option<Half>) -> Self {
        let project = paths::project().or_else(std::env::home_dir).unwrap_or_else(|| "/".into());
        Self { tutor: Tutor::new(home.clone(), project), home, only }
    }

    pub fn serves(&self, half: Half) -> bool {
        self.only.is_none_or(|only| only == half)
    }
}

type Arguments = Map<String, Value>;

pub struct Area {
    pub tools: &'static [Tool],
    /// The text of a resource, or `None` for a URI that is not this area's.
    pub read: fn(&App, &str) -> Option<Result<String>>,
    /// The message of a prompt, or `None` for a name that is not this area's.
    pub prompt: fn(&App, &str, &Arguments) -> Option<Result<String>>,
    /// Every value that a prompt's argument or a URI template's placeholder with this name can take.
    pub choices: fn(&App, &str) -> Vec<String>,
}

pub struct Tool {
    pub name: &'static str,
    /// For a tool with structured content: `output_schema::of::<View>`.
    pub output: Option<fn() -> Value>,
    pub call: fn(&Call) -> Result<Reply>,
}

pub struct Call<'a> {
    pub app: &'a App,
    pub client: &'a Client,
    /// Checked against the tool's declaration, with defaults filled in and nulls left out.
    pub arguments: Map<String, Value>,
}

impl Call<'_> {
    pub fn arguments<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.arguments).map_err(|error| fault!("mcp.arguments", cause = error.to_string()))
    }
}

pub struct Reply {
    pub texts: Vec<String>,
    pub structured: Option<Value>,
    /// What the model is told and the learner is not shown.
    pub brief: Option<String>,
}

impl Reply {
    pub fn text(text: impl Into<String>) -> Self {
        Self { texts: vec![text.into()], structured: None, brief: None }
    }

    /// A value as one text block of JSON.
    pub fn json(value: &impl Serialize) -> Self {
        Self::text(serde_json::to_string(value).unwrap_or_default())
    }

    /// Structured content, and the same JSON as text.
    pub fn structured(value: &impl Serialize) -> Self {
        Self { structured: serde_json::to_value(value).ok(), ..Self::json(value) }
    }

    /// Some clients pass on only the text and some only the structure, so the card and the brief are in
    /// both. The view's `detail` is what only they say, and is left out.
    pub fn card(card: String, brief: &str, view: &impl Serialize) -> Self {
        let mut structured = match serde_json::to_value(view) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        structured.shift_remove("detail");
        structured.insert("card".to_owned(), card.clone().into());
        Self { structured: Some(structured.into()), ..Self::text(card) }.briefed(brief)
    }

    pub fn briefed(mut self, brief: &str) -> Self {
        let words = [self.brief.take().unwrap_or_default(), brief.to_owned()].join("\n");
        let brief =
            words.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
        self.brief = Some(brief).filter(|brief| !brief.is_empty());
        self
    }
}

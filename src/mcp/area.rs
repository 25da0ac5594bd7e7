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
}

impl Reply {
    pub fn text(text: impl Into<String>) -> Self {
        Self { texts: vec![text.into()], structured: None }
    }

    /// A value as one text block of JSON.
    pub fn json(value: &impl Serialize) -> Self {
        Self::text(serde_json::to_string(value).unwrap_or_default())
    }

    /// Structured content, and the same JSON as text.
    pub fn structured(value: &impl Serialize) -> Self {
        Self { structured: serde_json::to_value(value).ok(), ..Self::json(value) }
    }

    /// A card as text, and its view with the card as structure. The view's `detail` is what only
    /// the card says, so it is not sent twice.
    pub fn card(card: String, view: &impl Serialize) -> Self {
        let mut structured = match serde_json::to_value(view) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        structured.shift_remove("detail");
        structured.insert("card".to_owned(), card.clone().into());
        Self { texts: vec![card], structured: Some(structured.into()) }
    }
}

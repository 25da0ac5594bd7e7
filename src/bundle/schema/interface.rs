//! The format that declares the MCP server's tools, resources and prompts.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bundle::document::{Document, Kind};
use crate::bundle::report::Report;
use crate::bundle::schema::common::named;
use crate::bundle::tools::{self, ARGUMENT, TOOL};

pub fn kinds() -> Vec<Kind> {
    vec![Kind::of::<Interface>()]
}

named! {
    /// A part of the server that can be served alone.
    Half { Tutor = "tutor", Coach = "coach" }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Interface {
    pub half: Half,
    #[serde(default)]
    pub tools: IndexMap<String, Tool>,
    /// By URI. One with a `{placeholder}` is a template.
    #[serde(default)]
    pub resources: IndexMap<String, Resource>,
    #[serde(default)]
    pub prompts: IndexMap<String, Prompt>,
}

named! {
    Hint { ReadOnly = "read-only", Destructive = "destructive", Idempotent = "idempotent", OpenWorld = "open-world" }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    pub title: String,
    pub description: String,
    /// The annotations that are true. The rest are sent as false.
    #[serde(default)]
    pub hints: Vec<Hint>,
    #[serde(default)]
    pub arguments: IndexMap<String, Argument>,
}

named! {
    #[derive(Default)]
    ArgumentType {
        #[default]
        String = "string",
        Integer = "integer",
        Boolean = "boolean",
        /// Of strings.
        Array = "array",
        Object = "object",
    }
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    #[serde(default, rename = "type")]
    pub kind: ArgumentType,
    pub description: Option<String>,
    /// It must be sent and, without `may_be_blank`, must not be a blank string.
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub may_be_blank: bool,
    pub default: Option<Value>,
    #[serde(default)]
    pub one_of: Vec<String>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// For an object: the type of its values.
    pub values: Option<ArgumentType>,
    /// Any value is passed to the handler as it came.
    #[serde(default)]
    pub unchecked: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Resource {
    pub name: String,
    pub title: String,
    pub description: String,
    /// `text/markdown` instead of `application/json`.
    #[serde(default)]
    pub markdown: bool,
    /// Subscribers are told whenever progress is saved.
    #[serde(default)]
    pub live: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prompt {
    pub title: String,
    pub description: String,
    /// Optional strings, each with its description.
    #[serde(default)]
    pub arguments: IndexMap<String, String>,
}

impl Document for Interface {
    const PLACE: &'static str = "content/mcp/";

    fn check(&self, report: &mut Report) {
        for (name, tool) in &self.tools {
            let at = format!("tools.{name}");
            report.defines(&at, TOOL, name);
            let words =
                tool.arguments.iter().flat_map(|(name, argument)| argument.one_of.iter().chain([name]));
            for word in words.collect::<std::collections::BTreeSet<_>>() {
                report.defines(&at, ARGUMENT, &format!("{name}({word})"));
            }
            tools::check(&at, &tool.description, report);
        }
        for uri in self.resources.keys() {
            report.defines(&format!("resources.{uri}"), "resource", uri);
        }
        for name in self.prompts.keys() {
            report.defines(&format!("prompts.{name}"), "prompt", name);
        }
    }
}

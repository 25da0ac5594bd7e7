//! One step of a ladder.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Rung {
    pub stage: Stage,
    /// Markdown.
    pub text: String,
    /// Whether following it could destroy something. The text then says what.
    pub risky: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Stage {
    Look,
    Understand,
    Fix,
    Reproduce,
}

//! The format of a question.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bundle::schema::common::{Level, named};

named! {
    #[derive(Default)]
    QuestionKind {
        /// Pick the right statement.
        #[default]
        Choice = "choice",
        /// Pick what `code` prints. The tests run it in an empty folder and compare stdout with `answer`.
        Predict = "predict",
        /// Pick what is wrong with `code`, which is never run.
        Bug = "bug",
        /// Type a command. It is compared as a parse tree with `answer` and `accept`, and never run.
        Type = "type",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// Saved reviews refer to it, so it never changes.
    pub id: String,
    #[serde(default)]
    pub kind: QuestionKind,
    #[serde(default)]
    pub level: Level,
    /// It is asked only once all of these have been met.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<String>,
    /// It must make sense weeks later, with no lesson beside it.
    pub question: String,
    /// Shell code shown under the question.
    pub code: Option<String>,
    /// Inline Markdown for `choice` and `bug`. Literal text for `predict` (one line) and `type`.
    pub answer: String,
    /// Two to five real misconceptions. A `type` question may list wrong commands that deserve a remark.
    #[serde(default)]
    pub wrong: Vec<WrongChoice>,
    /// For `type`: other commands that are right. Flag order, bundling, quoting and the spellings of
    /// one flag need no entry.
    #[serde(default)]
    pub accept: Vec<String>,
    /// Why the answer is right.
    pub explanation: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WrongChoice {
    pub choice: String,
    /// Why it is wrong, told to whoever picks it.
    pub why: String,
}

impl Question {
    /// The answer, then each wrong choice.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.answer.as_str()).chain(self.wrong.iter().map(|wrong| wrong.choice.as_str()))
    }
}

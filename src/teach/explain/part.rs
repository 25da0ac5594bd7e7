//! One row of an explanation.

use schemars::JsonSchema;
use serde::Serialize;

use crate::shell::Span;

const LONGEST_TEXT: usize = 200;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Part {
    pub text: String,
    pub kind: Kind,
    /// Markdown.
    pub means: String,
    /// False where nothing describes it.
    pub known: bool,
    /// How many other parts it lies inside.
    pub depth: usize,
    /// A short flag's long name.
    pub long: Option<String>,
    /// The lesson on this command.
    pub lesson: Option<String>,
    /// The installed page that `means` quotes.
    pub manual: Option<String>,
    /// What a part of kind `syntax` is written in.
    pub language: Option<String>,
    /// Where it is in the line.
    #[serde(skip)]
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Kind {
    Program,
    Wrapper,
    Subcommand,
    Flag,
    Value,
    Argument,
    Assignment,
    Pipe,
    Operator,
    Redirection,
    Quote,
    Escape,
    Glob,
    Expansion,
    Variable,
    Substitution,
    Block,
    Type,
    Member,
    Keyword,
    Comment,
    Syntax,
    Unfinished,
}

impl Part {
    pub(super) fn new(span: Span, text: &str, kind: Kind, means: String) -> Self {
        let cut = text.chars().nth(LONGEST_TEXT).map(|_| '…');
        let text = text.chars().take(LONGEST_TEXT).chain(cut).collect();
        Self {
            text,
            kind,
            means,
            known: true,
            depth: 0,
            long: None,
            lesson: None,
            manual: None,
            language: None,
            span,
        }
    }
}

//! The tree that every shell parses into.

/// Byte offsets into the parsed text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn of(self, source: &str) -> &str {
        source.get(self.start..self.end).unwrap_or_default()
    }
}

/// As much of a tree as could be read, and what stood in the way of the rest.
#[derive(Clone, Debug, Default)]
pub struct Parsed {
    pub script: Script,
    pub comments: Vec<Span>,
    pub errors: Vec<SyntaxError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub flaw: Flaw,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The span opens a quote, bracket, block or here-document that nothing closes.
    Unclosed,
    /// The span is an operator that lacks what must follow it.
    Incomplete,
    /// The span cannot stand where it does.
    Unexpected,
    TooLong,
    TooDeep,
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    pub pipelines: Vec<Pipeline>,
}

#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    /// A leading `!`.
    pub negation: Option<Span>,
    pub commands: Vec<Command>,
    /// The `|` between each two commands.
    pub pipes: Vec<Span>,
    /// The operator after the pipeline. A line's end is none.
    pub joint: Option<(Connector, Span)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connector {
    /// `;`
    Then,
    /// `&&`
    And,
    /// `||`
    Or,
    /// `&`
    Background,
}

#[derive(Clone, Debug, Default)]
pub struct Command {
    pub construct: Construct,
    /// Reserved words and brackets: `for`, `in`, `do`, `(`, PowerShell's `&`.
    pub keywords: Vec<Span>,
    pub assignments: Vec<Assignment>,
    pub words: Vec<Word>,
    pub bodies: Vec<Script>,
    pub redirects: Vec<Redirect>,
    /// The loop is a `select`, which asks for each value.
    pub asks: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Construct {
    /// `words` are the program and its arguments. There are none in a bare assignment.
    #[default]
    Simple,
    Subshell,
    /// `{ }`, and PowerShell's `try`, `param` and the like.
    Group,
    /// `bodies` are conditions and branches, as written.
    If,
    /// `bodies` are the condition and the loop.
    While,
    Until,
    /// The one assignment is the loop's variable with its values; a counting loop has none.
    For,
    /// `words` are the subject and then the patterns; `bodies` are the arms.
    Case,
    /// The one word is the name.
    Function,
    /// `[[ words ]]`
    Test,
    /// `(( ))`, or PowerShell's operands and operators. An assignment here takes the value of `bodies`.
    Expression,
}

#[derive(Clone, Debug, Default)]
pub struct Assignment {
    pub name: String,
    /// `+=`
    pub appends: bool,
    /// One word, or several for an array.
    pub values: Vec<Word>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Redirect {
    pub flow: Flow,
    /// The operator with its descriptor, such as `2>>`.
    pub operator: Span,
    /// It is not a plain redirect of stdin or stdout, as with `2>` or `<>`.
    pub aside: bool,
    /// The file, the descriptor, or the text of a here-document or here-string.
    pub target: Word,
    /// The operator and the word after it, which for a here-document is its delimiter.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Read,
    Write,
    Append,
    /// `2>&1`, `<&-`
    Duplicate,
    HereDocument,
    HereString,
}

#[derive(Clone, Debug, Default)]
pub struct Word {
    pub parts: Vec<Part>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub piece: Piece,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    /// What an escape stands for.
    Escaped(String),
    /// The content of `'…'` or `$'…'`.
    SingleQuoted(String),
    DoubleQuoted(Vec<Part>),
    /// `~`, with the user's name if one follows.
    Tilde(String),
    /// `*`, `?` or `[…]`.
    Glob(String),
    /// `{a,b}`
    Braces(Vec<Word>),
    /// `$name`, or `${name:-operand}` with `:-` as its operator.
    Variable {
        name: String,
        operator: String,
        operand: Vec<Part>,
    },
    /// `$(…)` or backticks; in PowerShell also `(…)`, `@(…)`, `@{…}` and an index.
    Substitution(Script),
    /// `<(…)` or `>(…)`.
    Process(Script),
    Arithmetic(Vec<Part>),
    /// PowerShell's `{ … }`.
    Block(Script),
    /// PowerShell's `[Type]`.
    Type(String),
    /// PowerShell's `.Name` or `::Name` on the parts before it, with arguments if it is a call.
    Member {
        name: String,
        arguments: Option<Script>,
    },
}

impl Script {
    /// Every command at any depth, each before those inside it.
    pub fn commands(&self) -> Vec<&Command> {
        let mut found = Vec::new();
        self.collect(&mut found);
        found
    }

    fn collect<'t>(&'t self, found: &mut Vec<&'t Command>) {
        for command in self.pipelines.iter().flat_map(|pipeline| &pipeline.commands) {
            found.push(command);
            let values = command.assignments.iter().flat_map(|assignment| &assignment.values);
            let targets = command.redirects.iter().map(|redirect| &redirect.target);
            for word in values.chain(&command.words).chain(targets) {
                collect_in(&word.parts, found);
            }
            command.bodies.iter().for_each(|body| body.collect(found));
        }
    }
}

fn collect_in<'t>(parts: &'t [Part], found: &mut Vec<&'t Command>) {
    for part in parts {
        match &part.piece {
            Piece::DoubleQuoted(inner)
            | Piece::Arithmetic(inner)
            | Piece::Variable { operand: inner, .. } => {
                collect_in(inner, found);
            }
            Piece::Braces(words) => words.iter().for_each(|word| collect_in(&word.parts, found)),
            Piece::Substitution(script)
            | Piece::Process(script)
            | Piece::Block(script)
            | Piece::Member { arguments: Some(script), .. } => script.collect(found),
            _ => {}
        }
    }
}

impl Word {
    /// The word without its quotes and escapes. Expansions stay as they are written in `source`.
    pub fn unquoted(&self, source: &str) -> String {
        unquote(&self.parts, source)
    }

    /// The word's text, if it has no quote, escape or expansion.
    pub fn bare(&self) -> Option<&str> {
        match self.parts.as_slice() {
            [Part { piece: Piece::Text(text), .. }] => Some(text),
            _ => None,
        }
    }
}

fn unquote(parts: &[Part], source: &str) -> String {
    let text = |part: &Part| match &part.piece {
        Piece::Text(text) | Piece::Escaped(text) | Piece::SingleQuoted(text) => text.clone(),
        Piece::DoubleQuoted(inner) => unquote(inner, source),
        _ => part.span.of(source).to_owned(),
    };
    parts.iter().map(text).collect()
}

//! The one-line language in which rules describe a command. `docs/safety.md` lists its tokens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A command's shape, such as `git push -f|--force !-n`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(with = "String")]
pub struct Pattern {
    source: String,
    pub programs: Vec<String>,
    pub steps: Vec<Step>,
    pub conditions: Vec<Condition>,
}

/// What the operands must be, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// One operand that fits any of these globs or `@places`.
    One(Vec<String>),
    /// `...`
    Skip,
    /// `$`
    End,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub negated: bool,
    pub test: Test,
}

#[derive(Clone, Debug)]
pub enum Test {
    /// Any of these flags, each with the value that it must have. `leading` ones precede every operand.
    Flag { any: Vec<(String, Option<String>)>, leading: bool },
    /// Any operand fits one of these.
    Operand(Vec<String>),
    /// `%name`: an argument or the input holds the named text.
    Text(String),
    /// `<`: something is piped or redirected in.
    Input,
    /// `>`: the output is piped or redirected.
    Output,
    /// `&held`: a built-in pattern without this token makes the call destructive or worse.
    Held,
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(source: String) -> Result<Self, String> {
        let mut tokens = source.split_whitespace();
        let first = tokens.next().filter(|first| !first.starts_with(['-', '!', '@']));
        let programs = choices(&first.ok_or("a pattern starts with its program")?.to_lowercase())?;
        let (mut steps, mut conditions) = (Vec::new(), Vec::new());
        for token in tokens {
            let bare = token.strip_prefix('!').unwrap_or(token);
            let negated = bare != token;
            match test(bare)? {
                _ if token == "..." => steps.push(Step::Skip),
                _ if token == "$" => steps.push(Step::End),
                Test::Operand(any) if !negated => steps.push(Step::One(any)),
                test => conditions.push(Condition { negated, test }),
            }
        }
        Ok(Self { source, programs, steps, conditions })
    }
}

fn test(token: &str) -> Result<Test, String> {
    let flags = token.strip_prefix('^').unwrap_or(token);
    Ok(match token {
        "<" => Test::Input,
        ">" => Test::Output,
        "&held" => Test::Held,
        _ if token.starts_with('%') => Test::Text(token.trim_start_matches('%').to_owned()),
        _ if flags.starts_with('-') && !(flags == "-" || flags.starts_with("-|")) => {
            let any = choices(flags)?.iter().map(|choice| flag(choice)).collect::<Result<_, _>>()?;
            Test::Flag { any, leading: flags != token }
        }
        _ => Test::Operand(choices(&token.to_lowercase())?),
    })
}

fn flag(choice: &str) -> Result<(String, Option<String>), String> {
    match choice.split_once('=') {
        _ if !choice.starts_with('-') => Err(format!("`{choice}` is an operand in a list of flags")),
        Some((name, value)) => Ok((name.to_owned(), Some(value.to_lowercase()))),
        None => Ok((choice.to_owned(), None)),
    }
}

fn choices(token: &str) -> Result<Vec<String>, String> {
    match token.split('|').any(str::is_empty) {
        true => Err(format!("`{token}` has an empty choice; write `a|b` with no spaces")),
        false => Ok(token.split('|').map(str::to_owned).collect()),
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.source
    }
}

impl Pattern {
    /// How many operands the pattern names before it first skips any.
    pub fn leading_operands(&self) -> usize {
        self.steps.iter().take_while(|step| matches!(step, Step::One(_))).count()
    }

    /// Whether it depends on what other patterns hold.
    pub fn defers(&self) -> bool {
        self.conditions.iter().any(|condition| matches!(condition.test, Test::Held))
    }

    pub(super) fn places(&self) -> impl Iterator<Item = &str> {
        let mut globs: Vec<&String> = Vec::new();
        for step in &self.steps {
            if let Step::One(any) = step {
                globs.extend(any);
            }
        }
        for condition in &self.conditions {
            match &condition.test {
                Test::Operand(any) => globs.extend(any),
                Test::Flag { any, .. } => globs.extend(any.iter().filter_map(|(_, value)| value.as_ref())),
                _ => {}
            }
        }
        globs.into_iter().filter_map(|glob| Some(Self::place_in(glob)?.1))
    }

    /// Splits `of=@disk` into its prefix and the place's name.
    pub fn place_in(glob: &str) -> Option<(&str, &str)> {
        glob.split_once('@').filter(|(prefix, _)| prefix.is_empty() || prefix.ends_with('='))
    }
}

/// Names or globs, separated by spaces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "String", into = "String")]
#[schemars(with = "String")]
pub struct Names(pub Vec<String>);

impl Names {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|known| known == name)
    }
}

impl From<String> for Names {
    fn from(text: String) -> Self {
        Self(text.split_whitespace().map(str::to_owned).collect())
    }
}

impl From<Names> for String {
    fn from(names: Names) -> Self {
        names.0.join(" ")
    }
}
